//! A race with its map and rules: the way, and how it ends.

use std::borrow::Cow;

use super::cells::all_cells;
use crate::{Cell, Deadline, Encounter, Error, Goal, Grid, Outcome, Rules, Timeline};

pub struct Story<'a> {
    pub grid: &'a Grid,
    pub rules: &'a Rules,
    pub timeline: Cow<'a, Timeline>,
}

impl<'a> Story<'a> {
    pub fn new(grid: &'a Grid, rules: &'a Rules) -> Result<Self, Error> {
        Ok(Self { grid, rules, timeline: Cow::Owned(Timeline::new(grid, rules)?) })
    }

    /// For a caller that keeps the timeline of this grid and these rules.
    pub fn retold(grid: &'a Grid, rules: &'a Rules, timeline: &'a Timeline) -> Self {
        Self { grid, rules, timeline: Cow::Borrowed(timeline) }
    }

    /// The route, or else the shortest way that the hazard cuts. Empty if walls leave neither.
    pub fn way(&self) -> &[Cell] {
        match self.timeline.outcome() {
            Outcome::Escaped { route: way, .. } | Outcome::CutOff { way, .. } => way.cells(),
            _ => &[],
        }
    }

    /// The part of the way that the walker covers alive.
    pub fn walked(&self) -> &[Cell] {
        let alive = self.cut().map(|cut| (cut.walker - self.rules.departure()) as usize);
        &self.way()[..alive.unwrap_or(self.way().len())]
    }

    pub fn minutes(&self) -> Option<u64> {
        match self.timeline.outcome() {
            Outcome::Escaped { route, .. } => Some(route.minutes()),
            _ => None,
        }
    }

    pub fn closest(&self) -> Option<Encounter> {
        match self.timeline.outcome() {
            Outcome::Escaped { closest, .. } => *closest,
            _ => None,
        }
    }

    pub fn cut(&self) -> Option<Encounter> {
        match self.timeline.outcome() {
            Outcome::CutOff { cut, .. } => Some(*cut),
            _ => None,
        }
    }

    /// The start and its flood time, if the walker is still waiting there when it floods.
    pub fn caught_waiting(&self) -> Option<(Cell, u64)> {
        let start = self.grid.start().filter(|&at| self.timeline.walker_arrival(at).is_none())?;
        Some((start, self.timeline.hazard_arrival(start)?))
    }

    /// Where and when the hazard catches a walker that keeps to the way.
    pub fn caught(&self) -> Option<(Cell, u64)> {
        self.caught_waiting().or_else(|| self.cut().map(|cut| (cut.cell, cut.walker)))
    }

    /// The minute at which the hazard covers its last cell, if it covers any.
    pub fn last_flood(&self) -> Option<u64> {
        all_cells(self.grid).filter_map(|cell| self.timeline.hazard_arrival(cell)).max()
    }

    /// Whether the walker gets out, but waiting for the whole margin takes another route.
    pub fn margin_needs_other_route(&self) -> bool {
        self.minutes().is_some() && self.timeline.margin() > self.margin_of_route()
    }

    /// The latest departure if the walker keeps to the route by which it got out.
    fn margin_of_route(&self) -> Deadline {
        let last = self.way().len() - 1;
        let limits = self.way().iter().enumerate().filter_map(|(moves, &cell)| {
            let tie_wins = moves == last && self.rules.goal() == Goal::Safehouse;
            Some(self.timeline.hazard_arrival(cell)? + u64::from(tie_wins) - 1 - moves as u64)
        });
        limits.min().map_or(Deadline::Unlimited, Deadline::By)
    }

    /// The exits that the goal uses.
    pub fn exits(&self) -> impl Iterator<Item = Cell> {
        self.grid.exits().filter(|_| self.rules.goal().needs_exit())
    }

    /// The cell in `S * X D .`, with exits that the goal ignores as floor.
    pub fn symbol(&self, cell: Cell) -> char {
        let unused_exit = if self.grid.is_hazard(cell) { '*' } else { '.' };
        let exit = if self.rules.goal().needs_exit() { 'D' } else { unused_exit };
        self.grid.pick(cell, ['S', exit, '*', 'X', '.'])
    }
}
