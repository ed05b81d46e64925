//! Where a raster's cells lie in the world.

use super::system::System;
use crate::messages::{Message, gis as words};
use crate::{Cell, Georeference, Grid};

/// Edges this close, in cells, are the same edge.
const SLACK: f64 = 0.01;
/// Nobody walks on cells this small, unless they are degrees.
const SMALLEST_USUAL_CELL: f64 = 0.1;

/// East and north, or longitude and latitude.
pub type Point = (f64, f64);
/// In GDAL's order: left, x by column, x by row, top, y by column, y by row.
pub type Transform = [f64; 6];

/// Its coordinates are in the unit of its system.
#[derive(Clone, Debug)]
pub struct Frame {
    pub rows: usize,
    pub cols: usize,
    pub(super) transform: Transform,
    pub system: Option<System>,
    /// The header of the ASCII grid that it came from, whose digits an output keeps.
    pub(super) header: Option<Georeference>,
}

pub(super) fn may_be_degrees((x, y): Point) -> bool {
    (-180.0..=360.0).contains(&x) && y.abs() <= 90.0
}

impl Frame {
    /// `None` if the cells have no size, or no end.
    pub(super) fn new((rows, cols): (usize, usize), transform: Transform) -> Option<Self> {
        let frame = Self { rows, cols, transform, system: None, header: None };
        let [_, width, x_by_row, _, y_by_col, y_by_row] = transform;
        let has_area = (width * y_by_row - x_by_row * y_by_col).is_normal();
        (has_area && frame.extent().iter().all(|edge| edge.is_finite())).then_some(frame)
    }

    /// Refuses a size that no search takes.
    pub(super) fn check_size(rows: usize, cols: usize) -> Result<(), Message> {
        let fits = rows.saturating_mul(cols) <= Grid::MAX_CELLS;
        fits.then_some(()).ok_or_else(|| words::too_many_cells(rows, cols, Grid::MAX_CELLS))
    }

    pub(super) fn unplaced((rows, cols): (usize, usize)) -> Self {
        let transform = [0.0, 1.0, 0.0, rows as f64, 0.0, -1.0];
        Self { rows, cols, transform, system: None, header: None }
    }

    pub(super) fn is_turned(&self) -> bool {
        let [_, width, x_by_row, _, y_by_col, y_by_row] = self.transform;
        (x_by_row * self.rows as f64).abs() > SLACK * width.abs()
            || (y_by_col * self.cols as f64).abs() > SLACK * y_by_row.abs()
    }

    /// Whether its first cell is in the north-west, and its rows run east.
    pub(super) fn is_upright(&self) -> bool {
        !self.is_turned() && self.transform[1] > 0.0 && self.transform[5] < 0.0
    }

    /// A cell's width and height.
    pub(super) fn sides(&self) -> (f64, f64) {
        let [_, width, x_by_row, _, y_by_col, y_by_row] = self.transform;
        (width.hypot(y_by_col), y_by_row.hypot(x_by_row))
    }

    pub(super) fn looks_like_degrees(&self) -> bool {
        let middle = self.point(self.rows as f64 / 2.0, self.cols as f64 / 2.0);
        self.sides().0 < SMALLEST_USUAL_CELL && may_be_degrees(middle)
    }

    /// Rows and columns count from the first cell's outer corner.
    pub(super) fn point(&self, row: f64, col: f64) -> Point {
        let [left, width, x_by_row, top, y_by_col, y_by_row] = self.transform;
        (left + col * width + row * x_by_row, top + col * y_by_col + row * y_by_row)
    }

    /// The inverse of [`Self::point`], for a frame that is not turned.
    pub fn position(&self, (x, y): Point) -> (f64, f64) {
        let [left, width, _, top, _, y_by_row] = self.transform;
        ((y - top) / y_by_row, (x - left) / width)
    }

    /// `None` outside the raster, which must not be turned.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let index = |cells: f64, count: usize| {
            (0.0..=count as f64).contains(&cells).then(|| (cells as usize).min(count - 1))
        };
        let (row, col) = self.position(point);
        Some(Cell::new(index(row, self.rows)?, index(col, self.cols)?))
    }

    /// The cell with this index in reading order.
    pub(super) fn cell(&self, index: usize) -> Cell {
        Cell::new(index / self.cols, index % self.cols)
    }

    pub fn centre(&self, cell: Cell) -> Point {
        self.point(cell.row as f64 + 0.5, cell.col as f64 + 0.5)
    }

    /// Points all over it, so many to a side, from corner to corner.
    pub(super) fn lattice(&self, count: usize) -> impl Iterator<Item = (f64, f64)> + use<> {
        let along = move |step: usize, cells: usize| (step * cells) as f64 / (count - 1) as f64;
        let (rows, cols) = (self.rows, self.cols);
        (0..count * count).map(move |at| (along(at / count, rows), along(at % count, cols)))
    }

    /// The same, in its coordinates.
    pub(super) fn points(&self, count: usize) -> Vec<Point> {
        self.lattice(count).map(|(row, col)| self.point(row, col)).collect()
    }

    /// Left, bottom, right and top.
    pub fn extent(&self) -> [f64; 4] {
        extent_of(self.points(2).into_iter())
    }

    /// Whether no point is farther from its partner than rounding would put it.
    pub(super) fn coincide(&self, points: impl IntoIterator<Item = (Point, Point)>) -> bool {
        let slack = SLACK * self.sides().0.min(self.sides().1);
        let mut points = points.into_iter();
        points.all(|(one, other)| {
            (one.0 - other.0).abs() <= slack && (one.1 - other.1).abs() <= slack
        })
    }

    /// Whether both have the same cells by their numbers, whatever their systems.
    pub(super) fn has_cells_of(&self, other: &Self) -> bool {
        let corners = self.points(2).into_iter().zip(other.points(2));
        (self.rows, self.cols) == (other.rows, other.cols) && self.coincide(corners)
    }

    /// With each cell cut into so many across and down.
    pub(super) fn divided(&self, (across, down): (usize, usize)) -> Self {
        let [left, width, _, top, _, y_by_row] = self.transform;
        Self {
            rows: self.rows.saturating_mul(down),
            cols: self.cols.saturating_mul(across),
            transform: [left, width / across as f64, 0.0, top, 0.0, y_by_row / down as f64],
            system: self.system.clone(),
            header: None,
        }
    }

    /// For an ASCII grid.
    pub fn header(&self) -> Georeference {
        let [left, bottom, ..] = self.extent();
        self.header.clone().unwrap_or_else(|| Georeference::from_corner(left, bottom, self.sides()))
    }
}

/// Left, bottom, right and top, of those points that have a place.
pub(super) fn extent_of(points: impl Iterator<Item = Point>) -> [f64; 4] {
    let nothing = [f64::INFINITY, f64::INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY];
    points.fold(nothing, |[left, bottom, right, top], (x, y)| {
        [left.min(x), bottom.min(y), right.max(x), top.max(y)]
    })
}
