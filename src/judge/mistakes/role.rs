//! The jobs that the lines of a solution have.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    Hazard,
    Walker,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Hazard, Self::Walker];
}

/// A mistake points to the roles in which it can be made. `watch/places/` finds their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Notes where a side begins.
    Origin(Side),
    /// Decides which cells it may take.
    Test(Side),
    /// Queues such a cell.
    Step(Side),
    /// Marks it as taken.
    Mark(Side),
    /// Goes through a side's queue, or calls the function that does.
    Loop(Side),
    /// Takes the walker's next cell from its queue.
    Pop,
    /// Asks where the hazard is, or when it comes.
    Race,
    /// Sets which side moves first.
    Order,
    Clock,
    /// Reads the size of the map.
    Header,
    /// Reads the map.
    Reading,
    Bounds,
    Directions,
    /// Gives the hazard's table its first values.
    FirstValues,
    /// Makes or fills a table.
    Tables,
    /// Holds the number that stands for "never".
    Infinity,
    /// Keeps something from one case to the next.
    Leftover,
    ExitTest,
    /// Tests whether the start is a way out.
    StartTest,
    Answer,
}
