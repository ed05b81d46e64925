//! Tries edits on a few dozen small inputs.

use std::cell::Cell;
use std::time::Duration;

use super::edit::{Edit, applied};
use super::switched::{Switched, opening};
use crate::judge::budget::Patience;
use crate::judge::contest::TestInput;
use crate::judge::finding::{Finding, MOST_SAMPLE_CELLS};
use crate::judge::generate::suite::Test;
use crate::judge::runner::{Request, RunLimits, Runner};
use crate::judge::symptoms::Outcome;
use crate::judge::together::in_order;
use crate::judge::trials::{Trial, check};
use crate::judge::verdict::Verdict;
use crate::judge::watch::maps_that_slow;
use crate::judge::workshop::{Failure, Purpose, Submission, Workshop};

const MOST_TESTS: usize = 28;
/// A right edit may spoil a map that two mistakes got right between them.
const MOST_BROKEN: usize = 2;
/// An edit that gets out of none of so many maps only gives up, which is right for some others.
const ESCAPES_TO_TRY: usize = 5;
/// A run may take this long, and so much more for each byte, and so many times what the program did.
const LEAST_PATIENCE: Duration = Duration::from_millis(300);
const TIME_A_BYTE: Duration = Duration::from_micros(50);
const SLOWDOWN: u32 = 3;

/// A program that failed, and all that it has to pass.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub submission: &'a Submission,
    pub finding: &'a Finding,
    pub tests: &'a [Test],
    pub limits: RunLimits,
}

pub struct Screen<'a, W: Workshop> {
    workshop: &'a W,
    case: Case<'a>,
    pub deadline: Duration,
    pub edits: Vec<Edit>,
    /// How many edits, alone or added to others, have been rated.
    pub tried: Cell<usize>,
    switched: Option<Switched<W::Program>>,
    /// Each with whether the walker gets out.
    samples: Vec<(TestInput, bool)>,
}

/// How the program fares with some edits.
#[derive(Clone, Default)]
pub struct Rating {
    /// By their places in the screen's list.
    pub chosen: Vec<usize>,
    /// The samples that it fails, among the first `tried`.
    pub failed: Vec<usize>,
    pub tried: usize,
}

/// Which failures an edit has to mend to be rated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// One of so many, while it breaks next to nothing.
    AnyOfFirst(usize),
    All,
}

enum Subject<'s, P> {
    Switched(&'s P, String),
    Built(P),
}

impl Case<'_> {
    /// Keeps an edit that hangs from using up the time. What passes under it passes the real limit.
    pub(super) fn patience(self) -> Patience {
        let run = &self.finding.trial.run;
        let has_ended = matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        let least = LEAST_PATIENCE + if has_ended { run.time } else { LEAST_PATIENCE } * SLOWDOWN;
        Patience { least, a_byte: TIME_A_BYTE, most_bytes: usize::MAX }
    }
}

impl<'a, W: Workshop> Screen<'a, W> {
    /// With the rating of the program as it is.
    pub async fn new(
        workshop: &'a W,
        case: Case<'a>,
        (edits, switched): (Vec<Edit>, Option<Switched<W::Program>>),
        deadline: Duration,
    ) -> Result<(Self, Rating), Failure<W>> {
        let (tried, samples) = Default::default();
        let mut screen = Self { workshop, case, deadline, edits, tried, switched, samples };
        let Finding { trial, other_failures, .. } = case.finding;
        let is_slow = matches!(trial.run.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
        // On these the fuel runs out, which is far cheaper than a time limit.
        let slowing = maps_that_slow(trial.input.format)
            .into_iter()
            .filter(|_| is_slow && screen.switched.is_some());
        let slowing = Vec::from_iter(slowing.map(|map| TestInput::single(trial.input.format, map)));
        let failures = [trial].into_iter().chain(other_failures).filter(|_| !is_slow);
        failures.map(|it| it.input.clone()).chain(slowing).for_each(|input| _ = screen.add(input));
        let mut rating =
            Rating { failed: (0..screen.samples.len()).collect(), ..Rating::default() };
        let small =
            Vec::from_iter(case.tests.iter().filter(|test| test.cells() <= MOST_SAMPLE_CELLS));
        let spread = small.iter().rev().step_by(small.len().div_ceil(MOST_TESTS).max(1));
        spread.for_each(|test| _ = screen.add(test.input()));

        if let Some(failed) = screen.failures_unedited().await? {
            rating.failed = failed;
        }
        if rating.failed.is_empty() {
            rating.failed.push(screen.add(trial.input.clone()));
        }
        rating.tried = screen.samples.len();
        Ok((screen, rating))
    }

    /// Gives up the switched build if it does not do as the program does.
    async fn failures_unedited(&mut self) -> Result<Option<Vec<usize>>, Failure<W>> {
        let Some(switched) = &self.switched else { return Ok(None) };
        let switch = switched.switch(self.case.submission, &[], &[]);
        let subject = Subject::Switched(&switched.program, switch);
        let runs = self.samples.iter().map(|(input, _)| self.run(&subject, input));
        let trials = in_order(self.workshop.jobs(), runs).await?;
        let failed = Vec::from_iter(
            (0..trials.len()).filter(|&at| trials[at].as_ref().is_none_or(Trial::failed)),
        );
        let own = &self.case.finding.trial.run;
        let is_faithful = match own.verdict {
            Verdict::WrongAnswer => {
                trials[0].as_ref().is_some_and(|it| it.run.output == own.output)
            }
            Verdict::RuntimeError => !failed.is_empty(),
            _ => true,
        };
        drop(subject);
        self.switched = self.switched.take().filter(|_| is_faithful);
        Ok(is_faithful.then_some(failed))
    }

    /// Gives its place.
    pub fn add(&mut self, input: TestInput) -> usize {
        self.samples.iter().position(|(known, _)| *known == input).unwrap_or_else(|| {
            let escapes =
                input.maps.iter().any(|it| Outcome::right(input.format, it) != Outcome::NoEscape);
            self.samples.push((input, escapes));
            self.samples.len() - 1
        })
    }

    pub fn is_over(&self) -> bool {
        self.workshop.now() >= self.deadline
    }

    /// Whether the edit needs no compiler.
    pub fn is_cheap(&self, edit: usize) -> bool {
        let is_script = self.case.submission.source.language.facts().is_script;
        is_script || self.switched.as_ref().is_some_and(|it| it.holds(edit))
    }

    pub fn is_large(&self, sample: usize) -> bool {
        self.samples[sample].0.cells() > MOST_SAMPLE_CELLS
    }

    pub fn chosen(&self, rating: &Rating) -> Vec<&Edit> {
        rating.chosen.iter().map(|&at| &self.edits[at]).collect()
    }

    async fn subject(
        &self,
        chosen: &[usize],
    ) -> Result<Option<Subject<'_, W::Program>>, Failure<W>> {
        let submission = self.case.submission;
        if let Some(switched) =
            self.switched.as_ref().filter(|it| chosen.iter().all(|&at| it.holds(at)))
        {
            let switch = switched.switch(submission, &self.edits, chosen);
            return Ok(Some(Subject::Switched(&switched.program, switch)));
        }
        let source =
            applied(&submission.source, &Vec::from_iter(chosen.iter().map(|&at| &self.edits[at])));
        let build =
            submission.build(self.workshop, source, Purpose::Edit { deadline: self.deadline });
        Ok(build.await?.ready().map(Subject::Built))
    }

    async fn run(
        &self,
        subject: &Subject<'_, W::Program>,
        input: &TestInput,
    ) -> Result<Option<Trial>, Failure<W>> {
        // An edit that has been begun is seen through, or the right one might be lost at the deadline.
        let (text, deadline) = (input.text()?, None);
        let limits = self.case.patience().shorten(self.case.limits, &text);
        let mut request = Request { input: text, limits, deadline };
        let (program, warm) = match subject {
            Subject::Switched(program, switch) => {
                request.input.insert_str(0, &opening(switch, input.cells()));
                // A warm run gets only a share of its limit.
                let ample = Request { limits: self.case.limits, ..request.clone() };
                (*program, program.run_warm(&ample).await)
            }
            // A few runs are not worth a warm interpreter.
            Subject::Built(program) => (program, None),
        };
        program.check_cancelled()?;
        let run = if warm.is_some() { warm } else { program.run(request).await? };
        Ok(run.map(|run| check(input.clone(), &input.grids(), run)).transpose()?)
    }

    async fn passes(
        &self,
        subject: &Subject<'_, W::Program>,
        sample: usize,
    ) -> Result<bool, Failure<W>> {
        Ok(self.run(subject, &self.samples[sample].0).await?.is_some_and(|trial| !trial.failed()))
    }

    /// Adds each of the `edits` to those of the `base`, and rates those that then meet the aim.
    pub async fn rate(
        &self,
        base: &Rating,
        edits: &[usize],
        aim: Aim,
    ) -> Result<Vec<Rating>, Failure<W>> {
        let is_free = |&at: &usize| !self.chosen(base).iter().any(|it| it.meets(&self.edits[at]));
        let waiting = edits.iter().copied().filter(is_free).take_while(|_| !self.is_over());
        let ratings = waiting.map(|edit| self.rate_one(base, edit, aim));
        Ok(in_order(self.workshop.jobs(), ratings).await?.into_iter().flatten().collect())
    }

    async fn rate_one(
        &self,
        base: &Rating,
        edit: usize,
        aim: Aim,
    ) -> Result<Option<Rating>, Failure<W>> {
        self.tried.update(|tried| tried + 1);
        let chosen = [&base.chosen[..], &[edit]].concat();
        let Some(subject) = self.subject(&chosen).await? else { return Ok(None) };
        let leads = if let Aim::AnyOfFirst(leads) = aim { leads } else { 1 };
        let leads = &base.failed[..base.failed.len().min(leads)];
        let mut failed = Vec::new();
        while !self.passes(&subject, leads[failed.len()]).await? {
            failed.push(leads[failed.len()]);
            if failed.len() == leads.len() {
                return Ok(None);
            }
        }
        let mut rest =
            Vec::from_iter((0..base.tried).filter(|it| !leads[..=failed.len()].contains(it)));
        // What it passed, and gets out of, is the quickest to refute an edit.
        rest.sort_by_key(|at| (!self.samples[*at].1, base.failed.contains(at)));
        let (mut broken, mut has_escaped) = (0, false);
        for (count, sample) in (1..).zip(rest) {
            if self.passes(&subject, sample).await? {
                has_escaped |= self.samples[sample].1;
                continue;
            }
            failed.push(sample);
            broken += usize::from(!base.failed.contains(&sample));
            if aim == Aim::All
                || broken > MOST_BROKEN
                || broken > 0 && self.is_over()
                || count >= ESCAPES_TO_TRY && !has_escaped
            {
                return Ok(None);
            }
        }
        failed.sort_unstable();
        Ok((failed.len() < base.failed.len()).then_some(Rating {
            chosen,
            failed,
            tried: base.tried,
        }))
    }

    /// Tries the samples that have been added since.
    pub async fn catch_up(&self, rating: &mut Rating) -> Result<(), Failure<W>> {
        let added = std::mem::replace(&mut rating.tried, self.samples.len())..self.samples.len();
        if added.is_empty() {
            return Ok(());
        }
        let Some(subject) = self.subject(&rating.chosen).await? else {
            rating.failed.extend(added);
            return Ok(());
        };
        for sample in added {
            if !self.passes(&subject, sample).await? {
                rating.failed.push(sample);
            }
        }
        Ok(())
    }

    /// Fewer lines come first, then what the evidence points to, and then a shorter change.
    pub fn plainness(&self, rating: &Rating, leads: &[usize]) -> impl Ord + use<W> {
        let (edits, source) = (self.chosen(rating), &self.case.submission.source);
        let mut lines = Vec::from_iter(edits.iter().flat_map(|edit| edit.lines.clone()));
        lines.dedup();
        let size: usize = edits.iter().map(|edit| edit.size(source)).sum();
        let is_led = lines.iter().any(|line| leads.contains(line));
        let is_far_fetched = edits.iter().any(|edit| edit.change.is_far_fetched());
        (rating.failed.len(), lines.len(), !is_led, is_far_fetched, size)
    }
}
