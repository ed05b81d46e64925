use super::facts::{Checks, Facts, Repairs, Spelling, Support};
use super::trace::Trace;
use crate::judge::source::Outline;
use crate::judge::source::tokens::places;
use crate::messages::source as say;

const UNDEFINED_BEHAVIOUR: &str = ": runtime error: ";
const BAD_ADDRESS: &str = "ERROR: AddressSanitizer: ";
/// What the C and C++ libraries say before they abort.
const LAST_WORDS: [&str; 2] = ["Assertion ", "terminate called "];

pub const FACTS: Facts = Facts {
    name: "C",
    extensions: &["c"],
    references,
    repair,
    read_trace,
    trace_openings: &[UNDEFINED_BEHAVIOUR, BAD_ADDRESS, LAST_WORDS[0], LAST_WORDS[1]],
    checks: Checks::Always,
    // It reads C too, and one grammar makes the page's download smaller.
    grammar: Some(tree_sitter_cpp::LANGUAGE),
    spelling: Spelling {
        clear: "QUEUE = {}",
        zero: "memset(TABLE, 0, sizeof(TABLE))",
        level_loop: "for (int left = QUEUE.size(); left > 0; left--)",
        ..Spelling::LIKE_C
    },
    probes: Some(Support::above(include_str!("inside/probes.h"), "floodrun_")),
    switch: Some(Support::above(include_str!("inside/switch.h"), "floodrun_")),
    ..Facts::PLAIN
};

/// Whether a `.c` file holds what only C++ has.
pub fn is_cpp(outline: &Outline) -> bool {
    let only_cpp = [&["using", "namespace"][..], &["std", ":", ":"], &["<", "iostream", ">"]];
    only_cpp.iter().any(|codes| outline.has(codes))
}

fn references(outline: &Outline) -> Vec<String> {
    outline.strings_after(&["#", "include"]).iter().map(|path| path.replace('\\', "/")).collect()
}

/// The exit code of a `void main` would be whatever a register last held.
fn repair(outline: &Outline, repairs: &mut Repairs) {
    let Some(&at) = places(&outline.tokens, &["void", "main", "("]).first() else { return };
    repairs.edits.push((outline.tokens[at].range(), "int".into()));
    let body = outline.tokens[at..].split(|token| token.is("}") && token.depth == 0).next();
    let pairs = body.unwrap_or_default().windows(2);
    let returns = pairs.filter(|pair| pair[0].is("return") && pair[1].is(";"));
    repairs.edits.extend(returns.map(|pair| (pair[0].range(), "return 0".into())));
    repairs.notes.push(say::void_main());
}

/// Only the first stack is the fault's. A later one says where the memory came from.
fn read_trace<'a>(lines: &[&'a str]) -> Trace<'a> {
    let from = |line: &'a str, words: &str| line.find(words).map(|at| &line[at..]);
    let (at, error) = lines.iter().enumerate().find_map(|(at, &line)| {
        let undefined = line.split_once(UNDEFINED_BEHAVIOUR).map(|(_, error)| error);
        let address = line.split_once(BAD_ADDRESS).and_then(|(_, rest)| rest.split(" on ").next());
        let last_words = LAST_WORDS.iter().find_map(|words| from(line, words));
        Some((at, undefined.or(address).or(last_words)?))
    })?;
    let is_frame = |line: &&str| line.trim_start().starts_with('#');
    let stack = lines[at..].iter().copied().skip_while(|line| !is_frame(line)).take_while(is_frame);
    Some((error, [lines[at]].into_iter().chain(stack).collect()))
}
