//! The part of the comparison that asks why a side did not come to a cell.

use super::blame::{CAUSE, GUESS, SCENE};
use super::compare::{Comparison, Difference};
use super::places::compares_times;
use super::refusal::{Refusal, refusals};
use super::roles::events;
use super::searches::Take;
use super::trace::Step;
use crate::judge::mistakes::Role;
use crate::judge::mistakes::Side::{self, Hazard, Walker};
use crate::judge::syntax::{Guard, Kind, Node, guards_of};
use crate::messages::lines as say;
use crate::messages::safe::excerpt;

const MOST_QUOTED: usize = 60;

impl<'t> Comparison<'_, '_, 't> {
    pub(super) fn refusal(&self, side: Side, at: usize, after: usize) -> Option<Refusal<'t>> {
        let places = self.blame.places;
        let all = refusals(places, self.truth.map, self.trace, side).into_iter();
        let mut later =
            all.filter(|it| it.step > after && places.is_for_neighbours(side, it.guard));
        later.find(|it| it.cells.contains(&at))
    }

    /// The side should have been on the cell in this minute, and was not.
    pub(super) fn missed(&mut self, side: Side, at: usize, minute: usize) -> Difference {
        let (who, cell) = (self.blame.name(side), self.cell(at));
        let mut difference = Difference { at, minute, line: None, turn: None };
        let before = self.truth.map.around(at).filter_map(|near| self.searches.take(side, near));
        let Some(parent) = before.filter(|it| it.minute + 1 == minute).min_by_key(|it| it.step)
        else {
            self.blame
                .tell_of(Role::Origin(side), SCENE, |line| say::origin_missed(line, &who, cell));
            return difference;
        };
        if let Some(Refusal { clause: (clause, holds), step, .. }) =
            self.refusal(side, at, parent.step)
        {
            let flooded = self.searches.take(Hazard, at).filter(|it| it.step < step);
            let is_flooded = side == Walker && self.blame.places.asks_hazard(clause);
            let misled = flooded
                .filter(|_| is_flooded)
                .and_then(|it| self.misled_by(it, clause, minute, step));
            let weight = if misled.is_some() { GUESS } else { SCENE };
            self.blame.tell(clause, Role::Test(side), weight, |line| {
                say::refused(line, &who, cell, minute, &say::came_to(&quoted(clause), holds))
            });
            self.suspect_behind(clause, step, side);
            if minute == 1 && compares_times(clause) && !is_flooded {
                // The first cell's own time is the other half of that comparison.
                self.blame.suspect(Role::Origin(side), CAUSE);
            }
            difference.line = Some(clause.line());
            return misled.unwrap_or(difference);
        }
        if let Some(dropped) = self.dropped(parent) {
            return Difference { line: dropped.line, ..difference };
        }
        let from = self.cell(parent.at);
        if self.has_looked_around(parent) {
            self.blame
                .tell_of(Role::Step(side), CAUSE, |line| say::never_tried(line, &who, from, cell));
            self.blame.suspect(Role::Directions, GUESS);
            self.blame.suspect(Role::Test(side), GUESS);
        } else {
            self.stopped(parent);
            // A cell that was only marked may lack its place in the queue.
            let marked = parent.node.filter(|it| parent.minute > 0 && !it.is(Kind::Call));
            self.blame.suspect_these(&Vec::from_iter(marked), Role::Step(side), CAUSE * 1.2);
        }
        if minute == 1 {
            self.blame.suspect(Role::Origin(side), CAUSE);
        }
        difference
    }

    /// Whether the side's search looked at some new neighbour of the cell, once it had taken it.
    fn has_looked_around(&self, take: Take<'t>) -> bool {
        let (places, map) = (self.blame.places, self.truth.map);
        let around = Vec::from_iter(map.around(take.at).filter(|&at| Some(at) != take.parent));
        let loops =
            Vec::from_iter(places.steps(take.side).iter().filter_map(|it| it.loops().next()));
        around.is_empty()
            || events(places.probes, self.trace).iter().any(|event| {
                event.step > take.step
                    && loops.iter().any(|it| it.contains(places.probes.usages[event.usage].node))
                    && places.roles.cell(map, event).is_some_and(|at| around.contains(&at))
            })
    }

    /// The walker was on a way out in time. Says if the search ended before that cell's turn.
    pub(super) fn never_left(&mut self, take: Take<'t>) -> Option<Difference> {
        let later = self.trace.steps[take.step..].iter().filter_map(Step::sentence);
        let places = self.blame.places;
        let is_for_cell = |test: &Node<'t>| {
            !places.is_for_neighbours(Walker, Guard { condition: *test, admits: true })
        };
        let tests = Vec::from_iter(
            places.of(Role::ExitTest).into_iter().filter(|&it| places.is_in_search(it)),
        );
        let is_tested = later.filter(|it| tests.contains(it)).any(|it| is_for_cell(&it));
        if tests.is_empty() || is_tested || self.has_looked_around(take) || take.minute == 0 {
            return None;
        }
        self.stopped(take);
        self.blame.suspect(Role::ExitTest, GUESS);
        Some(Difference { at: take.at, minute: take.minute, line: None, turn: None })
    }

    /// The search ended with this cell still to come. Blames the loop or the jump that ended it.
    fn stopped(&mut self, take: Take<'t>) {
        let places = self.blame.places;
        let steps = [places.steps(take.side), places.callers(take.side)].concat();
        let is_search =
            |it: Node<'t>| Some(it) != places.cases && steps.iter().any(|&step| it.contains(step));
        let enders = self.trace.steps[take.step..].iter().filter_map(|step| match *step {
            Step::Condition(test, false) => {
                test.loops().next().filter(|&it| it.condition() == Some(test) && is_search(it))
            }
            Step::Statement(jump) if matches!(jump.kind(), Kind::Break | Kind::Return) => {
                jump.loops().next().filter(|&it| is_search(it)).and(jump.enclosing(Kind::If))
            }
            _ => None,
        });
        let (who, cell) = (self.blame.name(take.side), self.cell(take.at));
        let story = |line| say::stopped(line, &who, cell, take.minute);
        // A turn that a test can skip is as good as an end.
        let turns = places.callers(take.side).into_iter().filter(|&it| places.is_in_search(it));
        let tests = Vec::from_iter(turns.flat_map(guards_of).map(|guard| guard.condition));
        self.blame.suspect_these(&tests, Role::Loop(take.side), CAUSE);
        let pops = places.of(Role::Pop);
        let queues = Vec::from_iter(pops.iter().filter_map(|it| Some(it.call()?.receiver?.text())));
        let later = self.trace.steps[take.step..].iter().filter_map(Step::sentence);
        let mut writes = later.filter_map(|it| it.parts().find_map(Node::assignment));
        if let Some((queue, _)) =
            writes.find(|it| queues.contains(&it.0.text()) && it.0.loops().any(is_search))
        {
            self.blame.tell(queue, Role::Loop(take.side), CAUSE * 1.2, |line| {
                say::replaces_queue(line, queue.text())
            });
        }
        let mut enders = Vec::from_iter(enders.rev());
        enders.dedup();
        match enders.split_first() {
            Some((&last, _)) if places.waits_for_queue(take.side, last) => self.lost(take),
            Some((&last, earlier)) => {
                self.blame.tell(last, Role::Loop(take.side), SCENE, story);
                self.blame.suspect_these(
                    &earlier[..earlier.len().min(1)],
                    Role::Loop(take.side),
                    CAUSE,
                );
                self.blame.suspect(Role::Loop(take.side), GUESS);
            }
            None => self.blame.tell_of(Role::Loop(take.side), CAUSE, story),
        }
    }

    /// The queue ran empty, so its loop is not at fault: the cell never got in, or came out as another.
    fn lost(&mut self, Take { side, at, minute, node, .. }: Take<'t>) {
        let (who, cell) = (self.blame.name(side), self.cell(at));
        if minute == 0 && node.is_none() {
            self.blame
                .tell_of(Role::Origin(side), CAUSE, |line| say::origin_missed(line, &who, cell));
        }
        self.blame.suspect(Role::Test(side), CAUSE);
        self.blame.suspect(Role::Step(side), GUESS);
        self.blame.suspect(Role::Directions, GUESS);
        self.blame.suspect(Role::Pop, GUESS);
        self.blame.suspect(Role::Loop(side), GUESS);
    }

    /// A test that is a call of the program's own was settled within that function.
    fn suspect_behind(&mut self, clause: Node<'t>, step: usize, side: Side) {
        let called = Vec::from_iter(clause.calls().map(|call| Some(call.name.text())));
        let earlier = self.trace.steps[..step].iter().rev().filter_map(|step| match *step {
            Step::Clause(node, _) | Step::Condition(node, _) => Some(node),
            _ => None,
        });
        let inner = earlier.take(3).find(|node| called.contains(&node.function_name()));
        self.blame.suspect_these(&Vec::from_iter(inner), Role::Test(side), SCENE);
        if compares_times(clause) && self.blame.places.asks_hazard(clause) {
            self.blame.suspect(Role::FirstValues, GUESS);
        }
    }

    /// Whether the side was on the cell in time, and a test then kept it from going on.
    pub(super) fn dropped(&mut self, take: Take<'t>) -> Option<Difference> {
        let (places, Take { side, at, minute, .. }) = (self.blame.places, take);
        let mut all = refusals(places, self.truth.map, self.trace, side).into_iter();
        let Refusal { clause: (clause, holds), .. } = all.find(|it| {
            it.step > take.step
                && !places.is_for_neighbours(side, it.guard)
                && it.cells.last() == Some(&at)
                && !places.answers.exit_tests().contains(&it.guard.condition)
        })?;
        let (who, cell) = (self.blame.name(side), self.cell(at));
        self.blame.tell(clause, Role::Test(side), SCENE, |line| {
            say::dropped(line, &who, cell, minute, &say::came_to(&quoted(clause), holds))
        });
        self.blame.suspect(Role::Order, GUESS);
        Some(Difference { at, minute, line: Some(clause.line()), turn: None })
    }

    /// The walker's test in this minute found the hazard there. Says if the hazard was at fault.
    fn misled_by(
        &mut self,
        take: Take<'t>,
        test: Node,
        minute: usize,
        step: usize,
    ) -> Option<Difference> {
        let way = self.searches.way_to(take);
        let is_possible = |it: &Take| {
            it.minute == 0 || it.parent.is_some() && self.truth.minute(Hazard, it.at).is_some()
        };
        if let Some(&stray) = way.iter().find(|it| !is_possible(it)) {
            return Some(self.went_astray(stray));
        } else if compares_times(test) {
            return None;
        }
        let (who, cell, right) = (self.blame.name(Hazard), self.cell(take.at), take.minute);
        self.blame.tell_of(Role::Loop(Hazard), SCENE, |line| {
            say::came_early(line, &who, cell, minute, right)
        });
        let line = take.node.map(Node::line);
        Some(Difference { at: take.at, minute, line, turn: Some(step) })
    }
}

pub(super) fn quoted(node: Node) -> String {
    excerpt(&node.text().split_whitespace().collect::<Vec<_>>().join(" "), MOST_QUOTED)
}
