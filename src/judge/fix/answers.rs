//! Edits that take the answer from somewhere else, or give one where there is none.

use super::editor::{Editor, distinct};
use crate::judge::mistakes::Change;
use crate::judge::syntax::{
    Kind, Node, is_print, is_search, last_of_program, last_step, only_prints, sides,
};

const MOST_VALUES: usize = 32;

pub fn propose(editor: &mut Editor) {
    let (tree, values) = (editor.tree, values(editor));
    let answers = editor.answers();
    for &answer in &answers {
        unreached(editor, answer);
        let change = if answer.entry().is_some() { Change::Neighbour } else { Change::Name };
        for value in usable(editor, &values, answer) {
            editor.replace(change, answer, value);
        }
    }
    for dump in tree.all(Kind::For).filter(|&it| is_dump(it)) {
        for value in usable(editor, &values, dump) {
            let print = format!("{}{}", editor.print(&value), editor.spelling.statement_end);
            editor.replace(Change::Print, dump, print);
        }
    }
    let prints_one = answers.iter().any(|it| it.sentence().is_some_and(is_print));
    if prints_one || editor.format.row().function.is_some() {
        return;
    }
    for last in last_statements(editor) {
        for value in usable(editor, &values, last) {
            editor.propose(Change::Print, [editor.addition(last, &editor.print(&value))]);
        }
    }
}

/// What may be the answer, with the variable that it needs.
struct Value<'t> {
    variable: &'t str,
    text: String,
}

fn usable(editor: &Editor, values: &[Value], at: Node) -> Vec<String> {
    let usable = values.iter().filter(|it| editor.can_use(it.variable, at));
    usable.map(|it| it.text.clone()).collect()
}

/// Each count or maximum that a loop keeps, and where the goal is a corner, that of each table.
fn values<'t>(editor: &Editor<'t>) -> Vec<Value<'t>> {
    let is_kept = |name: &Node| {
        let is_carried = |write: Node| {
            write.is_child_of(Kind::Statement)
                && write.assignment().is_none_or(|(_, value)| value.mentions(name.text()))
        };
        name.is_target() && editor.is_number(*name) && name.parent().is_some_and(is_carried)
    };
    let counts = distinct(editor.tree.all(Kind::Name).filter(is_kept)).into_iter();
    let mut values = Vec::from_iter(counts.flat_map(|variable| {
        [variable.into(), format!("{variable} - 1")].map(|text| Value { variable, text })
    }));
    let written = editor.tree.root().entries().filter(|it| it.node.is_target());
    let tables = written.filter(|it| it.table.is(Kind::Name) && editor.is_number(it.node));
    let corners = if editor.format.row().in_corners() { far_corners(editor) } else { Vec::new() };
    for variable in distinct(tables.map(|it| it.table)) {
        values.extend(
            corners.iter().map(|corner| Value { variable, text: format!("{variable}{corner}") }),
        );
    }
    values.truncate(MOST_VALUES);
    values
}

/// As indices, counted from 0 and from 1.
fn far_corners(editor: &Editor) -> Vec<String> {
    let Some([one, other]) = sides(editor.tree).map(|it| it.map(Node::text)) else {
        return Vec::from_iter(editor.spelling.is_indented.then(|| "[-1][-1]".into()));
    };
    let corners = |[rows, cols]: [&str; 2]| {
        [format!("[{rows} - 1][{cols} - 1]"), format!("[{rows}][{cols}]")]
    };
    [[one, other], [other, one]].into_iter().flat_map(corners).collect()
}

/// A goal that was not reached still holds 0, or the 1 of the floor.
fn unreached(editor: &mut Editor, answer: Node) {
    let row = editor.format.row();
    if row.in_corners() && !row.limits.always_solvable {
        let choice = editor.choice(&format!("{} > 1", answer.text()), answer.text(), row.no_escape);
        editor.replace(Change::NeverReached, answer, choice);
    }
}

/// Whether it is an outer loop that does nothing but print.
fn is_dump(the_loop: Node) -> bool {
    let mut statements = the_loop.all(Kind::Statement).filter(|it| !it.is_field("initializer"));
    the_loop.loops().next().is_none() && is_print(the_loop) && statements.all(only_prints)
}

/// Of the function with the search, and of the program.
fn last_statements<'t>(editor: &Editor<'t>) -> Vec<Node<'t>> {
    let tree = editor.tree;
    let functions = tree
        .all(Kind::While)
        .filter(|&it| is_search(it))
        .filter_map(|it| it.enclosing(Kind::Function));
    functions.filter_map(Node::body).filter_map(last_step).chain(last_of_program(tree)).collect()
}
