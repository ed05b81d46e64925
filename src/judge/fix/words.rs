//! Edits that exchange a word or a string for another.

use super::editor::Editor;
use crate::format::row::{MINUS_ONE, Prints, ROUTE_FOUND};
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage::{self, Cpp, Java, JavaScript, Kotlin, Python, Rust};
use crate::judge::syntax::{Kind, Node, is_print};

/// No languages stands for all.
type Exchange = (Change, &'static [SourceLanguage], &'static [&'static str], &'static str);

#[rustfmt::skip]
const EXCHANGES: &[Exchange] = &[
    (Change::QueueEnd, &[Python], &["pop", "(", ")"], "popleft()"),
    (Change::QueueEnd, &[Python], &["pop", "(", ")"], "pop(0)"),
    (Change::QueueEnd, &[Python], &["pop", "(", "0", ")"], "popleft()"),
    (Change::QueueEnd, &[Python], &["popleft", "(", ")"], "pop(0)"),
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
    (Change::Order, &[Python], &["append"], "appendleft"),
    (Change::Order, &[JavaScript], &["push"], "unshift"),
    (Change::Connective, &[], &["and"], "or"),
    (Change::Connective, &[], &["or"], "and"),
    (Change::Connective, &[], &["&&"], "||"),
    (Change::Connective, &[], &["||"], "&&"),
    (Change::Keyword, &[], &["break"], "continue"),
    (Change::Keyword, &[], &["continue"], "break"),
    (Change::Keyword, &[], &["min", "("], "max("),
    (Change::Keyword, &[], &["max", "("], "min("),
    (Change::Keyword, &[], &["true"], "false"),
    (Change::Keyword, &[], &["false"], "true"),
    (Change::Keyword, &[Python], &["True"], "False"),
    (Change::Keyword, &[Python], &["False"], "True"),
    (Change::Keyword, &[Python], &["elif"], "if"),
    (Change::Keyword, &[], &["else", "if"], "if"),
    (Change::Keyword, &[Python], &["readline", "(", ")"], "readline().strip()"),
    (Change::Keyword, &[Python], &["input", "(", ")"], "input().strip()"),
    (Change::Keyword, &[], &["\"%d\""], "\"%1d\""),
    (Change::AnswerWord, &[Java, Kotlin], &["print", "("], "println("),
];

/// Of the lines printed, so many may be taken for a misspelt answer.
const MOST_SAID: usize = 8;

/// `output` is what the program printed for the counterexample.
pub fn propose(editor: &mut Editor, output: &str) {
    let tree = editor.tree;
    let words = Vec::from_iter(tree.root().descendants().filter(|node| node.is_leaf()));
    for &(change, languages, old, new) in EXCHANGES {
        let applies = languages.is_empty() || languages.contains(&tree.source.language);
        // The program's own `print()` has no `println`.
        let is_own = change == Change::AnswerWord && tree.function(old[0]).is_some();
        for run in words.windows(old.len()).filter(|_| applies && !is_own) {
            if run.iter().map(|word| word.text()).eq(old.iter().copied()) {
                let bytes = run[0].range().start..run[old.len() - 1].range().end;
                editor.propose(change, [(bytes, new.into())]);
            }
        }
    }
    for node in tree.root().descendants() {
        answer_words(editor, node, output);
        symbols(editor, node);
    }
}

/// Puts the problem's own word where the program has the one that it printed.
fn answer_words(editor: &mut Editor, node: Node, output: &str) {
    let row = editor.format.row();
    let found = matches!(row.prints, Prints::Route).then_some(ROUTE_FOUND);
    let words = Vec::from_iter(found.into_iter().chain([row.no_escape]));
    let is_given = || node.sentence().is_some_and(|it| is_print(it) || it.is(Kind::Return));
    for said in output.lines().take(MOST_SAID).map(str::trim) {
        let said = row.split_label(said).map_or(said, |(_, answer)| answer);
        let is_word = said.contains(char::is_alphabetic) || said == "-1";
        if words.contains(&said) || !is_word {
            continue;
        } else if node.is(Kind::Text) && node.text().contains(said) {
            for word in &words {
                editor.replace(Change::AnswerWord, node, node.text().replace(said, word));
            }
        } else if said == "-1" && node.number() == Some(-1) && is_given() {
            editor.replace(Change::AnswerWord, node, format!("\"{}\"", row.no_escape));
        }
    }
}

/// Another of the map's symbols, in place of a string of one character.
fn symbols(editor: &mut Editor, node: Node) {
    let symbols = editor.format.row().symbols;
    let Some(old) = node.symbol().filter(|&symbol| symbol != b' ') else { return };
    // A symbol that no map holds is likelier to be the slip, as is one in the wrong case.
    let is_foreign = !symbols.contains(&old) && !node.is_child_of(Kind::Assignment);
    let change = if is_foreign { Change::Keyword } else { Change::Symbol };
    let at = node.range().end - 2;
    for new in symbols.into_iter().filter(|symbol| !b" \\".contains(symbol) && *symbol != MINUS_ONE)
    {
        editor.propose(change, [(at..at + 1, char::from(new).into())]);
    }
}
