//! The class's table as CSV, for Excel.

use std::io::Write;

use anyhow::Result;
use floodrun::messages::{Message, grade as words, judge};

use super::row::{Count, Row};
use crate::language;
use crate::spreadsheet::{self, data, prose};

pub fn write(out: &mut dyn Write, rows: &[Row]) -> Result<()> {
    let mut table = spreadsheet::begin(out)?;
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
            prose(Message::joined(row.notes(), "\n").text(language)),
        ])?;
    }
    Ok(table.flush()?)
}
