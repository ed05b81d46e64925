//! Facts about a race, for anyone who tells it.

#![allow(missing_docs, reason = "only the timeline is released")]

mod answer;
#[cfg(feature = "draw")]
pub mod sample;
pub(crate) mod timeline;

#[cfg(feature = "unstable")]
mod cells;
#[cfg(feature = "unstable")]
mod census;
#[cfg(feature = "unstable")]
pub mod colours;
#[cfg(feature = "unstable")]
mod flood;
#[cfg(feature = "unstable")]
pub mod frames;
#[cfg(feature = "unstable")]
mod output;
#[cfg(feature = "unstable")]
mod race;
#[cfg(feature = "unstable")]
pub mod sentences;
#[cfg(feature = "unstable")]
pub mod settings;
#[cfg(feature = "unstable")]
pub mod tables;

#[cfg(feature = "unstable")]
pub use self::{
    cells::{all_cells, step_between, symbol, way_off},
    census::{Census, is_stranded},
    flood::{covered_dens, flood_times},
    race::Story,
};
