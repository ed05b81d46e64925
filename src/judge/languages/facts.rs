//! What the judge must know of a language. Its compiler is in `run/toolchains/`.

use std::ops::Range;

use tree_sitter_language::LanguageFn;

use super::trace::Trace;
use crate::format::row::Function;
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
    /// For its syntax tree. The page has none for a language that it cannot run.
    pub grammar: Option<LanguageFn>,
    pub spelling: Spelling,
    /// With this, its programs can be watched.
    pub probes: Option<Support>,
    /// With this, one build serves many edits.
    pub switch: Option<Support>,
}

/// How the language writes what an edit may add.
pub struct Spelling {
    /// Whether indentation makes its blocks, and not braces.
    pub is_indented: bool,
    pub statement_end: &'static str,
    pub and: &'static str,
    pub or: &'static str,
    pub not: &'static str,
    pub equals: &'static str,
    pub differs: &'static str,
    pub least: &'static str,
    /// Prints a line of `TEXT`.
    pub print_line: &'static str,
    /// Empties a `QUEUE`.
    pub clear: &'static str,
    /// Fills a `TABLE` with zeros. Like the next, it is empty if the language has no short way.
    pub zero: &'static str,
    /// The head of a loop that goes round once for each cell that is in a `QUEUE` now.
    pub level_loop: &'static str,
}

/// Code that the judge adds to a copy of a program.
pub struct Support {
    pub text: &'static str,
    /// Goes before the names of its functions.
    pub prefix: &'static str,
    /// Whether it follows the program, whose imports must come first.
    pub is_below: bool,
    /// What opens each outer class, and what goes around the body of `main`.
    pub in_each_class: &'static str,
    pub around_main: [&'static str; 2],
    /// What goes around the body of a function that a site calls.
    pub around_function: [&'static str; 2],
}

impl Spelling {
    pub(super) const LIKE_C: Self = Self {
        is_indented: false,
        statement_end: ";",
        and: "&&",
        or: "||",
        not: "!",
        equals: "==",
        differs: "!=",
        least: "min",
        print_line: "puts(\"TEXT\")",
        clear: "QUEUE.clear()",
        zero: "",
        level_loop: "",
    };
}

impl Support {
    pub(super) const fn above(text: &'static str, prefix: &'static str) -> Self {
        Self {
            text,
            prefix,
            is_below: false,
            in_each_class: "",
            around_main: ["", ""],
            around_function: ["", ""],
        }
    }

    pub fn added_to(&self, program: &str) -> String {
        // A line that names the interpreter is allowed only at the very top.
        let program = if program.starts_with("#!") {
            program.split_once('\n').unwrap_or_default().1
        } else {
            program
        };
        if self.is_below { [program, self.text] } else { [self.text, program] }.join("\n")
    }
}

/// The program that calls the function, if the text holds it. Errors will call it by the path.
type Harness = fn(&Outline, &str, Function) -> Option<String>;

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
        grammar: None,
        spelling: Spelling::LIKE_C,
        probes: None,
        switch: None,
    };
}

/// Each path with each ending.
pub(super) fn with_endings(stems: Vec<String>, endings: &[&str]) -> Vec<String> {
    let paths = stems.iter().flat_map(|stem| endings.iter().map(move |end| format!("{stem}{end}")));
    paths.collect()
}
