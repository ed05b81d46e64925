//! A grid while it is being read. It grows with the cells that arrive, whatever a header claims.

use super::error::{ParseError, ParseErrorKind, Spot};
use super::text::Text;
use crate::messages::{input, input_header, input_list};
use crate::model::bits::{Bits, SparseBits};
use crate::model::grid::cell_count;
use crate::{Cell, Error, Grid};

/// Without a header nothing else would stop endless input in good time.
pub(super) const LONGEST_UNDECLARED_SIDE: usize = 10_000_000;

/// In the order of a format's symbols.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Content {
    Start,
    Exit,
    Hazard,
    Wall,
    Floor,
}

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) walls: Bits,
    pub(super) hazards: SparseBits,
    pub(super) exits: SparseBits,
    pub(super) start: Option<usize>,
}

impl Canvas {
    pub(super) fn len(&self) -> usize {
        self.walls.len
    }

    #[inline]
    pub(super) fn push(&mut self, content: Content) -> Result<(), Error> {
        let index = self.len();
        match content {
            Content::Start => self.start = Some(index),
            Content::Exit => self.exits.set(index, true)?,
            Content::Hazard => self.hazards.set(index, true)?,
            Content::Wall | Content::Floor => {}
        }
        self.walls.reserve(1)?;
        self.walls.len += 1;
        self.walls.set(index, content == Content::Wall);
        Ok(())
    }

    pub(super) fn has_floor(&self) -> bool {
        let walls: usize = self.walls.words.iter().map(|word| word.count_ones() as usize).sum();
        let marks = self.hazards.iter().chain(self.exits.iter()).chain(self.start).count();
        walls + marks < self.len()
    }

    pub(super) fn into_grid(self, cols: usize) -> Grid {
        let Self { walls, hazards, exits, start } = self;
        let start = start.map(|index| Cell::new(index / cols, index % cols));
        Grid { rows: walls.len / cols, cols, walls, hazards, exits, start }
    }
}

pub(super) fn out_of_memory(text: &mut Text) -> ParseError {
    text.error(ParseErrorKind::Size, (&Error::OutOfMemory).into(), input::allow_more_memory())
}

pub(super) fn too_many_cells(spot: &Spot) -> ParseError {
    spot.error(ParseErrorKind::Size, input::too_many_cells(), input::check_size_or_split())
}

/// Call before a list that has `items` takes another, be they rows or cells.
pub(super) fn check_room_in_list(text: &mut Text, items: usize) -> Result<(), ParseError> {
    if items < LONGEST_UNDECLARED_SIDE {
        return Ok(());
    }
    let problem = input_list::too_long(LONGEST_UNDECLARED_SIDE);
    Err(text.error(ParseErrorKind::Size, problem, input::check_size_or_split()))
}

pub(super) fn check_size(rows: usize, cols: usize, header: &Spot) -> Result<(), ParseError> {
    if rows == 0 || cols == 0 {
        let help = input_header::needs_row_and_column();
        return Err(header.error(ParseErrorKind::Size, input_header::zero_size(), help));
    }
    cell_count(rows, cols).map(drop).map_err(|_| too_many_cells(header))
}

/// Reads a whole number. One too large for `usize` becomes its maximum, which no size check passes.
pub(super) fn whole_number(word: &str) -> Option<usize> {
    let digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| word.parse().unwrap_or(usize::MAX))
}
