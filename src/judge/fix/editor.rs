//! What the rules that propose edits know about a program, and how they write one down.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::edit::Edit;
use crate::Format;
use crate::judge::languages::Spelling;
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage::{C, Cpp};
use crate::judge::syntax::{Entry, Kind, Node, Splice, Tree, is_given, spliced};

const WHOLE_NUMBERS: [&str; 6] = ["int", "long", "short", "Integer", "ll", "auto"];
const NUMERIC_MEMBERS: [&str; 6] = ["first", "second", "size", "length", "min", "max"];

pub struct Editor<'t> {
    pub tree: &'t Tree<'t>,
    pub format: Format,
    pub spelling: &'static Spelling,
    pub edits: Vec<Edit>,
    /// As each name is first declared, with `[]` for each dimension that follows the name.
    types: HashMap<&'t str, String>,
    line_ends: Vec<usize>,
}

impl<'t> Editor<'t> {
    pub fn new(tree: &'t Tree<'t>, format: Format) -> Self {
        let mut types = HashMap::new();
        for holder in tree.root().descendants() {
            let Some(kind) = holder.field("type") else { continue };
            for declared in
                holder.parts().filter(|it| it.is_field("declarator") || it.is_field("name"))
            {
                let head = declared.text().split(['=', '(']).next().unwrap_or_default();
                let kind = format!("{}{}", kind.text(), "[]".repeat(head.matches('[').count()));
                if let Some(name) = declared.all(Kind::Name).next() {
                    types.entry(name.text()).or_insert(kind.replace(' ', ""));
                }
            }
        }
        let line_ends = tree.source.text.match_indices('\n').map(|(at, _)| at).collect();
        Self { line_ends, tree, format, spelling: &tree.facts().spelling, edits: Vec::new(), types }
    }

    /// Empty if the program does not say.
    pub fn type_of(&self, name: &str) -> &str {
        self.types.get(name).map_or("", String::as_str)
    }

    /// Whether 1 may be added to it, as far as the text tells.
    pub fn is_number(&self, node: Node) -> bool {
        let has_numbers = |name: Node| match self.type_of(name.text()) {
            "" => !["endl", "cout", "sb"].contains(&name.text()),
            kind => {
                let mut words = kind.split(|it: char| !it.is_alphabetic());
                words.any(|word| WHOLE_NUMBERS.iter().any(|it| word.starts_with(it)))
            }
        };
        let last_name = |node: Node<'_>| {
            node.all(Kind::Name).next_back().is_some_and(|name| {
                NUMERIC_MEMBERS.contains(&name.text())
                    || !self.type_of(name.text()).is_empty() && has_numbers(name)
                    || self.tree.facts().is_script
            })
        };
        let node = node.bare();
        match node.kind() {
            Kind::Name => has_numbers(node) && !self.type_of(node.text()).contains(['[', '<']),
            Kind::Index => {
                let is_row = node.parent().is_some_and(|it| {
                    matches!(it.kind(), Kind::Index | Kind::Member)
                        && it.parts().next() == Some(node)
                });
                !is_row
                    && node.all(Kind::Name).next().is_some_and(|table| {
                        has_numbers(table) && !self.type_of(table.text()).contains("pair")
                    })
            }
            Kind::Member => last_name(node),
            Kind::Call => node.call().is_some_and(|call| last_name(call.name)),
            Kind::Binary => {
                ["+", "-", "*"].contains(&node.operator())
                    && node.parts().all(|it| self.is_number(it))
            }
            _ => node.number().is_some(),
        }
    }

    /// The numbers that are printed or returned, short of those that are written out.
    pub fn answers(&self) -> Vec<Node<'t>> {
        let is_answer = |it: &Node| is_given(*it) && !it.is_literal() && self.is_number(*it);
        self.tree.root().descendants().filter(is_answer).collect()
    }

    /// A name is taken to be in scope in any block that has mentioned it.
    pub fn can_use(&self, name: &str, at: Node) -> bool {
        let is_scope = |node: &Node| {
            matches!(
                node.kind(),
                Kind::Block | Kind::For | Kind::Function | Kind::Members | Kind::Root
            )
        };
        let mentions = self.tree.all(Kind::Name).filter(|it| it.text() == name);
        mentions.filter(|&it| it.is_member() == at.is_member()).any(|mention| {
            let scope = mention.lineage().find(is_scope).unwrap_or(mention);
            let is_earlier = mention.sentence().unwrap_or(mention).range().end <= at.range().start;
            at.is_member()
                || self.spelling.is_indented
                || scope.contains(at) && (is_earlier || scope.is(Kind::Members))
        })
    }

    pub fn propose(
        &mut self,
        change: Change,
        places: impl IntoIterator<Item = (Range<usize>, String)>,
    ) {
        let text = &self.tree.source.text;
        let changed = places.into_iter().filter(|(range, new)| text[range.clone()] != *new);
        let mut splices = Vec::from_iter(changed.map(|(range, text)| Splice { range, text }));
        splices.sort_by_key(|splice| splice.range.start);
        let line_of =
            |splice: &Splice| self.line_ends.partition_point(|&end| end < splice.range.start) + 1;
        let lines = splices.iter().map(line_of).collect();
        let are_apart = splices.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
        if !splices.is_empty() && are_apart {
            self.edits.push(Edit { change, splices, lines });
        }
    }

    pub fn replace(&mut self, change: Change, node: Node, text: impl Into<String>) {
        self.propose(change, [(node.range(), text.into())]);
    }

    pub fn exchange(&mut self, change: Change, one: Node, other: Node) {
        self.propose(
            change,
            [(one.range(), other.text().into()), (other.range(), one.text().into())],
        );
    }

    /// What leaves a statement out.
    pub fn removal(&self, statement: Node) -> (Range<usize>, String) {
        self.removals(&[statement]).remove(0)
    }

    pub fn removals(&self, statements: &[Node]) -> Vec<(Range<usize>, String)> {
        let removal = |statement: &Node| {
            let block =
                statement.parent().filter(|it| matches!(it.kind(), Kind::Block | Kind::Root));
            let is_emptied = |block: Node| block.parts().all(|it| statements.contains(&it));
            let nothing = match block {
                Some(block) if self.spelling.is_indented && is_emptied(block) => "pass",
                Some(_) => "",
                None => "{}",
            };
            (statement.range(), nothing.into())
        };
        statements.iter().map(removal).collect()
    }

    /// What puts a statement after another: on a line of its own, if that has one.
    pub fn addition(&self, after: Node, new: &str) -> (Range<usize>, String) {
        let (text, end) = (&self.tree.source.text, self.spelling.statement_end);
        let old = after.text().trim_end_matches(';');
        if !after.is_in_block() {
            return (after.range(), format!("{{ {old}; {new}{end} }}"));
        }
        let before = text[..after.range().start].trim_end_matches([' ', '\t']);
        if before.is_empty() || before.ends_with('\n') {
            (after.range(), format!("{}\n{}{new}{end}", after.text(), after.indentation()))
        } else {
            (after.range(), format!("{old}; {new}{end}"))
        }
    }

    /// What puts a statement before another, on a line of its own.
    pub fn insertion(&self, before: Node, new: &str) -> (Range<usize>, String) {
        (before.range(), format!("{new}\n{}{}", before.indentation(), before.text()))
    }

    /// What gives a variable a value just before a statement.
    pub fn setting(&self, before: Node, name: Node, value: &str) -> (Range<usize>, String) {
        self.insertion(before, &format!("{} = {value}{}", name.text(), self.spelling.statement_end))
    }

    /// What puts lines above all the code.
    pub fn at_top(&self, lines: &str) -> (Range<usize>, String) {
        let start = self.tree.root().parts().next().map_or(0, |first| first.range().start);
        (start..start, format!("{lines}\n"))
    }

    /// The statement that prints a number.
    pub fn print(&self, value: &str) -> String {
        match self.tree.source.language {
            Cpp if self.tree.root().mentions("cout") => format!("std::cout << {value} << \"\\n\""),
            C | Cpp => format!("printf(\"%d\\n\", {value})"),
            _ => self.spelling.print_line.replace("\"TEXT\"", value),
        }
    }

    /// The statement that leaves the function around `at`, or else the program.
    pub fn leave(&self, at: Node) -> &'static str {
        let has_result =
            |function: Node| function.field("type").is_some_and(|it| it.text() != "void");
        match at.enclosing(Kind::Function) {
            Some(function) if has_result(function) => "return 0",
            Some(_) => "return",
            None if self.spelling.is_indented => "exit()",
            None => "process.exit()",
        }
    }

    /// The statement that goes on to a loop's next round if the test holds.
    pub fn skip_if(&self, test: &str) -> String {
        match self.spelling.is_indented {
            true => format!("if {test}: continue"),
            false => format!("if ({test}) continue"),
        }
    }

    /// The value that is `one` if the test holds, and else the `other`.
    pub fn choice(&self, test: &str, one: &str, other: &str) -> String {
        match self.spelling.is_indented {
            true => format!("{one} if {test} else {other}"),
            false => format!("{test} ? {one} : {other}"),
        }
    }

    /// `test`, joined to what `node` tests.
    pub fn joined(&self, node: Node, connective: &str, test: &str) -> String {
        let is_looser = |it: Node| {
            it.is_connective() && it.operator() != connective && connective == self.spelling.and
        };
        let own = if is_looser(node) { format!("({})", node.text()) } else { node.text().into() };
        let binds_tighter = node.parent().is_some_and(|it| {
            it.is(Kind::Unary)
                || it.is_connective()
                    && connective == self.spelling.or
                    && it.operator() != connective
        });
        let whole = format!("{own} {connective} {test}");
        if binds_tighter { format!("({whole})") } else { whole }
    }
}

/// The text of `node`, with other indices in its entry.
pub fn moved(node: Node, entry: Entry, cell: [Node; 2]) -> String {
    let splices =
        [0, 1].map(|at| Splice { range: entry.indices[at].range(), text: cell[at].text().into() });
    spliced(&node.tree.source.text, node.range(), &splices)
}

/// Each text once, in the order of the alphabet.
pub fn distinct<'t>(nodes: impl Iterator<Item = Node<'t>>) -> BTreeSet<&'t str> {
    nodes.map(Node::text).collect()
}
