//! Judges the files of a class side by side, so that a slow one holds up no other.

use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;
use floodrun::Format;
use floodrun::judge::{Report, Verdict};
use floodrun::messages::{Message, grade as words};
use floodrun::run::{Options, Unseen, interrupt, judge_file, source_file};
use indicatif::{ProgressBar, ProgressStyle};

use super::imports;
use super::roster::Entry;
use super::row::Row;
use crate::{language, output};

const TICK: Duration = Duration::from_millis(200);

/// A row for each entry, in their order. `options.jobs` is for the whole class.
pub fn grade(entries: &[Entry], format: Option<Format>, options: Options) -> Result<Vec<Row>> {
    let workers = options.jobs.min(entries.len());
    let options = Options { jobs: options.jobs / workers, ..options };
    let style = ProgressStyle::with_template("{spinner} [{bar:30}] {pos}/{len} {elapsed}")?;
    let bar = ProgressBar::new(entries.len() as u64).with_style(style.progress_chars("=> "));
    bar.enable_steady_tick(TICK);
    let (begun, ended) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let slots = Vec::from_iter(entries.iter().map(|entry| (entry, OnceLock::new())));
    let work = || {
        while let Some((entry, slot)) = slots.get(begun.fetch_add(1, Ordering::Relaxed)) {
            let row = Row {
                file: entry.below.to_string_lossy().into_owned(),
                name: entry.name.clone(),
                outcome: judge(entry, entries, format, options),
            };
            if interrupt::check().is_err() {
                return;
            }
            bar.inc(1);
            bar.suspend(|| {
                let done = ended.fetch_add(1, Ordering::Relaxed) + 1;
                let line = words::progress(done, entries.len(), &row.name, row.code());
                _ = writeln!(anstream::stderr(), "{}", line.text(language::of_stderr()));
            });
            _ = slot.set(row);
        }
    };
    thread::scope(|threads| (0..workers).for_each(|_| _ = threads.spawn(work)));
    bar.finish_and_clear();
    interrupt::check()?;
    Ok(slots.into_iter().filter_map(|(_, slot)| slot.into_inner()).collect())
}

fn judge(
    entry: &Entry,
    class: &[Entry],
    format: Option<Format>,
    options: Options,
) -> Result<Report, Message> {
    if let Some(obstacle) = &entry.obstacle {
        return Err(obstacle.clone());
    }
    let attempt = AssertUnwindSafe(|| judge_file(&entry.path, format, None, options, &Unseen));
    let outcome = match panic::catch_unwind(attempt) {
        Ok(outcome) => outcome.map_err(|error| output::message_of(&error)),
        Err(_) => Err(words::judge_failed()),
    };
    // A file that passes a test is a program, whoever imports it.
    if outcome.as_ref().is_ok_and(|outcome| outcome.passed() > 0) {
        return outcome;
    }
    // Other languages cannot be built without a `main`, but a script's error is its own.
    let is_script = source_file::language_of(&entry.path).is_some_and(|it| it.facts().is_script);
    if is_script && outcome.as_ref().is_ok_and(|it| it.verdict() == Verdict::CompileError) {
        return outcome;
    }
    match imports::user_of(&entry.path, class) {
        Some(user) => Err(words::helper_of(&user.name)),
        None => outcome,
    }
}
