//! What solutions to these problems have in common, as far as their text shows it.

use super::kind::Kind;
use super::tree::{Node, Tree};

const PUSHES: &str = "append appendleft add addFirst addLast offer offerFirst offerLast put push \
    push_back push_front pb emplace emplace_back insert enqueue heappush unshift";
const POPS: &str = "pop popleft poll pollFirst pollLast remove removeFirst removeLast shift \
    pop_front pop_back dequeue heappop";
const PRINTS: &str = "print println printf puts log write";
const LINE_READS: &str = "input readline nextLine getline";
const OTHER_READS: &str = "cin scanf nextInt nextToken split";
const FILLS: &str = "memset fill fill_n assign from";
/// Names of what collects the output, to be printed later.
const OUTPUTS: &str = "sb bw out output builder";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether it is a call that adds to a queue, a list or a set.
pub fn is_push(node: Node) -> bool {
    let adds = |call: super::shapes::Call| is_among(PUSHES, call.name.text());
    node.call().is_some_and(adds) && !is_print(node)
}

pub fn is_pop(node: Node) -> bool {
    node.call().is_some_and(|call| is_among(POPS, call.name.text())) || slow_queue(node).is_some()
}

/// Whether it looks at a queue's next cell, and leaves it there.
pub fn is_peek(node: Node) -> bool {
    node.call().is_some_and(|call| is_among("front top peek", call.name.text()))
}

/// Whether it is a `while` that pops. The loop over the cases has pops too, but only in its other loops.
pub fn is_search(node: Node) -> bool {
    node.is(Kind::While)
        && node.descendants().any(|it| is_pop(it) && it.nearest_while() == Some(node))
}

/// The list whose first item it takes, which moves all the others.
pub fn slow_queue(node: Node) -> Option<Node> {
    if node.operator() == "del" {
        let (list, places) = node.parts().next()?.lookup()?;
        return (places.first()?.number() == Some(0)).then_some(list);
    }
    let call = node.call()?;
    let takes_front = match call.arguments[..] {
        [] => call.name.text() == "shift",
        [from, count] if call.name.text() == "splice" => {
            [from, count].map(Node::number) == [Some(0), Some(1)] && node.loops().next().is_some()
        }
        [place] if call.name.text() == "erase" => place.text().ends_with(".begin()"),
        [place] => is_among("pop remove", call.name.text()) && place.number() == Some(0),
        _ => false,
    };
    call.receiver.filter(|_| takes_front)
}

/// Whether it is a statement that reads the input, or takes a line of it apart.
pub fn is_read(node: Node) -> bool {
    let reads = |name: Node| [LINE_READS, OTHER_READS].iter().any(|it| is_among(it, name.text()));
    matches!(node.kind(), Kind::Statement | Kind::Declaration) && node.all(Kind::Name).any(reads)
}

/// Whether some part of it takes the next line from the input.
pub fn takes_line(node: Node) -> bool {
    node.calls().any(|call| is_among(LINE_READS, call.name.text()))
}

/// Whether some part of it prints.
pub fn is_print(node: Node) -> bool {
    let collects = |receiver: Node| is_among(OUTPUTS, receiver.text());
    // `cout.tie(0)` prints nothing.
    node.mentions("cout") && node.text().contains("<<")
        || node.calls().any(|call| {
            is_among(PRINTS, call.name.text())
                || call.name.text() == "append" && call.receiver.is_some_and(collects)
        })
}

/// Whether it is a value that is printed or returned.
pub fn is_given(node: Node) -> bool {
    let Some(parent) = node.parent().filter(|_| !node.is(Kind::Token)) else { return false };
    let is_printed = parent.is(Kind::Arguments)
        || parent.operator() == "<<" && parent.parts().last() == Some(node);
    let is_chosen = parent.is(Kind::Choice) && parent.condition() != Some(node.bare());
    if is_chosen || parent.is(Kind::Parentheses) && node.is(Kind::Choice) {
        return is_given(parent);
    }
    parent.is(Kind::Return) || is_printed && node.sentence().is_some_and(is_print)
}

/// Whether it is a statement that prints, or that calls a function which does nothing else.
pub fn only_prints(statement: Node) -> bool {
    let does_more = |it: Node| {
        is_push(it)
            || it.is(Kind::Return) && it.parts().next().is_some()
            || it.assignment().is_some_and(|it| it.0.entry().is_some())
    };
    let is_printer = |function: Node| is_print(function) && !function.descendants().any(does_more);
    let mut functions = statement.calls().filter_map(|it| statement.tree.function(it.name.text()));
    statement.is(Kind::Statement) && (is_print(statement) || functions.any(is_printer))
}

/// Whether it is a statement that makes a table, or fills the whole of one.
pub fn makes_table(node: Node) -> bool {
    let makes = |part: Node| match part.kind() {
        Kind::New => part.text().contains('[') || part.mentions("Array"),
        Kind::Binary => part.operator() == "*" && part.parts().any(|it| it.is(Kind::List)),
        Kind::List => part.all(Kind::List).count() > 1 && part.mentions("range"),
        _ => part.call().is_some_and(|it| is_among(FILLS, it.name.text())),
    };
    matches!(node.kind(), Kind::Statement | Kind::Declaration) && node.descendants().any(makes)
}

/// The last statement of a function or a script, short of its `return`.
pub fn last_step(block: Node) -> Option<Node> {
    block.parts().filter(|it| !it.is(Kind::Return)).last()
}

pub fn last_of_program<'t>(tree: &'t Tree) -> Option<Node<'t>> {
    let main = tree.function("main").filter(|_| !tree.facts().is_script);
    last_step(main.and_then(Node::body).unwrap_or(tree.root()))
}

/// In a problem with several cases, the loop over them is the last outer one that prints, or else
/// the longest.
pub fn case_loop<'t>(tree: &'t Tree) -> Option<Node<'t>> {
    let loops = tree.root().descendants().filter(|node| node.kind().is_loop());
    let outer = loops.filter(|node| node.loops().next().is_none());
    let is_in_main = |node: Node| matches!(node.function_name(), None | Some("main"));
    outer.max_by_key(|&node| (is_in_main(node), node.range().len()))
}

/// The jumps that leave out the end of a case, which may be where the program tidies up.
pub fn skips_to_next_case(cases: Node) -> impl Iterator<Item = Node> {
    let statements = cases.body().map(Node::statements).unwrap_or_default();
    let last = statements.into_iter().rfind(|&it| !is_print(it));
    let tidies = last.is_some_and(|last| !last.descendants().any(is_push));
    cases.all(Kind::Continue).filter(move |it| tidies && it.loops().next() == Some(cases))
}

/// The first mention of each variable that outlives a case, is changed in one, and is never set
/// afresh. Queues come first, and then tables and flags.
pub fn leftovers<'t>(tree: &'t Tree) -> Vec<Node<'t>> {
    let Some(cases) = case_loop(tree) else { return Vec::new() };
    let is_per_case =
        |node: Node| cases.contains(node) || node.function_name() != cases.function_name();
    let mut found: Vec<Node> = Vec::new();
    for node in tree.root().descendants().filter(|&node| is_per_case(node)) {
        let changed = match node.entry() {
            Some(entry) => Some(entry.table).filter(|_| node.is_target()),
            None if is_push(node) => node.call().and_then(|call| call.receiver),
            None if node.is_child_of(Kind::Declarator) => None,
            None => Some(node).filter(|it| it.is(Kind::Name) && it.is_target()),
        };
        let Some(name) = changed.map(Node::text) else { continue };
        let mentions = || tree.all(Kind::Name).filter(move |it| it.text() == name);
        let Some(first) = mentions().next().filter(|&first| !found.contains(&first)) else {
            continue;
        };
        let is_outside = !cases.contains(first)
            && first.function_name().is_none_or(|it| Some(it) == cases.function_name());
        let counts_cases =
            cases.body().is_some_and(|body| cases.contains(node) && !body.contains(node));
        if is_outside && !counts_cases && !mentions().any(|it| it != first && resets(it, cases)) {
            found.insert(if is_push(node) { 0 } else { found.len() }, first);
        }
    }
    found
}

/// Whether this mention gives its variable a new value for each case.
fn resets(mention: Node, cases: Node) -> bool {
    let Some(sentence) = mention.sentence() else { return false };
    let is_before_cases =
        !cases.contains(mention) && mention.function_name() == cases.function_name();
    // What is set on finding a symbol, such as the start, is set in every case.
    let tests = mention.lineage().take_while(|&it| it != cases).filter(|it| it.is(Kind::If));
    let is_conditional =
        tests.filter_map(Node::condition).take(1).any(|it| it.all(Kind::Text).next().is_none());
    let whole = mention.lineage().find(|it| !it.is_child_of(Kind::Index)).unwrap_or(mention);
    let is_given_value = whole.is_target() && whole.parent().and_then(Node::assignment).is_some();
    let is_in_search = mention.loops().any(|it| it != cases && it.is(Kind::While));
    let is_cleared =
        sentence.calls().any(|it| is_among("clear memset fill swap scanf", it.name.text()));
    let is_drained = mention
        .loops()
        .next()
        .and_then(Node::body)
        .is_some_and(|body| body.statements().len() == 1 && body.descendants().any(is_pop));
    // A clearing that a jump can skip does not count.
    let is_late = cases.contains(mention)
        && skips_to_next_case(cases).any(|jump| jump.line() < mention.line());
    !is_before_cases
        && !is_late
        && (is_cleared
            || is_drained
            || sentence.mentions("cin")
            || is_given_value && !is_conditional && !is_in_search)
}

/// The number that a name stands for, by its first assignment or by `#define`.
pub fn constant(name: Node) -> Option<i64> {
    let first = name.namesakes().next()?.parent()?;
    first.field("value").or(first.assignment().map(|(_, value)| value))?.number()
}

/// Whether it is the name that a table is filled with, or that a least time starts at.
pub fn is_first_time(name: Node) -> bool {
    let Some(parent) =
        name.parent().filter(|it| name.is(Kind::Name) && it.parts().last() == Some(name))
    else {
        return false;
    };
    let is_least = |target: Node| {
        let mut calls = name.tree.root().calls().filter(|call| call.name.text() == "min");
        calls.any(|call| call.arguments.iter().any(|it| it.text() == target.text()))
    };
    let fills = |it: Node| makes_table(it) || it.text().contains("vector<");
    match parent.assignment() {
        Some((target, _)) => target.entry().is_some() || is_least(target),
        None if parent.is(Kind::Arguments) => {
            parent.parts().count() > 1 && name.sentence().is_some_and(fills)
        }
        None => parent.is(Kind::List),
    }
}
