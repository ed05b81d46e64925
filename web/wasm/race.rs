//! One map under one set of rules, solved. Cells are indices in reading order. Minutes are floats,
//! with infinity for "never" or "unlimited" and -1 for "doomed".

use floodrun::{
    Cell, Deadline, Error, Grid, Neighbours, Outcome, Rules, SafetyMap, Speed, Step, Timeline,
};
use wasm_bindgen::prelude::*;

use crate::layout;

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Ending {
    Escaped,
    CutOff,
    WalledIn,
    NoStart,
    NoExit,
    HazardOnDen,
}

/// What a cell shows in one minute.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Ground {
    Dry,
    /// The walker could be here.
    Reached,
    Flooded,
}

/// A cell, and the minutes at which the walker and the hazard are there.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub struct Moment {
    pub cell: usize,
    pub walker: f64,
    pub hazard: f64,
}

#[wasm_bindgen]
pub struct Race {
    grid: Grid,
    pub ending: Ending,
    timeline: Option<Timeline>,
    safety: Option<SafetyMap>,
}

fn deadline(deadline: Deadline) -> f64 {
    match deadline {
        Deadline::Doomed => -1.0,
        Deadline::By(minute) => minute as f64,
        Deadline::Unlimited => f64::INFINITY,
    }
}

fn arrival(minute: Option<u64>) -> f64 {
    minute.map_or(f64::INFINITY, |minute| minute as f64)
}

#[wasm_bindgen]
pub struct Settings(Rules);

#[wasm_bindgen]
impl Settings {
    #[wasm_bindgen(constructor)]
    pub fn new(
        goal: &str,
        speed_cells: u32,
        speed_minutes: u32,
        walker_diagonals: bool,
        hazard_diagonals: bool,
        departure: u32,
    ) -> Result<Self, JsError> {
        let neighbours =
            |diagonals: bool| if diagonals { Neighbours::Eight } else { Neighbours::Four };
        let rules = Rules::new(goal.parse()?)
            .with_hazard_speed(Speed::new(speed_cells, speed_minutes)?)
            .with_walker_neighbours(neighbours(walker_diagonals))
            .with_hazard_neighbours(neighbours(hazard_diagonals))
            .with_departure(departure.into());
        Ok(Self(rules))
    }
}

#[wasm_bindgen]
impl Race {
    /// A half-painted map is no error: its ending says what is missing.
    #[wasm_bindgen(constructor)]
    pub fn new(marks: &[u8], cols: usize, settings: Settings) -> Result<Self, JsError> {
        let (grid, rules) = (layout::to_grid(marks, cols)?, settings.0);
        let (timeline, safety) = (Timeline::new(&grid, &rules), SafetyMap::new(&grid, &rules));
        let ending = match timeline.as_ref().map(Timeline::outcome) {
            Ok(Outcome::Escaped { .. }) => Ending::Escaped,
            Ok(Outcome::CutOff { .. }) => Ending::CutOff,
            Ok(_) => Ending::WalledIn,
            Err(Error::NoStart) => Ending::NoStart,
            Err(Error::NoExit) => Ending::NoExit,
            Err(Error::HazardOnDen(_)) => Ending::HazardOnDen,
            Err(error) => return Err(error.into()),
        };
        Ok(Self { grid, ending, timeline: timeline.ok(), safety: safety.ok() })
    }

    pub fn minutes(&self) -> Option<f64> {
        match self.timeline.as_ref()?.outcome() {
            Outcome::Escaped { route, .. } => Some(route.minutes() as f64),
            _ => None,
        }
    }

    pub fn margin(&self) -> f64 {
        deadline(self.timeline.as_ref().map_or(Deadline::Doomed, Timeline::margin))
    }

    /// The route, or else the shortest way that the hazard cuts.
    pub fn way(&self) -> Vec<usize> {
        match self.timeline.as_ref().map(Timeline::outcome) {
            Some(Outcome::Escaped { route: way, .. } | Outcome::CutOff { way, .. }) => {
                way.cells().iter().map(|&cell| self.index(cell)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Where the hazard is closest behind, or cuts the way.
    pub fn encounter(&self) -> Option<Moment> {
        let at = match self.timeline.as_ref()?.outcome() {
            Outcome::Escaped { closest, .. } => (*closest)?,
            Outcome::CutOff { cut, .. } => *cut,
            _ => return None,
        };
        let (walker, hazard) = (at.walker as f64, at.hazard as f64);
        Some(Moment { cell: self.index(at.cell), walker, hazard })
    }

    /// Where the walker can stay dry the longest. `walker` is its last dry minute there.
    #[wasm_bindgen(js_name = lastStand)]
    pub fn last_stand(&self) -> Option<Moment> {
        let (cell, last) = self.timeline.as_ref()?.last_stand();
        let walker = deadline(last);
        Some(Moment { cell: self.index(cell), walker, hazard: walker + 1.0 })
    }

    #[wasm_bindgen(js_name = floodTimes)]
    pub fn flood_times(&self) -> Option<Vec<f64>> {
        let timeline = self.timeline.as_ref()?;
        Some(self.table(|cell| arrival(timeline.hazard_arrival(cell))))
    }

    #[wasm_bindgen(js_name = latestDepartures)]
    pub fn latest_departures(&self) -> Option<Vec<f64>> {
        let safety = self.safety.as_ref()?;
        Some(self.table(|cell| deadline(safety.latest(cell))))
    }

    /// The neighbour that keeps the latest departure.
    #[wasm_bindgen(js_name = nextStep)]
    pub fn next_step(&self, cell: usize) -> Option<usize> {
        let cols = self.grid.cols();
        match self.safety.as_ref()?.next_step((cell / cols, cell % cols))? {
            Step::To(next) => Some(self.index(next)),
            _ => None,
        }
    }

    /// A [`Ground`] for each cell.
    pub fn frame(&self, minute: f64) -> Option<Vec<u8>> {
        let timeline = self.timeline.as_ref()?;
        let ground = |cell: Cell| match () {
            () if timeline.walker_can_be(cell, minute as u64) => Ground::Reached,
            () if arrival(timeline.hazard_arrival(cell)) <= minute => Ground::Flooded,
            () => Ground::Dry,
        };
        Some(self.table(|cell| ground(cell) as u8))
    }

    fn table<T>(&self, value: impl Fn(Cell) -> T) -> Vec<T> {
        layout::cells(&self.grid).map(value).collect()
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.grid.cols() + cell.col
    }
}
