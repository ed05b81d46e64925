//! Makes a copy of a program stop by itself when it would hang.

use super::idioms::is_push;
use super::kind::Kind;
use super::splice::Wrap;
use super::tree::{Node, Tree};
use crate::judge::languages::Support;

/// What a round of a search burns. A round of a `for` loop burns 1, since it may only be clearing
/// a table that is large enough for any input.
pub const FUEL_FOR_A_ROUND: u64 = 1000;

pub fn burners(tree: &Tree, support: &Support) -> Vec<Wrap> {
    let is_indented = tree.facts().spelling.is_indented;
    let wrap_of = |node: Node| {
        let is_recursive =
            node.call().is_some_and(|it| Some(it.name.text()) == node.function_name());
        // One level of a search may be a `for` loop over a queue that has exploded.
        let is_step =
            is_push(node) && node.loops().next().is_some() && node.enclosing(Kind::If).is_some();
        let (place, cost) = match node.kind() {
            Kind::While if is_indented => (node.condition()?, FUEL_FOR_A_ROUND),
            Kind::While => (node.body()?, FUEL_FOR_A_ROUND),
            Kind::For if !is_indented => (node.body()?, 1),
            _ if !is_recursive && !is_step => return None,
            _ if is_indented => (node, FUEL_FOR_A_ROUND),
            _ => (
                node.sentence()
                    .filter(|it| it.kind().is_simple())
                    .or(node.enclosing(Kind::Block))?,
                FUEL_FOR_A_ROUND,
            ),
        };
        let burn = format!("{}burn({cost})", support.prefix);
        let (before, after) = if is_indented {
            (format!("({burn} and ("), "))")
        } else {
            (format!("{{ {burn}; "), " }")
        };
        (!place.has_error()).then(|| Wrap { range: place.range(), before, after: after.into() })
    };
    tree.root().descendants().filter_map(wrap_of).collect()
}
