use super::facts::{Facts, with_endings};
use super::trace::Trace;
use crate::judge::source::tokens::{Quote, Syntax};

const PANIC: &str = "panicked at ";

pub static FACTS: Facts = Facts {
    name: "Rust",
    extensions: &["rs"],
    syntax: Syntax { quotes: &[Quote::over_lines("\"")], ..Syntax::LIKE_C },
    references: |outline| with_endings(outline.paths_after("mod"), &[".rs", "/mod.rs"]),
    read_trace,
    #[cfg(feature = "cli")]
    grammar: Some(tree_sitter_rust::LANGUAGE),
    ..Facts::PLAIN
};

fn read_trace<'a>(lines: &[&'a str]) -> Trace<'a> {
    let at = lines.iter().position(|line| line.contains(PANIC))?;
    Some((lines.get(at + 1)?, vec![lines[at]]))
}
