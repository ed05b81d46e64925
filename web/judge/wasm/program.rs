//! The library's runner, in the page's sandbox.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::time::Duration;

use floodrun::judge::contest::checker::MOST_OUTPUT;
use floodrun::judge::source::Prepared;
use floodrun::judge::{Cause, Progress, Request, Run, Runner, crash};
use floodrun::messages::safe::excerpt;
use floodrun::messages::{Message, judge as judge_words, page_verdicts as say};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::fairness::Allowance;
use crate::host;
use crate::report::{Shown, Step};

const MOST_ERROR_BYTES: usize = 4096;
const MOST_CAUSE_COLUMNS: usize = 160;
/// A deadline cuts no run shorter, since to end a run may cost a restart.
const LEAST_CUT_TIME: Duration = Duration::from_secs(1);
/// A run that takes this much longer than the program did had to wait for a restart.
const LEAST_RESTART: Duration = Duration::from_millis(150);
const MOST_TIME_EXCUSED: Duration = Duration::from_secs(20);

#[wasm_bindgen]
extern "C" {
    type Outcome;
    #[wasm_bindgen(method, getter)]
    fn ending(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter, js_name = exitCode)]
    fn exit_code(this: &Outcome) -> i32;
    #[wasm_bindgen(method, getter)]
    fn output(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter, js_name = errorOutput)]
    fn error_output(this: &Outcome) -> String;
    #[wasm_bindgen(method, getter)]
    fn milliseconds(this: &Outcome) -> f64;
    #[wasm_bindgen(method, getter, js_name = readInput)]
    fn read_input(this: &Outcome) -> bool;
    #[wasm_bindgen(method, getter, js_name = usedFiles)]
    fn used_files(this: &Outcome) -> Option<Vec<String>>;
}

/// What the runs so far have shown of the browser.
pub struct Machine {
    pub allowance: Allowance,
    /// Why the latest run that could not be tested was so.
    pub obstacle: Cell<Option<Message>>,
    /// The time that restarts took, which the judge's budgets do not pay for.
    excused: Cell<Duration>,
    first_run: Cell<Option<Duration>>,
    slowest: Cell<Option<Duration>>,
    is_cold: Cell<bool>,
    /// The verdict, once it is known.
    news: OnceCell<Message>,
}

pub struct Program<'a> {
    machine: &'a Machine,
    prepared: Prepared,
    /// The page's name for the build.
    purpose: &'static str,
    used_files: RefCell<BTreeSet<String>>,
}

impl Machine {
    pub fn new(allowance: Allowance) -> Self {
        let (obstacle, excused, first_run, slowest, news) = Default::default();
        Self { allowance, obstacle, excused, first_run, slowest, is_cold: Cell::new(true), news }
    }

    pub fn now(&self) -> Duration {
        host::now().saturating_sub(self.excused.get())
    }

    pub fn show(&self, work: &Message) {
        host::show(
            &self.news.get().map_or_else(|| work.clone(), |news| judge_words::at_work(news, work)),
        );
    }

    async fn run(&self, input: &str, limit: Duration, purpose: &str) -> Outcome {
        let Allowance { limits, warm_up, .. } = self.allowance;
        let grace = self.first_run.get().map_or(warm_up, |first| warm_up.min(2 * first));
        let limit = if self.is_cold.get() { limit + grace } else { limit };
        let limits = json!({
            "milliseconds": limit.as_secs_f64() * 1000.0,
            "memoryBytes": limits.memory_bytes as f64,
            "outputBytes": MOST_OUTPUT,
        });
        let asked = host::now();
        let outcome: Outcome = host::ask(
            json!({ "kind": "run", "input": input, "limits": limits, "purpose": purpose }),
        )
        .await;
        let (time, ending) = (host::duration(outcome.milliseconds()), outcome.ending());
        let beside = (host::now() - asked).saturating_sub(time);
        if beside > LEAST_RESTART {
            self.excused.update(|sum| MOST_TIME_EXCUSED.min(sum + beside));
        }
        if ending == "exited" && outcome.exit_code() == 0 {
            self.slowest.update(|slowest| slowest.max(Some(time)));
        }
        let has_ended = matches!(&*ending, "exited" | "crashed");
        // A first run that hangs says nothing of the warm-up, which is then over.
        self.first_run
            .update(|first| first.or(Some(if has_ended { time } else { Duration::ZERO })));
        self.is_cold.set(!has_ended);
        outcome
    }
}

impl<'a> Program<'a> {
    pub fn new(machine: &'a Machine, prepared: Prepared, purpose: &'static str) -> Self {
        Self { machine, prepared, purpose, used_files: RefCell::default() }
    }

    fn cause_of(&self, outcome: &Outcome, input: &str, limit: Duration) -> (Cause, Message) {
        let (allowance, code) = (self.machine.allowance, outcome.exit_code());
        match &*outcome.ending() {
            "exited" if code == 0 => (Cause::Finished, Message::default()),
            "exited" | "crashed" => (Cause::Crashed, say::ended_with_code(code)),
            "time" if limit >= allowance.limits.time && allowance.is_too_large_to_time(input) => {
                (Cause::Untestable, say::too_large_to_time())
            }
            "time" => (Cause::Computed, say::ran_too_long(limit.as_secs_f64())),
            "memory" => {
                (Cause::OutOfMemory, say::used_too_much_memory(allowance.limits.memory_bytes >> 20))
            }
            "output" => (Cause::PrintedTooMuch, judge_words::printed_too_much(MOST_OUTPUT >> 20)),
            _ => {
                let errors = outcome.error_output();
                let words =
                    errors.lines().rfind(|it| it.starts_with(|first: char| !first.is_whitespace()));
                let cause =
                    words.map(|words| say::met_a_limit(&excerpt(words, MOST_CAUSE_COLUMNS)));
                (Cause::Untestable, cause.unwrap_or_else(say::stopped_by_the_browser))
            }
        }
    }
}

impl Runner for Program<'_> {
    type Error = Box<Shown>;

    async fn run(&self, Request { input, limits, deadline }: Request) -> Step<Option<Run>> {
        let (machine, began) = (self.machine, host::now());
        let limit = limits.time.min(machine.allowance.time_for(&input, machine.slowest.get()));
        let left = deadline.map(|it| it.saturating_sub(self.now()).max(LEAST_CUT_TIME));
        let cut = left.map_or(limit, |left| left.min(limit));
        let outcome = machine.run(&input, cut, self.purpose).await;
        self.used_files.borrow_mut().extend(outcome.used_files().into_iter().flatten());
        let (cause, reason) = self.cause_of(&outcome, &input, cut);
        if cause == Cause::Untestable {
            machine.obstacle.set(Some(reason.clone()));
            return Ok(Some(Run { time: host::now() - began, ..Run::ended(cause, reason) }));
        }
        let run = Run {
            output: outcome.output(),
            error_output: crash::gist(&outcome.error_output(), MOST_ERROR_BYTES).to_owned(),
            time: host::duration(outcome.milliseconds()),
            ..Run::ended(cause, reason)
        };
        Ok((cut == limit || cause != Cause::Computed).then_some(run))
    }

    async fn leaves_input_unread(&self, request: Request) -> Step<bool> {
        let outcome = self.machine.run(&request.input, request.limits.time, self.purpose).await;
        Ok(matches!(&*outcome.ending(), "exited" | "crashed") && !outcome.read_input())
    }

    fn now(&self) -> Duration {
        self.machine.now()
    }

    fn show(&self, progress: Progress) {
        let words = progress.message();
        let Some((begun, total)) = progress.count() else { return host::show(&words) };
        host::tell(&json!({ "kind": "step", "words": words, "done": begun - 1, "total": total }));
    }

    fn notes(&self) -> Vec<Message> {
        let files = self.prepared.files.notes(&self.used_files.borrow());
        [self.prepared.notes.clone(), files].concat()
    }
}
