//! The tests that could not be run here. They count neither for a program nor against it.

use std::time::Duration;

use crate::messages::{Message, page_verdicts as say};

/// Once runs that showed nothing have taken this long, inputs as large as theirs are left out.
const MOST_TIME_WASTED: Duration = Duration::from_secs(15);
/// Only an endless recursion fills the browser's call stack on so short an input.
const MOST_SMALL_BYTES: usize = 400;

#[derive(Default)]
pub struct Untested {
    /// Each with its number of tests.
    causes: Vec<(Message, usize)>,
    /// The length of the shortest input, and its cause.
    shortest: Option<(usize, Message)>,
    wasted: Duration,
}

impl Untested {
    pub fn add(&mut self, input: &str, cause: Message, time: Duration) {
        self.wasted += time;
        if self.shortest.as_ref().is_none_or(|(bytes, _)| input.len() < *bytes) {
            self.shortest = Some((input.len(), cause.clone()));
        }
        match self.causes.iter_mut().find(|(known, _)| *known == cause) {
            Some((_, count)) => *count += 1,
            None => self.causes.push((cause, 1)),
        }
    }

    pub fn cause_to_skip(&self, input: &str) -> Option<Message> {
        let (bytes, cause) = self.shortest.as_ref()?;
        (self.wasted > MOST_TIME_WASTED && input.len() >= *bytes).then(|| say::like_another(cause))
    }

    pub fn count(&self) -> usize {
        self.causes.iter().map(|(_, count)| count).sum()
    }

    /// Whether to pass the other tests is too little to be accepted.
    pub fn leave_doubt(&self, tests: usize) -> bool {
        2 * self.count() > tests
            || self.shortest.as_ref().is_some_and(|(bytes, _)| *bytes <= MOST_SMALL_BYTES)
    }

    pub fn notes(&self) -> Vec<Message> {
        self.causes.iter().map(|(cause, count)| say::untested(*count, cause)).collect()
    }
}
