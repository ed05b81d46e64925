//! The kinds of edit that may mend a program.

/// Without a lead, edits are tried in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    AnswerWord,
    QueueEnd,
    /// `<` for `<=` and the like, between times.
    Tie,
    NeverReached,
    Infinity,
    LevelSize,
    AnswerByOne,
    Size,
    Print,
    /// `<` for `<=` and the like, elsewhere.
    Bound,
    /// A further test of a cell: for a wall, an exit or a source.
    WallTest,
    ExitTest,
    SourceTest,
    Mark,
    ByOne,
    SwappedNames,
    Connective,
    Keyword,
    /// Drops one comparison from several.
    Clause,
    Indentation,
    Name,
    Symbol,
    Constant,
    Comparison,
}
