//! A finding as a row of parts, for a front end to lay out. All their text is safe to show.

use serde::{Serialize, Serializer};

use super::contest::TestInput;
use super::contest::map::{HAZARD, WALL};
use super::difference;
use super::finding::{Crash, Finding, Fix};
use super::trials::Trial;
use super::verdict::Verdict;
use super::watch::{Line, Replay};
use crate::messages::safe::excerpt;
use crate::messages::{Message, common, crash, judge as say, lines, mistakes, source};
use crate::{Format, Grid};

pub const MOST_LINES: usize = 60;
const MOST_OUTPUT_LINES: usize = 10;
const MOST_ERROR_LINES: usize = 20;
/// A larger input is only summarised.
const MOST_ROWS_SHOWN: usize = 12;
const MOST_COLS_SHOWN: usize = 24;
/// Output that was cut off says little.
const MOST_UNFINISHED_LINES: usize = 5;
/// Enough for Node, which puts the cause above a long trace.
const MOST_SET_UP_LINES: usize = 25;
const MOST_COLUMNS: usize = 200;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Part {
    Headline {
        #[serde(rename = "label", serialize_with = "label")]
        verdict: Verdict,
        reason: Message,
        /// The numbered line of the program that the reason speaks of.
        code: Option<String>,
    },
    /// A sentence about some numbered lines of the program.
    Code {
        claim: Message,
        lines: Vec<String>,
    },
    /// One of the lines to look at. The first has the title of them all.
    Suspect {
        title: Option<Message>,
        line: usize,
        claim: Message,
        /// With its number.
        code: String,
    },
    /// For a front end that shows only text, `ending` has its last frame.
    Replay {
        replay: Replay,
        ending: Message,
    },
    FailsWhen {
        title: Message,
        sentences: Vec<Message>,
    },
    /// Each line is cut into what comes before its change, the change, and the rest.
    Fix {
        claim: Message,
        pieces: Vec<[String; 3]>,
    },
    /// Opens the evidence.
    Opening {
        sentence: Message,
    },
    /// What few readers need. A page folds it away.
    Details {
        title: Message,
        sentences: Vec<Message>,
    },
    /// Only a page that can fold it away shows the listing.
    LargeInput {
        summary: Message,
        listing: Listing,
    },
    Flaky {
        warning: Message,
        evidence: Message,
        advice: Message,
    },
    Listing {
        listing: Listing,
    },
    /// The case that went wrong, to be explained as any race is.
    Race {
        heading: Option<Message>,
        /// As the problem writes it.
        input: String,
        #[serde(skip)]
        grid: Box<Grid>,
        #[serde(skip)]
        format: Format,
    },
    Hint {
        sentence: Message,
    },
    Mistake {
        name: &'static str,
        title: Message,
        advice: Message,
    },
}

fn label<S: Serializer>(verdict: &Verdict, serializer: S) -> Result<S::Ok, S::Error> {
    verdict.label().serialize(serializer)
}

/// An input or an output.
#[derive(Serialize)]
pub struct Listing {
    pub title: Message,
    pub lines: Vec<String>,
    /// Says how many lines are left out, or that there are none.
    pub rest: Option<Message>,
}

impl Listing {
    fn new(title: Message, text: &str, most_lines: usize) -> Self {
        let lines = text.lines().take(most_lines).map(|line| excerpt(line, MOST_COLUMNS)).collect();
        let left_out = text.lines().skip(most_lines).count();
        let rest = match left_out {
            0 => text.is_empty().then(say::empty),
            _ => Some(say::more_lines(left_out)),
        };
        Self { title, lines, rest }
    }
}

pub fn listing(title: Message, text: &str, most_lines: usize) -> Part {
    Part::Listing { listing: Listing::new(title, text, most_lines) }
}

/// The whole report on a program that the compiler refused in these words.
pub fn compile_error(words: &str, lines: &[Line]) -> Vec<Part> {
    let reason = source::does_not_compile();
    let mut parts = vec![Part::Headline { verdict: Verdict::CompileError, reason, code: None }];
    parts.extend(suspects(lines.iter()));
    parts.push(listing(source::compiler_output(), &words.replace('\t', " "), MOST_LINES));
    parts
}

fn suspects<'a>(all: impl Iterator<Item = &'a Line>) -> impl Iterator<Item = Part> {
    all.enumerate().map(|(place, Line { line, why, code })| Part::Suspect {
        title: (place == 0).then(lines::title),
        line: *line,
        claim: why.clone(),
        code: numbered(*line, '|', code),
    })
}

impl Crash {
    pub fn headline(&self, verdict: Verdict) -> Part {
        let reason = crash::on_line(self.line, &excerpt(&self.error, MOST_COLUMNS));
        Part::Headline { verdict, reason, code: Some(numbered(self.line, '|', &self.code)) }
    }
}

impl Fix {
    fn part(&self) -> Part {
        let claim = match &self.edits[..] {
            [only] => say::verified_fix(only.line),
            _ => say::verified_fixes(),
        };
        Part::Fix { claim, pieces: self.edits.iter().flat_map(difference::pieces).collect() }
    }
}

pub fn errors(text: &str, most_lines: usize) -> Part {
    let lines: Vec<&str> = text.lines().collect();
    let end = lines[lines.len().saturating_sub(most_lines)..].join("\n");
    listing(say::your_errors(), &end, most_lines)
}

pub(super) fn numbered(line: usize, mark: char, code: &str) -> String {
    format!("{line} {mark} {}", excerpt(code.replace('\t', " ").trim(), MOST_COLUMNS))
}

/// `None` if the input is small enough to be read.
fn summary(input: &TestInput) -> Option<Message> {
    let rows: usize = input.maps.iter().map(|map| map.rows).sum();
    if rows <= MOST_ROWS_SHOWN && input.maps.iter().all(|map| map.cols <= MOST_COLS_SHOWN) {
        return None;
    }
    let map = input.maps.iter().max_by_key(|map| map.cells.len())?;
    Some(match input.maps.len() {
        1 => say::large_map(map.rows, map.cols, map.all(HAZARD).count(), map.all(WALL).count()),
        cases => say::large_cases(cases, map.rows, map.cols),
    })
}

impl Finding {
    /// The verdict, then what is wrong and how to mend it, then the evidence.
    pub fn report(&self, lines: &[Line], replay: Option<&Replay>) -> Vec<Part> {
        let mut parts = self.opening();
        // The opening has shown the line of a crash.
        let crashed = self.crash.as_ref().map(|crash| crash.line);
        parts.extend(suspects(lines.iter().filter(|it| Some(it.line) != crashed)));
        parts.extend(self.doubt.clone().map(|sentence| Part::Hint { sentence }));
        if let Some(set_up) = self.set_up {
            let [_, advice] = set_up.explanation();
            parts.extend([advice, self.origin.clone()].map(|sentence| Part::Hint { sentence }));
            parts.extend(self.fix.as_ref().map(Fix::part));
            let words = &self.trial.run.error_output;
            let has_errors = self.crash.is_none() && !words.trim().is_empty();
            parts.extend(has_errors.then(|| errors(words, MOST_SET_UP_LINES)));
        } else {
            parts.extend(self.causes());
            parts.extend(self.evidence(replay));
            parts.push(self.details());
        }
        parts
    }

    /// In the problem's own words.
    pub fn named(&self, sentence: &Message) -> Message {
        self.trial.input.format.row().names.tell(sentence)
    }

    fn details(&self) -> Part {
        let mistakes = self.diagnosis.mistakes.iter();
        let evidence = mistakes.map(|it| common::about(it.name, &self.named(&it.evidence)));
        let sentences = evidence.chain([self.origin.clone()]).collect();
        Part::Details { title: say::details(), sentences }
    }

    /// A crash that is the counterexample's own ending.
    fn fatal_crash(&self) -> Option<&Crash> {
        self.crash.as_ref().filter(|crash| !crash.is_elsewhere && !crash.is_from_checks)
    }

    fn opening(&self) -> Vec<Part> {
        let run = &self.trial.run;
        let leading = self.fatal_crash().filter(|_| self.set_up.is_none());
        let error = |crash: &Crash| excerpt(&crash.error, MOST_COLUMNS);
        let code = |crash: &Crash| numbered(crash.line, '|', &crash.code);
        let reason =
            self.set_up.map_or_else(|| run.reason.clone(), |it| it.explanation()[0].clone());
        let plain = Part::Headline { verdict: run.verdict, reason, code: None };
        let mut parts = vec![leading.map_or(plain, |crash| crash.headline(run.verdict))];
        parts.extend(leading.and_then(Crash::meaning).map(|sentence| Part::Hint { sentence }));
        parts.extend(self.crash.iter().filter(|_| leading.is_none()).map(|crash| {
            let claim = match (crash.is_from_checks, crash.is_elsewhere) {
                (true, false) => crash::with_checks,
                (true, true) => crash::with_checks_elsewhere,
                (false, true) => crash::elsewhere,
                (false, false) => crash::at_start,
            };
            Part::Code { claim: claim(crash.line, &error(crash)), lines: vec![code(crash)] }
        }));
        parts
    }

    fn causes(&self) -> Vec<Part> {
        let mut parts = Vec::new();
        parts.extend(self.contradiction.as_ref().map(|repeat| Part::Flaky {
            warning: say::flaky(),
            evidence: match repeat.verdict {
                Verdict::Accepted => say::repeat_passed(&repeat.verdict.label()),
                other => say::repeat_failed_otherwise(&other.label(), &repeat.reason),
            },
            advice: say::causes_of_flakiness(),
        }));
        parts.extend(self.passes_alone.then(|| Part::Hint { sentence: say::passes_alone() }));
        parts.extend(self.diagnosis.mistakes.iter().map(|mistake| {
            let [title, advice] = mistake.title_and_advice(self.trial.input.format);
            Part::Mistake { name: mistake.name, title, advice }
        }));
        let is_aside = self.diagnosis.misses_counterexample && !self.diagnosis.mistakes.is_empty();
        parts.extend(is_aside.then(|| Part::Hint { sentence: mistakes::may_not_be_the_cause() }));
        parts.extend(self.fix.as_ref().map(Fix::part));
        if !self.fails_when.is_empty() {
            parts.push(Part::FailsWhen {
                title: say::fails_when(),
                sentences: self.fails_when.iter().map(|it| self.named(it)).collect(),
            });
        }
        parts
    }

    fn evidence(&self, replay: Option<&Replay>) -> Vec<Part> {
        let Trial { input, run, wrong_case } = &self.trial;
        let (summary, listed) =
            (summary(input), Listing::new(say::input(), &self.text, MOST_LINES));
        let is_small = summary.is_none();
        let shown = if run.verdict == Verdict::WrongAnswer {
            MOST_OUTPUT_LINES
        } else {
            MOST_UNFINISHED_LINES
        };
        let mut parts = vec![
            Part::Opening { sentence: say::counterexample() },
            match summary {
                Some(summary) => {
                    Part::LargeInput { summary: self.named(&summary), listing: listed }
                }
                None => Part::Listing { listing: listed },
            },
            listing(say::expected(), &self.expected, MOST_OUTPUT_LINES),
            listing(say::your_output(), &run.output, shown),
        ];
        let is_located = self.crash.as_ref().is_some_and(|crash| !crash.is_elsewhere);
        if run.verdict == Verdict::RuntimeError && !is_located {
            parts.push(errors(&run.error_output, MOST_ERROR_LINES));
        }
        parts.extend(
            replay.map(|replay| Part::Replay { replay: replay.clone(), ending: replay.ending() }),
        );
        let case = wrong_case.unwrap_or(input.maps.len() - 1);
        parts.extend(
            is_small.then(|| Part::Race {
                heading: (input.maps.len() > 1).then(|| say::case_heading(case + 1)),
                input: TestInput::single(input.format, input.maps[case].clone())
                    .text()
                    .unwrap_or_default(),
                grid: Box::new(input.maps[case].grid()),
                format: input.format,
            }),
        );
        parts
    }
}
