//! Edits for what debugging has left: prints, and the real search left out in favour of a trial.

use std::ops::Range;

use super::editor::Editor;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, is_print, is_search, last_of_program, only_prints};

const MOST_RESTORED: usize = 3;
/// A program with more has other troubles, and the edits would grow with their square.
const MOST_PRINTS: usize = 30;
const MOST_IDLE: usize = 4;

pub fn propose(editor: &mut Editor) {
    let tree = editor.tree;
    let prints =
        Vec::from_iter(tree.all(Kind::Statement).filter(|&it| only_prints(it)).take(MOST_PRINTS));
    several_prints(editor, &prints);
    let is_called = |name: &str| tree.all(Kind::Name).filter(|it| it.text() == name).count() > 1;
    let has_work = |it: &Node| is_print(*it) || it.descendants().any(is_search);
    let functions = tree.all(Kind::Function).filter(has_work).filter_map(Node::function_name);
    let is_entry = |name: &str| match editor.format.row().function {
        Some(function) => name == function.name || name == "main",
        None => name == "main" && !tree.facts().is_script,
    };
    for idle in Vec::from_iter(
        functions.filter(|&name| !is_entry(name) && !is_called(name)).take(MOST_IDLE),
    ) {
        call_it(editor, idle);
        restore(editor, idle, &prints);
    }
}

/// No one of them alone would mend a map.
fn several_prints(editor: &mut Editor, prints: &[Node]) {
    let is_in_loop = |it: &Node| it.loops().next().is_some();
    let is_routine = |it: &Node| {
        let mut around = it.lineage().take_while(|it| !it.is(Kind::Function));
        is_in_loop(it) && !around.any(|it| it.is(Kind::If))
    };
    let is_labelled = |it: &Node| {
        let is_label = |text: Node| text.text().replace("\\n", "").contains([':', '=', ' ', ',']);
        !is_print(*it) || it.all(Kind::Text).any(is_label)
    };
    let mut groups = Vec::new();
    for picks in [&is_routine as &dyn Fn(&Node) -> bool, &is_in_loop, &is_labelled] {
        groups.push(Vec::from_iter(prints.iter().copied().filter(picks)));
    }
    for kept in prints {
        // The word for no escape has a print of its own.
        let says_word = |it: &Node| {
            it.text().contains(editor.format.row().no_escape) && it.entries().next().is_none()
        };
        groups
            .push(Vec::from_iter(prints.iter().copied().filter(|it| it != kept && !says_word(it))));
    }
    for group in groups.into_iter().filter(|it| it.len() > 1) {
        editor.propose(Change::Print, editor.removals(&group));
    }
}

/// Calls the function that nothing calls: at the end, or in the place of another.
fn call_it(editor: &mut Editor, idle: &str) {
    let tree = editor.tree;
    let list =
        tree.function(idle).and_then(|it| it.descendants().find(|it| it.is_field("parameters")));
    let parameters =
        list.map(|it| it.parts().filter(|it| !["void", "self"].contains(&it.text())).count());
    if let Some(last) = last_of_program(tree).filter(|_| parameters == Some(0)) {
        editor.propose(Change::Pitfall, [editor.addition(last, &format!("{idle}()"))]);
        editor.propose(
            Change::Pitfall,
            [editor.insertion(last, &format!("{idle}(){}", editor.spelling.statement_end))],
        );
    }
    for node in tree.all(Kind::Call) {
        let Some(call) = node.call() else { continue };
        let is_outside = ![Some(call.name.text()), Some(idle)].contains(&node.function_name());
        let is_stand_in = tree.function(call.name.text()).is_some() || call.name.text() == "print";
        if !is_outside || !is_stand_in {
            continue;
        }
        if parameters == Some(call.arguments.len()) {
            editor.replace(Change::Pitfall, call.name, idle);
        } else if parameters == Some(0) {
            let bytes = call.name.range().start..node.range().end;
            editor.propose(Change::Pitfall, [(bytes, format!("{idle}()"))]);
        }
    }
}

/// Brings back the commented lines from the search's call on, with and without the other prints.
fn restore(editor: &mut Editor, idle: &str, prints: &[Node]) {
    let text = &editor.tree.source.text;
    let comments = editor.tree.comments().iter();
    let is_code =
        |comment: &&Range<usize>| text[(*comment).clone()].trim_end().ends_with([';', ')']);
    let from_call = comments.skip_while(|it| !text[(*it).clone()].contains(&format!("{idle}(")));
    let opened = |comment: &Range<usize>| {
        (
            comment.clone(),
            text[comment.clone()].trim_start_matches(['/', '#']).trim_start().to_owned(),
        )
    };
    let lines = Vec::from_iter(from_call.take_while(is_code).take(MOST_RESTORED).map(opened));
    for count in 1..=lines.len() {
        editor.propose(Change::Pitfall, lines[..count].to_vec());
        editor
            .propose(Change::Pitfall, [lines[..count].to_vec(), editor.removals(prints)].concat());
    }
}
