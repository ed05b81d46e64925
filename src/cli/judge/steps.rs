//! From a source file or a command to its outcome.

use std::ffi::OsString;
use std::path::Path;
use std::thread;

use anyhow::Result;
use floodrun::Format;
use floodrun::judge::generate::suite::{self, Test};
use floodrun::judge::source::leetcode::{self, Shape};
use floodrun::judge::source::{Source, problem};
use floodrun::messages::{fix as fix_words, problem as problem_words, source as say};
use indicatif::ProgressBar;

use super::build::{self, Build};
use super::checked_build::CheckedBuild;
use super::launch::Launch;
use super::outcome::{Ending, Options, Outcome};
use super::{crash_line, fix, own_tests, program, source_file};

/// An error is the judge's trouble, such as a missing compiler, and says nothing of the program.
pub fn judge_source(path: &Path, options: &Options, bar: &ProgressBar) -> Result<Outcome> {
    let source = source_file::read(path)?;
    let whole_path = std::path::absolute(path)?.to_string_lossy().into_owned();
    let harnessed = leetcode::harnessed(&source, &whole_path, options.format)?;
    thread::scope(|threads| {
        let program = harnessed.as_ref().unwrap_or(&source);
        let checked = CheckedBuild::plan(threads, path, program, options);
        build_and_judge((path, &whole_path), (&source, harnessed.as_ref()), checked, options, bar)
    })
}

/// `harnessed` is what to build, if that is not the source itself.
fn build_and_judge(
    (path, whole_path): (&Path, &str),
    (source, harnessed): (&Source, Option<&Source>),
    checked: CheckedBuild,
    options: &Options,
    bar: &ProgressBar,
) -> Result<Outcome> {
    let (mut format, mut notes) = (options.format, Vec::new());
    if harnessed.is_some() {
        let title = problem::title(Format::Leetcode);
        let taken = problem_words::taken(&title, &problem_words::by_method());
        notes.extend(format.replace(Format::Leetcode).is_none().then_some(taken));
        notes.push(problem_words::harness_added());
    }

    program::show_waiting(bar, &say::building());
    let built = match build_with_harness(path, source, harnessed, options)? {
        Build::Ready(built) => built,
        Build::Failed(words) => {
            let result = Ending::CompileError(words);
            let notes = Vec::from_iter(options.fix_time.map(|_| fix_words::not_before_it_runs()));
            return Ok(Outcome { format, notes, tests: 0, result, latent_crash: None });
        }
    };
    let format = match format {
        Some(format) => format,
        None => {
            program::show_waiting(bar, &problem_words::identifying());
            let limits = options.plan.limits;
            let choice = program::identify(&built.launch, whole_path, source, limits, bar)?;
            notes.push(choice.note);
            choice.format
        }
    };
    let tests = tests(format, options, bar)?;
    let mut outcome = judge_tests(&built.launch, format, &tests, options, bar)?;
    let file = crash_line::own_file(path, source, harnessed.is_some())?;
    match outcome.finding_mut() {
        Some(finding) => crash_line::locate(finding, &file, checked, options)?,
        None => {
            outcome.latent_crash = crash_line::find_latent(&file, checked, &tests, options, bar)?;
        }
    }
    outcome.notes.extend(notes.into_iter().chain(built.notes()));
    if let Some(time) = options.fix_time
        && let Some(finding) = outcome.finding_mut()
    {
        let rebuild = &|edited: &Source, options: &Options| {
            let shape = harnessed.map(|_| leetcode::shape(edited, whole_path));
            let program = if let Some(Shape::Class(it)) = &shape { Some(it) } else { None };
            build_with_harness(path, edited, program, options)
        };
        let original = fix::Original { source, launch: &built.launch, rebuild };
        let lack = fix::search(&original, (finding, &tests), time, options, bar)?;
        outcome.notes.extend(lack);
    }
    Ok(outcome)
}

fn build_with_harness(
    path: &Path,
    source: &Source,
    harnessed: Option<&Source>,
    options: &Options,
) -> Result<Build> {
    let Some(harnessed) = harnessed.filter(|_| leetcode::holds_as_data(source.language)) else {
        return build::build(path, harnessed.unwrap_or(source), options);
    };
    match build::build(path, source, options)? {
        Build::Ready(_) => {
            build::build(&path.with_extension(source.language.extension()), harnessed, options)
        }
        failed => Ok(failed),
    }
}

pub fn judge_command(
    command: &[OsString],
    format: Format,
    options: &Options,
    bar: &ProgressBar,
) -> Result<Outcome> {
    let mut outcome = judge_launch(&Launch::of_command(command), format, options, bar)?;
    if let Some(finding) = outcome.finding_mut() {
        crash_line::locate_in_command(finding, command);
    }
    Ok(outcome)
}

fn judge_launch(
    launch: &Launch,
    format: Format,
    options: &Options,
    bar: &ProgressBar,
) -> Result<Outcome> {
    judge_tests(launch, format, &tests(format, options, bar)?, options, bar)
}

fn tests(format: Format, options: &Options, bar: &ProgressBar) -> Result<Vec<Test>> {
    let mut tests = match &options.own_tests {
        Some(folder) => bar.suspend(|| own_tests::read(folder, format))?,
        None => Vec::new(),
    };
    tests.extend(suite::build(format, options.plan.seed));
    Ok(tests)
}

fn judge_tests(
    launch: &Launch,
    format: Format,
    tests: &[Test],
    options: &Options,
    bar: &ProgressBar,
) -> Result<Outcome> {
    let judgement = program::examine(launch, options.jobs, tests, options.plan, bar)?;
    let tests = tests.len().max(judgement.passed + usize::from(judgement.finding.is_some()));
    let result = Ending::Judged(Box::new(judgement));
    Ok(Outcome { format: Some(format), notes: Vec::new(), tests, result, latent_crash: None })
}
