//! Looks for a fault that a program gets away with here, in a build of it with run-time checks.

use std::time::Duration;

use super::crash::OwnFile;
use super::finding::Crash;
use super::generate::suite::Test;
use super::report::{self, Part};
use super::runner::{RunLimits, Runner};
use super::trials::{Trial, Trials};
use super::verdict::Verdict;
use crate::messages::safe::excerpt;
use crate::messages::{crash as say, judge};

/// Such a build is slow to start, and the user is waiting for good news.
const MOST_TESTS: usize = 32;
const MOST_CELLS: usize = 2500;
const BUDGET: Duration = Duration::from_secs(5);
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
        let mut trials = Trials::new(checked, RunLimits { time: BUDGET, ..limits });
        trials.allow(BUDGET);
        let found = trials.find(inputs, |trial| crash_in(trial).is_some()).await?;
        let Some((_, trial)) = found else { return Ok(None) };
        let input = trial.input.text()?;
        let from_checks = |crash: Crash| Crash { is_from_checks: true, ..crash };
        Ok(crash_in(&trial).map(from_checks).map(|crash| Self { crash, input }))
    }

    /// The verdict with the line, then why it matters, then the input that shows it.
    pub fn report(&self) -> Vec<Part> {
        let Crash { line, code, error, .. } = &self.crash;
        let code = format!("{line} | {}", excerpt(code.replace('\t', " ").trim(), MOST_COLUMNS));
        let reason = say::may_crash(*line, &excerpt(error, MOST_COLUMNS));
        vec![
            Part::Headline { verdict: Verdict::Accepted, reason, code: Some(code) },
            Part::Hint(say::passed_by_luck()),
            report::listing(judge::input(), &self.input, report::MOST_LINES),
        ]
    }
}
