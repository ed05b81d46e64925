//! A contest map as a program holds it: a list of strings, or of lists of symbols.

use super::canvas::{check_room_in_list, too_many_cells};
use super::error::{ParseError, ParseErrorKind, Spot};
use super::legend::{meaning, symbol_formats};
use super::rows::{Mismatch, Rows, Width};
use super::text::{Text, Token};
use crate::Grid;
use crate::messages::{Message, input_list};

/// Whether the line opens a list, perhaps after `grid = `, `Input: grid = ` or `입력: grid = `.
pub(super) fn starts_list(line: &str) -> bool {
    let packed = line.replace(' ', "").to_ascii_lowercase();
    let (head, list) = packed.split_at(packed.find('[').unwrap_or(packed.len()));
    let name = head.rsplit(':').next().and_then(|name| name.strip_suffix('='));
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|symbol| symbol.is_alphanumeric() || symbol == '_')
    };
    let Some(inside) = list.strip_prefix('[') else { return name == Some("grid") };
    (matches!(head, "" | "input:" | "입력:") || name.is_some_and(is_name))
        && (inside.starts_with(|symbol| symbol == '[' || is_quote(symbol))
            || inside.chars().all(|symbol| symbol.is_ascii_digit() || "[],".contains(symbol)))
}

/// Whether the list ahead holds contest symbols, rather than LeetCode's numbers.
pub(super) fn holds_symbols(text: &mut Text) -> bool {
    let ahead = text.peek_lines();
    let mut inside = ahead.chars().skip_while(|&symbol| symbol != '[');
    inside.find(|&symbol| symbol != '[' && !symbol.is_whitespace()).is_some_and(|first| {
        is_quote(first) || symbol_formats().any(|format| meaning(format, first).is_some())
    })
}

/// Moves past a label and a name.
pub(super) fn skip_name(text: &mut Text) {
    while !matches!(text.peek(), Token::Symbol('[') | Token::LineEnd | Token::End) {
        text.bump();
    }
}

/// Reads the whole list, and returns the map's width.
pub(super) fn read(rows: &mut Rows) -> Result<usize, ParseError> {
    rows.in_list = true;
    skip_name(rows.text);
    if rows.text.skip_filler()? != Token::Symbol('[') {
        return Err(misshapen(&rows.text.spot(), input_list::lacks_row()));
    }
    rows.text.bump();
    let cols = read_row(rows)?;
    let mut row = 1;
    while goes_on(rows.text)? {
        check_room_in_list(rows.text, row)?;
        row += 1;
        let length = read_row(rows)?;
        if length != cols {
            let spot = rows.text.spot();
            return Err(Mismatch { length, spaces: 0, spot }.error(row, Width::OfFirstRow(cols)));
        }
    }
    skip_semicolon(rows.text).map(|()| cols)
}

fn read_row(rows: &mut Rows) -> Result<usize, ParseError> {
    match rows.text.skip_filler()? {
        Token::Symbol('[') => rows.text.bump(),
        Token::Symbol(quote) if is_quote(quote) => return read_string(rows, quote, usize::MAX),
        _ => return Err(misshapen(&rows.text.spot(), input_list::lacks_row())),
    }
    let mut length = 0;
    loop {
        check_room_in_list(rows.text, length)?;
        // A string that is alone in its list is the whole row.
        let most = if length == 0 { usize::MAX } else { 1 };
        let cells = match rows.text.skip_filler()? {
            Token::Symbol(quote) if is_quote(quote) => read_string(rows, quote, most)?,
            Token::Symbol(',' | ']') => return Err(blank_cell(rows.text)),
            _ => read_cell(rows).map(|()| 1)?,
        };
        length += cells;
        let after_string = (cells > 1).then(|| rows.text.spot());
        match (goes_on(rows.text)?, after_string) {
            (false, _) => return Ok(length),
            (true, Some(spot)) => return Err(misshapen(&spot, input_list::several_symbols())),
            (true, None) => {}
        }
    }
}

fn read_string(rows: &mut Rows, quote: char, most: usize) -> Result<usize, ParseError> {
    rows.text.bump();
    let mut length = 0;
    loop {
        rows.text.skip_invisible();
        let problem = match rows.text.peek() {
            Token::Symbol(symbol) if is_quote(symbol) && length > 0 => {
                rows.text.bump();
                return Ok(length);
            }
            Token::Symbol(symbol) if is_quote(symbol) => return Err(blank_cell(rows.text)),
            Token::Blank => return Err(blank_cell(rows.text)),
            Token::LineEnd | Token::End => input_list::unclosed_quote(quote),
            _ if length == most => input_list::several_symbols(),
            _ => {
                check_room_in_list(rows.text, length)?;
                read_cell(rows)?;
                length += 1;
                continue;
            }
        };
        return Err(misshapen(&rows.text.spot(), problem));
    }
}

fn read_cell(rows: &mut Rows) -> Result<(), ParseError> {
    if rows.cells() == Grid::MAX_CELLS {
        return Err(too_many_cells(&rows.text.spot()));
    }
    rows.read_cell()
}

/// Passes what follows an item, and says whether another comes. The last may have a comma too.
fn goes_on(text: &mut Text) -> Result<bool, ParseError> {
    let comma = text.skip_filler()? == Token::Symbol(',');
    if comma {
        text.bump();
    }
    let closes = text.skip_filler()? == Token::Symbol(']');
    if closes {
        text.bump();
    } else if !comma {
        return Err(misshapen(&text.spot(), input_list::lacks_comma()));
    }
    Ok(!closes)
}

pub(super) fn skip_semicolon(text: &mut Text) -> Result<(), ParseError> {
    if text.skip_blanks()? == Token::Symbol(';') {
        text.bump();
    }
    Ok(())
}

fn misshapen(spot: &Spot, problem: Message) -> ParseError {
    spot.error(ParseErrorKind::Symbol, problem, input_list::list_shape())
}

fn blank_cell(text: &mut Text) -> ParseError {
    text.error(ParseErrorKind::Symbol, input_list::blank_cell(), input_list::fill_every_cell())
}

/// Blogs and word processors curl the quotes, not always the right way.
fn is_quote(symbol: char) -> bool {
    matches!(symbol, '\'' | '"' | '‘' | '’' | '“' | '”')
}
