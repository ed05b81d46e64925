//! Edits for tables of steps that do not give the four neighbours.

use std::ops::Range;

use super::editor::Editor;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, steps_of};

const NEIGHBOURS: [(i64, i64); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

pub fn propose(editor: &mut Editor) {
    let lists = editor.tree.all(Kind::List).filter_map(|list| Some((list, steps_of(list)?)));
    let (of_pairs, flat): (Vec<_>, Vec<_>) =
        lists.partition(|(list, _)| list.parts().all(|it| it.is(Kind::List)));
    for (list, steps) in of_pairs {
        let pairs = Vec::from_iter(steps.chunks_exact(2).map(|it| (it[0], it[1])));
        let Some(model) = list.parts().next().map(Node::text).filter(|_| !is_right(&pairs)) else {
            continue;
        };
        if let Some([open, close]) =
            [['(', ')'], ['[', ']'], ['{', '}']].into_iter().find(|it| model.starts_with(it[0]))
        {
            let pairs = NEIGHBOURS.map(|(down, right)| format!("{open}{down}, {right}{close}"));
            editor.propose(Change::Neighbour, [(items(list), pairs.join(", "))]);
        }
    }
    if let [(one, downs), (other, rights)] = &flat[..]
        && !is_right(&Vec::from_iter(downs.iter().copied().zip(rights.iter().copied())))
    {
        let places = [(items(*one), "1, -1, 0, 0".into()), (items(*other), "0, 0, 1, -1".into())];
        editor.propose(Change::Neighbour, places);
    }
}

fn is_right(steps: &[(i64, i64)]) -> bool {
    steps.len() == NEIGHBOURS.len() && NEIGHBOURS.iter().all(|step| steps.contains(step))
}

/// Without the brackets.
fn items(list: Node) -> Range<usize> {
    let ends = list.parts().next().zip(list.parts().last());
    ends.map_or(list.range(), |(first, last)| first.range().start..last.range().end)
}
