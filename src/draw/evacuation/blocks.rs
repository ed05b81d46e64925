//! The ground, cut into blocks that fit a picture. The memory does not grow with the raster.

use std::ops::Range;

use crate::Cell;
use crate::gis::Fate;
use crate::gis::figures::MINUTE;

use super::subject::Subject;
use crate::draw::picture::Point;

/// The map's longer side, in pixels, for a raster of up to half as many cells and for any other.
const SMALL_MAP: usize = 720;
const LARGE_MAP: usize = 1100;
/// A raster of a single long row is stretched to this, to stay visible.
const THINNEST_MAP: f64 = 24.0;
/// A road of cells with fewer pixels than this is hard to follow.
const THINNEST_ROAD: f32 = 2.0;
/// Ground is a net of roads if at most one block in so many is passable.
const BLOCKS_TO_A_ROAD: usize = 8;

/// What a block shows, from the worst to the best, and then what cannot be walked on.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Look {
    Caught,
    TooLate,
    Stranded,
    /// In minutes.
    Until(f32),
    AnyTime,
    Exit,
    CoveredBackdrop,
    Unknown,
    DryBackdrop,
}

impl Look {
    pub fn of(subject: &Subject, cell: Cell) -> Self {
        match Fate::of(subject.evacuation, cell, subject.depart) {
            Fate::Caught => Self::Caught,
            Fate::TooLate => Self::TooLate,
            Fate::Stranded => Self::Stranded,
            Fate::AnyTime => Self::AnyTime,
            Fate::Until => {
                Self::Until(((subject.evacuation.latest(cell) / MINUTE) as f32).min(f32::MAX))
            }
            Fate::Impassable if subject.site.is_unknown(cell) => Self::Unknown,
            Fate::Impassable if subject.site.arrival_at(cell).is_finite() => Self::CoveredBackdrop,
            Fate::Impassable => Self::DryBackdrop,
        }
    }

    fn is_passable(self) -> bool {
        self < Self::CoveredBackdrop
    }

    fn worse(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

pub struct Blocks {
    /// In reading order.
    pub looks: Vec<Look>,
    pub cols: usize,
    rows: usize,
    /// Of the map on the page, in pixels.
    pub size: Point,
    pub pixels_a_metre: f64,
    /// Across and down.
    cells: [usize; 2],
}

impl Blocks {
    /// A block shows the worst of its cells, so no road and no danger drops out.
    pub fn new(subject: &Subject) -> Self {
        let (frame, (width, height)) = (&subject.site.frame, subject.site.metres);
        let cells = [frame.cols, frame.rows];
        let metres = [cells[0] as f64 * width, cells[1] as f64 * height];
        let room = if cells[0].max(cells[1]) <= SMALL_MAP / 2 { SMALL_MAP } else { LARGE_MAP };
        let pixels_a_metre = room as f64 / metres[0].max(metres[1]);
        let size = metres.map(|side| (side * pixels_a_metre).round().max(THINNEST_MAP) as f32);
        let mut blocks = Self { looks: Vec::new(), cols: 0, rows: 0, size, pixels_a_metre, cells };
        let is_fine = blocks.cell_pixels() < THINNEST_ROAD;
        [blocks.cols, blocks.rows] = if is_fine { size.map(|side| side as usize) } else { cells };

        blocks.looks = vec![Look::DryBackdrop; blocks.rows * blocks.cols];
        let spans: Vec<_> = (0..blocks.cols).map(|at| span(at, blocks.cols, cells[0])).collect();
        for (at, line) in blocks.looks.chunks_mut(blocks.cols).enumerate() {
            for row in span(at, blocks.rows, cells[1]) {
                for (look, cols) in line.iter_mut().zip(&spans) {
                    let looks = cols.clone().map(|col| Look::of(subject, Cell::new(row, col)));
                    *look = looks.fold(*look, Look::worse);
                }
            }
        }
        blocks
    }

    /// The shorter side of a cell.
    pub fn cell_pixels(&self) -> f32 {
        (self.size[0] / self.cells[0] as f32).min(self.size[1] / self.cells[1] as f32)
    }

    pub fn merges_cells(&self) -> bool {
        self.cols < self.cells[0] || self.rows < self.cells[1]
    }

    /// The blocks that show a cell, row by row.
    pub fn showing(&self, cell: Cell) -> impl Iterator<Item = usize> + use<> {
        let (cols, across) = (self.cols, inverse_span(cell.col, self.cols, self.cells[0]));
        inverse_span(cell.row, self.rows, self.cells[1])
            .flat_map(move |row| across.clone().map(move |col| row * cols + col))
    }

    /// Measured from the map's corner.
    pub fn centre(&self, cell: Cell) -> Point {
        self.point((cell.row as f64 + 0.5, cell.col as f64 + 0.5))
    }

    /// Of a row and a column, counted from the grid's outer corner.
    pub fn point(&self, (row, col): (f64, f64)) -> Point {
        [0, 1].map(|axis| [col, row][axis] as f32 * self.size[axis] / self.cells[axis] as f32)
    }

    /// Lets hair-thin roads spill a pixel to each side. Open ground stays as it is, since there
    /// it is the walls that are thin.
    pub fn widen_roads(&mut self) {
        let passable = self.looks.iter().filter(|look| look.is_passable()).count();
        if self.cell_pixels() >= THINNEST_ROAD || passable * BLOCKS_TO_A_ROAD > self.looks.len() {
            return;
        }
        let around = |at: usize, len: usize| at.saturating_sub(1)..len.min(at + 2);
        let thin = self.looks.clone();
        for (index, &road) in thin.iter().enumerate().filter(|(_, look)| look.is_passable()) {
            for row in around(index / self.cols, self.rows) {
                for beside in around(index % self.cols, self.cols).map(|col| row * self.cols + col)
                {
                    if !thin[beside].is_passable() {
                        self.looks[beside] = self.looks[beside].worse(road);
                    }
                }
            }
        }
    }
}

/// The cells that a block shows along one axis: at least one.
fn span(block: usize, blocks: usize, cells: usize) -> Range<usize> {
    let first = block * cells / blocks;
    first..((block + 1) * cells / blocks).max(first + 1)
}

/// The blocks whose [`span`] holds the cell.
fn inverse_span(cell: usize, blocks: usize, cells: usize) -> Range<usize> {
    let end = ((cell + 1) * blocks).div_ceil(cells);
    (cell * blocks).div_ceil(cells).min(end - 1)..end
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_shows_and_its_blocks_can_be_found() {
        for (blocks, cells) in (1..25).flat_map(|blocks| (1..25).map(move |cells| (blocks, cells)))
        {
            for cell in 0..cells {
                let showing = (0..blocks).filter(|&at| span(at, blocks, cells).contains(&cell));
                let found = Vec::from_iter(inverse_span(cell, blocks, cells));
                assert!(!found.is_empty());
                assert_eq!(Vec::from_iter(showing), found, "{cell} of {cells} in {blocks}");
            }
        }
    }
}
