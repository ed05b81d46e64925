//! Some people draw floor as a space. With no header to count against, taking such spaces for
//! spacing would silently close the map up. So they pass only where they are plainly spacing.

use super::canvas::Canvas;
use super::error::{ParseError, ParseErrorKind, Spot};
use super::text::Text;
use crate::messages::input_rows;

#[derive(Default)]
pub(super) struct Spaces {
    /// How many of the input's spaces have been looked at.
    passed: u64,
    rows: usize,
    indent: u64,
    /// The width and the place of the first gap between two cells.
    first_gap: Option<(u64, Spot)>,
    /// How many gaps there are, of any width.
    gaps: usize,
    /// The first gap of another width.
    odd_gap: Option<Spot>,
    /// The first spaces that shift a row against the others, or make a row of their own.
    around: Option<Spot>,
    /// The first spaces after a row that are wider than its gaps.
    trailing: Option<Spot>,
}

impl Spaces {
    /// Call on the first cell of each row.
    pub(super) fn start_row(&mut self, text: &mut Text) {
        let spaces = self.pass(text);
        let indent = spaces.min(text.spaces_on_line());
        if self.rows == 0 {
            self.indent = indent;
        }
        self.rows += 1;
        if indent != self.indent || spaces - indent > indent {
            self.around.get_or_insert_with(|| text.spot());
        }
    }

    /// Call after the blanks between two cells of a row.
    pub(super) fn between_cells(&mut self, text: &mut Text) {
        let width = self.pass(text);
        if width == 0 {
            return;
        }
        self.gaps += 1;
        if self.first_gap.get_or_insert_with(|| (width, text.spot())).0 != width {
            self.odd_gap.get_or_insert_with(|| text.spot());
        }
    }

    /// Call after the blanks that end a row.
    pub(super) fn end_row(&mut self, text: &mut Text) {
        if self.pass(text) > self.first_gap.as_ref().map_or(0, |gap| gap.0) {
            self.trailing.get_or_insert_with(|| text.spot());
        }
    }

    /// Call after the blank lines that end the map.
    pub(super) fn end_map(&mut self, text: &mut Text) {
        if self.pass(text) > self.indent {
            self.around.get_or_insert_with(|| text.spot());
        }
    }

    /// Refuses the rows so far, which have `symbols` in all, if their spaces could be cells.
    pub(super) fn check(&self, symbols: usize, canvas: &Canvas) -> Result<(), ParseError> {
        let first_gap = |is_doubtful: &dyn Fn(u64) -> bool| {
            self.first_gap.as_ref().filter(|gap| is_doubtful(gap.0)).map(|gap| &gap.1)
        };
        let is_every_cell_parted = self.gaps + self.rows == symbols;
        let uneven = self.odd_gap.as_ref().or(first_gap(&|_| !is_every_cell_parted));
        // A map that writes its floor out has no use for spaces as floor.
        let for_floor = first_gap(&|width| width > 1)
            .or(self.around.as_ref())
            .or(self.trailing.as_ref().filter(|_| self.rows > 1))
            .filter(|_| !canvas.has_floor());
        let Some(spot) = uneven.or(for_floor) else { return Ok(()) };
        Err(spot.error(
            ParseErrorKind::Symbol,
            input_rows::spaces_could_be_cells(),
            input_rows::write_floor_or_size(),
        ))
    }

    fn pass(&mut self, text: &mut Text) -> u64 {
        text.spaces - std::mem::replace(&mut self.passed, text.spaces)
    }
}
