use super::facts::{Checks, Facts, Repairs};
use super::trace::{Trace, is_indented};
use crate::judge::source::Outline;
use crate::judge::source::tokens::{Kind, Quote, Syntax};

const ERRORS: [&str; 2] = ["panic: ", "fatal error: "];

pub static FACTS: Facts = Facts {
    name: "Go",
    extensions: &["go"],
    syntax: Syntax {
        quotes: &[Quote::raw("`"), Quote::in_line("\"")],
        declaring_keywords: &["func", "type", "var", "const"],
        ..Syntax::LIKE_C
    },
    repair,
    read_trace,
    #[cfg(feature = "cli")]
    grammar: Some(tree_sitter_go::LANGUAGE),
    trace_openings: &ERRORS,
    checks: Checks::OverMemory,
    ..Facts::PLAIN
};

/// Only the package `main` becomes a program.
fn repair(outline: &Outline, repairs: &mut Repairs) {
    if let [keyword, name, ..] = &outline.tokens[..]
        && keyword.is("package")
        && name.kind == Kind::Word
    {
        repairs.edits.push((name.range(), "main".into()));
    }
}

fn read_trace<'a>(lines: &[&'a str]) -> Trace<'a> {
    let at = lines.iter().position(|line| ERRORS.iter().any(|it| line.starts_with(it)))?;
    Some((lines[at], lines[at..].iter().copied().filter(|line| is_indented(line)).collect()))
}
