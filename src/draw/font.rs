//! Letters. The built-in typeface makes pictures look the same on every machine, and the system's
//! Korean font is looked for only when a letter that it lacks has to become pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, PxScale, ScaleFont};

use super::system_font;

static BUILT_IN: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is sound")
});
static KOREAN: LazyLock<Option<FontRef<'static>>> = LazyLock::new(system_font::korean);

fn is_built_in(symbol: char) -> bool {
    BUILT_IN.glyph_id(symbol).0 != 0
}

fn font_for(symbol: char) -> Option<&'static FontRef<'static>> {
    if is_built_in(symbol) {
        return Some(&BUILT_IN);
    }
    // Some fonts list rare syllables and leave them blank.
    KOREAN.as_ref().filter(|font| {
        let id = font.glyph_id(symbol);
        id.0 != 0 && (symbol.is_whitespace() || font.outline(id).is_some())
    })
}

/// For a size that means what it does in SVG: the em square, in pixels.
fn scale(font: &FontRef, size: f32) -> PxScale {
    PxScale::from(size * font.height_unscaled() / font.units_per_em().unwrap_or(1.0))
}

fn advance(font: &FontRef, symbol: char, size: f32) -> f32 {
    font.as_scaled(scale(font, size)).h_advance(font.glyph_id(symbol))
}

/// The room that a letter gets. One from another font gets a whole em, which holds a Hangul
/// syllable in whatever font this machine or an SVG's viewer has.
fn room(symbol: char, size: f32) -> f32 {
    if is_built_in(symbol) { advance(&BUILT_IN, symbol, size) } else { size }
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|symbol| room(symbol, size)).sum()
}

pub fn can_draw(text: &str) -> bool {
    text.chars().all(|symbol| font_for(symbol).is_some())
}

/// The glyphs of a line that starts at `pen`, each with its font.
pub fn lay_out(
    text: &str,
    size: f32,
    mut pen: ab_glyph::Point,
) -> impl Iterator<Item = (&'static FontRef<'static>, Glyph)> {
    text.chars().filter_map(move |symbol| {
        let font = font_for(symbol)?;
        let glyph = font.glyph_id(symbol).with_scale_and_position(scale(font, size), pen);
        pen.x += advance(font, symbol, size).min(room(symbol, size));
        Some((font, glyph))
    })
}

/// Breaks text into lines no wider than `most`, between words where it can.
pub fn wrap(text: &str, size: f32, most: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for symbol in text.chars() {
        line.push(symbol);
        if symbol != ' ' && width(&line, size) > most {
            let cut = line.rfind(' ').map_or(line.len() - symbol.len_utf8(), |space| space + 1);
            let rest = line.split_off(cut);
            lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
        }
    }
    lines.push(line);
    lines
}
