//! Edits for a program that takes the number of rows for that of the columns.

use std::ops::Range;

use super::editor::{Editor, distinct};
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, makes_table, sides};

pub fn propose(editor: &mut Editor) {
    let tree = editor.tree;
    let sentences = tree.root().descendants().filter(|&it| it.sentence() == Some(it));
    let heads = tree.all(Kind::For).filter_map(|it| it.field("right"));
    let sentences = Vec::from_iter(sentences.chain(heads));
    sentences.iter().for_each(|&sentence| other_side(editor, sentence));
    let Some([one, other]) = sides(tree) else { return };
    editor.exchange(Change::SwappedNames, one, other);
    let outer_loops =
        tree.root().descendants().filter(|it| it.kind().is_loop() && it.loops().next().is_none());
    let functions = tree.all(Kind::Function).filter(|it| !it.contains(one));
    for scope in sentences.into_iter().chain(outer_loops).chain(functions) {
        swap_within(editor, scope, [one, other]);
    }
    for table in distinct(tree.root().entries().map(|entry| entry.table)) {
        // Its rows and its columns may be made by different statements.
        let is_maker = |it: &Node| makes_table(*it) && it.mentions(table);
        let names = tree.root().descendants().filter(is_maker).flat_map(|it| it.all(Kind::Name));
        let places = Vec::from_iter(names.filter_map(|it| swapped(editor, it, [one, other])));
        editor.propose(Change::SwappedNames, places);
    }
    for limit in fixed_limits(editor) {
        for side in [one, other].map(Node::text) {
            if editor.can_use(side, limit) {
                editor.replace(Change::Name, limit, side);
            }
        }
    }
}

/// The numbers that bound a variable or a loop.
fn fixed_limits<'t>(editor: &Editor<'t>) -> Vec<Node<'t>> {
    let root = editor.tree.root();
    let tests = root
        .all_comparisons()
        .filter(|it| it.is_ordering() && it.left.is(Kind::Name) && editor.is_number(it.left));
    let ranges = root
        .calls()
        .filter(|it| it.name.text() == "range")
        .filter_map(|it| it.arguments.last().copied());
    tests.map(|it| it.right).chain(ranges).filter(|it| it.is_literal()).collect()
}

fn swapped(editor: &Editor, name: Node, sides: [Node; 2]) -> Option<(Range<usize>, String)> {
    let at = sides.iter().position(|it| it.text() == name.text() && !name.is_target())?;
    let other = sides[1 - at].text();
    editor.can_use(other, name).then(|| (name.range(), other.to_owned()))
}

/// All through the scope, and in a statement also each on its own.
fn swap_within(editor: &mut Editor, scope: Node, sides: [Node; 2]) {
    let places = Vec::from_iter(scope.all(Kind::Name).filter_map(|it| swapped(editor, it, sides)));
    if !scope.kind().is_loop() && !scope.is(Kind::Function) && !scope.contains(sides[0]) {
        places.iter().for_each(|place| editor.propose(Change::Name, [place.clone()]));
    }
    editor.propose(Change::SwappedNames, places);
}

/// The number of a table's rows for that of its columns, or the reverse.
fn other_side(editor: &mut Editor, sentence: Node) {
    let is_measured = |it: &Node| {
        let measure = it.parent().filter(|it| it.is(Kind::Member)).and_then(|it| it.parts().last());
        let call = it.passed_to();
        measure.is_some_and(|it| ["length", "size"].contains(&it.text()))
            || call.is_some_and(|call| call.name.text() == "len" && call.arguments == [*it])
    };
    let other = |measured: Node| {
        let (table, other) = match measured.lookup() {
            Some((table, _)) => (table, table.text().to_owned()),
            None => (measured, format!("{}[0]", measured.text())),
        };
        let mut entries = measured.tree.root().entries();
        entries.any(|it| it.table.text() == table.text()).then(|| (measured.range(), other))
    };
    let places = Vec::from_iter(sentence.descendants().filter(is_measured).filter_map(other));
    places.iter().for_each(|place| editor.propose(Change::SwappedNames, [place.clone()]));
    editor.propose(Change::SwappedNames, places);
}
