//! Keeps an edit that hangs from using up the search's time.

use std::time::Duration;

use crate::judge::runner::{Cause, Request, Run, Runner};

/// Several times what an interpreter needs for a cell.
const TIME_A_BYTE: Duration = Duration::from_micros(50);

/// Only shortens time limits, so whatever passes here passes under the real ones.
pub struct Hurried<'a, R> {
    pub runner: &'a R,
    /// The limit for the smallest input.
    pub patience: Duration,
    /// A few runs are not worth a warm interpreter, and other edits are being screened beside them.
    pub is_screening: bool,
}

impl<R: Runner> Runner for Hurried<'_, R> {
    type Error = R::Error;

    async fn run(&self, mut request: Request) -> Result<Option<Run>, R::Error> {
        let for_size =
            TIME_A_BYTE.saturating_mul(request.input.len().try_into().unwrap_or(u32::MAX));
        request.limits.time = request.limits.time.min(self.patience.saturating_add(for_size));
        // An edit gets no benefit of the doubt: a fix must be seen to pass every test.
        let strictly =
            |run: Run| if run.is_telling() { run } else { Run::ended(Cause::Crashed, run.reason) };
        Ok(self.runner.run(request).await?.map(strictly))
    }

    async fn run_warm(&self, request: &Request) -> Option<Run> {
        if self.is_screening { None } else { self.runner.run_warm(request).await }
    }

    fn now(&self) -> Duration {
        self.runner.now()
    }

    fn jobs(&self) -> usize {
        if self.is_screening { 1 } else { self.runner.jobs() }
    }

    fn check_cancelled(&self) -> Result<(), R::Error> {
        self.runner.check_cancelled()
    }
}
