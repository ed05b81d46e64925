//! Reads a runtime's trace for the error, and for the line of the program's own file.

use super::finding::{Crash, Finding};
use super::runner::Run;
use super::source::{Source, SourceLanguage};
use super::verdict::Verdict;
use crate::messages::{Message, crash as say};

/// A program's source, with all that a trace may call it.
pub struct OwnFile<'a> {
    pub source: &'a Source,
    pub names: Vec<String>,
}

/// About `most` bytes of standard error: its end, or the start of a trace that is longer.
pub fn gist(errors: &str, most: usize) -> &str {
    let boundary = |from: usize| (from..errors.len()).find(|&at| errors.is_char_boundary(at));
    let end = boundary(errors.len().saturating_sub(most)).unwrap_or(errors.len());
    let openings = SourceLanguage::ALL.into_iter().flat_map(|it| it.facts().trace_openings);
    let opening = openings.filter_map(|opening| errors.find(opening)).min();
    let trace = opening.map(|at| errors[..at].rfind('\n').map_or(0, |line_break| line_break + 1));
    let start = trace.unwrap_or(end).min(end);
    &errors[start..boundary(start + most).unwrap_or(errors.len())]
}

type Meaning = (&'static [&'static str], fn() -> Message);

const NO_VALUE: &[&str] = &["is not defined", "UnboundLocalError"];
const NO_RETURN: &[&str] = &["without returning a value"];
/// The words by which runtimes tell the commonest errors, the most particular first.
#[rustfmt::skip]
const MEANINGS: [Meaning; 7] = [
    (NO_RETURN, say::means_no_return),
    (NO_VALUE, say::means_no_value),
    (&["RecursionError", "StackOverflow", "stack-overflow", "call stack"], say::means_too_deep),
    (&["pop from"], say::means_empty_queue),
    (&["IndexError", "IndexOutOfBounds", "out of bounds", "buffer-overflow"], say::means_bad_index),
    (&["NumberFormat", "InputMismatch", "invalid literal", "EOFError"], say::means_bad_reading),
    (&["NullPointer", "'NoneType'", "of undefined"], say::means_nothing_there),
];

impl Crash {
    /// The error in a beginner's words, if it is a common one.
    pub fn meaning(&self) -> Option<Message> {
        MEANINGS.iter().find(|(words, _)| self.says_any(words)).map(|(_, meaning)| meaning())
    }

    pub(super) fn lacks_value(&self) -> bool {
        self.says_any(NO_VALUE)
    }

    /// An optimised build then runs on into whatever code comes next.
    pub(super) fn lacks_return(&self) -> bool {
        self.says_any(NO_RETURN)
    }

    fn says_any(&self, words: &[&str]) -> bool {
        words.iter().any(|it| self.error.contains(it))
    }
}

impl Finding {
    /// Looks in the counterexample's run, and then in another that crashed.
    pub fn locate_crash(&mut self, file: &OwnFile) {
        let elsewhere = || file.crash_in(&self.other_crash.as_ref()?.run);
        let elsewhere = || elsewhere().map(|crash| Crash { is_elsewhere: true, ..crash });
        self.crash = file.crash_in(&self.trial.run).or_else(elsewhere);
    }
}

impl OwnFile<'_> {
    /// The first line of this file that a compiler complains of.
    pub fn refused_line(&self, complaints: &str) -> Option<usize> {
        let errors = complaints.lines().filter(|line| line.contains("error:"));
        let mut lines = errors.chain(complaints.lines());
        lines.find_map(|line| self.names.iter().find_map(|name| line_in(line, name)))
    }

    /// `None` unless the run died, with a trace that passes through this file.
    pub fn crash_in(&self, run: &Run) -> Option<Crash> {
        if !matches!(run.verdict, Verdict::RuntimeError | Verdict::MemoryLimit) {
            return None;
        }
        let lines: Vec<&str> = run.error_output.lines().collect();
        let (error, frames) = (self.source.language.facts().read_trace)(&lines)?;
        // A harness may be added below the file's last line.
        let (line, code) = frames.into_iter().find_map(|frame| {
            let line = self.names.iter().find_map(|name| line_in(frame, name))?;
            Some((line, self.source.text.lines().nth(line.checked_sub(1)?)?))
        })?;
        let (code, error) = (code.to_owned(), error.trim().to_owned());
        Some(Crash { line, code, error, is_from_checks: false, is_elsewhere: false })
    }
}

/// The number in `name:12` or `name", line 12`. A library's file of that name has a folder before it.
fn line_in(frame: &str, name: &str) -> Option<usize> {
    frame.match_indices(name).find_map(|(at, _)| {
        let before = frame[..at].trim_end_matches("./").trim_end_matches("file://");
        if !before.is_empty() && !before.ends_with([' ', '\t', '(', '"']) {
            return None;
        }
        let after = &frame[at + name.len()..];
        let number = after.strip_prefix(':').or_else(|| after.strip_prefix("\", line "))?;
        number.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use SourceLanguage::{Cpp, Java, JavaScript, Kotlin, Python};

    fn located(language: SourceLanguage, name: &str, errors: &str) -> Option<(usize, String)> {
        let source = Source { language, text: "code\n".repeat(9) };
        let error_output = gist(errors, 400).to_owned();
        let run =
            Run { error_output, ..Run::ended(crate::judge::Cause::Crashed, Default::default()) };
        let crash = OwnFile { source: &source, names: vec![name.into()] }.crash_in(&run)?;
        Some((crash.line, crash.error))
    }

    #[test]
    fn a_library_or_a_harness_is_passed_over() {
        let java = "Exception in thread \"main\" E: x\n\tat java.base/java.util.Stack.pop(Stack.java:2)\n\
                    \tat Harness.run(Stack.java:40)\n\tat A.main(Stack.java:7)\n";
        assert_eq!(located(Java, "Stack.java", java), Some((7, "E: x".into())));
        let kotlin =
            "Exception in thread \"main\" E\n\tat kotlin.A.b(a.kt:1)\n\tat AKt.main(a.kt:3)\n";
        assert_eq!(located(Kotlin, "a.kt", kotlin), Some((3, "E".into())));
        let python = "  File \"/lib/a.py\", line 4, in f\n    f()\nValueError\n";
        assert_eq!(located(Python, "a.py", python), None);
        let node = "TypeError: x\n    at f (/lib/a.js:1:1)\n    at g (a.js:5:2)\n\nNode.js v20\n";
        assert_eq!(located(JavaScript, "a.js", node), Some((5, "TypeError: x".into())));
    }

    #[test]
    fn a_common_error_is_put_into_plain_words() {
        for (error, meaning) in [
            ("IndexError: pop from an empty deque", Some(say::means_empty_queue())),
            ("IndexError: list index out of range", Some(say::means_bad_index())),
            ("NameError: name 'ans' is not defined", Some(say::means_no_value())),
            ("ZeroDivisionError: division by zero", None),
        ] {
            let (code, error) = (String::new(), error.into());
            let crash = Crash { line: 1, code, error, is_from_checks: false, is_elsewhere: false };
            assert_eq!(crash.meaning(), meaning);
        }
    }

    #[test]
    fn where_memory_came_from_is_not_the_fault() {
        let errors = "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n    \
                      #0 0x1 in f b.h:2\n\nallocated by thread T0 here:\n    #0 0x2 in main a.cpp:3\n";
        assert_eq!(located(Cpp, "a.cpp", errors), None);
    }

    #[test]
    fn a_long_trace_keeps_its_error_at_either_end() {
        let (noise, calls) = ("디버그\n".repeat(99), "\tat A.가(a.java:6)\n".repeat(99));
        let java = format!("{noise}Exception in thread \"main\" Overflow\n{calls}");
        assert_eq!(located(Java, "a.java", &java), Some((6, "Overflow".into())));
        let calls = "  File \"a.py\", line 8, in 가\n    가()\n".repeat(99);
        let python = format!("Traceback (most recent call last):\n{calls}RecursionError\n");
        assert_eq!(located(Python, "a.py", &python), Some((8, "RecursionError".into())));
    }
}
