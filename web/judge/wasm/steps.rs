//! From a submission to its report.

use std::cell::Cell;

use floodrun::judge::contest::{self, TestInput, checker};
use floodrun::judge::fix::{self, Workshop};
use floodrun::judge::generate::suite::DEFAULT_SEED;
use floodrun::judge::generate::suite::{self, Test};
use floodrun::judge::report::{MOST_LINES, errors, listing};
use floodrun::judge::{Finding, Plan, Request, Runner, Verdict, examine};
use floodrun::messages::{judge as judge_words, page_verdicts as say};
use floodrun::{Format, Grid, ParseError, Reader};

use crate::elsewhere::{advice, for_the_command};
use crate::entry::Entry;
use crate::fairness::Allowance;
use crate::host;
use crate::order::Submission;
use crate::plain::Plain;
use crate::report::{Report, Step};

/// What the search for a fix needs of a judgement.
struct Failure {
    submission: Submission,
    entry: Entry,
    tests: Vec<Test>,
    finding: Finding,
    report: Report,
}

thread_local! {
    static LAST_FAILURE: Cell<Option<Failure>> = const { Cell::new(None) };
}

fn read(text: &str, format: Option<Format>) -> Result<Vec<Grid>, ParseError> {
    let reader = Reader::new(text.as_bytes());
    let reader = if let Some(format) = format { reader.with_format(format) } else { reader };
    reader.map(|case| Ok(case?.grid)).collect()
}

/// An earlier input that the problem does not allow is left out.
fn tests(submission: &Submission, format: Format) -> Vec<Test> {
    let earlier = submission.earlier.iter().filter(|(its_format, _)| *its_format == format);
    let inputs = earlier.filter_map(|(_, text)| {
        TestInput::within_limits(format, &read(text, Some(format)).ok()?).ok()
    });
    let earlier =
        inputs.zip(1..).map(|(input, number)| Test::ready(format!("earlier-{number}"), input));
    earlier.chain(suite::build(format, DEFAULT_SEED)).collect()
}

pub async fn judge(submission: Submission) -> Step<Report> {
    LAST_FAILURE.take();
    let entry = Entry::in_its_language(&submission).await?;
    let (program, format, notes) = entry.start(&submission).await?;
    let (tests, limits) = (tests(&submission, format), entry.sandbox.allowance.limits);
    let plan =
        Plan { limits, seed: DEFAULT_SEED, shrink_time: None, fresh_time: None, marking: None };
    let judgement = examine(&program, &tests, plan).await?;

    let (notes, untested) = ([program.notes(), notes].concat(), program.untested.take());
    let (in_doubt, untested) = (untested.leave_doubt(tests.len()), untested.count());
    let (format, passed) = (Some(format), judgement.passed.saturating_sub(untested));
    let counted =
        |report: Report| Report { format, notes, tests: tests.len(), passed, untested, ..report };
    let Some(mut finding) = judgement.finding else {
        let reason = match (passed, untested) {
            (_, 0) => {
                judge_words::all_passed(passed, DEFAULT_SEED, judgement.slowest.as_secs_f64())
            }
            (0, _) => say::beyond_the_browser(),
            _ => say::passed_the_rest(passed, untested),
        };
        let mut report = Report::headed((!in_doubt).then_some(Verdict::Accepted), &reason);
        report.parts.extend((untested > 0).then(|| advice(&submission)));
        return Ok(counted(report));
    };
    let passes_again =
        finding.contradiction.as_ref().is_some_and(|it| it.verdict == Verdict::Accepted);
    if passes_again
        && matches!(finding.trial.run.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    {
        return Ok(counted(Report::headed(None, &say::unsteady_limit())));
    }
    finding.locate_crash(&entry.file());
    let report = counted(Report::default()).with_finding(&finding);
    LAST_FAILURE.set(Some(Failure { submission, entry, tests, finding, report: report.clone() }));
    Ok(report)
}

pub async fn find_fix(submission: Submission) -> Step<Report> {
    let is_same = |last: &Failure| {
        let Failure { submission: judged, report, .. } = last;
        (&judged.text, judged.language) == (&submission.text, submission.language)
            && [judged.format, report.format].contains(&submission.format)
    };
    let failure = match LAST_FAILURE.take().filter(is_same) {
        Some(failure) => failure,
        None => {
            let report = judge(submission).await?;
            LAST_FAILURE.take().ok_or(report)?
        }
    };
    let Failure { entry: Entry { source, sandbox, .. }, tests, mut finding, mut report, .. } =
        failure;
    let (workshop, Allowance { limits, fix_time, .. }) = (&sandbox, sandbox.allowance);
    let deadline = workshop.now() + fix_time;
    match fix::search(&workshop, &source, (&finding, &tests), limits, fix_time).await? {
        Ok(fix) => finding.fix = Some(fix),
        Err(_) if workshop.now() >= deadline => {
            report.notes.push(say::no_fix_in_time(fix_time.as_secs()))
        }
        Err(lack) => report.notes.push(lack),
    }
    Ok(Report { can_seek_fix: false, ..report.with_finding(&finding) })
}

/// `text` is in the problem's format, or in any other that can be rewritten so.
pub async fn run_on(submission: &Submission, text: &str) -> Step<Report> {
    let entry = Entry::in_its_language(submission).await?;
    let (program, format, notes) = entry.start(submission).await?;
    let grids = read(text, Some(format)).or_else(|error| read(text, None).or(Err(error)));
    let grids = grids.map_err(|error| Report::not_judged(&error.message("input")))?;
    let (input, answers) = (format.write(&grids)?, contest::answers(format, &grids)?);
    host::show(&judge_words::testing());
    let request =
        Request { input: input.clone(), limits: entry.sandbox.allowance.limits, deadline: None };
    let Some(mut run) = program.run(request).await? else {
        return Err(for_the_command(submission, &program.obstacle.take().unwrap_or_default()));
    };

    let mut case = grids.len() - 1;
    if run.verdict == Verdict::Accepted {
        run.reason = say::right_on_this_input();
        if let Err(wrong) = checker::check(format, &grids, &answers, &run.output) {
            (run.verdict, run.reason, case) = (Verdict::WrongAnswer, wrong.reason, wrong.case);
        }
    }
    let (has_passed, expected) = (run.verdict == Verdict::Accepted, answers.concat());
    let mut report = match TestInput::within_limits(format, &grids) {
        Err(rule) if !has_passed => Report::headed(None, &say::outside_the_problem(&rule)),
        _ => Report::headed(Some(run.verdict), &run.reason),
    };
    let outputs = [(judge_words::expected(), &expected), (judge_words::your_output(), &run.output)];
    report.parts.extend(outputs.map(|(title, text)| listing(title, text, MOST_LINES).plain()));
    let has_errors = !run.error_output.trim().is_empty();
    report.parts.extend(has_errors.then(|| errors(&run.error_output, MOST_LINES).plain()));
    let on_cases = Vec::from_iter((grids.len() > 1).then(|| say::ran_every_case(grids.len())));
    Ok(Report {
        format: Some(format),
        notes: [on_cases, program.notes(), notes].concat(),
        line: entry.file().crash_in(&run).map(|crash| crash.line),
        texts: [input, expected, run.output].map(Some),
        case,
        tests: 1,
        passed: has_passed.into(),
        ..report
    })
}
