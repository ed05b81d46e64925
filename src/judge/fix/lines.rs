//! A program as lines of words and whole operators, with just enough grammar to find an operand.

use std::ops::Range;

use crate::judge::source::tokens::Kind;
use crate::judge::source::{Source, SourceLanguage};

/// A longer line is data, or was not written to be read.
const MOST_LINE_BYTES: usize = 400;
/// The longest come first.
const OPERATORS: [&str; 18] = [
    "===", "!==", "==", "!=", "<=", ">=", "&&", "||", "<<", ">>", "++", "--", "+=", "-=", "->",
    "=>", ":=", "**",
];
const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
const BETWEEN_OPERANDS: [&str; 18] = [
    "and", "or", "not", "&&", "||", "if", "elif", "else", "while", "for", "return", ",", ";", ":",
    "?", "=", "=>", "<<",
];
const TEMPLATES: [&str; 9] =
    ["vector", "pair", "queue", "deque", "tuple", "stack", "array", "set", "priority_queue"];
const PREAMBLE: [&str; 6] = ["import", "from", "using", "package", "use", "typedef"];

pub struct Piece<'a> {
    pub kind: Kind,
    /// A string's is without its quotes.
    pub text: &'a str,
    /// Within the line, quotes and all.
    pub range: Range<usize>,
}

impl Piece<'_> {
    pub fn is(&self, code: &str) -> bool {
        self.kind != Kind::Text && self.text == code
    }

    pub fn is_any(&self, codes: &[&str]) -> bool {
        codes.iter().any(|code| self.is(code))
    }

    pub fn number(&self) -> Option<usize> {
        (self.kind == Kind::Word).then(|| self.text.replace('_', "").parse().ok())?
    }

    pub fn is_name(&self) -> bool {
        self.kind == Kind::Word && !self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    /// By how much it changes the number of open brackets.
    fn nesting(&self) -> isize {
        isize::from(self.is_any(&["(", "[", "{"])) - isize::from(self.is_any(&[")", "]", "}"]))
    }
}

pub struct Line<'a> {
    /// From 1.
    pub number: usize,
    /// Where it starts in the source.
    pub start: usize,
    /// Without its line end.
    pub text: &'a str,
    /// Never empty.
    pub pieces: Vec<Piece<'a>>,
}

/// Places among a line's pieces.
pub struct Comparison {
    pub left: Range<usize>,
    pub operator: usize,
    pub right: Range<usize>,
}

/// The lines that hold code of the program's own.
pub fn lines(source: &Source) -> Vec<Line<'_>> {
    let mut tokens = source.outline().tokens.into_iter().peekable();
    let (mut lines, mut end) = (Vec::new(), 0);
    for (whole, number) in source.text.split_inclusive('\n').zip(1..) {
        let (start, text) = (end, whole.trim_end_matches(['\r', '\n']));
        end += whole.len();
        let mut pieces: Vec<Piece> = Vec::new();
        while let Some(token) = tokens.next_if(|token| token.range().start < end) {
            let (from, quote) =
                (token.range().start - start, usize::from(token.kind == Kind::Text));
            let operator = OPERATORS
                .into_iter()
                .find(|operator| token.kind == Kind::Symbol && whole[from..].starts_with(operator));
            let code = operator.unwrap_or(token.text);
            let range = from.saturating_sub(quote)..from + code.len() + quote;
            let is_new = pieces.last().is_none_or(|last| last.range.end <= range.start);
            if is_new && range.end <= text.len() {
                pieces.push(Piece { kind: token.kind, text: code, range });
            }
        }
        let is_code = match &pieces[..] {
            [] => false,
            [first, second, ..] if first.is("#") => second.is("define"),
            [first, ..] => !first.is_any(&PREAMBLE),
        };
        if is_code && text.len() <= MOST_LINE_BYTES {
            lines.push(Line { number, start, text, pieces });
        }
    }
    lines
}

impl<'a> Line<'a> {
    pub fn has(&self, codes: &[&str]) -> bool {
        self.pieces.iter().any(|piece| piece.is_any(codes))
    }

    /// Whether the pieces from `at` on read as these.
    pub fn reads(&self, at: usize, codes: &[&str]) -> bool {
        let rest = self.pieces.get(at..at + codes.len());
        rest.is_some_and(|rest| rest.iter().zip(codes).all(|(piece, code)| piece.is(code)))
    }

    pub fn follows(&self, at: usize, codes: &[&str]) -> bool {
        at > 0 && self.pieces[at - 1].is_any(codes)
    }

    pub fn indentation(&self) -> &'a str {
        &self.text[..self.text.len() - self.text.trim_start().len()]
    }

    /// The places of all its pieces but a final semicolon.
    pub fn statement(&self) -> Range<usize> {
        let count = self.pieces.len();
        0..count - usize::from(count > 1 && self.follows(count, &[";"]))
    }

    fn bytes(&self, places: Range<usize>) -> Range<usize> {
        self.pieces[places.start].range.start..self.pieces[places.end - 1].range.end
    }

    /// What is written at these places, of which there is at least one.
    pub fn code(&self, places: Range<usize>) -> &'a str {
        &self.text[self.bytes(places)]
    }

    /// The whole line, with `code` at these places.
    pub fn with(&self, places: Range<usize>, code: &str) -> String {
        let bytes = self.bytes(places);
        [&self.text[..bytes.start], code, &self.text[bytes.end..]].concat()
    }

    /// The whole line, without these pieces and the space before them.
    pub fn without(&self, places: Range<usize>) -> String {
        let bytes = self.bytes(places);
        [self.text[..bytes.start].trim_end(), &self.text[bytes.end..]].concat()
    }

    /// The whole line, with each piece replaced for which `change` gives something.
    pub fn with_each(&self, change: impl Fn(&Piece) -> Option<String>) -> String {
        let mut text = self.text.to_owned();
        for piece in self.pieces.iter().rev() {
            if let Some(code) = change(piece) {
                text.replace_range(piece.range.clone(), &code);
            }
        }
        text
    }

    /// How many pieces in a row, going outward, belong to one operand.
    fn operand_length(places: impl Iterator<Item = &'a Piece<'a>>, direction: isize) -> usize {
        let mut depth = 0;
        let is_inside = |piece: &&Piece| {
            let divides = piece.is_any(&BETWEEN_OPERANDS) || piece.is_any(&COMPARISONS);
            let ends = depth == 0 && (divides || piece.is_any(&["{", "}"]));
            depth += piece.nesting() * direction;
            !ends && depth >= 0
        };
        places.take_while(is_inside).count()
    }

    pub fn operand_from(&self, at: usize) -> Option<Range<usize>> {
        let length = Line::operand_length(self.pieces.get(at..)?.iter(), 1);
        (length > 0).then_some(at..at + length)
    }

    fn operand_before(&self, at: usize) -> Option<Range<usize>> {
        let length = Line::operand_length(self.pieces[..at].iter().rev(), -1);
        (length > 0).then(|| at - length..at)
    }

    /// The place of the bracket that closes the one at `at`.
    pub fn closing(&self, at: usize) -> Option<usize> {
        let mut depth = 0;
        (at..self.pieces.len()).find(|&place| {
            depth += self.pieces[place].nesting();
            depth == 0
        })
    }

    pub fn comparisons(&self, language: SourceLanguage) -> Vec<Comparison> {
        let has_generics = !matches!(language, SourceLanguage::Python | SourceLanguage::JavaScript);
        let is_type = |piece: &Piece| {
            let mut letters = piece.text.chars();
            piece.is_any(&TEMPLATES)
                || (letters.next().is_some_and(char::is_uppercase)
                    && letters.any(char::is_lowercase))
        };
        let (mut found, mut open_generics) = (Vec::new(), 0_usize);
        for (operator, piece) in self.pieces.iter().enumerate().skip(1) {
            if has_generics && piece.is("<") && is_type(&self.pieces[operator - 1]) {
                open_generics += 1;
            } else if open_generics > 0 && piece.is_any(&[">", ">>"]) {
                open_generics = open_generics.saturating_sub(piece.text.len());
            } else if piece.is_any(&COMPARISONS)
                && let Some(left) = self.operand_before(operator)
                && let Some(right) = self.operand_from(operator + 1)
            {
                found.push(Comparison { left, operator, right });
            }
        }
        found
    }

    /// The table, if these places hold `table[row][col]` and nothing else.
    pub fn table(&self, places: Range<usize>) -> Option<&'a str> {
        let is_path = |&at: &usize| self.pieces[at].is_name() || self.pieces[at].is(".");
        let row = places.clone().find(|at| !is_path(at)).filter(|&at| at > places.start)?;
        let col = self.closing(row)? + 1;
        (self.reads(row, &["["]) && self.reads(col, &["["]) && self.closing(col)? + 1 == places.end)
            .then(|| self.code(places.start..row))
    }

    /// The first `[row][col]` on the line.
    pub fn indices(&self) -> Option<&'a str> {
        (0..self.pieces.len()).filter(|&at| self.reads(at, &["["])).find_map(|row| {
            let col = self.closing(row).filter(|&end| self.reads(end + 1, &["["]))? + 1;
            Some(self.code(row..self.closing(col)? + 1))
        })
    }

    /// The places of the condition of the line's `if`, if it is all on this line.
    pub fn condition(&self, language: SourceLanguage) -> Option<Range<usize>> {
        use SourceLanguage::{Go, Python, Rust};
        let keyword = self.pieces.iter().take(3).position(|it| it.is_any(&["if", "elif"]))?;
        let places = if matches!(language, Python | Go | Rust) {
            keyword + 1..self.pieces.iter().rposition(|piece| piece.is_any(&[":", "{"]))?
        } else {
            keyword + 2..self.closing(keyword + 1)?
        };
        (!places.is_empty()).then_some(places)
    }
}
