//! How long a program that is too slow takes to report, by the runner's own clock.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use floodrun::judge::generate::suite;
use floodrun::judge::parts::Part;
use floodrun::judge::{Finding, Request, Run, Runner, Verdict};
use libtest_mimic::Trial;

use crate::any_runner::examine;
use crate::in_memory::InMemory;
use crate::logic::USUAL;
use crate::trial;

const FOR_EVER: Duration = Duration::from_secs(3600);
/// A contestant that is still at work on a small map after this long will never end.
const ENOUGH: Duration = Duration::from_millis(10);

/// Moves the clock through a hang, and spares the test from computing it.
struct Slow {
    inner: InMemory,
    /// The time that an input of so many bytes adds.
    delay: fn(usize) -> Duration,
    clock: Cell<Duration>,
    broke_real_limit: RefCell<Vec<String>>,
}

impl Runner for Slow {
    type Error = <InMemory as Runner>::Error;

    async fn run(&self, request: Request) -> Result<Option<Run>, Self::Error> {
        let mut brief = Request { deadline: None, ..request.clone() };
        brief.limits.time = ENOUGH;
        let mut run = self.inner.run(brief).await?.unwrap();
        let hangs = run.verdict == Verdict::TimeLimit;
        run.time += if hangs { FOR_EVER } else { (self.delay)(request.input.len()) };
        if run.time > request.limits.time {
            (run.verdict, run.time) = (Verdict::TimeLimit, request.limits.time);
            run.output.clear();
        }
        let end = self.now() + run.time;
        self.clock.set(end.min(request.deadline.unwrap_or(end)).max(self.now()));
        if self.now() == end && run.time >= USUAL.limits.time {
            self.broke_real_limit.borrow_mut().push(request.input);
        }
        Ok((self.now() == end).then_some(run))
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }
}

/// The finding, and the cells of the first test that failed.
fn reported_in_time(mistake: &'static str, delay: fn(usize) -> Duration) -> (Finding, usize) {
    let (clock, broke_real_limit) = Default::default();
    let runner = Slow { inner: InMemory::new("slikar", mistake), delay, clock, broke_real_limit };
    let tests = suite::build(floodrun::Format::Slikar, USUAL.seed);
    let judgement = examine(&runner, &tests, USUAL).unwrap();
    let finding = judgement.finding.unwrap();
    assert_eq!(finding.trial.run.verdict, Verdict::TimeLimit);
    assert!(runner.now() < Duration::from_secs(30), "{:?}", runner.now());
    assert!(runner.broke_real_limit.borrow().contains(&finding.text), "{}", finding.text);
    assert!(finding.contradiction.is_none());
    (finding, tests[judgement.passed].input().cells())
}

fn a_hang_on_small_maps_is_named() {
    let (finding, _) = reported_in_time("no-marks", |_| Duration::ZERO);
    assert_eq!(Vec::from_iter(finding.consistent_with()), ["no-visited-marks"]);
}

fn a_hang_on_large_maps_is_shrunk_and_summarised() {
    let delay = |bytes| if bytes > 1500 { FOR_EVER } else { Duration::ZERO };
    let (finding, first) = reported_in_time("none", delay);
    assert!(finding.trial.input.cells() < first, "{first}");
    assert_eq!(finding.consistent_with().count(), 0);
    assert!(finding.report(&[], None).iter().any(|part| matches!(part, Part::LargeInput { .. })));
}

fn what_only_breaks_the_short_limit_is_not_reported() {
    // No test of the suite is as slow as a second, but the shrinker's inputs are.
    let first_failure = |bytes| {
        let tests = suite::build(floodrun::Format::Slikar, USUAL.seed);
        tests.iter().map(|test| test.input().text().unwrap().len()).find(|&it| it > bytes).unwrap()
    };
    static FIRST: std::sync::OnceLock<usize> = std::sync::OnceLock::new();
    FIRST.set(first_failure(1500)).unwrap();
    let delay = |bytes| match bytes {
        _ if Some(&bytes) == FIRST.get() => FOR_EVER,
        1501.. => Duration::from_secs(1),
        _ => Duration::ZERO,
    };
    let (finding, first) = reported_in_time("none", delay);
    assert_eq!(finding.trial.input.cells(), first);
}

pub fn trials() -> Vec<Trial> {
    let tests: [(&str, fn()); 3] = [
        ("small_maps", a_hang_on_small_maps_is_named),
        ("large_maps", a_hang_on_large_maps_is_shrunk_and_summarised),
        ("only_the_short_limit", what_only_breaks_the_short_limit_is_not_reported),
    ];
    tests.map(|(name, test)| trial(format!("hurry::{name}"), move |_| test())).into()
}
