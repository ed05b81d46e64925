//! The ground on one grid: when each cell is covered, in seconds, and how slow it is.

use super::figures;
use super::frame::{Frame, Point};
use super::layer::UNKNOWN;
use super::request::Request;
use super::system::System;
use crate::Cell;
use crate::messages::{Message, evacuate as words};
use crate::model::buffers::refill;
use crate::terrain::{Ground, TerrainError};

/// The arrival of ground outside the simulation. To the search it is 0, so no corner counts as dry
/// for it. Its sign tells it from ground that is covered from the start.
const OUTSIDE: f32 = -0.0;

pub struct Site {
    /// Upright.
    pub frame: Frame,
    /// A cell's width and height.
    pub metres: (f64, f64),
    /// Infinite for never.
    pub arrival: Vec<f32>,
    /// Not finite where the ground is impassable.
    friction: Option<Vec<f32>>,
    /// How many cells lie outside the simulation.
    pub outside: usize,
    /// On any ground.
    pub last_arrival: Option<f32>,
    /// That of the arrival raster, in which the user's own coordinates are.
    pub(super) users_system: Option<System>,
}

impl Site {
    /// From two rasters' values on one grid, as their files had them.
    pub(super) fn new(
        (frame, metres): (Frame, (f64, f64)),
        mut arrival: Vec<f32>,
        mut friction: Option<Vec<f32>>,
        users_system: Option<System>,
        &Request { arrival_unit, outside_is_safe, .. }: &Request,
    ) -> Result<Self, Message> {
        let seconds_a_unit = arrival_unit.seconds as f32;
        let outside = arrival.iter().filter(|&&time| time == UNKNOWN).count();
        let outside_time = if outside_is_safe { f32::INFINITY } else { OUTSIDE };
        for time in &mut arrival {
            let known = if time.is_nan() { f32::INFINITY } else { time.abs() * seconds_a_unit };
            *time = if *time == UNKNOWN { outside_time } else { known };
        }
        if outside > 0 && !outside_is_safe && friction.is_none() {
            let even = friction.insert(Vec::new());
            refill(even, arrival.len(), 1.0).map_err(|error| Message::from(&error))?;
        }
        for (friction, time) in friction.iter_mut().flatten().zip(&arrival) {
            let is_passable = (*friction > 0.0) & time.is_sign_positive();
            *friction = if is_passable { *friction } else { f32::NAN };
        }
        let last_arrival = finite_range(&arrival, |_| true).map(|(_, last)| last);
        Ok(Self { frame, metres, arrival, friction, outside, last_arrival, users_system })
    }

    /// Friction serves as the pace, so a cell's size is the time to cross it at full speed.
    pub fn ground(&self, metres_a_second: f64) -> Result<Ground<'_>, TerrainError> {
        let (rows, cols) = (self.frame.rows, self.frame.cols);
        let ground = match &self.friction {
            Some(friction) => Ground::new(rows, cols, friction)?,
            None => Ground::uniform(rows, cols, 1.0)?,
        };
        ground.with_cell_size(self.metres.0 / metres_a_second, self.metres.1 / metres_a_second)
    }

    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.frame.cols + cell.col
    }

    #[inline]
    pub fn arrival_at(&self, cell: Cell) -> f64 {
        self.arrival[self.index(cell)].into()
    }

    #[inline]
    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.arrival_at(cell).is_sign_negative()
    }

    #[inline]
    pub(super) fn is_passable(&self, index: usize) -> bool {
        self.friction.as_ref().is_none_or(|friction| friction[index].is_finite())
    }

    /// Makes a cell road, unless it is unknown. There must be friction.
    pub(super) fn pave(&mut self, cell: Cell) {
        let (index, is_known) = (self.index(cell), !self.is_unknown(cell));
        if is_known && let Some(friction) = &mut self.friction {
            friction[index] = 1.0;
        }
    }

    pub fn metres_between(&self, one: Cell, other: Cell) -> f64 {
        let across = one.col.abs_diff(other.col) as f64 * self.metres.0;
        across.hypot(one.row.abs_diff(other.row) as f64 * self.metres.1)
    }

    /// The point's own cell if that is passable, or else the nearest centre within so many metres.
    pub(super) fn nearest_passable(&self, point: Point, within: f64) -> Option<(Cell, f64)> {
        if let Some(cell) = self.frame.cell_at(point).filter(|&it| self.is_passable(self.index(it)))
        {
            return Some((cell, 0.0));
        }
        let ((row, col), (width, height)) = (self.frame.position(point), self.metres);
        let (rows, cols) = (self.frame.rows, self.frame.cols);
        let farthest = (row.abs() + rows as f64) * height + (col.abs() + cols as f64) * width;
        if !farthest.is_finite() {
            return None;
        }
        let (within, mut reach) = (within.min(farthest), width.min(height));
        loop {
            reach = within.min(2.0 * reach);
            let around = |at: f64, side: f64, count: usize| {
                (at - reach / side) as usize..count.min((at + reach / side + 1.0) as usize)
            };
            let cells = around(row, height, rows)
                .flat_map(|row| around(col, width, cols).map(move |col| Cell::new(row, col)));
            let distances = cells.filter(|&cell| self.is_passable(self.index(cell))).map(|cell| {
                let down = (cell.row as f64 + 0.5 - row) * height;
                (cell, down.hypot((cell.col as f64 + 0.5 - col) * width))
            });
            let nearest = distances.filter(|it| it.1 <= reach).min_by(|a, b| a.1.total_cmp(&b.1));
            if nearest.is_some() || reach >= within {
                return nearest;
            }
        }
    }

    pub fn describe(&self, cell: Cell) -> Message {
        let (x, y) = self.frame.centre(cell);
        words::place(cell, &self.coordinate(x), &self.coordinate(y))
    }

    /// With digits enough to tell one cell from the next.
    pub(super) fn coordinate(&self, value: f64) -> String {
        figures::as_fine_as(value, self.frame.sides().0 / 10.0)
    }

    pub fn friction_range(&self) -> Option<(f32, f32)> {
        finite_range(self.friction.as_ref()?, |_| true)
    }

    /// Over passable ground.
    pub fn arrival_range(&self) -> Option<(f32, f32)> {
        finite_range(&self.arrival, |index| self.is_passable(index))
    }
}

fn finite_range(values: &[f32], counts: impl Fn(usize) -> bool) -> Option<(f32, f32)> {
    // Numbers from 0 up sort as their bits do, which is quicker. All others come after infinity.
    let (mut least, mut most) = (u32::MAX, 0);
    for (index, value) in values.iter().enumerate() {
        let is_taken = (value.to_bits() < f32::INFINITY.to_bits()) & counts(index);
        least = least.min(if is_taken { value.to_bits() } else { u32::MAX });
        most = most.max(if is_taken { value.to_bits() } else { 0 });
    }
    (least <= most).then(|| (f32::from_bits(least), f32::from_bits(most)))
}
