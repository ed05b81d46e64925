//! One change to a program, which may touch several places.

use crate::judge::finding::{Fix, LineEdit};
use crate::judge::mistakes::Change;
use crate::judge::source::Source;
use crate::judge::syntax::{Splice, spliced};

#[derive(Clone)]
pub struct Edit {
    pub change: Change,
    /// In the order of the text.
    pub splices: Vec<Splice>,
    /// The line of each, counted from 1.
    pub lines: Vec<usize>,
}

impl Edit {
    pub fn meets(&self, other: &Self) -> bool {
        self.splices.iter().any(|one| other.splices.iter().any(|splice| one.meets(splice)))
    }

    /// How many characters it removes or adds, whichever is more.
    pub fn size(&self, source: &Source) -> usize {
        let size_of = |Splice { range, text }: &Splice| {
            let (old, new) = (source.text[range.clone()].as_bytes(), text.as_bytes());
            let same_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
            let ends = old[same_start..].iter().rev().zip(new[same_start..].iter().rev());
            old.len().max(new.len()) - same_start - ends.take_while(|(old, new)| old == new).count()
        };
        self.splices.iter().map(size_of).sum()
    }
}

pub fn applied(source: &Source, edits: &[&Edit]) -> Source {
    let splices = edits.iter().flat_map(|edit| &edit.splices);
    Source { text: spliced(&source.text, 0..source.text.len(), splices), ..*source }
}

/// Line by line. A line that goes becomes empty, and a new one follows the line before it.
pub fn as_fix(source: &Source, edits: &[&Edit]) -> Fix {
    let text = &source.text;
    let whole_lines = |splice: &Splice| {
        let start = text[..splice.range.start].rfind('\n').map_or(0, |at| at + 1);
        start..text[splice.range.end..].find('\n').map_or(text.len(), |at| splice.range.end + at)
    };
    let mut splices = Vec::from_iter(edits.iter().flat_map(|edit| &edit.splices));
    splices.sort_by_key(|splice| splice.range.start);
    let mut edits = Vec::new();
    for group in splices.chunk_by(|one, next| whole_lines(next).start <= whole_lines(one).end) {
        let bytes = whole_lines(group[0]).start..whole_lines(group[group.len() - 1]).end;
        let first = text[..bytes.start].matches('\n').count() + 1;
        let new = spliced(text, bytes.clone(), group.iter().copied());
        let (mut old, mut new) = (Vec::from_iter(text[bytes].split('\n')), new.as_str());
        // A line that is put before a long statement would otherwise seem to change all of it.
        while let [_, .., last] = old[..]
            && let Some((rest, new_last)) = new.rsplit_once('\n')
            && new_last == last
        {
            old.pop();
            new = rest;
        }
        let mut new = new.splitn(old.len(), '\n');
        for (line, before) in (first..).zip(old) {
            let [before, after] =
                [before, new.next().unwrap_or_default()].map(|it| it.replace('\r', ""));
            let after = if after.trim().is_empty() && !before.trim().is_empty() {
                String::new()
            } else {
                after
            };
            edits.extend((before != after).then_some(LineEdit { line, before, after }));
        }
    }
    Fix { edits }
}
