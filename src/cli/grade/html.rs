//! The class's table, and then the report of each file that was not accepted.

use std::io::Write;

use anyhow::Result;
use floodrun::judge::{Report, Verdict};
use floodrun::messages::grade as words;

use super::row::Row;
use super::summary;
use crate::html::{Page, report};
use crate::language;

pub fn write(out: &mut dyn Write, folder: &str, rows: &[Row], seed: u64) -> Result<()> {
    Page::write(out, &words::title(folder), seed, |page| {
        page.within(r#"div class="table""#, |page| {
            page.within("table", |page| write_table(page, rows))
        })?;
        summary::sentences(rows).iter().try_for_each(|line| page.say("p", line))?;
        for (heading, list) in summary::lists(rows) {
            page.say("h2", &heading)?;
            page.within("dl", |page| {
                for (term, remark) in &list {
                    page.text("dt", term.text(language::of_files()))?;
                    page.say("dd", remark)?;
                }
                Ok(())
            })?;
        }
        for (row, number) in rows.iter().zip(1..).filter(|(row, _)| has_section(row)) {
            page.heading(number, &row.name)?;
            match &row.outcome {
                Ok(outcome) => report::write_report(page, outcome)?,
                Err(reason) => {
                    page.say(r#"p class="faint""#, &row.label())?;
                    page.say("p", reason)?;
                }
            }
        }
        Ok(())
    })
}

fn has_section(row: &Row) -> bool {
    row.outcome.as_ref().map_or(true, Report::has_trouble)
}

fn write_table(page: &mut Page, rows: &[Row]) -> Result<()> {
    page.within("thead", |page| {
        page.within("tr", |page| {
            Ok(Row::headings().iter().try_for_each(|it| page.say("th", it))?)
        })
    })?;
    for (row, number) in rows.iter().zip(1..) {
        let [name, problem, code, count, slowest, map, remark] = row.brief(language::of_files());
        let verdict_cell = match row.verdict() {
            Some(Verdict::Accepted) => r#"td class="right""#,
            Some(_) => r#"td class="wrong""#,
            None => r#"td class="faint""#,
        };
        page.within("tr", |page| {
            if has_section(row) {
                page.within("td", |page| Ok(page.link(number, &name)?))?;
            } else {
                page.text("td", &name)?;
            }
            page.text("td", &problem)?;
            page.text(verdict_cell, &code)?;
            page.text("td", &count)?;
            page.text("td", &slowest)?;
            page.within("td", |page| Ok(page.text("code", &map)?))?;
            Ok(page.text("td", &remark)?)
        })?;
    }
    Ok(())
}
