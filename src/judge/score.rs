//! Judges for a mark: short waits for a program that hangs, and a count of the tests that it passes.

use std::cell::Cell;
use std::time::Duration;

use super::budget::Budget;
use super::generate::suite::Test;
use super::runner::{Progress, Request, Run, Runner};
use super::trials::{Trial, Trials};
use super::verdict::Verdict;
use crate::messages::Message;

/// About a map of 20 by 20, on which a right program does little but start.
const MOST_SMALL_INPUT_BYTES: usize = 500;
/// Counting ends once the runs that fail have taken this long. The others cost no more than those
/// of a right program.
const TIME_FOR_FAILURES: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub struct Marking {
    /// A small input gets the time limit divided by this.
    pub small_input_divisor: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    pub slowest: Duration,
}

/// Runs the tests after the first failure, as far as that is cheap.
pub async fn count_rest<R: Runner>(
    earlier: Trials<'_, R>,
    tests: &[Test],
    (index, failure): (usize, &Trial),
) -> Result<Score, R::Error> {
    let (runner, mut trials) = (earlier.runner, earlier.start_over());
    let spent_failing = Cell::new(Duration::ZERO);
    let inputs = tests.iter().zip(1..).skip(index + 1).map(|(test, begun)| {
        runner.show(Progress::Testing { begun, total: tests.len() });
        test.input()
    });
    let ends_counting = |trial: &Trial| {
        if trial.failed() {
            spent_failing.update(|spent| spent + trial.run.time);
        }
        breaks_limit(trial) || spent_failing.get() > TIME_FOR_FAILURES
    };
    if !breaks_limit(failure) {
        trials.find(inputs, Budget::endless(trials.limits), ends_counting).await?;
    }
    Ok(Score { passed: trials.passed, failed: trials.failed, slowest: trials.slowest })
}

/// The tests grow, so most of the rest would cost a whole limit too.
fn breaks_limit(trial: &Trial) -> bool {
    matches!(trial.run.verdict, Verdict::TimeLimit | Verdict::MemoryLimit | Verdict::OutputLimit)
}

/// Shortens the time limit of small inputs, on which most programs that hang first do so.
pub struct Impatient<'a, R> {
    pub runner: &'a R,
    pub marking: Option<Marking>,
    /// The real limit. One that is short already is not divided again.
    pub time_limit: Duration,
}

impl<R> Impatient<'_, R> {
    fn hurry(&self, mut request: Request) -> Request {
        if let Some(marking) = self.marking
            && request.input.len() <= MOST_SMALL_INPUT_BYTES
        {
            let asked = request.limits.time;
            request.limits.time =
                asked.min(asked.max(self.time_limit) / marking.small_input_divisor);
        }
        request
    }
}

#[deny(clippy::missing_trait_methods, reason = "a default would hide the inner runner's method")]
impl<R: Runner> Runner for Impatient<'_, R> {
    type Error = R::Error;

    async fn run(&self, request: Request) -> Result<Option<Run>, R::Error> {
        self.runner.run(self.hurry(request)).await
    }

    async fn run_warm(&self, request: &Request) -> Option<Run> {
        self.runner.run_warm(&self.hurry(request.clone())).await
    }

    async fn leaves_input_unread(&self, request: Request) -> Result<bool, R::Error> {
        self.runner.leaves_input_unread(request).await
    }

    fn now(&self) -> Duration {
        self.runner.now()
    }

    fn jobs(&self) -> usize {
        self.runner.jobs()
    }

    fn check_cancelled(&self) -> Result<(), R::Error> {
        self.runner.check_cancelled()
    }

    fn show(&self, progress: Progress) {
        self.runner.show(progress);
    }

    fn notes(&self) -> Vec<Message> {
        self.runner.notes()
    }
}
