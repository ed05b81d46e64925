//! Oddities of the steps from a cell to its neighbours.

use super::Oddity;
use crate::judge::syntax::directions::{Directions, NEIGHBOURS, directions};
use crate::judge::syntax::{Comparison, Kind, Node, Tree};

/// A sample map in the source may look like such a table too, so none may be the right one.
pub(super) fn lacking_steps<'t>(tree: &'t Tree<'t>) -> Vec<Oddity<'t>> {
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

pub(super) fn after_loop(the_loop: Node) -> Option<Oddity> {
    let statements = the_loop.body().filter(|_| the_loop.is(Kind::For))?.statements();
    let sums: Option<Vec<_>> =
        statements.iter().map(|it| it.parts().find_map(Node::assignment)).collect();
    let sums = sums.filter(|it| !it.is_empty())?;
    let test = the_loop.following().next()?.condition()?;
    let is_overwritten = |&(target, sum): &(Node, Node)| {
        let is_asked = |name: Node| test.mentions(name.text()) && !sum.mentions(name.text());
        target.lookup().is_none()
            && sum.text().contains('+')
            && sum.is_pure()
            && target.all(Kind::Name).all(is_asked)
    };
    sums.iter().all(is_overwritten).then_some(Oddity::AfterLoop(test))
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

pub(super) fn shared_term(block: Node) -> Option<Oddity> {
    let is_loop = block.is(Kind::Block) && block.is_child_of(Kind::For);
    let steps = Vec::from_iter(block.parts().filter(|_| is_loop).flat_map(steps_in));
    let [first, second] = steps[..] else { return None };
    let is_shared = |term: &Node| first.iter().any(|it| it.text() == term.text());
    second.into_iter().find(is_shared).map(Oddity::SharedTerm)
}

pub(super) fn three_ways(the_loop: Node) -> Option<Oddity> {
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

/// A function that calls itself once, for the next minute or the next step of a route, is no search.
pub(super) fn recursion(function: Node) -> Option<Oddity> {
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

pub(super) fn unmarked(function: Node) -> Option<Oddity> {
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
