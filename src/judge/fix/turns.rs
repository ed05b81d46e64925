//! Edits that set right whose turn it is.

use std::ops::Range;

use super::conditions::NEVER;
use super::editor::{Editor, moved};
use super::moves::line_starts;
use crate::judge::languages::Spelling;
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage;
use crate::judge::syntax::{Kind, Node, Splice, guards_of, is_pop, is_push, spliced};

pub fn propose(editor: &mut Editor, node: Node) {
    if node.is(Kind::While) {
        whole_level(editor, node);
    }
    if node.is(Kind::Assignment) {
        earlier_time(editor, node);
        whole_race_test(editor, node);
    }
    if is_push(node) {
        start_last(editor, node);
    }
}

/// The hazard spreads once for each cell that leaves the queue, so the rest gets a loop of its own.
fn whole_level(editor: &mut Editor, search: Node) -> Option<()> {
    let (condition, statements) = (search.condition()?, search.body()?.statements());
    let queue =
        search.calls().find_map(|call| call.receiver.filter(|it| condition.mentions(it.text())))?;
    let is_plain = |it: &Node| !it.kind().is_loop() && !it.is(Kind::If);
    let first = statements.iter().position(|it| it.mentions(queue.text()))?;
    let (before, level) = statements.split_at(first);
    if editor.spelling.level_loop.is_empty()
        || !level.iter().any(|it| is_plain(it) && it.descendants().any(is_pop))
    {
        return None;
    }
    let calls_own =
        |node: &&Node| node.calls().any(|call| editor.tree.function(call.name.text()).is_some());
    let spread = level.iter().filter(|it| it.is(Kind::Statement)).find(calls_own);
    let spread = if before.is_empty() { Some(*spread?) } else { None };

    let (text, indentation) = (&editor.tree.source.text, level[0].indentation());
    let bytes = level[0].range().start..level[level.len() - 1].range().end;
    let head = editor.spelling.level_loop.replace("QUEUE", queue.text());
    let removal = spread.map(|it| editor.removal(it));
    if !editor.spelling.is_indented {
        let removal = removal.map(|(range, text)| Splice { range, text });
        let rest = spliced(text, bytes.clone(), &removal);
        let spread = spread.map_or(String::new(), |it| format!("{} ", it.text()));
        editor.propose(Change::LevelSize, [(bytes, format!("{spread}{head} {{ {rest} }}"))]);
        return Some(());
    }
    let step = indentation.strip_prefix(search.indentation())?;
    let spread = spread.map_or(String::new(), |it| format!("{}\n{indentation}", it.text()));
    let opening = (bytes.start..bytes.start, format!("{spread}{head}:\n{indentation}{step}"));
    let deeper = line_starts(text, bytes).map(|at| (at..at, step.to_owned()));
    editor.propose(Change::LevelSize, deeper.chain([opening]).chain(removal));
    Some(())
}

/// Each source has a search of its own, so a cell that has a time must also take an earlier one.
fn earlier_time(editor: &mut Editor, write: Node) -> Option<()> {
    let (target, time) = write.assignment()?;
    if target.entry().is_none() || !time.is(Kind::Binary) {
        return None;
    }
    for guard in guards_of(write) {
        let (connective, sign) = match guard.admits {
            true => (editor.spelling.or, ">"),
            false => (editor.spelling.and, "<="),
        };
        let test = format!("{} {sign} {}", target.text(), time.text());
        let is_about_time =
            |clause: &Node| clause.entries().any(|it| it.node.text() == target.text());
        for clause in guard.condition.clauses().into_iter().filter(is_about_time) {
            editor.replace(Change::Stop, clause, editor.joined(clause, connective, &test));
        }
    }
    Some(())
}

/// Writes the test against the hazard's time afresh, from the time that the walker is given.
fn whole_race_test(editor: &mut Editor, write: Node) -> Option<()> {
    let (target, time) = write.assignment().filter(|it| it.1.is(Kind::Binary))?;
    let own = target.entry().filter(|_| editor.format.has_walker())?;
    let Spelling { and, or, equals, differs, .. } = *editor.spelling;
    for guard in guards_of(write) {
        for clause in guard.condition.clauses() {
            let is_race = clause.comparisons().iter().any(|it| it.is_ordering());
            let mut others = clause.entries().filter(|it| it.table.text() != own.table.text());
            let Some(theirs) = others.next().filter(|_| is_race) else { continue };
            let (time, flood) = (time.text(), moved(theirs.node, theirs, own.indices));
            for never in NEVER {
                let test = match guard.admits {
                    true => format!("{flood} {equals} {never} {or} {time} < {flood}"),
                    false => format!("{flood} {differs} {never} {and} {time} >= {flood}"),
                };
                let is_alone = clause == guard.condition;
                editor.replace(
                    Change::NewTest,
                    clause,
                    if is_alone { test } else { format!("({test})") },
                );
            }
            let sign = if guard.admits { "<" } else { ">=" };
            editor.replace(Change::NewTest, clause, format!("{time} {sign} {flood}"));
        }
    }
    Some(())
}

/// The start is queued in reading order, among the sources. These queues have no front to add to,
/// so it is kept until the scan is over.
fn start_last(editor: &mut Editor, push: Node) -> Option<()> {
    let (call, statement) = (push.call()?, push.sentence()?);
    let (queue, start) = (call.receiver?.text(), editor.format.row().symbols[0]);
    let test = push.enclosing(Kind::If)?.condition()?;
    let scan = push
        .loops()
        .nth(1)
        .filter(|_| test.all(Kind::Text).any(|it| it.symbol() == Some(start)))?;
    let pushes = scan.calls().filter(|it| it.receiver.is_some_and(|it| it.text() == queue));
    if pushes.count() < 2 {
        return None;
    }
    let [item] = call.arguments[..] else { return None };
    let declaration = match editor.tree.source.language {
        SourceLanguage::Cpp => format!("decltype({queue})::value_type walker;"),
        SourceLanguage::Java => {
            let kind = editor.type_of(queue).split_once('<')?.1.strip_suffix('>')?;
            format!("{kind} walker = null;")
        }
        _ => return None,
    };
    let (Range { start, end }, indentation) = (scan.range(), scan.indentation());
    let late_push = format!("{queue}.{}(walker);", call.name.text());
    editor.propose(
        Change::StartLast,
        [
            (start..start + 1, format!("{declaration}\n{indentation}{}", &scan.text()[..1])),
            (statement.range(), format!("walker = {};", item.text())),
            (end..end, format!("\n{indentation}{late_push}")),
        ],
    );
    Some(())
}
