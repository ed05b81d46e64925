//! Edits of the queue itself: of its kind, and of how cells leave it.

use super::editor::Editor;
use crate::judge::mistakes::Change;
use crate::judge::source::SourceLanguage;
use crate::judge::syntax::{Kind, Node, is_peek, is_pop, is_search, slow_queue};

pub fn propose(editor: &mut Editor, node: Node) {
    quicker(editor, node);
    queue_for_stack(editor, node);
    missing_pop(editor, node);
    until_empty(editor, node);
}

/// C++ has other words for the front of each.
fn queue_for_stack(editor: &mut Editor, declaration: Node) -> Option<()> {
    let kind = declaration.field("type")?;
    let at = kind.range().start + kind.text().find("stack<")?;
    let tops = editor.tree.root().calls().map(|call| call.name).filter(|it| it.text() == "top");
    let fronts = tops.map(|top| (top.range(), "front".to_owned()));
    let kinds = [editor.at_top("#include <queue>"), (at..at + "stack".len(), "queue".into())];
    editor.propose(Change::QueueEnd, fronts.chain(kinds));
    Some(())
}

/// The front is looked at, and stays where it is.
fn missing_pop(editor: &mut Editor, search: Node) -> Option<()> {
    let body =
        search.body().filter(|it| search.is(Kind::While) && !it.descendants().any(is_pop))?;
    let look = body.descendants().rfind(|&it| is_peek(it))?.call()?;
    let pop = if look.name.text() == "peek" { "poll" } else { "pop" };
    let statement = body.parts().find(|it| it.contains(look.name))?;
    let pop = format!("{}.{pop}()", look.receiver?.text());
    editor.propose(Change::QueueEnd, [editor.addition(statement, &pop)]);
    Some(())
}

/// A loop with no test of its own goes on when its queue is empty.
fn until_empty(editor: &mut Editor, search: Node) -> Option<()> {
    let condition = search.condition().filter(|it| it.is_literal() && is_search(search))?;
    let pop = search.descendants().find(|&it| is_pop(it) && it.nearest_while() == Some(search))?;
    let queue = pop.call()?.receiver?.text();
    let test = match editor.tree.source.language {
        SourceLanguage::Python => queue.into(),
        SourceLanguage::JavaScript => format!("{queue}.length"),
        _ => format!("{queue}.size() > 0"),
    };
    editor.replace(Change::Bound, condition, test);
    Some(())
}

/// A list that serves as a queue moves all its items for each that is taken.
fn quicker(editor: &mut Editor, node: Node) -> Option<()> {
    let queue = slow_queue(node)?.text();
    let tree = editor.tree;
    let assignments = tree.root().descendants().filter_map(Node::assignment);
    let lists =
        Vec::from_iter(assignments.filter(|(target, _)| target.text() == queue).map(|it| it.1));
    let places: Vec<_> = match (tree.source.language, &lists[..]) {
        (SourceLanguage::Python, lists) => {
            let has_import = tree.all(Kind::Name).any(|it| it.text() == "deque");
            let import = (!has_import).then(|| editor.at_top("from collections import deque"));
            let made = if let [list] = lists {
                let items = if list.text() == "[]" { "" } else { list.text() };
                (list.range(), format!("deque({items})"))
            } else {
                // It is handed in, or made in several places.
                let search = node.nearest_while()?;
                let start = search.range().start;
                (start..start, format!("{queue} = deque({queue})\n{}", search.indentation()))
            };
            import.into_iter().chain([made, (node.range(), format!("{queue}.popleft()"))]).collect()
        }
        (SourceLanguage::JavaScript, &[list]) => {
            let lengths =
                tree.all(Kind::Member).filter(|it| it.text() == format!("{queue}.length"));
            let lengths = lengths.map(|it| (it.range(), format!("({} - head)", it.text())));
            let head = editor.addition(list.sentence()?, "let head = 0");
            // `splice` gives a list of what it took.
            let taken = match node.call()?.name.text() {
                "splice" => format!("[{queue}[head++]]"),
                _ => format!("{queue}[head++]"),
            };
            lengths.chain([head, (node.range(), taken)]).collect()
        }
        (SourceLanguage::Java, _) => {
            let lists =
                tree.root().descendants().filter(|it| it.is_leaf() && it.text() == "ArrayList");
            let is_queue = |it: &Node| it.sentence().is_some_and(|it| it.mentions(queue));
            lists.filter(is_queue).map(|it| (it.range(), "java.util.LinkedList".into())).collect()
        }
        (SourceLanguage::Cpp, _) => {
            let declared = tree.all(Kind::Name).find(|it| it.text() == queue)?.sentence()?;
            let at = declared.range().start + declared.text().find("vector<")?;
            vec![editor.at_top("#include <deque>"), (at..at + "vector".len(), "deque".into())]
        }
        _ => return None,
    };
    editor.propose(Change::QuickQueue, places);
    Some(())
}
