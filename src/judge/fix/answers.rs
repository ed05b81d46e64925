//! Edits that take the answer from somewhere else, or give one where there is none.

use super::editor::{Editor, distinct};
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage::{Cpp, Python};
use crate::judge::syntax::{
    Kind, Node, is_pop, is_print, is_search, last_of_program, last_step, only_prints, sides,
};

const MOST_VALUES: usize = 32;

pub fn propose(editor: &mut Editor) {
    let (tree, values) = (editor.tree, values(editor));
    let answers = editor.answers();
    for &answer in &answers {
        if let Some(choice) = or_no_escape(editor, answer.text()) {
            editor.replace(Change::NeverReached, answer, choice);
        }
        let change = if answer.entry().is_some() { Change::Neighbour } else { Change::Name };
        for value in usable(editor, &values, answer) {
            editor.replace(change, answer, value);
        }
    }
    for (name, first_use) in answers.iter().filter_map(|&it| Some((it, never_worked_out(it)?))) {
        for value in usable(editor, &values, first_use) {
            editor.propose(Change::Stop, [editor.setting(first_use, name, &value)]);
        }
    }
    if let Some(constant) = constant_answer(editor) {
        for value in usable(editor, &values, constant) {
            let news = [or_no_escape(editor, &value), Some(value)];
            news.into_iter().flatten().for_each(|new| editor.replace(Change::Stop, constant, new));
        }
    }
    for bare in
        tree.all(Kind::Return).filter(|it| it.parts().next().is_none() && tree.facts().is_script)
    {
        for value in usable(editor, &values, bare) {
            let end = editor.spelling.statement_end;
            editor.replace(Change::Stop, bare, format!("return {value}{end}"));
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
    let kept = editor.tree.all(Kind::Name).filter(is_kept);
    let counts =
        distinct(kept.chain(editor.tree.all(Kind::Call).filter_map(popped_count))).into_iter();
    let mut values = Vec::from_iter(counts.flat_map(|variable| {
        [variable.into(), format!("{variable} - 1")].map(|text| Value { variable, text })
    }));
    let written = editor.tree.root().entries().filter(|it| it.node.is_target());
    let tables = written.filter(|it| it.table.is(Kind::Name) && editor.is_number(it.node));
    let tables = distinct(tables.filter(|_| editor.format.row().in_corners()).map(|it| it.table));
    let sides = sides(editor.tree).map(|it| it.map(Node::text));
    for variable in tables {
        let mut corners = far_corners(editor, variable, sides);
        // A search may also go from the goal to the start.
        corners.push(format!("{variable}[0][0]"));
        values.extend(corners.into_iter().map(|text| Value { variable, text }));
    }
    values.truncate(MOST_VALUES);
    values
}

/// The `day` of `row, col, day = queue.popleft()`.
fn popped_count(call: Node) -> Option<Node> {
    let (names, _) = call.parent()?.assignment().filter(|_| is_pop(call))?;
    names.parts().nth(2).filter(|it| it.is(Kind::Name))
}

/// Counted from 0 and from 1, or else by the table's own size.
fn far_corners(editor: &Editor, table: &str, sides: Option<[&str; 2]>) -> Vec<String> {
    let Some([one, other]) = sides else {
        return vec![match editor.tree.source.language {
            Python => format!("{table}[-1][-1]"),
            Cpp => format!("{table}.back().back()"),
            _ => format!("{table}[{table}.length - 1][{table}[0].length - 1]"),
        }];
    };
    let corners = |[rows, cols]: [&str; 2]| {
        [format!("{table}[{rows} - 1][{cols} - 1]"), format!("{table}[{rows}][{cols}]")]
    };
    [[one, other], [other, one]].into_iter().flat_map(corners).collect()
}

/// A goal that was not reached still holds 0, or the 1 of the floor.
fn or_no_escape(editor: &Editor, count: &str) -> Option<String> {
    let row = editor.format.row();
    let may_be_unreached = row.in_corners() && !row.limits.always_solvable;
    may_be_unreached.then(|| editor.choice(&format!("{count} > 1"), count, row.no_escape))
}

/// The first statement that reads a variable which is only ever given numbers that are written out.
fn never_worked_out(answer: Node) -> Option<Node> {
    let is_constant =
        |name: Node| name.parent().and_then(Node::assignment).is_some_and(|it| it.1.is_literal());
    let first_read = answer.namesakes().find(|it| !it.is_target())?;
    let statement = first_read.lineage().find(|it| it.is_in_block())?;
    answer.namesakes().filter(|it| it.is_target()).all(is_constant).then_some(statement)
}

/// The `return 0` that a site's template ends with.
fn constant_answer<'t>(editor: &Editor<'t>) -> Option<Node<'t>> {
    let function = editor.tree.function(editor.format.row().function?.name)?;
    let last = function.body()?.parts().last().filter(|it| it.is(Kind::Return))?;
    last.parts().next().filter(|it| it.is_literal())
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
