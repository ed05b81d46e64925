//! Finds where a program's searches left the true race, and the lines that decided it.
//!
//! Right programs differ from the race in harmless ways: one queues a cell and drops it later, another
//! floods no cell that the walker has passed. So the comparison follows only what made the answer
//! wrong: the false route of an answer that is too good, or the true route of one that is too bad.

use super::blame::{Blame, CAUSE, GUESS, SCENE};
use super::ending;
use super::searches::{Searches, Take};
use super::trace::Trace;
use super::truth::Truth;
use crate::Cell;
use crate::format::row::{Genre, Prints};
use crate::judge::contest::map::{EXIT, HAZARD, WALL};
use crate::judge::mistakes::Role;
use crate::judge::mistakes::Side::{self, Hazard, Walker};
use crate::judge::symptoms::Outcome;
use crate::judge::syntax::Node;
use crate::messages::lines as say;

/// The first cell on which the program and the race disagree.
#[derive(Clone, Copy)]
pub struct Difference {
    pub at: usize,
    pub minute: usize,
    /// The line that was running.
    pub line: Option<usize>,
    /// If the sides took turns out of time, the step at which the walker was in that minute.
    pub turn: Option<usize>,
}

pub struct Comparison<'a, 'b, 't> {
    pub blame: &'b mut Blame<'a, 't>,
    pub truth: &'b Truth<'b>,
    pub trace: &'b Trace<'t>,
    pub searches: &'b Searches<'t>,
}

impl<'t> Comparison<'_, '_, 't> {
    /// `None` if the searches are right as far as the answer needs them.
    pub fn first_difference(&mut self) -> Option<Difference> {
        let format = self.blame.places.format;
        let printed = Outcome::of(format, &self.trace.output).number();
        let right = Outcome::right(format, self.truth.map).number();
        if format.row().genre() == Genre::Margin {
            ending::blame_margin(self.blame, self.truth, self.trace, [printed, right]);
            return None;
        }
        if ending::blame_shortcut(self.blame, self.trace) {
            return None;
        }
        let is_alone = matches!(format.row().genre(), Genre::Maze | Genre::Flood);
        if Outcome::of(format, &self.trace.output) == Outcome::Other && is_alone {
            ending::blame_other_output(self.blame, self.trace);
        }
        // 0 or less is what a table holds for a cell never reached, so it stands for no false route.
        let is_too_good =
            printed.is_some_and(|printed| right.is_none_or(|right| (1..right).contains(&printed)));
        let difference = match printed.filter(|_| is_too_good) {
            _ if !format.has_walker() => self.in_flood(),
            _ if !self.searches.shows(Walker) => None,
            Some(number) => {
                let minutes = number - i64::from(format.row().prints == Prints::Cells);
                self.late_source().or_else(|| self.on_false_route(minutes))
            }
            None => self.on_true_route(),
        };
        let is_too_large = is_alone && right.is_some() && printed > right;
        let difference = difference.or_else(|| is_too_large.then(|| self.taken_twice())?);
        if !self.searches.shows(self.blame.places.main_side()) {
            self.blame.suspect(Role::Directions, CAUSE);
            self.blame.suspect(Role::Origin(self.blame.places.main_side()), CAUSE);
        }
        if difference.is_none() {
            ending::blame_answer(self.blame, self.truth, self.trace, [printed, right]);
        }
        difference
    }

    /// A source that is noted only when the walker has moved is given a race of its own.
    fn late_source(&mut self) -> Option<Difference> {
        let first_move =
            self.searches.takes.iter().find(|it| it.side == Walker && it.minute > 0)?;
        let sources = Vec::from_iter(self.searches.earliest(Hazard).filter(|it| it.minute == 0));
        let late = sources
            .iter()
            .find(|it| it.step > first_move.step)
            .filter(|_| sources.iter().any(|it| it.step < first_move.step))?;
        let [hazard, walker] = Side::BOTH.map(|side| self.blame.name(side));
        let starts = [self.blame.places.callers(Hazard), Vec::from_iter(late.node)].concat();
        for start in starts {
            self.blame.tell(start, Role::Origin(Hazard), SCENE, |line| {
                say::restarted(line, &walker, &hazard)
            });
        }
        Some(Difference { at: late.at, minute: 0, line: late.node.map(Node::line), turn: None })
    }

    pub(super) fn cell(&self, at: usize) -> Cell {
        self.truth.map.cell(at)
    }

    fn is_sound(&self, take: &Take) -> bool {
        let flood = self.truth.minute(Hazard, take.at);
        take.minute == 0
            || take.parent.is_some()
                && self.truth.map.cells[take.at] != WALL
                && flood.is_none_or(|flood| take.minute < flood)
    }

    /// The walker's ways to a way out, or to a cell beside one, each with the minutes that it takes.
    fn ways_out(&self) -> Vec<(i64, Vec<Take<'t>>)> {
        let (truth, last_move) = (self.truth, usize::from(!self.truth.goal.needs_exit()));
        let way_of = |take: Take<'t>| {
            let is_next = |at: usize| truth.is_way_out(at) && truth.map.cells[at] == EXIT;
            let moves_left = match truth.is_way_out(take.at) {
                true => last_move,
                false => truth.map.around(take.at).any(is_next).then_some(1)?,
            };
            Some(((take.minute + moves_left) as i64, self.searches.way_to(take)))
        };
        self.searches.earliest(Walker).filter_map(way_of).collect()
    }

    fn on_false_route(&mut self, printed: i64) -> Option<Difference> {
        let ways = self.ways_out();
        let (_, way) = ways.iter().min_by_key(|(minutes, way)| {
            (minutes.abs_diff(printed), way.iter().all(|take| self.is_sound(take)))
        })?;
        let take = *way.iter().find(|take| !self.is_sound(take))?;
        let Some(flood) = self.truth.minute(Hazard, take.at).filter(|_| take.parent.is_some())
        else {
            return Some(self.went_astray(take));
        };
        for at in self.truth.flood_to(take.at) {
            let minute = self.truth.minute(Hazard, at)?;
            match self.searches.take(Hazard, at).filter(|it| it.minute <= minute) {
                _ if !self.searches.shows(Hazard) => break,
                Some(own) if own.step <= take.step => {}
                Some(_) => return Some(self.came_late(take, flood)),
                None if self.searches.take(Walker, at).is_some() && minute > 0 && at == take.at => {
                    let refusal = self.refusal(Hazard, at, take.step);
                    if refusal.is_some() || self.is_flooding_after(take.step) {
                        let tests = Vec::from_iter(refusal.map(|it| it.clause.0));
                        self.blame.suspect_these(&tests, Role::Test(Hazard), CAUSE);
                        return Some(self.came_late(take, flood));
                    }
                    return Some(self.missed(Hazard, at, minute));
                }
                None => return Some(self.missed(Hazard, at, minute)),
            }
        }
        Some(self.let_in(take, flood))
    }

    fn is_flooding_after(&self, step: usize) -> bool {
        self.searches.takes.iter().any(|take| take.side == Hazard && take.step > step)
    }

    fn on_true_route(&mut self) -> Option<Difference> {
        let route = self.truth.route()?;
        let right = (route.len() - usize::from(self.truth.goal.needs_exit())) as i64;
        let is_found = |(minutes, way): &(i64, Vec<Take>)| {
            *minutes == right
                && way.iter().all(|take| self.is_sound(take))
                && way.last().is_some_and(|last| self.truth.is_way_out(last.at))
        };
        let is_missed = |&(minute, &at): &(usize, &usize)| {
            self.searches.take(Walker, at).is_none_or(|take| take.minute > minute)
        };
        let found =
            self.ways_out().into_iter().find(is_found).and_then(|(_, way)| way.last().copied());
        if let Some(last) = found {
            let has_answered =
                Outcome::of(self.blame.places.format, &self.trace.output).number().is_some();
            return if has_answered {
                None
            } else {
                self.dropped(last).or_else(|| self.never_left(last))
            };
        }
        let (minute, &at) = route.iter().enumerate().find(is_missed)?;
        // Many programs answer as they see the way out, and never queue it.
        let is_last = minute == route.len() - 1;
        if is_last && Outcome::of(self.blame.places.format, &self.trace.output).number().is_some() {
            return None;
        }
        let (known, difference) = (self.blame.suspects.len(), self.missed(Walker, at, minute));
        let is_explained = self.blame.suspects[known..].iter().any(|it| it.weight >= SCENE);
        if is_last {
            self.blame.suspect(Role::ExitTest, if is_explained { GUESS } else { SCENE });
        }
        Some(difference)
    }

    /// The side took a cell that it can never be on, or none that it was beside.
    pub(super) fn went_astray(&mut self, take: Take<'t>) -> Difference {
        let Take { side, at, minute, node, .. } = take;
        let (who, cell) = (self.blame.name(side), self.cell(at));
        if let Some(node) = node.filter(|_| take.parent.is_none()) {
            self.blame.tell(node, Role::Step(side), SCENE, |line| say::jumped(line, &who, cell));
            // On a map with no source, the hazard can only have been given a false start.
            let has_origin = side == Walker || self.truth.map.cells.contains(&HAZARD);
            self.blame
                .suspect(if has_origin { Role::Directions } else { Role::Origin(side) }, CAUSE);
            // A queue in an array gives a stray cell if its loop goes on past its end.
            if self.blame.places.of(Role::Pop).is_empty() {
                self.blame.suspect(Role::Loop(side), CAUSE * 1.1);
            }
        } else {
            let is_den = self.truth.map.cells[at] == EXIT;
            let sentence = if is_den { say::let_into_den } else { say::let_into_wall };
            self.blame.tell_of(Role::Test(side), SCENE, |line| sentence(line, &who, cell, minute));
        }
        Difference { at, minute, line: node.map(Node::line), turn: None }
    }

    fn came_late(&mut self, take: Take<'t>, flood: usize) -> Difference {
        let ([hazard, walker], cell) =
            (Side::BOTH.map(|it| self.blame.name(it)), self.cell(take.at));
        self.blame.tell_of(Role::Order, SCENE, |line| {
            say::came_late(line, &walker, cell, take.minute, &hazard, flood)
        });
        self.blame.suspect(Role::Loop(Hazard), CAUSE);
        self.blame.suspect(Role::Race, GUESS);
        let line = take.node.map(Node::line);
        Difference { at: take.at, minute: take.minute, line, turn: Some(take.step) }
    }

    fn let_in(&mut self, take: Take<'t>, flood: usize) -> Difference {
        let ([hazard, walker], cell) =
            (Side::BOTH.map(|it| self.blame.name(it)), self.cell(take.at));
        self.blame.tell_of(Role::Race, SCENE, |line| {
            say::let_in(line, &walker, cell, take.minute, &hazard, flood)
        });
        self.blame
            .suspect(if flood == 0 { Role::Origin(Hazard) } else { Role::Mark(Hazard) }, GUESS);
        Difference { at: take.at, minute: take.minute, line: take.node.map(Node::line), turn: None }
    }
}
