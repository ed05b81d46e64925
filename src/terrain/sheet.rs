//! A tile's shape, its place on the map, and the numbers that it holds.

use super::ground::Size;
use super::values::{Values, higher, lower};
use crate::Cell;

/// Larger tiles are settled again more often, and smaller ones spend their time being copied.
pub(super) const WIDTH: usize = 16;
pub(super) const HEIGHT: usize = 16;
pub(super) const AREA: usize = WIDTH * HEIGHT;
/// Room to look one step out from the first and the last cell.
const MARGIN: usize = 2 * WIDTH;

pub(super) type Row = [f64; WIDTH];
/// A bit for each row of a tile.
pub(super) type Rows = u32;
pub(super) const ALL_ROWS: Rows = Rows::MAX >> (Rows::BITS as usize - HEIGHT);

/// How many tiles it takes to cover a map.
pub(super) fn tiles_over(Size { rows, cols }: Size) -> Size {
    let count = |cells: usize, side: usize| (cells - 1).div_ceil(side - 1).max(1);
    Size { rows: count(rows, HEIGHT), cols: count(cols, WIDTH) }
}

/// The part of the map under a tile, which is smaller than the tile at the map's far edges.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Window {
    pub(super) corner: Cell,
    first: usize,
    stride: usize,
    pub(super) width: usize,
    pub(super) height: usize,
}

impl Window {
    #[inline(always)]
    pub(super) fn at(size: Size, top: usize, left: usize) -> Self {
        let (width, height) = (WIDTH.min(size.cols - left), HEIGHT.min(size.rows - top));
        Self {
            corner: Cell::new(top, left),
            first: top * size.cols + left,
            stride: size.cols,
            width,
            height,
        }
    }

    /// Under the tile at this place among the tiles, which overlap by one cell.
    #[inline(always)]
    pub(super) fn of_tile(size: Size, place: Cell) -> Self {
        Self::at(size, place.row * (HEIGHT - 1), place.col * (WIDTH - 1))
    }

    /// Where a cell of the map is in the window, if it is.
    #[inline(always)]
    pub(super) fn find(self, cell: Cell) -> Option<Cell> {
        let row = cell.row.checked_sub(self.corner.row).filter(|&row| row < self.height)?;
        let col = cell.col.checked_sub(self.corner.col).filter(|&col| col < self.width)?;
        Some(Cell::new(row, col))
    }

    /// The map's index of the first cell of this row.
    #[inline(always)]
    pub(super) fn start(self, row: usize) -> usize {
        self.first + row * self.stride
    }
}

/// A number for each cell. A step off a row's end lands in the next row, and takes for ever.
#[repr(align(64))]
pub(super) struct Sheet([f64; MARGIN + AREA + MARGIN]);

impl Sheet {
    pub(super) fn new() -> Self {
        Self([f64::INFINITY; MARGIN + AREA + MARGIN])
    }

    #[inline(always)]
    pub(super) fn shifted(&self, row: usize, (down, right): (isize, isize)) -> &Row {
        let start =
            (MARGIN + row % HEIGHT * WIDTH).wrapping_add_signed(down * WIDTH as isize + right);
        self.0[start..].first_chunk().expect("the margin is wide enough")
    }

    #[inline(always)]
    pub(super) fn row(&self, row: usize) -> &Row {
        self.shifted(row, (0, 0))
    }

    #[inline(always)]
    pub(super) fn row_mut(&mut self, row: usize) -> &mut Row {
        self.0[MARGIN + row % HEIGHT * WIDTH..].first_chunk_mut().expect("the row is on the sheet")
    }

    /// For each cell, the number of its neighbour at this offset.
    #[inline(always)]
    pub(super) fn cells_from(&self, (down, right): (isize, isize)) -> &[f64] {
        &self.0[MARGIN.wrapping_add_signed(down * WIDTH as isize + right)..][..AREA]
    }

    #[inline(always)]
    pub(super) fn cells_mut(&mut self) -> &mut [f64] {
        &mut self.0[MARGIN..MARGIN + AREA]
    }

    #[inline(always)]
    pub(super) fn highest(&self) -> f64 {
        self.reduce(higher)
    }

    #[inline(always)]
    pub(super) fn lowest(&self) -> f64 {
        self.reduce(lower)
    }

    #[inline(always)]
    fn reduce(&self, choose: impl Fn(f64, f64) -> f64) -> f64 {
        let mut chosen = *self.row(0);
        for row in 1..HEIGHT {
            let values = self.row(row);
            for col in 0..WIDTH {
                chosen[col] = choose(values[col], chosen[col]);
            }
        }
        reduce_row(chosen, choose)
    }

    #[inline(always)]
    pub(super) fn load(&mut self, values: Values, window: Window, off_map: f64) {
        if (window.width, window.height) == (WIDTH, HEIGHT) {
            for row in 0..HEIGHT {
                let mut copy = [0.0; WIDTH];
                values.copy_to(window.start(row), &mut copy);
                *self.row_mut(row) = copy;
            }
        } else {
            self.load_part(values, window, off_map);
        }
    }

    #[inline(never)]
    fn load_part(&mut self, values: Values, window: Window, off_map: f64) {
        self.cells_mut().fill(off_map);
        for row in 0..window.height {
            values.copy_to(window.start(row), &mut self.row_mut(row)[..window.width]);
        }
    }
}

#[inline(always)]
pub(super) fn highest_of(row: Row) -> f64 {
    reduce_row(row, higher)
}

#[inline(always)]
fn reduce_row(mut row: Row, choose: impl Fn(f64, f64) -> f64) -> f64 {
    for halvings in 1..=WIDTH.ilog2() {
        let half = WIDTH >> halvings;
        for col in 0..half {
            row[col] = choose(row[col], row[col + half]);
        }
    }
    row[0]
}
