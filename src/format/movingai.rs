//! The `.map` files of the Moving AI benchmarks.

use super::canvas::{check_size, whole_number};
use super::error::{ParseError, ParseErrorKind, Spot};
use super::legend::{Legend, expect_end};
use super::rows::{Rows, Size, Width, swapped_error};
use super::table::Format;
use super::text::{Text, Token};
use crate::messages::{Message, input, input_raster};
use crate::model::bits::low_bits;
use crate::{Cell, Grid};

pub(super) fn read(text: &mut Text, walker: Option<Cell>) -> Result<Grid, ParseError> {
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
            ("", ..) => return Err(header_error(text, "", input_raster::header_ends_too_early())),
            _ => return Err(header_error(text, &word, input_raster::out_of_place(&word))),
        };
        text.skip_blanks()?;
        text.read_word(&mut word);
        let not_a_size = || header_error(text, &word, input_raster::not_a_size(&word));
        *slot = Some(whole_number(&word).ok_or_else(not_a_size)?);
    };
    if !matches!(text.skip_blanks()?, Token::LineEnd | Token::End) {
        return Err(header_error(text, "", input_raster::map_not_alone()));
    }
    check_size(size.rows, size.cols, &header)?;

    let mut legend = Legend::new(Some(Format::MovingAi));
    let mut rows = Rows::new(text, &mut legend, true);
    if let Some(mismatch) = rows.read_first(size, &header)? {
        if mismatch.length == size.rows && rows.read_rest(size.turned(), &header).is_ok() {
            let help = input_raster::write_size("height", size.cols, "width", size.rows);
            return Err(swapped_error(&header, size, help));
        }
        return Err(mismatch.error(1, Width::Declared(size.cols)));
    }
    rows.read_rest(size, &header)?;
    let mut grid = rows.into_grid(size.cols);
    settle_water(&mut grid, walker);
    expect_end(text).map(|()| grid)
}

/// The water was read as hazard. It becomes wall, or else the only floor if the walker is on it.
fn settle_water(grid: &mut Grid, walker: Option<Cell>) {
    let afloat = walker.is_some_and(|cell| grid.is_hazard(cell));
    if afloat {
        let cells = grid.rows * grid.cols;
        for (at, word) in grid.walls.words.iter_mut().enumerate() {
            *word = low_bits(cells.saturating_sub(at * 64));
        }
    }
    for index in std::mem::take(&mut grid.hazards).iter() {
        grid.walls.set(index, !afloat);
    }
}

/// What to say if the line is one of a `.scen` file.
pub(super) fn scenario_error(line: &str, spot: &Spot) -> Option<ParseError> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let [bucket, map, _, _, x, y, goal_x, goal_y, length] = words[..] else { return None };
    whole_number(bucket)
        .and(length.parse::<f64>().ok())
        .filter(|_| map.contains(char::is_alphabetic))?;
    let cell = |row, col| Some(Cell::new(whole_number(row)?, whole_number(col)?));
    let help = input::give_the_map_file(cell(y, x)?, cell(goal_y, goal_x)?);
    Some(spot.error(ParseErrorKind::Header, input::scenario_file(map), help))
}

fn header_error(text: &mut Text, word: &str, problem: Message) -> ParseError {
    text.spot_of(word).error(ParseErrorKind::Header, problem, input_raster::moving_ai_header())
}
