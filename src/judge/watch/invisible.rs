//! Finds the characters that stop a compiler and cannot be seen, as in code pasted from a blog.

use super::lines::Suspect;
use crate::judge::syntax::{Kind, Tree};
use crate::messages::lines as say;
use crate::messages::safe::is_invisible;

/// Those outside strings and comments. The first is the likeliest, as the compiler meets it first.
pub fn invisible_characters(tree: &Tree) -> Vec<Suspect> {
    let text = &tree.source.text;
    let is_code =
        |at: usize| !tree.is_in_comment(at) && !tree.covering(&(at..at + 1)).is(Kind::Text);
    let hidden =
        text.char_indices().filter(|&(at, it)| !it.is_ascii() && is_invisible(it) && is_code(at));
    let mut suspects = Vec::from_iter(hidden.map(|(at, symbol)| {
        let line = text[..at].matches('\n').count() + 1;
        let column = text[..at].chars().rev().take_while(|&it| it != '\n').count() + 1;
        let sentence = if symbol.is_whitespace() { say::false_space } else { say::invisible };
        Suspect { line, weight: 1.0, why: sentence(line, column, symbol.into()), is_story: true }
    }));
    suspects.dedup_by_key(|suspect| suspect.line);
    suspects
}
