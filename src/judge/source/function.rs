//! Makes a whole program of a function that a site would call, with its own line numbers in its errors.

use super::problem::names;
use super::tokens::{Kind, Token, places};
use super::{Outline, Source};
use crate::format::row::{Function, MAP_ARGUMENT};
use crate::messages::{Message, common, problem as say};
use crate::{Format, problems};

/// Words by which a program reads standard input.
const READERS: [&str; 16] = [
    "stdin",
    "Stdin",
    "input",
    "cin",
    "scanf",
    "getchar",
    "read",
    "readFileSync",
    "readLine",
    "readln",
    "Scan",
    "Scanf",
    "Scanln",
    "Scanner",
    "bufferedReader",
    "BufferedReader",
];

/// The problem whose function the source has, unless another was `chosen`, and the program that
/// calls it. Errors will call the file `path`.
pub fn harnessed(
    source: &Source,
    path: &str,
    chosen: Option<Format>,
) -> Result<Option<(Format, Source)>, Message> {
    let (language, outline) = (source.language, source.outline());
    // An editor leaves the import of a reader that is no longer used.
    let is_imported = |token: &Token| {
        source.text[..token.range().start]
            .rsplit(['\n', ';'])
            .next()
            .is_some_and(|it| it.trim_start().starts_with("import java."))
    };
    let reads_input = || outline.tokens.iter().any(|it| it.is_any(&READERS) && !is_imported(it));
    let is_called = |&(format, function): &(Format, Function)| {
        let (name, takes_map) = (function.name, takes_map(&outline, function.name));
        if !function.has_common_name() {
            outline.mentions(name) || outline.mentions(&snake_case(name))
        } else if chosen.is_some() || names(path, format) || names(&source.text, format) {
            takes_map || outline.mentions(name) && !reads_input()
        } else {
            takes_map && !reads_input() && !has_letter_symbols(&outline)
        }
    };
    let candidates = chosen.map_or_else(|| problems::all().collect(), |only| vec![only]);
    let mut functions = candidates.into_iter().filter_map(|it| Some((it, it.row().function?)));
    let Some((format, function)) = functions.find(is_called) else { return Ok(None) };
    match language.facts().harness {
        Some(harness) => {
            Ok(harness(&outline, path, function).map(|text| (format, Source { language, text })))
        }
        None if outline.mentions("main") && reads_input() => Ok(None),
        None => Err(common::with_help(&say::no_harness(language.name()), &say::write_a_main())),
    }
}

fn takes_map(outline: &Outline, name: &str) -> bool {
    places(&outline.tokens, &[name, "("]).into_iter().any(|at| {
        let mut arguments = outline.tokens[at..].iter().take_while(|token| !token.is(")"));
        arguments.any(|token| token.is(MAP_ARGUMENT))
    })
}

/// Other problems of the site have a `maps` of strings.
fn has_letter_symbols(outline: &Outline) -> bool {
    let mut texts = outline.tokens.iter().filter(|token| token.kind == Kind::Text);
    texts.any(|token| matches!(token.text.as_bytes(), [letter] if letter.is_ascii_uppercase()))
}

/// As LeetCode spells a name in Rust.
fn snake_case(name: &str) -> String {
    let part = |letter: char| match letter.is_ascii_uppercase() {
        true => format!("_{}", letter.to_ascii_lowercase()),
        false => letter.into(),
    };
    name.chars().map(part).collect()
}
