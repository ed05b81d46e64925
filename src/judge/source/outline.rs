//! What a file declares and mentions.

use super::tokens::{Kind, Syntax, Token, places, starts_with, tokens};

pub(crate) const TYPE_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

pub struct Outline<'a> {
    syntax: &'static Syntax,
    pub(crate) text: &'a str,
    pub(crate) tokens: Vec<Token<'a>>,
}

impl<'a> Outline<'a> {
    pub fn new(syntax: &'static Syntax, text: &'a str) -> Self {
        Self { syntax, text, tokens: tokens(syntax, text) }
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.iter().any(|token| token.is(word))
    }

    pub(crate) fn has(&self, codes: &[&str]) -> bool {
        !places(&self.tokens, codes).is_empty()
    }

    pub fn has_main(&self) -> bool {
        self.has(&["main", "("])
    }

    /// The names with dots between them that start at this place.
    pub(crate) fn dotted(&self, at: usize) -> Vec<&'a str> {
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

    pub(crate) fn package(&self) -> Vec<&'a str> {
        places(&self.tokens, &["package"]).first().map_or_else(Vec::new, |at| self.dotted(at + 1))
    }

    /// The name that one of these keywords declares at this place.
    pub(crate) fn declared_at(&self, at: usize, keywords: &[&str]) -> Option<&'a str> {
        let [keyword, name, ..] = &self.tokens[at..] else { return None };
        let is_member = at > 0 && self.tokens[at - 1].is_any(&[".", ":"]);
        let is_name = name.kind == Kind::Word && !name.is_any(keywords);
        (keyword.is_any(keywords) && is_name && !is_member).then_some(name.text)
    }

    pub fn declares_anywhere(&self, name: &str) -> bool {
        self.syntax.declaring_keywords.iter().any(|keyword| self.has(&[keyword, name]))
    }

    /// What other files of a Java, Kotlin or Go package can use without importing it.
    pub fn declared(&self) -> Vec<&'a str> {
        let keywords = self.syntax.declaring_keywords;
        let outermost = (0..self.tokens.len()).filter(|&at| self.tokens[at].depth == 0);
        outermost.filter_map(|at| self.declared_at(at, keywords)).collect()
    }

    /// The class that Java wants the file to be named after.
    pub fn public_class(&self) -> Option<&'a str> {
        let at = self.tokens.iter().position(|token| token.depth == 0 && token.is("public"))?;
        (at..self.tokens.len()).find_map(|at| self.declared_at(at, &TYPE_KEYWORDS))
    }

    /// The classes around a place, from the outermost.
    pub(crate) fn classes_around(&self, place: usize, keywords: &[&str]) -> Vec<&'a str> {
        let last_at = |depth: usize| {
            let candidates = (0..place).rev().filter(|&at| self.tokens[at].depth == depth);
            candidates.filter_map(|at| self.declared_at(at, keywords)).next()
        };
        (0..self.tokens[place].depth).map_while(last_at).collect()
    }

    /// The JVM's name for a class of this file.
    pub(crate) fn in_package(&self, class: &str) -> String {
        [self.package(), vec![class]].concat().join(".")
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

    /// The strings that follow these words and symbols.
    pub(crate) fn strings_after(&self, codes: &[&str]) -> Vec<&'a str> {
        let starts = places(&self.tokens, codes).into_iter();
        let next = starts.filter_map(|at| self.tokens.get(at + codes.len()));
        next.filter(|token| token.kind == Kind::Text).map(|token| token.text).collect()
    }

    /// The dotted names that follow this keyword, as paths.
    pub(crate) fn paths_after(&self, keyword: &str) -> Vec<String> {
        let starts = places(&self.tokens, &[keyword]).into_iter();
        starts.map(|at| self.dotted(at + 1).join("/")).collect()
    }

    /// Whether nothing stands before the token on its line.
    pub(crate) fn opens_line(&self, token: &Token) -> bool {
        self.text[..token.range().start].chars().next_back().is_none_or(|it| it == '\n')
    }
}
