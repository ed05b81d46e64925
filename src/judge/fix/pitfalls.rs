//! Edits for the traps of a language.

use super::editor::{Editor, distinct};
use super::typos;
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage::{Cpp, Python};
use crate::judge::syntax::{Kind, Node, Oddity, hides_global, is_push, oddities};

/// The names that these programs take from Python's library, each with the line that brings it.
const IMPORTS: [(&str, &str); 6] = [
    ("deque", "from collections import deque"),
    ("collections", "import collections"),
    ("sys", "import sys"),
    ("stdin", "from sys import stdin"),
    ("heapq", "import heapq"),
    ("math", "import math"),
];

pub fn propose(editor: &mut Editor) {
    let tree = editor.tree;
    let oddities = oddities(tree);
    oddities.iter().for_each(|&oddity| mend(editor, oddity));
    first_values(editor, &oddities);
    typos::propose(editor, &oddities);
    for name in tree.all(Kind::Name) {
        global(editor, name);
    }
    for declaration in tree.all(Kind::Declaration) {
        copied_front(editor, declaration);
    }
    for call in tree.all(Kind::Call) {
        first_cell(editor, call);
    }
    for write in tree.all(Kind::Assignment) {
        one_value_for_all(editor, write);
        made_too_late(editor, write);
    }
    if tree.facts().is_script {
        loose_cells(editor);
        out_of_sight(editor);
    }
    if tree.source.language == Cpp {
        missing_returns(editor);
    }
    if tree.source.language == Python {
        deeper_recursion(editor);
        imports(editor);
        tree.all(Kind::For).for_each(|the_loop| _ = over_range(editor, the_loop));
    }
}

/// C++ builds a function that has a type and no `return` at all, and may crash at its end.
fn missing_returns(editor: &mut Editor) {
    let lacks_return = |function: &Node| {
        function.all(Kind::Return).next().is_none() && function.function_name() != Some("main")
    };
    let kinds =
        editor.tree.all(Kind::Function).filter(lacks_return).filter_map(|it| it.field("type"));
    editor.propose(Change::Pitfall, kinds.map(|it| (it.range(), "void".into())));
}

/// `for row in rows` cannot go over a number.
fn over_range(editor: &mut Editor, the_loop: Node) -> Option<()> {
    let items =
        the_loop.field("right").filter(|it| it.is(Kind::Name) || it.text().starts_with("len("))?;
    editor.replace(Change::Keyword, items, format!("range({})", items.text()));
    Some(())
}

/// `a, b = 0` tries to take the number apart.
fn one_value_for_all(editor: &mut Editor, write: Node) -> Option<()> {
    let (names, _) = write.assignment().filter(|it| it.0.is(Kind::List) && it.1.is_literal())?;
    let chain = Vec::from_iter(names.parts().map(Node::text)).join(" = ");
    editor.replace(Change::Pitfall, names, chain);
    Some(())
}

/// A queue that is used before the line that makes it is made where it is declared.
fn made_too_late(editor: &mut Editor, write: Node) -> Option<()> {
    let (name, value) = write.assignment()?;
    let is_empty = value.is(Kind::New) && value.text().ends_with("()");
    let mut earlier = name.namesakes();
    let declared =
        earlier.next().filter(|it| it.parent().is_some_and(|it| it.text() == name.text()))?;
    let is_used_before = earlier.next().is_some_and(|it| it != name);
    if is_empty && is_used_before {
        let places = [(declared.range(), write.text().into()), editor.removal(write.sentence()?)];
        editor.propose(Change::Pitfall, places);
    }
    Some(())
}

/// `deque((row, col))` holds two numbers, and not one cell.
fn first_cell(editor: &mut Editor, call: Node) -> Option<()> {
    let [items] = call.call().filter(|it| it.name.text() == "deque")?.arguments[..] else {
        return None;
    };
    let is_flat = items.parts().count() > 1 && items.all(Kind::List).eq([items]);
    is_flat.then(|| editor.replace(Change::Pitfall, items, format!("[{}]", items.text())))
}

/// `append(row, col)` lacks the brackets that make one cell of the two.
fn loose_cells(editor: &mut Editor) {
    let [open, close] = if editor.spelling.is_indented { ["(", ")"] } else { ["[", "]"] };
    let pushes = editor.tree.all(Kind::Call).filter(|&it| is_push(it)).filter_map(Node::call);
    let packed = |items: Vec<Node>| {
        let [first, .., last] = items[..] else { return None };
        let bytes = first.range().start..last.range().end;
        Some((bytes.clone(), format!("{open}{}{close}", &first.tree.source.text[bytes])))
    };
    let loose = pushes.filter(|it| ["append", "push", "put"].contains(&it.name.text()));
    editor.propose(Change::Pitfall, loose.filter_map(|call| packed(call.arguments)));
}

/// In JavaScript, one function declares variables that another needs.
fn out_of_sight(editor: &mut Editor) {
    let tree = editor.tree;
    let is_needed = |declared: Node| {
        let namesakes =
            || tree.all(Kind::Name).filter(|it| it.text() == declared.text() && !it.is_member());
        let Some(function) = declared.enclosing(Kind::Function) else { return false };
        let mut outside = namesakes().filter(|&it| !function.contains(it));
        outside.next().is_some_and(|it| it.sentence().is_some() && !it.is_target())
    };
    let declared = Vec::from_iter(
        tree.all(Kind::Declarator)
            .filter_map(|it| it.parts().next())
            .filter(|&it| it.is(Kind::Name) && is_needed(it)),
    );
    let mut keywords = Vec::from_iter(declared.iter().filter_map(|it| {
        let declaration = it.sentence()?;
        Some((declaration.range().start..declaration.parts().next()?.range().start, String::new()))
    }));
    keywords.dedup();
    if !declared.is_empty() {
        let names = Vec::from_iter(distinct(declared.into_iter())).join(", ");
        keywords.push(editor.at_top(&format!("let {names};")));
        editor.propose(Change::Pitfall, keywords);
    }
}

/// The others are mended by an edit of a name or of an operator.
fn mend(editor: &mut Editor, oddity: Oddity) {
    // In C++, `if (a || b; c)` is allowed, and asks only the last.
    let test = oddity.node();
    if matches!(oddity, Oddity::Idle(_))
        && test.is_connective()
        && let Some(statement) = test.parent()
    {
        editor.replace(Change::Pitfall, statement, format!("{} {}", test.text(), test.operator()));
    }
    if let Oddity::Unbraced(next) = oddity
        && let Some(test) = next.previous()
        && let Some(body) = test.body()
    {
        let head = &test.text()[..body.range().start - test.range().start];
        // JavaScript may have ended it with the line.
        let first = body.text().trim_end_matches(';');
        let both = format!("{head}{{ {first}; {} }}", next.text());
        editor.propose(Change::Pitfall, [(test.range(), both), editor.removal(next)]);
    }
    let news = match oddity {
        Oddity::WindowsLines(end) => vec![end.text().replace("\\r", "")],
        Oddity::Comma(pair) => ["max", "min"].map(|name| format!("{name}{}", pair.text())).into(),
        Oddity::Idle(number) if number.is_literal() => {
            vec![format!("return {}", number.text()), editor.print(number.text())]
        }
        Oddity::Idle(sum) if ["+", "-"].contains(&sum.operator()) => {
            let sides = sum.parts().next().zip(sum.parts().last());
            Vec::from_iter(
                sides.map(|(to, by)| format!("{} {}= {}", to.text(), sum.operator(), by.text())),
            )
        }
        Oddity::SharedRows { table, row } if editor.spelling.is_indented => {
            let count = table.parts().last().map_or("", Node::text);
            vec![format!("[{} for _ in range({count})]", row.text())]
        }
        Oddity::SharedRows { table, row } => {
            let rows = table.call().and_then(|fill| fill.receiver).map_or("", Node::text);
            vec![format!("{rows}.fill().map(() => {})", row.text())]
        }
        Oddity::LostRead(_) => {
            vec![if editor.spelling.is_indented { "None" } else { "null" }.into()]
        }
        Oddity::EmptyIf(test) => {
            let head = test.text().trim_end_matches(';');
            ["", " break;", " continue;"].map(|body| format!("{head}{body}")).into()
        }
        _ => Vec::new(),
    };
    news.into_iter().for_each(|new| editor.replace(Change::Pitfall, oddity.node(), new));
}

/// All at once, since one that is left out might be 0 by luck.
fn first_values(editor: &mut Editor, oddities: &[Oddity]) {
    let unset = oddities.iter().filter(|it| matches!(it, Oddity::Unset(_))).map(|it| it.node());
    let set = |declared: Node| {
        let zero = if declared.is(Kind::Name) { "0" } else { "{0}" };
        (declared.range(), format!("{} = {zero}", declared.text()))
    };
    editor.propose(Change::FirstValue, unset.map(set));
}

fn global(editor: &mut Editor, name: Node) -> Option<()> {
    let function = name.enclosing(Kind::Function).filter(|_| hides_global(name))?;
    let first = function.body()?.parts().next()?;
    let line = format!("global {}\n{}", name.text(), first.indentation());
    let start = first.range().start;
    editor.propose(Change::Pitfall, [(start..start, line)]);
    Some(())
}

/// A reference to the front of a queue dies with the next pop.
fn copied_front(editor: &mut Editor, declaration: Node) -> Option<()> {
    let is_front = declaration.calls().any(|call| call.name.text() == "front");
    let sign = declaration.all(Kind::Token).find(|it| it.text() == "&")?;
    (editor.tree.source.language == Cpp && is_front)
        .then(|| editor.replace(Change::Pitfall, sign, " "))
}

fn deeper_recursion(editor: &mut Editor) {
    let tree = editor.tree;
    let calls_itself =
        |it: Node| it.call().is_some_and(|call| Some(call.name.text()) == it.function_name());
    let lacks_room =
        tree.all(Kind::Call).any(calls_itself) && !tree.root().mentions("setrecursionlimit");
    let room = editor.at_top("import sys\nsys.setrecursionlimit(10**6)");
    editor.propose(Change::Size, lacks_room.then_some(room));
}

fn imports(editor: &mut Editor) {
    let tree = editor.tree;
    let imports = Vec::from_iter(tree.root().parts().filter(|it| it.is(Kind::Closed)));
    // A site that brings the usual names is spoilt by an editor's guess, such as `List` from `ast`.
    if editor.format.row().function.is_some_and(|it| it.has_imports) {
        imports.iter().for_each(|&it| editor.propose(Change::Pitfall, [editor.removal(it)]));
    }
    for (name, line) in IMPORTS {
        let first = tree.all(Kind::Name).find(|it| it.text() == name);
        if first.is_some_and(|it| !it.is_member()) && !imports.iter().any(|it| it.text() == line) {
            editor.propose(Change::Pitfall, [editor.at_top(line)]);
        }
    }
}
