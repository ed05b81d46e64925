//! What an edit is, and what the rules that propose edits know about a program.

use super::lines::{Line, lines};
use crate::Format;
use crate::judge::mistakes::Change;
use crate::judge::source::{Source, SourceLanguage};

pub struct Program<'a> {
    pub language: SourceLanguage,
    pub format: Format,
    pub lines: Vec<Line<'a>>,
    /// What it printed for the counterexample.
    pub output: &'a str,
}

/// The edits of one line, each as the whole line afterwards.
pub type Edits = Vec<(Change, String)>;

impl<'a> Program<'a> {
    pub fn new(source: &'a Source, format: Format, output: &'a str) -> Self {
        Self { language: source.language, format, lines: lines(source), output }
    }

    pub fn is_python(&self) -> bool {
        self.language == SourceLanguage::Python
    }

    /// How the language writes "and" and "or".
    pub fn connectives(&self) -> [&'static str; 2] {
        if self.is_python() { ["and", "or"] } else { ["&&", "||"] }
    }

    /// How the language writes "equals" and "differs from".
    pub fn equalities(&self) -> [&'static str; 2] {
        if self.language == SourceLanguage::JavaScript { ["===", "!=="] } else { ["==", "!="] }
    }
}

pub fn prints(line: &Line) -> bool {
    let is_printer = |name: String| {
        ["print", "debug"].iter().any(|part| name.contains(part))
            || ["cout", "log", "puts", "write"].contains(&&*name)
    };
    line.pieces.iter().any(|piece| piece.is_name() && is_printer(piece.text.to_lowercase()))
}
