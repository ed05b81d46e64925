//! What the tables say about one file.

use std::io::Write;

use anyhow::Result;
use floodrun::Format;
use floodrun::judge::mistakes::Named;
use floodrun::judge::parts::Part;
use floodrun::judge::{Finding, Report, Verdict};
use floodrun::messages::{Language, Message, grade as words, judge};

use crate::json;
use crate::judge::report;

/// In the place of a verdict.
const NOT_JUDGED: &str = "SKIP";
/// A larger counterexample is given by its size.
const MOST_CELLS_IN_A_ROW: usize = 20;

pub struct Row {
    /// For scripts, as the file system spells it.
    pub file: String,
    pub name: String,
    /// Or why the file was not judged.
    pub outcome: Result<Report, Message>,
}

/// How many tests passed, of how many that were run, and of how many in all.
#[derive(Clone, Copy, Default)]
pub struct Count {
    pub passed: usize,
    pub tried: usize,
    pub tests: usize,
}

impl Row {
    pub fn verdict(&self) -> Option<Verdict> {
        self.outcome.as_ref().ok().map(Report::verdict)
    }

    pub fn code(&self) -> &'static str {
        self.verdict().map_or(NOT_JUDGED, Verdict::code)
    }

    pub fn label(&self) -> Message {
        let not_judged = || judge::verdict(NOT_JUDGED, &words::not_judged());
        self.verdict().map_or_else(not_judged, Verdict::label)
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.outcome.as_ref().ok()?.finding()
    }

    pub fn problem(&self) -> &'static str {
        self.outcome.as_ref().ok().and_then(|outcome| outcome.format).map_or("", Format::name)
    }

    /// `None` if the program never came to the tests.
    pub fn count(&self) -> Option<Count> {
        let outcome = self.outcome.as_ref().ok()?;
        let passed = outcome.judgement()?.passed;
        let failed = self.finding().map_or(0, |finding| finding.tests_failed);
        Some(Count { passed, tried: passed + failed, tests: outcome.tests })
    }

    pub fn slowest(&self) -> String {
        let judgement = self.outcome.as_ref().ok().and_then(Report::judgement);
        judgement.map_or_else(String::new, |it| format!("{:.2}", it.slowest.as_secs_f64()))
    }

    pub fn mistakes(&self) -> &[Named] {
        self.finding().map_or(&[], |finding| &finding.diagnosis.mistakes)
    }

    pub fn mistake_names(&self) -> String {
        Vec::from_iter(self.mistakes().iter().map(|mistake| mistake.name)).join(", ")
    }

    pub fn reason(&self) -> Message {
        match &self.outcome {
            Err(reason) => reason.clone(),
            Ok(outcome) => match outcome.parts().into_iter().next() {
                Some(Part::Headline { reason, .. }) if outcome.has_trouble() => reason,
                _ => Message::default(),
            },
        }
    }

    /// What the judge assumed or supplied.
    pub fn notes(&self) -> &[Message] {
        self.outcome.as_ref().map_or(&[], |outcome| &outcome.notes)
    }

    pub fn headings() -> [Message; 7] {
        [
            words::file(),
            words::problem(),
            words::verdict(),
            words::passed(),
            words::slowest(),
            words::counterexample(),
            words::mistake_or_reason(),
        ]
    }

    /// One line of text under each of the [`Self::headings`].
    pub fn brief(&self, language: Language) -> [String; 7] {
        let count = self.count().map(|Count { passed, tried, tests }| {
            format!("{passed}{}/{tests}", if tried < tests { "+" } else { "" })
        });
        let remark = match self.mistakes() {
            [] => self.reason().text(language).lines().next().unwrap_or_default().to_owned(),
            _ => self.mistake_names(),
        };
        [
            self.name.clone(),
            self.problem().to_owned(),
            self.code().to_owned(),
            count.unwrap_or_default(),
            self.slowest(),
            self.finding().map(|finding| on_one_line(finding, language)).unwrap_or_default(),
            remark,
        ]
    }

    pub fn write_json(&self, out: &mut dyn Write) -> Result<()> {
        let mut line = json::Line::new(out);
        line.field("file", &self.file)?;
        match &self.outcome {
            Ok(outcome) => report::write_fields(&mut line, outcome, None)?,
            Err(reason) => {
                line.field("verdict", NOT_JUDGED)?;
                line.field("format", None::<()>)?;
                line.field("tests", 0)?;
                line.field("passed", 0)?;
                line.field("consistent_with", [""; 0])?;
                line.field("reason", reason.to_string())?;
                line.field("notes", [""; 0])?;
            }
        }
        line.field("tried", self.count().map_or(0, |count| count.tried))?;
        Ok(line.end()?)
    }
}

/// In `S * X D .`, with `/` between rows, as `explain` reads it.
fn on_one_line(finding: &Finding, language: Language) -> String {
    let grids = finding.trial.input.grids();
    let [grid] = &grids[..] else {
        return words::several_cases(grids.len()).text(language).to_owned();
    };
    let (rows, cols) = (grid.rows(), grid.cols());
    if rows * cols > MOST_CELLS_IN_A_ROW {
        return format!("{rows}x{cols}");
    }
    grid.to_string().trim_end().replace('\n', "/")
}
