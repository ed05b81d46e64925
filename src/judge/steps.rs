//! From a source file to its report.

use std::time::Duration;

use super::checks::{self, LatentCrash};
use super::crash::OwnFile;
use super::examine::{Judgement, Plan, examine, examine_watched};
use super::fix;
use super::generate::suite::{self, Test};
use super::inspect::Inspector;
use super::languages::Checks;
use super::report::Report;
use super::runner::Runner;
use super::source::problem;
use super::syntax::Tree;
use super::verdict::Verdict;
use super::watch::{self, Probes};
use super::workshop::{Build, Failure, Obstacle, Purpose, Submission, Workshop};
use crate::Format;
use crate::format::row::Genre;
use crate::messages::{Message, crash, fix as fix_words, problem as problem_words, source};

/// A program that is built, and whose problem is known.
pub struct Started<P> {
    pub program: P,
    pub format: Format,
    pub notes: Vec<Message>,
}

/// With a `fix_time`, it also looks that long for an edit that mends the program.
///
/// An error is the judge's trouble, such as a missing compiler, and says nothing of the program.
pub async fn judge<W: Workshop>(
    workshop: &W,
    submission: &Submission,
    plan: Plan,
    fix_time: Option<Duration>,
) -> Result<Report, Failure<W>> {
    let Started { program, format, notes } = match start(workshop, submission, plan).await? {
        Ok(started) => started,
        Err(mut refused) => {
            refused.notes.extend(fix_time.map(|_| fix_words::not_before_it_runs()));
            return Ok(refused);
        }
    };
    let tests = tests(format, workshop.own_tests(format)?, plan);
    let tree = Tree::parse(&submission.source);
    // A search can be compared only with a race under the usual rules.
    let is_usual = format.row().genre() != Genre::Other;
    let probed = tree.as_ref().filter(|_| is_usual).and_then(Probes::put_into);
    let inspector = tree.as_ref().map(|tree| {
        Inspector::new(workshop, submission, (tree, probed.as_ref()), format, plan.limits)
    });
    let watched = inspector.as_ref().filter(|_| probed.is_some());
    let first_look = watched.map(|it| async |failure| it.first_look(&failure).await);
    let judgement = examine_watched(&program, &tests, plan, first_look).await?;
    let mut report = report_of(judgement, Some(&submission.file()), format, &tests, plan);
    report.notes.extend(notes.into_iter().chain(program.notes()));
    drop(program);
    consult_checks(workshop, submission, &mut report, &tests, plan).await?;
    if let Some((inspector, finding)) = inspector.zip(report.finding_mut()) {
        match inspector.inspect(finding, &tests).await {
            Ok(seen) => (report.lines, report.replay) = seen,
            Err(error) => report.notes.push(workshop.excuse(error)?),
        }
    }
    if let Some(time) = fix_time {
        let lack = seek_fix(workshop, submission, &mut report, &tests, plan, time).await?;
        report.notes.extend(lack);
    }
    Ok(report)
}

/// For a command or a function, which needs no building. `file` is its source, if that is known.
pub async fn judge_program<R: Runner>(
    program: &R,
    file: Option<&OwnFile<'_>>,
    format: Format,
    tests: &[Test],
    plan: Plan,
) -> Result<Report, R::Error> {
    Ok(report_of(examine(program, tests, plan).await?, file, format, tests, plan))
}

fn report_of(
    mut judgement: Judgement,
    file: Option<&OwnFile<'_>>,
    format: Format,
    tests: &[Test],
    plan: Plan,
) -> Report {
    if let Some((finding, file)) = judgement.finding.as_mut().zip(file) {
        finding.locate_crash(file);
    }
    Report::of_judgement(format, tests.len(), plan.seed, judgement)
}

/// The user's own tests, and then the suite.
pub fn tests(format: Format, mut own: Vec<Test>, plan: Plan) -> Vec<Test> {
    own.extend(suite::build(format, plan.seed));
    own
}

/// Builds the program and works out its problem. The inner error is the report of a compile error.
pub async fn start<W: Workshop>(
    workshop: &W,
    submission: &Submission,
    plan: Plan,
) -> Result<Result<Started<W::Program>, Report>, Failure<W>> {
    let Submission { source, name, .. } = submission;
    let (mut format, mut notes) = (submission.format, Vec::new());
    let harnessed = submission.harnessed(source);
    if let Some((called, _)) =
        harnessed.map_err(|lack| workshop.give_up(Obstacle::NoHarness(lack)))?
        && let Some(function) = called.row().function
    {
        if format.replace(called).is_none() {
            let choice = problem::Choice::new(called, problem_words::by_method(function.name));
            notes.push(workshop.announce(choice));
        }
        let note = if function.has_imports {
            problem_words::harness_added
        } else {
            problem_words::function_called
        };
        notes.push(note(function.name));
    }
    workshop.show(source::building());
    if source.language.facts().checks == Checks::Always {
        workshop.foresee(submission.order(source.clone(), Purpose::Checks));
    }
    let program = match submission.build(workshop, source.clone(), Purpose::Verdict).await? {
        Build::Ready(program) => program,
        Build::Refused(words) => {
            let hidden = Tree::parse(source).map(|tree| watch::invisible_characters(&tree));
            let mut suspects = hidden.unwrap_or_default();
            if suspects.is_empty() {
                suspects.extend(submission.file().refused_line(&words).map(watch::blame_refusal));
            }
            let lines = watch::likeliest(source, &suspects);
            return Ok(Err(Report { lines, ..Report::of_compile_error(format, plan.seed, words) }));
        }
    };
    if let Some(format) = format {
        return Ok(Ok(Started { program, format, notes }));
    }
    workshop.show(problem_words::identifying());
    let choice = problem::identify(&program, name, source, plan.limits).await?;
    let choice = choice.map_err(|advice| workshop.give_up(Obstacle::UnknownProblem(advice)))?;
    Ok(Ok(Started { program, format: choice.format, notes: vec![workshop.announce(choice)] }))
}

/// Adds the line that a build with run-time checks stops at. That never changes the verdict.
async fn consult_checks<W: Workshop>(
    workshop: &W,
    submission: &Submission,
    report: &mut Report,
    tests: &[Test],
    plan: Plan,
) -> Result<(), Failure<W>> {
    let may_tell = match submission.source.language.facts().checks {
        Checks::Never => false,
        // A full heap has a trace of its own.
        Checks::OverMemory => {
            report.verdict() == Verdict::MemoryLimit
                && report.finding().is_some_and(|it| it.crash.is_none())
        }
        Checks::Always => true,
    };
    if !may_tell {
        return Ok(());
    }
    let (source, file) = (submission.source.clone(), submission.file());
    let Build::Ready(checked) = submission.build(workshop, source, Purpose::Checks).await? else {
        return Ok(());
    };
    workshop.show(crash::checking());
    // The report stands even if this build cannot be run.
    if let Some(finding) = report.finding_mut() {
        let crash = checks::locate_crash(&checked, &file, finding, plan.limits).await;
        finding.crash = crash.unwrap_or_default().or(finding.crash.take());
        // What it did from there on says nothing of its search.
        if finding.crash.as_ref().is_some_and(|it| it.lacks_return() && !it.is_elsewhere)
            && finding.trial.run.verdict != Verdict::WrongAnswer
        {
            finding.diagnosis.mistakes.clear();
        }
    } else {
        let latent = LatentCrash::find(&checked, &file, tests, plan.limits).await;
        report.latent_crash = latent.unwrap_or_default();
    }
    checked.check_cancelled()
}

/// Adds a fix to a report that has a finding, or says why there is none.
pub async fn seek_fix<W: Workshop>(
    workshop: &W,
    submission: &Submission,
    report: &mut Report,
    tests: &[Test],
    plan: Plan,
    time: Duration,
) -> Result<Option<Message>, Failure<W>> {
    let leads = Vec::from_iter(report.lines.iter().map(|it| it.line));
    let Some(finding) = report.finding_mut() else { return Ok(None) };
    let case = fix::Case { submission, finding, tests, limits: plan.limits };
    match fix::search(workshop, case, &leads, time).await {
        Ok(found) => Ok(found.map(|fix| finding.fix = Some(fix)).err()),
        Err(error) => workshop.excuse(error).map(Some),
    }
}
