//! Edits that exchange a word, a name or a string for another.

use std::collections::HashSet;

use super::edits::{Edits, Program, prints};
use super::lines::Line;
use crate::format::table::{CASE_MARK, Prints, ROUTE_FOUND};
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage::{self, Cpp, Java, JavaScript, Kotlin, Python, Rust};
use crate::judge::source::tokens::Kind;

/// No languages stands for all.
type Exchange = (Change, &'static [SourceLanguage], &'static [&'static str], &'static str);

#[rustfmt::skip]
const EXCHANGES: &[Exchange] = &[
    (Change::QueueEnd, &[Python], &["pop", "(", ")"], "popleft()"),
    (Change::QueueEnd, &[Python], &["pop", "(", ")"], "pop(0)"),
    (Change::QueueEnd, &[JavaScript], &["pop", "(", ")"], "shift()"),
    (Change::QueueEnd, &[Java, Kotlin], &["pollLast"], "pollFirst"),
    (Change::QueueEnd, &[Java, Kotlin], &["removeLast"], "removeFirst"),
    (Change::QueueEnd, &[Java, Kotlin], &["push"], "add"),
    (Change::QueueEnd, &[Java, Kotlin], &["addFirst"], "addLast"),
    (Change::QueueEnd, &[Java, Kotlin], &["offerFirst"], "offerLast"),
    (Change::QueueEnd, &[Python], &["appendleft"], "append"),
    (Change::QueueEnd, &[JavaScript], &["unshift"], "push"),
    (Change::QueueEnd, &[Cpp, Rust], &["push_front"], "push_back"),
    (Change::QueueEnd, &[Cpp], &["emplace_front"], "emplace_back"),
    (Change::QueueEnd, &[Rust], &["pop_back"], "pop_front"),
    (Change::Keyword, &[Python], &["append"], "appendleft"),
    (Change::Keyword, &[JavaScript], &["push"], "unshift"),
    (Change::Connective, &[], &["and"], "or"),
    (Change::Connective, &[], &["or"], "and"),
    (Change::Connective, &[], &["&&"], "||"),
    (Change::Connective, &[], &["||"], "&&"),
    (Change::Keyword, &[], &["break"], "continue"),
    (Change::Keyword, &[], &["continue"], "break"),
    (Change::Keyword, &[], &["min"], "max"),
    (Change::Keyword, &[], &["max"], "min"),
    (Change::Keyword, &[], &["true"], "false"),
    (Change::Keyword, &[], &["false"], "true"),
    (Change::Keyword, &[Python], &["True"], "False"),
    (Change::Keyword, &[Python], &["False"], "True"),
    (Change::Keyword, &[Python], &["elif"], "if"),
    (Change::Keyword, &[], &["else", "if"], "if"),
    (Change::Keyword, &[Python], &["readline", "(", ")"], "readline().strip()"),
    (Change::Keyword, &[Python], &["input", "(", ")"], "input().strip()"),
    (Change::Keyword, &[Python], &["input", "(", ")", ".", "split", "(", ")"], "input().strip()"),
];

/// Two names go together if they differ in just one of these parts.
const COUNTERPARTS: [[&str; 2]; 8] = [
    ["x", "y"],
    ["r", "c"],
    ["n", "m"],
    ["h", "w"],
    ["i", "j"],
    ["a", "b"],
    ["row", "col"],
    ["height", "width"],
];
/// Of the lines printed, so many may be taken for a misspelt answer.
const MOST_SAID: usize = 8;

pub fn exchanges(program: &Program, line: &Line, edits: &mut Edits) {
    for &(change, languages, old, new) in EXCHANGES {
        if languages.is_empty() || languages.contains(&program.language) {
            let places = (0..line.pieces.len()).filter(|&at| line.reads(at, old));
            edits.extend(places.map(|at| (change, line.with(at..at + old.len(), new))));
        }
    }
}

/// Puts the problem's own word where the program has the one that it printed.
pub fn answer_words(program: &Program, line: &Line, edits: &mut Edits) {
    let row = program.format.row();
    let found = matches!(row.prints, Prints::Route).then_some(ROUTE_FOUND);
    let words = Vec::from_iter(found.into_iter().chain([row.no_escape]));
    for said in program.output.lines().take(MOST_SAID).map(str::trim) {
        let numbered = said.strip_prefix(CASE_MARK).and_then(|rest| rest.split_once(' '));
        let said = numbered.map_or(said, |(_, answer)| answer);
        if words.contains(&said) {
            continue;
        }
        for (at, piece) in line.pieces.iter().enumerate() {
            let is_word = said.contains(char::is_alphabetic) || said == "-1";
            if piece.kind == Kind::Text && is_word && piece.text.contains(said) {
                let spelt = |word| line.code(at..at + 1).replace(said, word);
                let lines = words.iter().map(|word| line.with(at..at + 1, &spelt(word)));
                edits.extend(lines.map(|after| (Change::AnswerWord, after)));
            } else if said == "-1"
                && line.reads(at, &["-", "1"])
                && !line.follows(at, &["==", "!=", "===", "!=="])
                && (prints(line) || line.follows(at, &["return"]))
            {
                let word = format!("\"{}\"", row.no_escape);
                edits.push((Change::AnswerWord, line.with(at..at + 2, &word)));
            }
        }
    }
}

/// Another of the map's symbols, in place of a string of one character.
pub fn symbols(program: &Program, line: &Line, edits: &mut Edits) {
    let symbols = program.format.row().symbols.map(char::from);
    for (at, piece) in line.pieces.iter().enumerate() {
        if piece.kind == Kind::Text && piece.text.len() == 1 && piece.text != " " {
            // A symbol that no map holds is likelier to be the slip, as is one in the wrong case.
            let is_foreign = !piece.text.contains(symbols) && !line.follows(at, &["="]);
            let change = if is_foreign { Change::Keyword } else { Change::Symbol };
            let quote = &line.code(at..at + 1)[..1];
            for symbol in symbols.into_iter().filter(|&symbol| symbol != ' ') {
                edits.push((change, line.with(at..at + 1, &format!("{quote}{symbol}{quote}"))));
            }
        }
    }
}

/// Rows for columns and the like: in one place, in two that follow each other, or all along a line.
pub fn names(known: &HashSet<&str>, line: &Line, edits: &mut Edits) {
    for (at, piece) in line.pieces.iter().enumerate().filter(|(_, piece)| piece.is_name()) {
        for other in counterparts(piece.text).filter(|other| known.contains(&**other)) {
            if let Some(next) = (at + 1..line.pieces.len()).find(|&it| line.pieces[it].is(&other)) {
                let between = &line.text[piece.range.end..line.pieces[next].range.start];
                let swapped = line.with(at..next + 1, &[&other, between, piece.text].concat());
                let all_swapped = line.with_each(|it| {
                    (it.is(piece.text).then(|| other.clone()))
                        .or_else(|| it.is(&other).then(|| piece.text.to_owned()))
                });
                edits.extend([all_swapped, swapped].map(|after| (Change::SwappedNames, after)));
            }
            // Without its declaration, the rest of the program would miss the name.
            if !line.reads(at + 1, &["="]) && !line.follows(at, &["int", "for", "let", "const"]) {
                edits.push((Change::Name, line.with(at..at + 1, &other)));
            }
        }
    }
}

fn counterparts(name: &str) -> impl Iterator<Item = String> {
    let cases: [fn(&str) -> String; 3] =
        [str::to_owned, str::to_uppercase, |part| part[..1].to_uppercase() + &part[1..]];
    let pairs = COUNTERPARTS.into_iter().flat_map(|[one, other]| [[one, other], [other, one]]);
    pairs.flat_map(move |pair| cases.map(|case| pair.map(case))).flat_map(move |[old, new]| {
        let at_end = name.strip_suffix(&old).map(|rest| format!("{rest}{new}"));
        at_end.into_iter().chain(name.strip_prefix(&old).map(|rest| format!("{new}{rest}")))
    })
}
