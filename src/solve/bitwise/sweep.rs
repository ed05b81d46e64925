//! One side's work on one level: the hot loop of the tile search.

use super::targets::Bounds;
use super::tiles::{LEFT_EDGE, Patch, RIGHT_EDGE};
use super::worklist::Worklist;

/// Which way the targets lie from a tile, along one axis.
type Heading = i8;
/// Up or left.
const BACK: Heading = -1;
/// The tile is level with the box.
const LEVEL: Heading = 0;
/// Down or right.
const FORTH: Heading = 1;

pub(super) struct Sweep<'a, 'b> {
    pub(super) free: &'a mut [u64],
    pub(super) stride: u32,
    pub(super) bounds: Bounds,
    /// For this level and the next two. A move toward the box stays on this level, one alongside
    /// it goes to the next, and one away from it to the one after.
    pub(super) lists: [&'b mut Worklist; 3],
}

impl Sweep<'_, '_> {
    /// Takes every cell of this level. `reached` sees those in the box, and can stop the sweep.
    #[inline(always)]
    pub(super) fn run(&mut self, mut reached: impl FnMut(Patch) -> bool) -> bool {
        let heading = |at: u32, [first, beyond]: [u32; 2]| {
            Heading::from(at < first) - Heading::from(at >= beyond)
        };
        while let Some(mut patch) = self.lists[0].pop() {
            patch.cells &= self.free[patch.tile as usize];
            if patch.cells == 0 {
                continue;
            }
            match (
                heading(patch.tile, self.bounds.tiles),
                heading(patch.column, self.bounds.columns),
            ) {
                (FORTH, FORTH) => self.take::<FORTH, FORTH>(patch),
                (FORTH, BACK) => self.take::<FORTH, BACK>(patch),
                (BACK, FORTH) => self.take::<BACK, FORTH>(patch),
                (BACK, BACK) => self.take::<BACK, BACK>(patch),
                (FORTH, _) => self.take::<FORTH, LEVEL>(patch),
                (BACK, _) => self.take::<BACK, LEVEL>(patch),
                (_, FORTH) => self.take::<LEVEL, FORTH>(patch),
                (_, BACK) => self.take::<LEVEL, BACK>(patch),
                _ if reached(patch) => return true,
                _ => self.take::<LEVEL, LEVEL>(patch),
            }
        }
        false
    }

    #[inline(always)]
    fn take<const DOWN: Heading, const RIGHT: Heading>(&mut self, patch: Patch) {
        let Patch { tile, column, .. } = patch;
        let free = self.free[tile as usize];
        let cells = slide::<DOWN, RIGHT>(patch.cells, free);
        self.free[tile as usize] = free & !cells;

        let mut within = [0; 3];
        within[cost(DOWN, BACK, true)] |= cells >> 8;
        within[cost(DOWN, FORTH, true)] |= cells << 8;
        within[cost(RIGHT, BACK, true)] |= (cells & !LEFT_EDGE) >> 1;
        within[cost(RIGHT, FORTH, true)] |= (cells & !RIGHT_EDGE) << 1;
        self.offer(1, tile, column, within[1]);
        self.offer(2, tile, column, within[2]);

        let Bounds { tiles, columns } = self.bounds;
        let (above, below) = (tile - self.stride, tile + self.stride);
        self.offer(cost(DOWN, BACK, above >= tiles[0]), above, column, cells << 56);
        self.offer(cost(DOWN, FORTH, below < tiles[1]), below, column, cells >> 56);
        let (left, right) = (column - 1, column + 1);
        self.offer(cost(RIGHT, BACK, left >= columns[0]), tile - 1, left, (cells & LEFT_EDGE) << 7);
        self.offer(
            cost(RIGHT, FORTH, right < columns[1]),
            tile + 1,
            right,
            (cells & RIGHT_EDGE) >> 7,
        );
    }

    #[inline(always)]
    fn offer(&mut self, cost: usize, tile: u32, column: u32, cells: u64) {
        let cells = cells & self.free[tile as usize];
        if cells != 0 {
            self.lists[cost].push(Patch { cells, tile, column });
        }
    }
}

/// The levels that a move in `direction` costs: its minute, plus the change in the estimate.
#[inline(always)]
fn cost(heading: Heading, direction: Heading, stays_level: bool) -> usize {
    match heading {
        LEVEL if stays_level => 1,
        _ if heading == direction => 0,
        _ => 2,
    }
}

/// All the free cells of a tile that `cells` reach by moves toward the box alone.
#[inline(always)]
fn slide<const DOWN: Heading, const RIGHT: Heading>(mut cells: u64, free: u64) -> u64 {
    if DOWN == LEVEL && RIGHT == LEVEL {
        return cells;
    }
    let step = |cells: u64| {
        let vertical = match DOWN {
            FORTH => cells << 8,
            BACK => cells >> 8,
            _ => 0,
        };
        let sideways = match RIGHT {
            FORTH => cells << 1 & !LEFT_EDGE,
            BACK => cells >> 1 & !RIGHT_EDGE,
            _ => 0,
        };
        cells | (vertical | sideways) & free
    };
    loop {
        // A wrongly guessed branch costs more than a few idle steps.
        let before = step(step(step(cells)));
        cells = step(before);
        if cells == before {
            return cells;
        }
    }
}
