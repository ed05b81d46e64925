//! The class's table as aligned text.

use std::io::{self, Write};

use anstyle::Style;
use floodrun::judge::Verdict;
use floodrun::messages::safe::as_text;
use unicode_width::UnicodeWidthStr;

use super::row::Row;
use super::summary;
use crate::language::{self, say};
use crate::style::{BOLD, DANGER, FAINT, SAFE};

const VERDICT_COLUMN: usize = 2;

pub fn write(out: &mut dyn Write, rows: &[Row]) -> io::Result<()> {
    let mut lines = vec![(Row::headings().map(say), [BOLD; 7])];
    lines.extend(rows.iter().map(|row| {
        let mut styles = [Style::new(); 7];
        styles[VERDICT_COLUMN] = match row.verdict() {
            Some(Verdict::Accepted) => SAFE,
            Some(_) => DANGER,
            None => FAINT,
        };
        (row.brief(language::of_stdout()).map(|cell| as_text(&cell)), styles)
    }));
    let widths: [usize; 7] = std::array::from_fn(|column| {
        lines.iter().map(|(cells, _)| cells[column].width()).max().unwrap_or(0)
    });
    for (cells, styles) in &lines {
        let mut gap = 0;
        for ((cell, style), width) in cells.iter().zip(styles).zip(widths) {
            if !cell.is_empty() {
                write!(out, "{:gap$}{style}{cell}{style:#}", "")?;
                gap = 0;
            }
            gap += width + 2 - cell.width();
        }
        writeln!(out)?;
    }

    writeln!(out)?;
    summary::sentences(rows).into_iter().try_for_each(|line| writeln!(out, "{}", say(line)))?;
    for (heading, list) in summary::lists(rows) {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", say(heading))?;
        for (term, remark) in list {
            writeln!(out, "  {}\n    {}", say(term), as_text(&say(remark)))?;
        }
    }
    Ok(())
}
