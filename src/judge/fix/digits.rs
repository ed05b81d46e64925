//! Edits for a map of digits, which are easily taken for numbers where they are characters.

use std::collections::BTreeSet;

use super::editor::Editor;
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage::{C, Cpp, Java, JavaScript, Python};
use crate::judge::syntax::{Kind, Node};

pub fn propose(editor: &mut Editor) {
    let row = editor.format.row();
    if !row.symbols[4].is_ascii_digit() || row.function.is_some() {
        return;
    }
    other_type(editor);
    for node in editor.tree.root().descendants() {
        value_of_digit(editor, node);
        if !row.has_blanks {
            one_at_a_time(editor, node);
        }
        numbers_for_text(editor, node);
    }
}

/// `1` for `'1'` or the reverse: in one test of a cell, and in all those of its table.
fn other_type(editor: &mut Editor) {
    let tests = editor.tree.root().all_comparisons().filter(|it| !it.is_ordering());
    let other = |digit: Node| match (digit.symbol(), digit.text()) {
        (Some(symbol @ b'0'..=b'2'), _) => Some(char::from(symbol).to_string()),
        (_, number @ ("0" | "1")) => Some(format!("'{number}'")),
        _ => None,
    };
    let places = Vec::from_iter(tests.filter_map(|test| {
        let table = test.left.entry()?.table.text();
        // Java compares a number with a character, but neither with a string.
        let is_allowed = editor.tree.facts().is_script || !test.right.text().starts_with('"');
        Some((table, (test.right.range(), other(test.right).filter(|_| is_allowed)?)))
    }));
    places.iter().for_each(|(_, place)| editor.propose(Change::Keyword, [place.clone()]));
    for table in BTreeSet::from_iter(places.iter().map(|it| it.0)) {
        let alike = places.iter().filter(|it| it.0 == table);
        editor.propose(Change::Keyword, alike.map(|it| it.1.clone()));
    }
}

/// A character is stored as its code.
fn value_of_digit(editor: &mut Editor, write: Node) -> Option<()> {
    let (cell, character) = write.assignment()?;
    let (line, _) =
        character.lookup().filter(|_| cell.entry().is_some() && editor.is_number(cell))?;
    let kind = editor.type_of(line.text()).to_lowercase();
    (kind.ends_with("string") || kind == "char[]")
        .then(|| editor.replace(Change::Keyword, character, format!("{} - '0'", character.text())))
}

/// Python's rows are kept as they were read.
fn numbers_for_text(editor: &mut Editor, row: Node) -> Option<()> {
    let call = row.call().filter(|_| editor.spelling.is_indented)?;
    let items = match (call.name.text(), &call.arguments[..]) {
        ("list", &[items]) => items,
        ("split", _) => row,
        _ => return None,
    };
    let is_text =
        ["input", "readline"].iter().any(|it| row.mentions(it)) && !row.sentence()?.mentions("int");
    is_text
        .then(|| editor.replace(Change::Keyword, row, format!("list(map(int, {}))", items.text())))
}

/// A row with no blanks is read as one number.
fn one_at_a_time(editor: &mut Editor, read: Node) -> Option<()> {
    read.lineage().find(|it| {
        it.kind().is_loop()
            || it.is(Kind::Function)
            || it.is(Kind::Statement) && it.mentions("range")
    })?;
    let split = read.call().filter(|it| it.name.text() == "split");
    match editor.tree.source.language {
        C | Cpp if read.is(Kind::Statement) && read.mentions("cin") => {
            let cell = read.entries().next().filter(|it| editor.is_number(it.node))?.node.text();
            let new = format!("{{ char digit; std::cin >> digit; {cell} = digit - '0'; }}");
            editor.replace(Change::Keyword, read, new);
        }
        Java | JavaScript => editor.replace(Change::Keyword, *split?.arguments.first()?, "\"\""),
        Python => {
            editor.replace(Change::Keyword, read, format!("{}.strip()", split?.receiver?.text()))
        }
        _ => {}
    }
    Some(())
}
