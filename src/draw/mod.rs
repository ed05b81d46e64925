//! Pictures. A subject becomes a list of shapes, and the shapes become SVG or pixels, so that the
//! kinds of file always agree.

#![cfg_attr(not(feature = "gis"), allow(dead_code, reason = "some signs are for real ground"))]

pub mod animation;
#[cfg(feature = "gis")]
pub mod evacuation;
mod exits;
mod font;
pub mod heat_map;
mod labels;
mod legend;
mod markers;
mod page;
mod picture;
pub mod race;
mod raster;
mod sheet;
mod svg;
mod system_font;
mod wording;

pub use raster::write_png;
pub use svg::{escape, write_svg};
pub use wording::{Origin, Wording, composed_path, facts};
