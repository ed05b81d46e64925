//! The forward search for one walker, over the tiles of the backward one. A label is minus the time
//! since the departure.
//!
//! ```text
//! while a tile is waiting, with a label that may still lead to a better end:
//!     flood it from those cells of its rim that rose since its last visit
//!     note the best end in it
//!     wake each tile that shares a rim cell whose label rose
//! from the end to the start:
//!     flood the tile from its whole rim, and follow the labels back to that rim
//! ```
//!
//! Only the rims' labels are kept, which takes a byte a cell where all labels would take eight.
//! That loses nothing: a fastest way's last piece runs from a rim within one tile, and that tile is
//! flooded from there once the rim cell has its final label.

use std::collections::BinaryHeap;

use fearless_simd::{Level, dispatch};

use super::error::{TerrainError, out_of_memory};
use super::ground::{Ground, Size};
use super::ranked::Ranked;
use super::rims::{RIM, RimCells, Rims, number_on_rim, tiles_holding};
use super::sheet::{AREA, Row, WIDTH, Window, highest_of, tiles_over};
use super::tile::{Aim, Tile};
use super::values::{Values, higher};
use crate::Cell;
use crate::model::buffers::{refill, try_push};

/// One walker's way over the ground.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub(super) cells: Vec<Cell>,
    pub(super) time: f64,
}

impl Way {
    /// From the start to the end, both included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// How long it takes, counted from the departure.
    pub fn time(&self) -> f64 {
        self.time
    }
}

/// What makes a cell a good end. Of two that are worth the same, the nearer is better.
#[derive(Clone, Copy)]
pub(super) enum Worth<'a> {
    /// Everything if its mark has this bit, and otherwise nothing.
    Marked(&'a [u8], u8),
    Arrival,
}

#[derive(Clone, Copy)]
pub(super) struct Quest<'a> {
    pub(super) ground: Ground<'a>,
    pub(super) arrival: Values<'a>,
    /// The walker must be at each cell before this.
    pub(super) deadlines: Values<'a>,
    pub(super) worth: Worth<'a>,
    pub(super) start: Cell,
    pub(super) depart: f64,
}

/// The fastest way to the best end in reach, which may be the start.
pub(super) fn best_way(quest: Quest) -> Result<Way, TerrainError> {
    if quest.ground.may_lose_step(quest.ground.longest_way()) {
        Walk::<true>::new(quest)?.find()
    } else {
        Walk::<false>::new(quest)?.find()
    }
}

struct End {
    cell: Cell,
    worth: f64,
    label: f64,
}

/// The cells of a tile's rim whose labels rose, and the highest of those labels.
#[derive(Clone, Copy)]
struct Rise {
    cells: RimCells,
    highest: f64,
}

const NO_RISE: Rise = Rise { cells: 0, highest: f64::NEG_INFINITY };

struct Walk<'a, const STRICT: bool> {
    quest: Quest<'a>,
    tile: Tile<'a, STRICT, true>,
    tiles: Size,
    rims: Rims,
    rises: Vec<Rise>,
    /// An entry is stale unless its rank is its tile's highest rise.
    waiting: BinaryHeap<Ranked<usize>>,
    end: End,
}

impl<'a, const STRICT: bool> Walk<'a, STRICT> {
    fn new(quest: Quest<'a>) -> Result<Self, TerrainError> {
        let (tiles, mut rises) = (tiles_over(quest.ground.size), Vec::new());
        refill(&mut rises, tiles.cells(), NO_RISE).map_err(out_of_memory)?;
        let (tile, rims) = (Tile::new(quest.ground, Aim::Travel), Rims::unreached(tiles)?);
        let end = End { cell: quest.start, worth: f64::NEG_INFINITY, label: 0.0 };
        Ok(Self { quest, tile, tiles, rims, rises, waiting: BinaryHeap::new(), end })
    }

    fn find(mut self) -> Result<Way, TerrainError> {
        dispatch!(Level::new(), _simd => self.visit_all())?;
        self.trace()
    }

    #[inline(always)]
    fn visit_all(&mut self) -> Result<(), TerrainError> {
        let (mut progress, mut visited) = (self.quest.ground.progress(), Vec::new());
        refill(&mut visited, self.tiles.cells(), false).map_err(out_of_memory)?;
        for place in tiles_holding(self.tiles, self.quest.start) {
            self.wake(place, 0, 0.0);
        }
        while let Some(Ranked { rank, item: index }) = self.waiting.pop() {
            if self.end.worth == f64::INFINITY && rank < self.end.label {
                break;
            }
            if rank != self.rises[index].highest {
                continue;
            }
            // A visit starts from nothing, and so is dearer than one of the backward search.
            progress.work(4 * AREA)?;
            if !std::mem::replace(&mut visited[index], true) {
                progress.reach(AREA);
            }
            let risen = std::mem::replace(&mut self.rises[index], NO_RISE).cells;
            let place = self.tiles.cell(index);
            let window = self.flood(place, risen);
            self.note_best_end(window);
            // Each corner of the rim may wake three tiles, and each other cell one.
            self.waiting.try_reserve(2 * RIM.len()).map_err(out_of_memory)?;
            self.pass_on(place, window);
        }
        Ok(())
    }

    /// Floods a tile from these cells of its rim, and from the start if that is in it.
    #[inline(always)]
    fn flood(&mut self, place: Cell, sources: RimCells) -> Window {
        let Quest { ground, arrival, deadlines, start, depart, .. } = self.quest;
        let (window, mut rows) = (Window::of_tile(ground.size, place), 0);
        self.tile.load_walk(window, [arrival, deadlines], depart);
        for (number, cell) in RIM.into_iter().enumerate() {
            let label = *self.rims.label(place, cell);
            self.tile.require_above(cell, label);
            if sources >> number & 1 == 1 && label > f64::NEG_INFINITY {
                self.tile.set_label(cell, label);
                rows |= 1 << cell.row;
            }
        }
        if let Some(cell) = window.find(start) {
            self.tile.set_label(cell, 0.0);
            rows |= 1 << cell.row;
        }
        self.tile.settle(rows);
        window
    }

    #[inline(always)]
    fn note_best_end(&mut self, window: Window) {
        for row in 0..window.height {
            let Some(mut worths) = self.worths(window, row) else { continue };
            let labels = self.tile.labels(row);
            for col in 0..WIDTH {
                worths[col] =
                    if labels[col] > f64::NEG_INFINITY { worths[col] } else { labels[col] };
            }
            if highest_of(worths) < higher(self.end.worth, 0.0) {
                continue;
            }
            for (col, (worth, &label)) in worths.into_iter().zip(labels).enumerate() {
                if (worth, label) > (self.end.worth, self.end.label) {
                    let cell = Cell::new(window.corner.row + row, window.corner.col + col);
                    self.end = End { cell, worth, label };
                }
            }
        }
    }

    /// `None` if no cell of the row is an end.
    #[inline(always)]
    fn worths(&self, window: Window, row: usize) -> Option<Row> {
        let mut worths = [f64::NEG_INFINITY; WIDTH];
        match self.quest.worth {
            Worth::Arrival => {
                self.quest.arrival.copy_to(window.start(row), &mut worths[..window.width]);
            }
            Worth::Marked(marks, bit) => {
                let marks = &marks[window.start(row)..][..window.width];
                if marks.iter().fold(0, |all, mark| all | mark) & bit == 0 {
                    return None;
                }
                for (worth, _) in worths.iter_mut().zip(marks).filter(|(_, mark)| *mark & bit != 0)
                {
                    *worth = f64::INFINITY;
                }
            }
        }
        Some(worths)
    }

    /// Keeps the rim's labels that rose, and wakes the other tiles that share them.
    #[inline(always)]
    fn pass_on(&mut self, place: Cell, window: Window) {
        for cell in RIM {
            let (label, kept) =
                (self.tile.labels(cell.row)[cell.col], self.rims.label(place, cell));
            if label <= *kept {
                continue;
            }
            *kept = label;
            let on_map = Cell::new(window.corner.row + cell.row, window.corner.col + cell.col);
            for other in tiles_holding(self.tiles, on_map).filter(|&other| other != place) {
                let there = Window::of_tile(self.quest.ground.size, other).find(on_map);
                let number = there.and_then(number_on_rim).expect("tiles share only their rims");
                self.wake(other, 1 << number, label);
            }
        }
    }

    #[inline(always)]
    fn wake(&mut self, place: Cell, cells: RimCells, label: f64) {
        let index = place.row * self.tiles.cols + place.col;
        let rise = &mut self.rises[index];
        rise.cells |= cells;
        if label > rise.highest {
            rise.highest = label;
            self.waiting.push(Ranked { rank: label, item: index });
        }
    }

    fn trace(&mut self) -> Result<Way, TerrainError> {
        let (mut cell, mut cells) = (self.end.cell, vec![self.end.cell]);
        let mut flooded: Option<Window> = None;
        while cell != self.quest.start {
            let mut places = tiles_holding(self.tiles, cell);
            let back = loop {
                let within = flooded.and_then(|window| window.find(cell));
                if let Some(back) = within.and_then(|within| self.tile.way_back(within)) {
                    break back;
                }
                let place = places.next().expect("some tile gave the cell its label");
                if flooded != Some(Window::of_tile(self.quest.ground.size, place)) {
                    flooded = Some(self.flood(place, RimCells::MAX));
                }
            };
            cell = back.after(cell);
            try_push(&mut cells, cell).map_err(out_of_memory)?;
        }
        cells.reverse();
        Ok(Way { cells, time: self.end.label.abs() })
    }
}
