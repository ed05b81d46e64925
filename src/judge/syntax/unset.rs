//! Finds the variables of a function in C or C++ that are read before they have a value.

use super::idioms::{is_push, is_search};
use super::kind::Kind;
use super::tree::Node;
use crate::judge::source::SourceLanguage::{C, Cpp};

const PLAIN_TYPES: [&str; 6] = ["int", "bool", "long", "long long", "short", "char"];

/// Whether it is the `count` of `int count;` or the `seen[9][9]` of `bool seen[9][9];`, and what the
/// memory happens to hold there is read.
pub fn is_unset(declared: Node) -> bool {
    let is_local = |it: &Node| {
        it.is(Kind::Declaration)
            && it.is_child_of(Kind::Block)
            && it.parts().next().is_some_and(|kind| PLAIN_TYPES.contains(&kind.text()))
    };
    let is_bare = matches!(declared.tree.source.language, C | Cpp)
        && declared.is_field("declarator")
        && (declared.is(Kind::Name) || declared.field("size").is_some());
    let block = declared.parent().filter(|it| is_bare && is_local(it)).and_then(Node::parent);
    let Some((block, name)) = block.zip(declared.all(Kind::Name).next()) else { return false };
    let is_later = |it: &Node| {
        it.text() == name.text() && it.range().start > name.range().start && !it.is_member()
    };
    let mut uses = block.all(Kind::Name).filter(is_later);
    if declared.is(Kind::Name) {
        return uses.next().is_some_and(builds_on_itself);
    }
    let items = Vec::from_iter(uses.map(whole_item));
    items.iter().any(|&it| is_asked(it)) && !items.iter().any(|&it| may_fill(it))
}

/// As in `days++`, `days = max(days, day)` and `if (day > days)`.
fn builds_on_itself(name: Node) -> bool {
    name.parent().is_some_and(|parent| match parent.assignment() {
        Some((target, value)) => {
            target == name
                && value.all(Kind::Name).any(|it| it.text() == name.text() && !it.is_member())
        }
        None => name.is_target() || !parent.comparisons().is_empty(),
    })
}

/// The table's name with all its indices.
fn whole_item(name: Node) -> Node {
    let is_indexed = |it: &Node| {
        it.parent()
            .is_some_and(|parent| parent.is(Kind::Index) && parent.parts().next() == Some(*it))
    };
    name.lineage().find(|it| !is_indexed(it)).unwrap_or(name)
}

/// Whether a test takes the item to be 0 until it is set.
fn is_asked(item: Node) -> bool {
    let Some(parent) = item.parent() else { return false };
    let is_nothing = |it: Node| ["0", "1", "false", "true"].contains(&it.text());
    item.sentence() == Some(item)
        || parent.is_connective()
        || parent.operator() == "!"
        || parent.comparisons().iter().any(|it| is_nothing(it.right))
}

/// Whether the table is handed on, read from the input, or set in a loop that queues no cells.
fn may_fill(item: Node) -> bool {
    let is_read_in = item.parent().is_some_and(|it| [">>", "&"].contains(&it.operator()));
    let is_handed_on =
        item.is(Kind::Name) || item.lineage().skip(1).take(2).any(|it| it.is(Kind::Arguments));
    let is_mark = item.nearest_while().is_some_and(is_search)
        || item
            .enclosing(Kind::If)
            .is_some_and(|it| it.field("alternative").is_none() && it.descendants().any(is_push));
    is_read_in || is_handed_on || item.is_target() && item.loops().next().is_some() && !is_mark
}
