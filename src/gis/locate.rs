//! Brings points from any coordinates into those of the grid.

use super::features::Coordinates;
use super::frame::{Point, extent_of, may_be_degrees};
use super::gdal::Gdal;
use super::log::Log;
use super::request::{Request, StatedSystem};
use super::site::Site;
use super::system::{System, Unit};
use crate::messages::{Message, common, gis as words};

/// Places within walking distance lie closer together than this many degrees.
const WIDEST_TOWN: f64 = 2.0;

pub struct Locator<'a> {
    pub site: &'a Site,
    pub request: &'a Request,
    /// Of the file or the flag that the points are from.
    pub name: &'a str,
}

impl Locator<'_> {
    pub fn locate(
        &self,
        points: Vec<Point>,
        given: &Coordinates,
        log: &mut Log,
    ) -> Result<Vec<Point>, Message> {
        if points.is_empty() {
            return Ok(points);
        }
        let in_range = points.iter().copied().all(may_be_degrees);
        let Coordinates::In(system) = given else {
            let is_settled = matches!(given, Coordinates::Lengths)
                || matches!(self.request.system, Some(StatedSystem::Metres))
                || self.site.users_system.as_ref().is_some_and(|it| it.unit == Unit::Degree);
            return if in_range && !is_settled {
                self.lengths_or_degrees(points, log)
            } else {
                self.as_the_rasters(points)
            };
        };
        let in_degrees = system.unit == Unit::Degree;
        match &self.site.frame.system {
            None if in_degrees && in_range => Err(self.about(&words::rasters_have_no_system())),
            // GeoJSON counts as longitude and latitude whatever its numbers are.
            Some(grid) if !in_degrees || in_range => {
                let moved = self.moved(&points, system)?;
                let pairs = points.into_iter().zip(moved.iter().copied());
                if !grid.is_surely(system) && !self.site.frame.coincide(pairs) {
                    log.done.push(words::moved_into_system(self.name));
                }
                Ok(moved)
            }
            _ => {
                log.done.push(words::taken_as_rasters_coordinates(self.name));
                self.as_the_rasters(points)
            }
        }
    }

    /// For bare numbers that are small enough to be longitude and latitude.
    fn lengths_or_degrees(&self, points: Vec<Point>, log: &mut Log) -> Result<Vec<Point>, Message> {
        let [left, bottom, right, top] = extent_of(points.iter().copied());
        let is_fine = |number: f64| (number * 10.0 - (number * 10.0).round()).abs() > 1e-6;
        let look_like_degrees = (right - left).max(top - bottom) < WIDEST_TOWN
            && points.iter().any(|&(x, y)| is_fine(x) || is_fine(y));
        let as_lengths = self.as_the_rasters(points.clone())?;
        match (self.any_lands(&as_lengths), look_like_degrees, &self.site.frame.system) {
            (true, true, _) => return Err(self.about(&words::degrees_or_metres())),
            (false, true, None) => return Err(self.about(&words::rasters_have_no_system())),
            (true, false, _) => log.done.push(words::taken_as_rasters_coordinates(self.name)),
            (false, false, None) => {}
            (false, _, Some(_)) => match self.moved(&points, &System::longitude_and_latitude()) {
                Ok(moved) if self.any_lands(&moved) => {
                    log.done.push(words::taken_as_degrees(self.name));
                    return Ok(moved);
                }
                Err(problem) if look_like_degrees => return Err(problem),
                _ => {}
            },
        }
        Ok(as_lengths)
    }

    /// They are the arrival raster's. If only the grid's own fit, they were copied from an output.
    fn as_the_rasters(&self, points: Vec<Point>) -> Result<Vec<Point>, Message> {
        let Some(system) = &self.site.users_system else { return Ok(points) };
        let moved = self.moved(&points, system)?;
        Ok(if self.any_lands(&moved) { moved } else { points })
    }

    fn moved(&self, points: &[Point], from: &System) -> Result<Vec<Point>, Message> {
        let Some(to) = self.site.frame.system.as_ref().filter(|to| !to.is_surely(from)) else {
            return Ok(points.to_vec());
        };
        let moved = Gdal::start(self.name, &words::other_system())?.transform(points, from, to)?;
        Ok(moved.into_iter().map(|[x, y, _]| (x, y)).collect())
    }

    fn any_lands(&self, points: &[Point]) -> bool {
        points.iter().any(|&point| self.site.frame.cell_at(point).is_some())
    }

    fn about(&self, problem: &Message) -> Message {
        common::about(self.name, problem)
    }
}
