//! The tables of steps from a cell to its neighbours.

use super::kind::Kind;
use super::tree::{Node, Tree};

const LEAST_STEPS: usize = 3;
pub const NEIGHBOURS: [(i64, i64); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];

/// The steps that a program takes from a cell.
pub struct Directions<'t> {
    /// One list of pairs, or a list for the rows and one for the columns.
    pub lists: Vec<Node<'t>>,
    pub steps: Vec<(i64, i64)>,
}

impl Directions<'_> {
    pub fn are_the_neighbours(&self) -> bool {
        self.steps.len() == NEIGHBOURS.len() && NEIGHBOURS.iter().all(|it| self.steps.contains(it))
    }
}

pub fn directions<'t>(tree: &'t Tree<'t>) -> Vec<Directions<'t>> {
    let lists = tree.all(Kind::List).filter_map(|list| Some((list, steps_of(list)?)));
    let (of_pairs, flat): (Vec<_>, Vec<_>) =
        lists.partition(|(list, _)| list.parts().all(|it| it.is(Kind::List)));
    let mut all = Vec::new();
    let mut add = |lists: Vec<Node<'t>>, downs: &[i64], rights: &[i64]| {
        let steps = downs.iter().copied().zip(rights.iter().copied()).collect();
        all.push(Directions { lists, steps });
    };
    for (list, numbers) in of_pairs {
        let rows = Vec::from_iter(list.parts());
        if rows.len() == 2 {
            let (downs, rights) = numbers.split_at(numbers.len() / 2);
            add(rows, downs, rights);
        } else if 2 * rows.len() == numbers.len() {
            let (downs, rights): (Vec<_>, Vec<_>) =
                numbers.chunks_exact(2).map(|it| (it[0], it[1])).unzip();
            add(vec![list], &downs, &rights);
        }
    }
    if let [(one, downs), (other, rights)] = &flat[..] {
        add(vec![*one, *other], downs, rights);
    }
    all
}

/// All the numbers of such a table, whether it has one number for each step or a pair.
pub fn steps_of(list: Node) -> Option<Vec<i64>> {
    let is_whole = list.is(Kind::List) && !list.is_child_of(Kind::List);
    let is_own = |it: &Node| is_whole && it.parent().and_then(Node::number).is_none();
    let steps = Vec::from_iter(list.descendants().filter(is_own).filter_map(Node::number));
    let are_steps = steps.contains(&-1) && steps.iter().all(|step| (-1..=1).contains(step));
    (are_steps && steps.len() >= LEAST_STEPS).then_some(steps)
}
