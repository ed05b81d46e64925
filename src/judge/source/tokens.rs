//! Cuts source text into words, strings and symbols, and drops its comments.
//!
//! It knows only enough to find names and paths, and gets through any text.

use std::ops::Range;

/// As much of a language's grammar as it takes to find its words.
pub struct Syntax {
    /// With `//`, there are also comments between `/*` and `*/`.
    pub line_comment: &'static str,
    /// The longer come first. Without `'` among them, that quotes one character.
    pub quotes: &'static [Quote],
    /// They declare what the other files of a package can use without importing it.
    pub declaring_keywords: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub struct Quote {
    pub mark: &'static str,
    pub has_escapes: bool,
    pub spans_lines: bool,
    /// Of what it encloses.
    pub kind: Kind,
}

impl Syntax {
    pub const LIKE_C: Self =
        Self { line_comment: "//", quotes: &[Quote::in_line("\"")], declaring_keywords: &[] };
}

impl Quote {
    pub const fn in_line(mark: &'static str) -> Self {
        Self { mark, has_escapes: true, spans_lines: false, kind: Kind::Text }
    }

    pub const fn over_lines(mark: &'static str) -> Self {
        Self { spans_lines: true, ..Self::in_line(mark) }
    }

    pub const fn raw(mark: &'static str) -> Self {
        Self { has_escapes: false, ..Self::over_lines(mark) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Text,
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    /// Without its quotes, and with its escapes as they were written.
    pub text: &'a str,
    start: usize,
    /// How many braces are open around it.
    pub depth: usize,
}

impl Token<'_> {
    /// Whether it is this word or symbol, and not a string that holds it.
    pub fn is(&self, code: &str) -> bool {
        self.kind != Kind::Text && self.text == code
    }

    pub fn is_any(&self, codes: &[&str]) -> bool {
        codes.iter().any(|code| self.is(code))
    }

    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// Whether the tokens begin with these words and symbols.
pub fn starts_with(tokens: &[Token], codes: &[&str]) -> bool {
    tokens.len() >= codes.len() && tokens.iter().zip(codes).all(|(token, code)| token.is(code))
}

/// The place of each row of tokens that reads as these words and symbols.
pub fn places(tokens: &[Token], codes: &[&str]) -> Vec<usize> {
    (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], codes)).collect()
}

pub fn tokens<'a>(syntax: &Syntax, text: &'a str) -> Vec<Token<'a>> {
    let (mut tokens, mut at, mut depth) = (Vec::new(), 0, 0_usize);
    let is_in_word = |symbol: char| symbol.is_alphanumeric() || matches!(symbol, '_' | '$');
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if let Some(length) = comment(syntax, rest) {
            at += length;
            continue;
        }
        let (kind, quote, length) = match quoted(syntax, rest) {
            Some((quote, length)) => (quote.kind, quote.mark.len(), length),
            None if is_in_word(first) => {
                (Kind::Word, 0, rest.find(|symbol| !is_in_word(symbol)).unwrap_or(rest.len()))
            }
            None => (Kind::Symbol, 0, first.len_utf8()),
        };
        depth = depth.saturating_sub(usize::from(first == '}'));
        if !first.is_whitespace() {
            tokens.push(Token { kind, text: &rest[quote..][..length], start: at + quote, depth });
        }
        depth += usize::from(first == '{');
        at += length + 2 * quote;
    }
    tokens
}

/// The length of the comment at the start of `text`.
fn comment(syntax: &Syntax, text: &str) -> Option<usize> {
    if text.starts_with(syntax.line_comment) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    let inside = text.strip_prefix("/*").filter(|_| syntax.line_comment == "//")?;
    Some(inside.find("*/").map_or(text.len(), |end| end + "/**/".len()))
}

/// The quote at the start of `text`, and the length of what it encloses.
fn quoted(syntax: &Syntax, text: &str) -> Option<(Quote, usize)> {
    let listed = syntax.quotes.iter().copied().find(|quote| text.starts_with(quote.mark));
    // A longer one is a lifetime, or separates digits.
    let is_character = matches!(text.as_bytes(), [b'\'', b'\\', ..] | [b'\'', _, b'\'', ..]);
    let quote = listed.or(is_character.then_some(Quote::in_line("'")))?;
    let inside = &text[quote.mark.len()..];
    let mut symbols = inside.char_indices();
    while let Some((at, symbol)) = symbols.next() {
        match symbol {
            _ if inside[at..].starts_with(quote.mark) => return Some((quote, at)),
            '\\' if quote.has_escapes => _ = symbols.next(),
            '\n' if !quote.spans_lines => break,
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::source::SourceLanguage;

    fn strings(language: SourceLanguage, text: &str) -> Vec<&str> {
        let all = language.outline(text).tokens.into_iter();
        all.filter(|token| token.kind == Kind::Text).map(|token| token.text).collect()
    }

    #[test]
    fn comments_and_strings_hide_each_other() {
        let cpp = "/* \"a\" */ f('\"', \"b//\\\"\", 1'000'000); // \"c\"\n\"d\"";
        assert_eq!(strings(SourceLanguage::Cpp, cpp), ["\"", "b//\\\"", "d"]);
        let python = "x = n // 2, '#' # 'a'\n'''b\n'c' '''";
        assert_eq!(strings(SourceLanguage::Python, python), ["#", "b\n'c' "]);
        assert_eq!(strings(SourceLanguage::Rust, "fn f<'a>(x: &'a str) { \"한\" }"), ["한"]);
    }

    #[test]
    fn text_that_stops_anywhere_is_read() {
        let text = "}한'\\'\"\"\"`글\\`'''/*/#\"\\";
        for language in SourceLanguage::ALL {
            for (end, _) in text.char_indices() {
                for part in [&text[..end], &text[end..]] {
                    assert!(
                        language.outline(part).tokens.iter().all(|it| &part[it.range()] == it.text)
                    );
                }
            }
        }
    }
}
