use floodrun::messages::{Message, common};
use floodrun::{Case, Grid, Rules};

/// One map, with its rules and where it came from.
pub struct Scenario {
    /// As given on the command line, with `-` for standard input.
    pub file: String,
    /// The file's name for messages, safe to print.
    pub name: String,
    pub case: Case,
    pub rules: Rules,
}

impl Scenario {
    pub fn grid(&self) -> &Grid {
        &self.case.grid
    }

    pub fn facts(&self) -> Message {
        let Case { grid, format, number, count, .. } = &self.case;
        floodrun::draw::facts(*format, grid, self.rules.goal(), (*number, *count))
    }

    pub fn heading(&self) -> Message {
        common::about(&self.name, &self.facts())
    }
}
