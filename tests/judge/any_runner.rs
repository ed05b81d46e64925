//! The judge is compiled anew for each type of runner, so the tests hand it only one.

use std::pin::Pin;
use std::time::Duration;

use floodrun::judge::generate::suite::Test;
use floodrun::judge::{self, Judgement, Plan, Progress, Request, Run, Runner};
use floodrun::judge::{Cause, Verdict};

pub type Error = Box<dyn std::error::Error>;
type Later<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

pub fn examine(runner: &dyn AnyRunner, tests: &[Test], plan: Plan) -> Result<Judgement, Error> {
    pollster::block_on(judge::examine(&Erased(runner), tests, plan))
}

/// [`Runner`] with boxed futures, which `dyn` needs.
pub trait AnyRunner {
    fn run(&self, request: Request) -> Later<'_, Result<Option<Run>, Error>>;
    fn leaves_input_unread(&self, request: Request) -> Later<'_, Result<bool, Error>>;
    fn run_warm<'a>(&'a self, request: &'a Request) -> Later<'a, Option<Run>>;
    fn now(&self) -> Duration;
    fn jobs(&self) -> usize;
    fn check_cancelled(&self) -> Result<(), Error>;
    fn show(&self, progress: Progress);
}

impl<R: Runner<Error = Error>> AnyRunner for R {
    fn run(&self, request: Request) -> Later<'_, Result<Option<Run>, Error>> {
        Box::pin(Runner::run(self, request))
    }

    fn leaves_input_unread(&self, request: Request) -> Later<'_, Result<bool, Error>> {
        Box::pin(Runner::leaves_input_unread(self, request))
    }

    fn run_warm<'a>(&'a self, request: &'a Request) -> Later<'a, Option<Run>> {
        Box::pin(Runner::run_warm(self, request))
    }

    fn now(&self) -> Duration {
        Runner::now(self)
    }

    fn jobs(&self) -> usize {
        Runner::jobs(self)
    }

    fn check_cancelled(&self) -> Result<(), Error> {
        Runner::check_cancelled(self)
    }

    fn show(&self, progress: Progress) {
        Runner::show(self, progress);
    }
}

struct Erased<'a>(&'a dyn AnyRunner);

impl Runner for Erased<'_> {
    type Error = Error;

    async fn run(&self, request: Request) -> Result<Option<Run>, Error> {
        self.0.run(request).await
    }

    async fn leaves_input_unread(&self, request: Request) -> Result<bool, Error> {
        self.0.leaves_input_unread(request).await
    }

    async fn run_warm(&self, request: &Request) -> Option<Run> {
        self.0.run_warm(request).await
    }

    fn now(&self) -> Duration {
        self.0.now()
    }

    fn jobs(&self) -> usize {
        self.0.jobs()
    }

    fn check_cancelled(&self) -> Result<(), Error> {
        self.0.check_cancelled()
    }

    fn show(&self, progress: Progress) {
        self.0.show(progress);
    }
}

/// A run that ends in the usual way for this verdict.
pub fn run_of(verdict: Verdict, output: String, time: Duration) -> Run {
    let cause = match verdict {
        Verdict::RuntimeError => Cause::Crashed,
        Verdict::TimeLimit => Cause::Computed,
        Verdict::MemoryLimit => Cause::OutOfMemory,
        _ => Cause::Finished,
    };
    Run { output, time, ..Run::ended(cause, Default::default()) }
}
