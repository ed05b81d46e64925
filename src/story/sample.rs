//! Shrinks a map to fit a picture or a terminal.

use crate::{Cell, Grid};

/// A map seen in blocks of `block` × `block` cells, each shown as one of its cells.
pub struct Sample {
    pub rows: usize,
    pub cols: usize,
    pub block: usize,
    /// In reading order. `None` stands for a block that is mostly wall.
    pub cells: Vec<Option<Cell>>,
}

impl Sample {
    pub fn new(grid: &Grid, most_rows: usize, most_cols: usize) -> Self {
        let block =
            grid.rows().div_ceil(most_rows.max(1)).max(grid.cols().div_ceil(most_cols.max(1)));
        let (rows, cols) = (grid.rows().div_ceil(block), grid.cols().div_ceil(block));
        let blocks =
            (0..rows).flat_map(|row| (0..cols).map(move |col| Cell::new(row * block, col * block)));
        Self {
            rows,
            cols,
            block,
            cells: blocks.map(|corner| representative(grid, corner, block)).collect(),
        }
    }

    /// A value for each block.
    pub fn map<T>(&self, value: impl Fn(Option<Cell>) -> T) -> Vec<T> {
        self.cells.iter().copied().map(value).collect()
    }

    /// The first of the cells in each block.
    pub fn one_a_block(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
        let mut taken = vec![false; self.cells.len()];
        cells.filter(move |&cell| !std::mem::replace(&mut taken[self.index(cell)], true))
    }

    /// The index of the block that holds the cell.
    pub fn index(&self, cell: Cell) -> usize {
        cell.row / self.block * self.cols + cell.col / self.block
    }
}

/// Looks at up to 4×4 cells of the block. A maze, which is half wall, still shows as floor.
fn representative(grid: &Grid, corner: Cell, block: usize) -> Option<Cell> {
    // An odd gap cannot fall into step with the walls of a maze.
    let gap = if block <= 4 { 1 } else { block.div_ceil(4) | 1 };
    let (mut floor, mut floors, mut total) = (None, 0, 0);
    for row in (corner.row..grid.rows().min(corner.row + block)).step_by(gap) {
        for col in (corner.col..grid.cols().min(corner.col + block)).step_by(gap) {
            total += 1;
            if !grid.is_wall((row, col)) {
                floor.get_or_insert(Cell::new(row, col));
                floors += 1;
            }
        }
    }
    floor.filter(|_| floors * 3 >= total)
}
