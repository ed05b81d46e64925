//! A runner with no process and a clock of its own, so that every machine gets the same results.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use floodrun::judge::{Progress, Request, Run, Runner, Verdict};

use crate::any_runner::run_of;
use crate::contestant::{self, Meter, Stop};

const START_UP: Duration = Duration::from_millis(1);
const NANOS_A_STEP: u64 = 100;

pub struct InMemory {
    pub format: &'static str,
    /// The contestant's mistake in the run with this number, counted from 0.
    pub mistake: Box<dyn Fn(usize) -> &'static str>,
    pub jobs: usize,
    pub cancelled_after: usize,
    pub runs: Cell<usize>,
    pub shown: RefCell<Vec<Progress>>,
    /// How often a run ended before one that had started earlier.
    pub overtakes: Cell<usize>,
    latest_ended: Cell<usize>,
    clock: Cell<Duration>,
}

impl InMemory {
    pub fn new(format: &'static str, mistake: &'static str) -> Self {
        let (runs, shown, overtakes, latest_ended, clock) = Default::default();
        let mistake = Box::new(move |_| mistake);
        Self {
            format,
            mistake,
            jobs: 1,
            cancelled_after: usize::MAX,
            runs,
            shown,
            overtakes,
            latest_ended,
            clock,
        }
    }

    /// Lets runs end in another order than they began.
    async fn dawdle(&self, number: usize) {
        let mut turns = number * number % 11;
        poll_fn(|context| {
            if turns == 0 {
                return Poll::Ready(());
            }
            turns -= 1;
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await;
        let was_overtaken = self.latest_ended.replace(number) > number;
        self.overtakes.set(self.overtakes.get() + usize::from(was_overtaken));
    }
}

impl Runner for InMemory {
    type Error = Box<dyn std::error::Error>;

    async fn run(&self, request: Request) -> Result<Option<Run>, Self::Error> {
        let number = self.runs.replace(self.runs.get() + 1);
        self.dawdle(number).await;
        let most_steps = request.limits.time.as_nanos() as u64 / NANOS_A_STEP;
        let meter = Meter::new(most_steps, request.limits.memory_bytes);
        let (verdict, output, errors) =
            match contestant::solve(self.format, (self.mistake)(number), &request.input, &meter) {
                Ok(output) => (Verdict::Accepted, output, ""),
                Err(Stop::Crash(cause)) => (Verdict::RuntimeError, String::new(), cause),
                Err(Stop::OutOfSteps) => (Verdict::TimeLimit, String::new(), ""),
                Err(Stop::OutOfMemory) => (Verdict::MemoryLimit, String::new(), ""),
            };
        let time = START_UP + Duration::from_nanos(meter.steps.get() * NANOS_A_STEP);
        self.clock.set(self.now() + time);
        let run = Run { error_output: errors.into(), ..run_of(verdict, output, time) };
        Ok(request.deadline.is_none_or(|deadline| self.now() <= deadline).then_some(run))
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn jobs(&self) -> usize {
        self.jobs
    }

    fn check_cancelled(&self) -> Result<(), Self::Error> {
        if self.runs.get() < self.cancelled_after { Ok(()) } else { Err("cancelled".into()) }
    }

    fn show(&self, progress: Progress) {
        self.shown.borrow_mut().push(progress);
    }
}
