//! Makes a whole program of a LeetCode class, with the class's own line numbers in its errors.

use super::Source;
use super::solution_class::METHOD;
use crate::Format;
use crate::messages::{Message, common, problem as say};

const RUST_METHOD: &str = "maximum_minutes";
/// Words by which C, Kotlin, Rust and Go read standard input.
const READERS: [&str; 13] = [
    "stdin",
    "Stdin",
    "scanf",
    "getchar",
    "read",
    "readLine",
    "readln",
    "Scan",
    "Scanf",
    "Scanln",
    "Scanner",
    "bufferedReader",
    "BufferedReader",
];

/// The program that calls the class, if the source is one and no other problem was chosen.
/// Errors will call the file `path`.
pub fn harnessed(
    source: &Source,
    path: &str,
    chosen: Option<Format>,
) -> Result<Option<Source>, Message> {
    let (language, outline) = (source.language, source.outline());
    let has = |word: &str| outline.mentions(word);
    if chosen.is_some_and(|format| format != Format::Leetcode) || !(has(METHOD) || has(RUST_METHOD))
    {
        return Ok(None);
    }
    match language.facts().harness {
        Some(harness) => Ok(harness(&outline, path).map(|text| Source { language, text })),
        None if has("main") && READERS.into_iter().any(has) => Ok(None),
        None => Err(common::with_help(&say::no_harness(language.name()), &say::write_a_main())),
    }
}
