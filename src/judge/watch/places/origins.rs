//! The lines that put the first cells into a search.

use super::Places;
use crate::judge::mistakes::Side;
use crate::judge::syntax::{Kind, Node};
use crate::judge::watch::probes::Act;

const SEEKERS: [&str; 2] = ["index", "indexOf"];

impl<'t> Places<'_, 't> {
    pub(super) fn origins(&self, side: Side) -> Vec<Node<'t>> {
        let [start, _, hazard, ..] = self.format.row().symbols;
        let symbol = if side == Side::Hazard { hazard } else { start };
        let is_symbol =
            |node: Node| node.symbol() == Some(symbol) || node.text().as_bytes() == [symbol];
        let finds = |test: &Node| {
            let mut comparisons = test.condition().into_iter().flat_map(Node::all_comparisons);
            comparisons.any(|it| it.affirms() && (is_symbol(it.right) || is_symbol(it.left)))
        };
        let mut finders = Vec::from_iter(self.probes.tree.all(Kind::If).filter(finds));
        let searches = Side::BOTH.map(|side| self.steps(side)).concat();
        let searches = Vec::from_iter(searches.iter().filter_map(|it| it.nearest_while()));
        finders.retain(|&finder| {
            searches.iter().all(|&it| !it.contains(finder) || Some(it) == self.cases)
        });
        let notes = finders.iter().filter_map(|it| it.body()?.statements().first().copied());
        let records = self
            .usages()
            .filter(|(it, conduct)| it.act != Act::Write && conduct.only_records(side));
        let records = records.map(|(usage, _)| usage.node);
        // A line such as `row.find("*")` has no `if`, and finds only the first of a row.
        let seeks = |it: &Node| {
            let call = it.passed_to();
            let is_sought = call.is_some_and(|call| SEEKERS.contains(&call.name.text()));
            is_symbol(*it) && it.is_child_of(Kind::Arguments) && (it.is(Kind::Text) || is_sought)
        };
        let seekers = self.probes.tree.root().descendants().filter(seeks);
        let (numbers, texts): (Vec<_>, Vec<_>) = seekers.partition(|it| it.is(Kind::Number));
        let found = numbers
            .into_iter()
            .filter(|_| side == Side::Hazard)
            .chain(notes.take(1))
            .chain(finders.first().and_then(|&it| handing_on(it)))
            .chain(texts)
            .chain(records)
            .chain(finders.iter().copied());
        let found = Vec::from_iter(self.corner_records(side).into_iter().chain(found));
        if found.is_empty() { self.first_pushes(side) } else { found }
    }

    /// What else fills those, which a probe does not recognise if it is given the wrong cell.
    fn first_pushes(&self, side: Side) -> Vec<Node<'t>> {
        let (queues, steps) = (self.queues(side), self.steps(side));
        let pushes = self.probes.usages.iter().filter(|it| it.act == Act::Push);
        let own = pushes.filter(|it| it.table.is_some_and(|table| queues.contains(&table)));
        own.map(|it| it.node).filter(|it| !steps.contains(it)).collect()
    }

    /// What sets up a start in the corner, which no probe sees, since its numbers are written out.
    fn corner_records(&self, side: Side) -> Vec<Node<'t>> {
        let is_in_corner = side == Side::Walker && self.format.row().in_corners();
        if !is_in_corner {
            return Vec::new();
        }
        let queues = self.queues(side);
        let names_corner = |it: Node| {
            let is_cell = it.is(Kind::List) || it.is(Kind::Arguments) || it.is_target();
            let cell = it
                .entry()
                .map_or_else(|| Vec::from_iter(it.parts().take(2)), |it| it.indices.into());
            is_cell
                && matches!(cell[..], [row, col] if row.number().is_some() && row.text() == col.text())
        };
        let statements = self.probes.tree.root().descendants().filter(|it| {
            matches!(it.kind(), Kind::Statement | Kind::Declaration) && it.loops().next().is_none()
        });
        let is_record = |it: &Node| {
            let is_queued = queues.iter().any(|queue| it.mentions(queue));
            let is_set = it.entries().any(|entry| entry.node.is_target());
            (is_queued || is_set) && it.descendants().any(names_corner)
        };
        let mut records = Vec::from_iter(statements.filter(is_record));
        // One that also holds the count has a third number.
        records.sort_by_key(|it| it.all(Kind::Number).count() < 3);
        records
    }
}

/// The first call that is given the row and the column which the `finder` has stored.
fn handing_on(finder: Node) -> Option<Node> {
    let is_stored = |it: &Node| it.is(Kind::Name) && it.is_target();
    let [row, col] = Vec::from_iter(finder.body()?.descendants().filter(is_stored))[..] else {
        return None;
    };
    let mut calls = finder.tree.all(Kind::Arguments).filter(|&it| !finder.contains(it));
    calls.find(|it| it.mentions(row.text()) && it.mentions(col.text()))
}
