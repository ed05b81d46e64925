//! The lines that decide whether the walker or the hazard is on a cell first.

use super::{Places, compares_times, sides};
use crate::judge::mistakes::Side;
use crate::judge::syntax::{Guard, Kind, Node, is_push};
use crate::judge::watch::probes::Act;

impl<'t> Places<'_, 't> {
    fn hazards_tables(&self) -> Vec<&'t str> {
        self.marks(Side::Hazard).filter_map(|usage| usage.table).collect()
    }

    /// Whether some part of it reads what the hazard writes.
    pub fn asks_hazard(&self, test: Node) -> bool {
        let tables = self.hazards_tables();
        self.probes.usages.iter().any(|it| {
            it.act == Act::Read
                && it.places > 0
                && test.contains(it.node)
                && it.table.is_some_and(|it| tables.contains(&it))
        })
    }

    /// Comparisons of times come first, and then the walker's own tests.
    pub(super) fn race_tests(&self) -> Vec<Node<'t>> {
        let [hazards, walkers] = Side::BOTH.map(|side| self.guards(side));
        let is_among = |guards: &[Guard], test| guards.iter().any(|it| it.condition.contains(test));
        let tests = self.probes.tree.root().descendants().filter_map(Node::condition);
        let mut clauses = Vec::from_iter(tests.flat_map(Node::clauses).filter(|&it| {
            // A function that serves both sides has the hazard's table under another name.
            let is_about_times = compares_times(it) && it.entries().next().is_some();
            match is_among(&walkers, it) {
                true => self.asks_hazard(it) || is_about_times,
                false => self.asks_hazard(it) && is_about_times && !is_among(&hazards, it),
            }
        }));
        let exit = Some(self.format.row().symbols[1]);
        clauses.retain(|clause| {
            clause
                .all(Kind::Text)
                .all(|it| it.symbol() != exit || clause.all(Kind::Text).count() > 1)
        });
        let nearness =
            |test| walkers.iter().position(|it| it.condition.contains(test)).unwrap_or(usize::MAX);
        clauses.sort_by_key(|&it| (!compares_times(it), nearness(it)));
        if clauses.is_empty() { self.tests(Side::Walker) } else { clauses }
    }

    /// With one queue, the pushes of the first cells. Otherwise the two sides' turns.
    pub(super) fn order(&self) -> Vec<Node<'t>> {
        if sides(self.format).count() < 2 {
            return Vec::new();
        }
        let queues = |side| {
            let steps = self
                .usages()
                .filter(move |(it, conduct)| it.act == Act::Push && conduct.moves(side));
            steps.map(move |(usage, _)| (usage.table, usage.node.loops().nth(1)))
        };
        let is_shared =
            queues(Side::Walker).any(|one| queues(Side::Hazard).any(|other| one == other));
        let turn = |side: Side| {
            if is_shared && self.callers(Side::Walker) == self.callers(Side::Hazard) {
                let records = self
                    .usages()
                    .filter(|(it, conduct)| is_push(it.node) && conduct.only_records(side));
                return records.map(|(usage, _)| usage.node).next();
            }
            let is_apart = self.callers(Side::Walker) != self.callers(Side::Hazard);
            let caller = self.callers(side).into_iter().find(|it| it.loops().next().is_some());
            caller.filter(|_| is_apart).or(self.loops(side).first().copied())
        };
        let turns = Vec::from_iter([Side::Walker, Side::Hazard].into_iter().filter_map(turn));
        // One function that makes both passes has no order in it.
        if turns.first() == turns.get(1) { Vec::new() } else { turns }
    }

    pub(super) fn first_values(&self) -> Vec<Node<'t>> {
        let tables = self.hazards_tables();
        let names = self.probes.tree.all(Kind::Name).filter(|it| tables.contains(&it.text()));
        let mut sentences = Vec::from_iter(names.filter_map(Node::sentence).filter(|it| {
            it.is(Kind::Declaration) || it.is(Kind::Statement) && it.entries().next().is_none()
        }));
        sentences.sort_by_key(|it| it.all(Kind::Number).next().is_none());
        sentences
    }
}
