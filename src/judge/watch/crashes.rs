//! Blames the line of a crash, and those that led up to it.

use super::lines::Suspect;
use crate::judge::contest::limits;
use crate::judge::finding::{Crash, Finding};
use crate::judge::mistakes::Role;
use crate::judge::syntax::{
    Kind, Node, Tree, constant, guards_of, is_peek, is_pop, is_push, is_read, makes_table,
    ordering_behind, takes_line,
};
use crate::judge::verdict::Verdict;
use crate::messages::safe::excerpt;
use crate::messages::{Message, lines as say};

/// The weights of a crash on the counterexample, of one on another input, and of a table that it
/// may have outgrown.
const CRASH: f32 = 9.0;
const OTHER_CRASH: f32 = 3.0;
const SMALL_TABLE: f32 = 10.0;
/// The shares of that weight for the test of the bounds, for what else should have kept the crash
/// away, and for what only fed it.
const SHARE_OF_THE_BOUNDS: f32 = 0.7;
const SHARE_OF_A_CAUSE: f32 = 0.4;
const SHARE_OF_A_SETTER: f32 = 0.2;
/// A list that the map has outgrown is likelier than the line that found out.
const SHARE_OF_A_SHORT_LIST: f32 = 1.1;
const MOST_SETTERS: usize = 2;
const EDGES: usize = 4;
/// A border of one cell all round, and the end of a string.
const SPARE_CELLS: i64 = 2;
/// A smaller number is about the directions.
const LEAST_SIZE: i64 = 5;
/// A shorter list is no queue.
const LEAST_LENGTH: i64 = 50;
const MOST_COLUMNS: usize = 200;

pub fn blame_crash<'t>(tree: &'t Tree<'t>, crash: &Crash, finding: &Finding) -> Vec<Suspect> {
    let why = say::crashed(crash.line, &excerpt(&crash.error, MOST_COLUMNS));
    // A program often gets away with what the checks find, so a name explains a wrong answer better.
    let is_harmless = finding.trial.run.verdict == Verdict::WrongAnswer
        && finding
            .diagnosis
            .mistakes
            .iter()
            .any(|it| !it.flaw.mistake().roles.contains(&Role::Bounds));
    let weight = if crash.is_elsewhere || is_harmless { OTHER_CRASH } else { CRASH };
    let mut suspects = vec![Suspect { line: crash.line, weight, why, is_story: true }];
    suspects.extend(outgrown_size(tree, finding));
    let mut suspect = |node: Node, share: f32, why: Message| {
        suspects.push(Suspect { line: node.line(), weight: weight * share, why, is_story: false });
    };
    let on_line = Vec::from_iter(tree.root().descendants().filter(|it| it.line() == crash.line));
    if let Some(entry) = on_line.iter().copied().find(|it| it.entry().is_some()) {
        if let Some(test) = bounds_test(tree, entry).filter(|it| it.line() != crash.line) {
            suspect(test, SHARE_OF_THE_BOUNDS, say::checks_bounds(test.line()));
        }
        for call in calls_that_give(entry) {
            suspect(
                call,
                SHARE_OF_A_CAUSE,
                say::passes_to_crash(call.line(), call.text(), crash.line),
            );
        }
        if let Some(maker) = maker(tree, entry) {
            suspect(maker, SHARE_OF_A_CAUSE, say::makes_table(maker.line()));
        }
    }
    if let Some(list) = on_line.iter().find_map(|&it| outgrown_list(it, finding)) {
        suspect(list, SHARE_OF_A_SHORT_LIST, say::makes_table(list.line()));
    }
    let needs_cell = |it: &&Node| is_pop(**it) || is_peek(**it);
    if let Some(the_loop) = on_line.iter().find(needs_cell).and_then(|it| it.loops().next()) {
        suspect(the_loop, SHARE_OF_A_CAUSE, say::may_run_dry(the_loop.line(), crash.line));
    }
    if let Some(read) = on_line.iter().copied().find(|&it| is_read(it)) {
        for the_loop in loops_around(read) {
            suspect(the_loop, SHARE_OF_A_CAUSE, say::repeats_read(the_loop.line(), crash.line));
        }
        for earlier in earlier_reads(read) {
            suspect(earlier, SHARE_OF_A_CAUSE, say::reads_before(earlier.line(), crash.line));
        }
    }
    for name in setters(tree, &on_line, crash.line).into_iter().take(MOST_SETTERS) {
        let is_unset = crash.lacks_value()
            && crash.error.split(':').nth(1).and_then(|it| it.split('\'').nth(1))
                == Some(name.text());
        let why = match is_unset {
            true => say::never_set(name.line(), name.text()),
            false => say::feeds_crash(name.line(), name.text(), crash.line),
        };
        suspect(name, SHARE_OF_A_SETTER, why);
    }
    suspects
}

/// The outermost loop around it, and those around the calls of its function.
fn loops_around(node: Node) -> Vec<Node> {
    [node].into_iter().chain(callers(node)).filter_map(|it| it.loops().last()).collect()
}

/// The name in each call of the function that it is in.
fn callers(node: Node) -> impl Iterator<Item = Node> {
    let names = node.tree.root().calls().map(|call| call.name);
    names.filter(move |it| Some(it.text()) == node.function_name())
}

/// Those that an entry gets its indices from, if they are still as its function was given them.
fn calls_that_give(entry: Node) -> Vec<Node> {
    let Some((function, parts)) = entry.enclosing(Kind::Function).zip(entry.entry()) else {
        return Vec::new();
    };
    let is_as_given = |index: &Node| {
        let mut mentions = function.all(Kind::Name).filter(|it| it.text() == index.text());
        let is_in_body = |it: Node| function.body().is_some_and(|body| body.contains(it));
        mentions.next().is_some_and(|it| !is_in_body(it)) && !mentions.any(Node::is_target)
    };
    // A loop may give the same names to each of its cells.
    let are_as_given = entry.loops().next().is_none() && parts.indices.iter().all(is_as_given);
    callers(entry).filter(|&it| are_as_given && !function.contains(it)).collect()
}

/// Those that take a whole line, and so may have taken the one that the `read` needed. The first has
/// the size of the map.
fn earlier_reads(read: Node) -> Vec<Node> {
    let scope = read.enclosing(Kind::Function).unwrap_or(read.tree.root());
    let is_own = |it: &Node| it.function_name() == read.function_name();
    let reads = scope.descendants().filter(|&it| is_read(it) && takes_line(it)).filter(is_own);
    reads.skip(1).take_while(|it| it.line() < read.line()).collect()
}

/// For a crash that left no trace of its own.
pub fn blame_last_line(line: usize) -> Suspect {
    Suspect { line, weight: CRASH, why: say::ran_last(line), is_story: true }
}

/// A size in the source that is too small for the counterexample.
fn outgrown_size(tree: &Tree, finding: &Finding) -> Option<Suspect> {
    let input = &finding.trial.input;
    let longest = input.maps.iter().map(|map| map.rows.max(map.cols)).max()? as i64;
    let sizes = tree.all(Kind::Number).filter(|it| it.loops().next().is_none());
    let (line, size) = sizes
        .filter_map(|it| Some((it.line(), it.number()?)))
        .find(|(_, size)| (LEAST_SIZE..longest + SPARE_CELLS).contains(size))?;
    let why = say::too_small(line, size, limits::longest_side(input.format));
    Some(Suspect { line, weight: SMALL_TABLE, why, is_story: true })
}

/// Where the list that `item` is in gets a fixed length, if the counterexample has more cells.
fn outgrown_list<'t>(item: Node<'t>, finding: &Finding) -> Option<Node<'t>> {
    let (list, _) = item.lookup().filter(|(list, _)| list.is(Kind::Name))?;
    if item.tree.root().entries().any(|entry| entry.table.text() == list.text()) {
        return None;
    }
    let length = |it: Node| it.number().or_else(|| it.is(Kind::Name).then(|| constant(it))?);
    let is_short = |it: i64| (LEAST_LENGTH..=finding.trial.input.cells() as i64).contains(&it);
    let is_maker = |it: &Node| {
        let is_sized = it.field("size").is_some() && it.is_field("declarator");
        (is_sized || it.assignment().is_some())
            && it.parts().next().is_some_and(|name| name.text() == list.text())
            && it.descendants().filter(|&it| may_be_length(it)).filter_map(length).any(is_short)
    };
    item.tree.root().descendants().find(is_maker)
}

/// Not what a list is filled with, nor one factor of its length.
fn may_be_length(number: Node) -> bool {
    let Some(parent) = number.parent() else { return false };
    let is_factor = parent.operator() == "*" && !parent.parts().any(|it| it.is(Kind::List));
    let fills =
        parent.is(Kind::List) || number.passed_to().is_some_and(|it| it.name.text() == "fill");
    !is_factor && !fills
}

/// The nearest test before a table's entry that compares one of its indices.
fn bounds_test<'t>(tree: &'t Tree<'t>, entry: Node<'t>) -> Option<Node<'t>> {
    let is_about_index = |test: &Node| {
        test.all_comparisons().any(|it| {
            it.is_ordering()
                && [it.left, it.right]
                    .iter()
                    .any(|side| side.is(Kind::Name) && entry.mentions(side.text()))
        })
    };
    let own = entry.sentence().into_iter();
    let tests = own.chain(guards_of(entry).into_iter().map(|guard| guard.condition));
    // It may be asked of the wrong cell.
    let has_all_edges =
        |test: &Node| test.all_comparisons().filter(|it| it.is_ordering()).count() == EDGES;
    let ordering = |test| Some(test).filter(is_about_index).or_else(|| ordering_behind(tree, test));
    let of_index = tests.clone().find_map(ordering);
    of_index.or_else(|| tests.clone().find(has_all_edges)).or_else(|| edge_test(entry))
}

/// A search that ends on the edge needs no other test of the bounds.
fn edge_test(entry: Node) -> Option<Node> {
    let names_edges = |test: &Node| {
        let edges = test.all_comparisons().filter(|it| it.affirms() && it.left.is(Kind::Name));
        test.line() < entry.line() && edges.count() == EDGES
    };
    let search = entry.nearest_while()?;
    search.descendants().filter_map(Node::condition).find(names_edges)
}

/// The statement or the loop that gives an entry's table its size.
fn maker<'t>(tree: &'t Tree<'t>, entry: Node<'t>) -> Option<Node<'t>> {
    let table = entry.entry()?.table.text();
    let adds_row = |it: &Node| {
        is_push(*it) && it.call().and_then(|it| it.receiver).is_some_and(|it| it.text() == table)
    };
    let reading = || tree.all(Kind::Call).find(adds_row)?.loops().next();
    tree.root().descendants().find(|&it| makes_table(it) && it.mentions(table)).or_else(reading)
}

/// Where each name on the line was last set, from the nearest.
fn setters<'t>(tree: &'t Tree<'t>, on_line: &[Node<'t>], line: usize) -> Vec<Node<'t>> {
    let used = on_line.iter().filter(|it| it.is(Kind::Name) && !it.is_target());
    let mut setters = Vec::from_iter(used.filter_map(|name| {
        let sets = |it: &Node| it.text() == name.text() && it.is_target() && it.line() < line;
        tree.all(Kind::Name).rfind(sets)
    }));
    setters.sort_by_key(|it| std::cmp::Reverse(it.line()));
    setters.dedup_by_key(|it| it.line());
    setters
}

pub fn blame_refusal(line: usize) -> Suspect {
    Suspect { line, weight: 1.0, why: say::refused_here(line), is_story: true }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::source::Source;
    use crate::judge::source::SourceLanguage::{Cpp, JavaScript, Python};

    #[test]
    fn a_factor_or_a_first_value_is_not_a_lists_length() {
        for (language, text, lengths) in [
            (Cpp, "int q[100 * 200], p[300];", "300"),
            (Python, "d = [9999] * 500", "500"),
            (JavaScript, "d = new Array(700).fill(9999);", "700"),
        ] {
            let source = Source { language, text: text.into() };
            let tree = Tree::parse(&source).unwrap();
            let found = tree.all(Kind::Number).filter(|&it| may_be_length(it)).map(Node::text);
            assert_eq!(Vec::from_iter(found), [lengths], "{text}");
        }
    }
}
