//! A search that is too wrong to be known by what it does is known by its shape: a push in a loop
//! that pops.

use std::collections::HashSet;

use super::probes::{Act, Probes};
use super::trace::Trace;
use crate::judge::syntax::{Kind, Node, is_push, is_search};

pub struct Step<'t> {
    /// Its index among the usages.
    pub usage: usize,
    pub push: Node<'t>,
    pub search: Node<'t>,
}

impl<'t> Step<'t> {
    pub fn all(probes: &Probes<'t>) -> Vec<Self> {
        let pushes = probes.usages.iter().enumerate().filter(|(_, it)| it.act == Act::Push);
        let step = |(usage, push): (usize, Node<'t>)| {
            let search = push.nearest_while().filter(|&it| is_search(it))?;
            Some(Self { usage, push, search })
        };
        pushes.map(|(at, usage)| (at, usage.node)).filter_map(step).collect()
    }

    /// Whether its loop was reached, and yet it never ran.
    pub fn is_idle(&self, reached: &HashSet<Node<'t>>) -> bool {
        reached.iter().any(|&it| self.search.contains(it)) && !has_run(self.push, reached)
    }
}

pub fn has_run<'t>(node: Node<'t>, reached: &HashSet<Node<'t>>) -> bool {
    node.sentence().is_none_or(|it| reached.contains(&it))
}

/// Whether the program has such a search, and this run went on from no cell, by any means.
/// `cases` is the loop over the cases.
pub fn took_no_step<'t>(probes: &Probes<'t>, trace: &Trace<'t>, cases: Option<Node<'t>>) -> bool {
    let is_in_search = |it: &Node<'t>| it.loops().any(|it| it.is(Kind::While) && Some(it) != cases);
    let mut from_search = trace.sentences().skip_while(|it| !is_in_search(it));
    let recurses = |it: Node| it.calls().any(|call| Some(call.name.text()) == it.function_name());
    !Step::all(probes).is_empty()
        && !from_search.any(|it| it.descendants().any(is_push))
        && !trace.sentences().any(recurses)
}
