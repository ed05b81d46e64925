//! `evacuate`: a town goes in, and a summary, rasters, maps and a list of its people come out.
//!
//! The search runs in seconds, in which whole metres and whole seconds, minutes and hours tie exactly.

mod findings;
mod json;
mod outputs;
mod summary;

pub use findings::Findings;
pub use outputs::Outputs;
pub use summary::Summary;
