//! All the edits of a program, the likeliest first.

use std::collections::{HashMap, HashSet};

use super::edit::Edit;
use super::editor::Editor;
use super::{
    answers, cells, conditions, debugging, digits, directions, endings, floods, moves, names,
    numbers, pitfalls, queues, recipes, sides, statements, turns, words,
};
use crate::Format;
use crate::judge::finding::Finding;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Kind, Node, Tree, spliced};
use crate::judge::verdict::Verdict;

/// A slip that was copied is made in so many places at most.
const MOST_COPIES: usize = 3;
/// A lead often misses the slip by a few lines.
const NEAR_A_LEAD: usize = 3;

/// `output` is what the program printed for the counterexample.
pub fn all(tree: &Tree, format: Format, output: &str) -> Vec<Edit> {
    let mut editor = Editor::new(tree, format);
    for node in tree.root().descendants().filter(|it| !it.is(Kind::Token)) {
        conditions::propose(&mut editor, node);
        cells::propose(&mut editor, node);
        numbers::propose(&mut editor, node);
        statements::propose(&mut editor, node);
        moves::propose(&mut editor, node);
        endings::propose(&mut editor, node);
        turns::propose(&mut editor, node);
        queues::propose(&mut editor, node);
    }
    words::propose(&mut editor, output);
    pitfalls::propose(&mut editor);
    directions::propose(&mut editor);
    names::propose(&mut editor);
    sides::propose(&mut editor);
    floods::propose(&mut editor);
    digits::propose(&mut editor);
    answers::propose(&mut editor);
    debugging::propose(&mut editor);
    recipes::propose(&mut editor);
    statements::resets(&mut editor);
    let mut edits = editor.edits;
    edits.sort_by_key(|edit| edit.change);
    drop_repeats(&mut edits);
    edits.extend(copied(tree, &edits));
    drop_repeats(&mut edits);
    edits
}

fn drop_repeats(edits: &mut Vec<Edit>) {
    let mut seen = HashSet::new();
    edits.retain(|edit| seen.insert(edit.splices.clone()));
}

/// The two searches are often copies of each other, so an edit is also made wherever it reads alike.
fn copied(tree: &Tree, edits: &[Edit]) -> Vec<Edit> {
    let mut groups: HashMap<(&str, String), Vec<&Edit>> = HashMap::new();
    for edit in edits.iter().filter(|it| it.change < Change::Symbol && it.change != Change::Removal)
    {
        let bytes = edit.splices[0].range.start..edit.splices[edit.splices.len() - 1].range.end;
        let inner = tree.covering(&bytes).lineage().find(|node| !node.is_leaf());
        let sentence = inner.and_then(Node::sentence).filter(|&it| Some(it) != inner);
        for node in inner.into_iter().chain(sentence).filter(|it| !it.text().contains('\n')) {
            let after = spliced(&tree.source.text, node.range(), &edit.splices);
            groups.entry((node.text(), after)).or_default().push(edit);
        }
    }
    let are_apart = |group: &Vec<&Edit>| {
        (2..=MOST_COPIES).contains(&group.len())
            && group.windows(2).all(|it| it[0].lines < it[1].lines && !it[0].meets(it[1]))
    };
    let merged = |group: Vec<&Edit>| Edit {
        change: group[0].change,
        splices: group.iter().flat_map(|edit| edit.splices.clone()).collect(),
        lines: group.iter().flat_map(|edit| edit.lines.clone()).collect(),
    };
    let mut merged = Vec::from_iter(groups.into_values().filter(are_apart).map(merged));
    merged.sort_by_cached_key(|edit| (edit.splices[0].range.start, edit.splices[0].text.clone()));
    merged
}

/// The remedies of the named mistakes come first, and so do the edits on the `leads`, which are lines.
pub fn candidates(tree: &Tree, finding: &Finding, leads: &[usize]) -> Vec<Edit> {
    use Change::*;
    let flaws = finding.diagnosis.mistakes.iter().map(|named| named.flaw);
    let mut remedies = Vec::from_iter(flaws.flat_map(|flaw| flaw.mistake().remedies).copied());
    remedies.extend(finding.passes_alone.then_some(Reset));
    remedies.extend(match finding.trial.run.verdict {
        // Only a build with checks may have noticed that it reads past a table.
        _ if finding.crash.is_some() => &[Size, Bound, BoundsFirst, SwappedNames][..],
        Verdict::RuntimeError => &[Size, Bound, BoundsFirst, SwappedNames],
        Verdict::TimeLimit | Verdict::MemoryLimit => &[Mark, QuickQueue, QueueEnd, Tie, Neighbour],
        Verdict::OutputLimit => &[Print],
        _ => &[],
    });
    let mut edits = all(tree, finding.trial.input.format, &finding.trial.run.output);
    edits.sort_by_key(|edit| {
        let is_remedy = remedies.contains(&edit.change);
        let is_led = edit.lines.iter().any(|line| leads.contains(line));
        let is_near = |line: &usize| leads.iter().any(|lead| lead.abs_diff(*line) <= NEAR_A_LEAD);
        (
            !(is_remedy && is_led),
            !(is_remedy || is_led),
            !edit.lines.iter().any(is_near),
            edit.change,
        )
    });
    edits
}
