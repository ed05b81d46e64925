//! Edits that write a new test, from the parts that the program has.

use super::editor::Editor;
use super::names::steps;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, Splice, is_pop, is_print, is_push, spliced};

pub fn propose(editor: &mut Editor) {
    let steps = steps(editor);
    let pushes = editor.tree.root().descendants().filter(|&it| is_push(it));
    let mut loops = Vec::from_iter(
        pushes.filter_map(|push| push.loops().next().filter(|it| it.loops().next().is_some())),
    );
    loops.dedup();
    for directions in loops {
        let before = directions.previous();
        // Each name of the neighbour, with that of the cell that it is beside.
        let back = steps.iter().filter(|[next, _]| directions.contains(*next) && next.is_target());
        let back = Vec::from_iter(back.map(|[next, here]| (next.text(), here.text())));
        if let Some(before) = before.filter(|_| back.len() >= 2) {
            start_as_exit(editor, before, directions, &back);
            caught_in_queue(editor, before, directions, &back);
            bounds_first(editor, directions, &back);
        }
    }
    editor.tree.all(Kind::If).for_each(|test| each_in_row(editor, test));
    for write in editor.tree.all(Kind::Assignment) {
        once_only(editor, write);
    }
}

/// A cell that is marked only as it leaves the queue may be in it many times, and must go on once.
fn once_only(editor: &mut Editor, write: Node) -> Option<()> {
    let (cell, mark) =
        write.assignment().filter(|it| it.0.entry().is_some() && it.1.is_literal())?;
    let body = write.loops().next().filter(|it| it.is(Kind::While))?.body()?;
    let before = Vec::from_iter(body.parts().take_while(|it| !it.contains(write)));
    let last = *before.last().filter(|_| before.iter().any(|it| it.descendants().any(is_pop)))?;
    let skip =
        editor.skip_if(&format!("{} {} {}", cell.text(), editor.spelling.equals, mark.text()));
    editor.propose(Change::Mark, [editor.addition(last, &skip)]);
    Some(())
}

/// A neighbour is looked at before the test that keeps it on the map, so that test is made at once.
fn bounds_first(editor: &mut Editor, directions: Node, back: &[(&str, &str)]) {
    let is_about_next = |node: Node| back.iter().any(|(next, _)| node.mentions(next));
    let is_bound = |clause: &Node| {
        let is_ordering = clause.all_comparisons().any(|it| it.is_ordering());
        is_ordering && is_about_next(*clause) && clause.entries().next().is_none()
    };
    let and = editor.spelling.and;
    let tests = directions.all(Kind::If).filter_map(Node::condition);
    let mut tests = tests.filter(|it| it.is_connective() && it.operator() == and);
    let Some(test) = tests.find(|it| it.clauses().iter().any(is_bound)) else { return };
    let bounds = Vec::from_iter(test.clauses().into_iter().filter(is_bound).map(Node::text));
    let statements = directions.body().map(Node::statements).unwrap_or_default();
    let sets_next = |it: &Node| it.all(Kind::Name).any(|it| it.is_target() && is_about_next(it));
    let Some(last) =
        statements.into_iter().take_while(|it| !it.is(Kind::If)).filter(sets_next).last()
    else {
        return;
    };
    let bounds = bounds.join(&format!(" {and} "));
    let skip = editor.skip_if(&format!("{}({bounds})", editor.spelling.not));
    editor.propose(Change::NewTest, [editor.addition(last, &skip)]);
}

/// Python's `if '*' in row:` with `row.index('*')` finds only the first of a row.
fn each_in_row(editor: &mut Editor, test: Node) {
    let (Some(condition), Some(body)) = (test.condition(), test.body()) else { return };
    let [has] = condition.comparisons()[..] else { return };
    let is_alone = test.field("alternative").is_none() && !test.is_field("alternative");
    if !editor.spelling.is_indented || !is_alone || !has.is_membership() {
        return;
    }
    let (symbol, row) = (has.left.text(), has.right.text());
    let finders = ["index", "find"].map(|name| format!("{row}.{name}({symbol})"));
    let found = body.all(Kind::Call).filter(|it| finders.iter().any(|text| text == it.text()));
    let mut places = Vec::from_iter(found.map(|it| (it.range(), "place".to_owned())));
    if !places.is_empty() {
        let head =
            format!("for place in [at for at, cell in enumerate({row}) if cell == {symbol}]");
        places.push((test.range().start..condition.range().end, head));
        editor.propose(Change::NewTest, places);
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

/// A way out that is tested on each step misses the start. Its answer is 1, or the program
/// adds that, or has it in a table.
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
        let with_answer = |first: &str| {
            let answer = Splice { range: answer.range(), text: first.into() };
            [stepped_back(condition, back), vec![answer]].concat()
        };
        let whole = [stepped_back(condition, back), stepped_back(body, back)].concat();
        for splices in [with_answer("1"), with_answer("0"), whole] {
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
    let skip = editor.skip_if(&test);
    editor.propose(Change::NewTest, [editor.addition(before, &skip)]);
}
