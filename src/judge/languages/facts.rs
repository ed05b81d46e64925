//! What the judge must know of a language. Its compiler is in `run/toolchains/`.

use std::ops::Range;

use super::trace::Trace;
use crate::judge::source::tokens::Syntax;
use crate::judge::source::{JavaSupport, Outline};
use crate::messages::Message;

pub struct Facts {
    pub name: &'static str,
    /// The usual one comes first.
    pub extensions: &'static [&'static str],
    /// Whether it runs from its text, with nothing built.
    pub is_script: bool,
    pub syntax: Syntax,
    /// Paths, from the file's own folder, of the files that it may include or import.
    pub references: fn(&Outline) -> Vec<String>,
    /// Whether the file starts by itself, and does more than lend its code to another.
    pub is_started: fn(&Outline) -> bool,
    pub repair: fn(&Outline, &mut Repairs),
    pub harness: Option<Harness>,
    /// On the JVM, the class to start, given the file's name without its extension.
    pub main_class: Option<fn(&Outline, &str) -> String>,
    pub read_trace: for<'a> fn(&[&'a str]) -> Trace<'a>,
    /// Words that open a trace which has its innermost call first.
    pub trace_openings: &'static [&'static str],
    pub checks: Checks,
}

/// The program that calls a LeetCode class, if the text holds one. Errors will call it by the path.
type Harness = fn(&Outline, &str) -> Option<String>;

/// When a second build, with run-time checks, may tell more than the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checks {
    Never,
    /// A full stack breaks the memory limit before the runtime reports it.
    OverMemory,
    /// A fault can go unnoticed in the usual build.
    Always,
}

/// What lets a file run away from its author's computer. Every line must keep its number.
#[derive(Default)]
pub struct Repairs {
    pub edits: Vec<(Range<usize>, String)>,
    /// For each change that a contest's judge would not make.
    pub notes: Vec<Message>,
    pub java: JavaSupport,
}

impl Facts {
    /// A compiled language that is written like C, and of which nothing else is known.
    pub(super) const PLAIN: Self = Self {
        name: "",
        extensions: &[],
        is_script: false,
        syntax: Syntax::LIKE_C,
        references: |_| Vec::new(),
        is_started: |outline| outline.has_main(),
        repair: |_, _| {},
        harness: None,
        main_class: None,
        read_trace: |_| None,
        trace_openings: &[],
        checks: Checks::Never,
    };
}

/// Each path with each ending.
pub(super) fn with_endings(stems: Vec<String>, endings: &[&str]) -> Vec<String> {
    let paths = stems.iter().flat_map(|stem| endings.iter().map(move |end| format!("{stem}{end}")));
    paths.collect()
}
