//! Puts probes into a copy of a program: before each statement, around each part of a condition, and
//! around each value that could be a row or a column.

use std::collections::HashSet;

use crate::judge::languages::Support;
use crate::judge::source::Source;
use crate::judge::syntax::{Kind, Node, Tree, Wrap, burners, is_print, is_push, wrapped};

/// As many as the probes' own code has room for.
const MOST_SITES: usize = 8192;
/// Methods that ask a set or a table about a key.
const QUESTIONS: [&str; 5] = ["has", "contains", "containsKey", "count", "find"];

#[derive(Clone, Copy)]
pub enum Site<'t> {
    Statement(Node<'t>),
    /// A part of a condition.
    Clause(Node<'t>),
    Condition(Node<'t>),
    /// One of the values of a usage.
    Value {
        usage: usize,
        place: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Act {
    Push,
    Write,
    /// Of one of the program's own functions.
    Call,
    Read,
}

/// A place where the program does something with what could be a cell.
pub struct Usage<'t> {
    pub node: Node<'t>,
    pub act: Act,
    /// The name of what it reads or writes.
    pub table: Option<&'t str>,
    /// How many probes report its values.
    pub places: usize,
}

pub struct Probes<'t> {
    pub tree: &'t Tree<'t>,
    pub sites: Vec<Site<'t>>,
    pub usages: Vec<Usage<'t>>,
    support: &'static Support,
    wraps: Vec<Wrap>,
}

impl<'t> Probes<'t> {
    /// With the copy that has them. `None` for a language that cannot be watched.
    pub fn put_into(tree: &'t Tree<'t>) -> Option<(Self, Source)> {
        let support = tree.facts().probes.as_ref()?;
        let (sites, usages, wraps) = Default::default();
        let mut probes = Self { tree, sites, usages, support, wraps };
        let functions =
            HashSet::from_iter(tree.all(Kind::Function).filter_map(Node::function_name));
        let runs =
            |node: &Node| tree.facts().is_script || node.lineage().any(|it| it.is(Kind::Block));
        for node in tree.root().descendants().filter(runs) {
            probes.add_statement(node);
            probes.add_tests(node);
            probes.add_usage(node, &functions);
        }
        probes.wraps.extend(burners(tree, support));
        let text = support.added_to(&wrapped(&tree.source.text, std::mem::take(&mut probes.wraps)));
        (probes.sites.len() <= MOST_SITES).then_some((probes, Source { text, ..*tree.source }))
    }

    /// The call's text, up to the site's number.
    fn call(&mut self, function: &str, site: Site<'t>) -> String {
        self.sites.push(site);
        format!("{}{function}({}", self.support.prefix, self.sites.len() - 1)
    }

    fn wrap(&mut self, node: Node, before: String, after: &str) {
        self.wraps.push(Wrap { range: node.range(), before, after: after.into() });
    }

    /// The value passes through the probe.
    fn pass(&mut self, node: Node, function: &str, site: Site<'t>) {
        let call = self.call(function, site);
        self.wrap(node, format!("{call}, ("), "))");
    }

    fn add_statement(&mut self, node: Node<'t>) {
        let is_in_block = node.is_child_of(Kind::Block) || node.is_child_of(Kind::Root);
        let is_declaration = node.is(Kind::Declaration) && is_in_block;
        let is_in_header = node.is_field("initializer") || node.is_field("condition");
        if !(node.kind().is_simple() || is_declaration) || is_in_header || node.has_error() {
            return;
        }
        let call = self.call("note", Site::Statement(node));
        if is_declaration || self.tree.facts().spelling.is_indented {
            self.wrap(node, format!("{call}); "), "");
        } else {
            self.wrap(node, format!("{{ {call}); "), " }");
        }
    }

    fn add_tests(&mut self, node: Node<'t>) {
        // A `for` loop's condition says nothing of a cell, and a compiler may count on a literal.
        let condition = node.condition().filter(|it| !node.is(Kind::For) && !it.is_literal());
        if let Some(condition) = condition.filter(|it| !it.has_error()) {
            self.add_look(condition);
            self.pass(condition, "test", Site::Condition(condition));
        }
        if node.is_connective() && !node.has_error() {
            for clause in node.parts().map(Node::bare).filter(|it| it.clauses() == [*it]) {
                self.pass(clause, "test", Site::Clause(clause));
            }
        }
    }

    /// A test of the bounds reads no table, so the cell that it is about has a probe of its own.
    fn add_look(&mut self, condition: Node<'t>) {
        let sides = condition.all_comparisons().flat_map(|it| [it.left, it.right]);
        let names = Vec::from_iter(sides.filter(|side| side.is(Kind::Name)).map(Node::text));
        let scope = condition.enclosing(Kind::Function).unwrap_or(self.tree.root());
        let mut pairs = scope.entries().map(|entry| entry.indices.map(Node::text));
        let Some([row, col]) = pairs.find(|pair| pair.iter().all(|it| names.contains(it))) else {
            return;
        };
        let call = self.call("look", Site::Value { usage: self.usages.len(), place: 0 });
        self.usages.push(Usage { node: condition, act: Act::Read, table: None, places: 1 });
        let and = self.tree.facts().spelling.and;
        self.wrap(condition, format!("({call}, {row}, {col}) {and} "), ")");
    }

    fn add_usage(&mut self, node: Node<'t>, functions: &HashSet<&str>) {
        let Some((act, table, operands)) = usage_of(node, functions).filter(|_| !node.has_error())
        else {
            return;
        };
        let values = Vec::from_iter(operands.into_iter().flat_map(values_in));
        let usage = self.usages.len();
        self.usages.push(Usage { node, act, table: table.map(Node::text), places: values.len() });
        for (place, value) in values.into_iter().enumerate() {
            self.pass(value, "value", Site::Value { usage, place });
        }
    }
}

/// What the node does, to which table, and with which operands.
fn usage_of<'t>(
    node: Node<'t>,
    functions: &HashSet<&str>,
) -> Option<(Act, Option<Node<'t>>, Vec<Node<'t>>)> {
    let act = if node.is_target() { Act::Write } else { Act::Read };
    if let Some(entry) = node.entry() {
        return Some((act, Some(entry.table), entry.indices.into()));
    }
    if let Some((table, keys)) = node.lookup() {
        let is_row = node.parent().and_then(Node::lookup).is_some_and(|(base, _)| base == node);
        return (!is_row).then_some((act, Some(table), keys));
    }
    if let Some(test) = node.comparisons().into_iter().find(|it| it.is_membership()) {
        return Some((Act::Read, Some(test.right), vec![test.left]));
    }
    if let Some(call) = node.call() {
        let act = match call.name.text() {
            _ if is_push(node) => Act::Push,
            name if QUESTIONS.contains(&name) => Act::Read,
            name if functions.contains(name) && !is_print(node) => Act::Call,
            _ => return None,
        };
        return Some((act, call.receiver, call.arguments));
    }
    // What a queue begins with, as in `deque([(row, col)])`. A longer list holds the neighbours to try.
    let list =
        node.parent().filter(|it| node.is(Kind::List) && it.is(Kind::List) && !it.is_target())?;
    let (target, _) = list.lineage().take(4).find_map(Node::assignment)?;
    let is_first_cell = list.parts().count() <= 2 && node.all(Kind::Name).next().is_some();
    is_first_cell.then(|| (Act::Push, Some(target), vec![node]))
}

/// The expressions that hold its numbers, in whatever they are packed.
fn values_in(node: Node) -> Vec<Node> {
    let is_packing = |part: &Node| matches!(part.kind(), Kind::List | Kind::Arguments);
    let builds = node.is(Kind::New) || node.call().is_some_and(|call| call.arguments.len() > 1);
    match node.kind() {
        _ if node.is_literal() || is_sized_table(node) => Vec::new(),
        _ if builds => node.parts().filter(is_packing).flat_map(values_in).collect(),
        // A script's probe looks into it, and JavaScript's `{ row, col }` takes only names.
        Kind::List if node.tree.facts().is_script && node.operator() != "*" => vec![node],
        Kind::List | Kind::Arguments | Kind::Parentheses => {
            node.parts().flat_map(values_in).collect()
        }
        Kind::Name | Kind::Member | Kind::Index | Kind::Binary | Kind::Call | Kind::Choice => {
            vec![node]
        }
        _ => Vec::new(),
    }
}

/// C++ cannot hand a table such as `int seen[rows][cols]` through a template.
fn is_sized_table(name: Node) -> bool {
    let has_size = |it: Node| {
        it.is_field("declarator") && it.parent().is_some_and(|it| it.field("size").is_some())
    };
    name.is(Kind::Name)
        && name.tree.all(Kind::Name).any(|it| it.text() == name.text() && has_size(it))
}
