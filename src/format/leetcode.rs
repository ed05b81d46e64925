//! A JSON array of rows. A general JSON parser would hold the whole input, so this one streams.

use super::canvas::{Canvas, check_room_in_list, out_of_memory, too_many_cells};
use super::error::{ParseError, ParseErrorKind, Spot};
use super::legend::{expect_end, meaning, unknown_symbol};
use super::list;
use super::options::Options;
use super::rows::{Mismatch, Width};
use super::table::Format;
use super::text::{Text, Token};
use crate::Grid;
use crate::messages::input_list;

pub(super) fn read(text: &mut Text, options: Options) -> Result<Grid, ParseError> {
    let top = text.spot();
    list::skip_name(text);
    let mut canvas = Canvas::default();
    let (mut rows, mut cols) = (0, None);
    open_list(text)?;
    loop {
        check_room_in_list(text, rows)?;
        rows += 1;
        cols = Some(read_row(text, &mut canvas, rows, cols)?);
        if !list_goes_on(text)? {
            break;
        }
    }
    text.bump();
    list::skip_semicolon(text)?;
    expect_end(text)?;
    place_corners(canvas.into_grid(cols.unwrap_or(1)), &top, options)
}

fn read_row(
    text: &mut Text,
    canvas: &mut Canvas,
    row: usize,
    cols: Option<usize>,
) -> Result<usize, ParseError> {
    open_list(text)?;
    let mut length = 0;
    let mut first_extra = None;
    loop {
        let content = match text.skip_filler()? {
            Token::Symbol(symbol) => meaning(Format::Leetcode, symbol),
            _ => None,
        };
        let content = content.ok_or_else(|| expected(text, &["0", "1", "2"]))?;
        if Some(length) == cols {
            first_extra = Some(text.spot());
        }
        check_room_in_list(text, length)?;
        if canvas.len() == Grid::MAX_CELLS {
            return Err(too_many_cells(&text.spot()));
        }
        canvas.push(content).map_err(|_| out_of_memory(text))?;
        text.bump();
        length += 1;
        if !list_goes_on(text)? {
            break;
        }
    }
    if let Some(cols) = cols.filter(|&cols| cols != length) {
        let spot = first_extra.unwrap_or_else(|| text.spot());
        return Err(Mismatch { length, spaces: 0, spot }.error(row, Width::OfFirstRow(cols)));
    }
    text.bump();
    Ok(length)
}

fn open_list(text: &mut Text) -> Result<(), ParseError> {
    if text.skip_filler()? != Token::Symbol('[') {
        return Err(expected(text, &["`[`"]));
    }
    text.bump();
    if text.skip_filler()? == Token::Symbol(']') {
        return Err(text.error(
            ParseErrorKind::Size,
            input_list::empty_array(),
            input_list::array_shape(),
        ));
    }
    Ok(())
}

/// Passes a comma, but not the closing bracket. The last item may have a comma too.
fn list_goes_on(text: &mut Text) -> Result<bool, ParseError> {
    match text.skip_filler()? {
        Token::Symbol(',') => {
            text.bump();
            Ok(text.skip_filler()? != Token::Symbol(']'))
        }
        Token::Symbol(']') => Ok(false),
        _ => Err(expected(text, &["`,`", "`]`"])),
    }
}

fn expected(text: &mut Text, wanted: &[&str]) -> ParseError {
    let problem = match text.peek() {
        Token::End => input_list::ends_before(wanted),
        Token::Symbol('[') => input_list::nested_too_deep(wanted),
        Token::Symbol(found @ (']' | ',' | '0'..='9')) => input_list::expected(wanted, found),
        _ => return unknown_symbol(text, input_list::array_shape()),
    };
    text.error(ParseErrorKind::Symbol, problem, input_list::array_shape())
}

fn place_corners(mut grid: Grid, top: &Spot, options: Options) -> Result<Grid, ParseError> {
    if grid.set_start((0, 0)).is_err() && !options.start_optional {
        return Err(top.error(
            ParseErrorKind::Start,
            input_list::start_is_wall(),
            input_list::clear_corner(),
        ));
    }
    if grid.set_exit((grid.rows() - 1, grid.cols() - 1), true).is_err() && !options.exit_optional {
        return Err(top.error(
            ParseErrorKind::Exit,
            input_list::exit_is_wall(),
            input_list::clear_corner(),
        ));
    }
    Ok(grid)
}
