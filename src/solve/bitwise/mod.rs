//! The fast engine, for a hazard exactly as quick as the walker and four neighbours on both sides.
//!
//! Then a cell simply belongs to whoever gets there first, and to the hazard on a tie: whoever
//! comes second could only trail the other from there on. So one plane of free cells serves both.
//!
//! Cells are taken in order of *level*: the minute of arrival plus an estimate of the distance
//! left, as in A*. Both sides add the same estimate at the same cell, so its owner is unchanged.
//! A move toward the targets costs no level, which lets a whole tile fill at once, and hazard that
//! is too far behind to matter never gets a turn.

mod sweep;
mod targets;
mod tiles;
mod worklist;

use self::sweep::Sweep;
use self::targets::Targets;
use self::tiles::{Patch, Tiles};
use self::worklist::Worklist;
use crate::buffers::reserve_room;
use crate::{Cell, Error, Goal, Grid, Neighbours, Rules};

#[derive(Default)]
pub(crate) struct Engine {
    tiles: Tiles,
    targets: Targets,
    /// Each source's level in the high half and its index in the low half, highest first.
    sources: Vec<u64>,
    hazard: [Worklist; 3],
    walker: [Worklist; 3],
    /// The safehouses that the hazard reached on this level, where the walker can still tie.
    ties: Vec<Patch>,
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
        self.load(grid, rules.goal)?;
        if rules.goal == Goal::Den && grid.is_exit(start) {
            return Ok(Some(0));
        }
        if self.targets.count == 0 {
            return Ok(None);
        }
        let final_moves = rules.goal.final_moves() + u64::from(rules.goal == Goal::Den);
        Ok(self.race(grid, start, rules)?.map(|minute| minute - rules.departure + final_moves))
    }

    fn load(&mut self, grid: &Grid, goal: Goal) -> Result<(), Error> {
        self.tiles.load(grid)?;
        for den in grid.exits().filter(|_| goal == Goal::Den) {
            let patch = self.tiles.patch(den);
            self.tiles.free[patch.tile as usize] &= !patch.cells;
        }
        self.targets.load(grid, goal, &self.tiles)?;
        for list in self.hazard.iter_mut().chain(&mut self.walker) {
            list.reset(self.tiles.free.len())?;
        }
        reserve_room(&mut self.ties, self.tiles.free.len() * 4)?;
        reserve_room(&mut self.sources, grid.rows * grid.cols)
    }

    /// The minute at which the walker takes a target.
    fn race(&mut self, grid: &Grid, start: Cell, rules: &Rules) -> Result<Option<u64>, Error> {
        let Self { tiles, targets, sources, hazard, walker, ties } = self;
        for source in grid.hazards() {
            sources.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
            sources.push(
                targets.estimate(source) << 32 | (source.row * grid.cols + source.col) as u64,
            );
        }
        sources.sort_unstable_by(|a, b| b.cmp(a));

        let (stride, bounds) = (tiles.stride as u32, targets.bounds());
        let (mut hazard, mut walker) = (hazard.each_mut(), walker.each_mut());
        let is_idle = |lists: &[&mut Worklist; 3]| lists.iter().all(|list| list.is_empty());
        let start_level = rules.departure + targets.estimate(start);
        let mut targets_left = targets.count;
        let mut level = 0;
        while targets_left > 0 && (level <= start_level || !is_idle(&walker)) {
            if level < start_level && is_idle(&hazard) {
                level = sources.last().map_or(start_level, |source| start_level.min(source >> 32));
            }
            while let Some(source) = sources.pop_if(|source| *source >> 32 == level) {
                hazard[0].push(tiles.patch(grid.cell(source as u32 as usize)));
            }
            if level == start_level {
                walker[0].push(tiles.patch(start));
            }

            let mut sweep = Sweep { free: &mut tiles.free, stride, bounds, lists: hazard };
            sweep.run(|patch| {
                let cells = targets.among(patch);
                if cells != 0 {
                    targets_left -= u64::from(cells.count_ones());
                    ties.extend(
                        (rules.goal == Goal::Safehouse).then_some(Patch { cells, ..patch }),
                    );
                }
                false
            });
            hazard = next_level(sweep.lists);

            ties.iter().for_each(|tie| tiles.free[tie.tile as usize] |= tie.cells);
            let mut sweep = Sweep { free: &mut tiles.free, stride, bounds, lists: walker };
            if sweep.run(|patch| targets.among(patch) != 0) {
                // A target's estimate is zero, so its level is its minute.
                return Ok(Some(level));
            }
            walker = next_level(sweep.lists);
            ties.drain(..).for_each(|tie| tiles.free[tie.tile as usize] &= !tie.cells);
            level += 1;
        }
        Ok(None)
    }
}

fn next_level([done, next, after]: [&mut Worklist; 3]) -> [&mut Worklist; 3] {
    [next, after, done]
}
