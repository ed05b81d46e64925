//! Bytes in, grids out; and grids and answers back to text.

mod ascii_grid;
mod canvas;
mod contest;
mod error;
mod leetcode;
mod legend;
mod movingai;
mod opening;
mod reader;
mod rows;
mod scan;
mod table;
mod text;
mod utf16;
mod write;

pub use ascii_grid::Georeference;
pub use error::{ParseError, ParseErrorKind};
pub use reader::{Case, Reader};
pub use table::Format;
