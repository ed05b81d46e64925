//! What a file declares, where it starts, and which other files it asks for.

use super::language::SourceLanguage;
use super::tokens::{Kind, Token, places, starts_with, tokens};

pub(super) const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];
const KOTLIN_KEYWORDS: [&str; 7] =
    ["class", "interface", "object", "fun", "val", "var", "typealias"];
const GO_KEYWORDS: [&str; 4] = ["func", "type", "var", "const"];
/// A file beside the source with such a name is another exercise, and would hide Python's module.
const PYTHON_MODULES: &str = "array bisect collections copy dataclasses decimal enum fractions \
    functools heapq io itertools json math operator os pprint queue random re string sys \
    threading time types typing";

pub struct Outline<'a> {
    pub(super) language: SourceLanguage,
    pub(super) text: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
}

impl<'a> Outline<'a> {
    pub fn new(language: SourceLanguage, text: &'a str) -> Self {
        Self { language, text, tokens: tokens(language, text) }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    pub(super) fn has(&self, codes: &[&str]) -> bool {
        !places(&self.tokens, codes).is_empty()
    }

    pub fn has_main(&self) -> bool {
        self.has(&["main", "("])
    }

    /// The names with dots between them that start at this place.
    fn dotted(&self, at: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        for pair in self.tokens.get(at..).unwrap_or_default().chunks(2) {
            if pair[0].kind == Kind::Word {
                names.push(pair[0].text);
            }
            if pair[0].kind != Kind::Word || !starts_with(&pair[1..], &["."]) {
                break;
            }
        }
        names
    }

    pub(super) fn package(&self) -> Vec<&'a str> {
        places(&self.tokens, &["package"]).first().map_or_else(Vec::new, |at| self.dotted(at + 1))
    }

    /// The name that one of these keywords declares at this place.
    fn declared_at(&self, at: usize, keywords: &[&str]) -> Option<&'a str> {
        let [keyword, name, ..] = &self.tokens[at..] else { return None };
        let is_member = at > 0 && self.tokens[at - 1].is_any(&[".", ":"]);
        let is_name = name.kind == Kind::Word && !name.is_any(keywords);
        (keyword.is_any(keywords) && is_name && !is_member).then_some(name.text)
    }

    fn declaring_keywords(&self) -> &'static [&'static str] {
        match self.language {
            SourceLanguage::Java => &TYPE_KEYWORDS,
            SourceLanguage::Kotlin => &KOTLIN_KEYWORDS,
            SourceLanguage::Go => &GO_KEYWORDS,
            _ => &[],
        }
    }

    pub fn declares_anywhere(&self, name: &str) -> bool {
        self.declaring_keywords().iter().any(|keyword| self.has(&[keyword, name]))
    }

    /// What other files of a Java, Kotlin or Go package can use without importing it.
    pub fn declared(&self) -> Vec<&'a str> {
        let keywords = self.declaring_keywords();
        let outermost = (0..self.tokens.len()).filter(|&at| self.tokens[at].depth == 0);
        outermost.filter_map(|at| self.declared_at(at, keywords)).collect()
    }

    /// The class that Java wants the file to be named after.
    pub fn public_class(&self) -> Option<&'a str> {
        let at = self.tokens.iter().position(|token| token.depth == 0 && token.is("public"))?;
        (at..self.tokens.len()).find_map(|at| self.declared_at(at, &TYPE_KEYWORDS))
    }

    /// The classes around a place, from the outermost.
    pub(super) fn classes_around(&self, place: usize, keywords: &[&str]) -> Vec<&'a str> {
        let last_at = |depth: usize| {
            let candidates = (0..place).rev().filter(|&at| self.tokens[at].depth == depth);
            candidates.filter_map(|at| self.declared_at(at, keywords)).next()
        };
        (0..self.tokens[place].depth).map_while(last_at).collect()
    }

    /// The JVM's name for the class to start. `stem` is the file's name without its extension.
    pub fn main_class(&self, stem: &str) -> String {
        let class = match self.language {
            SourceLanguage::Kotlin => self.kotlin_main_class(stem),
            _ => self.java_main_class(stem),
        };
        [self.package(), vec![&class]].concat().join(".")
    }

    fn java_main_class(&self, stem: &str) -> String {
        let mains = places(&self.tokens, &["void", "main", "("]).into_iter();
        let classes = mains.map(|at| self.classes_around(at, &TYPE_KEYWORDS).join("$"));
        let preferred = [stem, "Main", "Solution"];
        let rank = |class: &String| preferred.iter().take_while(|&name| name != class).count();
        let class = classes.filter(|class| !class.is_empty()).min_by_key(rank);
        // With no `main`, the JVM's complaint should be about a class that exists.
        let any = || self.public_class().or(self.declared().first().copied()).unwrap_or(stem);
        class.unwrap_or_else(|| any().into())
    }

    fn kotlin_main_class(&self, stem: &str) -> String {
        let mains = places(&self.tokens, &["fun", "main", "("]);
        if let Some(&at) = mains.iter().min_by_key(|&&at| self.tokens[at].depth)
            && let Some(&owner) = self.classes_around(at, &["class", "object"]).first()
        {
            return owner.into();
        }
        let renamed = places(&self.tokens, &["file", ":", "JvmName", "("]);
        let name = renamed.first().and_then(|at| self.tokens.get(at + 4));
        name.map_or_else(|| format!("{stem}Kt"), |name| name.text.into())
    }

    /// The only function that could start a Kotlin file: it takes nothing, and nothing calls it.
    pub(super) fn uncalled_function(&self) -> Option<&'a str> {
        let names = places(&self.tokens, &["fun"]).into_iter().filter_map(|at| {
            let name = self.declared_at(at, &["fun"])?;
            let is_plain =
                self.tokens[at].depth == 0 && starts_with(&self.tokens[at + 2..], &["(", ")"]);
            (is_plain && places(&self.tokens, &[name]).len() == 1).then_some(name)
        });
        let [name] = names.collect::<Vec<_>>()[..] else { return None };
        Some(name)
    }

    /// Whether JavaScript has `import` or `export` statements, which CommonJS refuses.
    pub fn is_module(&self) -> bool {
        self.tokens.windows(2).any(|pair| {
            let is_statement = pair[0].depth == 0 && !pair[1].is_any(&["(", "=", ":"]);
            is_statement && pair[0].is_any(&["import", "export"])
        })
    }

    /// Whether a script asks where its own file is.
    pub fn locates_itself(&self) -> bool {
        ["__file__", "__dirname", "__filename", "import.meta"]
            .iter()
            .any(|it| self.text.contains(it))
    }

    /// Paths, from the file's own folder, of the files that it may include or import.
    pub fn references(&self) -> Vec<String> {
        let strings_after = |codes: &[&str]| -> Vec<&str> {
            let next = places(&self.tokens, codes)
                .into_iter()
                .filter_map(|at| self.tokens.get(at + codes.len()));
            next.filter(|token| token.kind == Kind::Text).map(|token| token.text).collect()
        };
        let with_endings = |stems: Vec<String>, endings: &[&str]| {
            stems
                .iter()
                .flat_map(|stem| endings.iter().map(move |ending| format!("{stem}{ending}")))
                .collect()
        };
        let names_after = |keyword: &str| {
            places(&self.tokens, &[keyword]).into_iter().map(|at| self.dotted(at + 1).join("/"))
        };
        match self.language {
            SourceLanguage::C | SourceLanguage::Cpp => strings_after(&["#", "include"])
                .iter()
                .map(|path| path.replace('\\', "/"))
                .collect(),
            SourceLanguage::JavaScript => {
                let paths =
                    [&["require", "("][..], &["from"], &["import"]].map(strings_after).concat();
                let own = paths.into_iter().filter(|path| path.starts_with('.')).map(String::from);
                with_endings(own.collect(), &["", ".js", "/index.js"])
            }
            SourceLanguage::Python => with_endings(self.python_modules(), &[".py", "/__init__.py"]),
            SourceLanguage::Rust => with_endings(names_after("mod").collect(), &[".rs", "/mod.rs"]),
            SourceLanguage::Java => {
                let root = "../".repeat(self.package().len());
                names_after("import").map(|class| format!("{root}{class}.java")).collect()
            }
            SourceLanguage::Kotlin | SourceLanguage::Go => Vec::new(),
        }
    }

    /// For `from a.b import c`, these are `a`, `a/b` and `a/b/c`.
    fn python_modules(&self) -> Vec<String> {
        let mut modules = Vec::new();
        for (at, _) in self.tokens.iter().enumerate().filter(|(_, token)| token.is("import")) {
            let on_line = |token: &&Token| {
                let (one, other) = (token.range().start, self.tokens[at].range().start);
                !self.text[one.min(other)..one.max(other)].contains(['\n', ';'])
            };
            let start = at - self.tokens[..at].iter().rev().take_while(on_line).count();
            let end = at + self.tokens[at..].iter().take_while(on_line).count();
            let from = self.tokens[start..at].iter().filter(|token| token.kind == Kind::Word);
            let package: Vec<&str> = from
                .skip_while(|token| !token.is("from"))
                .skip(1)
                .map(|token| token.text)
                .collect();
            for item in (at..end).filter(|&item| item == at || self.tokens[item].is(",")) {
                let path = [package.clone(), self.dotted(item + 1)].concat();
                if PYTHON_MODULES.split(' ').all(|module| path.first() != Some(&module)) {
                    modules.extend((1..=path.len()).map(|length| path[..length].join("/")));
                }
            }
        }
        modules
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use SourceLanguage::{Java, JavaScript, Kotlin, Python};

    #[test]
    fn the_class_to_start_is_the_one_around_main() {
        for (language, text, expected) in [
            (
                Java,
                "package a.b; class P {} class 탈출 { static class Q {} void main(S[] a) {} }",
                "a.b.탈출",
            ),
            (Java, "class A { Object o = B.class; static class In { void main() {} } }", "A$In"),
            (Java, "class Test { void main() {} } class Main { void main() {} }", "Main"),
            (Java, "// class X { void main(\nclass Solution {}", "Solution"),
            (Kotlin, "package g4.`불!`\nclass P(val x: Int)\nfun main() {}", "g4.불!.StemKt"),
            (
                Kotlin,
                "class A { companion object { @JvmStatic fun main(a: Array<String>) {} } }",
                "A",
            ),
            (Kotlin, "@file:JvmName(\"Other\")\nfun main() {}", "Other"),
        ] {
            assert_eq!(Outline::new(language, text).main_class("Stem"), expected, "{text}");
        }
    }

    #[test]
    fn imports_name_files_unless_they_are_standard() {
        let python = "import sys, grid as g\nfrom queue import Queue\nfrom lib.bfs import run";
        assert_eq!(
            Outline::new(Python, python).python_modules(),
            ["grid", "lib", "lib/bfs", "lib/bfs/run"]
        );
        let script = Outline::new(JavaScript, "require('fs'); require('../q')");
        assert_eq!(script.references(), ["../q", "../q.js", "../q/index.js"]);
        assert!(!script.is_module() && Outline::new(JavaScript, "import fs from 'fs'").is_module());
        let java = Outline::new(Java, "package a.b; import util.Pair; import java.io.*;");
        assert!(java.references().contains(&"../../util/Pair.java".into()));
    }
}
