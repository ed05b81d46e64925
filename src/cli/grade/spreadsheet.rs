//! The class's table as CSV, for Excel.

use std::io::Write;

use anyhow::Result;
use csv::{Terminator, WriterBuilder};
use floodrun::messages::safe::lines_as_text;
use floodrun::messages::{grade as words, judge};

use super::row::{Count, Row};
use crate::language;

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel's cell holds 32,767, and spelling a character out makes up to eight of it.
const MOST_CHARACTERS: usize = 4000;
/// East Asian Excel takes the wide forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn write(out: &mut dyn Write, rows: &[Row]) -> Result<()> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut table = WriterBuilder::new().terminator(Terminator::CRLF).from_writer(out);
    let language = language::of_files();
    let headings = [
        words::file(),
        words::problem(),
        words::verdict(),
        words::passed(),
        words::tried(),
        words::tests(),
        words::slowest(),
        words::counterexample(),
        judge::expected(),
        words::output(),
        words::mistake(),
        words::reason(),
        words::notes(),
    ];
    table.write_record(headings.iter().map(|heading| heading.text(language)))?;
    for row in rows {
        let Count { passed, tried, tests } = row.count().unwrap_or_default();
        let [input, expected, output] = row.finding().map_or([""; 3], |finding| {
            [&finding.text, &finding.expected, &finding.trial.run.output].map(String::as_str)
        });
        // A source file's extension keeps its name from being a number or a date.
        let name = if row.outcome.is_ok() { prose(&row.name) } else { data(&row.name) };
        table.write_record([
            name,
            row.problem().to_owned(),
            row.code().to_owned(),
            passed.to_string(),
            tried.to_string(),
            tests.to_string(),
            row.slowest(),
            data(input),
            data(expected),
            data(output),
            row.mistake_names(),
            prose(row.reason().text(language)),
            prose(&Vec::from_iter(row.notes().iter().map(|note| note.text(language))).join("\n")),
        ])?;
    }
    Ok(table.flush()?)
}

/// For text that only its first character could turn into something else.
fn prose(text: &str) -> String {
    let shown: String = text.trim_end().chars().take(MOST_CHARACTERS).collect();
    let cut = if shown.len() < text.trim_end().len() { "…" } else { "" };
    let guard = if shown.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    format!("{guard}{}{cut}", lines_as_text(&shown))
}

/// For text that a spreadsheet might also read as a date, a rounded number, a truth or an error.
fn data(text: &str) -> String {
    let cell = prose(text);
    let shows_unchanged = cell.parse::<u32>().is_ok_and(|number| number.to_string() == cell);
    let may_convert = cell.contains(char::is_numeric)
        || cell.starts_with('#')
        || ["true", "false"].iter().any(|truth| cell.trim().eq_ignore_ascii_case(truth));
    let is_text = shows_unchanged || cell.starts_with('\'') || cell.trim().contains('\n');
    if may_convert && !is_text { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_excel_would_change_gets_an_apostrophe() {
        for text in [
            "=kim", "+1", "-1", "@x", " =1", "＝1", "1-2", "Jan 2", "1e5", "007", "True", "#N/A",
            "=1\n2",
        ] {
            assert_eq!(data(text), format!("'{text}"));
        }
        for text in ["", "12", "KAKTUS", "김철수", "1 3\nS.D"] {
            assert_eq!(data(text), text);
        }
        assert_eq!(data("\t=x\r\n"), "'\\t=x");
        assert!(data(&"\u{202e}".repeat(40_000)).chars().count() < 32_767);
    }
}
