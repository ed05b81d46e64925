//! How long a raster's cells are on the ground.

use super::frame::Frame;
use super::gdal::Gdal;
use super::system::{System, Unit};
use crate::messages::{Message, common, gis as words};

/// A length may be off by this share of itself.
const TOLERANCE: f64 = 0.01;
/// Cells are measured at so many places along each side.
const PLACES: usize = 3;
/// Metres from the middle of the Earth, in which a short length is a plain distance.
const GEOCENTRIC: u16 = 4978;

#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// The system's own lengths hold.
    AsGiven,
    /// They do not, but all cells have the same size.
    Corrected,
    /// Cells differ or are skewed. The UTM zone with this code would suit them.
    Uneven(u16),
}

#[derive(Clone, Copy)]
pub struct Lengths {
    /// A cell's width and height, in the middle of the raster.
    pub metres: (f64, f64),
    pub fit: Fit,
}

/// With no coordinate system, metres are assumed.
pub fn measure(name: &str, frame: &Frame) -> Result<Lengths, Message> {
    let (width, height) = frame.sides();
    let Some(system) = &frame.system else {
        return Ok(Lengths { metres: (width, height), fit: Fit::AsGiven });
    };
    let given = match system.unit {
        Unit::Length(metres) => Some((width * metres, height * metres)),
        Unit::Degree | Unit::Unknown => None,
    };
    match (measure_on_globe(name, frame, system, given), given) {
        // A plain raster needs nothing installed, and a site's own grid has no place on the globe.
        (Err(_), Some(metres)) if system.is_local => Ok(Lengths { metres, fit: Fit::AsGiven }),
        (measured, _) => measured,
    }
}

fn measure_on_globe(
    name: &str,
    frame: &Frame,
    system: &System,
    given: Option<(f64, f64)>,
) -> Result<Lengths, Message> {
    let gdal = Gdal::start(name, &words::lengths_unknown())?;
    let corners = |(row, col): (f64, f64)| {
        let (row, col) = (row.min(frame.rows as f64 - 1.0), col.min(frame.cols as f64 - 1.0));
        [frame.point(row, col), frame.point(row, col + 1.0), frame.point(row + 1.0, col)]
    };
    let points = Vec::from_iter(frame.lattice(PLACES).flat_map(corners));
    let in_space = gdal.transform(&points, system, &System::from_code(GEOCENTRIC))?;
    let apart = |a: [f64; 3], b: [f64; 3]| (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2]);
    let cells = in_space.as_chunks().0.iter();
    let cells = Vec::from_iter(cells.map(|&[a, b, c]| [apart(a, b), apart(a, c), apart(b, c)]));
    if !cells.as_flattened().iter().all(|length| length.is_normal()) {
        return Err(common::about(name, &words::not_on_the_globe()));
    }
    let holds = |(width, height): (f64, f64)| {
        let claims = [width, height, width.hypot(height)].into_iter().cycle();
        claims
            .zip(cells.as_flattened())
            .all(|(claim, real)| (claim / real - 1.0).abs() <= TOLERANCE)
    };
    let middle = cells.len() / 2;
    let metres = (cells[middle][0], cells[middle][1]);
    Ok(match given.filter(|&given| holds(given)) {
        Some(metres) => Lengths { metres, fit: Fit::AsGiven },
        None if holds(metres) => Lengths { metres, fit: Fit::Corrected },
        None => Lengths { metres, fit: Fit::Uneven(utm_zone(in_space[3 * middle])) },
    })
}

fn utm_zone([x, y, z]: [f64; 3]) -> u16 {
    let zone = (((y.atan2(x).to_degrees() + 180.0) / 6.0) as u16).min(59) + 1;
    zone + if z < 0.0 { 32700 } else { 32600 }
}
