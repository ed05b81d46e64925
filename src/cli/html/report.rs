//! One program's outcome, laid out from the same parts as on the terminal.

use std::io::Write;

use anyhow::Result;
use floodrun::Format;
use floodrun::judge::Verdict;
use floodrun::judge::report::{Listing, Part};
use floodrun::messages::{grade, judge as words};
use floodrun::story::Story;

use super::page::Page;
use crate::judge::Outcome;

/// A whole file about one program.
pub fn write(out: &mut dyn Write, name: &str, outcome: &Outcome, seed: u64) -> Result<()> {
    Page::write(out, &grade::title(name), seed, |page| write_outcome(page, outcome, seed))
}

pub fn write_outcome(page: &mut Page, outcome: &Outcome, seed: u64) -> Result<()> {
    outcome.parts().into_iter().try_for_each(|part| write_part(page, part, outcome.format))?;
    if let Some(judgement) = outcome.judgement().filter(|judgement| judgement.finding.is_none()) {
        page.say(r#"p class="right""#, &Verdict::Accepted.label())?;
        page.say("p", &words::all_passed(judgement.passed, seed, judgement.slowest.as_secs_f64()))?;
    }
    Ok(outcome.notes.iter().try_for_each(|note| page.say(r#"p class="faint""#, note))?)
}

fn write_part(page: &mut Page, part: Part, format: Option<Format>) -> Result<()> {
    match part {
        Part::Headline { verdict, reason, code } => page.within("section", |page| {
            if verdict == Verdict::Accepted {
                page.say(r#"p class="right""#, &verdict.label())?;
            } else {
                page.say(r#"p class="wrong""#, &verdict.label())?;
            }
            page.say("p", &reason)?;
            Ok(code.iter().try_for_each(|code| page.text("pre", code))?)
        }),
        Part::Code { claim, lines } => page.within("aside", |page| {
            page.say("p", &claim)?;
            Ok(page.text("pre", &lines.join("\n"))?)
        }),
        Part::FailsWhen { title, sentences } => page.within("aside", |page| {
            page.say("h3", &title)?;
            Ok(sentences.iter().try_for_each(|sentence| page.say("p", sentence))?)
        }),
        Part::Origin(origin) => Ok(page.say("p", &origin)?),
        Part::LargeInput { summary, listing } => page.within("details", |page| {
            page.say("summary", &summary)?;
            write_part(page, Part::Listing(listing), format)
        }),
        Part::Flaky { warning, evidence, advice } => page.within("aside", |page| {
            Ok([warning, evidence, advice].iter().try_for_each(|line| page.say("p", line))?)
        }),
        Part::Listing(Listing { title, lines, rest }) => {
            page.within(r#"div class="listing""#, |page| {
                page.say("h3", &title)?;
                if lines.is_empty() {
                    page.say(r#"pre class="faint""#, &words::empty())?;
                } else {
                    page.text("pre", &lines.join("\n"))?;
                }
                Ok(rest.iter().try_for_each(|rest| page.say(r#"p class="faint""#, rest))?)
            })
        }
        Part::Race { heading, grid, rules } => page.within("figure", |page| {
            heading.iter().try_for_each(|heading| page.say("h3", heading))?;
            page.picture(&Story::new(&grid, &rules)?, format)
        }),
        Part::Hint(hint) => page.within("aside", |page| Ok(page.say("p", &hint)?)),
        Part::Mistake { claim, advice, .. } => page.within("aside", |page| {
            Ok([claim, advice].iter().try_for_each(|line| page.say("p", line))?)
        }),
    }
}
