//! The fast engine, for a hazard exactly as quick as the walker and four neighbours on both sides.
//!
//! Then a cell simply belongs to whoever gets there first, and to the hazard on a tie: whoever
//! comes second could only trail the other from there on. So one plane of free cells serves both.

mod costs;
mod list;
mod narrow;
mod plane;
mod sprint;
mod sweep;
mod targets;
#[cfg(test)]
mod tests;
mod tiles;
mod wide;

use fearless_simd::Level;

use self::narrow::NarrowSearch;
use self::plane::Plane;
use self::targets::Targets;
use self::tiles::Tiling;
use self::wide::{Ending, WideSearch};
use crate::words::Words;
use crate::{Cell, Error, Goal, Grid, Neighbours, Rules};

#[derive(Clone, Copy)]
struct Race<'a> {
    grid: &'a Grid,
    rules: &'a Rules,
    start: Cell,
    targets: &'a Targets,
}

#[derive(Default)]
pub(crate) struct Engine {
    free: Words,
    targets: Targets,
    wide: WideSearch,
    narrow: NarrowSearch,
}

impl Engine {
    pub(crate) fn supports(rules: &Rules) -> bool {
        rules.spreads_plainly() && rules.walker == Neighbours::Four && rules.arrival.is_none()
    }

    pub(crate) fn minutes(
        &mut self,
        grid: &Grid,
        start: Cell,
        rules: &Rules,
    ) -> Result<Option<u64>, Error> {
        // Starting again costs about as much as this many visits.
        let patience = Tiling::of(grid).count as u64 / 16 + 256;
        self.minutes_with(grid, start, rules, Level::new(), Some(patience))
    }

    /// With no `patience` at all, goes straight to the narrow search.
    fn minutes_with(
        &mut self,
        grid: &Grid,
        start: Cell,
        rules: &Rules,
        simd: Level,
        patience: Option<u64>,
    ) -> Result<Option<u64>, Error> {
        let (tiling, cells) = (Tiling::of(grid), grid.rows * grid.cols);
        self.free.set_len(tiling.count.max(Plane::words_for(grid)))?;
        self.targets.load(grid, rules.goal)?;
        self.wide.prepare(cells, tiling)?;
        self.narrow.prepare(cells)?;
        if rules.goal == Goal::Den && grid.is_exit(start) {
            return Ok(Some(0));
        }
        if self.targets.count == 0 {
            return Ok(None);
        }
        let race = Race { grid, rules, start, targets: &self.targets };
        let ending = match patience {
            Some(patience) => self.wide.run(&race, &mut self.free, simd, patience)?,
            None => Ending::GaveUp,
        };
        let arrival = match ending {
            Ending::Won(minute) => Some(minute),
            Ending::Lost => None,
            Ending::GaveUp => self.narrow.run(&race, &mut self.free, simd)?,
        };
        let final_moves = rules.goal.final_moves() + u64::from(rules.goal == Goal::Den);
        Ok(arrival.map(|minute| minute - rules.departure + final_moves))
    }
}
