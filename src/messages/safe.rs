//! Keeps other people's text from acting on a terminal or a picture.

/// Whether it could steer a terminal, reorder a line or break a picture.
pub fn steers_display(symbol: char) -> bool {
    let reorders = matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || reorders || matches!(symbol, '\u{fffe}' | '\u{ffff}')
}

/// Whether it shows as nothing, as a mark on its neighbour, or as a blank that is not a space.
pub fn is_invisible(symbol: char) -> bool {
    // The Hangul fillers and the empty Braille cell are printable by Unicode's classes.
    let is_filler =
        matches!(symbol, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' | '\u{2800}');
    steers_display(symbol) || is_filler || (!symbol.is_ascii() && symbol.escape_debug().len() > 1)
}

fn spell_out(text: &str, must_spell: fn(char) -> bool) -> String {
    let mut safe = String::with_capacity(text.len());
    for symbol in text.chars() {
        if must_spell(symbol) {
            safe.extend(symbol.escape_default());
        } else {
            safe.push(symbol);
        }
    }
    safe
}

/// Spells out every character that [`steers_display`].
pub fn as_text(text: &str) -> String {
    spell_out(text, steers_display)
}

/// As [`as_text`], but keeps the line breaks.
pub fn lines_as_text(text: &str) -> String {
    text.lines().map(as_text).collect::<Vec<_>>().join("\n")
}

/// Replaces each character that [`steers_display`] by a single one, so that columns still count.
pub fn one_for_one(text: &str) -> String {
    const CONTROL_PICTURES: u32 = 0x2400;
    let replace = |symbol: char| match symbol {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(symbol)).unwrap_or('?'),
        _ if steers_display(symbol) => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    text.chars().map(replace).collect()
}

/// Safe to print, with nothing invisible, and cut after so many characters.
pub fn excerpt(text: &str, most: usize) -> String {
    let shown: String = text.chars().take(most).collect();
    spell_out(&shown, is_invisible) + if shown.len() < text.len() { "…" } else { "" }
}

pub fn path_as_text(path: &std::path::Path) -> String {
    as_text(&path.to_string_lossy())
}
