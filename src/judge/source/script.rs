//! Tells a script that is a program from one that only lends its code.

use super::outline::Outline;
use super::tokens::{Kind, Token, starts_with};

/// Calls by which a script takes its input.
const READERS: [&str; 7] =
    ["input", "read", "readline", "readlines", "open", "readFileSync", "createInterface"];
const DEFINING_WORDS: [&str; 5] = ["def", "class", "lambda", "function", ">"];
const CONTROL_WORDS: [&str; 5] = ["if", "for", "while", "with", "try"];

impl Outline<'_> {
    /// Whether a script has code that reads input, and does more than define things.
    pub(crate) fn reads_when_run(&self) -> bool {
        let reads = |tokens: &[Token]| {
            tokens.windows(2).any(|pair| pair[0].is_any(&READERS) && pair[1].is("("))
        };
        let is_on_one_line = |one: &Token, next: &Token| {
            !self.text[one.range().end..next.range().start].contains('\n')
        };
        let acts = |line: &[Token]| {
            let is_outermost = line[0].depth == 0 && self.opens_line(&line[0]);
            let is_call = line[0].kind == Kind::Word && starts_with(&line[1..], &["("]);
            let defines = line.iter().any(|token| token.is_any(&DEFINING_WORDS));
            is_outermost && (line[0].is_any(&CONTROL_WORDS) || is_call || (reads(line) && !defines))
        };
        (reads(&self.tokens) || self.mentions("stdin"))
            && self.tokens.chunk_by(is_on_one_line).any(acts)
    }
}
