use std::fmt;

use super::error::{TerrainError, check_time, out_of_memory};
use super::ground::Ground;
use super::search::{Search, Task};
use super::tile::Aim;
use crate::Cell;
use crate::model::buffers::refill;

/// The earliest time at which each cell is reached from any source. On ground with the hazard's
/// pace, these are the arrivals for an [`Evacuation`](super::Evacuation).
///
/// It holds eight bytes a cell. Computing again on a map of the same size allocates nothing.
#[derive(Clone, Default)]
pub struct TravelTime {
    times: Vec<f64>,
    search: Search,
}

impl TravelTime {
    /// One with no times yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Each source is a cell and its start time. One on an impassable cell has its time and spreads
    /// nowhere. After an error there are no times.
    pub fn compute(
        &mut self,
        ground: &Ground,
        sources: impl IntoIterator<Item = (Cell, f64)>,
    ) -> Result<(), TerrainError> {
        self.spread(ground, &mut sources.into_iter()).inspect_err(|_| self.times.clear())
    }

    fn spread(
        &mut self,
        ground: &Ground,
        sources: &mut dyn Iterator<Item = (Cell, f64)>,
    ) -> Result<(), TerrainError> {
        let (labels, mut progress) = (&mut self.times, ground.progress());
        refill(labels, ground.size.cells(), f64::NEG_INFINITY).map_err(out_of_memory)?;
        for (cell, start) in sources {
            progress.work(1)?;
            check_time(start)?;
            let label = &mut labels[ground.size.index(cell)?];
            *label = label.max(-start);
        }
        let ground = ground.with_corner_cutting(ground.cuts_corners.unwrap_or(true));
        let task = Task { ground, aim: Aim::Travel, is_strict: false };
        self.search.run(task, labels, &mut progress)?;
        labels.iter_mut().for_each(|label| *label = label.abs());
        Ok(())
    }

    /// Row by row. A cell that is never reached has infinity.
    pub fn times(&self) -> &[f64] {
        &self.times
    }
}

impl fmt::Debug for TravelTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TravelTime").field("cells", &self.times.len()).finish_non_exhaustive()
    }
}
