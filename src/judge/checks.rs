//! What a second build of a program, with run-time checks, can tell: the line of a crash, or a fault
//! that the program gets away with here.

use std::time::Duration;

use super::budget::{Budget, Patience};
use super::crash::OwnFile;
use super::finding::{Crash, Finding};
use super::generate::suite::Test;
use super::parts::{self, Part};
use super::runner::{Request, Run, RunLimits, Runner};
use super::trials::{Trial, Trials};
use super::verdict::Verdict;
use crate::messages::safe::excerpt;
use crate::messages::{crash as say, judge};

/// Such a build is slow to start, and the user is waiting for good news.
const MOST_TESTS: usize = 32;
const MOST_CELLS: usize = 2500;
const BUDGET: Duration = Duration::from_secs(5);
/// A fault that ends in a hang comes early, and the user has waited enough.
const TIME_AFTER_TIME_OUT: Duration = Duration::from_millis(500);
const MOST_COLUMNS: usize = 200;

/// Where the checks stop a program that has passed all tests.
pub struct LatentCrash {
    pub crash: Crash,
    pub input: String,
}

impl LatentCrash {
    /// `checked` runs the build with checks. It gets small tests from all over the suite.
    pub async fn find<R: Runner>(
        checked: &R,
        file: &OwnFile<'_>,
        tests: &[Test],
        limits: RunLimits,
    ) -> Result<Option<Self>, R::Error> {
        let spread = tests.iter().step_by(tests.len().div_ceil(MOST_TESTS).max(1));
        let inputs = spread.map(Test::input).filter(|input| input.cells() <= MOST_CELLS);
        // The checks make each call larger, so a stack that was enough may overflow with them.
        let crash_in = |trial: &Trial| file.crash_in(&trial.run).filter(|it| !it.is_too_deep());
        // The time limit is for the real build.
        let limits = RunLimits { time: BUDGET, ..limits };
        let mut trials = Trials::new(checked, limits, Patience::default());
        let budget = Budget::endless(limits).at_most(BUDGET, checked);
        let found = trials.find(inputs, budget, |it| crash_in(it).is_some()).await?;
        let Some((_, trial)) = found else { return Ok(None) };
        let input = trial.input.text()?;
        let from_checks = |crash: Crash| Crash { is_from_checks: true, ..crash };
        Ok(crash_in(&trial).map(from_checks).map(|crash| Self { crash, input }))
    }

    /// The verdict with the line, then why it matters, then the input that shows it.
    pub fn report(&self) -> Vec<Part> {
        let Crash { line, code, error, .. } = &self.crash;
        let code = parts::numbered(*line, '|', code);
        let reason = say::may_crash(*line, &excerpt(error, MOST_COLUMNS));
        vec![
            Part::Headline { verdict: Verdict::Accepted, reason, code: Some(code) },
            Part::Hint { sentence: say::passed_by_luck() },
            parts::listing(judge::input(), &self.input, parts::MOST_LINES),
        ]
    }
}

/// Runs the counterexample, and then another input that crashed, in the `checked` build.
pub async fn locate_crash<R: Runner>(
    checked: &R,
    file: &OwnFile<'_>,
    finding: &Finding,
    limits: RunLimits,
) -> Result<Option<Crash>, R::Error> {
    let trials = [(Some(&finding.trial), false), (finding.other_crash.as_ref(), true)];
    for (trial, is_elsewhere) in trials {
        let Some(Trial { input, run: Run { verdict, .. }, .. }) = trial else { continue };
        let time = if *verdict == Verdict::TimeLimit { TIME_AFTER_TIME_OUT } else { limits.time };
        let request =
            Request { input: input.text()?, limits: RunLimits { time, ..limits }, deadline: None };
        let crash = checked.run(request).await?.and_then(|run| file.crash_in(&run));
        // The checks make each call larger, so a stack that was enough may overflow with them.
        let has_died = matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
        if let Some(crash) = crash.filter(|crash| has_died || !crash.is_too_deep()) {
            return Ok(Some(Crash { is_from_checks: true, is_elsewhere, ..crash }));
        }
    }
    Ok(None)
}
