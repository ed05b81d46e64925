//! The conditions that decide whether a statement runs.

use super::kind::Kind;
use super::tree::{Node, Tree};

const EXITS: [&str; 2] = ["exit", "quit"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Guard<'t> {
    pub condition: Node<'t>,
    /// What it must come to for the statement to run.
    pub admits: bool,
}

/// Within the node's own function, from the nearest. They are the `if`s around it, and those before
/// it that jump past it.
pub fn guards_of(node: Node) -> Vec<Guard> {
    let mut guards = Vec::new();
    for inner in node.lineage().take_while(|it| !it.is(Kind::Function)) {
        let Some(outer) = inner.parent() else { break };
        let earlier = outer.parts().take_while(|&part| part != inner);
        let (tests, admits) = match outer.kind() {
            Kind::If if outer.body() == Some(inner) => (vec![outer], true),
            // Python keeps each `elif` beside the one before it.
            Kind::If if inner.is_field("alternative") => {
                ([outer].into_iter().chain(earlier.filter(|it| it.is(Kind::If))).collect(), false)
            }
            Kind::Block => (earlier.flat_map(branches).filter(|&it| jumps(it)).collect(), false),
            _ => continue,
        };
        let conditions = tests.into_iter().rev().filter_map(Node::condition);
        guards.extend(conditions.map(|condition| Guard { condition, admits }));
    }
    guards
}

/// For a test such as `inside(y, x)`, the comparison in the program's own function that it calls.
pub fn ordering_behind<'t>(tree: &'t Tree<'t>, test: Node<'t>) -> Option<Node<'t>> {
    let called = Vec::from_iter(test.calls().map(|call| Some(call.name.text())));
    let is_ordering = |node: &Node| node.comparisons().iter().any(|it| it.is_ordering());
    let is_in_plain_helper =
        |node: &Node| called.contains(&node.function_name()) && node.loops().next().is_none();
    tree.root().descendants().filter(is_ordering).find(is_in_plain_helper)
}

/// An `if`, and each `else if` after it.
fn branches(node: Node) -> Vec<Node> {
    match node.kind() {
        Kind::If => {
            let others = node.parts().filter(|part| part.is_field("alternative"));
            [node].into_iter().chain(others.flat_map(branches)).collect()
        }
        Kind::Else => node.parts().flat_map(branches).collect(),
        _ => Vec::new(),
    }
}

fn jumps(test: Node) -> bool {
    let last = test.body().and_then(|body| body.statements().pop());
    last.is_some_and(leaves)
}

/// Whether it is a jump, or ends the program.
pub fn leaves(statement: Node) -> bool {
    let exits = || statement.calls().any(|it| EXITS.contains(&it.name.text()));
    statement.kind().is_jump() || statement.is(Kind::Statement) && exits()
}
