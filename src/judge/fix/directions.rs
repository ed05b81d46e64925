//! Edits for tables of steps that do not give the four neighbours.

use std::ops::Range;

use super::editor::Editor;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{NEIGHBOURS, Node, directions};

pub fn propose(editor: &mut Editor) {
    for wrong in directions(editor.tree).into_iter().filter(|it| !it.are_the_neighbours()) {
        let places = match wrong.lists[..] {
            [downs, rights] => {
                vec![(items(downs), "1, -1, 0, 0".into()), (items(rights), "0, 0, 1, -1".into())]
            }
            _ => wrong.lists.into_iter().filter_map(as_pairs).collect(),
        };
        editor.propose(Change::Neighbour, places);
    }
}

/// The four steps, in the brackets that the list's first pair has.
fn as_pairs(list: Node) -> Option<(Range<usize>, String)> {
    let model = list.parts().next()?.text();
    let [open, close] =
        [['(', ')'], ['[', ']'], ['{', '}']].into_iter().find(|it| model.starts_with(it[0]))?;
    let pairs = NEIGHBOURS.map(|(down, right)| format!("{open}{down}, {right}{close}"));
    Some((items(list), pairs.join(", ")))
}

/// Without the brackets.
fn items(list: Node) -> Range<usize> {
    let ends = list.parts().next().zip(list.parts().last());
    ends.map_or(list.range(), |(first, last)| first.range().start..last.range().end)
}
