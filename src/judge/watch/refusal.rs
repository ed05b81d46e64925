//! Finds the condition that kept a side from a cell.

use super::places::Places;
use super::roles::events;
use super::trace::{Step, Trace};
use crate::judge::contest::map::Map;
use crate::judge::mistakes::Side;
use crate::judge::syntax::{Guard, Node, is_pop};

pub struct Refusal<'t> {
    pub guard: Guard<'t>,
    pub step: usize,
    /// The part of the condition that settled it, and what that came to.
    pub clause: (Node<'t>, bool),
    /// The cells that the program had looked at since its last decision.
    pub cells: Vec<usize>,
}

/// Each time that a guard of this side's steps turned it away.
pub fn refusals<'t>(
    places: &Places<'_, 't>,
    map: &Map,
    trace: &Trace<'t>,
    side: Side,
) -> Vec<Refusal<'t>> {
    let (own, all) = (places.guards(side), Side::BOTH.map(|side| places.guards(side)).concat());
    let mut events = events(places.probes, trace).into_iter().peekable();
    let (mut found, mut cells, mut clause) = (Vec::new(), Vec::new(), None);
    for (step, what) in trace.steps.iter().enumerate() {
        match *what {
            Step::Usage(usage, _) => {
                let event = events.next_if(|event| event.step == step);
                cells.extend(event.and_then(|event| places.roles.cell(map, &event)));
                if Side::BOTH.into_iter().any(|side| places.is_step(side, usage)) {
                    cells.clear();
                }
            }
            Step::Clause(node, holds) => clause = Some((node, holds)),
            Step::Condition(condition, holds) => {
                let guard = Guard { condition, admits: !holds };
                let clause = clause.take().filter(|it| condition.contains(it.0));
                if own.contains(&guard) {
                    let clause = clause.unwrap_or((condition, holds));
                    found.push(Refusal { guard, step, clause, cells: cells.clone() });
                }
                if all.contains(&guard) {
                    cells.clear();
                }
            }
            // What was looked at before a pop has nothing to do with the next cell.
            Step::Statement(node) if node.descendants().any(is_pop) => cells.clear(),
            Step::Statement(_) => {}
        }
    }
    found
}
