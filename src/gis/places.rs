//! Puts a shelter or a start on a passable cell, or says why it is not near one.

use super::features::Coordinates;
use super::figures::plain;
use super::frame::Point;
use super::locate::Locator;
use super::log::Log;
use super::request::Place;
use super::site::Site;
use crate::messages::{Message, common, evacuate_input as words};

/// How many of some shelters or people were taken to passable ground, and the farthest, in metres.
#[derive(Default)]
pub struct Moves {
    pub count: f64,
    pub farthest: f64,
}

impl Moves {
    pub fn add(&mut self, count: f64, metres: f64) {
        if metres > 0.0 {
            (self.count, self.farthest) = (self.count + count, self.farthest.max(metres));
        }
    }
}

/// The point on the grid that a flag names.
pub fn point_of(place: Place, locator: &Locator, log: &mut Log) -> Result<Point, Message> {
    let Locator { site, name, .. } = locator;
    match place {
        Place::Point(point) => Ok(locator.locate(vec![point], &Coordinates::Unstated, log)?[0]),
        Place::Cell(cell) if cell.row < site.frame.rows && cell.col < site.frame.cols => {
            Ok(site.frame.centre(cell))
        }
        Place::Cell(cell) => {
            let last = site.frame.cell(site.arrival.len() - 1);
            Err(common::about(name, &words::cell_off_the_rasters(cell, last)))
        }
    }
}

/// Why a point is not on passable ground. It may look at every cell.
pub fn problem(site: &Site, (x, y): Point) -> Message {
    let Some(cell) = site.frame.cell_at((x, y)) else {
        let [west, south, east, north] = site.frame.extent().map(|edge| site.coordinate(edge));
        let help = match site.frame.cell_at((y, x)) {
            Some(_) => words::swapped(),
            None => words::extent([&west, &east], [&south, &north]),
        };
        return common::with_help(
            &words::off_the_rasters(&site.coordinate(x), &site.coordinate(y)),
            &help,
        );
    };
    let Some((nearest, metres)) = site.nearest_passable((x, y), f64::INFINITY) else {
        return words::all_impassable(cell);
    };
    let sentence =
        if site.is_unknown(cell) { words::outside_simulation } else { words::impassable };
    sentence(cell, &site.describe(nearest), &plain(metres))
}
