//! The same question on real ground: cells have a size and a pace, and times are real numbers.
//!
//! ```
//! use floodrun::Cell;
//! use floodrun::terrain::{Evacuation, Ground, Status};
//!
//! let pace = [1.0, 1.0, 1.0, 1.0, 3.0, 1.0];
//! let arrival = [20.0, 2.0, f64::INFINITY, 20.0, 20.0, 20.0];
//! let ground = Ground::new(2, 3, &pace)?;
//!
//! let mut evacuation = Evacuation::new();
//! evacuation.compute(&ground, &arrival, [Cell::new(0, 2)])?;
//! assert_eq!(evacuation.latest((1, 0)), 16.0);
//! assert_eq!(evacuation.status((0, 2)), Status::AnyTime);
//! assert_eq!(evacuation.route(&ground, (0, 0), 0.0)?.map(|way| way.time()), Some(2.0));
//! # Ok::<(), floodrun::terrain::TerrainError>(())
//! ```
//!
//! - A cell's **pace** is the time that it takes to cross a unit of length there. Infinity and NaN
//!   are impassable.
//! - Its **arrival** is when the hazard covers it. Infinity and NaN are never.
//! - The walker goes from centre to centre. A step takes its length times the mean of the two paces.
//! - The walker may be at a centre only before its arrival.
//! - A diagonal step passes the corner between two other cells. The walker must be there before the
//!   hazard has covered both. [`Ground::with_corner_cutting`] says what holds if they are impassable.
//!
//! Slices are the caller's own, row by row, of `f32` or `f64`. They carry no units, and all
//! arithmetic is in `f64`. There is no crowding, and this is not for life-safety decisions.

mod arrivals;
mod direction;
mod error;
mod evacuation;
mod ground;
mod progress;
mod ranked;
mod rims;
mod search;
mod sheet;
mod tile;
mod travel_time;
mod values;
mod walk;

pub use direction::Direction;
pub use error::TerrainError;
pub use evacuation::{Evacuation, Status};
pub use ground::Ground;
pub use travel_time::TravelTime;
pub use values::Float;
pub use walk::Way;
