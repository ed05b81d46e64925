//! A spreadsheet copies an empty cell as nothing but its tab. With no header to count against,
//! taking such tabs for spacing would silently close the map up.

use super::error::{ParseError, ParseErrorKind, Spot};
use super::text::{Text, Token};
use crate::messages::input_rows;

#[derive(Default)]
pub(super) struct Tabs {
    /// How many of the input's tabs have been looked at.
    passed: u64,
    pub(super) part_cells: bool,
    has_floor: bool,
    indent: Option<u64>,
    /// The first tabs around the map. They are a margin if the floor is written out.
    around: Option<Spot>,
    /// The first tabs that shift a row against the others, or make a row of their own.
    within: Option<Spot>,
}

impl Tabs {
    /// Call on the first cell of each row. `cols` is known from the second row on.
    pub(super) fn start_row(&mut self, text: &mut Text, cols: Option<usize>) {
        let gap = self.pass(text);
        let indent = gap.min(text.tabs_on_line());
        let empty_row = cols.is_some_and(|cols| gap - indent >= (cols as u64 - 1).max(1));
        if *self.indent.get_or_insert(indent) != indent || empty_row {
            self.within.get_or_insert_with(|| text.spot());
        } else if gap > 0 {
            self.around.get_or_insert_with(|| text.spot());
        }
    }

    /// Call after the blanks between two cells of a row.
    pub(super) fn between_cells(&mut self, text: &mut Text) -> Result<(), ParseError> {
        let gap = self.pass(text);
        self.part_cells |= gap > 0;
        if gap > 1 { Err(empty_cells(&text.spot())) } else { Ok(()) }
    }

    /// Call after the blanks that end a row, or the map.
    pub(super) fn after_cells(&mut self, text: &mut Text) {
        if self.pass(text) > 0 {
            self.around.get_or_insert_with(|| text.spot());
        }
    }

    /// Call at the end of a row with only `cells` cells, too few. Tabs may stand for the rest.
    pub(super) fn end_short_row(&mut self, text: &mut Text, cells: usize) {
        if text.tabs_on_line() >= self.indent.unwrap_or(0) + cells as u64 {
            self.within.get_or_insert_with(|| text.spot());
        }
    }

    /// Refuses the rows so far if they are a table with empty cells.
    pub(super) fn check(&self, cols: usize) -> Result<(), ParseError> {
        let empty = self.within.as_ref().or(self.around.as_ref().filter(|_| !self.has_floor));
        // With one cell a row, no tab can stand between two.
        let is_table = self.part_cells || (cols == 1 && self.within.is_some());
        empty.filter(|_| is_table).map_or(Ok(()), |spot| Err(empty_cells(spot)))
    }

    fn pass(&mut self, text: &mut Text) -> u64 {
        self.has_floor |= text.peek() == Token::Symbol('.');
        text.tabs - std::mem::replace(&mut self.passed, text.tabs)
    }
}

fn empty_cells(spot: &Spot) -> ParseError {
    spot.error(
        ParseErrorKind::Symbol,
        input_rows::tabs_leave_cells_empty(),
        input_rows::fill_empty_cells(),
    )
}
