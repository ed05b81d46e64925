//! The `Result` of types.ts.

use floodrun::judge::parts::Part;
use floodrun::judge::{Finding, Fix, Report, Verdict};
use floodrun::messages::Message;
use floodrun::{Error, Format};
use wasm_bindgen::JsValue;

use crate::plain::{Plain, object};

pub struct Shown {
    pub verdict: Verdict,
    pub format: Option<Format>,
    pub parts: Vec<JsValue>,
    pub notes: Vec<Message>,
    /// The input, the right output and the program's.
    pub texts: [Option<String>; 3],
    /// Counted from 0.
    pub case: usize,
    pub mistakes: Vec<&'static str>,
    pub line: Option<usize>,
    pub can_seek_fix: bool,
    pub fix: Option<Fix>,
    pub tests: usize,
    pub passed: usize,
    pub untested: usize,
}

/// The error is a result too: that of a step which could not go on.
pub type Step<T> = Result<T, Box<Shown>>;

pub fn of(ending: Step<Shown>) -> JsValue {
    ending.unwrap_or_else(|report| *report).plain()
}

impl Shown {
    pub fn headed(verdict: Verdict, reason: &Message) -> Self {
        let parts = vec![Part::Headline { verdict, reason: reason.clone(), code: None }.plain()];
        let (format, notes, texts, case, mistakes, line, can_seek_fix, fix) = Default::default();
        let (tests, passed, untested) = (0, 0, 0);
        Self {
            verdict,
            format,
            parts,
            notes,
            texts,
            case,
            mistakes,
            line,
            can_seek_fix,
            fix,
            tests,
            passed,
            untested,
        }
    }

    pub fn not_judged(reason: &Message) -> Box<Self> {
        Box::new(Self::headed(Verdict::Untested, reason))
    }

    /// With the problem, the notes and the counts of a report.
    pub fn with_counts(self, report: &Report) -> Self {
        let untested = report.judgement().map_or(0, |judgement| judgement.untested.count());
        let (format, notes) = (report.format, report.notes.clone());
        Self { format, notes, tests: report.tests, passed: report.passed(), untested, ..self }
    }

    pub fn of(report: &Report) -> Self {
        let parts = report.parts().iter().map(Part::plain).collect();
        let shown = Self { parts, ..Self::headed(report.verdict(), &Message::default()) }
            .with_counts(report);
        let Some(finding) = report.finding() else { return shown };
        let Finding { trial, text, expected, crash, fix, .. } = finding;
        Self {
            texts: [text, expected, &trial.run.output].map(|text| Some(text.clone())),
            case: trial.wrong_case.unwrap_or(trial.input.maps.len() - 1),
            mistakes: finding.consistent_with().collect(),
            line: fix.as_ref().map(|fix| fix.line).or(crash.as_ref().map(|crash| crash.line)),
            can_seek_fix: finding.contradiction.is_none() && finding.set_up.is_none(),
            fix: fix.clone(),
            ..shown
        }
    }
}

impl From<Error> for Box<Shown> {
    fn from(error: Error) -> Self {
        Shown::not_judged(&Message::from(&error))
    }
}

impl Plain for Shown {
    fn plain(&self) -> JsValue {
        let [input, expected, actual] = &self.texts;
        let fix = |it: &Fix| object! { line: it.line, before: it.before, after: it.after };
        object! {
            verdict: self.verdict.code(),
            format: self.format.map(Format::name),
            parts: self.parts,
            notes: self.notes,
            input: input,
            expected: expected,
            actual: actual,
            caseNumber: self.case + 1,
            mistakes: self.mistakes,
            line: self.line,
            canSeekFix: self.can_seek_fix,
            fix: self.fix.as_ref().map(fix),
            tests: self.tests,
            passed: self.passed,
            untested: self.untested,
        }
    }
}
