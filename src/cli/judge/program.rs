//! The judge's runner for a command: a process for each run, and a thread to watch it.

use std::ops::Deref;
use std::thread::{self, Scope};
use std::time::Duration;

use anyhow::Result;
use floodrun::judge::generate::suite::Test;
use floodrun::judge::source::{Source, problem};
use floodrun::judge::{self, Judgement, Plan, Progress, Request, Run, RunLimits, Runner};
use floodrun::messages::Message;
use futures_channel::oneshot;
use indicatif::{ProgressBar, ProgressStyle};

use super::clock::Clock;
use super::launch::Launch;
use super::warm::Pool;
use super::{run_once, unread};
use crate::{interrupt, language};

const SPINNER_TICK: Duration = Duration::from_millis(120);

pub struct Program<'scope, 'env, L> {
    launch: L,
    jobs: usize,
    threads: &'scope Scope<'scope, 'env>,
    warm: Option<Pool>,
    clock: Clock,
    bar: &'env ProgressBar,
}

/// When this returns, every process that it started has ended.
pub fn examine(
    launch: &Launch,
    jobs: usize,
    tests: &[Test],
    plan: Plan,
    bar: &ProgressBar,
) -> Result<Judgement> {
    bar.disable_steady_tick();
    bar.set_style(style("{msg} [{bar:30}] {pos}/{len}").progress_chars("=> "));
    bar.set_length(tests.len() as u64);
    let judgement = thread::scope(|threads| {
        let program = Program::start(threads, launch, jobs, Clock::default(), bar);
        pollster::block_on(judge::examine(&program, tests, plan))
    });
    interrupt::check()?;
    judgement
}

/// Works out the problem, or fails with a message that asks for `--format`.
pub fn identify(
    launch: &Launch,
    path: &str,
    source: &Source,
    limits: RunLimits,
    bar: &ProgressBar,
) -> Result<problem::Choice> {
    let choice = thread::scope(|threads| {
        let program =
            Program { launch, jobs: 1, threads, warm: None, clock: Clock::default(), bar };
        pollster::block_on(problem::identify(&program, path, source, limits))
    });
    interrupt::check()?;
    Ok(choice??)
}

/// Turns the bar into a spinner, for work of unknown length.
pub fn show_waiting(bar: &ProgressBar, work: &Message) {
    bar.set_style(style("{spinner} {msg}"));
    bar.unset_length();
    bar.set_message(work.text(language::of_stderr()).to_owned());
    bar.enable_steady_tick(SPINNER_TICK);
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are constants")
}

impl<'scope, 'env, L: Deref<Target = Launch> + Clone + Send + 'scope> Program<'scope, 'env, L> {
    pub fn start(
        threads: &'scope Scope<'scope, 'env>,
        launch: L,
        jobs: usize,
        clock: Clock,
        bar: &'env ProgressBar,
    ) -> Self {
        let warm = Pool::start(threads, launch.clone(), jobs);
        Self { launch, jobs, threads, warm, clock, bar }
    }
}

impl<'scope, L: Deref<Target = Launch> + Clone + Send + 'scope> Runner for Program<'scope, '_, L> {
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
        if let Progress::Testing { begun, .. } = progress {
            self.bar.set_position(begun as u64);
        } else if self.bar.length().is_some() {
            // Only the suite has a known length.
            show_waiting(self.bar, &progress.message());
        }
        self.bar.set_message(progress.message().text(language::of_stderr()).to_owned());
    }
}
