//! Edits that put one variable in the place of another.

use std::collections::BTreeSet;

use super::editor::{Editor, distinct};
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, is_push};

/// Two names go together if they differ in just one of these parts.
const COUNTERPARTS: [[&str; 2]; 13] = [
    ["x", "y"],
    ["r", "c"],
    ["n", "m"],
    ["h", "w"],
    ["i", "j"],
    ["a", "b"],
    ["row", "col"],
    ["rows", "cols"],
    ["row", "column"],
    ["rows", "columns"],
    ["xx", "yy"],
    ["height", "width"],
    ["first", "second"],
];

pub fn propose(editor: &mut Editor) {
    let tree = editor.tree;
    let names = Vec::from_iter(tree.all(Kind::Name).filter(|it| it.sentence().is_some()));
    let mut sentences = Vec::from_iter(names.iter().filter_map(|it| it.sentence()));
    sentences.dedup();
    let (steps, containers) = (steps(editor), containers(editor));
    for sentence in sentences {
        let own =
            Vec::from_iter(sentence.all(Kind::Name).filter(|it| it.sentence() == Some(sentence)));
        counterparts(editor, &own);
        neighbours(editor, sentence, &steps);
        for &name in own.iter().filter(|it| !is_declared_here(**it)) {
            let kin = containers.iter().filter(|all| all.contains(name.text())).flatten();
            for other in kin.filter(|it| fits(editor, it, name)).collect::<Vec<_>>() {
                editor.replace(Change::Name, name, *other);
            }
        }
    }
}

pub fn is_declared_here(name: Node) -> bool {
    // As in C++'s `auto [row, col] = cell`.
    let is_unpacked =
        name.parent().is_some_and(|it| it.is_field("declarator") && it.text().starts_with('['));
    is_unpacked
        || name.is_field("declarator")
        || name.is_child_of(Kind::Declarator) && name.is_target()
}

fn fits(editor: &Editor, other: &str, name: Node) -> bool {
    let [own, others] = [name.text(), other].map(|it| editor.type_of(it));
    (own == others || own.is_empty() || others.is_empty()) && editor.can_use(other, name)
}

/// Rows for columns and the like: in one place, in two that follow each other, or all along.
fn counterparts(editor: &mut Editor, names: &[Node]) {
    // The parts of a pair differ in type if one of them is a pair.
    let is_part = |name: Node| ["first", "second"].contains(&name.text());
    let has_nested_pairs = editor.tree.all(Kind::Member).any(|it| {
        it.all(Kind::Name).filter(|&it| is_part(it)).count() > 1
            && it.all(Kind::Index).next().is_none()
    });
    for (at, &name) in names.iter().enumerate() {
        if is_part(name) && has_nested_pairs {
            continue;
        }
        for other in spellings(name.text()) {
            if let Some(&next) = names[at..].iter().find(|it| it.text() == other) {
                let swapped = |it: &Node| {
                    let new = [(name, next), (next, name)]
                        .into_iter()
                        .find(|(old, _)| old.text() == it.text());
                    new.map(|(_, new)| (it.range(), new.text().to_owned()))
                };
                // Among declarations, a name would come to be used before it is there.
                let declared = names.iter().filter(|&&it| is_declared_here(it)).count();
                if declared == 0
                    || declared == 2 && is_declared_here(name) && is_declared_here(next)
                {
                    editor.propose(Change::SwappedNames, names.iter().filter_map(swapped));
                }
                if !is_declared_here(name) && !is_declared_here(next) {
                    editor.exchange(Change::SwappedNames, name, next);
                }
            }
            if !is_declared_here(name) && fits(editor, &other, name) {
                editor.replace(Change::Name, name, other);
            }
        }
    }
}

fn spellings(name: &str) -> impl Iterator<Item = String> {
    let cases: [fn(&str) -> String; 3] =
        [str::to_owned, str::to_uppercase, |part| part[..1].to_uppercase() + &part[1..]];
    let pairs = COUNTERPARTS.into_iter().flat_map(|[one, other]| [[one, other], [other, one]]);
    pairs.flat_map(move |pair| cases.map(|case| pair.map(case))).flat_map(move |[old, new]| {
        let at_end = name.strip_suffix(&old).map(|rest| format!("{rest}{new}"));
        at_end.into_iter().chain(name.strip_prefix(&old).map(|rest| format!("{new}{rest}")))
    })
}

/// From each `nx = x + dx[i]`, the two ways round of `nx` and `x`.
pub fn steps<'t>(editor: &Editor<'t>) -> Vec<[Node<'t>; 2]> {
    let spread =
        |node: Node<'t>| if node.is(Kind::List) { node.parts().collect() } else { vec![node] };
    let assignments = editor.tree.root().descendants().filter_map(Node::assignment);
    let pairs =
        assignments.flat_map(|(target, value)| spread(target).into_iter().zip(spread(value)));
    let sums = pairs.filter(|(target, sum)| {
        target.is(Kind::Name) && sum.is(Kind::Binary) && sum.operator() == "+"
    });
    let is_step = |term: &Node| term.is_literal() || term.text().starts_with('d');
    let here = |sum: Node<'t>| sum.parts().find(|term| !is_step(term));
    sums.filter_map(|(next, sum)| Some([next, here(sum)?]))
        .flat_map(|[next, here]| [[next, here], [here, next]])
        .collect()
}

/// The cell for its neighbour, or the reverse: in one index, or in all of a table's or a push's.
fn neighbours(editor: &mut Editor, sentence: Node, steps: &[[Node; 2]]) {
    let other_of = |editor: &Editor, node: Node| {
        let scope = |it: Node<'_>| it.function_name().map(String::from);
        let mut pairs =
            steps.iter().filter(|[old, _]| old.text() == node.text() && scope(*old) == scope(node));
        let usable = pairs.rfind(|[old, new]| {
            let first = new.all(Kind::Name).next().map_or("", Node::text);
            old.sentence() != node.sentence()
                && old.range().start < node.range().start
                && editor.can_use(first, node)
        });
        usable.map(|[_, new]| (node.range(), new.text().to_owned()))
    };
    let groups =
        sentence.descendants().filter(|&it| it.entry().is_some() || is_push(it) || it == sentence);
    for group in groups {
        let places = Vec::from_iter(
            group
                .descendants()
                .filter(|&it| !it.is_target() && !is_declared_here(it))
                .filter_map(|it| other_of(editor, it)),
        );
        if group == sentence {
            places.iter().for_each(|place| editor.propose(Change::Name, [place.clone()]));
        }
        editor.propose(Change::Neighbour, places);
    }
}

/// The program's tables, and its queues.
fn containers<'t>(editor: &Editor<'t>) -> [BTreeSet<&'t str>; 2] {
    let root = editor.tree.root();
    let tables = Vec::from_iter(root.entries().map(|entry| entry.table));
    let queues = root.descendants().filter(|&it| is_push(it)).filter_map(|it| it.call()?.receiver);
    let mut queues = Vec::from_iter(queues);
    // As `front` in `front = next_front`.
    let assignments = root.descendants().filter_map(Node::assignment);
    let heirs = assignments.filter(|(_, value)| queues.iter().any(|it| it.text() == value.text()));
    queues.extend(Vec::from_iter(heirs.map(|(target, _)| target)));
    [tables, queues].map(|nodes| distinct(nodes.into_iter().filter(|it| it.is(Kind::Name))))
}
