//! Edits that end a search at its answer, and see to it that an answer is printed.

use super::editor::Editor;
use crate::judge::contest::limits::has_cases;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, is_given, is_pop, is_print};

pub fn propose(editor: &mut Editor, node: Node) {
    if node.is(Kind::While) {
        last_word(editor, node);
    }
    if !node.is(Kind::Statement) {
        return;
    }
    line_break(editor, node);
    hand_on_result(editor, node);
    return_for_print(editor, node);
    if node.loops().next().is_none() {
        return;
    }
    keep_found(editor, node);
    if node.enclosing(Kind::If).is_some() {
        first_answer(editor, node);
        heed_flag(editor, node);
    }
}

fn assignment_to_name(statement: Node) -> Option<(Node, Node)> {
    statement.parts().find_map(Node::assignment).filter(|(target, _)| target.is(Kind::Name))
}

/// `found = step()` in a loop forgets what an earlier round found.
fn keep_found(editor: &mut Editor, statement: Node) -> Option<()> {
    let (flag, found) = assignment_to_name(statement).filter(|it| it.1.is(Kind::Call))?;
    let conditions = editor.tree.root().descendants().filter_map(Node::condition);
    let is_tested = conditions.flat_map(Node::clauses).any(|it| it.text() == flag.text());
    let either = format!("{} {} {}", found.text(), editor.spelling.or, flag.text());
    is_tested.then(|| editor.replace(Change::Stop, found, either))
}

/// A search that has found its answer goes no further, or keeps only the least.
fn first_answer(editor: &mut Editor, statement: Node) -> Option<()> {
    let is_printed = |name: Node| {
        editor.tree.all(Kind::Statement).any(|it| is_print(it) && it.mentions(name.text()))
    };
    let stored = assignment_to_name(statement).filter(|&(target, value)| {
        editor.is_number(value) && !value.is_literal() && is_printed(target)
    });
    if let Some((target, value)) = stored {
        let least = format!("{}({}, {})", editor.spelling.least, target.text(), value.text());
        editor.replace(Change::Stop, value, least);
    } else if !is_print(statement) {
        return None;
    }
    let block = statement.parent().filter(|it| it.is(Kind::Block));
    let last = block.and_then(|it| it.parts().last()).unwrap_or(statement);
    let leave = editor.leave(statement);
    if last.is(Kind::Break) {
        editor.replace(Change::Stop, last, format!("{leave}{}", editor.spelling.statement_end));
    } else if last.is(Kind::Statement) {
        for jump in ["break", leave] {
            editor.propose(Change::Stop, [editor.addition(last, jump)]);
        }
    }
    Some(())
}

/// A `break` leaves only one loop, so those around it also ask for the flag that is set beside it.
fn heed_flag(editor: &mut Editor, statement: Node) -> Option<()> {
    let (flag, value) = assignment_to_name(statement).filter(|it| it.1.is_literal())?;
    let is_unset = match value.text() {
        "true" | "True" => format!("{}{}", editor.spelling.not, flag.text()),
        "false" | "False" => flag.text().into(),
        other => format!("{} {} {other}", flag.text(), editor.spelling.differs),
    };
    let conditions = statement.loops().filter(|it| it.is(Kind::While)).filter_map(Node::condition);
    for condition in conditions.filter(|it| !it.mentions(flag.text())) {
        if editor.can_use(flag.text(), condition) {
            let both = editor.joined(condition, editor.spelling.and, &is_unset);
            editor.replace(Change::Stop, condition, both);
        }
    }
    Some(())
}

/// A program that never has the word for no escape says it when its search runs dry.
fn last_word(editor: &mut Editor, search: Node) {
    let word = editor.format.row().no_escape;
    let texts = || editor.tree.root().descendants().filter(|it| it.is_literal());
    if !search.descendants().any(is_pop) {
        return;
    }
    let is_last = search.parent().and_then(|it| it.parts().last()) == Some(search);
    if is_last && word.parse::<i64>().is_ok() && search.all(Kind::Return).next().is_some() {
        editor.propose(Change::Stop, [editor.addition(search, &format!("return {word}"))]);
    }
    if texts().any(|it| it.text().contains(word) && it.sentence().is_some_and(is_print)) {
        return;
    }
    let print = editor.spelling.print_line.replace("TEXT", word);
    let inner = search.body().map_or("", Node::indentation);
    if editor.spelling.is_indented {
        let (end, outer) = (search.range().end, search.indentation());
        editor.propose(Change::Print, [(end..end, format!("\n{outer}else:\n{inner}{print}"))]);
    } else {
        let (text, indentation) = (search.text(), search.indentation());
        editor.replace(Change::Print, search, format!("{text}\n{indentation}{print};"));
    }
}

/// In C and C++, one case's answer runs into the next.
fn line_break(editor: &mut Editor, statement: Node) -> Option<()> {
    let ends_line = statement.mentions("endl") || statement.text().contains("\\n");
    let whole = statement
        .parts()
        .next()
        .filter(|&it| has_cases(editor.format) && is_print(it) && !ends_line)?;
    if whole.mentions("cout") {
        editor.replace(Change::AnswerWord, whole, format!("{} << \"\\n\"", whole.text()));
    } else if whole.mentions("printf") {
        let quote = whole.all(Kind::Text).next()?.range().end - 1;
        editor.propose(Change::AnswerWord, [(quote..quote, "\\n".into())]);
    }
    Some(())
}

/// The search returns the answer, and its caller drops it.
fn hand_on_result(editor: &mut Editor, statement: Node) -> Option<()> {
    let call = statement.parts().next()?;
    let function = editor.tree.function(call.call()?.name.text())?;
    let has_result = function.all(Kind::Return).any(|it| it.parts().next().is_some());
    if !has_result || function.contains(statement) || !editor.tree.facts().is_script {
        return None;
    }
    if editor.format.row().function.is_some() {
        editor.replace(Change::Stop, call, format!("return {}", call.text()));
        let otherwise = format!("{} {}", editor.spelling.or, editor.format.row().no_escape);
        editor.replace(Change::Stop, call, format!("return {} {otherwise}", call.text()));
    } else {
        editor.replace(Change::Print, call, editor.print(call.text()));
    }
    Some(())
}

/// A site takes no notice of what its function prints.
fn return_for_print(editor: &mut Editor, statement: Node) -> Option<()> {
    let function = editor.format.row().function?;
    let value = statement.descendants().find(|&it| is_given(it) && editor.is_number(it))?;
    let answer = format!("return {}{}", value.text(), editor.spelling.statement_end);
    (statement.function_name() == Some(function.name))
        .then(|| editor.replace(Change::Stop, statement, answer))
}
