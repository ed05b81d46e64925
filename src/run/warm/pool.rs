//! A thread for each job, which starts a server when it first needs one.

use std::ops::Deref;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, Scope};

use crate::judge::{Request, Run, RunLimits};
use futures_channel::oneshot;

use super::interpreter;
use super::server::{Server, Spoilt};
use crate::run::launch::Launch;

/// Larger inputs are where time and memory run out, so only a fresh run can measure them.
const MOST_INPUT_BYTES: usize = 16 << 10;
/// A server that is spoilt before it has given this many runs was not worth its start.
const RUNS_WORTH_A_START: usize = 16;
const MOST_WASTED_STARTS: usize = 3;

/// The servers end when this is dropped, and before the threads' scope ends.
pub struct Pool {
    errands: Sender<Errand>,
    shared: Arc<Shared>,
}

struct Shared {
    errands: Mutex<Receiver<Errand>>,
    wasted_starts: AtomicUsize,
}

struct Errand {
    input: String,
    limits: RunLimits,
    answer: oneshot::Sender<Run>,
}

impl Pool {
    /// `None` if the program cannot run warm.
    pub fn start<'scope>(
        threads: &'scope Scope<'scope, '_>,
        launch: impl Deref<Target = Launch> + Clone + Send + 'scope,
        jobs: usize,
    ) -> Option<Self> {
        if !interpreter::has_server(&launch) {
            return None;
        }
        let (errands, queue) = mpsc::channel();
        let shared = Arc::new(Shared { errands: Mutex::new(queue), wasted_starts: 0.into() });
        for _ in 0..jobs.max(1) {
            let (shared, launch) = (shared.clone(), launch.clone());
            thread::Builder::new().spawn_scoped(threads, move || shared.work(&launch)).ok()?;
        }
        Some(Self { errands, shared })
    }

    pub async fn run(&self, request: &Request) -> Option<Run> {
        if request.input.len() > MOST_INPUT_BYTES || self.shared.has_given_up() {
            return None;
        }
        let (answer, run) = oneshot::channel();
        let errand = Errand { input: request.input.clone(), limits: request.limits, answer };
        self.errands.send(errand).ok()?;
        run.await.ok()
    }
}

impl Shared {
    fn has_given_up(&self) -> bool {
        self.wasted_starts.load(Ordering::Relaxed) >= MOST_WASTED_STARTS
    }

    fn next_errand(&self) -> Option<Errand> {
        self.errands.lock().ok()?.iter().find(|errand| !errand.answer.is_canceled())
    }

    /// A run that is no longer needed still goes to its end, which is cheaper than a new server.
    fn work(&self, launch: &Launch) {
        let (mut idle, mut given) = (None, 0);
        while let Some(Errand { input, limits, answer }) = self.next_errand() {
            let server = idle.take().map_or_else(|| Server::start(launch, limits), Ok);
            match server.and_then(|mut server| Ok((server.run(&input, limits)?, server))) {
                Ok((run, server)) => {
                    idle = Some(server);
                    given += usize::from(run.is_some());
                    _ = run.map(|run| answer.send(run));
                }
                Err(Spoilt) => {
                    let is_wasted = std::mem::take(&mut given) < RUNS_WORTH_A_START;
                    self.wasted_starts.fetch_add(is_wasted.into(), Ordering::Relaxed);
                }
            }
        }
    }
}
