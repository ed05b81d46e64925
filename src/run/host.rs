//! What a front end adds to a judging.

use anyhow::Result;

use crate::Format;
use crate::judge::generate::suite::Test;
use crate::messages::Message;

pub trait Host {
    /// `count` is how many tests have begun, and how many there are.
    fn show(&self, _work: &Message, _count: Option<(usize, usize)>) {}

    /// Says what is to stay in sight while the work goes on.
    fn tell(&self, _news: &Message) {}

    /// They run before the suite.
    fn own_tests(&self, _format: Format) -> Result<Vec<Test>> {
        Ok(Vec::new())
    }
}

/// Adds nothing.
pub struct Unseen;

impl Host for Unseen {}
