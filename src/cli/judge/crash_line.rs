//! Finds the line on which a program goes wrong, if need be in a build with run-time checks.

use std::ffi::OsString;
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use floodrun::judge::crash::OwnFile;
use floodrun::judge::generate::suite::Test;
use floodrun::judge::source::{Source, SourceLanguage};
use floodrun::judge::{Crash, Finding, LatentCrash, RunLimits, Verdict};
use floodrun::messages::crash as say;
use indicatif::ProgressBar;

use super::checked_build::{self, CheckedBuild};
use super::clock::Clock;
use super::launch::Launch;
use super::outcome::Options;
use super::program::{self, Program};
use super::{run_once, source_file};
use crate::interrupt;

/// A fault that ends in a hang comes early, and the user has waited enough.
const TIME_AFTER_TIME_OUT: Duration = Duration::from_millis(500);

/// For a command such as `python3 mine.py`, whose words name the source file.
pub fn locate_in_command(finding: &mut Finding, command: &[OsString]) {
    let mut paths = command.iter().map(Path::new);
    let Some((path, source)) = paths.find_map(|it| Some((it, source_file::read(it).ok()?))) else {
        return;
    };
    let spellings = [Ok(path.into()), std::path::absolute(path), path.canonicalize()];
    let mut names = Vec::from_iter(spellings.iter().flatten().map(|it| it.display().to_string()));
    names.push(file_name(path));
    finding.locate_crash(&OwnFile { source: &source, names });
}

pub fn own_file<'a>(path: &Path, source: &'a Source, has_harness: bool) -> Result<OwnFile<'a>> {
    // These harnesses go by the file's name themselves, and call the class's file by its path.
    let names = if has_harness && source.language != SourceLanguage::Java {
        let whole = std::path::absolute(path)?.display().to_string();
        vec![whole.replace(char::is_whitespace, "_"), whole]
    } else {
        vec![file_name(path)]
    };
    Ok(OwnFile { source, names })
}

pub fn locate(
    finding: &mut Finding,
    file: &OwnFile,
    checked: CheckedBuild,
    options: &Options,
) -> Result<()> {
    finding.locate_crash(file);
    if checks_may_tell(finding, file.source.language)
        && let Some(built) = checked.finish()?
        && let Some(crash) = run_with_checks(finding, &built.launch, file, options)?
    {
        finding.crash = Some(crash);
    }
    Ok(())
}

/// For a program that has passed the `tests`.
pub fn find_latent(
    file: &OwnFile,
    checked: CheckedBuild,
    tests: &[Test],
    options: &Options,
    bar: &ProgressBar,
) -> Result<Option<LatentCrash>> {
    if !checked_build::is_always_needed(file.source.language) {
        return Ok(None);
    }
    program::show_waiting(bar, &say::checking());
    let Some(built) = checked.finish()? else { return Ok(None) };
    let found = thread::scope(|threads| {
        let runner = Program::start(threads, &built.launch, options.jobs, Clock::default(), bar);
        pollster::block_on(LatentCrash::find(&runner, file, tests, options.plan.limits))
    });
    interrupt::check()?;
    // The verdict stands even if this build cannot be run.
    Ok(found.unwrap_or_default())
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn checks_may_tell(finding: &Finding, language: SourceLanguage) -> bool {
    match (language, finding.trial.run.verdict) {
        _ if checked_build::is_always_needed(language) => true,
        // Go's own limit on the stack lies beyond the usual limit on memory.
        (SourceLanguage::Go, Verdict::MemoryLimit) => true,
        // A full heap has a trace of its own.
        (SourceLanguage::Java | SourceLanguage::Kotlin, Verdict::MemoryLimit) => {
            finding.crash.is_none()
        }
        _ => false,
    }
}

fn run_with_checks(
    finding: &Finding,
    checked: &Launch,
    file: &OwnFile,
    options: &Options,
) -> Result<Option<Crash>> {
    let trials = [(Some(&finding.trial), false), (finding.other_crash.as_ref(), true)];
    for (trial, is_elsewhere) in trials {
        let Some(trial) = trial else { continue };
        let (input, verdict, limits) =
            (trial.input.text()?, trial.run.verdict, options.plan.limits);
        let time = if verdict == Verdict::TimeLimit { TIME_AFTER_TIME_OUT } else { limits.time };
        let limits = RunLimits { time, ..limits };
        let run = run_once::run(checked, &input, limits, || interrupt::check().is_err());
        interrupt::check()?;
        let crash = run.ok().flatten().and_then(|run| file.crash_in(&run));
        // The checks make each call larger, so a stack that was enough may overflow with them.
        let has_died = matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        if let Some(crash) = crash.filter(|crash| has_died || !crash.is_too_deep()) {
            return Ok(Some(Crash { is_from_checks: true, is_elsewhere, ..crash }));
        }
    }
    Ok(None)
}
