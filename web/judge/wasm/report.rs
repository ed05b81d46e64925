//! The `Result` of types.ts.

use floodrun::judge::parts::Part;
use floodrun::judge::{Finding, LineEdit, Report, Verdict};
use floodrun::messages::Message;
use floodrun::{Error, problems};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    pub verdict: &'static str,
    pub format: Option<&'static str>,
    pub parts: Vec<Value>,
    pub notes: Vec<Message>,
    pub input: Option<String>,
    pub expected: Option<String>,
    pub actual: Option<String>,
    pub case_number: usize,
    pub mistakes: Vec<&'static str>,
    pub lines: Vec<usize>,
    pub can_seek_fix: bool,
    /// Why there is no fix, once one has been sought.
    pub no_fix: Option<Message>,
    pub edits: Vec<LineEdit>,
    pub tests: usize,
    pub passed: usize,
    pub untested: usize,
}

/// The error is a result too: that of a step which could not go on.
pub type Step<T> = Result<T, Box<Shown>>;

pub fn of(ending: Step<Shown>) -> Value {
    json!(ending.unwrap_or_else(|report| *report))
}

impl Shown {
    pub fn headed(verdict: Verdict, reason: &Message) -> Self {
        let parts = vec![json!(Part::Headline { verdict, reason: reason.clone(), code: None })];
        Self { verdict: verdict.code(), parts, case_number: 1, ..Self::default() }
    }

    pub fn not_judged(reason: &Message) -> Box<Self> {
        Box::new(Self::headed(Verdict::Untested, reason))
    }

    /// With the problem, the notes and the counts of a report.
    pub fn with_counts(self, report: &Report) -> Self {
        let untested = report.judgement().map_or(0, |judgement| judgement.untested.count());
        let (format, notes) = (report.format.map(problems::key), report.notes.clone());
        Self { format, notes, tests: report.tests, passed: report.passed(), untested, ..self }
    }

    pub fn of(report: &Report) -> Self {
        let parts = report.parts().iter().map(|part| json!(part)).collect();
        let lines = report.lines.iter().map(|it| it.line).collect();
        let shown = Self { parts, lines, ..Self::headed(report.verdict(), &Message::default()) }
            .with_counts(report);
        let Some(finding) = report.finding() else { return shown };
        let Finding { trial, text, expected, fix, .. } = finding;
        Self {
            input: Some(text.clone()),
            expected: Some(expected.clone()),
            actual: Some(trial.run.output.clone()),
            case_number: trial.wrong_case.map_or(trial.input.maps.len(), |case| case + 1),
            mistakes: finding.consistent_with().collect(),
            can_seek_fix: finding.contradiction.is_none() && finding.can_start(),
            edits: fix.iter().flat_map(|fix| fix.edits.clone()).collect(),
            ..shown
        }
    }
}

impl From<Error> for Box<Shown> {
    fn from(error: Error) -> Self {
        Shown::not_judged(&Message::from(&error))
    }
}
