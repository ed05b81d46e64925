//! The parts of a node, wherever each grammar keeps them.

use super::kind::Kind;
use super::tree::Node;

pub const ORDERINGS: [&str; 4] = ["<", "<=", ">", ">="];
const EQUALITIES: [&str; 4] = ["==", "!=", "===", "!=="];
const MEMBERSHIPS: [&str; 2] = ["in", "not in"];
const CONNECTIVES: [&str; 4] = ["&&", "||", "and", "or"];
/// Methods that do what an index does.
const GETTERS: [&str; 3] = ["charAt", "get", "at"];

pub struct Call<'t> {
    pub receiver: Option<Node<'t>>,
    pub name: Node<'t>,
    pub arguments: Vec<Node<'t>>,
}

#[derive(Clone, Copy)]
pub struct Comparison<'t> {
    pub left: Node<'t>,
    pub operator: Node<'t>,
    pub right: Node<'t>,
}

/// `table[row][col]`, though the program may have the two the other way round.
#[derive(Clone, Copy)]
pub struct Entry<'t> {
    pub node: Node<'t>,
    pub table: Node<'t>,
    pub indices: [Node<'t>; 2],
}

impl Comparison<'_> {
    pub fn is_ordering(self) -> bool {
        ORDERINGS.contains(&self.operator.text())
    }

    pub fn is_membership(self) -> bool {
        MEMBERSHIPS.contains(&self.operator.text())
    }

    /// Whether it holds for what is the same, or is among the others.
    pub fn affirms(self) -> bool {
        ["==", "===", "in"].contains(&self.operator.text())
    }
}

impl<'t> Node<'t> {
    /// Without parentheses.
    pub fn bare(self) -> Self {
        let inner = self.parts().last().filter(|_| self.is(Kind::Parentheses));
        inner.map_or(self, Self::bare)
    }

    pub fn operator(self) -> &'t str {
        self.children().find(|child| child.is(Kind::Token)).map_or("", Self::text)
    }

    /// What a string holds, and the text of anything else.
    pub fn unquoted(self) -> &'t str {
        self.text().trim_matches(['"', '\'', '`'])
    }

    /// Whether working it out can change nothing.
    pub fn is_pure(self) -> bool {
        let acts = |it: Node| matches!(it.kind(), Kind::Call | Kind::Assignment | Kind::Increment);
        !self.descendants().any(acts)
    }

    pub fn condition(self) -> Option<Self> {
        let condition = match self.kind() {
            Kind::If | Kind::While | Kind::For => self.field("condition"),
            Kind::Choice => self.field("condition").or(self.parts().nth(1)),
            Kind::Filter => self.parts().next(),
            _ => None,
        };
        condition.map(Self::bare).filter(|it| !it.is(Kind::Declaration) && it.text() != ";")
    }

    /// Of a function or a loop, or what an `if` does when it holds.
    pub fn body(self) -> Option<Self> {
        self.field("consequence").or(self.field("body"))
    }

    /// Those of a block, or else itself.
    pub fn statements(self) -> Vec<Self> {
        if self.is(Kind::Block) { self.parts().collect() } else { vec![self] }
    }

    /// The simple statement, declaration or condition that it is part of.
    pub fn sentence(self) -> Option<Self> {
        let owner_of = |node: Self| node.lineage().skip(1).find(|it| !it.is(Kind::Parentheses));
        self.lineage().find(|&node| {
            node.kind().is_simple()
                || node.is(Kind::Declaration)
                || owner_of(node).and_then(Self::condition) == Some(node)
        })
    }

    /// The loops around it in its own function, from the innermost.
    pub fn loops(self) -> impl Iterator<Item = Self> {
        let in_function = self.lineage().skip(1).take_while(|node| !node.is(Kind::Function));
        // In C, a block after `rep(d, 4)`, which seems to lack its semicolon, is that macro's loop.
        let follows_macro = |node: Self| {
            let before = node.previous();
            node.is(Kind::Block)
                && before.is_some_and(|it| it.is(Kind::Statement) && it.has_error())
        };
        in_function.filter(move |&node| node.kind().is_loop() || follows_macro(node))
    }

    /// The innermost `while` around it, which is where a search goes round.
    pub fn nearest_while(self) -> Option<Self> {
        self.loops().find(|it| it.is(Kind::While))
    }

    /// The name of the function that it is in.
    pub fn function_name(self) -> Option<&'t str> {
        let function = self.enclosing(Kind::Function)?;
        let holder = function.parent().and_then(Self::assignment).map(|(target, _)| target);
        let name = function.field("name").or(holder).or(function.field("declarator"))?;
        Some(name.all(Kind::Name).next()?.text())
    }

    pub fn is_connective(self) -> bool {
        self.is(Kind::Binary) && CONNECTIVES.contains(&self.operator())
    }

    /// The parts of a condition that `and` and `or` join.
    pub fn clauses(self) -> Vec<Self> {
        let node = self.bare();
        let is_negated_group =
            node.is(Kind::Unary) && node.parts().any(|inner| inner.bare().is_connective());
        if node.is_connective() || is_negated_group {
            return node.parts().flat_map(Self::clauses).collect();
        }
        vec![node]
    }

    /// Python's `0 <= r < R` has two.
    pub fn comparisons(self) -> Vec<Comparison<'t>> {
        let children = Vec::from_iter(self.children().filter(|_| self.is(Kind::Binary)));
        let signs = [&ORDERINGS[..], &EQUALITIES, &MEMBERSHIPS].concat();
        let threes = children.windows(3).filter(|three| signs.contains(&three[1].text()));
        threes.map(|it| Comparison { left: it[0], operator: it[1], right: it[2] }).collect()
    }

    pub fn all_comparisons(self) -> impl Iterator<Item = Comparison<'t>> {
        self.all(Kind::Binary).flat_map(Self::comparisons)
    }

    /// The target and the value, also of a declaration.
    pub fn assignment(self) -> Option<(Self, Self)> {
        let (target, value) = (self.parts().next()?, self.parts().last()?);
        let assigns = matches!(self.kind(), Kind::Assignment | Kind::Declarator);
        (assigns && self.children().any(|it| it.text() == "=")).then_some((target, value))
    }

    /// The variable, if it gives one a value that is written out.
    pub fn sets_to_constant(self) -> Option<Self> {
        let (name, value) = self.assignment()?;
        (name.is(Kind::Name) && value.is_literal()).then_some(name)
    }

    /// The call that it is an argument of.
    pub fn passed_to(self) -> Option<Call<'t>> {
        self.parent()?.parent()?.call()
    }

    /// Whether a value is given to it.
    pub fn is_target(self) -> bool {
        let whole = self.lineage().find(|it| !it.is_child_of(Kind::List)).unwrap_or(self);
        whole.parent().is_some_and(|parent| {
            matches!(parent.kind(), Kind::Assignment | Kind::Declarator | Kind::Increment)
                && parent.parts().next() == Some(whole)
        })
    }

    /// Whether it is the `x` of `cell.x`.
    pub fn is_member(self) -> bool {
        self.parent().is_some_and(|it| it.is(Kind::Member) && it.parts().next() != Some(self))
    }

    pub fn call(self) -> Option<Call<'t>> {
        let callee = self.parts().next().filter(|_| self.is(Kind::Call))?;
        let list = self.parts().find(|part| part.is(Kind::Arguments));
        let arguments = list.iter().flat_map(|list| list.parts()).collect();
        let (receiver, name) = match (self.field("name"), callee.kind()) {
            (Some(name), _) => (self.field("object"), name),
            (None, Kind::Member) => (callee.parts().next(), callee.parts().last()?),
            (None, _) => (None, callee),
        };
        Some(Call { receiver, name, arguments })
    }

    pub fn calls(self) -> impl Iterator<Item = Call<'t>> {
        self.all(Kind::Call).filter_map(Self::call)
    }

    /// What is indexed, and by what.
    pub fn lookup(self) -> Option<(Self, Vec<Self>)> {
        if let Some(Call { receiver: Some(receiver), name, arguments }) = self.call() {
            let key = Vec::from_iter(arguments.first().copied());
            return GETTERS.contains(&name.text()).then_some((receiver, key));
        }
        let mut parts = self.parts().filter(|_| self.is(Kind::Index));
        let base = parts.next()?;
        let spread = |part: Self| match part.kind() {
            Kind::Arguments | Kind::List => part.parts().collect(),
            _ => vec![part],
        };
        Some((base, parts.flat_map(spread).collect()))
    }

    pub fn entry(self) -> Option<Entry<'t>> {
        let (base, indices) = self.lookup()?;
        let (table, indices) = match (&indices[..], base.lookup()) {
            (&[row, col], _) => (base, [row, col]),
            (&[col], Some((table, rows))) => (table, [*rows.first()?, col]),
            _ => return None,
        };
        Some(Entry { node: self, table, indices })
    }

    pub fn entries(self) -> impl Iterator<Item = Entry<'t>> {
        self.descendants().filter_map(Self::entry)
    }

    /// Of a whole number, with its sign.
    pub fn number(self) -> Option<i64> {
        let is_written_out = matches!(self.kind(), Kind::Number | Kind::Unary);
        self.text().trim().parse().ok().filter(|_| is_written_out)
    }

    /// Of a string or a character that has only one.
    pub fn symbol(self) -> Option<u8> {
        match self.text().trim_start_matches('b').as_bytes() {
            &[_, symbol, _] if self.is(Kind::Text) => Some(symbol),
            _ => None,
        }
    }

    pub fn is_literal(self) -> bool {
        matches!(self.kind(), Kind::Number | Kind::Text | Kind::Boolean) || self.number().is_some()
    }
}
