//! Bytes in, grids out; and grids back to text.

mod ascii_grid;
mod canvas;
mod case;
mod contest;
mod error;
mod esri;
mod georeference;
mod grass;
mod leetcode;
mod legend;
mod list;
mod movingai;
pub(crate) mod numbers;
mod opening;
mod options;
mod raster_header;
#[cfg(feature = "gis")]
pub mod rasters;
mod reader;
mod rows;
mod scan;
mod spaces;
pub(crate) mod table;
mod tabs;
mod text;
pub(crate) mod unicode;
mod write;

pub use case::Case;
pub use error::{ParseError, ParseErrorKind};
pub use georeference::Georeference;
pub use reader::Reader;
pub use table::Format;
