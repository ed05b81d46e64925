//! Finds the two variables that hold the size of the map.

use super::kind::Kind;
use super::tree::{Node, Tree};

const READERS: [&str; 9] =
    ["input", "readline", "split", "map", "int", "nextInt", "parseInt", "valueOf", "Number"];
const MEASURES: [&str; 3] = ["len", "length", "size"];

/// Where they get their values: the first two numbers that are read or measured one after the other.
pub fn sides<'t>(tree: &'t Tree) -> Option<[Node<'t>; 2]> {
    let is_side = |it: &Node| is_read_into(*it) && limits_something(*it);
    let names = Vec::from_iter(tree.all(Kind::Name).filter(is_side));
    let block = |name: Node<'t>| name.sentence().and_then(Node::parent);
    let are_a_pair =
        |[one, other]: &[Node<'t>; 2]| one.text() != other.text() && block(*one) == block(*other);
    names.windows(2).map(|it| [it[0], it[1]]).find(are_a_pair)
}

fn is_read_into(name: Node) -> bool {
    let is_streamed = name
        .parent()
        .is_some_and(|it| [">>", "&"].contains(&it.operator()) && it.parts().last() == Some(name));
    let value = name.lineage().find_map(Node::assignment).filter(|_| name.is_target());
    let is_size = |value: Node| {
        let mentions_any = |names: &[&str]| names.iter().any(|it| value.mentions(it));
        mentions_any(&READERS) || mentions_any(&MEASURES) && measures_table(value)
    };
    is_streamed || value.is_some_and(|(_, value)| is_size(value))
}

/// A queue has a length too.
fn measures_table(value: Node) -> bool {
    value.tree.root().entries().any(|entry| value.mentions(entry.table.text()))
}

/// A line of text or a list of words is read too, but is compared with nothing.
fn limits_something(name: Node) -> bool {
    let is_limit = |it: Node| {
        let in_range =
            |list: Node| list.parent().is_some_and(|call| call.text().starts_with("range("));
        it.lineage()
            .skip(1)
            .take(2)
            .any(|it| it.comparisons().iter().any(|it| it.is_ordering()) || in_range(it))
    };
    name.tree
        .all(Kind::Name)
        .any(|it| it.text() == name.text() && !it.is_child_of(Kind::Index) && is_limit(it))
}
