//! The library's workshop on a computer: each edited text is built in a scratch folder of its own.

use std::ops::Deref;
use std::sync::Arc;
use std::thread::{self, Scope};
use std::time::Duration;

use anyhow::Result;
use floodrun::judge::Finding;
use floodrun::judge::fix::{self, Workshop};
use floodrun::judge::generate::suite::Test;
use floodrun::judge::source::Source;
use floodrun::messages::{Message, fix as say};
use futures_channel::oneshot;
use indicatif::ProgressBar;

use super::build::{Build, Built};
use super::clock::Clock;
use super::launch::Launch;
use super::outcome::{Draft, Options};
use super::program::{self, Program};
use crate::{interrupt, language};

/// The program that failed, and how to build another text in its place.
pub struct Original<'a> {
    pub source: &'a Source,
    pub launch: &'a Launch,
    pub rebuild: &'a (dyn Fn(&Source, &Options) -> Result<Build> + Sync),
}

struct Bench<'scope, 'env> {
    original: &'env Original<'env>,
    options: &'env Options,
    threads: &'scope Scope<'scope, 'env>,
    clock: Clock,
    bar: &'env ProgressBar,
}

/// Keeps a scratch folder until the last run in it has ended.
#[derive(Clone)]
struct Edited(Arc<Built>);

impl Deref for Edited {
    type Target = Launch;

    fn deref(&self) -> &Launch {
        &self.0.launch
    }
}

/// Adds a fix to the finding, or says why there is none. All its processes have ended by then.
pub fn search(
    original: &Original,
    (finding, tests): (&mut Finding, &[Test]),
    time: Duration,
    options: &Options,
    bar: &ProgressBar,
) -> Result<Option<Message>> {
    let result = thread::scope(|threads| {
        let bench = Bench { original, options, threads, clock: Clock::default(), bar };
        let limits = options.plan.limits;
        pollster::block_on(fix::search(&bench, original.source, (finding, tests), limits, time))
    });
    interrupt::check()?;
    // The verdict is worth having even if the search cannot go on.
    let broke_off = |error: anyhow::Error| {
        let cause = error.downcast_ref::<Message>().map(|it| it.text(language::of_stderr()));
        Err(say::broke_off(cause.unwrap_or(&error.to_string())))
    };
    Ok(result.unwrap_or_else(broke_off).map(|fix| finding.fix = Some(fix)).err())
}

impl<'scope, 'env> Workshop for Bench<'scope, 'env> {
    type Program = Program<'scope, 'env, Edited>;

    async fn build(&self, source: Source, deadline: Duration) -> Result<Option<Self::Program>> {
        let (original, (sender, outcome)) = (self.original, oneshot::channel());
        let (deadline, runtime) = (self.clock.expected_at(deadline), &original.launch.runtime[0]);
        let draft = Some(Draft { deadline, runtime: runtime.to_string_lossy().into_owned() });
        let options = Options { draft, ..self.options.clone() };
        thread::Builder::new().spawn_scoped(self.threads, move || {
            _ = sender.send((original.rebuild)(&source, &options));
        })?;
        let Build::Ready(built) = outcome.await.expect("the thread answers unless it panics")?
        else {
            return Ok(None);
        };
        let (edited, clock) = (Edited(built.into()), self.clock.clone());
        Ok(Some(Program::start(self.threads, edited, self.jobs(), clock, self.bar)))
    }

    fn now(&self) -> Duration {
        self.clock.now()
    }

    fn jobs(&self) -> usize {
        self.options.jobs
    }

    fn show(&self, progress: Message) {
        program::show_waiting(self.bar, &progress);
    }
}
