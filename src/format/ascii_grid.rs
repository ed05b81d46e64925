//! ESRI and GRASS ASCII grids, as maps and as arrival rasters.

use std::io::Read;

use super::canvas::{Canvas, Content, out_of_memory};
use super::error::{ParseError, ParseErrorKind};
use super::georeference::Georeference;
use super::numbers::{self, NoData};
use super::opening::{self, Opening};
use super::raster_header::Header;
use super::rows::{Size, swapped_error};
use super::text::{Text, TextFrom, Token};
use super::{esri, grass};
use crate::messages::{Message, input_raster};
use crate::{Arrival, Grid, Rules};

pub(super) fn read(text: &mut Text, opening: Opening) -> Result<(Grid, Georeference), ParseError> {
    let mut header = read_header(text, opening)?;
    let mut canvas = Canvas::default();
    read_values(text, &mut header, |text, _, value| {
        let content =
            if value.is_none_or(|value| value == 0.0) { Content::Wall } else { Content::Floor };
        canvas.push(content).map_err(|_| out_of_memory(text))
    })?;
    Ok((canvas.into_grid(header.size.cols), header.georeference))
}

impl Arrival {
    /// Reads an ESRI or GRASS ASCII grid of minutes. They are rounded up, and no-data is never.
    pub fn read_ascii_grid(source: impl Read) -> Result<(Self, Georeference), ParseError> {
        let text: &mut Text = &mut TextFrom::new(source);
        let arrival = read_arrival(text);
        text.check_reads().and(arrival)
    }
}

fn read_arrival(text: &mut Text) -> Result<(Arrival, Georeference), ParseError> {
    let opening = opening::find(text, None, &mut Vec::new())?;
    let mut header = read_header(text, opening)?;
    let scaled = header.multiplier.is_some();
    let mut minutes = Vec::new();
    read_values(text, &mut header, |text, word, value| {
        let minute = value.filter(|&value| value != f64::INFINITY).map(|value| {
            // Whole numbers beyond 2^53 would lose digits as floats.
            let minute = word.parse().ok().filter(|_| !scaled).unwrap_or(value.ceil() as u64);
            (value >= 0.0 && minute <= Rules::MAX_MINUTE).then_some(minute).ok_or_else(|| {
                let (problem, help) =
                    (input_raster::not_a_minute(word), input_raster::name_no_data());
                text.spot_of(word).error(ParseErrorKind::Symbol, problem, help)
            })
        });
        Arrival::push(&mut minutes, minute.transpose()?).map_err(|_| out_of_memory(text))
    })?;
    Ok((Arrival::from_pushed(header.size.cols, minutes), header.georeference))
}

pub(super) fn read_header(text: &mut Text, opening: Opening) -> Result<Header, ParseError> {
    match opening {
        Opening::AsciiGrid => esri::read_header(text),
        Opening::Grass => grass::read_header(text),
        _ => {
            let problem = input_raster::not_a_raster();
            Err(text.error(ParseErrorKind::Header, problem, input_raster::esri_header()))
        }
    }
}

/// Hands each value to `take` with its text, as `None` for no-data. Rows may wrap.
pub(super) fn read_values(
    text: &mut Text,
    header: &mut Header,
    mut take: impl FnMut(&mut Text, &str, Option<f64>) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let Size { rows, cols } = header.size;
    let [cols_key, rows_key] = header.size_keys;
    let mut no_data = NoData::new(&header.no_data, text);
    let wrong_count = |text: &mut Text, problem: Message| {
        text.error(
            ParseErrorKind::RowCount,
            problem,
            input_raster::correct_size(rows_key, cols_key),
        )
    };
    let mut word = String::new();
    // Holds while every line so far has had `rows` values, as if the header were swapped.
    let mut lines_fit_swapped = rows > 1 && cols > 1 && cols % rows != 0;
    for index in 0..rows * cols {
        let line_before = text.line_and_column().0;
        if text.skip_filler()? == Token::End {
            return Err(wrong_count(text, input_raster::too_few_values(rows, cols, index)));
        }
        let starts_line = text.line_and_column().0 != line_before;
        lines_fit_swapped = lines_fit_swapped && (index == 0 || starts_line == (index % rows == 0));
        text.read_word(&mut word);
        let value = match numbers::parse(&word) {
            Some(value) => (!no_data.is_value(&word, value)).then_some(value),
            None if no_data.is_word(&word) => None,
            None => {
                let (problem, help) =
                    (input_raster::not_a_number(&word), input_raster::how_to_write_values());
                return Err(text.spot_of(&word).error(ParseErrorKind::Symbol, problem, help));
            }
        };
        header.commas.see(text, &word);
        take(
            text,
            &word,
            value.map(|value| header.multiplier.map_or(value, |by| product(value, by))),
        )?;
    }
    if text.skip_filler()? != Token::End {
        return Err(wrong_count(text, input_raster::too_many_values(rows, cols)));
    }
    if lines_fit_swapped {
        let help = input_raster::write_size(cols_key, rows, rows_key, cols);
        return Err(swapped_error(&header.spot, header.size, help));
    }
    header.commas.check()
}

/// Rounded to 15 digits, so that 100 times 1.1 is minute 110 and not just past it.
fn product(value: f64, multiplier: f64) -> f64 {
    format!("{:.14e}", value * multiplier).parse().unwrap_or(value * multiplier)
}
