//! Screens each edit on the inputs that refuted others, and gives the whole suite to those that pass.

use std::cell::RefCell;
use std::time::Duration;

use super::candidates::candidates;
use crate::judge::budget::{Budget, Patience};
use crate::judge::contest::TestInput;
use crate::judge::finding::{Finding, Fix};
use crate::judge::generate::suite::Test;
use crate::judge::runner::RunLimits;
use crate::judge::source::Source;
use crate::judge::trials::{Trial, Trials, next_to_end};
use crate::judge::verdict::Verdict;
use crate::judge::workshop::{Build, Failure, Purpose, Submission, Workshop};
use crate::messages::{Message, fix as say};

pub const USUAL_TIME: Duration = Duration::from_secs(20);
/// A run on a small input may take the search's time divided by this,
const SHARES_OF_TIME: u32 = 80;
/// and on top of that, this many times what the program needed before it was edited.
const SLOWDOWN: u32 = 3;
/// Several times what an interpreter needs for a cell.
const TIME_A_BYTE: Duration = Duration::from_micros(50);
/// An input with more cells is tried after the smaller ones, however many edits it has refuted.
const MOST_CHEAP_CELLS: usize = 2500;

struct Search<'a, W> {
    workshop: &'a W,
    submission: &'a Submission,
    limits: RunLimits,
    deadline: Duration,
    patience: Patience,
    /// The counterexample and the tests that edits have failed, each with how many it has refuted.
    refuters: RefCell<Vec<(TestInput, usize)>>,
}

/// Looks for an edit of one line with which the program passes the counterexample and all `tests`.
/// Without one, the message says how far the search came.
pub async fn search<W: Workshop>(
    workshop: &W,
    submission: &Submission,
    (finding, tests): (&Finding, &[Test]),
    limits: RunLimits,
    time: Duration,
) -> Result<Result<Fix, Message>, Failure<W>> {
    if finding.contradiction.is_some() {
        return Ok(Err(say::not_for_flaky()));
    } else if finding.set_up.is_some() {
        return Ok(Err(say::not_before_it_runs()));
    }
    let run = &finding.trial.run;
    let has_ended = matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    let (share, deadline) = (time / SHARES_OF_TIME, workshop.now().saturating_add(time));
    let usual = if has_ended { run.time } else { share };
    let least = share.saturating_add(usual.saturating_mul(SLOWDOWN));
    let patience = Patience { least, a_byte: TIME_A_BYTE, most_bytes: usize::MAX };
    let refuters = RefCell::new(vec![(finding.trial.input.clone(), 0)]);
    // A program that was just too slow could pass by luck, with an edit that does nothing.
    let margin = if run.verdict == Verdict::TimeLimit { 2 } else { 1 };
    let limits = RunLimits { time: limits.time / margin, ..limits };
    let search = Search { workshop, submission, limits, deadline, patience, refuters };

    let source = &submission.source;
    let candidates = candidates(source, finding);
    let (mut waiting, mut screening, mut refuted) = (candidates.iter(), Vec::new(), 0);
    while !search.is_over() {
        let free = workshop.jobs().max(1) - screening.len();
        for candidate in waiting.by_ref().take(free) {
            screening.push((candidate, Box::pin(search.screen(candidate.applied_to(source)))));
        }
        if screening.is_empty() {
            return Ok(Err(say::none_passes(refuted)));
        }
        workshop.show(say::trying(refuted, candidates.len()));
        for (candidate, program) in next_to_end(&mut screening).await.into_iter().rev() {
            if let Some(program) = program?.filter(|_| !search.is_over()) {
                workshop.show(say::checking(candidate.fix.line));
                if search.passes(&program, tests.iter().map(Test::input), false).await? {
                    return Ok(Ok(candidate.fix.clone()));
                }
            }
            refuted += usize::from(!search.is_over());
        }
    }
    Ok(Err(say::out_of_time(time.as_secs_f64(), refuted, candidates.len())))
}

impl<W: Workshop> Search<'_, W> {
    fn is_over(&self) -> bool {
        self.workshop.now() >= self.deadline
    }

    /// The program, if it builds and no known input refutes it.
    async fn screen(&self, source: Source) -> Result<Option<W::Program>, Failure<W>> {
        let purpose = Purpose::Edit { deadline: self.deadline };
        let Build::Ready(program) = self.submission.build(self.workshop, source, purpose).await?
        else {
            return Ok(None);
        };
        let inputs = Vec::from_iter(self.refuters.borrow().iter().map(|(input, _)| input.clone()));
        Ok(self.passes(&program, inputs.into_iter(), true).await?.then_some(program))
    }

    /// Whether it passes them all. An input that it fails is remembered.
    ///
    /// Only screening ends at the deadline: a large suite alone can take longer than the search.
    async fn passes(
        &self,
        runner: &W::Program,
        inputs: impl Iterator<Item = TestInput>,
        is_screening: bool,
    ) -> Result<bool, Failure<W>> {
        let mut trials = Trials::new(runner, self.limits, self.patience);
        let budget = Budget {
            deadline: is_screening.then_some(self.deadline),
            ..Budget::endless(self.limits)
        };
        let Some((_, Trial { input, .. })) = trials.find(inputs, budget, Trial::failed).await?
        else {
            // An edit gets no benefit of the doubt: a fix must be seen to pass every test.
            return Ok(trials.untested.take().count() == 0 && !(is_screening && self.is_over()));
        };
        let mut refuters = self.refuters.borrow_mut();
        match refuters.iter_mut().find(|(known, _)| *known == input) {
            Some((_, count)) => *count += 1,
            None => refuters.push((input, 1)),
        }
        refuters.sort_by_key(|(it, count)| (it.cells().max(MOST_CHEAP_CELLS), usize::MAX - count));
        Ok(false)
    }
}
