//! The judge's runner for a real program: a process for each run, and a thread to watch it.

use std::ops::Deref;
use std::sync::Arc;
use std::thread::{self, Scope};
use std::time::Duration;

use anyhow::Result;
use futures_channel::oneshot;

use super::build::Built;
use super::clock::Clock;
use super::host::Host;
use super::launch::Launch;
use super::warm::Pool;
use super::{interrupt, run_once, unread};
use crate::judge::{Progress, Request, Run, Runner};
use crate::messages::Message;

pub struct Program<'scope, 'env> {
    launch: Shared,
    jobs: usize,
    threads: &'scope Scope<'scope, 'env>,
    warm: Option<Pool>,
    clock: Clock,
    host: &'env dyn Host,
}

/// Keeps a scratch folder until the last run in it has ended.
#[derive(Clone)]
struct Shared(Arc<Built>);

impl Deref for Shared {
    type Target = Launch;

    fn deref(&self) -> &Launch {
        &self.0.launch
    }
}

impl<'scope, 'env> Program<'scope, 'env> {
    /// Every process that it starts ends before the scope of the `threads` does.
    pub fn start(
        threads: &'scope Scope<'scope, 'env>,
        built: Built,
        jobs: usize,
        clock: Clock,
        host: &'env dyn Host,
    ) -> Self {
        let launch = Shared(Arc::new(built));
        let warm = Pool::start(threads, launch.clone(), jobs);
        Self { launch, jobs, threads, warm, clock, host }
    }
}

impl Runner for Program<'_, '_> {
    type Error = anyhow::Error;

    async fn run(&self, Request { input, limits, deadline }: Request) -> Result<Option<Run>> {
        let (launch, clock) = (self.launch.clone(), self.clock.clone());
        let (sender, outcome) = oneshot::channel();
        thread::Builder::new().spawn_scoped(self.threads, move || {
            let is_unwanted = || {
                sender.is_canceled()
                    || deadline.is_some_and(|deadline| clock.now() >= deadline)
                    || interrupt::check().is_err()
            };
            let run = run_once::run(&launch, &input, limits, is_unwanted);
            _ = sender.send(run);
        })?;
        let run = outcome.await.expect("the thread answers unless it panics");
        self.check_cancelled()?;
        run
    }

    async fn leaves_input_unread(&self, request: Request) -> Result<bool> {
        unread::leaves_input_unread(&self.launch, &request, || interrupt::check().is_err())
    }

    async fn run_warm(&self, request: &Request) -> Option<Run> {
        self.warm.as_ref()?.run(request).await
    }

    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    fn check_cancelled(&self) -> Result<()> {
        Ok(interrupt::check()?)
    }

    fn show(&self, progress: Progress) {
        match progress {
            Progress::Failed(_) => self.host.tell(&progress.message()),
            _ => self.host.show(&progress.message(), progress.count()),
        }
    }

    fn notes(&self) -> Vec<Message> {
        self.launch.0.notes()
    }
}
