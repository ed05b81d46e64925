//! An arrival raster for the contest's model, in which a cell has no size.

use std::io::{Cursor, Read};

use super::layer::UNKNOWN;
use super::read;
use super::source::Source;
use crate::format::rasters;
use crate::messages::{Message, gis as words};
use crate::{Arrival, Georeference, Rules};

pub struct Minutes {
    pub arrival: Arrival,
    pub place: Georeference,
    /// The coordinate system, unless the raster is an ASCII grid.
    pub prj: Option<Vec<u8>>,
}

/// Rounds up to whole minutes. A masked cell is covered from the start, since nothing says it is dry.
pub fn read_minutes(source: &Source) -> Result<Minutes, Message> {
    let (head, rest) = source.open()?;
    // Its own reader keeps every digit of a large minute, and names the line of a fault.
    if rasters::starts_ascii_grid(&head) {
        let grid = Arrival::read_ascii_grid(Cursor::new(head).chain(rest));
        let (arrival, place) = grid.map_err(|error| error.message(&source.name()))?;
        return Ok(Minutes { arrival, place, prj: None });
    }
    let mut layer = read::raster_from(source, head, rest)?;
    if !layer.frame.is_upright() {
        return Err(layer.about(&words::only_evacuate_turns()));
    }
    layer.values.iter_mut().filter(|value| **value == UNKNOWN).for_each(|value| *value = 0.0);
    let is_wrong =
        |&value: &f32| value < 0.0 || (value.is_finite() && value as u64 > Rules::MAX_MINUTE);
    if let Some(index) = layer.values.iter().position(is_wrong) {
        return Err(layer.about(&words::not_a_minute(layer.frame.cell(index), layer.values[index])));
    }
    let minutes = layer.values.iter().map(|value| value.is_finite().then(|| value.ceil() as u64));
    let arrival = Arrival::new(layer.frame.rows, layer.frame.cols, minutes);
    let arrival = arrival.map_err(|error| Message::from(&error))?;
    let place = if layer.is_placed { layer.frame.header() } else { Georeference::default() };
    Ok(Minutes { arrival, place, prj: layer.frame.system.and_then(|system| system.prj) })
}
