//! Keeps a browser's slowness and limits from counting against a program.

use std::time::Duration;

use floodrun::judge::RunLimits;
use floodrun::judge::source::SourceLanguage;

const MEMORY_BYTES: u64 = 512 << 20;
/// A small input gets less than the full limit, so that a hang on it shows soon.
const LEAST_TIME: Duration = Duration::from_secs(3);
const TIME_A_BYTE: Duration = Duration::from_millis(10);
/// A program or a device that is slow throughout gets this many times its slowest run on top.
const SLOWDOWN: u32 = 3;
/// Until a run has ended in order, nothing is known of either's speed.
const LEAST_TIME_AT_FIRST: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Allowance {
    pub limits: RunLimits,
    /// Added for the first run, in which the browser still compiles the runtime.
    pub warm_up: Duration,
    pub fix_time: Duration,
    /// A limit that leaves less for each byte of input may be too short for a right program.
    fair_time_a_byte: Duration,
}

impl Allowance {
    /// `None` if the page cannot run the language.
    pub fn of(language: SourceLanguage) -> Option<Self> {
        let (seconds, warm_up, fix_time, microseconds_a_byte) = match language {
            SourceLanguage::Python => (30, 5, 20, 100),
            SourceLanguage::JavaScript => (20, 1, 20, 25),
            SourceLanguage::C | SourceLanguage::Cpp => (20, 1, 60, 10),
            _ => return None,
        };
        Some(Self {
            limits: RunLimits { time: Duration::from_secs(seconds), memory_bytes: MEMORY_BYTES },
            warm_up: Duration::from_secs(warm_up),
            fix_time: Duration::from_secs(fix_time),
            fair_time_a_byte: Duration::from_micros(microseconds_a_byte),
        })
    }

    /// `slowest` is among the runs that ended in order.
    pub fn time_for(self, input: &str, slowest: Option<Duration>) -> Duration {
        let least = slowest
            .map_or(LEAST_TIME_AT_FIRST, |it| LEAST_TIME + it.min(self.limits.time) * SLOWDOWN);
        self.limits.time.min(least + for_each_byte(TIME_A_BYTE, input))
    }

    pub fn is_too_large_to_time(self, input: &str) -> bool {
        for_each_byte(self.fair_time_a_byte, input) > self.limits.time
    }
}

fn for_each_byte(time: Duration, input: &str) -> Duration {
    time.saturating_mul(input.len().try_into().unwrap_or(u32::MAX))
}
