//! What the judge knows about a program that failed.

use serde::Serialize;

use super::contest;
use super::mistakes::Diagnosis;
use super::runner::Run;
use super::setup::SetUp;
use super::trials::Trial;
use super::verdict::Verdict;
use crate::Error;
use crate::messages::{Message, setup};

const MOST_CHEAP_CELLS: usize = 2500;
/// The size of the inputs on which many edits can be tried.
pub(super) const MOST_SAMPLE_CELLS: usize = 150;

pub struct Finding {
    /// The counterexample, and what the program did with it.
    pub trial: Trial,
    pub text: String,
    pub expected: String,
    /// Where in the suite the program first failed, and how far that input shrank.
    pub origin: Message,
    /// How many tests of the suite it was seen to fail.
    pub tests_failed: usize,
    pub diagnosis: Diagnosis,
    /// What runs have shown about the inputs that it fails on, in whole sentences.
    pub fails_when: Vec<Message>,
    pub crash: Option<Crash>,
    /// A small input that it crashed on, if it did not on the counterexample.
    pub other_crash: Option<Trial>,
    /// Other small inputs that it failed, spread from the smallest on.
    pub(super) other_failures: Vec<Trial>,
    pub fix: Option<Fix>,
    /// Whether the input has several cases, and the program passes each on its own.
    pub passes_alone: bool,
    /// A repeat on the same input that ended otherwise, which shows the program to be flaky.
    pub contradiction: Option<Run>,
    /// A fault that keeps the search from being tested. With one, the input is not shrunk.
    pub set_up: Option<SetUp>,
    /// Why the runs may say nothing of the search, as with a function that keeps state between calls.
    pub doubt: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    /// Counted from 1.
    pub line: usize,
    /// The text of that line.
    pub code: String,
    /// In the runtime's words.
    pub error: String,
    /// Whether it comes from a second build, with run-time checks.
    pub is_from_checks: bool,
    /// Whether it took another input than the counterexample.
    pub is_elsewhere: bool,
}

impl Crash {
    /// In the words of the sanitizers, or of Go.
    pub fn is_too_deep(&self) -> bool {
        ["stack-overflow", "stack overflow"].iter().any(|words| self.error.contains(words))
    }
}

/// Changes with which the whole suite passes, in the order of their lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    pub edits: Vec<LineEdit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct LineEdit {
    /// Counted from 1.
    pub line: usize,
    pub before: String,
    /// A line that is added follows after a line break.
    pub after: String,
}

impl Finding {
    pub(super) fn new(trial: Trial, origin: Message) -> Result<Self, Error> {
        let text = trial.input.text()?;
        let expected = contest::answers(trial.input.format, &trial.input.grids())?.concat();
        let diagnosis = Diagnosis::default();
        Ok(Self {
            trial,
            text,
            expected,
            origin,
            tests_failed: 1,
            diagnosis,
            fails_when: Vec::new(),
            crash: None,
            other_crash: None,
            other_failures: Vec::new(),
            fix: None,
            passes_alone: false,
            contradiction: None,
            set_up: None,
            doubt: None,
        })
    }

    pub(super) fn of_set_up(trial: Trial, set_up: SetUp) -> Result<Self, Error> {
        Ok(Self { set_up: Some(set_up), ..Self::new(trial, setup::not_the_search())? })
    }

    /// Takes another counterexample, and drops what was known only of the one before.
    pub(super) fn show_instead(&mut self, trial: Trial, origin: Message) -> Result<(), Error> {
        Self {
            trial: self.trial,
            text: self.text,
            expected: self.expected,
            origin: self.origin,
            ..
        } = Self::new(trial, origin)?;
        self.passes_alone = false;
        Ok(())
    }

    /// Drops what the runs seemed to show about the search, since they may have another cause.
    pub fn cast_doubt(&mut self, doubt: Message) {
        (self.diagnosis, self.fails_when) = (Diagnosis::default(), Vec::new());
        (self.contradiction, self.passes_alone, self.doubt) = (None, false, Some(doubt));
    }

    /// Whether any of its code runs, so that an edit could help.
    pub fn can_start(&self) -> bool {
        self.set_up != Some(SetUp::CannotLoad)
    }

    /// Whether hundreds of runs on the counterexample would take only a moment.
    pub(super) fn is_cheap_to_repeat(&self) -> bool {
        matches!(self.trial.run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
            && self.trial.input.cells() <= MOST_CHEAP_CELLS
    }

    /// The names of the mistakes that the program is consistent with.
    pub fn consistent_with(&self) -> impl Iterator<Item = &'static str> + Clone {
        let modelled = self.diagnosis.mistakes.iter().map(|mistake| mistake.name);
        self.set_up.and_then(SetUp::name).into_iter().chain(modelled)
    }
}
