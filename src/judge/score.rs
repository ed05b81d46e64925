//! Judges for a mark: short waits for a program that hangs, and a count of the tests that it passes.

use std::cell::Cell;
use std::time::Duration;

use super::budget::{Budget, Patience};
use super::generate::suite::Test;
use super::runner::{Progress, RunLimits, Runner};
use super::trials::{Trial, Trials};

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

impl Marking {
    /// Most programs that hang first do so on a small input.
    pub(super) fn patience(self, limits: RunLimits) -> Patience {
        let least = limits.time / self.small_input_divisor;
        Patience { least, a_byte: Duration::ZERO, most_bytes: MOST_SMALL_INPUT_BYTES }
    }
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
        trial.run.verdict.breaks_limit() || spent_failing.get() > TIME_FOR_FAILURES
    };
    // The tests grow, so after a broken limit most of the rest would cost a whole one too.
    if !failure.run.verdict.breaks_limit() {
        trials.find(inputs, Budget::endless(trials.limits), ends_counting).await?;
    }
    let [passed, failed] = trials.counts;
    Ok(Score { passed, failed, slowest: trials.slowest })
}
