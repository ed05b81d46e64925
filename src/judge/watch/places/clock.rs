//! The lines that count the minutes.

use super::Places;
use crate::judge::syntax::{Kind, Node, is_print};

impl<'t> Places<'_, 't> {
    /// A count can be put right where it goes up, where it begins, and where its rounds end. A
    /// line for each further direction adds little, so those come last.
    pub(super) fn clock(&self) -> Vec<Node<'t>> {
        let ticks = |node: Node| {
            let counts = node.is(Kind::Increment) && node.operator() == "++"
                || node.is(Kind::Assignment) && node.operator() == "+=";
            let is_answer =
                |name: Node| self.answers.flow.iter().any(|it| it.mentions(name.text()));
            counts
                && (node.is_child_of(Kind::Statement) && !moves_along_list(node)
                    || node.is_child_of(Kind::For) && node.all(Kind::Name).any(is_answer))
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
}

/// Whether it is the `head += 1` of a list that serves as a queue.
fn moves_along_list(tick: Node) -> bool {
    let Some(counter) = tick.parts().find(|it| it.is(Kind::Name)) else { return false };
    let mut lookups = tick.tree.root().descendants().filter_map(Node::lookup);
    lookups.any(|(_, places)| matches!(places[..], [only] if only.text() == counter.text()))
}

/// Where the variable that a `tick` counts up gets its first number.
fn first_count(tick: Node) -> Option<Node> {
    let counter = tick.parts().find(|it| it.is(Kind::Name))?.text();
    let writes = tick.tree.root().descendants().filter_map(Node::assignment);
    let firsts = writes.filter(|(name, value)| name.text() == counter && value.is_literal());
    // Another loop's own counter may have the same name.
    let is_in_scope = |value: &Node| {
        value
            .sentence()
            .and_then(Node::parent)
            .is_none_or(|it| !it.is(Kind::For) || it.contains(tick))
    };
    firsts.map(|(_, value)| value).find(is_in_scope)
}

/// Whether it is the `r + 1` of a search that also writes `r - 1`.
fn names_neighbour(sum: Node) -> bool {
    let twin = sum.text().replace('+', "-");
    sum.loops().any(|it| it.all(Kind::Binary).any(|other| other.text() == twin))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::source::{Source, SourceLanguage};
    use crate::judge::syntax::Tree;

    #[test]
    fn a_queues_head_and_another_loops_counter_are_no_clock() {
        let text = "void f() {
            for (int d = 0; d < 4; d++) g();
            int d = 1;
            while (a) { p = q[head]; head++; d++; }
        }";
        let source = Source { language: SourceLanguage::Cpp, text: text.into() };
        let tree = Tree::parse(&source).unwrap();
        let [_, head, day] = Vec::from_iter(tree.all(Kind::Increment))[..] else { panic!() };
        assert_eq!([head, day].map(moves_along_list), [true, false]);
        assert_eq!(first_count(day).map(Node::line), Some(3));
    }
}
