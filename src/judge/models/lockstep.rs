//! Solutions that move the hazard and the walker in turns.

use std::collections::VecDeque;

use super::model::Style;
use super::play::{Play, Side, Spot};
use super::two_pass::take;
use crate::judge::contest::map::{EXIT, HAZARD, START};
use crate::judge::mistakes::{Flaw, Way};

struct Race<'a> {
    play: &'a Play<'a>,
    covered: Vec<bool>,
    visited: Vec<bool>,
    front: VecDeque<Spot>,
}

impl Play<'_> {
    pub fn lockstep(&self) -> Option<usize> {
        let (cells, sources) = (self.map.cells.len(), self.sources());
        let front = sources.iter().map(|&at| self.spot(at)).collect();
        let mut race =
            Race { play: self, covered: vec![false; cells], visited: vec![false; cells], front };
        sources.into_iter().for_each(|source| race.covered[source] = true);
        race.run().map(|moves| moves + self.final_moves())
    }
}

impl Race<'_> {
    fn run(&mut self) -> Option<usize> {
        let (play, model) = (self.play, self.play.model);
        let walks_first = model.has(Flaw::TieAccepted) || model.habits.style == Style::LooksAhead;
        let for_each_cell = model.has(Flaw::HazardPerDequeuedCell);
        let checks_again = model.has(Flaw::MidLevelFlood)
            && !model.is(Way::LiveHazardQueue)
            && !model.is(Way::LiveWalkerQueue);

        let start = play.map.find(START)?;
        self.visited[start] = !model.is(Way::StartUnmarked);
        let (mut queue, mut dequeued) = (VecDeque::from([(play.spot(start), 0)]), 0);
        while !queue.is_empty() {
            let (size, mut taken, mut has_spread) = (queue.len(), 0, false);
            while taken < if model.is(Way::LiveWalkerQueue) { queue.len() } else { size }
                && let Some((spot, moves)) = take(&mut queue, model.has(Flaw::DepthFirst))
            {
                let clock = if model.has(Flaw::ClockCountsCells) { dequeued } else { moves };
                (taken, dequeued) = (taken + 1, dequeued + 1);
                if checks_again && self.covered[spot.at] {
                    continue;
                }
                if !walks_first && (for_each_cell || !has_spread) {
                    self.spread();
                    has_spread = true;
                }
                if play.dies_leaving(spot.at) && self.covered[spot.at] {
                    continue;
                } else if play.is_goal(spot.at, moves > 0) {
                    return Some(clock);
                }
                for next in play.around(spot, Side::Walker) {
                    if !self.visited[next.at] && self.may_enter(next) {
                        if model.habits.looks_early && play.is_goal(next.at, true) {
                            return Some(clock + 1);
                        }
                        self.visited[next.at] = true;
                        queue.push_back((next, moves + 1));
                    }
                }
                if walks_first && for_each_cell {
                    self.spread();
                }
            }
            if walks_first && !for_each_cell {
                self.spread();
            }
        }
        None
    }

    fn may_enter(&self, spot: Spot) -> bool {
        let (play, model, at) = (self.play, self.play.model, spot.at);
        let looks_ahead = model.habits.style == Style::LooksAhead
            && !model.has(Flaw::TieAccepted)
            && (play.map.cells[at] != EXIT || play.floods(at));
        let is_hazard = |at: usize| {
            self.covered[at] || (play.map.cells[at] == HAZARD && !model.is(Way::RestAreFloor))
        };
        play.is_open(at)
            && (!self.covered[at] || play.is_safe_source(at))
            && !(looks_ahead && play.around(spot, Side::Walker).any(|next| is_hazard(next.at)))
    }

    fn may_cover(&self, at: usize) -> bool {
        let is_trail = self.visited[at] && self.play.model.habits.trail_blocks_hazard;
        !self.covered[at] && !is_trail && self.play.floods(at)
    }

    fn spread(&mut self) {
        let (play, model) = (self.play, self.play.model);
        if model.has(Flaw::HazardSpreadsInPlace) {
            return self.scan();
        }
        let (size, mut taken) =
            (if model.is(Way::OneCellSpreads) { 1 } else { self.front.len() }, 0);
        while taken < if model.is(Way::LiveHazardQueue) { self.front.len() } else { size }
            && let Some(spot) = self.front.pop_front()
        {
            taken += 1;
            for next in play.around(spot, Side::Hazard) {
                if self.may_cover(next.at) {
                    self.covered[next.at] = true;
                    self.front.push_back(next);
                }
            }
        }
    }

    fn scan(&mut self) {
        // Here the front only tells whether the scan before covered anything.
        if self.front.drain(..).count() == 0 {
            return;
        }
        let (play, looks) = (self.play, self.play.model.is(Way::DryCellsLook));
        for at in 0..self.covered.len() {
            if if looks { self.may_cover(at) } else { self.covered[at] } {
                let spot = play.spot(at);
                for next in play.around(spot, Side::Hazard) {
                    let (from, to) = if looks { (next, spot) } else { (spot, next) };
                    if self.covered[from.at] && self.may_cover(to.at) {
                        self.covered[to.at] = true;
                        self.front.push_back(to);
                    }
                }
            }
        }
    }
}
