//! Edits that drop or add a whole statement.

use super::editor::Editor;
use crate::judge::contest::limits::has_cases;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{
    Kind, Node, case_loop, is_pop, is_print, is_push, leaves, leftovers, skips_to_next_case,
};

pub fn propose(editor: &mut Editor, node: Node) {
    if node.is(Kind::Statement) {
        drop_statement(editor, node);
        print_less(editor, node);
        afresh_each_round(editor, node);
    }
    if node.is(Kind::If) && node.field("alternative").is_none() && !node.is_field("alternative") {
        let statements = node.body().map(Node::statements).unwrap_or_default();
        let is_shortcut = statements.iter().rev().skip(1).all(|&it| is_print(it));
        let sets_constant = |it: Node| it.parts().any(|it| it.sets_to_constant().is_some());
        let is_override = matches!(statements[..], [it] if sets_constant(it));
        if is_override || is_shortcut && statements.last().is_some_and(|&last| leaves(last)) {
            editor.propose(Change::Removal, [editor.removal(node)]);
        }
    }
    if matches!(node.kind(), Kind::Break | Kind::Continue) {
        editor.propose(Change::Removal, [editor.removal(node)]);
    }
}

fn drop_statement(editor: &mut Editor, statement: Node) {
    let gives_first_value =
        statement.parts().filter_map(Node::assignment).any(|it| !it.0.is(Kind::Index));
    // Without those, the program could only hang, or miss a variable.
    if !statement.descendants().any(is_pop)
        && !gives_first_value
        && !statement.is_field("initializer")
    {
        let change = if is_print(statement) { Change::Print } else { Change::Removal };
        editor.propose(change, [editor.removal(statement)]);
    }
}

/// A count or a flag that is meant for one round of a `while` still has what the last round left.
fn afresh_each_round(editor: &mut Editor, statement: Node) -> Option<()> {
    let write = statement.parts().next().filter(|_| statement.enclosing(Kind::If).is_some())?;
    let name = write.parts().find(|it| it.is(Kind::Name) && it.is_target())?;
    let blank = match write.assignment().map(|(_, value)| value.text()) {
        None | Some("1") => "0",
        Some("true") => "false",
        Some("True") => "False",
        Some("false") => "true",
        Some("False") => "True",
        Some(_) => return None,
    };
    let body = statement.loops().filter(|it| it.is(Kind::While)).last()?.body()?;
    let first = body.parts().next().filter(|it| it.is_in_block())?;
    let is_other_write = |it: Node| it != name && it.text() == name.text() && it.is_target();
    if !body.all(Kind::Name).any(is_other_write) {
        editor.propose(Change::Reset, [editor.setting(first, name, blank)]);
    }
    Some(())
}

/// Leaves out a piece of text from what is printed.
fn print_less(editor: &mut Editor, statement: Node) {
    for whole in statement
        .all(Kind::Binary)
        .filter(|it| is_print(statement) && ["<<", "+"].contains(&it.operator()))
    {
        let [left, right] = whole.parts().collect::<Vec<_>>()[..] else { continue };
        for (text, rest) in [(left, right), (right, left)] {
            if text.is(Kind::Text) && !text.text().contains('\\') {
                editor.replace(Change::Print, whole, rest.text());
            }
        }
    }
}

/// Clears what the case before has left, at the start of the next: each thing, and all queues.
pub fn resets(editor: &mut Editor) {
    let tree = editor.tree;
    let cases = case_loop(tree).filter(|_| has_cases(editor.format));
    let Some(first) = cases.and_then(Node::body).and_then(|it| it.statements().first().copied())
    else {
        return;
    };
    let last = cases.and_then(Node::body).and_then(|it| it.statements().pop());
    for skip in cases.into_iter().flat_map(skips_to_next_case) {
        let before = skip.previous();
        if let Some((before, last)) =
            before.zip(last).filter(|it| it.0.is(Kind::Statement) && it.1.is(Kind::Statement))
        {
            editor.propose(
                Change::Reset,
                [editor.addition(before, last.text().trim_end_matches(';'))],
            );
        }
    }
    let mut queues = Vec::new();
    for name in leftovers(tree) {
        let is_queue = tree.root().descendants().filter(|&it| is_push(it)).any(|push| {
            push.call().and_then(|call| call.receiver).is_some_and(|it| it.text() == name.text())
        });
        let first_value = name.parent().and_then(Node::assignment).map(|(_, value)| value);
        let reset = match first_value {
            _ if is_queue => editor.spelling.clear.replace("QUEUE", name.text()),
            Some(value) if value.is_literal() => format!("{} = {}", name.text(), value.text()),
            _ if editor.type_of(name.text()).contains('[') => {
                editor.spelling.zero.replace("TABLE", name.text())
            }
            _ if editor.type_of(name.text()).starts_with("bool") => {
                format!("{} = false", name.text())
            }
            _ if editor.is_number(name) => format!("{} = 0", name.text()),
            _ => String::new(),
        };
        if !reset.is_empty() {
            editor.propose(Change::Reset, [editor.addition(first, &reset)]);
            queues.extend(is_queue.then_some(reset));
        }
    }
    if queues.len() > 1 {
        let between = format!("{}\n{}", editor.spelling.statement_end, first.indentation());
        editor.propose(Change::Reset, [editor.addition(first, &queues.join(&between))]);
    }
}
