//! Oddities that come of a slip in typing or copying.

use super::Oddity;
use crate::judge::source::SourceLanguage::{C, Cpp};
use crate::judge::syntax::{Kind, Node};

pub(super) fn idle(node: Node) -> Option<Oddity> {
    let is_sum = node.is(Kind::Binary) && ["==", "===", "+", "-"].contains(&node.operator())
        || node.is_connective() && node.clauses().iter().all(|it| !it.comparisons().is_empty());
    // In Rust, a block's last expression is its value.
    let is_lost_number = node.number().is_some() && node.tree.facts().is_script;
    (node.is_child_of(Kind::Statement) && (is_sum || is_lost_number) && node.is_pure())
        .then_some(Oddity::Idle(node))
}

pub(super) fn comma(node: Node) -> Option<Oddity> {
    let (_, value) = node.assignment().filter(|_| matches!(node.tree.source.language, C | Cpp))?;
    (value.is(Kind::Parentheses) && value.bare().operator() == "," && value.is_pure())
        .then_some(Oddity::Comma(value))
}

pub(super) fn foregone(node: Node) -> Option<Oddity> {
    let is_own_shift = |sum: Node, other: Node| {
        let parts = Vec::from_iter(sum.parts());
        sum.is(Kind::Binary)
            && ["+", "-"].contains(&sum.operator())
            && matches!(parts[..], [one, by] if one.text() == other.text() && by.is_literal())
    };
    let is_foregone = node.comparisons().into_iter().any(|it| {
        !it.left.is_literal()
            && (it.left.text() == it.right.text()
                || is_own_shift(it.left, it.right)
                || is_own_shift(it.right, it.left))
    });
    (is_foregone && node.is_pure()).then_some(Oddity::Foregone(node))
}

pub(super) fn repeated(node: Node) -> Option<Oddity> {
    let last = node.parts().last().filter(|&it| node.is_connective() && it.is_pure())?;
    let is_alike = |it: &Node| it.is_connective() && it.operator() == node.operator();
    let chain = std::iter::successors(Some(node), |it| it.parts().next().filter(is_alike));
    let mut earlier = chain.flat_map(Node::parts).filter(|&it| it != last);
    earlier.any(|it| it.text() == last.text()).then_some(Oddity::Repeated(last))
}

pub(super) fn set_in_test(node: Node) -> Option<Oddity> {
    let test = node.condition().filter(|it| it.is(Kind::Assignment))?;
    test.assignment()?.1.is_literal().then_some(Oddity::SetInTest(test))
}

pub(super) fn bare_time(node: Node) -> Option<Oddity> {
    let is_either = node.is_connective() && ["||", "or"].contains(&node.operator());
    let (one, other) = node.parts().next().zip(node.parts().last()).filter(|_| is_either)?;
    let is_later_time = |time: Node, test: Node| {
        test.bare().comparisons().iter().any(|it| match it.operator.text() {
            "<" | "<=" => it.right.text() == time.text(),
            ">" | ">=" => it.left.text() == time.text(),
            _ => false,
        })
    };
    let mut ways = [(one, other), (other, one)].into_iter();
    let (time, _) =
        ways.find(|&(time, test)| time.entry().is_some() && is_later_time(time, test))?;
    Some(Oddity::BareTime(time))
}

pub(super) fn empty_if(node: Node) -> Option<Oddity> {
    let test = node.field("condition").filter(|_| node.is(Kind::If))?;
    let rest = &node.tree.source.text[test.range().end..node.range().end];
    (rest.trim() == ";").then_some(Oddity::EmptyIf(node))
}

pub(super) fn unbraced(test: Node) -> Option<Oddity> {
    let is_plain = test.is(Kind::If) && test.field("alternative").is_none();
    let body = test.body().filter(|it| is_plain && it.is(Kind::Statement) && it.text() != ";")?;
    let next = test.following().next().filter(|it| it.kind().is_simple() && it.text() != ";")?;
    let is_beside = next.line() == body.line() && test.is_in_block();
    let is_below = next.line() == body.line() + 1
        && next.indentation() == body.indentation()
        && body.indentation().strip_prefix(test.indentation()).is_some_and(|it| !it.is_empty());
    (is_beside || is_below).then_some(Oddity::Unbraced(next))
}

pub(super) fn wrong_list(import: Node) -> Option<Oddity> {
    let is_import = import.is(Kind::Closed) && import.text().starts_with("from ast import");
    (is_import && import.text().contains("List")).then_some(Oddity::WrongList(import))
}
