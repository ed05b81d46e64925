//! Edits of the comparisons that a program has.

use super::editor::Editor;
use crate::judge::languages::Spelling;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Comparison, Kind, Node, is_pop};

/// What a table of times holds for a cell that was never reached.
pub const NEVER: [&str; 2] = ["-1", "0"];

pub fn propose(editor: &mut Editor, node: Node) {
    for comparison in node.comparisons().into_iter().filter(|it| !it.is_membership()) {
        operators(editor, comparison);
        by_one(editor, comparison);
        with_zero(editor, node, comparison);
        never_reached(editor, node, comparison);
        with_first_value(editor, comparison);
        // An empty queue is still a queue.
        if ["None", "null"].contains(&comparison.right.text()) && editor.tree.facts().is_script {
            let length = if editor.spelling.is_indented { "" } else { ".length" };
            editor.replace(Change::Keyword, node, format!("{}{length}", comparison.left.text()));
        }
        if node.is_child_of(Kind::Statement) && comparison.affirms() {
            editor.replace(Change::Mark, comparison.operator, "=");
        }
    }
    // `+` and `=` share a key.
    if node.is(Kind::Assignment)
        && node.parent().and_then(Node::assignment).is_some_and(|it| it.1 == node)
    {
        let sign = node.children().find(|it| it.text() == "=");
        sign.into_iter().for_each(|sign| editor.replace(Change::Keyword, sign, "+"));
    }
    if let Some((_, mark)) = node.assignment().filter(|it| it.0.entry().is_some()) {
        let truths = [["true", "false"], ["True", "False"]].into_iter();
        let mut opposites = truths.flat_map(|[yes, no]| [[yes, no], [no, yes]]);
        if let Some([_, opposite]) = opposites.find(|it| it[0] == mark.text()) {
            editor.replace(Change::Mark, mark, opposite);
        }
    }
    if node.is_connective() {
        clauses(editor, node);
    }
    if node.is(Kind::Unary) && ["!", "not"].contains(&node.operator()) {
        node.parts().for_each(|inner| editor.replace(Change::Comparison, node, inner.text()));
    }
    if let Some(condition) = node.condition() {
        let sign =
            condition.children().find(|it| condition.is(Kind::Assignment) && it.text() == "=");
        sign.into_iter().for_each(|sign| editor.replace(Change::Keyword, sign, "=="));
        level_size(editor, node, condition);
        operands(editor, condition);
        all_bounds(editor, condition);
        if node.is(Kind::If) && matches!(condition.kind(), Kind::Call | Kind::Name | Kind::Index) {
            let opposite = format!("{}{}", editor.spelling.not, condition.text());
            editor.replace(Change::Keyword, condition, opposite);
        }
    }
}

/// The row and the column are often off in the same way.
fn all_bounds(editor: &mut Editor, condition: Node) {
    for (old, new) in [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">")] {
        let alike =
            Vec::from_iter(condition.all_comparisons().filter(|it| it.operator.text() == old));
        let (with_numbers, others): (Vec<_>, Vec<_>) =
            alike.into_iter().partition(|it| it.left.is_literal() || it.right.is_literal());
        for pair in [with_numbers, others].into_iter().filter(|it| it.len() == 2) {
            editor.propose(Change::Bound, pair.iter().map(|it| (it.operator.range(), new.into())));
        }
    }
}

fn is_between_times(Comparison { left, right, .. }: Comparison) -> bool {
    let looks_up = |side: Node| side.descendants().any(|it| it.lookup().is_some());
    !left.is_literal() && !right.is_literal() && (looks_up(left) || looks_up(right))
}

fn operators(editor: &mut Editor, comparison: Comparison) {
    let Spelling { equals, differs, .. } = *editor.spelling;
    let are_numbers = editor.is_number(comparison.left) && editor.is_number(comparison.right);
    let (near, far) = match comparison.operator.text() {
        "<" => (Some("<="), vec![">"]),
        "<=" => (Some("<"), vec![">=", equals]),
        ">" => (Some(">="), vec!["<"]),
        ">=" => (Some(">"), vec!["<=", equals]),
        _ if comparison.affirms() && are_numbers => (None, vec![differs, "<=", ">="]),
        _ if comparison.affirms() => (None, vec![differs]),
        _ if are_numbers => (None, vec![equals, "<", ">"]),
        _ => (None, vec![equals]),
    };
    let change = if is_between_times(comparison) { Change::Tie } else { Change::Bound };
    near.into_iter().for_each(|new| editor.replace(change, comparison.operator, new));
    far.into_iter().for_each(|new| editor.replace(Change::Comparison, comparison.operator, new));
}

/// Only where another operator would not say the same.
fn by_one(editor: &mut Editor, Comparison { left, operator, right }: Comparison) {
    let terms = match operator.text() {
        "<" | ">=" => vec![(left, "+ 1")],
        ">" | "<=" => vec![(right, "+ 1")],
        _ => vec![(right, "- 1"), (right, "+ 1")],
    };
    for (side, term) in terms {
        if !left.is_literal() && !right.is_literal() && editor.is_number(side) {
            editor.replace(Change::ByOne, side, format!("{} {term}", side.text()));
        }
    }
}

/// A count is compared with another number, where it should have run out.
fn with_zero(editor: &mut Editor, node: Node, comparison: Comparison) {
    let Comparison { left, right, .. } = comparison;
    let stands_alone = !node.parent().is_some_and(Node::is_connective);
    let is_count = left.is(Kind::Name) && editor.is_number(left);
    if stands_alone && is_count && !comparison.is_ordering() && !right.is_literal() {
        editor.replace(Change::Constant, right, "0");
    }
}

/// A variable that was never set again is known by its first value.
fn with_first_value(editor: &mut Editor, comparison: Comparison) -> Option<()> {
    let Comparison { left, right, .. } = comparison;
    right.number().filter(|_| left.is(Kind::Name) && !comparison.is_ordering())?;
    let mut assignments = editor.tree.root().descendants().filter_map(Node::assignment);
    let (_, first) = assignments.find(|(target, _)| target.text() == left.text())?;
    (first.is_literal() || first.is(Kind::Member))
        .then(|| editor.replace(Change::NeverReached, right, first.text()))
}

fn never_reached(editor: &mut Editor, node: Node, comparison: Comparison) {
    if !comparison.is_ordering() || !is_between_times(comparison) {
        return;
    }
    let Spelling { and, or, equals, differs, .. } = *editor.spelling;
    let sides = [comparison.left, comparison.right].map(Node::bare);
    let times =
        sides.into_iter().filter_map(|side| side.descendants().find(|it| it.lookup().is_some()));
    for time in times.filter(|&it| editor.is_number(it)).collect::<Vec<_>>() {
        for never in NEVER {
            let either = editor.joined(node, or, &format!("{} {equals} {never}", time.text()));
            let both = editor.joined(node, and, &format!("{} {differs} {never}", time.text()));
            editor.replace(Change::NeverReached, node, either);
            editor.replace(Change::NeverReached, node, both);
        }
    }
}

fn clauses(editor: &mut Editor, node: Node) {
    let (Some(left), Some(right)) = (node.parts().next(), node.parts().last()) else { return };
    editor.replace(Change::Clause, node, left.text());
    if !left.is_connective() {
        editor.replace(Change::Clause, node, right.text());
    }
    // A time that stands alone has lost its comparison.
    for time in [left, right].into_iter().filter(|it| it.entry().is_some()) {
        for never in NEVER.into_iter().filter(|_| editor.is_number(time)).collect::<Vec<_>>() {
            let test = format!("{} {} {never}", time.text(), editor.spelling.equals);
            editor.replace(Change::NeverReached, time, test);
        }
    }
    // `a or b and c` was meant as `(a or b) and c`.
    let is_tighter = right.is_connective() && right.operator() != node.operator();
    if let Some(first) =
        right.clauses().first().filter(|it| is_tighter && it.is_child_of(Kind::Binary))
    {
        let (start, end) = (node.range().start, first.range().end);
        editor.propose(Change::Connective, [(start..start, "(".into()), (end..end, ")".into())]);
    }
    // A table is read before its bounds are checked.
    let is_whole = !node.parent().is_some_and(Node::is_connective);
    let clauses = node.clauses();
    let (reads, bounds): (Vec<Node>, Vec<Node>) =
        clauses.iter().partition(|it| it.entries().next().is_some());
    let is_plain = node
        .all(Kind::Binary)
        .filter(|it| it.is_connective())
        .all(|it| it.operator() == node.operator());
    if is_whole
        && is_plain
        && reads
            .first()
            .zip(bounds.last())
            .is_some_and(|(read, bound)| read.range().start < bound.range().start)
    {
        let texts = Vec::from_iter(bounds.iter().chain(&reads).map(|it| it.text()));
        editor.replace(Change::BoundsFirst, node, texts.join(&format!(" {} ", node.operator())));
    }
}

/// In a row of like comparisons, one has lost a part of its operand.
fn operands(editor: &mut Editor, condition: Node) {
    let lefts =
        Vec::from_iter(condition.all_comparisons().map(|it| it.left).filter(|it| !it.is_literal()));
    for (&short, &whole) in lefts.iter().flat_map(|one| lefts.iter().map(move |other| (one, other)))
    {
        if whole.lookup().is_some() && whole.text().starts_with(&format!("{}[", short.text())) {
            editor.replace(Change::Neighbour, short, whole.text());
        }
    }
}

/// A loop that is meant for one minute takes as many cells as the queue has at its start.
fn level_size(editor: &mut Editor, node: Node, condition: Node) {
    let pops = node.descendants().filter(|&it| is_pop(it));
    let Some(queue) = pops.filter_map(|pop| pop.call()?.receiver).next().map(Node::text) else {
        return;
    };
    let Some(body) = node.body().filter(|_| node.kind().is_loop() && condition.mentions(queue))
    else {
        return;
    };
    let counters =
        node.parts().filter(|it| it.is(Kind::Declaration)).flat_map(|it| it.all(Kind::Name));
    let needs_counter = counters.filter(|it| it.is_target()).any(|it| body.mentions(it.text()));
    if !needs_counter
        && !editor.spelling.level_loop.is_empty()
        && body.range().start > condition.range().start
    {
        let head = editor.tree.source.text[node.range().start..body.range().start].trim_end();
        let end = if editor.spelling.is_indented {
            condition.range().end
        } else {
            node.range().start + head.len()
        };
        let head = editor.spelling.level_loop.replace("QUEUE", queue);
        editor.propose(Change::LevelSize, [(node.range().start..end, head)]);
    }
}
