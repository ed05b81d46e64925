use std::fmt;
use std::ops::{ControlFlow, RangeInclusive};

use super::direction::Direction;
use super::error::TerrainError;
use super::progress::{Hook, Progress};
use super::values::{Float, Values};
use crate::model::cell::MAX_CELLS;
use crate::{Cell, Neighbours};

/// With paces and lengths in this range, no step rounds to 0 and no sum of steps overflows.
const MAGNITUDES: RangeInclusive<f64> = 1e-100..=1e100;

/// How many rows and columns to each side of a corner tell a thin road from a thin wall.
/// With 2, the tight bends of a real town's streets pass for walls.
const CORNER_REACH: usize = 3;

/// The rows and columns of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Size {
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl Size {
    pub(super) fn cells(self) -> usize {
        self.rows * self.cols
    }

    #[inline]
    pub(super) fn find(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols).then(|| cell.row * self.cols + cell.col)
    }

    pub(super) fn index(self, cell: Cell) -> Result<usize, TerrainError> {
        self.find(cell).ok_or(TerrainError::OffMap(cell))
    }

    pub(super) fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }
}

/// A map of paces, and how one moves on it. It borrows the paces, and is cheap to copy.
///
/// By default cells are 1 by 1, and there are eight neighbours.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub(super) size: Size,
    pub(super) pace: Values<'a>,
    /// `None` leaves it to each search's default.
    pub(super) cuts_corners: Option<bool>,
    pace_range: (f64, f64),
    width: f64,
    height: f64,
    diagonal: f64,
    neighbours: Neighbours,
    hook: Option<Hook<'a>>,
}

impl<'a> Ground<'a> {
    /// Checks the paces, which are given row by row. Infinity and NaN are impassable.
    pub fn new<T: Float>(rows: usize, cols: usize, pace: &'a [T]) -> Result<Self, TerrainError> {
        Self::checked(Size { rows, cols }, T::values(pace))
    }

    /// Ground with the same pace everywhere.
    pub fn uniform(rows: usize, cols: usize, pace: impl Into<f64>) -> Result<Self, TerrainError> {
        let pace = Values::Same { value: pace.into(), len: rows.saturating_mul(cols) };
        Self::checked(Size { rows, cols }, pace)
    }

    fn checked(size: Size, pace: Values<'a>) -> Result<Self, TerrainError> {
        if !(1..=MAX_CELLS).contains(&size.rows.saturating_mul(size.cols)) {
            return Err(TerrainError::BadSize);
        }
        if pace.len() != size.cells() {
            return Err(TerrainError::PaceSize);
        }
        let (least, greatest) = pace.range();
        let bad = |value| Err(TerrainError::BadPace(size.cell(pace.position(value))));
        if least < *MAGNITUDES.start() {
            return bad(least);
        }
        if greatest > *MAGNITUDES.end() {
            return bad(greatest);
        }
        Ok(Self {
            size,
            pace,
            cuts_corners: None,
            pace_range: (least, greatest),
            width: 1.0,
            height: 1.0,
            diagonal: std::f64::consts::SQRT_2,
            neighbours: Neighbours::Eight,
            hook: None,
        })
    }

    /// The distance from one column to the next, and from one row to the next.
    pub fn with_cell_size(self, width: f64, height: f64) -> Result<Self, TerrainError> {
        if !MAGNITUDES.contains(&width) || !MAGNITUDES.contains(&height) {
            return Err(TerrainError::BadCellSize);
        }
        Ok(Self { width, height, diagonal: (width * width + height * height).sqrt(), ..self })
    }

    /// Whether there are diagonal steps.
    #[must_use]
    pub fn with_neighbours(self, neighbours: Neighbours) -> Self {
        Self { neighbours, ..self }
    }

    /// With `true`, impassable cells beside a diagonal step never close it. With `false`, both must
    /// be passable, and the hazard closes the corner as soon as it covers either.
    ///
    /// If this is not called, a [`TravelTime`](super::TravelTime) cuts corners. For a walker, a step
    /// between two impassable cells is then open only where they are the sides of a thin road, and
    /// not parts of a thin wall: where under half of the 6×6 cells around the corner are passable.
    #[must_use]
    pub fn with_corner_cutting(self, cuts_corners: bool) -> Self {
        Self { cuts_corners: Some(cuts_corners), ..self }
    }

    /// Every search on this ground calls `hook` as it begins and then every few milliseconds, with
    /// the share of the map that it has reached, from 0 to 1. The share never falls, but a search
    /// may end at any share. `Break` ends it with [`TerrainError::Cancelled`].
    #[must_use]
    pub fn with_progress(self, hook: &'a (dyn Fn(f64) -> ControlFlow<()> + Sync)) -> Self {
        Self { hook: Some(hook), ..self }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// Cells off the map are not.
    pub fn is_passable(&self, cell: impl Into<Cell>) -> bool {
        self.pace_at(cell.into()).is_finite()
    }

    /// Where a step leads and how long it takes, if the ground lets a walker take it.
    #[inline]
    pub fn step(&self, from: Cell, direction: Direction) -> Option<(Cell, f64)> {
        let to = direction.after(from);
        let time = (self.pace_at(from) + self.pace_at(to)) * self.half_length(direction);
        (time.is_finite() && self.is_open(from, to)).then_some((to, time))
    }

    /// Between two passable neighbours. The sides of a straight step are its own two ends.
    #[inline]
    fn is_open(&self, from: Cell, to: Cell) -> bool {
        let sides = || [(from.row, to.col), (to.row, from.col)].map(|side| self.is_passable(side));
        match self.cuts_corners {
            Some(true) => true,
            Some(false) => sides() == [true; 2],
            None => {
                sides() != [false; 2]
                    || self.is_thin_road(Cell::new(from.row.max(to.row), from.col.max(to.col)))
            }
        }
    }

    /// At the top left corner of this cell, where passable and impassable ground cross.
    pub(super) fn is_thin_road(&self, corner: Cell) -> bool {
        let around = |line: usize, lines: usize| {
            line.saturating_sub(CORNER_REACH)..lines.min(line + CORNER_REACH)
        };
        let (rows, cols) = (around(corner.row, self.size.rows), around(corner.col, self.size.cols));
        let passable_in = |row| cols.clone().filter(|&col| self.is_passable((row, col))).count();
        2 * rows.clone().map(passable_in).sum::<usize>() < rows.len() * cols.len()
    }

    #[inline]
    fn pace_at(&self, cell: Cell) -> f64 {
        self.size.find(cell).map_or(f64::INFINITY, |index| self.pace.get(index))
    }

    /// Infinite if there are no steps that way.
    #[inline]
    pub(super) fn half_length(&self, direction: Direction) -> f64 {
        0.5 * match (direction.offset(), self.neighbours) {
            ((0, _), _) => self.width,
            ((_, 0), _) => self.height,
            (_, Neighbours::Eight) => self.diagonal,
            (_, Neighbours::Four) => f64::INFINITY,
        }
    }

    /// No step takes less.
    fn shortest_step(&self) -> f64 {
        self.pace_range.0 * self.width.min(self.height)
    }

    /// Whether rounding may lose a step that is added to a time as large as this.
    pub(super) fn may_lose_step(&self, time: f64) -> bool {
        self.shortest_step() <= time * 4.0 * f64::EPSILON
    }

    /// No fastest way takes more.
    pub(super) fn longest_way(&self) -> f64 {
        self.pace_range.1 * self.diagonal * self.size.cells() as f64
    }

    pub(super) fn progress(&self) -> Progress<'a> {
        Progress::new(self.hook, self.size.cells())
    }
}

impl fmt::Debug for Ground<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ground")
            .field("size", &self.size)
            .field("cell_size", &(self.width, self.height))
            .field("neighbours", &self.neighbours)
            .field("cuts_corners", &self.cuts_corners)
            .finish_non_exhaustive()
    }
}
