//! Changes to a text, by its bytes.

use std::cmp::Reverse;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// Text to put around a node.
pub struct Wrap {
    pub range: Range<usize>,
    pub before: String,
    pub after: String,
}

impl Splice {
    pub fn meets(&self, other: &Self) -> bool {
        self.range.start <= other.range.end && other.range.start <= self.range.end
    }
}

/// The bytes `within` of the text, with the splices, which lie in them and do not overlap.
pub fn spliced<'a>(
    text: &str,
    within: Range<usize>,
    splices: impl IntoIterator<Item = &'a Splice>,
) -> String {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|splice| splice.range.start);
    let (mut result, mut done) = (String::new(), within.start);
    for Splice { range, text: new } in splices {
        result.extend([&text[done..range.start], new]);
        done = range.end;
    }
    result + &text[done..within.end]
}

/// The ranges nest, as nodes do. Of two around the same node, the earlier is outside.
pub fn wrapped(text: &str, mut wraps: Vec<Wrap>) -> String {
    wraps.sort_by_key(|wrap| (wrap.range.start, Reverse(wrap.range.end)));
    let insertion = |at: usize, text: &str| Splice { range: at..at, text: text.into() };
    let closings = wraps.iter().rev().map(|wrap| insertion(wrap.range.end, &wrap.after));
    let openings = wraps.iter().map(|wrap| insertion(wrap.range.start, &wrap.before));
    spliced(text, 0..text.len(), &Vec::from_iter(closings.chain(openings)))
}
