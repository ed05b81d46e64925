//! The oracle for real ground: a plain forward search from one cell at one time. It shares no code
//! with the library, and uses it only to hand its map over.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use floodrun::terrain::{Evacuation, Ground};
use floodrun::{Cell, Neighbours};
use rand::RngExt;
use rand_pcg::Pcg64;

use super::random::pick;

pub const NEVER: f64 = f64::INFINITY;

/// Cells are indices, row by row.
#[derive(Clone, Debug)]
pub struct Land {
    pub rows: usize,
    pub cols: usize,
    pub pace: Vec<f64>,
    pub arrival: Vec<f64>,
    pub exits: Vec<usize>,
    pub cell_size: (f64, f64),
    pub diagonals: bool,
    pub cuts_corners: Option<bool>,
    pub shelters_hold: bool,
}

impl Land {
    /// Every number fits an `f32`.
    pub fn random(rng: &mut Pcg64, rows: usize, cols: usize) -> Self {
        let (cells, walls) = (rows * cols, pick(rng, &[0.0, 0.0, 0.1, 0.3, 0.5]));
        let powers = pick(rng, &[0.0, 0.5, 1.0, 1.0, 9.0]);
        let wall = pick(rng, &[NEVER, f64::NAN]);
        let pace = (0..cells)
            .map(|_| {
                if rng.random_bool(walls) {
                    wall
                } else {
                    10_f32.powf(powers * rng.random::<f32>()).into()
                }
            })
            .collect();
        let (dry, noise) = (pick(rng, &[0.0, 0.0, 0.1, 0.6, 0.95]), pick(rng, &[0.0, 0.2, 1.0]));
        let span = pick(rng, &[1.0, 5.0, 30.0, 1e9]) * (rows + cols) as f32;
        let arrival = (0..cells)
            .map(|at| {
                let slope = (at % cols) as f32 / cols as f32;
                let time = span * ((1.0 - noise) * slope + noise * rng.random::<f32>());
                if rng.random_bool(dry) { wall } else { time.into() }
            })
            .collect();
        Self {
            rows,
            cols,
            pace,
            arrival,
            exits: (0..pick(rng, &[0, 1, 1, 2, 3, 9]))
                .map(|_| rng.random_range(0..cells))
                .collect(),
            cell_size: pick(rng, &[(1.0, 1.0), (1.0, 1.0), (0.3, 0.3), (2.0, 0.5), (1.0, 3.0)]),
            diagonals: rng.random_bool(0.75),
            cuts_corners: pick(rng, &[None, None, Some(true), Some(false)]),
            shelters_hold: rng.random_bool(0.3),
        }
    }

    pub fn cell(&self, at: usize) -> Cell {
        Cell::new(at / self.cols, at % self.cols)
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    pub fn exit_cells(&self) -> impl Iterator<Item = Cell> {
        self.exits.iter().map(|&at| self.cell(at))
    }

    pub fn with_settings<'a>(&self, ground: Ground<'a>) -> Ground<'a> {
        let ground = (ground.with_cell_size(self.cell_size.0, self.cell_size.1).unwrap())
            .with_neighbours(if self.diagonals { Neighbours::Eight } else { Neighbours::Four });
        self.cuts_corners.map_or(ground, |cuts| ground.with_corner_cutting(cuts))
    }

    pub fn ground(&self) -> Ground<'_> {
        self.with_settings(Ground::new(self.rows, self.cols, &self.pace).unwrap())
    }

    pub fn evacuation(&self) -> Evacuation {
        let mut evacuation = Evacuation::new().with_shelters_holding(self.shelters_hold);
        evacuation.compute(&self.ground(), &self.arrival, self.exit_cells()).unwrap();
        evacuation
    }

    pub fn is_passable(&self, at: usize) -> bool {
        self.pace[at].is_finite()
    }

    pub fn covered_at(&self, at: usize) -> f64 {
        let holds = self.shelters_hold && self.exits.contains(&at) && self.is_passable(at);
        if holds || self.arrival[at].is_nan() { NEVER } else { self.arrival[at] }
    }

    /// The two cells that a step passes between. For a straight step they are its own ends.
    fn sides(&self, from: usize, to: usize) -> [usize; 2] {
        let (from, to) = (self.cell(from), self.cell(to));
        [from.row * self.cols + to.col, to.row * self.cols + from.col]
    }

    fn is_straight(&self, from: usize, to: usize) -> bool {
        self.sides(from, to).contains(&from)
    }

    fn distance(&self, from: usize, to: usize) -> f64 {
        let (from, to) = (self.cell(from), self.cell(to));
        let across = from.col.abs_diff(to.col) as f64 * self.cell_size.0;
        let down = from.row.abs_diff(to.row) as f64 * self.cell_size.1;
        (across * across + down * down).sqrt()
    }

    fn is_mostly_impassable_around(&self, from: usize, to: usize) -> bool {
        let (from, to) = (self.cell(from), self.cell(to));
        let (top, left) = (from.row.min(to.row), from.col.min(to.col));
        let mut balance = 0;
        for row in top.saturating_sub(2)..self.rows.min(top + 4) {
            for col in left.saturating_sub(2)..self.cols.min(left + 4) {
                balance += if self.is_passable(row * self.cols + col) { 1 } else { -1 };
            }
        }
        balance < 0
    }

    fn is_move(&self, from: usize, to: usize) -> bool {
        let open_sides = self.sides(from, to).iter().filter(|&&at| self.is_passable(at)).count();
        let is_open = || match self.cuts_corners {
            Some(true) => true,
            Some(false) => open_sides == 2,
            None => open_sides > 0 || self.is_mostly_impassable_around(from, to),
        };
        to != from
            && self.is_passable(from)
            && self.is_passable(to)
            && (self.is_straight(from, to) || self.diagonals && is_open())
    }

    /// Each neighbour that can be stepped to, and the time that takes.
    pub fn steps(&self, from: usize) -> Vec<(usize, f64)> {
        let (Cell { row, col }, mut steps) = (self.cell(from), Vec::with_capacity(8));
        for to_row in row.saturating_sub(1)..self.rows.min(row + 2) {
            for to_col in col.saturating_sub(1)..self.cols.min(col + 2) {
                let to = to_row * self.cols + to_col;
                if self.is_move(from, to) {
                    let pace = self.pace[from] + self.pace[to];
                    steps.push((to, self.distance(from, to) * pace / 2.0));
                }
            }
        }
        steps
    }

    /// How long a step takes to its corner, and when that is covered. A straight step has none.
    pub fn corner(&self, from: usize, to: usize) -> (f64, f64) {
        let [one, other] = self.sides(from, to).map(|side| self.covered_at(side));
        let covered = match self.cuts_corners {
            _ if self.is_straight(from, to) => NEVER,
            Some(false) => one.min(other),
            _ => one.max(other),
        };
        (self.distance(from, to) * self.pace[from] / 2.0, covered)
    }

    pub fn step_time(&self, from: usize, to: usize) -> f64 {
        self.steps(from).into_iter().find(|step| step.0 == to).expect("a possible step").1
    }

    /// The earliest time at each cell. `allows` gets the time at a centre or a corner, and when that
    /// is covered.
    pub fn earliest(&self, starts: &[(usize, f64)], allows: impl Fn(f64, f64) -> bool) -> Vec<f64> {
        let mut times = vec![NEVER; self.pace.len()];
        // Numbers from 0 up sort as their bits do.
        let mut heap: BinaryHeap<_> =
            starts.iter().map(|&(at, time)| Reverse((time.to_bits(), at))).collect();
        while let Some(Reverse((bits, at))) = heap.pop() {
            let time = f64::from_bits(bits);
            if time < times[at] && allows(time, self.covered_at(at)) {
                times[at] = time;
                let onward = self.steps(at).into_iter().filter(|&(to, _)| {
                    let (to_corner, covered) = self.corner(at, to);
                    times[to] == NEVER && allows(time + to_corner, covered)
                });
                heap.extend(onward.map(|(to, step)| Reverse(((time + step).to_bits(), to))));
            }
        }
        times
    }

    pub fn safe_times(&self, start: usize, depart: f64) -> Vec<f64> {
        let starts = Vec::from_iter(self.is_passable(start).then_some((start, depart)));
        self.earliest(&starts, |time, covered| time < covered)
    }

    /// The earliest time at an exit.
    pub fn escape(&self, start: usize, depart: f64) -> Option<f64> {
        let times = self.safe_times(start, depart);
        self.exits.iter().map(|&exit| times[exit]).filter(|time| time.is_finite()).reduce(f64::min)
    }

    /// Walks these cells, which must be safe, and gives the time at the last.
    pub fn replay(&self, cells: &[Cell], depart: f64) -> f64 {
        let (mut at, mut time) = (self.index(cells[0]), depart);
        assert!(time < self.covered_at(at), "caught at the start in {self:?}");
        for &cell in &cells[1..] {
            let (to_corner, covered) = self.corner(at, self.index(cell));
            assert!(time + to_corner < covered, "caught on the way to {cell} in {self:?}");
            time += self.step_time(at, self.index(cell));
            at = self.index(cell);
            assert!(time < self.covered_at(at), "caught at {cell} in {self:?}");
        }
        time
    }
}
