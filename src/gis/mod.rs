//! A town's own files become one grid, with its exits and its people.
//!
//! Plain GeoTIFF, ASCII grids and CSV are read here. All else is handed to GDAL's programs, which
//! write into a scratch folder. This is the only part of the library that uses files and processes.

#![allow(missing_docs, reason = "only floodrun's own front ends use it")]

mod convert;
mod exits;
mod fate;
mod features;
pub mod figures;
mod frame;
mod gdal;
mod geokeys;
pub mod geotiff;
mod grid;
mod layer;
mod lengths;
mod line_up;
mod locate;
mod log;
mod minutes;
mod people;
mod places;
mod prj;
mod read;
mod request;
mod roads;
pub mod sidecars;
mod site;
mod source;
mod system;
mod table;
mod town;
mod vector;
mod wkt;

pub use exits::Exits;
pub use fate::Fate;
pub use frame::Frame;
pub use gdal::scratch_trouble;
pub use log::Log;
pub use minutes::{Minutes, read_minutes};
pub use people::{Headcount, Lot, People, Person, Prospect};
pub use request::{ExitSource, Place, Request, StatedSystem, TimeUnit};
pub use site::Site;
pub use source::Source;
pub use system::System;
pub use town::Town;

#[cfg(test)]
mod tests;
