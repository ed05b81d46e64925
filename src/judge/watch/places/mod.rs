//! Finds the lines that have a role, from what was learnt of the usages and from the text around them.

mod clock;
mod origins;
mod race;
mod sizes;

use super::answers::Answers;
use super::probes::{Act, Probes, Usage};
use super::roles::{Conduct, Roles};
use super::searches::moving_act;
use crate::Format;
use crate::judge::contest::limits::has_cases;
use crate::judge::mistakes::{Role, Side};
use crate::judge::syntax::{
    self, Comparison, Guard, Kind, Node, case_loop, guards_of, is_pop, is_read, leftovers,
    ordering_behind, skips_to_next_case, steps_of,
};
use crate::messages::Message;

pub struct Places<'a, 't> {
    pub probes: &'a Probes<'t>,
    pub roles: Roles<'t>,
    pub format: Format,
    pub answers: Answers<'t>,
    acts: [Option<Act>; 2],
    /// The loop over the cases.
    pub cases: Option<Node<'t>>,
}

impl<'a, 't> Places<'a, 't> {
    pub fn new(probes: &'a Probes<'t>, roles: Roles<'t>, format: Format) -> Self {
        let acts = Side::BOTH.map(|side| moving_act(probes, &roles, side));
        let cases = case_loop(probes.tree).filter(|_| has_cases(format));
        Self { probes, roles, format, answers: Answers::of(probes.tree, format), acts, cases }
    }

    /// The likeliest first, and each once.
    pub fn of(&self, role: Role) -> Vec<Node<'t>> {
        let tree = self.probes.tree;
        let mut nodes = match role {
            Role::Origin(side) => self.origins(side),
            Role::Test(side) => self.tests(side),
            Role::Step(side) => self.steps(side),
            Role::Mark(side) => self.marks(side).map(|usage| usage.node).collect(),
            Role::Loop(side) => self.loops(side),
            Role::Pop => self.in_main_loop(is_pop),
            Role::Race => self.race_tests(),
            Role::Order => self.order(),
            Role::Clock => self.clock(),
            Role::Header => syntax::sides(tree).map(Vec::from).unwrap_or_default(),
            Role::Reading => tree.root().descendants().filter(|&it| reads_rows(it)).collect(),
            Role::Bounds => self.bounds(),
            Role::Directions => self.directions(),
            Role::FirstValues => self.first_values(),
            Role::Leftover => {
                let mut leftovers = leftovers(tree).into_iter();
                let skips = self.cases.into_iter().flat_map(skips_to_next_case);
                let first = leftovers.next();
                let early_end = first.and_then(|queue| self.early_end(queue));
                skips.chain(first).chain(self.cases).chain(early_end).chain(leftovers).collect()
            }
            Role::ExitTest => {
                let origins = Side::BOTH.map(|side| self.origins(side)).concat();
                let mut tests = self.answers.exit_tests();
                tests.retain(|&test| {
                    origins.iter().all(|it| !(it.is(Kind::If) && it.condition() == Some(test)))
                });
                tests
            }
            Role::StartTest => {
                let names_edges =
                    |test: &Node| test.all_comparisons().filter(|it| it.affirms()).count() > 2;
                let calls_own =
                    |test: Node| test.calls().any(|it| tree.function(it.name.text()).is_some());
                let is_about_edges = |test: Node| test.clauses().len() > 2 || calls_own(test);
                let mut tests = self.of(Role::ExitTest);
                tests.extend(tree.all(Kind::If).filter_map(Node::condition).filter(names_edges));
                tests.sort_by_key(|&it| (!is_about_edges(it), self.is_in_search(it)));
                tests
            }
            Role::Tables => self.tables(),
            Role::Infinity => self.short_numbers(),
            Role::Answer => {
                let results = self.answers.flow.iter().filter(|it| it.is(Kind::Return));
                self.answers.prints.iter().rev().chain(results.rev()).copied().collect()
            }
        };
        let mut lines = std::collections::HashSet::new();
        nodes.retain(|node| lines.insert(node.line()));
        nodes
    }

    /// The jump that ends the search while this queue may still hold cells.
    fn early_end(&self, queue: Node) -> Option<Node<'t>> {
        let pops_it = |it: Node| is_pop(it) && it.mentions(queue.text());
        let search = self.main_loop().filter(|it| it.descendants().any(pops_it))?;
        let ends = |it: &Node<'t>| {
            it.is(Kind::Return) || it.is(Kind::Break) && it.loops().next() == Some(search)
        };
        search.descendants().find(ends)
    }

    /// Whether it is in some loop other than that over the cases.
    pub fn is_in_search(&self, node: Node) -> bool {
        node.loops().any(|it| Some(it) != self.cases)
    }

    /// What the problem calls the side.
    pub fn name(&self, side: Side) -> Message {
        let row = self.format.row();
        if side == Side::Hazard { row.names.hazard() } else { row.names.walker() }
    }

    /// The one whose search gives the answer.
    pub fn main_side(&self) -> Side {
        if self.format.has_walker() { Side::Walker } else { Side::Hazard }
    }

    /// The loop over that side's queue.
    pub fn main_loop(&self) -> Option<Node<'t>> {
        let side = self.main_side();
        let is_search = |it: &Node<'t>| it.is(Kind::While) && Some(*it) != self.cases;
        let mut moves = self.steps(side).into_iter().chain(self.marks(side).map(|it| it.node));
        moves.find_map(|node| node.loops().filter(is_search).last())
    }

    /// Whether the loop asks only if the queue that this side's steps fill has a cell.
    pub fn waits_for_queue(&self, side: Side, the_loop: Node) -> bool {
        let Some(test) = the_loop.condition().filter(|_| the_loop.is(Kind::While)) else {
            return false;
        };
        let is_plain = test.clauses().len() == 1
            && test.all_comparisons().all(|it| it.right.number() == Some(0));
        is_plain && self.queues(side).iter().any(|queue| test.mentions(queue))
    }

    /// Whether the search that gives the answer calls itself for each step.
    pub fn is_recursive(&self) -> bool {
        let steps = self.steps(self.main_side()).into_iter();
        steps.filter_map(|it| it.enclosing(Kind::Function)).any(syntax::is_recursive_search)
    }

    pub fn knows(&self, side: Side) -> bool {
        self.acts[side as usize].is_some()
    }

    pub fn is_step(&self, side: Side, usage: usize) -> bool {
        let act = self.probes.usages[usage].act;
        self.roles.0[usage].moves(side) && self.acts[side as usize] == Some(act)
    }

    fn usages(&self) -> impl Iterator<Item = (&Usage<'t>, &Conduct<'t>)> {
        self.probes.usages.iter().zip(&self.roles.0)
    }

    pub fn steps(&self, side: Side) -> Vec<Node<'t>> {
        let usages = self.probes.usages.iter().enumerate();
        usages.filter(|&(at, _)| self.is_step(side, at)).map(|(_, usage)| usage.node).collect()
    }

    /// The writes to a table or a set that go with this side's steps.
    pub fn marks(&self, side: Side) -> impl Iterator<Item = &Usage<'t>> {
        let is_asked =
            |table| self.usages().any(|(it, _)| it.act == Act::Read && it.table == table);
        let marks = self.usages().filter(move |(_, conduct)| conduct.moves(side)).map(|it| it.0);
        marks.filter(move |it| it.act == Act::Write || it.act == Act::Push && is_asked(it.table))
    }

    /// Those within the loops around this side's steps, from the nearest.
    pub fn guards(&self, side: Side) -> Vec<Guard<'t>> {
        let of_step = |step: Node<'t>| {
            let search = step.nearest_while().or(step.loops().last());
            let is_within =
                move |it: &Guard| search.is_none_or(|search| search.contains(it.condition));
            guards_of(step).into_iter().filter(is_within)
        };
        self.steps(side).into_iter().flat_map(of_step).collect()
    }

    /// Whether the guard is asked for each neighbour, and not for the cell that the side is on.
    pub fn is_for_neighbours(&self, side: Side, guard: Guard) -> bool {
        let mut loops = self.steps(side).into_iter().map(|step| step.loops().next());
        loops.any(|innermost| innermost.is_none_or(|it| it.contains(guard.condition)))
    }

    fn tests(&self, side: Side) -> Vec<Node<'t>> {
        let guards = self.guards(side).into_iter().filter(|&it| self.is_for_neighbours(side, it));
        let mut tests = Vec::from_iter(guards.map(|guard| guard.condition));
        tests
            .sort_by_key(|it| (it.all(Kind::Text).next().is_none(), it.entries().next().is_none()));
        tests
    }

    /// The tables of steps, and then the lines that work out a neighbour from them.
    fn directions(&self) -> Vec<Node<'t>> {
        let tree = self.probes.tree;
        let lists = Vec::from_iter(tree.all(Kind::List).filter(|&it| steps_of(it).is_some()));
        let names = lists
            .iter()
            .filter_map(|it| it.lineage().find_map(Node::assignment)?.0.all(Kind::Name).next());
        let names = Vec::from_iter(names.map(Node::text));
        let is_sum = |node: &Node| {
            node.parent().is_some_and(|it| it.is(Kind::Binary) && it.operator() == "+")
        };
        let uses = tree
            .all(Kind::Index)
            .filter(|it| it.parts().next().is_some_and(|it| names.contains(&it.text())));
        // One that is not added to anything stands out.
        let (sums, odd): (Vec<_>, Vec<_>) = uses.partition(is_sum);
        [odd, lists, sums].concat()
    }

    fn bounds(&self) -> Vec<Node<'t>> {
        let tests = [Side::Walker, Side::Hazard].map(|side| self.tests(side)).concat();
        let (mut plain, others): (Vec<_>, Vec<_>) = tests.into_iter().partition(|test| {
            test.all_comparisons().any(|it| it.is_ordering() && it.left.entry().is_none())
        });
        plain.extend(others.iter().filter_map(|&test| ordering_behind(self.probes.tree, test)));
        // Such as the `if` of a comprehension, in a function that lists the neighbours.
        let is_bound = |test: &Node| {
            let orderings = Vec::from_iter(test.all_comparisons().filter(|it| it.is_ordering()));
            let has_zero = |it: &Comparison| [it.left, it.right].iter().any(|it| it.text() == "0");
            orderings.len() >= 4 && orderings.iter().any(has_zero)
        };
        let conditions = self.probes.tree.root().descendants().filter_map(Node::condition);
        plain.extend(conditions.filter(is_bound));
        if plain.is_empty() { others } else { plain }
    }

    /// The loop over a side's queue, the call that starts it, and the loops further out.
    fn loops(&self, side: Side) -> Vec<Node<'t>> {
        let Some(step) = self.steps(side).first().copied() else { return Vec::new() };
        let mut loops = Vec::from_iter(step.loops().skip(1));
        loops.retain(|&it| Some(it) != self.cases);
        let outer = loops.split_off(loops.len().min(1));
        [loops, self.callers(side), outer].concat()
    }

    pub fn callers(&self, side: Side) -> Vec<Node<'t>> {
        self.roles.0.iter().flat_map(|conduct| conduct.callers(side)).collect()
    }

    /// The names of the queues that this side's steps fill.
    fn queues(&self, side: Side) -> Vec<&'t str> {
        self.steps(side).into_iter().filter_map(|it| Some(it.call()?.receiver?.text())).collect()
    }

    fn in_main_loop(&self, is_wanted: impl Fn(Node) -> bool) -> Vec<Node<'t>> {
        let loops = self.steps(self.main_side()).first().map(|it| Vec::from_iter(it.loops()));
        let callers = self.callers(self.main_side()).into_iter().flat_map(Node::loops);
        let all = loops.into_iter().flatten().chain(callers).flat_map(Node::descendants);
        all.filter(|&it| is_wanted(it)).collect()
    }
}

/// Whether it is a statement that reads the input, again and again.
fn reads_rows(node: Node) -> bool {
    let repeats = node.loops().next().is_some() || node.mentions("range") || node.mentions("slice");
    repeats && is_read(node)
}

/// Those that the problem has.
pub fn sides(format: Format) -> impl Iterator<Item = Side> {
    let row = format.row();
    [(Side::Hazard, row.has_hazard()), (Side::Walker, row.has_walker())]
        .into_iter()
        .filter_map(|(side, is_there)| is_there.then_some(side))
}

pub fn compares_times(clause: Node) -> bool {
    clause
        .all_comparisons()
        .any(|it| it.is_ordering() && !it.left.is_literal() && !it.right.is_literal())
}
