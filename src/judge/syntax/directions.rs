//! The tables of steps from a cell to its neighbours.

use super::kind::Kind;
use super::tree::Node;

const LEAST_STEPS: usize = 3;

/// All the numbers of such a table, whether it has one number for each step or a pair.
pub fn steps_of(list: Node) -> Option<Vec<i64>> {
    let is_whole = list.is(Kind::List) && !list.is_child_of(Kind::List);
    let is_own = |it: &Node| is_whole && it.parent().and_then(Node::number).is_none();
    let steps = Vec::from_iter(list.descendants().filter(is_own).filter_map(Node::number));
    let are_steps = steps.contains(&-1) && steps.iter().all(|step| (-1..=1).contains(step));
    (are_steps && steps.len() >= LEAST_STEPS).then_some(steps)
}
