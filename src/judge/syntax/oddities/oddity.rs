//! The kinds of oddity.

use crate::judge::syntax::Node;

#[derive(Clone, Copy)]
pub enum Oddity<'t> {
    /// A function gives this name a value that nothing reads, and the rest of the program has the
    /// same name.
    Local(Node<'t>),
    /// A test, a sum or a number that stands alone.
    Idle(Node<'t>),
    /// `best = (best, next)` in C.
    Comma(Node<'t>),
    /// A comparison of something with itself.
    Foregone(Node<'t>),
    /// A clause that its condition has already.
    Repeated(Node<'t>),
    /// A table whose rows are one and the same list, and that list.
    SharedRows { table: Node<'t>, row: Node<'t> },
    /// A term that both the neighbour's row and its column are worked out from.
    SharedTerm(Node<'t>),
    /// The bound of a loop over the directions, which is 3.
    ThreeWays(Node<'t>),
    /// The first read by C's own functions, in a program whose `cin` has a buffer of its own.
    MixedInput(Node<'t>),
    /// `if (cell = 'J')`
    SetInTest(Node<'t>),
    /// The last clause of `minute < flood[r][c] || flood[r][c]`.
    BareTime(Node<'t>),
    /// `if (found);`
    EmptyIf(Node<'t>),
    /// The first call by which a function searches on from each neighbour.
    Recursion(Node<'t>),
    /// A variable or a table that is declared with no value, and read.
    Unset(Node<'t>),
    /// A name that stands nowhere but where a test gives it a constant.
    Unread(Node<'t>),
    /// The test of a neighbour, which follows the loop that works out each neighbour.
    AfterLoop(Node<'t>),
    /// A table of steps that lacks one of the four neighbours.
    LackingStep(Node<'t>),
    /// `from ast import List`, which is an editor's guess.
    WrongList(Node<'t>),
    /// A line of the input is read into a variable, which gets another value before it is used.
    LostRead(Node<'t>),
    /// The `"\r\n"` at which the input is split.
    WindowsLines(Node<'t>),
    /// A statement that is laid out as the second of an `if` with no braces.
    Unbraced(Node<'t>),
    /// The first write by which a search that calls itself takes a mark back.
    Unmarked(Node<'t>),
}

impl<'t> Oddity<'t> {
    pub fn node(self) -> Node<'t> {
        use Oddity::*;
        let (Local(node)
        | Idle(node)
        | Comma(node)
        | Foregone(node)
        | Repeated(node)
        | SharedRows { table: node, .. }
        | SharedTerm(node)
        | ThreeWays(node)
        | MixedInput(node)
        | SetInTest(node)
        | BareTime(node)
        | EmptyIf(node)
        | Recursion(node)
        | Unset(node)
        | Unread(node)
        | AfterLoop(node)
        | LackingStep(node)
        | WrongList(node)
        | LostRead(node)
        | WindowsLines(node)
        | Unbraced(node)
        | Unmarked(node)) = self;
        node
    }
}
