//! ASCII grids of real numbers, for `gis`.

use std::io::{self, Read, Write};

use super::ascii_grid::{read_header, read_values};
use super::canvas::out_of_memory;
use super::error::{ParseError, ParseErrorKind};
use super::georeference::Georeference;
use super::opening::{self, Opening};
use super::text::{Text, TextFrom};
use crate::model::buffers::try_push;

/// An ESRI or GRASS ASCII grid.
pub struct AsciiGrid {
    /// The height.
    pub rows: usize,
    /// The width.
    pub cols: usize,
    /// In reading order. No-data is NaN.
    pub values: Vec<f32>,
    /// Where it lies.
    pub place: Georeference,
}

/// `None` if the input is something else.
pub fn read_ascii_grid(source: impl Read) -> Result<Option<AsciiGrid>, ParseError> {
    let text: &mut Text = &mut TextFrom::new(source);
    let grid = read(text);
    text.check_reads().and(grid)
}

/// Whether these first bytes of a file are those of such a grid.
pub fn starts_ascii_grid(head: &[u8]) -> bool {
    let opening = opening::find(&mut TextFrom::new(head), None, &mut Vec::new());
    matches!(opening, Ok(Opening::AsciiGrid | Opening::Grass))
}

fn read(text: &mut Text) -> Result<Option<AsciiGrid>, ParseError> {
    let mut header = match opening::find(text, None, &mut Vec::new()) {
        Ok(opening @ (Opening::AsciiGrid | Opening::Grass)) => read_header(text, opening)?,
        Err(error) if error.kind() == ParseErrorKind::Empty => return Err(error),
        _ => return Ok(None),
    };
    let mut values = Vec::new();
    read_values(text, &mut header, |text, _, value| {
        let value = value.map_or(f32::NAN, |value| value as f32);
        try_push(&mut values, value).map_err(|_| out_of_memory(text))
    })?;
    values.shrink_to_fit();
    let (rows, cols) = (header.size.rows, header.size.cols);
    Ok(Some(AsciiGrid { rows, cols, values, place: header.georeference }))
}

/// Writes an ESRI ASCII grid. `fill` gives the values of the row with this number.
pub fn write_ascii_grid(
    out: &mut impl Write,
    (rows, cols): (usize, usize),
    place: &Georeference,
    no_data: Option<f32>,
    fill: impl Fn(usize, &mut [f32]),
) -> io::Result<()> {
    write!(out, "ncols {cols}\nnrows {rows}\n{place}")?;
    if let Some(no_data) = no_data {
        writeln!(out, "NODATA_value {no_data}")?;
    }
    let mut values = vec![0.0; cols];
    for row in 0..rows {
        fill(row, &mut values);
        for (value, count) in values.iter().zip(1..) {
            write!(out, "{value}{}", if count == cols { '\n' } else { ' ' })?;
        }
    }
    Ok(())
}
