//! What one step of the judge may spend.

use std::time::Duration;

use super::hurry::Hurry;
use super::runner::{Run, RunLimits, Runner};

#[derive(Clone, Copy)]
pub struct Budget {
    /// For each run.
    pub limits: RunLimits,
    /// Shortens the time limit of small inputs.
    pub hurry: Option<Hurry>,
    /// By the runner's clock. After this, runs are cut short and count for nothing.
    pub deadline: Option<Duration>,
}

/// Shortens the time limit of all runs on inputs up to some size.
#[derive(Clone, Copy, Default)]
pub struct Patience {
    pub least: Duration,
    pub a_byte: Duration,
    pub most_bytes: usize,
}

impl Patience {
    pub fn shorten(self, limits: RunLimits, input: &str) -> RunLimits {
        let time = self.least.saturating_add(self.a_byte.saturating_mul(input.len() as u32));
        let applies = input.len() <= self.most_bytes;
        RunLimits { time: if applies { time.min(limits.time) } else { limits.time }, ..limits }
    }
}

impl Budget {
    /// For as many runs as it takes.
    pub fn endless(limits: RunLimits) -> Self {
        Self { limits, hurry: None, deadline: None }
    }

    /// Ends after this much time from now, if it did not end sooner.
    pub fn at_most(self, time: Duration, runner: &impl Runner) -> Self {
        let end = runner.now().saturating_add(time);
        Self { deadline: Some(self.deadline.map_or(end, |deadline| deadline.min(end))), ..self }
    }

    pub fn is_spent(self, runner: &impl Runner) -> bool {
        self.deadline.is_some_and(|deadline| runner.now() >= deadline)
    }

    pub fn limits_for(self, cells: usize) -> RunLimits {
        self.hurry.map_or(self.limits, |hurry| hurry.shorten(self.limits, cells))
    }

    /// Whether a run on so many cells only waited out a shortened limit, and so says nothing.
    pub fn voids(self, run: &Run, cells: usize) -> bool {
        self.limits_for(cells).time < self.limits.time
            && self.hurry.is_some_and(|it| it.is_void(run))
    }
}
