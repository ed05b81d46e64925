//! The kinds of edit that may mend a program.

/// Without a lead, edits are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    AnswerWord,
    /// Mends a trap of the language, such as a missing `global`.
    Pitfall,
    /// Gives a variable the first value that it lacks.
    FirstValue,
    QueueEnd,
    /// Takes from the front of a list without moving the rest.
    QuickQueue,
    /// Keeps the start in a new variable, to queue it after the sources.
    StartLast,
    /// `<` for `<=` and the like, between times.
    Tie,
    NeverReached,
    Infinity,
    LevelSize,
    AnswerByOne,
    /// Gives 0 where there is nothing to cover.
    Floor,
    Reset,
    Size,
    Print,
    /// `<` for `<=` and the like, elsewhere.
    Bound,
    /// Asks whether a cell is on the map before it looks at the cell.
    BoundsFirst,
    /// A further test of a cell: for a wall, an exit or a source.
    WallTest,
    ExitTest,
    SourceTest,
    Mark,
    /// A whole `if`.
    NewTest,
    ByOne,
    SwappedNames,
    /// The cell for its neighbour, or the reverse, in both indices.
    Neighbour,
    /// Ends a search at its first answer, or keeps the least.
    Stop,
    Order,
    Connective,
    Keyword,
    /// Drops one comparison from several.
    Clause,
    /// Drops a statement.
    Removal,
    /// Moves a statement into a block or out of one.
    Indentation,
    Name,
    Symbol,
    Constant,
    Comparison,
}

impl Change {
    /// Whether such an edit often passes without being what the author meant.
    pub fn is_far_fetched(self) -> bool {
        matches!(self, Self::ByOne | Self::Symbol | Self::Constant | Self::Comparison)
    }

    pub fn moves_statements(self) -> bool {
        matches!(
            self,
            Self::Print
                | Self::NewTest
                | Self::Removal
                | Self::Order
                | Self::Indentation
                | Self::Stop
                | Self::Keyword
                | Self::LevelSize
        )
    }
}
