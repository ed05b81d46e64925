//! Tells a program from a file that only lends its code to one.

use super::language::SourceLanguage;
use super::leetcode::METHOD;
use super::outline::Outline;
use super::tokens::{Kind, Token, starts_with};

/// Calls by which a script takes its input.
const READERS: [&str; 7] =
    ["input", "read", "readline", "readlines", "open", "readFileSync", "createInterface"];
const DEFINING_WORDS: [&str; 5] = ["def", "class", "lambda", "function", ">"];
const CONTROL_WORDS: [&str; 5] = ["if", "for", "while", "with", "try"];

impl Outline<'_> {
    /// Whether the file is meant to be judged by itself. It need not compile.
    pub fn is_program(&self) -> bool {
        let is_started = match self.language {
            SourceLanguage::Python | SourceLanguage::JavaScript => self.reads_when_run(),
            // A `main` that is misspelt is still meant as one.
            SourceLanguage::Java => {
                self.has_main()
                    || self.has(&["(", "String", "[", "]", "args", ")"])
                    || self.has(&["(", "String", "args", "[", "]", ")"])
            }
            _ => self.has_main(),
        };
        is_started || self.mentions(METHOD)
    }

    /// Whether a script has code that reads input, and does more than define things.
    fn reads_when_run(&self) -> bool {
        let reads = |tokens: &[Token]| {
            tokens.windows(2).any(|pair| pair[0].is_any(&READERS) && pair[1].is("("))
        };
        let is_on_one_line = |one: &Token, next: &Token| {
            !self.text[one.range().end..next.range().start].contains('\n')
        };
        let acts = |line: &[Token]| {
            let before = &self.text[..line[0].range().start];
            let is_outermost = line[0].depth == 0 && (before.is_empty() || before.ends_with('\n'));
            let is_call = line[0].kind == Kind::Word && starts_with(&line[1..], &["("]);
            let defines = line.iter().any(|token| token.is_any(&DEFINING_WORDS));
            is_outermost && (line[0].is_any(&CONTROL_WORDS) || is_call || (reads(line) && !defines))
        };
        (reads(&self.tokens) || self.mentions("stdin"))
            && self.tokens.chunk_by(is_on_one_line).any(acts)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use SourceLanguage::{Cpp, Java, JavaScript, Python};

    #[test]
    fn a_program_starts_by_itself() {
        for (language, text, expected) in [
            (Python, "def f(\nr, c = map(int, input().split())", true),
            (Python, "def f():\n  input()\nif __name__ == '__main__':\n  f()", true),
            (Python, "input = sys.stdin.readline\ndef f(): return input()\nN = int(1e9)", false),
            (Python, "def f(): pass\nif __name__ == '__main__': print(f())", false),
            (JavaScript, "const text = require('fs').readFileSync(0)", true),
            (JavaScript, "exports.text = () => require('fs').readFileSync(0)", false),
            (Java, "class A { public static void mian(String[] args) {} }", true),
            (Java, "class Solution { int maximumMinutes(int[][] grid) {} }", true),
            (Cpp, "// for main()\nint f() {}", false),
        ] {
            assert_eq!(Outline::new(language, text).is_program(), expected, "{text}");
        }
    }
}
