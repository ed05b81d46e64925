//! Plain GeoTIFF, in and out. It touches no file, so that the fuzz target can try it.

mod decode;
mod encode;
mod grey;
mod tags;

pub use decode::{Decoded, Refusal, decode, is_tiff};
pub use encode::{Rows, Samples, encode};
