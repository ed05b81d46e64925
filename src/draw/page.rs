//! The text that every picture has above and below its map.

use crate::messages::Message;
use crate::story::colours::{GREY, INK};

use super::font;
use super::picture::{Anchor, Picture};
use super::wording::Wording;

pub const MARGIN: f32 = 24.0;
pub const NARROWEST_PAGE: f32 = 640.0;
const FOOTNOTE_SIZE: f32 = 12.0;

/// Returns a picture with only its heading and remarks, and where they end.
pub fn begin(
    width: f32,
    wording: &Wording,
    heading: &Message,
    remarks: &[Message],
) -> (Picture, f32) {
    let (language, heading) = (wording.language, heading.text(wording.language));
    let mut picture =
        Picture { width: width as u32, title: heading.to_owned(), language, ..Picture::default() };
    let mut y = MARGIN - 8.0;
    let paragraphs = remarks.iter().map(|remark| (remark.text(language), 15.0, GREY));
    for (text, size, colour) in std::iter::once((heading, 22.0, INK)).chain(paragraphs) {
        for line in text.lines().flat_map(|line| font::wrap(line, size, width - 2.0 * MARGIN)) {
            y += (size * 1.3_f32).round();
            picture.text([MARGIN, y], size, Anchor::Start, colour, &line);
        }
        y += 4.0;
    }
    (picture, y)
}

/// Writes the footnotes below `y`, and ends the page there.
pub fn end(mut picture: Picture, mut y: f32, footnotes: &[Message]) -> Picture {
    let (language, width) = (picture.language, picture.width as f32 - 2.0 * MARGIN);
    let lines = footnotes.iter().flat_map(|footnote| footnote.text(language).lines());
    for line in lines.flat_map(|line| font::wrap(line, FOOTNOTE_SIZE, width)) {
        y += 18.0;
        picture.text([MARGIN, y], FOOTNOTE_SIZE, Anchor::Start, GREY, &line);
    }
    picture.height = (y + 18.0) as u32;
    picture
}
