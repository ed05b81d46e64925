//! Edits of what a program asks about a cell.

use super::editor::{Editor, moved};
use super::marks;
use crate::judge::languages::Spelling;
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage;
use crate::judge::syntax::{Guard, Kind, Node, guards_of, is_push};

pub fn propose(editor: &mut Editor, node: Node) {
    symbol_tests(editor, node);
    if !is_push(node) {
        return;
    }
    // One array that is filled again for each cell is in the queue many times.
    if let Some(&item) = node.call().iter().flat_map(|it| it.arguments.first()).next()
        && editor.tree.source.language == SourceLanguage::Java
        && editor.type_of(item.text()) == "int[]"
    {
        editor.replace(Change::Keyword, item, format!("{}.clone()", item.text()));
    }
    let search = node.loops().next();
    let mut guards = guards_of(node);
    guards.retain(|it| search.is_some_and(|search| search.contains(it.condition)));
    marks::against(editor, node, &guards);
    let Some(cell) = cell_of(node) else { return };
    tested_cell(editor, &guards, cell);
    marks::as_elsewhere(editor, node, cell);
    // The nearest that is about the cell comes after any test of the bounds.
    if let Some(guard) = guards
        .into_iter()
        .find(|it| cell.iter().all(|index| it.condition.text().contains(index.text())))
    {
        further_tests(editor, guard, cell);
    }
}

/// The first two values side by side, in whatever they are wrapped, that also index some table.
fn cell_of(push: Node) -> Option<[Node; 2]> {
    let is_packed = |it: &Node| it.is_child_of(Kind::List) || it.is_child_of(Kind::Arguments);
    let is_value = |it: &Node| !it.is(Kind::Token) && !it.is(Kind::List) && !it.is_literal();
    let values = Vec::from_iter(push.descendants().filter(is_packed).filter(is_value));
    let pairs = Vec::from_iter(
        values.windows(2).map(|it| [it[0], it[1]]).filter(|it| !it[0].contains(it[1])),
    );
    let indexes = |pair: &[Node; 2]| {
        push.tree
            .root()
            .entries()
            .any(|entry| entry.indices.map(Node::text) == pair.map(Node::text))
    };
    let either_way = pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
    either_way.clone().find(indexes).or(pairs.first().copied())
}

/// One cell is tested, and another is pushed.
fn tested_cell(editor: &mut Editor, guards: &[Guard], pushed: [Node; 2]) -> Option<()> {
    let tested = guards.first()?.condition.entries().next()?.indices;
    let is_other = |it: &Node| tested.iter().all(|index| !it.text().contains(index.text()));
    if pushed.iter().any(is_other) {
        for cell in [tested, [tested[1], tested[0]]] {
            let places = [0, 1].map(|at| (pushed[at].range(), cell[at].text().into()));
            editor.propose(Change::Neighbour, places);
        }
    }
    Some(())
}

/// Lets a test for one of the map's symbols hold for one more.
fn symbol_tests(editor: &mut Editor, node: Node) {
    let [start, exit, hazard, wall, floor] = editor.format.row().symbols;
    let symbols = [
        (Change::WallTest, wall),
        (Change::ExitTest, exit),
        (Change::SourceTest, hazard),
        (Change::Symbol, start),
        (Change::Symbol, floor),
    ];
    let [test] = node.comparisons()[..] else { return };
    let Some(literal) = test.right.all(Kind::Text).next_back() else { return };
    let condition = node.sentence().unwrap_or(node).text();
    for (change, symbol) in symbols.into_iter().filter(|&(_, symbol)| symbol != b' ') {
        let (quote, symbol) =
            (&literal.text()[literal.text().len().saturating_sub(1)..], char::from(symbol));
        let quoted = format!("{quote}{symbol}{quote}");
        if condition.contains(&quoted) || !quote.starts_with(['"', '\'']) {
            continue;
        } else if test.is_membership() && literal == test.right {
            let end = literal.range().end - 1;
            editor.propose(change, [(end..end, symbol.into())]);
        } else if test.is_membership() {
            editor.replace(change, literal, format!("{}, {quoted}", literal.text()));
        } else if test.right.symbol().is_some() && !test.is_ordering() {
            let connective = if test.affirms() { editor.spelling.or } else { editor.spelling.and };
            let other = format!("{} {} {quoted}", test.left.text(), test.operator.text());
            editor.replace(change, node, editor.joined(node, connective, &other));
        }
    }
}

/// Has the guard ask of the cell what the program asks elsewhere, or whether it is marked.
fn further_tests(editor: &mut Editor, Guard { condition, admits }: Guard, cell: [Node; 2]) {
    let Spelling { and, or, not, equals, differs, .. } = *editor.spelling;
    let mut tests = Vec::new();
    let conditions = editor.tree.root().descendants().filter_map(Node::condition);
    for clause in conditions.flat_map(Node::clauses) {
        let [entry] = clause.entries().collect::<Vec<_>>()[..] else { continue };
        let here = moved(entry.node, entry, cell);
        let forms = match clause.comparisons()[..] {
            [it] if it.left == entry.node && it.right.is_literal() => {
                [equals, differs].map(|sign| format!("{here} {sign} {}", it.right.text()))
            }
            [] if clause.descendants().all(|it| it.call().is_none()) => {
                [here.clone(), format!("{not}{here}")]
            }
            _ => continue,
        };
        if editor.can_use(entry.table.text(), condition) && !condition.text().contains(&forms[0]) {
            let change = if clause.all(Kind::Text).next().is_some() {
                Change::WallTest
            } else {
                Change::Mark
            };
            tests.extend(forms.map(|form| (change, form)));
        }
    }
    for (change, test) in tests {
        editor.replace(
            change,
            condition,
            editor.joined(condition, if admits { and } else { or }, &test),
        );
    }
}
