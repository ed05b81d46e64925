//! Oddities of how the input is read.

use super::Oddity;
use crate::judge::syntax::{Kind, Node, takes_line};

pub(super) fn lost_read(write: Node) -> Option<Oddity> {
    let (name, value) = write.assignment().filter(|it| it.0.is(Kind::Name))?;
    let statement =
        write.parent().filter(|&it| takes_line(value) && it.loops().next().is_none())?;
    // The end of the first line may have to be skipped, but then it is not taken apart.
    let is_row = ["split", "StringTokenizer"].iter().any(|it| value.text().contains(it));
    let next = name.namesakes().find(|it| it.range().start > write.range().end)?;
    let (target, new) = next.parent()?.assignment()?;
    let is_replaced = target == next
        && !new.mentions(name.text())
        && next.enclosing(Kind::If) == statement.enclosing(Kind::If)
        && name.namesakes().all(|it| it.function_name() == name.function_name());
    (is_row && is_replaced).then_some(Oddity::LostRead(value))
}

pub(super) fn windows_lines(call: Node) -> Option<Oddity> {
    let splits_at = |call: Node<'_>, end: &str| {
        let arguments = call.call().filter(|it| it.name.text() == "split").map(|it| it.arguments);
        matches!(arguments.as_deref(), Some([it]) if it.unquoted() == end)
    };
    // A program may choose between the two by its platform.
    let is_only_way =
        splits_at(call, "\\r\\n") && !call.tree.all(Kind::Call).any(|it| splits_at(it, "\\n"));
    let end = call.call().filter(|_| is_only_way)?.arguments.pop()?;
    // A file that it opens by name is supplied with the line ends that it needs.
    let is_standard_input = |it: Node| {
        it.is_leaf() && it.text().contains("stdin")
            || it.text() == "System.in"
            || it.call().is_some_and(|read| {
                read.name.text() == "readFileSync"
                    && read.arguments.first().and_then(|file| file.number()) == Some(0)
            })
    };
    call.tree.root().descendants().any(is_standard_input).then_some(Oddity::WindowsLines(end))
}

pub(super) fn mixed_input(call: Node) -> Option<Oddity> {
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
