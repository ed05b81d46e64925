//! Puts a raster's values on the search's grid. No value is ever an average of others.

use super::convert::take;
use super::frame::Frame;
use super::gdal::Gdal;
use super::layer::{Layer, UNKNOWN};
use super::log::Log;
use crate::messages::{Message, common, gis as words};
use crate::model::buffers::refill;

/// What a cell gets that lies across several of a raster in another system.
#[derive(Clone, Copy)]
pub enum Pick {
    /// So that a thin arm of the hazard has no gaps.
    Earliest,
    AtCentre,
}

/// Cells that the layer does not reach are [`UNKNOWN`].
pub fn values_on(
    grid: &Frame,
    layer: Layer,
    pick: Pick,
    log: &mut Log,
) -> Result<Vec<f32>, Message> {
    let (own, systems) = (&layer.frame, layer.frame.system.as_ref().zip(grid.system.as_ref()));
    // Two files seldom spell one system alike, but two systems never give the same numbers by chance.
    if own.has_cells_of(grid) && !systems.is_some_and(|(own, other)| own.is_surely_not(other)) {
        return Ok(layer.values);
    }
    let values = if own.is_turned() || !shares_system(&layer, grid)? {
        let system = grid.system.as_ref().and_then(|system| system.epsg);
        let code = system.map_or_else(String::new, |code| format!(" (EPSG:{code})"));
        log.done.push(words::warped(&layer.name, &code));
        warp(&layer, grid, pick)?
    } else {
        log.done.push(words::resampled(&layer.name));
        nearest(&layer, grid)?
    };
    if values.iter().all(|&value| value == UNKNOWN) {
        return Err(layer.about(&words::no_overlap()));
    }
    Ok(values)
}

fn shares_system(layer: &Layer, grid: &Frame) -> Result<bool, Message> {
    let own = &layer.frame;
    let Some((from, to)) = own.system.as_ref().zip(grid.system.as_ref()) else { return Ok(true) };
    if from.is_surely(to) {
        return Ok(true);
    }
    let corners = own.points(2);
    let moved = Gdal::start(&layer.name, &words::other_system())?.transform(&corners, from, to)?;
    Ok(grid.coincide(corners.into_iter().zip(moved.into_iter().map(|[x, y, _]| (x, y)))))
}

/// The grid is at least as fine, so every row and column of the layer within it is kept.
fn nearest(layer: &Layer, grid: &Frame) -> Result<Vec<f32>, Message> {
    let own = &layer.frame;
    let line = |position: f64, count: usize| {
        (0.0..count as f64).contains(&position).then_some(position as usize)
    };
    let across = (0..grid.cols).map(|col| own.position(grid.point(0.5, col as f64 + 0.5)).1);
    let cols = Vec::from_iter(across.map(|position| line(position, own.cols)));
    let mut values = Vec::new();
    refill(&mut values, grid.rows * grid.cols, UNKNOWN).map_err(|error| Message::from(&error))?;
    for (row, values) in values.chunks_mut(grid.cols).enumerate() {
        let Some(row) = line(own.position(grid.point(row as f64 + 0.5, 0.5)).0, own.rows) else {
            continue;
        };
        for (value, col) in values.iter_mut().zip(&cols) {
            *value = col.map_or(UNKNOWN, |col| layer.values[row * own.cols + col]);
        }
    }
    Ok(values)
}

fn warp(layer: &Layer, grid: &Frame, pick: Pick) -> Result<Vec<f32>, Message> {
    let own = &layer.frame;
    let need = if own.is_turned() { words::rotated() } else { words::other_system() };
    let gdal = Gdal::start(&layer.name, &need)?;
    // GDAL would take no-data for a gap. As plain numbers, the two stay apart from its own collar.
    gdal.write("in.tif", own, &|row, coded| {
        for (coded, &value) in coded.iter_mut().zip(&layer.values[row * own.cols..]) {
            *coded = if value.is_nan() { f32::MAX } else { value.clamp(f32::MIN, f32::MAX) };
        }
    })?;
    let method = match pick {
        Pick::Earliest => "-r min",
        Pick::AtCentre => "-r near",
    };
    let flags = format!("-q {method} -dstnodata nan -co BIGTIFF=IF_SAFER in.tif out.tif");
    let mut warp = gdal.command("gdalwarp", &flags);
    warp.arg("-te").args(grid.extent().map(|edge| edge.to_string()));
    warp.arg("-ts").args([grid.cols, grid.rows].map(|count| count.to_string()));
    if let Some((from, to)) = own.system.as_ref().zip(grid.system.as_ref()) {
        warp.args(["-s_srs", &gdal.spell(from)?, "-t_srs", &gdal.spell(to)?]);
    }
    gdal.run(&mut warp)?;
    let mut values = take(&gdal, "out.tif").map_err(|it| common::about(&layer.name, &it))?.values;
    for value in &mut values {
        *value = match *value {
            f32::MAX => f32::NAN,
            coded if coded >= 0.0 => coded,
            _ => UNKNOWN,
        };
    }
    Ok(values)
}
