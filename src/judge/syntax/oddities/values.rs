//! Oddities of variables and tables.

use super::Oddity;
use crate::judge::source::SourceLanguage::{JavaScript, Python};
use crate::judge::syntax::unset::is_unset;
use crate::judge::syntax::{Kind, Node};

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
    let is_outside = |it: &Node| it.enclosing(Kind::Function).is_none();
    !name.namesakes().any(|it| function.contains(it) && is_declared(it))
        && name.namesakes().filter(is_outside).any(is_set)
        && name.namesakes().any(|it| !function.contains(it) && !it.is_target())
}

pub(super) fn local(name: Node) -> Option<Oddity> {
    let function = name.enclosing(Kind::Function).filter(|_| hides_global(name))?;
    let mut mentions = function.all(Kind::Name).filter(|it| it.text() == name.text());
    mentions.all(Node::is_target).then_some(Oddity::Local(name))
}

pub(super) fn unset(declared: Node) -> Option<Oddity> {
    is_unset(declared).then_some(Oddity::Unset(declared))
}

pub(super) fn unread(write: Node) -> Option<Oddity> {
    let name = write.sets_to_constant()?;
    let the_loop = write.loops().next().filter(|_| write.is(Kind::Assignment))?;
    the_loop.all(Kind::If).find(|it| it.contains(write))?;
    // A name may also hide in the braces of a string.
    let is_quoted = |text: Node| text.text().contains('{') && text.text().contains(name.text());
    let is_alone =
        name.namesakes().all(|it| it == name) && !write.tree.all(Kind::Text).any(is_quoted);
    is_alone.then_some(Oddity::Unread(name))
}

pub(super) fn shared_rows(node: Node) -> Option<Oddity> {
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
