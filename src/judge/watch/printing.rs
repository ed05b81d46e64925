//! Blames the lines behind a slip in the output: what is printed besides the answer, or a misspelt word.

use std::collections::HashSet;

use super::blame::{Blame, CAUSE, SCENE};
use super::lines::Suspect;
use super::trace::Trace;
use crate::format::row::Prints;
use crate::judge::mistakes::Role;
use crate::judge::slips::{Extra, Tidied};
use crate::judge::syntax::{Kind, Node, Tree, is_print, last_of_program, only_prints, takes_line};
use crate::messages::{Message, lines as say};

/// The output itself shows such a slip, so little can outweigh it.
const SEEN: f32 = 3.0 * SCENE;
/// A route's three lines may each have a print of their own.
const PRINTS_OF_A_ROUTE: usize = 3;

pub fn blame_slips<'t>(blame: &mut Blame<'_, 't>, trace: &Trace<'t>, tidied: &Tidied) {
    let tree = blame.places.probes.tree;
    if let Some((word, meant)) = &tidied.misspelt {
        for text in tree.all(Kind::Text).filter(|it| it.text().contains(word.as_str())) {
            blame.tell(text, Role::Answer, SEEN, |line| say::misspelt(line, word, meant));
        }
    }
    if let Some((Extra::InFront, front)) = &tidied.extra {
        let is_in_front = |text: Node| {
            let words = text.unquoted().trim();
            !words.is_empty() && front.contains(words)
        };
        let mut prints = trace.sentences().filter(|it| it.all(Kind::Text).any(is_in_front));
        if let Some(print) = prints.find(|&it| is_print(it) || takes_line(it)) {
            blame.tell(print, Role::Answer, SEEN, say::prints_more);
        }
    }
    if !tidied.extra.as_ref().is_some_and(|(kind, _)| *kind == Extra::Line) {
        return;
    }
    let mut prints = Vec::from_iter(trace.sentences().filter(|&it| is_print(it)));
    // `print(search())` begins before the prints within the search, and ends after them.
    prints.sort_by_key(|it| {
        it.calls().any(|call| tree.function(call.name.text()).is_some_and(is_print))
    });
    if !trace.output.trim_end().ends_with(tidied.output.trim_end()) {
        prints.reverse();
    }
    let is_route = blame.places.format.row().prints == Prints::Route;
    let of_answer = if is_route { tidied.output.lines().count().min(PRINTS_OF_A_ROUTE) } else { 1 };
    let answers = prints.split_off(prints.len().saturating_sub(of_answer));
    let mut known = HashSet::<Node>::from_iter(answers);
    prints.retain(|&print| known.insert(print));
    let Some((&first, others)) = prints.split_first() else { return };
    let call = trace.sentences().find(|&sentence| calls_printer(sentence, first));
    blame.tell(call.unwrap_or(first), Role::Answer, SEEN, say::prints_more);
    for print in call.map(|_| first).into_iter().chain(others.iter().copied().take(2)) {
        blame.tell(print, Role::Answer, SCENE + CAUSE, say::prints_more);
    }
}

/// For a program that never prints: its prints, or else the place where one is missing.
pub fn blame_silence(tree: &Tree) -> Vec<Suspect> {
    let suspect = |line: usize, why: Message| Suspect { line, weight: SCENE, why, is_story: true };
    let is_for_answer = |it: &Node| {
        let holds_others = it.all(Kind::Function).next().is_some();
        let is_elsewhere = ["stderr", "err", "math", "Math"].iter().any(|name| it.mentions(name));
        it.kind().is_simple() && is_print(*it) && !holds_others && !is_elsewhere
    };
    let prints = tree.root().descendants().filter(is_for_answer).map(Node::line);
    let mut suspects = Vec::from_iter(prints.map(|line| suspect(line, say::print_unseen(line))));
    if suspects.is_empty() {
        let last =
            last_of_program(tree).and_then(|it| it.descendants().rfind(|it| it.kind().is_simple()));
        suspects.extend(last.map(|it| suspect(it.line(), say::no_print(it.line()))));
    }
    suspects
}

/// Whether it calls the function around the `print`, and that function is there only to print.
fn calls_printer(sentence: Node, print: Node) -> bool {
    only_prints(sentence)
        && !is_print(sentence)
        && sentence
            .calls()
            .any(|call| call.receiver.is_none() && Some(call.name.text()) == print.function_name())
}
