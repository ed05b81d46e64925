//! The searches on real ground, for `floodrun/_ground.py`.
//!
//! They read and write arrays without the GIL. That is sound because every array that comes here is
//! a fresh one in C order, made by `_ground_arguments.py`, that no other thread can write to.

use floodrun::messages::{Message, common, python_arguments as words};
use floodrun::terrain::{Direction, Evacuation, Ground, TerrainError, TravelTime};
use floodrun::{Cell, Neighbours};
use numpy::{PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::arguments::bad_argument;
use crate::language::said;
use crate::signals::Signals;

#[derive(FromPyObject)]
enum Raster<'py> {
    Single(PyReadonlyArray2<'py, f32>),
    Double(PyReadonlyArray2<'py, f64>),
}

/// A raster's numbers, which unlike the raster may be used without the GIL.
#[derive(Clone, Copy)]
enum Numbers<'a> {
    Single(&'a [f32]),
    Double(&'a [f64]),
}

impl Raster<'_> {
    fn numbers(&self) -> PyResult<Numbers<'_>> {
        Ok(match self {
            Self::Single(array) => Numbers::Single(array.as_slice()?),
            Self::Double(array) => Numbers::Double(array.as_slice()?),
        })
    }
}

#[derive(FromPyObject)]
enum Pace<'py> {
    Varied(Raster<'py>),
    Uniform(f64),
}

/// `_ground_arguments.Ground`.
#[derive(FromPyObject)]
pub struct GroundArguments<'py> {
    pace: Pace<'py>,
    shape: (usize, usize),
    cell_size: (f64, f64),
    has_diagonals: bool,
    cuts_corners: Option<bool>,
}

impl GroundArguments<'_> {
    fn ground(&self, py: Python<'_>) -> PyResult<Ground<'_>> {
        let ((rows, cols), (width, height)) = (self.shape, self.cell_size);
        let ground = match &self.pace {
            Pace::Uniform(pace) => Ground::uniform(rows, cols, *pace),
            Pace::Varied(raster) => match raster.numbers()? {
                Numbers::Single(pace) => py.detach(|| Ground::new(rows, cols, pace)),
                Numbers::Double(pace) => py.detach(|| Ground::new(rows, cols, pace)),
            },
        };
        let ground = ground.and_then(|ground| ground.with_cell_size(width, height));
        let neighbours = if self.has_diagonals { Neighbours::Eight } else { Neighbours::Four };
        let ground = ground.map_err(|error| exception(&error, "pace"))?;
        let ground = ground.with_neighbours(neighbours);
        Ok(self.cuts_corners.map_or(ground, |cuts| ground.with_corner_cutting(cuts)))
    }

    /// Runs `search` without the GIL, until it ends or a signal's handler raises an exception.
    /// `blamed` is the argument to name in an error that does not tell its own.
    fn search<T: Send>(
        &self,
        py: Python<'_>,
        blamed: &str,
        search: impl FnOnce(&Ground) -> Result<T, TerrainError> + Send,
    ) -> PyResult<T> {
        let (ground, signals) = (self.ground(py)?, Signals::new());
        let found = py.detach(|| search(&ground.with_progress(&|_| signals.look())));
        found.map_err(|error| signals.raised().unwrap_or_else(|| exception(&error, blamed)))
    }
}

fn exception(error: &TerrainError, blamed: &str) -> PyErr {
    let problem = Message::from(error);
    let perhaps_no_data = || common::with_help(&problem, &words::mask_no_data());
    match error {
        TerrainError::OutOfMemory => PyMemoryError::new_err(said(&problem)),
        TerrainError::BadPace(_) => bad_argument("pace", &perhaps_no_data()),
        TerrainError::BadArrival(_) => bad_argument("arrival", &perhaps_no_data()),
        TerrainError::BadCellSize => bad_argument("cell_size", &problem),
        _ => bad_argument(blamed, &problem),
    }
}

/// The cells with these indices, which count row by row.
fn cells(indices: &[usize], ground: &Ground) -> impl Iterator<Item = Cell> {
    let cols = ground.cols();
    indices.iter().map(move |index| Cell::new(index / cols, index % cols))
}

fn fill<T>(array: &mut [T], values: impl IntoIterator<Item = T>) {
    array.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
}

#[pyfunction]
pub fn fill_travel_times(
    py: Python<'_>,
    ground: GroundArguments<'_>,
    sources: PyReadonlyArray1<'_, usize>,
    start_times: PyReadonlyArray1<'_, f64>,
    mut times: PyReadwriteArray2<'_, f64>,
) -> PyResult<()> {
    let (sources, starts) = (sources.as_slice()?, start_times.as_slice()?);
    let times = times.as_slice_mut()?;
    ground.search(py, "start_times", |ground| {
        let mut travel = TravelTime::new();
        travel.compute(ground, cells(sources, ground).zip(starts.iter().copied()))?;
        fill(times, travel.times().iter().copied());
        Ok(())
    })
}

/// A way's cells, and its time.
type Way = (Vec<(usize, usize)>, f64);

fn plain(way: floodrun::terrain::Way) -> Way {
    (way.cells().iter().map(|cell| (cell.row, cell.col)).collect(), way.time())
}

/// The backward search's result. Its methods need the ground and the arrivals that it was made from.
#[pyclass(frozen, module = "floodrun._native")]
pub struct Departures(Evacuation);

#[pymethods]
impl Departures {
    #[new]
    fn new(
        py: Python<'_>,
        ground: GroundArguments<'_>,
        arrival: Raster<'_>,
        exits: PyReadonlyArray1<'_, usize>,
        shelters_hold: bool,
    ) -> PyResult<Self> {
        let (arrival, exits) = (arrival.numbers()?, exits.as_slice()?);
        ground.search(py, "exits", |ground| {
            let mut evacuation = Evacuation::new().with_shelters_holding(shelters_hold);
            let exits = cells(exits, ground);
            match arrival {
                Numbers::Single(arrival) => evacuation.compute(ground, arrival, exits)?,
                Numbers::Double(arrival) => evacuation.compute(ground, arrival, exits)?,
            }
            Ok(Self(evacuation))
        })
    }

    fn fill(
        &self,
        py: Python<'_>,
        mut latest: PyReadwriteArray2<'_, f64>,
        mut status: PyReadwriteArray2<'_, u8>,
        mut direction: PyReadwriteArray2<'_, u8>,
    ) -> PyResult<()> {
        let (latest, found) = (latest.as_slice_mut()?, &self.0);
        let (status, direction) = (status.as_slice_mut()?, direction.as_slice_mut()?);
        py.detach(|| {
            fill(latest, found.latest_times().iter().copied());
            let rows = status.chunks_mut(found.cols()).zip(direction.chunks_mut(found.cols()));
            for (row, (status, direction)) in rows.enumerate() {
                let cells = || (0..found.cols()).map(|col| Cell::new(row, col));
                fill(status, cells().map(|cell| found.status(cell).code()));
                fill(
                    direction,
                    cells().map(|cell| found.direction(cell).map_or(0, Direction::code)),
                );
            }
        });
        Ok(())
    }

    fn route(
        &self,
        py: Python<'_>,
        ground: GroundArguments<'_>,
        start: (usize, usize),
        depart: f64,
    ) -> PyResult<Option<Way>> {
        ground.search(py, "depart", |ground| Ok(self.0.route(ground, start, depart)?.map(plain)))
    }

    fn last_stand(
        &self,
        py: Python<'_>,
        ground: GroundArguments<'_>,
        arrival: Raster<'_>,
        start: (usize, usize),
        depart: f64,
    ) -> PyResult<Option<Way>> {
        let arrival = arrival.numbers()?;
        let way = ground.search(py, "depart", |ground| match arrival {
            Numbers::Single(arrival) => self.0.last_stand(ground, arrival, start, depart),
            Numbers::Double(arrival) => self.0.last_stand(ground, arrival, start, depart),
        })?;
        Ok(way.map(plain))
    }
}
