//! The free cells row by row, one bit each, with an empty column before each row and an empty row at
//! either end. A `Place` is the number of a bit.

use crate::bits::{append, low_bits, word_at};
use crate::{Cell, Goal, Grid};

pub(super) type Place = u32;

pub(super) struct Plane<'a> {
    free: &'a mut [u64],
    pub(super) stride: u32,
}

impl<'a> Plane<'a> {
    pub(super) fn words_for(grid: &Grid) -> usize {
        (grid.rows + 2) * (grid.cols + 1) / 64 + 3
    }

    #[inline(always)]
    pub(super) fn load(grid: &Grid, goal: Goal, free: &'a mut [u64]) -> Self {
        let mut plane = Self { free, stride: grid.cols as u32 + 1 };
        let walls: &[u64] = &grid.walls.words;
        plane.free.fill(0);
        for row in 0..grid.rows {
            for col in (0..grid.cols).step_by(64) {
                let floor = !word_at(walls, row * grid.cols + col) & low_bits(grid.cols - col);
                append(plane.free, plane.place(Cell::new(row, col)) as usize, floor);
            }
        }
        for den in grid.exits().filter(|_| goal == Goal::Den) {
            plane.take(plane.place(den));
        }
        plane
    }

    pub(super) fn place(&self, cell: Cell) -> Place {
        (cell.row as u32 + 1) * self.stride + cell.col as u32 + 1
    }

    #[inline(always)]
    pub(super) fn is_free(&self, place: Place) -> bool {
        self.free[place as usize / 64] >> (place % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn take(&mut self, place: Place) {
        self.free[place as usize / 64] &= !(1 << (place % 64));
    }

    /// The step to a free cell's only free neighbour, if it has just one.
    pub(super) fn only_step(&self, from: Place) -> Option<u32> {
        let steps = [self.stride.wrapping_neg(), u32::MAX, 1, self.stride];
        let mut open = steps.into_iter().filter(|&step| self.is_free(from.wrapping_add(step)));
        open.next().filter(|_| self.is_free(from) && open.next().is_none())
    }

    /// How many cells beyond `from`, up to `most`, are free and have nothing free on either side.
    #[inline(always)]
    pub(super) fn corridor_length(&self, from: Place, step: u32, most: u32) -> u32 {
        let ahead = |length: u32| from.wrapping_add(step.wrapping_mul(length + 1));
        if !is_sideways(step) {
            let is_corridor =
                |place: Place| word_at(self.free, place as usize - 1) & 0b111 == 0b010;
            return (0..most).find(|&length| !is_corridor(ahead(length))).unwrap_or(most);
        }
        let mut length = 0;
        while length < most {
            let next = ahead(length);
            if begins_word(next, step) && self.is_corridor_word(next as usize / 64) {
                length += 64;
            } else if self.is_free(next)
                && !self.is_free(next - self.stride)
                && !self.is_free(next + self.stride)
            {
                length += 1;
            } else {
                break;
            }
        }
        length.min(most)
    }

    fn is_corridor_word(&self, word: usize) -> bool {
        let (first, stride) = (word * 64, self.stride as usize);
        self.free[word] == u64::MAX
            && word_at(self.free, first - stride) | word_at(self.free, first + stride) == 0
    }

    /// Takes `count` cells in a line from `place` on, and returns the one after them.
    #[inline(always)]
    pub(super) fn take_line(&mut self, mut place: Place, step: u32, mut count: u32) -> Place {
        if !is_sideways(step) {
            for _ in 0..count {
                self.take(place);
                place = place.wrapping_add(step);
            }
            return place;
        }
        while count > 0 {
            if count >= 64 && begins_word(place, step) {
                self.free[place as usize / 64] = 0;
                (place, count) = (place.wrapping_add(step.wrapping_mul(64)), count - 64);
            } else {
                self.take(place);
                (place, count) = (place.wrapping_add(step), count - 1);
            }
        }
        place
    }
}

fn is_sideways(step: u32) -> bool {
    step == 1 || step == u32::MAX
}

/// Whether 64 sideways steps from here cover exactly one word.
fn begins_word(place: Place, step: u32) -> bool {
    place % 64 == if step == 1 { 0 } else { 63 }
}

pub(super) fn cell_at(place: Place, stride: u32) -> Cell {
    Cell::new((place / stride - 1) as usize, (place % stride - 1) as usize)
}
