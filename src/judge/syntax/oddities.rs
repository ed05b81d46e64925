//! Code that is allowed, but is hardly ever right in a solution of these problems.

use super::directions::{Directions, NEIGHBOURS, directions};
use super::idioms::takes_line;
use super::kind::Kind;
use super::shapes::Comparison;
use super::tree::{Node, Tree};
use super::unset::is_unset;
use crate::judge::source::SourceLanguage::{C, Cpp, JavaScript, Python};

const QUOTES: [char; 3] = ['"', '\'', '`'];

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

pub fn oddities<'t>(tree: &'t Tree<'t>) -> Vec<Oddity<'t>> {
    let finders = [
        local,
        idle,
        comma,
        foregone,
        repeated,
        shared_rows,
        shared_term,
        three_ways,
        mixed_input,
        set_in_test,
        bare_time,
        empty_if,
        recursion,
        unset,
        unread,
        after_loop,
        wrong_list,
        lost_read,
        windows_lines,
        unbraced,
        unmarked,
    ];
    let nodes = tree.root().descendants().filter(|node| !node.has_error());
    let found = nodes.flat_map(|node| finders.map(|find| find(node))).flatten();
    found.chain(lacking_steps(tree)).collect()
}

/// A sample map in the source may look like such a table too, so none may be the right one.
fn lacking_steps<'t>(tree: &'t Tree<'t>) -> Vec<Oddity<'t>> {
    let all = directions(tree);
    let is_lacking = |it: &Directions| {
        let is_even = it.lists.iter().all(|list| list.parts().count() == it.steps.len());
        // Two lists of three may be `(-1, 0, 1)` for each of two loops.
        let least = NEIGHBOURS.len() - usize::from(it.lists.len() == 1);
        is_even && (least..=NEIGHBOURS.len()).contains(&it.steps.len()) && !it.are_the_neighbours()
    };
    if !all.iter().all(is_lacking) {
        return Vec::new();
    }
    all.into_iter().flat_map(|it| it.lists).map(Oddity::LackingStep).collect()
}

fn lost_read(write: Node) -> Option<Oddity> {
    let (name, value) = write.assignment().filter(|it| it.0.is(Kind::Name))?;
    let statement =
        write.parent().filter(|&it| takes_line(value) && it.loops().next().is_none())?;
    // The end of the first line may have to be skipped, but then it is not taken apart.
    let is_row = ["split", "StringTokenizer"].iter().any(|it| value.text().contains(it));
    let mentions = || write.tree.all(Kind::Name).filter(|it| it.text() == name.text());
    let next = mentions().find(|it| it.range().start > write.range().end)?;
    let (target, new) = next.parent()?.assignment()?;
    let is_replaced = target == next
        && !new.mentions(name.text())
        && next.enclosing(Kind::If) == statement.enclosing(Kind::If)
        && mentions().all(|it| it.function_name() == name.function_name());
    (is_row && is_replaced).then_some(Oddity::LostRead(value))
}

fn windows_lines(call: Node) -> Option<Oddity> {
    let splits_at = |call: Node<'_>, end: &str| {
        let arguments = call.call().filter(|it| it.name.text() == "split").map(|it| it.arguments);
        matches!(arguments.as_deref(), Some([it]) if it.text().trim_matches(QUOTES) == end)
    };
    // A program may choose between the two by its platform.
    let is_only_way =
        splits_at(call, "\\r\\n") && !call.tree.all(Kind::Call).any(|it| splits_at(it, "\\n"));
    is_only_way.then(|| call.call()?.arguments.pop().map(Oddity::WindowsLines))?
}

fn unbraced(test: Node) -> Option<Oddity> {
    let is_plain = test.is(Kind::If) && test.field("alternative").is_none();
    let body = test.body().filter(|it| is_plain && it.is(Kind::Statement) && it.text() != ";")?;
    let next = test.following().next().filter(|it| it.kind().is_simple() && it.text() != ";")?;
    let is_beside = next.line() == body.line() && test.is_in_block();
    let is_below = next.line() == body.line() + 1
        && next.indentation() == body.indentation()
        && body.indentation().strip_prefix(test.indentation()).is_some_and(|it| !it.is_empty());
    (is_beside || is_below).then_some(Oddity::Unbraced(next))
}

fn wrong_list(import: Node) -> Option<Oddity> {
    let is_import = import.is(Kind::Closed) && import.text().starts_with("from ast import");
    (is_import && import.text().contains("List")).then_some(Oddity::WrongList(import))
}

/// Whether it is a Python function's own variable, though the program has one of that name.
pub fn hides_global(name: Node) -> bool {
    let is_set = |it: Node| it.is(Kind::Name) && it.is_target() && !it.is_child_of(Kind::List);
    let is_in_python = name.tree.source.language == Python && is_set(name);
    let Some(function) = name.enclosing(Kind::Function).filter(|_| is_in_python) else {
        return false;
    };
    let is_declared = |it: Node| {
        it.lineage().any(|it| it.is_field("parameters"))
            || it.parent().is_some_and(|it| ["global", "nonlocal"].contains(&it.operator()))
    };
    let namesakes = || name.tree.all(Kind::Name).filter(|it| it.text() == name.text());
    let is_outside = |it: &Node| it.enclosing(Kind::Function).is_none();
    !namesakes().any(|it| function.contains(it) && is_declared(it))
        && namesakes().filter(is_outside).any(is_set)
        && namesakes().any(|it| !function.contains(it) && !it.is_target())
}

fn local(name: Node) -> Option<Oddity> {
    let function = name.enclosing(Kind::Function).filter(|_| hides_global(name))?;
    let mut mentions = function.all(Kind::Name).filter(|it| it.text() == name.text());
    mentions.all(Node::is_target).then_some(Oddity::Local(name))
}

fn unset(declared: Node) -> Option<Oddity> {
    is_unset(declared).then_some(Oddity::Unset(declared))
}

fn unread(write: Node) -> Option<Oddity> {
    let (name, _) = write.assignment().filter(|it| it.0.is(Kind::Name) && it.1.is_literal())?;
    let the_loop = write.loops().next().filter(|_| write.is(Kind::Assignment))?;
    the_loop.all(Kind::If).find(|it| it.contains(write))?;
    // A name may also hide in the braces of a string.
    let is_quoted = |text: Node| text.text().contains('{') && text.text().contains(name.text());
    let is_alone = !write.tree.all(Kind::Name).any(|it| it != name && it.text() == name.text())
        && !write.tree.all(Kind::Text).any(is_quoted);
    is_alone.then_some(Oddity::Unread(name))
}

fn after_loop(the_loop: Node) -> Option<Oddity> {
    let statements = the_loop.body().filter(|_| the_loop.is(Kind::For))?.statements();
    let sums: Option<Vec<_>> =
        statements.iter().map(|it| it.parts().find_map(Node::assignment)).collect();
    let sums = sums.filter(|it| !it.is_empty())?;
    let test = the_loop.following().next()?.condition()?;
    let is_overwritten = |&(target, sum): &(Node, Node)| {
        let is_asked = |name: Node| test.mentions(name.text()) && !sum.mentions(name.text());
        target.lookup().is_none()
            && sum.text().contains('+')
            && is_pure(sum)
            && target.all(Kind::Name).all(is_asked)
    };
    sums.iter().all(is_overwritten).then_some(Oddity::AfterLoop(test))
}

fn is_pure(node: Node) -> bool {
    let acts = |it: Node| matches!(it.kind(), Kind::Call | Kind::Assignment | Kind::Increment);
    !node.descendants().any(acts)
}

fn idle(node: Node) -> Option<Oddity> {
    let is_sum = node.is(Kind::Binary) && ["==", "===", "+", "-"].contains(&node.operator())
        || node.is_connective() && node.clauses().iter().all(|it| !it.comparisons().is_empty());
    // In Rust, a block's last expression is its value.
    let is_lost_number = node.number().is_some() && node.tree.facts().is_script;
    (node.is_child_of(Kind::Statement) && (is_sum || is_lost_number) && is_pure(node))
        .then_some(Oddity::Idle(node))
}

fn comma(node: Node) -> Option<Oddity> {
    let (_, value) = node.assignment().filter(|_| matches!(node.tree.source.language, C | Cpp))?;
    (value.is(Kind::Parentheses) && value.bare().operator() == "," && is_pure(value))
        .then_some(Oddity::Comma(value))
}

fn foregone(node: Node) -> Option<Oddity> {
    let is_own_shift = |sum: Node, other: Node| {
        let parts = Vec::from_iter(sum.parts());
        sum.is(Kind::Binary)
            && ["+", "-"].contains(&sum.operator())
            && matches!(parts[..], [one, by] if one.text() == other.text() && by.is_literal())
    };
    let is_foregone = node.comparisons().into_iter().any(|it| {
        !it.left.is_literal()
            && (it.left.text() == it.right.text()
                || is_own_shift(it.left, it.right)
                || is_own_shift(it.right, it.left))
    });
    (is_foregone && is_pure(node)).then_some(Oddity::Foregone(node))
}

fn repeated(node: Node) -> Option<Oddity> {
    let last = node.parts().last().filter(|&it| node.is_connective() && is_pure(it))?;
    let is_alike = |it: &Node| it.is_connective() && it.operator() == node.operator();
    let chain = std::iter::successors(Some(node), |it| it.parts().next().filter(is_alike));
    let mut earlier = chain.flat_map(Node::parts).filter(|&it| it != last);
    earlier.any(|it| it.text() == last.text()).then_some(Oddity::Repeated(last))
}

fn shared_rows(node: Node) -> Option<Oddity> {
    let (name, table) = node.assignment()?;
    let row = match node.tree.source.language {
        Python if table.is(Kind::Binary) && table.operator() == "*" => {
            let rows = table.parts().next().filter(|it| it.operator() == "[")?;
            rows.parts().next().filter(|it| it.text().starts_with('['))?
        }
        JavaScript => {
            let fill = table.call().filter(|it| it.name.text() == "fill")?;
            *fill.arguments.first().filter(|it| it.is(Kind::List) || it.mentions("Array"))?
        }
        _ => return None,
    };
    let targets = || node.tree.root().descendants().filter(|it| it.is_target());
    let has_cells_set = targets().filter_map(Node::entry).any(|it| it.table.text() == name.text());
    let has_rows_set = targets().filter_map(Node::lookup).any(|it| it.0.text() == name.text());
    (has_cells_set && !has_rows_set).then_some(Oddity::SharedRows { table, row })
}

/// The two terms of each `x + dx[i]` that the statement gives to a variable.
fn steps_in(statement: Node) -> Vec<[Node; 2]> {
    let is_flat = matches!(statement.kind(), Kind::Statement | Kind::Declaration);
    let values = statement.parts().filter(|_| is_flat).filter_map(Node::assignment);
    let sums = values.filter(|it| !it.0.is(Kind::Index)).flat_map(|(_, value)| {
        if value.is(Kind::List) { value.parts().collect() } else { vec![value] }
    });
    let sums = sums.filter(|it| it.is(Kind::Binary) && it.operator() == "+");
    let terms = sums.filter_map(|sum| Some([sum.parts().next()?, sum.parts().last()?]));
    let is_step = |it: &Node| it.is(Kind::Index) && it.text().starts_with(['d', 'D', 'm']);
    terms.filter(|terms| terms.iter().any(is_step) && !terms[1].is_literal()).collect()
}

fn shared_term(block: Node) -> Option<Oddity> {
    let is_loop = block.is(Kind::Block) && block.is_child_of(Kind::For);
    let steps = Vec::from_iter(block.parts().filter(|_| is_loop).flat_map(steps_in));
    let [first, second] = steps[..] else { return None };
    let is_shared = |term: &Node| first.iter().any(|it| it.text() == term.text());
    second.into_iter().find(is_shared).map(Oddity::SharedTerm)
}

fn three_ways(the_loop: Node) -> Option<Oddity> {
    let body = the_loop.body().filter(|_| the_loop.is(Kind::For))?;
    let head = || the_loop.parts().filter(|&it| it != body).flat_map(Node::descendants);
    let stops_before_three = |it: &Node| {
        let is_below_three =
            |test: &Comparison| [test.operator, test.right].map(Node::text) == ["<", "3"];
        it.text() == "range(3)" || it.comparisons().iter().any(is_below_three)
    };
    let bound = head().find(stops_before_three)?;
    let is_from_zero = head().filter_map(Node::number).all(|number| [0, 3].contains(&number));
    let counter = head().find(|it| it.is(Kind::Name))?.text();
    // As in `x + dx[i]`, where the table has steps both ways.
    let has_steps = |table: Node| {
        let values = the_loop.tree.root().descendants().filter_map(Node::assignment);
        let mut own = values.filter(|(target, _)| target.mentions(table.text()));
        own.any(|(_, steps)| {
            steps.is(Kind::List) && steps.text().contains('-') && steps.parts().count() > 3
        })
    };
    let lookups = body.descendants().filter_map(Node::lookup);
    let mut tables = lookups.filter(|(_, keys)| keys.iter().any(|key| key.text() == counter));
    (is_from_zero && tables.any(|(table, _)| has_steps(table))).then_some(Oddity::ThreeWays(bound))
}

fn mixed_input(call: Node) -> Option<Oddity> {
    let switch = call.call().filter(|_| call.text().contains("sync_with_stdio("))?;
    let is_off =
        matches!(switch.arguments[..], [it] if ["false", "0", "NULL"].contains(&it.text()));
    let reads_cin =
        call.tree.all(Kind::Binary).any(|it| it.text().replace(' ', "").contains("cin>>"));
    // A `getchar()` with nothing done with its value may only keep the window open.
    let is_read = |it: &Node| match it.call().map(|call| call.name.text()) {
        Some("scanf" | "scanf_s" | "fgets") => true,
        Some("getchar") => !it.is_child_of(Kind::Statement),
        _ => false,
    };
    let is_called = |it: &Node| {
        let names = call.tree.root().calls().map(|call| call.name.text());
        names.chain(["main"]).any(|name| it.function_name() == Some(name))
    };
    let read = call.tree.all(Kind::Call).filter(is_read).find(is_called)?.call()?.name;
    (is_off && reads_cin).then_some(Oddity::MixedInput(read))
}

fn set_in_test(node: Node) -> Option<Oddity> {
    let test = node.condition().filter(|it| it.is(Kind::Assignment))?;
    test.assignment()?.1.is_literal().then_some(Oddity::SetInTest(test))
}

fn bare_time(node: Node) -> Option<Oddity> {
    let is_either = node.is_connective() && ["||", "or"].contains(&node.operator());
    let (one, other) = node.parts().next().zip(node.parts().last()).filter(|_| is_either)?;
    let is_later_time = |time: Node, test: Node| {
        test.bare().comparisons().iter().any(|it| match it.operator.text() {
            "<" | "<=" => it.right.text() == time.text(),
            ">" | ">=" => it.left.text() == time.text(),
            _ => false,
        })
    };
    let mut ways = [(one, other), (other, one)].into_iter();
    let (time, _) =
        ways.find(|&(time, test)| time.entry().is_some() && is_later_time(time, test))?;
    Some(Oddity::BareTime(time))
}

fn empty_if(node: Node) -> Option<Oddity> {
    let test = node.field("condition").filter(|_| node.is(Kind::If))?;
    let rest = &node.tree.source.text[test.range().end..node.range().end];
    (rest.trim() == ";").then_some(Oddity::EmptyIf(node))
}

/// A function that calls itself once, for the next minute or the next step of a route, is no search.
fn recursion(function: Node) -> Option<Oddity> {
    let name = function.function_name().filter(|_| function.is(Kind::Function))?;
    let calls_itself = |it: &Node| {
        it.call().is_some_and(|call| {
            let is_own = call.receiver.is_none_or(|it| ["self", "this"].contains(&it.text()));
            is_own && call.name.text() == name
        })
    };
    let calls = Vec::from_iter(function.all(Kind::Call).filter(calls_itself));
    let first = *calls.first()?;
    let is_last_act = |call: &Node| {
        let jumps_after = call.sentence().and_then(Node::parent).and_then(|it| it.parts().last());
        call.is_child_of(Kind::Return) || jumps_after.is_some_and(|it| it.kind().is_jump())
    };
    let branches = calls.len() >= 4 || first.loops().next().is_some();
    let writes = |it: Node| {
        it.entries().any(|it| it.node.is_target()) || it.calls().any(|it| it.name.text() == "add")
    };
    let mut called = function.calls().filter_map(|it| function.tree.function(it.name.text()));
    let marks = writes(function) || called.any(writes);
    (branches && marks && !calls.iter().all(is_last_act)).then_some(Oddity::Recursion(first))
}

pub fn is_recursive_search(function: Node) -> bool {
    recursion(function).is_some()
}

fn unmarked(function: Node) -> Option<Oddity> {
    let call = recursion(function)?.node();
    let marks = || {
        let writes = function.descendants().filter_map(Node::assignment);
        writes.filter(|(cell, _)| cell.entry().is_some())
    };
    let is_set_before = |&(cell, value): &(Node, Node)| {
        let mut earlier = marks().filter(|it| it.0.range().end < call.range().start);
        value.is_literal()
            && earlier.any(|it| it.0.text() == cell.text() && it.1.text() != value.text())
    };
    let (cell, _) =
        marks().filter(|it| it.0.range().start > call.range().end).find(is_set_before)?;
    cell.parent().map(Oddity::Unmarked)
}
