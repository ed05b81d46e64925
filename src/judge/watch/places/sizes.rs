//! The lines that make tables, or hold a number that a large map outgrows.

use super::Places;
use crate::judge::contest::limits;
use crate::judge::syntax::{Kind, Node, constant, is_first_time, makes_table};

const LEAST_INFINITY: i64 = 20;

impl<'t> Places<'_, 't> {
    /// Numbers that are large, but less than the longest route, and are no sizes. A size that is
    /// also used as a time comes first.
    pub(super) fn short_numbers(&self) -> Vec<Node<'t>> {
        let (text, most) = (&self.probes.tree.source.text, limits::of(self.format).cells as i64);
        let is_size =
            |it: Node| text[..it.range().start].ends_with('[') && !it.is_child_of(Kind::List);
        let is_short =
            |it: &Node| it.number().is_some_and(|it| (LEAST_INFINITY..most).contains(&it));
        let tree = self.probes.tree;
        let sizes = Vec::from_iter(tree.all(Kind::Name).filter(|&it| is_size(it)).map(Node::text));
        let is_borrowed = |&name: &Node| {
            sizes.contains(&name.text())
                && is_first_time(name)
                && constant(name).is_some_and(|it| (LEAST_INFINITY..most).contains(&it))
        };
        let numbers = tree.all(Kind::Number).filter(is_short).filter(|&it| !is_size(it));
        tree.all(Kind::Name).filter(is_borrowed).chain(numbers).collect()
    }

    /// Those that are made anew for each case come first, and then the largest.
    pub(super) fn tables(&self) -> Vec<Node<'t>> {
        let mut tables =
            Vec::from_iter(self.probes.tree.root().descendants().filter(|&it| makes_table(it)));
        tables.sort_by_key(|it| {
            let is_made_once = self.cases.is_some_and(|cases| {
                !cases.contains(*it)
                    && it.function_name().is_none_or(|it| Some(it) == cases.function_name())
            });
            (is_made_once, std::cmp::Reverse(it.descendants().filter_map(Node::number).max()))
        });
        tables
    }
}
