//! Edits of what a program tests.

use super::edits::{Edits, Program};
use super::lines::{Comparison, Line};
use crate::judge::mistakes::Change;
use crate::judge::source::tokens::Kind;

/// What a table of times holds for a cell that was never reached.
const NEVER: [&str; 2] = ["-1", "0"];

pub fn comparisons(program: &Program, line: &Line, edits: &mut Edits) {
    for Comparison { left, operator, right } in line.comparisons(program.language) {
        let with = |new: &str| line.with(operator..operator + 1, new);
        let sides = [left.clone(), right.clone()];
        let is_literal = |at: usize| !line.pieces[at].is_name();
        let is_between_times = line.code(left.start..right.end).contains("][")
            && !is_literal(left.start)
            && !is_literal(right.start);
        let is_with_symbol = line.pieces[right.start].kind == Kind::Text;
        let (near, far): (_, &[_]) = match line.pieces[operator].text {
            "<" => (Some("<="), &[">", "!="]),
            "<=" => (Some("<"), &[">=", "=="]),
            ">" => (Some(">="), &["<", "!="]),
            ">=" => (Some(">"), &["<=", "=="]),
            "==" | "===" if is_with_symbol => (None, &program.equalities()[1..]),
            "!=" | "!==" if is_with_symbol => (None, &program.equalities()[..1]),
            "==" | "===" => (None, &[program.equalities()[1], "<=", ">="]),
            _ => (None, &[program.equalities()[0], "<", ">"]),
        };
        let change = if is_between_times { Change::Tie } else { Change::Bound };
        edits.extend(near.map(|new| (change, with(new))));
        edits.extend(far.iter().map(|new| (Change::Comparison, with(new))));
        if (left.start..right.end) == line.statement() {
            // It was meant to assign.
            edits.push((Change::Mark, with("=")));
        }
        let connectives = program.connectives();
        if line.follows(left.start, &connectives) {
            edits.push((Change::Clause, line.without(left.start - 1..right.end)));
        } else if right.end + 1 < line.pieces.len() && line.follows(right.end + 1, &connectives) {
            let rest = line.pieces[right.end + 1].range.start;
            let after = [&line.text[..line.pieces[left.start].range.start], &line.text[rest..]];
            edits.push((Change::Clause, after.concat()));
        }
        if near.is_some() && is_between_times {
            let whole = left.start..right.end;
            let ([and, or], [equals, differs]) = (program.connectives(), program.equalities());
            let test = line.code(whole.clone());
            let times = sides.into_iter().filter(|side| line.table(side.clone()).is_some());
            for time in times.map(|side| line.code(side)) {
                for never in NEVER {
                    let either = format!("({time} {equals} {never} {or} {test})");
                    let both = format!("{time} {differs} {never} {and} {test}");
                    // A test that skips a cell must not hold for one that is never reached.
                    let skips = line.has(&["continue"]);
                    let guards = if skips { [both, either] } else { [either, both] };
                    let lines = guards.map(|guard| line.with(whole.clone(), &guard));
                    edits.extend(lines.map(|after| (Change::NeverReached, after)));
                }
            }
        }
    }
}

/// The tables that the program compares with symbols, each with the quote that it uses for those.
pub fn maps<'a>(program: &Program<'a>) -> Vec<(&'a str, &'a str)> {
    let mut maps = Vec::new();
    for line in &program.lines {
        for Comparison { left, right, .. } in line.comparisons(program.language) {
            if line.pieces[right.start].kind == Kind::Text
                && let Some(table) = line.table(left)
                && maps.iter().all(|&(known, _)| known != table)
            {
                maps.push((table, &line.code(right)[..1]));
            }
        }
    }
    maps
}

/// Adds a test for one more symbol to a condition on a cell.
pub fn cell_tests(program: &Program, maps: &[(&str, &str)], line: &Line, edits: &mut Edits) {
    let Some((places, indices)) = line.condition(program.language).zip(line.indices()) else {
        return;
    };
    let ([and, or], [equals, differs]) = (program.connectives(), program.equalities());
    let [_, exit, hazard, wall, floor] = program.format.row().symbols.map(char::from);
    let test = line.code(places.clone());
    let enclosed = if line.has(&[or]) { format!("({test})") } else { test.to_owned() };
    // A lone test for a symbol is part of reading the map.
    let is_reading = !line.has(&[and, or, "continue", "!=", "!=="]) && test.ends_with(['"', '\'']);
    let symbols =
        [(Change::WallTest, wall), (Change::ExitTest, exit), (Change::SourceTest, hazard)];
    for (map, quote) in maps {
        let wants_floor = test.contains(&format!("{quote}{floor}{quote}"));
        for (change, symbol) in symbols.into_iter().filter(|&(_, symbol)| symbol != ' ') {
            let (cell, symbol) = (format!("{map}{indices}"), format!("{quote}{symbol}{quote}"));
            let both = format!("{enclosed} {and} {cell} {differs} {symbol}");
            let either = format!("{test} {or} {cell} {equals} {symbol}");
            let [likely, other] =
                if line.has(&["continue"]) { [either, both] } else { [both, either] };
            if !test.contains(&symbol) {
                let change = if is_reading || wants_floor { Change::Symbol } else { change };
                edits.push((change, line.with(places.clone(), &likely)));
                edits.push((Change::Symbol, line.with(places.clone(), &other)));
            }
        }
    }
}

/// `for (int i = 0; i < queue.size(); i++)` counts down from the size that it starts with.
pub fn level_size(line: &Line, edits: &mut Edits) {
    for at in 1..line.pieces.len() {
        let counter = line.pieces[at - 1].text;
        if line.reads(at, &["=", "0", ";", counter, "<"])
            && let Some(size) = line.operand_from(at + 5)
            && line.pieces[size.clone()].iter().any(|piece| piece.is_any(&["size", "length"]))
            && (line.reads(size.end, &[";", counter, "++"])
                || line.reads(size.end, &[";", "++", counter]))
        {
            let head = format!("{}; {counter} > 0; {counter}--", line.code(size.clone()));
            edits.push((Change::LevelSize, line.with(at + 1..size.end + 3, &head)));
        }
    }
}
