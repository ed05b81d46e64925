//! Edits that mark a cell as it is queued, so that it is not queued again.

use super::editor::{Editor, moved};
use crate::Format;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Guard, Kind, Node};

/// Marks the cell as the same search does elsewhere.
pub fn as_elsewhere(editor: &mut Editor, push: Node, cell: [Node; 2]) {
    let Some(statement) = push.sentence().filter(|it| it.is(Kind::Statement)) else { return };
    let search = push.nearest_while();
    for write in editor.tree.all(Kind::Assignment) {
        let Some((entry, value)) =
            write.assignment().and_then(|(target, value)| Some((target.entry()?, value)))
        else {
            continue;
        };
        // Another search's symbol would work as a mark, but would say something false of the cell.
        let is_own =
            search.is_some_and(|search| search.contains(write)) && write.nearest_while() == search;
        let is_plain = value.is(Kind::Boolean) || value.number().is_some();
        if !editor.can_use(entry.table.text(), push) {
            continue;
        } else if is_own && value.is_literal() || is_plain {
            editor.propose(Change::Mark, [editor.addition(statement, &moved(write, entry, cell))]);
        } else if search.is_none_or(|it| push.loops().count() > it.loops().count() + 2)
            && editor.is_number(value)
        {
            // A first cell has no time in a table of times.
            for time in [0, 1] {
                let mark = format!("{} = {time}", moved(entry.node, entry, cell));
                editor.propose(Change::Mark, [editor.addition(statement, &mark)]);
            }
        }
    }
}

/// Changes each entry that the guards have asked about, so that the cell does not get past them again.
pub fn against(editor: &mut Editor, push: Node, guards: &[Guard]) {
    let Some(statement) = push.sentence().filter(|it| it.is(Kind::Statement)) else { return };
    for clause in guards.iter().flat_map(|guard| guard.condition.clauses()) {
        for entry in clause.entries().map(|it| it.node) {
            for value in values_against(editor, push, clause, entry) {
                let mark = format!("{} = {value}", entry.text());
                editor.propose(Change::Mark, [editor.addition(statement, &mark)]);
            }
        }
    }
}

fn values_against(editor: &Editor, push: Node, clause: Node, entry: Node) -> Vec<String> {
    let sides =
        clause.all_comparisons().flat_map(|it| [(it, it.left, it.right), (it, it.right, it.left)]);
    let compared =
        sides.filter(|&(_, side, _)| side == entry).map(|(test, _, other)| (test, other)).next();
    // The cell's count, where that is queued with it, may be the very thing that the table is for.
    let sums = push.all(Kind::Binary).filter(|it| it.parts().any(|it| it.number() == Some(1)));
    let counts = sums.map(|it| it.text().to_owned());
    match compared {
        Some((test, other)) if test.is_ordering() && !other.is_literal() => {
            vec![other.text().into()]
        }
        Some((test, other)) if other.is(Kind::Text) => {
            // `== '.'` fails for any other symbol, and `!= 'X'` only for that one.
            let symbol = harmless_symbol(editor.format);
            let old = other.symbol().filter(|&old| test.affirms() || old == symbol);
            let new =
                |old: u8| other.text().replace(char::from(old), &char::from(symbol).to_string());
            Vec::from_iter(old.map(new))
        }
        _ if editor.is_number(entry) => counts.chain(["1".into(), "0".into()]).collect(),
        _ => vec!["true".into()],
    }
}

/// One that may stand on a cell that has been taken, and say nothing false to another search.
fn harmless_symbol(format: Format) -> u8 {
    let [start, _, hazard, wall, _] = format.row().symbols;
    match (format.row().has_hazard(), format.has_walker()) {
        (true, true) => start,
        (true, false) => hazard,
        _ => wall,
    }
}
