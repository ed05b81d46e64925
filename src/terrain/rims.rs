//! The labels of the cells that tiles share: every fifteenth row and column of the map.

use super::error::{TerrainError, out_of_memory};
use super::ground::Size;
use super::sheet::{HEIGHT, WIDTH};
use crate::Cell;
use crate::model::buffers::refill;

/// From one tile's first row and column to the next one's.
const DOWN: usize = HEIGHT - 1;
const ACROSS: usize = WIDTH - 1;

/// A bit for each cell of [`RIM`].
pub(super) type RimCells = u64;

/// The cells of a tile's rim: its first row, its last, and then the rest of its two outer columns.
pub(super) const RIM: [Cell; 2 * (DOWN + ACROSS)] = {
    let mut rim = [Cell::new(0, 0); 2 * (DOWN + ACROSS)];
    let mut at = 0;
    while at < WIDTH * HEIGHT {
        let cell = Cell::new(at / WIDTH, at % WIDTH);
        if let Some(number) = number_on_rim(cell) {
            rim[number] = cell;
        }
        at += 1;
    }
    rim
};

#[inline(always)]
pub(super) const fn number_on_rim(Cell { row, col }: Cell) -> Option<usize> {
    match (row, col) {
        (0, _) => Some(col),
        (DOWN, _) => Some(WIDTH + col),
        (_, 0) => Some(2 * WIDTH + row - 1),
        (_, ACROSS) => Some(2 * WIDTH + DOWN + row - 2),
        _ => None,
    }
}

/// The places of the one, two or four tiles that hold a cell of the map.
#[inline(always)]
pub(super) fn tiles_holding(tiles: Size, cell: Cell) -> impl Iterator<Item = Cell> {
    let along = |line: usize, stride: usize, count: usize| {
        line.saturating_sub(1) / stride..count.min(line / stride + 1)
    };
    let cols = along(cell.col, ACROSS, tiles.cols);
    along(cell.row, DOWN, tiles.rows)
        .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
}

pub(super) struct Rims {
    /// The shared rows, and then the shared columns.
    labels: Vec<f64>,
    /// In cells, to the far side of the last tiles.
    size: Size,
    first_of_columns: usize,
}

impl Rims {
    pub(super) fn unreached(tiles: Size) -> Result<Self, TerrainError> {
        let size = Size { rows: tiles.rows * DOWN + 1, cols: tiles.cols * ACROSS + 1 };
        let (mut labels, first_of_columns) = (Vec::new(), (tiles.rows + 1) * size.cols);
        let count = first_of_columns + (tiles.cols + 1) * size.rows;
        refill(&mut labels, count, f64::NEG_INFINITY).map_err(out_of_memory)?;
        Ok(Self { labels, size, first_of_columns })
    }

    /// Of a cell of [`RIM`], in the tile at this place.
    #[inline(always)]
    pub(super) fn label(&mut self, place: Cell, Cell { row, col }: Cell) -> &mut f64 {
        let index = if row == 0 || row == DOWN {
            (place.row + usize::from(row > 0)) * self.size.cols + place.col * ACROSS + col
        } else {
            let column = place.col + usize::from(col > 0);
            self.first_of_columns + column * self.size.rows + place.row * DOWN + row
        };
        &mut self.labels[index]
    }
}
