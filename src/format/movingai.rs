//! The `.map` files of the Moving AI benchmarks.

use super::Format;
use super::canvas::{check_size, whole_number};
use super::error::{ParseError, ParseErrorKind, quoted};
use super::legend::{Legend, expect_end};
use super::rows::{Rows, Size, swapped_error};
use super::text::{Input, Token};
use crate::Grid;

const HEADER: &str =
    "the header is four lines: `type octile`, `height ROWS`, `width COLUMNS`, `map`";

pub(super) fn read(text: &mut Input) -> Result<Grid, ParseError> {
    text.skip_line();
    let (mut height, mut width, mut word) = (None, None, String::new());
    text.skip_filler()?;
    let header = text.spot();
    let size = loop {
        text.skip_filler()?;
        text.read_word(&mut word);
        let slot = match (word.to_ascii_lowercase().as_str(), height, width) {
            ("height", None, _) => &mut height,
            ("width", _, None) => &mut width,
            ("map", Some(rows), Some(cols)) => break Size { rows, cols },
            ("", ..) => return Err(header_error(text, "", "the header ends too early".to_owned())),
            _ => {
                return Err(header_error(
                    text,
                    &word,
                    format!("{} is out of place", quoted(&word)),
                ));
            }
        };
        text.skip_blanks()?;
        text.read_word(&mut word);
        let not_a_size = || header_error(text, &word, format!("{} is not a size", quoted(&word)));
        *slot = Some(whole_number(&word).ok_or_else(not_a_size)?);
    };
    if !matches!(text.skip_blanks()?, Token::LineEnd | Token::End) {
        return Err(header_error(text, "", "`map` must be alone on its line".to_owned()));
    }
    check_size(size.rows, size.cols, &header)?;

    let mut legend = Legend::new(vec![Format::MovingAi]);
    let mut rows = Rows::new(text, &mut legend, true);
    if let Some(mismatch) = rows.read_first(size, &header)? {
        if mismatch.length == size.rows && rows.read_rest(size.turned(), &header).is_ok() {
            let help = format!("write `height {}` and `width {}`", size.cols, size.rows);
            return Err(swapped_error(&header, size, help));
        }
        return Err(mismatch.error(1, size.cols, "the header says"));
    }
    rows.read_rest(size, &header)?;
    let grid = rows.into_grid(size.cols);
    expect_end(text).map(|()| grid)
}

fn header_error(text: &mut Input, word: &str, message: String) -> ParseError {
    text.spot_of(word).error(ParseErrorKind::Header, message, HEADER)
}
