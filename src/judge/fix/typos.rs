//! Edits for a name that was mistyped.

use std::collections::BTreeSet;

use super::editor::{Editor, distinct};
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, Oddity, is_given};

const MOST_TYPING_ERRORS: usize = 2;
const MOST_UNREAD: usize = 3;
const BUILT_IN: [&str; 9] = ["map", "list", "int", "input", "print", "range", "len", "max", "min"];
const METHODS: [&str; 4] = ["append", "popleft", "length", "shift"];

pub fn propose(editor: &mut Editor, oddities: &[Oddity]) {
    let names = || editor.tree.all(Kind::Name);
    let (all, own) =
        (distinct(names()), distinct(names().filter(|it| it.is_target() || it.is_field("name"))));
    for unread in oddities.iter().filter(|it| matches!(it, Oddity::Unread(_))).take(MOST_UNREAD) {
        read_elsewhere(editor, unread.node(), &own);
    }
    // A compiler would have refused an unknown name.
    if editor.tree.facts().is_script {
        all.into_iter().for_each(|name| misspelt(editor, name, &own));
    }
}

/// Gives the value to a variable that a test or the answer depends on. That may need one more.
fn read_elsewhere(editor: &mut Editor, name: Node, own: &BTreeSet<&str>) {
    let Some((_, value)) = name.parent().and_then(Node::assignment) else { return };
    let is_asked = |it: &Node| {
        it.lineage().any(is_given) || it.sentence().is_some_and(|test| test.bare() == *it)
    };
    let more = value.number().map(|number| (value.range(), number.saturating_add(1).to_string()));
    for &other in distinct(editor.tree.all(Kind::Name).filter(is_asked)).intersection(own) {
        editor.replace(Change::Pitfall, name, other);
        editor.propose(
            Change::Pitfall,
            more.clone().into_iter().chain([(name.range(), other.into())]),
        );
    }
}

/// `own` are the names that the program gives a value.
fn misspelt(editor: &mut Editor, name: &str, own: &BTreeSet<&str>) {
    let mentions = Vec::from_iter(editor.tree.all(Kind::Name).filter(|it| it.text() == name));
    let is_function =
        mentions.iter().all(|it| it.is_field("function")) && !BUILT_IN.contains(&name);
    let known = match mentions[..] {
        [first, ..] if first.is_member() => Vec::from(METHODS),
        _ if is_function => own.iter().copied().chain(BUILT_IN).collect(),
        [_] => own.iter().copied().collect(),
        _ => return,
    };
    let most = MOST_TYPING_ERRORS.min(name.len() / 2);
    for other in known {
        // An editor's renaming may have caught a built-in name too, as `getMap` for `map`.
        let is_renamed = BUILT_IN.contains(&other) && name.to_lowercase().ends_with(other);
        let is_garbled =
            other.len() > MOST_TYPING_ERRORS && name.contains(other) && !own.contains(name);
        if is_renamed || is_garbled || strsim::osa_distance(name, other) <= most {
            editor.propose(Change::Name, mentions.iter().map(|it| (it.range(), other.into())));
        }
    }
}
