//! Finds the lines that have a role, from what was learnt of the usages and from the text around them.

use super::answers::Answers;
use super::probes::{Act, Probes, Usage};
use super::roles::{Conduct, Roles};
use super::searches::moving_act;
use crate::Format;
use crate::judge::contest::limits::{self, has_cases};
use crate::judge::mistakes::{Role, Side};
use crate::judge::syntax::{
    self, Comparison, Guard, Kind, Node, case_loop, constant, guards_of, is_first_time, is_pop,
    is_print, is_push, is_read, leftovers, makes_table, ordering_behind, skips_to_next_case,
    steps_of,
};
use crate::messages::Message;

const LEAST_INFINITY: i64 = 20;
const SEEKERS: [&str; 2] = ["index", "indexOf"];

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

    fn origins(&self, side: Side) -> Vec<Node<'t>> {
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
            let call = it.parent().and_then(Node::parent).and_then(Node::call);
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

    /// The names of the queues that this side's steps fill.
    fn queues(&self, side: Side) -> Vec<&'t str> {
        self.steps(side).into_iter().filter_map(|it| Some(it.call()?.receiver?.text())).collect()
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

    fn in_main_loop(&self, is_wanted: impl Fn(Node) -> bool) -> Vec<Node<'t>> {
        let loops = self.steps(self.main_side()).first().map(|it| Vec::from_iter(it.loops()));
        let callers = self.callers(self.main_side()).into_iter().flat_map(Node::loops);
        let all = loops.into_iter().flatten().chain(callers).flat_map(Node::descendants);
        all.filter(|&it| is_wanted(it)).collect()
    }

    /// A count can be put right where it goes up, where it begins, and where its rounds end. A
    /// line for each further direction adds little, so those come last.
    fn clock(&self) -> Vec<Node<'t>> {
        let ticks = |node: Node| {
            let counts = node.is(Kind::Increment) && node.operator() == "++"
                || node.is(Kind::Assignment) && node.operator() == "+=";
            let is_answer =
                |name: Node| self.answers.flow.iter().any(|it| it.mentions(name.text()));
            counts
                && (node.is_child_of(Kind::Statement)
                    || node.all(Kind::Name).any(is_answer) && node.is_child_of(Kind::For))
        };
        let adds_one = |node: Node| {
            node.is(Kind::Binary)
                && node.operator() == "+"
                && node.parts().any(|it| it.number() == Some(1))
                && !names_neighbour(node)
        };
        let mut nodes = self.in_main_loop(ticks);
        // A count of cells goes up in the innermost loop.
        nodes.sort_by_key(|it| it.loops().count());
        nodes.extend(self.in_main_loop(adds_one));
        nodes.retain(|node| !node.sentence().is_some_and(is_print));
        let Some(&first) = nodes.first() else { return nodes };
        let rounds = first.loops().next().filter(|&it| ticks(first) && it.is(Kind::While));
        nodes.splice(1..1, first_count(first).into_iter().chain(rounds));
        nodes
    }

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
    fn race_tests(&self) -> Vec<Node<'t>> {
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
    fn order(&self) -> Vec<Node<'t>> {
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

    /// Numbers that are large, but less than the longest route, and are no sizes. A size that is
    /// also used as a time comes first.
    fn short_numbers(&self) -> Vec<Node<'t>> {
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
    fn tables(&self) -> Vec<Node<'t>> {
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

    fn first_values(&self) -> Vec<Node<'t>> {
        let tables = self.hazards_tables();
        let names = self.probes.tree.all(Kind::Name).filter(|it| tables.contains(&it.text()));
        let mut sentences = Vec::from_iter(names.filter_map(Node::sentence).filter(|it| {
            it.is(Kind::Declaration) || it.is(Kind::Statement) && it.entries().next().is_none()
        }));
        sentences.sort_by_key(|it| it.all(Kind::Number).next().is_none());
        sentences
    }
}

pub fn compares_times(clause: Node) -> bool {
    clause
        .all_comparisons()
        .any(|it| it.is_ordering() && !it.left.is_literal() && !it.right.is_literal())
}

/// Where the variable that a `tick` counts up gets its first number.
fn first_count(tick: Node) -> Option<Node> {
    let counter = tick.parts().find(|it| it.is(Kind::Name))?.text();
    let writes = tick.tree.root().descendants().filter_map(Node::assignment);
    let mut firsts = writes.filter(|(name, value)| name.text() == counter && value.is_literal());
    firsts.next().map(|(_, value)| value)
}

/// Whether it is a statement that reads the input, again and again.
fn reads_rows(node: Node) -> bool {
    let repeats = node.loops().next().is_some() || node.mentions("range") || node.mentions("slice");
    repeats && is_read(node)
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

/// Whether it is the `r + 1` of a search that also writes `r - 1`.
fn names_neighbour(sum: Node) -> bool {
    let twin = sum.text().replace('+', "-");
    sum.loops().any(|it| it.all(Kind::Binary).any(|other| other.text() == twin))
}

/// Those that the problem has.
pub fn sides(format: Format) -> impl Iterator<Item = Side> {
    let row = format.row();
    [(Side::Hazard, row.has_hazard()), (Side::Walker, row.has_walker())]
        .into_iter()
        .filter_map(|(side, is_there)| is_there.then_some(side))
}
