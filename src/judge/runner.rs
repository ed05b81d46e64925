//! All that the judge needs from the world around it.

use std::time::Duration;

use super::verdict::Verdict;
use crate::messages::{Message, judge as say};

/// Runs one program on whatever input the judge asks for.
pub trait Runner {
    /// A failure of the runner itself, or a cancellation. It ends the judging with no verdict.
    type Error: From<crate::Error>;

    /// Gives `None` only if the request's deadline comes before the run's end.
    ///
    /// The judge drops the future of a run that it no longer needs, and that should stop the run.
    /// It also computes between polls, so the run must be timed where it takes place.
    fn run(&self, request: Request) -> impl Future<Output = Result<Option<Run>, Self::Error>>;

    /// Runs the program on a tiny input, and says whether it is certain that none of it was read.
    fn leaves_input_unread(&self, _: Request) -> impl Future<Output = Result<bool, Self::Error>> {
        async { Ok(false) }
    }

    /// A quicker run, in an interpreter that has started already. `None` asks for a fresh run.
    ///
    /// The judge compares some of these with fresh runs, reports none without one, and stops asking
    /// once they disagree. A runner gives only what ends in order and well within the limits.
    fn run_warm(&self, _request: &Request) -> impl Future<Output = Option<Run>> {
        async { None }
    }

    /// The time since any fixed moment. Every budget is counted by it, so it should leave out the
    /// time for which the judge and its runs wait for a core.
    fn now(&self) -> Duration;

    /// How many runs may be under way at once. The results do not depend on it.
    fn jobs(&self) -> usize {
        1
    }

    /// Asked before each run.
    fn check_cancelled(&self) -> Result<(), Self::Error> {
        Ok(())
    }

    fn show(&self, _progress: Progress) {}

    /// What was supplied or changed to make the program run, as far as its runs have shown.
    fn notes(&self) -> Vec<Message> {
        Vec::new()
    }
}

#[derive(Clone)]
pub struct Request {
    pub input: String,
    pub limits: RunLimits,
    /// By [`Runner::now`]. After it the run is of no use, and counts for nothing.
    pub deadline: Option<Duration>,
}

#[derive(Clone, Copy)]
pub struct RunLimits {
    pub time: Duration,
    pub memory_bytes: u64,
}

/// Why a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// In order, whatever it printed.
    Finished,
    Crashed,
    /// It used up its time at work.
    Computed,
    /// It used up its time, mostly idle.
    Waited,
    OutOfMemory,
    PrintedTooMuch,
    /// It could not be tested here, which says nothing of the program.
    Untestable,
}

#[derive(Clone)]
pub struct Run {
    pub cause: Cause,
    /// That of the cause, until the judge has checked the output.
    pub verdict: Verdict,
    /// Empty for `Accepted`.
    pub reason: Message,
    pub output: String,
    /// Only its end.
    pub error_output: String,
    /// Without the time for which it waited for a core, where the runner can tell.
    pub time: Duration,
}

impl Run {
    /// One that printed nothing and took no time.
    pub fn ended(cause: Cause, reason: Message) -> Self {
        let verdict = match cause {
            Cause::Finished => Verdict::Accepted,
            Cause::Crashed => Verdict::RuntimeError,
            Cause::Computed | Cause::Waited => Verdict::TimeLimit,
            Cause::OutOfMemory => Verdict::MemoryLimit,
            Cause::PrintedTooMuch => Verdict::OutputLimit,
            Cause::Untestable => Verdict::Untested,
        };
        let (output, error_output, time) = Default::default();
        Self { cause, verdict, reason, output, error_output, time }
    }

    pub fn is_telling(&self) -> bool {
        self.cause != Cause::Untestable
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Testing {
        begun: usize,
        total: usize,
    },
    GoingOn {
        passed: usize,
    },
    /// The verdict is known, and the search for its cause begins.
    Failed(Verdict),
    Shrinking {
        cells: usize,
    },
    Repeating,
    Diagnosing,
}

impl Progress {
    /// How many tests have begun, and how many there are. Only the suite has a known length.
    pub fn count(self) -> Option<(usize, usize)> {
        let Self::Testing { begun, total } = self else { return None };
        Some((begun, total))
    }

    pub fn message(self) -> Message {
        match self {
            Self::Testing { .. } => say::testing(),
            Self::GoingOn { passed } => say::going_on(passed),
            Self::Failed(verdict) => say::failed_so_far(&verdict.label()),
            Self::Shrinking { cells } => say::shrinking(cells),
            Self::Repeating => say::repeating(),
            Self::Diagnosing => say::diagnosing(),
        }
    }
}
