//! Chooses the grid that the search runs on: the finest one given, upright and true to the ground.

use super::figures::plain;
use super::frame::{Frame, extent_of};
use super::gdal::Gdal;
use super::layer::Layer;
use super::lengths::{Fit, Lengths, measure};
use super::log::Log;
use super::system::System;
use crate::messages::{Message, gis as words};

/// Cells whose sizes differ by less than this share are equally fine.
const SLACK: f64 = 1e-3;
/// So many points along each side find the outline of a raster in another system.
const OUTLINE_POINTS: usize = 21;

/// The frame, and a cell's width and height in metres. It covers the finer of `arrival` and `friction`.
pub fn choose(
    arrival: &Layer,
    friction: Option<&Layer>,
    others: &[&Layer],
    log: &mut Log,
) -> Result<(Frame, (f64, f64)), Message> {
    let of_arrival = measure(&arrival.name, &arrival.frame)?;
    let lengths_of = |layer: &Layer| match layer.frame.has_cells_of(&arrival.frame) {
        true => Ok(of_arrival),
        false => measure(&layer.name, &layer.frame),
    };
    let area = |lengths: Lengths| lengths.metres.0 * lengths.metres.1;
    let (mut finest, mut lengths, mut rest) = (arrival, of_arrival, Vec::new());
    if let Some(friction) = friction.filter(|it| !it.frame.has_cells_of(&arrival.frame)) {
        let mut other = lengths_of(friction)?;
        // Of two that are equally fine, it is the roads that should stay as they are.
        if area(other) <= area(lengths) * (1.0 + SLACK) {
            finest = friction;
            std::mem::swap(&mut lengths, &mut other);
        }
        rest.push(other);
    }
    for layer in others {
        rest.push(lengths_of(layer)?);
    }

    let mut frame = finest.frame.clone();
    let is_resampled = frame.is_turned() || matches!(lengths.fit, Fit::Uneven(_));
    if is_resampled || !frame.is_upright() {
        frame = straightened(finest, lengths)?;
        lengths = measure(&finest.name, &frame)?;
    }
    match lengths.fit {
        Fit::AsGiven => {}
        Fit::Corrected => {
            let (width, height) = lengths.metres;
            log.done.push(words::lengths_corrected(&finest.name, &plain(width), &plain(height)));
        }
        Fit::Uneven(_) => return Err(finest.about(&words::too_large_to_be_flat())),
    }

    // At its own size, a slanting copy would break a road or a wall that is one cell wide.
    let least = if is_resampled && friction.is_some() { 2 } else { 1 };
    let parts = |side: fn(&Lengths) -> f64| {
        let needed =
            rest.iter().map(|other| (side(&lengths) / side(other) - SLACK).ceil() as usize);
        needed.fold(least, usize::max)
    };
    let (across, down) = (parts(|it| it.metres.0), parts(|it| it.metres.1));
    if (across, down) != (1, 1) {
        frame = frame.divided((across, down));
    }
    Frame::check_size(frame.rows, frame.cols)?;
    Ok((frame, (lengths.metres.0 / across as f64, lengths.metres.1 / down as f64)))
}

/// An upright frame around the layer.
fn straightened(layer: &Layer, lengths: Lengths) -> Result<Frame, Message> {
    let (own, square) =
        (&layer.frame, |(width, height): (f64, f64)| (width.min(height), width.min(height)));
    let (mut system, mut extent) = (own.system.clone(), own.extent());
    let mut sides = if own.is_turned() { square(own.sides()) } else { own.sides() };
    if let (Fit::Uneven(zone), Some(from)) = (lengths.fit, &own.system) {
        let gdal = Gdal::start(&layer.name, &words::lengths_unknown())?;
        let to = system.insert(System::from_code(zone));
        let moved = gdal.transform(&own.points(OUTLINE_POINTS), from, to)?;
        extent = extent_of(moved.into_iter().map(|[x, y, _]| (x, y)));
        sides = square(lengths.metres);
    }
    let [left, bottom, right, top] = extent;
    let count = |length: f64, side: f64| ((length / side - SLACK).ceil() as usize).max(1);
    let size = (count(top - bottom, sides.1), count(right - left, sides.0));
    let frame = Frame::new(size, [left, sides.0, 0.0, top, 0.0, -sides.1]);
    Ok(Frame { system, ..frame.ok_or_else(|| layer.about(&words::not_on_the_globe()))? })
}
