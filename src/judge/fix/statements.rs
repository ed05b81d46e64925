//! Edits that drop, add or move a whole statement.

use super::edits::{Edits, Program, prints};
use super::lines::Line;
use crate::judge::mistakes::Change;

const PUSHES: [&str; 8] =
    ["append", "push", "push_back", "emplace", "emplace_back", "add", "offer", "addLast"];

/// Turns a line that only prints into a comment.
pub fn print(program: &Program, index: usize, edits: &mut Edits) {
    let line = &program.lines[index];
    if !prints(line) || line.has(&["def", "void", "function", "else", "return", "="]) {
        return;
    }
    let before = index.checked_sub(1).map(|before| &program.lines[before]);
    let opens_body = |it: &Line| {
        it.indentation().len() < line.indentation().len() && !it.follows(it.pieces.len(), &["{"])
    };
    let comment = match (program.is_python(), before.is_some_and(opens_body)) {
        (true, true) => "pass  #",
        (true, false) => "#",
        (false, true) => "{} //",
        (false, false) => "//",
    };
    edits.push((Change::Print, format!("{}{comment} {}", line.indentation(), line.text.trim())));
}

/// The statements like `seen[row][col] = true`, each as its table and its value.
pub fn marks<'a>(program: &Program<'a>) -> Vec<(&'a str, &'a str)> {
    let mut marks = Vec::new();
    for line in &program.lines {
        let end = line.statement().end;
        if end > 2
            && line.reads(end - 2, &["="])
            && let Some(table) = line.table(0..end - 2)
            && !marks.contains(&(table, line.code(end - 1..end)))
        {
            marks.push((table, line.code(end - 1..end)));
        }
    }
    marks
}

/// Marks a cell as it is queued.
pub fn mark(marks: &[(&str, &str)], line: &Line, edits: &mut Edits) {
    let Some(push) = line.pieces.iter().position(|piece| piece.is_any(&PUSHES)) else { return };
    // The first two values side by side, in whatever they are wrapped.
    let cell = (push + 2..line.pieces.len()).find_map(|at| {
        let row = line.operand_from(at).filter(|row| line.reads(row.end, &[","]))?;
        Some((line.code(row.clone()), line.code(line.operand_from(row.end + 1)?)))
    });
    let Some((row, col)) = cell else { return };
    for (table, value) in marks {
        for [row, col] in [[row, col], [col, row]] {
            let both = format!("{}; {table}[{row}][{col}] = {value}", line.code(line.statement()));
            edits.push((Change::Mark, line.with(line.statement(), &both)));
        }
    }
}

/// Moves a line of Python into the block that ends above it, or out of the block that it ends.
pub fn indentation(program: &Program, index: usize, edits: &mut Edits) {
    let (line, above) = (&program.lines[index], &program.lines[..index]);
    let opens_block = |line: &Line| line.follows(line.pieces.len(), &[":"]);
    let Some(before) = above.last() else { return };
    if !program.is_python() || opens_block(line) || opens_block(before) {
        return;
    }
    let least = program.lines.get(index + 1).map_or(0, |next| next.indentation().len());
    let mut most = usize::MAX;
    for open in above.iter().rev().map(Line::indentation) {
        if (least..most).contains(&open.len()) {
            edits.push((Change::Indentation, [open, line.text.trim_start()].concat()));
        }
        most = most.min(open.len());
    }
}
