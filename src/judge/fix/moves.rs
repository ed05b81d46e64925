//! Edits that move a statement: past its neighbour, or into or out of a block.

use std::ops::Range;

use super::editor::Editor;
use super::names::is_declared_here;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, is_push};

pub fn propose(editor: &mut Editor, node: Node) {
    if matches!(node.kind(), Kind::Block | Kind::Root) {
        order(editor, node);
    }
    let is_movable = node.kind().is_simple() || node.kind().is_loop() || node.is(Kind::If);
    if !is_movable || !node.is_in_block() {
        return;
    }
    tick_later(editor, node);
    before_loop(editor, node);
    after_filling(editor, node);
    if editor.spelling.is_indented {
        indentation(editor, node);
    } else {
        past_brace(editor, node);
    }
}

fn is_tick(statement: Node) -> bool {
    statement.is(Kind::Statement)
        && statement.parts().any(|it| it.is(Kind::Increment) || it.operator() == "+=")
}

/// Moves the clock out of a loop over cells.
fn tick_later(editor: &mut Editor, statement: Node) {
    let counts = is_tick(statement) && statement.all(Kind::Index).next().is_none();
    for inner in statement.loops().filter(|it| counts && it.loops().next().is_some()) {
        move_after(editor, Change::Order, statement, inner);
    }
}

/// Exchanges two steps that follow each other, where their order can matter to the race.
fn order(editor: &mut Editor, block: Node) {
    let tree = editor.tree;
    let moves = |node: Node| {
        let calls_own = || node.calls().any(|call| tree.function(call.name.text()).is_some());
        !node.is(Kind::Function)
            && !node.is(Kind::Declaration)
            && (node.descendants().any(is_push) || calls_own())
    };
    let parts = Vec::from_iter(block.parts());
    for pair in parts.windows(2) {
        let is_guard =
            |node: Node| node.is(Kind::If) && node.descendants().any(|it| it.kind().is_jump());
        let matters = |node: Node| moves(node) || is_guard(node) || is_tick(node);
        if matters(pair[0]) && matters(pair[1]) && pair[0].line() != pair[1].line() {
            editor.exchange(Change::Order, pair[0], pair[1]);
        }
    }
}

/// A cell is set, and then a loop fills the whole table.
fn after_filling(editor: &mut Editor, statement: Node) -> Option<()> {
    let table = statement.parts().find_map(Node::assignment)?.0.entry()?.table.text();
    let fills = |it: &Node| {
        it.is(Kind::For) && it.entries().any(|it| it.node.is_target() && it.table.text() == table)
    };
    let filling = statement.following().find(fills)?;
    move_after(editor, Change::Order, statement, filling)
}

/// What should be done once opens each round of a loop, or what each round needs is done only before it.
fn before_loop(editor: &mut Editor, statement: Node) -> Option<()> {
    statement.parts().find_map(Node::assignment).filter(|it| it.0.is(Kind::Name))?;
    let next = statement.following().next();
    let inward = next.filter(|it| it.kind().is_loop()).and_then(|it| it.body()?.parts().next());
    let outward = statement.parent()?.parent().filter(|it| it.kind().is_loop());
    for place in inward.filter(|it| it.is_child_of(Kind::Block)).into_iter().chain(outward) {
        if place.is_in_block() && !needs_locals_of(statement, place) {
            let start = place.range().start;
            let new = format!("{}\n{}", statement.text(), place.indentation());
            editor.propose(Change::Indentation, [editor.removal(statement), (start..start, new)]);
        }
    }
    Some(())
}

/// Whether it uses a variable that is declared elsewhere in `scope`.
fn needs_locals_of(statement: Node, scope: Node) -> bool {
    let is_declared = |&name: &Node| is_declared_here(name) || name.is_field("name");
    let locals =
        scope.all(Kind::Name).filter(|&it| !statement.contains(it) && !it.is_child_of(Kind::Call));
    locals.filter(is_declared).any(|name| statement.mentions(name.text()))
}

/// The blocks that end with the statement above this one.
fn blocks_above(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let above = statement.previous();
    std::iter::successors(above, |it| it.parts().last()).filter(|it| it.is(Kind::Block))
}

/// The loops and tests that end with this statement.
fn ended_by(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let ends = std::iter::successors(Some(statement), |&inner| {
        inner
            .parent()
            .filter(|outer| outer.parts().last() == Some(inner) && !outer.is(Kind::Function))
    });
    ends.skip(1).filter(|it| it.is_in_block())
}

/// Moves Python's lines into a block that ends above them, or out of the blocks that they end.
fn indentation(editor: &mut Editor, statement: Node) {
    let (text, own, start) =
        (&editor.tree.source.text, statement.indentation(), statement.range().start);
    if !text[..start].ends_with(&format!("\n{own}")) {
        return;
    }
    let starts = [start - own.len()].into_iter().chain(line_starts(text, statement.range()));
    let starts = Vec::from_iter(starts.filter(|&at| text[at..].starts_with(own)));
    let is_alone = statement.parent().is_some_and(|it| it.parts().count() == 1);
    for other in blocks_above(statement).chain(ended_by(statement).filter(|_| !is_alone)) {
        let places = starts.iter().map(|&at| (at..at + own.len(), other.indentation().into()));
        editor.propose(Change::Indentation, places);
    }
}

/// The same, where braces make the blocks.
fn past_brace(editor: &mut Editor, statement: Node) {
    let inward = blocks_above(statement).filter_map(|block| block.parts().last());
    let outward = ended_by(statement).filter(|&it| !needs_locals_of(statement, it));
    for after in
        inward.chain(outward).filter(|it| !it.kind().is_jump() && !statement.kind().is_jump())
    {
        move_after(editor, Change::Indentation, statement, after);
    }
}

fn move_after(editor: &mut Editor, change: Change, statement: Node, after: Node) -> Option<()> {
    // With the character that follows, so that the place is plainly outside what ends there.
    let end = after.range().end;
    let next = editor.tree.source.text[end..].chars().next()?;
    let indentation = format!("\n{}", after.indentation());
    let lines = statement.text().replace(&format!("\n{}", statement.indentation()), &indentation);
    let moved = (end..end + next.len_utf8(), format!("{indentation}{lines}{next}"));
    editor.propose(change, [editor.removal(statement), moved]);
    Some(())
}

/// Of the lines after the first that are not blank.
pub fn line_starts(text: &str, bytes: Range<usize>) -> impl Iterator<Item = usize> {
    let starts = text[bytes.clone()].match_indices('\n').map(move |(at, _)| bytes.start + at + 1);
    starts.filter(|&at| text[at..].lines().next().is_some_and(|line| !line.trim().is_empty()))
}
