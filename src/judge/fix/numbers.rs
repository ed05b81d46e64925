//! Edits of constants, and of sums that are off by one.

use super::edits::{Edits, Program, prints};
use super::lines::{Line, Piece};
use crate::judge::contest::limits;
use crate::judge::mistakes::Change;

/// Up to here a number counts directions or steps, and above it may be a size.
const MOST_COUNT: usize = 4;
const LEAST_INFINITY: usize = 20;
/// Room for a border, and for the end of a string.
const SPARE: usize = 5;
/// A cell may be queued from each side.
const SIDES: usize = 4;

pub fn constants(program: &Program, line: &Line, edits: &mut Edits) {
    let limits = limits::of(program.format);
    let sizes = [*limits.sides.end(), limits.cells, SIDES * limits.cells].map(|it| it + SPARE);
    for (at, piece) in line.pieces.iter().enumerate() {
        let Some(number) = piece.number() else { continue };
        let here = |new: usize| line.with(at..at + 1, &new.to_string());
        let everywhere =
            |new: usize| line.with_each(|it| it.is(piece.text).then(|| new.to_string()));
        let is_negative = line.follows(at, &["-"]) && !ends_operand(line, at - 1);
        if number > MOST_COUNT {
            let is_size = line.follows(at, &["*"])
                || (at > 1 && line.pieces[at - 2].is_any(&["range", "Array", "length"]))
                || (line.follows(at, &["["]) && ends_operand(line, at - 1));
            if !is_size && (LEAST_INFINITY..infinity(program)).contains(&number) {
                edits.push((Change::Infinity, everywhere(infinity(program))));
            }
            // The side of a table, or the length of a queue if there is only one dimension.
            let is_table = line.pieces.iter().filter(|it| it.is(piece.text)).count() > 1;
            let sizes = sizes.into_iter().take(if is_table { 1 } else { sizes.len() });
            let larger = sizes.filter(|&size| size > number);
            edits.extend(larger.map(|size| (Change::Size, everywhere(size))));
        } else if is_negative {
            let others = ["0", "1"].map(|new| (Change::Constant, line.with(at - 1..at + 1, new)));
            edits.extend(others);
        } else if number == 1 && line.follows(at, &["+", "-"]) {
            let change = if gives_answer(line) { Change::AnswerByOne } else { Change::ByOne };
            let opposite = if line.follows(at, &["+"]) { "-" } else { "+" };
            edits.push((change, line.without(at - 1..at + 1)));
            edits.push((Change::Constant, line.with(at - 1..at, opposite)));
            edits.push((Change::Constant, here(2)));
        } else {
            // The time at which a search starts.
            let is_start = line.follows(at, &["=", ","]) && !line.has(&["for", "-"]);
            let change = if is_start && number < 2 { Change::ByOne } else { Change::Constant };
            edits.extend(number.checked_sub(1).map(|less| (change, here(less))));
            edits.push((change, here(number + 1)));
            edits.extend((number < 2).then(|| (Change::Constant, line.with(at..at + 1, "-1"))));
        }
    }
}

/// A round number above any time in the problem, and far from overflowing.
fn infinity(program: &Program) -> usize {
    10_usize.pow((SIDES * limits::of(program.format).cells).ilog10() + 1)
}

fn ends_operand(line: &Line, before: usize) -> bool {
    let is_end = |piece: &Piece| piece.is_name() || piece.number().is_some();
    line.follows(before, &[")", "]"])
        || (before > 0 && is_end(&line.pieces[before - 1]) && !line.follows(before, &["return"]))
}

fn gives_answer(line: &Line) -> bool {
    prints(line) || line.has(&["return", "ans", "answer", "res", "result"])
}

/// A least time that starts at a sum such as `rows + cols`, which a winding route exceeds.
pub fn computed_infinity(program: &Program, line: &Line, edits: &mut Edits) {
    let is_term = |it: &Piece| it.is_name() || it.number().is_some() || it.is_any(&["+", "-", "*"]);
    for at in (1..line.pieces.len()).filter(|&at| line.pieces[at].is("=")) {
        let name = line.pieces[at - 1].text;
        let is_least = |other: &Line| other.has(&[name]) && other.has(&["min"]);
        if let Some(value) = line.operand_from(at + 1)
            && value.len() > 1
            && line.pieces[value.clone()].iter().all(is_term)
            && (name.to_lowercase().contains("inf") || program.lines.iter().any(is_least))
        {
            edits.push((Change::Infinity, line.with(value, &infinity(program).to_string())));
        }
    }
}

/// One more or less, for what is printed, returned, stored in a table or compared with one.
pub fn terms(program: &Program, line: &Line, edits: &mut Edits) {
    let mut operands = Vec::new();
    for at in 1..line.pieces.len() {
        let is_given = prints(line) || line.has(&["return"]);
        let is_printed = is_given && line.follows(at, &["(", "<<", ","]);
        if is_printed || line.follows(at, &["return"]) {
            operands.extend(line.operand_from(at).map(|it| (Change::AnswerByOne, it)));
        } else if line.follows(at, &["="]) {
            let change = if gives_answer(line) { Change::AnswerByOne } else { Change::ByOne };
            let value = line.operand_from(at).filter(|it| line.table(it.clone()).is_some());
            operands.extend(value.map(|it| (change, it)));
        }
    }
    for comparison in line.comparisons(program.language) {
        let sides = [comparison.left, comparison.right];
        if sides.iter().all(|side| line.pieces[side.start].is_name()) {
            operands.extend(sides.map(|side| (Change::ByOne, side)));
        }
    }
    for (change, places) in operands {
        let first = &line.pieces[places.start];
        if first.is_name() && !first.is_any(&["endl", "True", "False", "true", "false"]) {
            let sum = |term| line.with(places.clone(), &[line.code(places.clone()), term].concat());
            edits.extend([" + 1", " - 1"].map(|term| (change, sum(term))));
        }
    }
}
