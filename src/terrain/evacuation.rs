use std::fmt;

use bytemuck::{cast_slice, cast_slice_mut};
use fearless_simd::{Level, dispatch};

use super::arrivals::Arrivals;
use super::direction::Direction;
use super::error::{TerrainError, check_time, out_of_memory};
use super::ground::{Ground, Size};
use super::progress::Progress;
use super::search::{Search, Task, add_directions};
use super::tile::Aim;
use super::values::{Float, RUN, Values};
use super::walk::{Quest, Way, Worth, best_way};
use crate::Cell;
use crate::model::buffers::{refill, try_push};
use crate::model::word_array::WordArray;

// A cell's mark.
const DIRECTION: u8 = 0b1111;
const PASSABLE: u8 = 1 << 4;
const COVERED: u8 = 1 << 5;
const EXIT: u8 = 1 << 6;

/// What a cell's latest departure means for someone on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Nobody can be here.
    Impassable,
    /// One can set off at any time.
    AnyTime,
    /// One can set off until some time.
    Until,
    /// There is no way out, but the cell is never covered: stay.
    Stranded,
    /// There is no way out, and the cell is covered.
    Caught,
}

impl Status {
    /// From 0 for impassable to 4 for caught, as in a status raster.
    pub const fn code(self) -> u8 {
        self as u8
    }
}

/// The latest departure from every cell, and the way that keeps it.
///
/// It holds nine bytes a cell and a copy of the arrivals, and each look-up takes constant time.
/// Computing again on a map of the same size allocates nothing. Cells off the map count as impassable.
#[derive(Clone, Default)]
pub struct Evacuation {
    size: Size,
    shelters_hold: bool,
    /// Of `f64`. Each row of a tile would be on a page of its own, were the pages not huge.
    latest: WordArray,
    marks: Vec<u8>,
    /// Never, where a shelter holds.
    arrivals: Arrivals,
    search: Search,
}

impl Evacuation {
    /// One with no cells yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// With `true`, the hazard never covers an exit. By default it covers one like any other cell.
    /// To let only some exits hold, make their arrivals infinite.
    #[must_use]
    pub fn with_shelters_holding(self, shelters_hold: bool) -> Self {
        Self { shelters_hold, ..self }
    }

    /// Works out the whole map, backward from the exits. There need be none, and one on an
    /// impassable cell is shut. After an error there are no cells.
    pub fn compute<T: Float>(
        &mut self,
        ground: &Ground,
        arrival: &[T],
        exits: impl IntoIterator<Item = Cell>,
    ) -> Result<(), TerrainError> {
        self.work_out(*ground, T::values(arrival), &mut exits.into_iter())
    }

    fn work_out(
        &mut self,
        ground: Ground,
        arrival: Values,
        exits: &mut dyn Iterator<Item = Cell>,
    ) -> Result<(), TerrainError> {
        self.size = Size::default();
        let last_arrival = check_arrival(ground.size, arrival)?;
        let mut progress = ground.progress();
        self.arrivals.copy(arrival)?;
        dispatch!(Level::new(), _simd => self.mark(ground, arrival, exits, &mut progress))?;
        let Self { latest, marks, arrivals, search, .. } = self;
        latest.set_len(marks.len()).map_err(out_of_memory)?;
        let (labels, arrival): (&mut [f64], _) = (cast_slice_mut(latest), arrivals.values());

        // Unlimited cells all have the same latest departure, so their directions need a search.
        if marks.contains(&(PASSABLE | EXIT)) && marks.contains(&PASSABLE) {
            for (label, &mark) in labels.iter_mut().zip(&*marks) {
                *label = if mark == PASSABLE | EXIT { 0.0 } else { f64::NEG_INFINITY };
            }
            let is_strict = ground.may_lose_step(ground.longest_way());
            let task = Task { ground, aim: Aim::DryTravel(arrival), is_strict };
            search.run(task, labels, &mut progress)?;
            add_directions(task, labels, marks, &mut progress)?;
        }

        dispatch!(Level::new(), _simd => label_ends(labels, marks, arrival));
        let is_strict = ground.may_lose_step(last_arrival);
        let task = Task { ground, aim: Aim::Latest(arrival), is_strict };
        search.run(task, labels, &mut progress)?;
        add_directions(task, labels, marks, &mut progress)?;
        self.size = ground.size;
        Ok(())
    }

    #[inline(always)]
    fn mark(
        &mut self,
        ground: Ground,
        arrival: Values,
        exits: &mut dyn Iterator<Item = Cell>,
        progress: &mut Progress,
    ) -> Result<(), TerrainError> {
        refill(&mut self.marks, ground.size.cells(), 0).map_err(out_of_memory)?;
        let (mut paces, mut arrivals) = ([0.0; RUN], [0.0; RUN]);
        for (start, marks) in (0..).step_by(RUN).zip(self.marks.chunks_mut(RUN)) {
            progress.work(RUN)?;
            ground.pace.copy_to(start, &mut paces[..marks.len()]);
            arrival.copy_to(start, &mut arrivals[..marks.len()]);
            for ((mark, &pace), &arrival) in marks.iter_mut().zip(&paces).zip(&arrivals) {
                *mark = (u8::from(pace < f64::INFINITY) * PASSABLE)
                    | (u8::from(arrival < f64::INFINITY) * COVERED);
            }
        }
        for exit in exits {
            progress.work(1)?;
            let index = ground.size.index(exit)?;
            if self.marks[index] & PASSABLE == 0 {
                continue;
            }
            self.marks[index] |= EXIT;
            if self.shelters_hold {
                self.marks[index] &= !COVERED;
                self.arrivals.set_never(index);
            }
        }
        Ok(())
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.size.rows
    }

    /// The number of columns.
    pub fn cols(&self) -> usize {
        self.size.cols
    }

    /// The first moment that is too late: setting off succeeds exactly if it is before this. It is
    /// 0 where there is no way out, and infinite where any time will do.
    pub fn latest(&self, cell: impl Into<Cell>) -> f64 {
        self.size.find(cell.into()).map_or(0.0, |index| self.latest_at(index))
    }

    #[inline]
    fn latest_at(&self, index: usize) -> f64 {
        f64::from_bits(self.latest[index])
    }

    /// [`Self::latest`] for every cell, row by row.
    pub fn latest_times(&self) -> &[f64] {
        cast_slice(&self.latest[..self.size.cells()])
    }

    /// Whether there is a way out from this cell, and if not, whether one can stay.
    pub fn status(&self, cell: impl Into<Cell>) -> Status {
        let Some(index) = self.size.find(cell.into()) else { return Status::Impassable };
        match (self.marks[index], self.latest_at(index)) {
            (mark, _) if mark & PASSABLE == 0 => Status::Impassable,
            (_, f64::INFINITY) => Status::AnyTime,
            (_, latest) if latest > 0.0 => Status::Until,
            (mark, _) if mark & COVERED == 0 => Status::Stranded,
            _ => Status::Caught,
        }
    }

    /// Whether this is one of the exits, and passable.
    pub fn is_exit(&self, cell: impl Into<Cell>) -> bool {
        self.size.find(cell.into()).is_some_and(|index| self.marks[index] & EXIT != 0)
    }

    /// The step that leaves the most time, or where any time will do, the fastest way over ground
    /// that is never covered. Following it always ends on an exit. There is none on an exit, or
    /// where there is no way out.
    pub fn direction(&self, cell: impl Into<Cell>) -> Option<Direction> {
        let mark = self.marks[self.size.find(cell.into())?];
        if mark & EXIT == 0 { Direction::numbered(mark & DIRECTION) } else { None }
    }

    /// The fastest safe way to an exit, which with time in hand can be much shorter than that of
    /// the directions. There is one exactly if `depart` is before [`Self::latest`].
    ///
    /// `ground` must be the one last computed. The search takes one more byte a cell.
    pub fn route(
        &self,
        ground: &Ground,
        start: impl Into<Cell>,
        depart: f64,
    ) -> Result<Option<Way>, TerrainError> {
        self.fastest_way(ground, start.into(), depart)
    }

    fn fastest_way(
        &self,
        ground: &Ground,
        start: Cell,
        depart: f64,
    ) -> Result<Option<Way>, TerrainError> {
        let index = self.check_start(ground, start, depart)?;
        if depart >= self.latest_at(index) {
            return Ok(None);
        }
        let (arrival, deadlines) = (self.arrivals.values(), Values::Double(self.latest_times()));
        let worth = Worth::Marked(&self.marks, EXIT);
        let way = best_way(Quest { ground: *ground, arrival, deadlines, worth, start, depart })?;
        if way.cells.last().is_some_and(|&end| self.is_exit(end)) {
            return Ok(Some(way));
        }
        // At the very last moment, sums made forward may round to too late. The directions hold.
        self.follow_directions(ground, start).map(Some)
    }

    fn follow_directions(&self, ground: &Ground, mut cell: Cell) -> Result<Way, TerrainError> {
        let mut way = Way { cells: vec![cell], time: 0.0 };
        while let Some(direction) = self.direction(cell) {
            let (next, time) = ground.step(cell, direction).ok_or(TerrainError::OtherGround)?;
            try_push(&mut way.cells, next).map_err(out_of_memory)?;
            (cell, way.time) = (next, way.time + time);
        }
        Ok(way)
    }

    /// For a walker with no route: the fastest safe way to the cell that is covered last, of those
    /// in reach, or to the nearest of several. `None` if the start is impassable or already covered.
    ///
    /// `ground` and `arrival` must be those last computed. The search takes one more byte a cell.
    pub fn last_stand<T: Float>(
        &self,
        ground: &Ground,
        arrival: &[T],
        start: impl Into<Cell>,
        depart: f64,
    ) -> Result<Option<Way>, TerrainError> {
        self.way_to_last_cell(ground, T::values(arrival), start.into(), depart)
    }

    fn way_to_last_cell(
        &self,
        ground: &Ground,
        arrival: Values,
        start: Cell,
        depart: f64,
    ) -> Result<Option<Way>, TerrainError> {
        let index = self.check_start(ground, start, depart)?;
        if arrival.len() != self.size.cells() {
            return Err(TerrainError::ArrivalSize);
        }
        let (arrival, worth) = (self.arrivals.values(), Worth::Arrival);
        if self.marks[index] & PASSABLE == 0 || depart >= arrival.get(index) {
            return Ok(None);
        }
        best_way(Quest { ground: *ground, arrival, deadlines: arrival, worth, start, depart })
            .map(Some)
    }

    fn check_start(
        &self,
        ground: &Ground,
        start: Cell,
        depart: f64,
    ) -> Result<usize, TerrainError> {
        if ground.size != self.size {
            return Err(TerrainError::OtherGround);
        }
        check_time(depart)?;
        self.size.index(start)
    }
}

/// One can leave an exit, or a cell with a way that is never covered, until it is covered itself.
#[inline(always)]
fn label_ends(labels: &mut [f64], marks: &[u8], arrival: Values) {
    for (start, labels) in (0..).step_by(RUN).zip(labels.chunks_mut(RUN)) {
        arrival.copy_to(start, labels);
        for (label, &mark) in labels.iter_mut().zip(&marks[start..]) {
            *label = if mark & (EXIT | DIRECTION) == 0 { 0.0 } else { *label };
        }
    }
}

/// Returns the last arrival.
fn check_arrival(size: Size, arrival: Values) -> Result<f64, TerrainError> {
    if arrival.len() != size.cells() {
        return Err(TerrainError::ArrivalSize);
    }
    let (first, last) = arrival.range();
    if first < 0.0 {
        return Err(TerrainError::BadArrival(size.cell(arrival.position(first))));
    }
    Ok(last)
}

impl fmt::Debug for Evacuation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Evacuation")
            .field("size", &self.size)
            .field("shelters_hold", &self.shelters_hold)
            .finish_non_exhaustive()
    }
}
