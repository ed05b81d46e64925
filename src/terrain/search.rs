//! The search over the whole map: Dijkstra's, with tiles in place of cells.
//!
//! ```text
//! while a tile is waiting:
//!     take the one with the highest label that rose since its last visit
//!     settle it, as if it were the whole map
//!     wake each tile that shares a cell whose label rose
//! ```
//!
//! Tiles overlap by one cell, so every step lies within one. When none waits no label can rise, and
//! only one set of labels is like that, so the order of the visits never shows in the result.
//! The label for which a tile is taken is final, so it is visited at most once for each cell of its
//! rim, and once at the start. Nothing depends on how large the numbers are, and the queue holds
//! tiles alone.

use std::collections::BinaryHeap;

use fearless_simd::{Level, dispatch};

use super::error::{TerrainError, out_of_memory};
use super::ground::{Ground, Size};
use super::progress::Progress;
use super::ranked::Ranked;
use super::sheet::{ALL_ROWS, HEIGHT, Rows, WIDTH, Window, highest_of, tiles_over};
use super::tile::{Aim, Tile};
use super::values::higher;
use crate::Cell;
use crate::model::buffers::refill;

/// The rows of a tile in which labels rose, and the highest of those labels.
#[derive(Clone, Copy)]
struct Rise {
    rows: Rows,
    highest: f64,
}

impl Rise {
    const NONE: Self = Self { rows: 0, highest: f64::NEG_INFINITY };

    /// `label` is minus infinity if nothing rose.
    #[inline(always)]
    fn in_row(row: usize, label: f64) -> Self {
        Self { rows: Rows::from(label > f64::NEG_INFINITY) << row, highest: label }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self { rows: self.rows | other.rows, highest: higher(self.highest, other.highest) }
    }
}

/// One search's question.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub(super) ground: Ground<'a>,
    pub(super) aim: Aim<'a>,
    /// Whether a step may be lost in rounding, and must not be.
    pub(super) is_strict: bool,
}

/// What is kept from one search to the next.
#[derive(Clone, Default)]
pub(super) struct Search {
    tiles: Size,
    rises: Vec<Rise>,
    visited: Vec<bool>,
    /// An entry is stale unless its rank is its tile's highest rise.
    waiting: BinaryHeap<Ranked<usize>>,
}

impl Search {
    /// Raises `labels` from those given until none can rise.
    pub(super) fn run(
        &mut self,
        task: Task,
        labels: &mut [f64],
        progress: &mut Progress,
    ) -> Result<(), TerrainError> {
        self.tiles = tiles_over(task.ground.size);
        refill(&mut self.rises, self.tiles.cells(), Rise::NONE).map_err(out_of_memory)?;
        refill(&mut self.visited, self.tiles.cells(), false).map_err(out_of_memory)?;
        self.waiting.clear();
        self.waiting.try_reserve_exact(2 * self.tiles.cells()).map_err(out_of_memory)?;
        if task.is_strict {
            dispatch!(Level::new(), _simd => self.visit_all::<true>(task, labels, progress))
        } else {
            dispatch!(Level::new(), _simd => self.visit_all::<false>(task, labels, progress))
        }
    }

    #[inline(always)]
    fn visit_all<const STRICT: bool>(
        &mut self,
        task: Task,
        labels: &mut [f64],
        progress: &mut Progress,
    ) -> Result<(), TerrainError> {
        let mut tile = Tile::<STRICT>::new(task.ground, task.aim);
        let window_at = |place: Cell| Window::of_tile(task.ground.size, place);
        for index in 0..self.tiles.cells() {
            progress.work(WIDTH * HEIGHT)?;
            let place = self.tiles.cell(index);
            tile.load_labels(labels, window_at(place));
            if let Some(highest) = tile.highest_label() {
                self.wake(place, (0, 0), Rise { rows: ALL_ROWS, highest });
            }
        }
        while let Some(Ranked { rank, item: index }) = self.waiting.pop() {
            if rank != self.rises[index].highest {
                continue;
            }
            let risen = std::mem::replace(&mut self.rises[index], Rise::NONE).rows;
            if !std::mem::replace(&mut self.visited[index], true) {
                progress.reach((WIDTH - 1) * (HEIGHT - 1));
            }
            progress.work(WIDTH * HEIGHT)?;
            let place = self.tiles.cell(index);
            let window = window_at(place);
            tile.load_labels(labels, window);
            tile.load_ground(window);
            let changed = tile.settle(risen);
            self.store(&tile, changed, place, window, labels);
        }
        Ok(())
    }

    /// Copies the changed rows back, and wakes the tiles that share what rose.
    #[inline(always)]
    fn store<const STRICT: bool>(
        &mut self,
        tile: &Tile<STRICT>,
        changed: Rows,
        place: Cell,
        window: Window,
        labels: &mut [f64],
    ) {
        let (mut west, mut east) = (Rise::NONE, Rise::NONE);
        for row in 0..window.height {
            if changed & 1 << row == 0 {
                continue;
            }
            let (new, stored) =
                (tile.labels(row), &mut labels[window.start(row)..][..window.width]);
            let mut old = *new;
            match stored.first_chunk_mut() {
                Some(whole_row) => std::mem::swap(whole_row, &mut old),
                None => stored.swap_with_slice(&mut old[..window.width]),
            }
            let risen = |col: usize| if new[col] > old[col] { new[col] } else { f64::NEG_INFINITY };
            west = west.and(Rise::in_row(row, risen(0)));
            east = east.and(Rise::in_row(row, risen(WIDTH - 1)));
            if row == 0 || row == HEIGHT - 1 {
                let (down, its_row) = if row == 0 { (-1, HEIGHT - 1) } else { (1, 0) };
                let highest = highest_of(std::array::from_fn(risen));
                self.wake(place, (down, -1), Rise::in_row(its_row, risen(0)));
                self.wake(place, (down, 0), Rise::in_row(its_row, highest));
                self.wake(place, (down, 1), Rise::in_row(its_row, risen(WIDTH - 1)));
            }
        }
        self.wake(place, (0, -1), west);
        self.wake(place, (0, 1), east);
    }

    fn wake(&mut self, beside: Cell, (down, right): (isize, isize), rise: Rise) {
        let (row, col) =
            (beside.row.wrapping_add_signed(down), beside.col.wrapping_add_signed(right));
        let Some(index) = self.tiles.find(Cell::new(row, col)) else { return };
        if rise.highest > self.rises[index].highest {
            if self.waiting.len() == self.waiting.capacity() {
                self.drop_stale_entries();
            }
            self.waiting.push(Ranked { rank: rise.highest, item: index });
        }
        self.rises[index] = self.rises[index].and(rise);
    }

    /// Leaves the queue at most half full, so it never has to grow.
    #[cold]
    fn drop_stale_entries(&mut self) {
        self.waiting.clear();
        for (index, rise) in self.rises.iter().enumerate().filter(|(_, rise)| rise.rows != 0) {
            self.waiting.push(Ranked { rank: rise.highest, item: index });
        }
    }
}

/// After a search, adds to each cell's mark the number of the direction that leaves it most time.
pub(super) fn add_directions(
    task: Task,
    labels: &[f64],
    marks: &mut [u8],
    progress: &mut Progress,
) -> Result<(), TerrainError> {
    if task.is_strict {
        dispatch!(Level::new(), _simd => point_all::<true>(task, labels, marks, progress))
    } else {
        dispatch!(Level::new(), _simd => point_all::<false>(task, labels, marks, progress))
    }
}

/// A tile answers for the cells whose neighbours it has all of, so here tiles overlap by two.
#[inline(always)]
fn point_all<const STRICT: bool>(
    task: Task,
    labels: &[f64],
    marks: &mut [u8],
    progress: &mut Progress,
) -> Result<(), TerrainError> {
    let (size, mut tile) = (task.ground.size, Tile::<STRICT>::new(task.ground, task.aim));
    for top in (0..size.rows).step_by(HEIGHT - 2) {
        for left in (0..size.cols).step_by(WIDTH - 2) {
            progress.work(WIDTH * HEIGHT)?;
            let window = Window::at(size, top, left);
            tile.load_labels(labels, window);
            if tile.highest_label().is_none() {
                continue;
            }
            tile.load_ground(window);
            let mut own = [u8::MAX; WIDTH];
            (own[0], own[WIDTH - 1]) = (if left == 0 { u8::MAX } else { 0 }, 0);
            for row in usize::from(top > 0)..window.height.min(HEIGHT - 1) {
                let (numbers, marks) = (tile.directions(row), &mut marks[window.start(row)..]);
                let add = |marks: &mut [u8]| {
                    for (col, mark) in marks.iter_mut().enumerate() {
                        *mark |= numbers[col] & own[col];
                    }
                };
                if window.width == WIDTH {
                    add(&mut marks[..WIDTH]);
                } else {
                    add(&mut marks[..window.width]);
                }
            }
        }
    }
    Ok(())
}
