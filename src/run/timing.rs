//! Decides when a run is too slow, so that neither a busy machine nor a pause counts against it.

use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use super::process::Usage;

/// A program that waits for ever uses no processor time, so the wall needs a limit of its own.
const WALL_FACTOR: u32 = 3;
/// The judge looks every few milliseconds. A longer gap means that it was stopped or starved itself.
const LONGEST_GAP: Duration = Duration::from_millis(100);
/// A program that stops itself, or is stopped for touching the terminal, must not hang the judge.
const LONGEST_STOP: Duration = Duration::from_secs(10);
/// No load excuses more than this, so that work which the system fails to account for still ends.
const MOST_SLOWDOWN: u32 = 50;

static CORES: LazyLock<u32> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get() as u32));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overrun {
    Computing,
    Waiting,
}

/// Processor time alone would blame a runtime whose compiler and collector work on other cores.
pub fn overrun(limit: Duration, wall: Duration, processor: Duration) -> Option<Overrun> {
    if wall > limit && processor > limit {
        Some(Overrun::Computing)
    } else if wall > limit.saturating_mul(WALL_FACTOR) {
        Some(Overrun::Waiting)
    } else {
        None
    }
}

/// Wall time, less the time for which the judge or the program was stopped.
#[derive(Default)]
pub struct Stopwatch {
    pub counted: Duration,
    last_look: Duration,
    excused: Duration,
}

impl Stopwatch {
    /// `now` is the real time since the start.
    pub fn advance(&mut self, now: Duration, program_is_stopped: bool) {
        let gap = now.saturating_sub(self.last_look).min(LONGEST_GAP);
        self.last_look = now;
        if program_is_stopped && self.excused < LONGEST_STOP {
            self.excused += gap;
        } else {
            self.counted += gap;
        }
    }
}

/// The wall time that some processes would have taken with the machine to themselves: their sleep,
/// and their processor time, shared among the threads that were ready to run side by side.
///
/// Where the system cannot tell sleep from waiting for a core, it is a [`Stopwatch`].
pub struct OwnTime {
    /// As of the last look.
    pub counted: Duration,
    pub processor: Duration,
    wall: Stopwatch,
    wall_at_last_look: Duration,
    ready_threads: Option<u32>,
    is_stopped: bool,
    cores: u32,
}

impl OwnTime {
    pub fn start() -> Self {
        let (counted, processor, wall, wall_at_last_look) = Default::default();
        // Most runs end before the first look, and have had no time to sleep.
        let ready_threads = cfg!(target_os = "linux").then_some(1);
        let (is_stopped, cores) = (false, *CORES);
        Self { counted, processor, wall, wall_at_last_look, ready_threads, is_stopped, cores }
    }

    /// To be called often, with the real time since the start.
    pub fn advance(&mut self, now: Duration) {
        self.wall.advance(now, self.is_stopped);
    }

    /// The processor time in `usage` is that since the start.
    pub fn look(&mut self, usage: Usage) {
        // A single look may fall between one process's end and its parent's waking.
        let has_slept = self.ready_threads == Some(0) && usage.ready_threads == Some(0);
        (self.ready_threads, self.is_stopped) = (usage.ready_threads, usage.is_stopped);
        self.count(usage.processor_time, has_slept);
    }

    pub fn finish(&mut self, processor: Duration) {
        self.count(processor, false);
    }

    fn count(&mut self, processor: Duration, has_slept: bool) {
        let wall = self.wall.counted;
        let (gap, work) = (wall - self.wall_at_last_look, processor.saturating_sub(self.processor));
        let own = match self.ready_threads {
            None => gap,
            Some(_) if has_slept => gap + work,
            Some(threads) => work / threads.clamp(1, self.cores),
        };
        self.counted = (self.counted + own).clamp(wall / MOST_SLOWDOWN, wall);
        (self.wall_at_last_look, self.processor) = (wall, self.processor + work);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: Duration = Duration::from_millis(1);

    #[test]
    fn too_slow_means_both_times_over_or_the_wall_three_times_over() {
        for (wall, processor, expected) in [
            (1000, 1000, None),
            (1001, 1001, Some(Overrun::Computing)),
            (1000, 4000, None),
            (3000, 1000, None),
            (3001, 0, Some(Overrun::Waiting)),
            (3001, 3001, Some(Overrun::Computing)),
        ] {
            assert_eq!(overrun(MS * 1000, MS * wall, MS * processor), expected);
        }
        assert_eq!(overrun(Duration::MAX, MS, MS), None);
    }

    /// What is counted of ten seconds on two cores, with so much work in each tenth of a second.
    fn own_milliseconds(work: u32, ready_threads: impl Fn(u32) -> Option<u32>) -> u128 {
        let mut time = OwnTime { cores: 2, ready_threads: Some(1), ..OwnTime::start() };
        for look in 1..=100 {
            time.advance(MS * 100 * look);
            let (processor_time, ready_threads) = (MS * work * look, ready_threads(look));
            time.look(Usage { processor_time, ready_threads, ..Usage::default() });
        }
        time.counted.as_millis()
    }

    #[test]
    fn waiting_for_a_core_does_not_count_but_sleep_does() {
        assert_eq!(own_milliseconds(100, |_| Some(1)), 10_000);
        assert_eq!(own_milliseconds(20, |_| Some(1)), 2000);
        assert_eq!(own_milliseconds(20, |look| Some(look % 2)), 2000);
        assert!(own_milliseconds(0, |_| Some(0)) >= 9900);
        assert_eq!(own_milliseconds(20, |_| None), 10_000);
    }

    #[test]
    fn threads_work_side_by_side_as_far_as_there_are_cores() {
        assert_eq!(own_milliseconds(40, |_| Some(2)), 2000);
        assert_eq!(own_milliseconds(200, |_| Some(8)), 10_000);
    }

    #[test]
    fn work_that_is_not_accounted_for_still_ends() {
        assert_eq!(own_milliseconds(0, |_| Some(1)), 200);
    }

    #[test]
    fn a_pause_of_the_judge_counts_as_one_gap() {
        let mut watch = Stopwatch::default();
        for now in [5, 10, 60_000, 60_005] {
            watch.advance(MS * now, false);
        }
        assert_eq!(watch.counted, MS * 15 + LONGEST_GAP);
    }

    #[test]
    fn a_stopped_program_is_excused_but_not_for_ever() {
        let mut watch = Stopwatch::default();
        (1..=10_000).for_each(|now| watch.advance(MS * now, true));
        assert_eq!(watch.counted, Duration::ZERO);
        (10_001..=12_000).for_each(|now| watch.advance(MS * now, true));
        assert_eq!(watch.counted, MS * 2000);
    }
}
