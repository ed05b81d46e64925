//! The cells that the walker races for, and the estimate that steers the search to them.

use super::tiles::{Patch, Tiles};
use crate::buffers::{refill, reserve_room};
use crate::{Cell, Error, Goal, Grid};

/// The smallest box of whole tiles around the targets. The estimate for a cell is its distance to
/// this box, ignoring walls, so within one tile every cell has the same ways toward it.
#[derive(Default)]
pub(super) struct Targets {
    first: [usize; 2],
    last: [usize; 2],
    /// The box's tiles, in reading order.
    cells: Vec<u64>,
    stride: usize,
    pub(super) count: u64,
}

/// The box in the terms of a [`Patch`].
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    /// The first tile of the box's top row of tiles, and the first one below the box.
    pub(super) tiles: [u32; 2],
    /// The box's first column, and the first one to its right.
    pub(super) columns: [u32; 2],
}

/// A den blocks the hazard, so it is treated as a wall, and the race is for the cells beside it.
pub(super) fn for_each_target(grid: &Grid, goal: Goal, mut visit: impl FnMut(Cell)) {
    if goal != Goal::Den {
        return grid.for_each_goal(goal, visit);
    }
    for Cell { row, col } in grid.exits() {
        let around = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let on_map = around.into_iter().filter(|&(row, col)| row < grid.rows && col < grid.cols);
        on_map
            .filter(|&cell| !grid.is_wall(cell) && !grid.is_exit(cell))
            .for_each(|cell| visit(cell.into()));
    }
}

impl Targets {
    pub(super) fn load(&mut self, grid: &Grid, goal: Goal, tiles: &Tiles) -> Result<(), Error> {
        (self.first, self.last, self.count) = ([usize::MAX; 2], [0; 2], 0);
        for_each_target(grid, goal, |cell| {
            for (axis, tile) in [cell.row / 8, cell.col / 8].into_iter().enumerate() {
                self.first[axis] = self.first[axis].min(tile);
                self.last[axis] = self.last[axis].max(tile);
            }
        });
        self.stride = tiles.stride;
        let height = (self.last[0] + 1).saturating_sub(self.first[0]);
        reserve_room(&mut self.cells, tiles.free.len())?;
        refill(&mut self.cells, height * self.stride + 1, 0)?;
        for_each_target(grid, goal, |cell| {
            let patch = tiles.patch(cell);
            let index = self.index(patch);
            self.count += u64::from(self.cells[index] & patch.cells == 0);
            self.cells[index] |= patch.cells;
        });
        Ok(())
    }

    fn index(&self, patch: Patch) -> usize {
        patch.tile as usize - (self.first[0] + 1) * self.stride
    }

    /// The targets among the cells of a patch inside the box.
    #[inline(always)]
    pub(super) fn among(&self, patch: Patch) -> u64 {
        self.cells[self.index(patch)] & patch.cells
    }

    pub(super) fn estimate(&self, cell: Cell) -> u64 {
        let gap = |axis: usize, at: usize| {
            (self.first[axis] * 8).saturating_sub(at) + at.saturating_sub(self.last[axis] * 8 + 7)
        };
        (gap(0, cell.row) + gap(1, cell.col)) as u64
    }

    pub(super) fn bounds(&self) -> Bounds {
        Bounds {
            tiles: [self.first[0] + 1, self.last[0] + 2].map(|row| (row * self.stride) as u32),
            columns: [self.first[1] + 1, self.last[1] + 2].map(|column| column as u32),
        }
    }
}
