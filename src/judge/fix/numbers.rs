//! Edits of constants, and of sums that are off by one.

use super::editor::Editor;
use crate::format::row::{Prints, UNLIMITED_MARGIN};
use crate::judge::contest::limits;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, constant, is_first_time, is_given, is_print, is_push};

/// Up to here a number counts directions or steps, and above it may be a size.
const MOST_COUNT: i64 = 4;
const LEAST_INFINITY: i64 = 20;
/// Room for a border, and for the end of a string.
const SPARE: usize = 5;
/// A cell may be queued from each side.
const SIDES: usize = 4;

pub fn propose(editor: &mut Editor, node: Node) {
    if holds_symbol(editor, node) || node.parent().is_some_and(|it| it.operator() == "case") {
        return;
    }
    let is_signed = node.parent().is_some_and(|it| it.number().is_some());
    match node.number().filter(|_| !is_signed) {
        Some(number) if number > MOST_COUNT => large(editor, node, number),
        Some(number) if number >= -MOST_COUNT => small(editor, node, number),
        _ => {
            computed_infinity(editor, node);
            if node.operator() == "<<" && node.parts().all(|it| it.number().is_some()) {
                editor.replace(Change::Infinity, node, infinity(editor).to_string());
            }
            size_as_infinity(editor, node);
            terms(editor, node);
        }
    }
}

/// Whether it is stored in a table of characters. Java would refuse most other numbers there.
fn holds_symbol(editor: &Editor, value: Node) -> bool {
    let target = value.parent().and_then(Node::assignment).and_then(|(target, _)| target.entry());
    target.is_some_and(|it| editor.type_of(it.table.text()).starts_with("char"))
}

fn gives_answer(node: Node) -> bool {
    let names = ["ans", "answer", "res", "result"];
    node.sentence().is_some_and(|it| {
        is_print(it) || it.is(Kind::Return) || names.iter().any(|name| it.mentions(name))
    })
}

/// A round number above any time in the problem, and far from overflowing.
fn infinity(editor: &Editor) -> i64 {
    10_i64.pow((SIDES * limits::of(editor.format).cells).ilog10() + 1)
}

/// Each edit changes the number all along its statement, or all over the program.
fn large(editor: &mut Editor, node: Node, number: i64) {
    let limits = limits::of(editor.format);
    let sizes =
        [*limits.sides.end(), limits.cells, SIDES * limits.cells].map(|it| (it + SPARE) as i64);
    let text = &editor.tree.source.text;
    let (before, after) = (text[..node.range().start].trim_end(), &text[node.range().end..]);
    let is_in_brackets = before.ends_with('[');
    let has_one_dimension = is_in_brackets && !before.ends_with("][") && !after.starts_with("][");
    let scopes = [node.sentence().unwrap_or(node), editor.tree.root()];
    for twins in scopes
        .map(|it| Vec::from_iter(it.all(Kind::Number).filter(|it| it.number() == Some(number))))
    {
        // The side of a table, or the length of a queue if there is only one dimension.
        let is_side = number < 2 * sizes[0] && (number >= sizes[0] / 4 || twins.len() > 1);
        let sizes = match is_side {
            true if has_one_dimension => &sizes[..2],
            true => &sizes[..1],
            false => &sizes[1..],
        };
        let mut news = Vec::from_iter(sizes.iter().map(|&size| (Change::Size, size)));
        let is_size = is_in_brackets && !node.is_child_of(Kind::List)
            || node.is_child_of(Kind::Binary)
                && node.parent().is_some_and(|it| it.operator() == "*");
        if !is_size && number >= LEAST_INFINITY {
            news.push((Change::Infinity, infinity(editor)));
        }
        for (change, new) in news.into_iter().filter(|&(_, new)| new > number) {
            let new = |twin: &Node| twin.text().replace(&number.to_string(), &new.to_string());
            editor.propose(change, twins.iter().map(|twin| (twin.range(), new(twin))));
        }
    }
}

fn small(editor: &mut Editor, node: Node, number: i64) {
    // As in `cin.tie(0)` and `int dx[4]`.
    let is_sole_argument =
        node.parent().is_some_and(|it| it.is(Kind::Arguments) && it.parts().count() == 1);
    let is_setting = is_sole_argument
        && !editor.tree.facts().is_script
        && node.sentence().is_some_and(|it| !is_print(it) && !it.mentions("exit"));
    if is_setting && !node.lineage().any(|it| it.is(Kind::Index)) || node.is_field("size") {
        return;
    }
    let sum = node.parent().filter(|it| it.is(Kind::Binary) && ["+", "-"].contains(&it.operator()));
    if let Some((sum, rest)) = sum.and_then(|sum| Some((sum, sum.parts().find(|&it| it != node)?)))
    {
        let change = if gives_answer(node) { Change::AnswerByOne } else { Change::ByOne };
        editor.replace(change, sum, rest.text());
        let sign = sum.children().find(|it| it.is(Kind::Token));
        let opposite = if sum.operator() == "+" { "-" } else { "+" };
        sign.into_iter().for_each(|sign| editor.replace(Change::Constant, sign, opposite));
    }
    // The time at which a search starts.
    let is_first_value = node.parent().and_then(Node::assignment).is_some()
        && node.sentence().is_some_and(|it| !it.is_child_of(Kind::For));
    let is_start = is_first_value || node.lineage().any(is_push);
    let is_added_to = |name: Node| {
        let mut sums = name.tree.root().descendants().filter(|it| it.operator().starts_with('+'));
        name.is(Kind::Name) && sums.any(|sum| sum.parts().any(|it| it.text() == name.text()))
    };
    let starts_count = is_first_value && node.previous().is_some_and(is_added_to);
    let change = match number {
        1 if starts_count => Change::AnswerByOne,
        0 | 1 if is_start => Change::ByOne,
        _ => Change::Constant,
    };
    let mut others = vec![number + 1, number - 1];
    others.extend((number.abs() == 1).then_some(-number));
    others.retain(|&other| sum.is_none() || other > 0);
    others.into_iter().for_each(|other| editor.replace(change, node, other.to_string()));
    // A table of times that starts as 0 or -1.
    let fills =
        node.is_child_of(Kind::List) && node.parent().is_some_and(|it| it.parts().count() == 1);
    if number <= 0
        && (fills
            || is_first_value && node.parent().is_some_and(|it| it.entries().next().is_some()))
    {
        editor.replace(Change::Constant, node, infinity(editor).to_string());
    }
}

/// A least time that starts at a sum such as `rows + cols`, which a winding route exceeds.
fn computed_infinity(editor: &mut Editor, node: Node) {
    let Some((name, value)) = node.assignment() else { return };
    let is_least = |call: Node| call.mentions(name.text()) && call.mentions("min");
    let is_infinity =
        name.text().to_lowercase().contains("inf") || editor.tree.all(Kind::Call).any(is_least);
    if value.is(Kind::Binary) && editor.is_number(value) && is_infinity {
        editor.replace(Change::Infinity, value, infinity(editor).to_string());
    }
}

/// The constant that gives a table its size also stands for never, as in `vector<int>(N, N)`.
fn size_as_infinity(editor: &mut Editor, name: Node) -> Option<()> {
    let size = is_first_time(name).then(|| constant(name))??;
    let is_short = (LEAST_INFINITY..infinity(editor)).contains(&size);
    is_short.then(|| editor.replace(Change::Infinity, name, infinity(editor).to_string()))
}

/// One more or less, for what is printed, returned, stored or queued.
fn terms(editor: &mut Editor, node: Node) {
    let Some(parent) = node.parent().filter(|_| editor.is_number(node) && !node.is_literal())
    else {
        return;
    };
    let is_last = parent.parts().last() == Some(node);
    let is_given = is_given(node);
    let is_stored = parent.assignment().is_some_and(|(target, value)| {
        value == node && (target.entry().is_some() && !node.is(Kind::Call) || gives_answer(node))
    });
    let is_queued = is_last
        && parent.parts().count() > 2
        && parent.lineage().take(4).any(is_push)
        && !parent.is(Kind::Call);
    if !(is_given || is_stored || is_queued) {
        return;
    }
    let change = if gives_answer(node) { Change::AnswerByOne } else { Change::ByOne };
    for term in ["+ 1", "- 1"].into_iter().filter(|_| !node.is(Kind::Binary)) {
        editor.replace(change, node, format!("{} {term}", node.text()));
    }
    if is_given && !editor.format.has_walker() {
        let most = editor.spelling.least.replace("min", "max");
        for less in ["", " - 1"] {
            editor.replace(Change::Floor, node, format!("{most}({}{less}, 0)", node.text()));
        }
    }
    if is_given && matches!(editor.format.row().prints, Prints::Margin) {
        unlimited(editor, node);
    }
}

/// A margin that reaches the top of its search stands for waiting for ever.
fn unlimited(editor: &mut Editor, answer: Node) {
    let Some(function) = answer.enclosing(Kind::Function) else { return };
    let values = function.descendants().filter_map(Node::assignment).map(|(_, value)| value);
    let is_top = |it: &Node| {
        it.is(Kind::Binary) && it.operator() == "*"
            || it.number().is_some_and(|it| it > LEAST_INFINITY)
    };
    for top in values.filter(is_top) {
        let (margin, top) = (answer.text(), top.text());
        let choice =
            editor.choice(&format!("{margin} >= {top}"), &UNLIMITED_MARGIN.to_string(), margin);
        editor.replace(Change::Infinity, answer, choice);
    }
}
