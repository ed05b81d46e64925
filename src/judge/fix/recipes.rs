//! Edits that write a new test, from the parts that the program has.

use super::editor::Editor;
use super::names::steps;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, Splice, is_print, is_push, spliced};

pub fn propose(editor: &mut Editor) {
    let steps = steps(editor);
    let pushes = editor.tree.root().descendants().filter(|&it| is_push(it));
    let mut loops = Vec::from_iter(
        pushes.filter_map(|push| push.loops().next().filter(|it| it.loops().next().is_some())),
    );
    loops.dedup();
    for directions in loops {
        let before =
            directions.parent().and_then(|it| it.parts().take_while(|&it| it != directions).last());
        // Each name of the neighbour, with that of the cell that it is beside.
        let back = steps.iter().filter(|[next, _]| directions.contains(*next) && next.is_target());
        let back = Vec::from_iter(back.map(|[next, here]| (next.text(), here.text())));
        if let Some(before) = before.filter(|_| back.len() >= 2) {
            start_as_exit(editor, before, directions, &back);
            caught_in_queue(editor, before, directions, &back);
        }
    }
}

/// The changes that make a part of the loop over the directions speak of the cell itself.
fn stepped_back(node: Node, back: &[(&str, &str)]) -> Vec<Splice> {
    let splice = |name: Node| {
        let (_, here) = back.iter().find(|(next, _)| *next == name.text())?;
        Some(Splice { range: name.range(), text: (*here).into() })
    };
    node.all(Kind::Name).filter_map(splice).collect()
}

/// A way out that is tested on each step misses the start. Its answer is 1, or the program adds that.
fn start_as_exit(editor: &mut Editor, before: Node, directions: Node, back: &[(&str, &str)]) {
    let ends_at_edge = !editor.format.goal().needs_exit();
    for test in directions.all(Kind::If).filter(|_| ends_at_edge) {
        let (Some(condition), Some(body)) = (test.condition(), test.body()) else { continue };
        let is_answer = |it: &Node| {
            let is_given = it.parent().is_some_and(|parent| {
                parent.is(Kind::Return)
                    || parent.assignment().is_some_and(|(_, value)| value == *it)
            });
            let is_printed = !it.is(Kind::Call)
                && it.sentence().is_some_and(is_print)
                && !it.is_child_of(Kind::Member)
                && !it.is_child_of(Kind::Call);
            (is_given || is_printed) && editor.is_number(*it)
        };
        let Some(answer) = body.descendants().find(is_answer) else { continue };
        if condition.entries().next().is_some() || body.descendants().any(is_push) {
            continue;
        }
        for first in ["1", "0"] {
            let mut splices = stepped_back(condition, back);
            splices.push(Splice { range: answer.range(), text: first.into() });
            let new =
                spliced(&editor.tree.source.text, test.range().start..body.range().end, &splices);
            let new = new.replace(
                &format!("\n{}", test.indentation()),
                &format!("\n{}", before.indentation()),
            );
            let new = format!(
                "{}\n{}{}",
                before.text(),
                before.indentation(),
                new.trim_start_matches("el")
            );
            editor.replace(Change::NewTest, before, new);
        }
    }
}

/// A walker that moves first must be looked at again when its turn comes.
fn caught_in_queue(editor: &mut Editor, before: Node, directions: Node, back: &[(&str, &str)]) {
    let hazard = char::from(editor.format.row().symbols[2]);
    let mut tests = directions.all_comparisons().filter(|it| it.left.entry().is_some());
    let Some((cell, symbol)) =
        tests.find_map(|it| Some((it.left, it.right.all(Kind::Text).next()?)))
    else {
        return;
    };
    let here = spliced(&editor.tree.source.text, cell.range(), &stepped_back(cell, back));
    let quote = symbol.text().chars().next_back().unwrap_or('\'');
    let test = format!("{here} {} {quote}{hazard}{quote}", editor.spelling.equals);
    let skip = if editor.spelling.is_indented {
        format!("if {test}: continue")
    } else {
        format!("if ({test}) continue")
    };
    editor.propose(Change::NewTest, [editor.addition(before, &skip)]);
}
