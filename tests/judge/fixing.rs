//! The search for a fix, in a workshop whose builds and runs take time only on its own clock.

use std::cell::Cell;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use floodrun::Format;
use floodrun::judge::fix::{Case, USUAL_TIME, search};
use floodrun::judge::generate::suite::{self, Test};
use floodrun::judge::source::{Source, SourceLanguage};
use floodrun::judge::{
    Build, Finding, Fix, LineEdit, Obstacle, Order, Plan, Purpose, Request, Run, RunLimits, Runner,
    Submission, Workshop,
};
use libtest_mimic::Trial;

use crate::any_runner::examine;
use crate::in_memory::InMemory;
use crate::trial;

const LIMITS: RunLimits = RunLimits { time: Duration::from_secs(10), memory_bytes: 1 << 30 };
const TEXT: &str = "n = 0\r\ncell = q.pop()\r\nif t <= wet[r][c]: # 물\r\n  go(1)";
const MENDED: &str = "if t < wet[r][c]: # 물";

type Error = Box<dyn std::error::Error>;

struct Pretend {
    /// The contestant's mistake for a text, or `None` if that does not compile.
    meaning: fn(&str) -> Option<&'static str>,
    build_time: Duration,
    jobs: usize,
    clock: Rc<Cell<Duration>>,
    builds: Cell<usize>,
    runs: Rc<Cell<usize>>,
}

struct Built(InMemory, Rc<Cell<Duration>>, Rc<Cell<usize>>);

impl Runner for Built {
    type Error = Error;

    async fn run(&self, request: Request) -> Result<Option<Run>, Error> {
        let deadline = request.deadline.unwrap_or(Duration::MAX);
        let run = self.0.run(Request { deadline: None, ..request }).await?.unwrap();
        self.1.set(deadline.min(self.now() + run.time));
        self.2.update(|runs| runs + 1);
        Ok((self.now() < deadline).then_some(run))
    }

    fn now(&self) -> Duration {
        self.1.get()
    }
}

impl Workshop for Pretend {
    type Program = Built;

    async fn build(&self, Order { source, purpose, .. }: Order) -> Result<Build<Built>, Error> {
        // So each edit has a build of its own.
        let Purpose::Edit { deadline } = purpose else { return Ok(Build::Refused(String::new())) };
        self.builds.update(|builds| builds + 1);
        self.clock.set(deadline.min(self.now() + self.build_time));
        let runner = (self.meaning)(&source.text).map(|mistake| InMemory::new("slikar", mistake));
        let built = runner.map(|runner| Built(runner, self.clock.clone(), self.runs.clone()));
        Ok(built.map_or(Build::Refused(String::new()), Build::Ready))
    }

    fn give_up(&self, _: Obstacle) -> Error {
        panic!("the problem is known")
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn jobs(&self) -> usize {
        self.jobs
    }
}

impl Pretend {
    fn new(meaning: fn(&str) -> Option<&'static str>) -> Self {
        let (build_time, clock, builds, runs) = Default::default();
        Self { meaning, build_time, jobs: 1, clock, builds, runs }
    }

    fn search(&self, (finding, tests): &(Finding, Vec<Test>)) -> Result<Fix, String> {
        let source = Source { language: SourceLanguage::Python, text: TEXT.into() };
        let submission = Submission { source, name: "".into(), path: "a.py".into(), format: None };
        let case = Case { submission: &submission, finding, tests, limits: LIMITS };
        let found = pollster::block_on(search(self, case, &[], USUAL_TIME));
        found.unwrap().map_err(|lack| lack.to_string())
    }
}

fn accepted_tie() -> (Finding, Vec<Test>) {
    let tests = suite::build(Format::Slikar, 1);
    let plan = Plan::new(LIMITS);
    let judgement = examine(&InMemory::new("slikar", "tie"), &tests, plan);
    (judgement.unwrap().finding.unwrap(), tests)
}

fn only_an_edit_that_passes_everything_is_a_fix(_: &Path) {
    let mut case = accepted_tie();
    let edit = LineEdit { line: 3, before: MENDED.replace('<', "<="), after: MENDED.into() };
    // Every edit of that line passes, and the plainest is taken.
    let meaning =
        |text: &str| Some(if text.contains("if t <= wet[r][c]:") { "tie" } else { "none" });
    for jobs in [1, 3] {
        let fix = Pretend { jobs, ..Pretend::new(meaning) }.search(&case);
        assert_eq!(fix, Ok(Fix { edits: vec![edit.clone()] }));
    }

    // This passes the counterexample and all small tests.
    let almost = Pretend::new(|text| text.contains("pop(0)").then_some("infinity-999"));
    assert!(almost.search(&case).unwrap_err().contains("No fix was found among"));

    case.0.contradiction = Some(case.0.trial.run.clone());
    assert!(Pretend::new(|_| Some("none")).search(&case).unwrap_err().contains("by luck"));
}

fn wrong_edits_cost_little_and_the_time_is_kept(_: &Path) {
    let case = accepted_tie();
    let alike = Pretend::new(|_| Some("tie"));
    alike.search(&case).unwrap_err();
    assert!(alike.builds.get() > 15 && alike.runs.get() <= 3 * alike.builds.get());

    let hanging = Pretend::new(|text| text.contains("pop(0)").then_some("no-marks"));
    assert!(hanging.search(&case).unwrap_err().contains("No fix was found among"));

    let slow = Pretend { build_time: Duration::from_secs(6), ..Pretend::new(|_| Some("tie")) };
    assert!(slow.search(&case).unwrap_err().contains("No fix was found in 20 s"));
    assert!(slow.now() < USUAL_TIME + Duration::from_secs(1));
}

pub fn trials() -> Vec<Trial> {
    vec![
        trial(
            "fixing::only_an_edit_that_passes_everything_is_a_fix",
            only_an_edit_that_passes_everything_is_a_fix,
        ),
        trial(
            "fixing::wrong_edits_cost_little_and_the_time_is_kept",
            wrong_edits_cost_little_and_the_time_is_kept,
        ),
    ]
}
