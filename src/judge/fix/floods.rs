//! Edits for a problem with no walker, which see to the cells that are left.

use std::collections::{BTreeSet, HashSet};

use super::editor::{Editor, distinct, moved};
use crate::format::row::spelt;
use crate::judge::languages::Spelling;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Entry, Kind, Node, is_given, is_pop, is_push};

/// Of the counts, and of the scans. No real program has more.
const MOST_OF_EACH: usize = 8;

pub fn propose(editor: &mut Editor) {
    if editor.format.has_walker() {
        return;
    }
    by_count(editor);
    for scan in scans(editor).into_iter().take(MOST_OF_EACH) {
        by_scan(editor, scan);
    }
}

/// With the program's own count of those cells.
fn by_count(editor: &mut Editor) {
    let (tree, answers) = (editor.tree, editor.answers());
    let is_count = |it: &Node| {
        it.is(Kind::Name)
            && it.is_target()
            && it.enclosing(Kind::If).is_some()
            && it.parent().is_some_and(|it| it.assignment().is_none())
    };
    for count in distinct(tree.root().descendants().filter(is_count)).into_iter().take(MOST_OF_EACH)
    {
        let searches = tree.all(Kind::While).filter(|it| it.descendants().any(is_pop));
        for condition in searches.filter_map(Node::condition) {
            if !condition.mentions(count) && editor.can_use(count, condition) {
                let both = editor.joined(condition, editor.spelling.and, &format!("{count} > 0"));
                editor.replace(Change::Floor, condition, both);
            }
        }
        let steps = tree
            .all(Kind::Statement)
            .filter(|it| it.nearest_while().is_some() && it.parts().any(is_push));
        for step in steps {
            if editor.can_use(count, step) && editor.type_of(count) != "boolean" {
                editor.propose(Change::Mark, [editor.addition(step, &format!("{count} -= 1"))]);
            }
        }
        for &answer in &answers {
            if editor.can_use(count, answer) {
                let (test, failure) = (format!("{count} > 0"), editor.format.row().no_escape);
                editor.replace(Change::Stop, answer, editor.choice(&test, failure, answer.text()));
            }
        }
    }
}

/// Two loops over the whole map, and an entry at their counters.
#[derive(Clone, Copy)]
struct Scan<'t> {
    loops: [Node<'t>; 2],
    entry: Entry<'t>,
}

fn head(the_loop: Node<'_>) -> &str {
    let end = the_loop.body().map_or(0, |body| body.range().start - the_loop.range().start);
    the_loop.text()[..end].lines().next().unwrap_or_default().trim_end()
}

/// One for each way in which the program goes over the map.
fn scans<'t>(editor: &Editor<'t>) -> Vec<Scan<'t>> {
    let scan_at = |entry: Entry<'t>| {
        let counts = |the_loop: &Node| {
            let counter = the_loop.all(Kind::Name).next().map(Node::text);
            the_loop.is(Kind::For) && entry.indices.iter().any(|it| Some(it.text()) == counter)
        };
        let [inner, outer] = Vec::from_iter(entry.node.loops().filter(counts))[..] else {
            return None;
        };
        Some(Scan { loops: [outer, inner], entry })
    };
    let mut seen = HashSet::new();
    let scans = editor.tree.root().entries().filter_map(scan_at);
    scans
        .filter(|it| {
            seen.insert((it.loops.map(head), it.loops[0].function_name(), it.entry.node.text()))
        })
        .collect()
}

/// Looks over the map before the answer is given, for a cell that the search would still take.
fn by_scan(editor: &mut Editor, scan: Scan) {
    let (tree, failure) = (editor.tree, editor.format.row().no_escape);
    let [outer, inner] =
        scan.loops.map(|it| head(it).split(['#', '/']).next().unwrap_or_default().trim_end());
    let is_answer = |it: &Node| is_given(*it) && !it.is_literal() && it.loops().next().is_none();
    let tests = tests_of_floor(editor, scan);
    for answer in tree.root().descendants().filter(is_answer) {
        let is_in_reach = |it: &Node| {
            it.function_name() == scan.loops[0].function_name()
                || editor.can_use(scan.entry.table.text(), *it)
        };
        let Some(statement) = answer.sentence().filter(is_in_reach) else { continue };
        for test in &tests {
            if editor.spelling.is_indented {
                let [outer, inner] = [outer, inner].map(|it| it.trim_end_matches(':'));
                let is_left = format!("any({test} {outer} {inner})");
                editor.replace(
                    Change::Stop,
                    answer,
                    editor.choice(&is_left, failure, answer.text()),
                );
            } else if statement.is_in_block() {
                let give_up = match statement.is(Kind::Return) {
                    true => format!("return {failure};"),
                    false => {
                        format!("{{ {}; {}; }}", editor.print(failure), editor.leave(statement))
                    }
                };
                let look = format!("{outer} {inner} if ({test}) {give_up}");
                editor.propose(Change::Stop, [editor.insertion(statement, &look)]);
            }
        }
    }
}

/// That the scan's entry is floor: alone, and with each other table's word that it was not reached.
fn tests_of_floor(editor: &Editor, Scan { entry, .. }: Scan) -> BTreeSet<String> {
    if !editor.is_number(entry.node) {
        return BTreeSet::new();
    }
    let Spelling { and, not, equals, .. } = *editor.spelling;
    let floor = spelt(editor.format.row().symbols[4]);
    let is_floor = format!("{} {equals} {floor}", entry.node.text());
    let in_search = editor.tree.root().entries().filter(|it| it.node.nearest_while().is_some());
    let marks = in_search.filter(|it| it.node.is_target() && it.table.text() != entry.table.text());
    let is_unmarked = |mark: Entry| {
        let here = moved(mark.node, mark, entry.indices);
        match editor.is_number(mark.node) {
            true => format!("{is_floor} {and} {here} {equals} 0"),
            false => format!("{is_floor} {and} {not}{here}"),
        }
    };
    let with_marks = Vec::from_iter(marks.map(is_unmarked));
    [is_floor].into_iter().chain(with_marks).collect()
}
