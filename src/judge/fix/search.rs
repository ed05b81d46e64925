//! Builds a fix from up to three edits, each of which mends some maps, and gives it the whole suite.

use std::time::Duration;

use super::candidates::candidates;
use super::edit::{Edit, applied, as_fix};
use super::screen::{Aim, Case, Rating, Screen};
use super::switched::{MOST_AT_ONCE, Switched};
use crate::judge::budget::Budget;
use crate::judge::checks::{self, LatentCrash};
use crate::judge::contest::TestInput;
use crate::judge::finding::Fix;
use crate::judge::generate::suite::Test;
use crate::judge::languages::Checks;
use crate::judge::mistakes::Change;
use crate::judge::runner::RunLimits;
use crate::judge::syntax::Tree;
use crate::judge::trials::{Trial, Trials};
use crate::judge::verdict::Verdict;
use crate::judge::workshop::{Failure, Purpose, Workshop};
use crate::messages::{Message, fix as say};

pub const USUAL_TIME: Duration = Duration::from_secs(20);
/// Among so many edits that need no compiler, the plainest that passes is taken.
const AT_A_TIME: usize = 200;
/// So many of the first edits are each worth a build of their own.
const LIKELIEST: usize = 12;
const LEADS: usize = 3;
/// Of the edits that mend some maps, so many are built upon.
const MOST_BUILT_UPON: usize = 2;

enum Outcome {
    Passes,
    Fails(TestInput),
    /// It does not build, or some test could not be run.
    Unsound,
    /// The build with checks stops it.
    MayCrash,
}

/// Looks for edits with which the program passes the counterexample and all tests. Those on the
/// `leads`, which are lines, come first. Without any, the message says how far the search came.
pub async fn search<W: Workshop>(
    workshop: &W,
    case: Case<'_>,
    leads: &[usize],
    time: Duration,
) -> Result<Result<Fix, Message>, Failure<W>> {
    let Case { submission, finding, .. } = case;
    if !finding.can_start() {
        return Ok(Err(say::not_before_it_runs()));
    }
    let (source, deadline) = (&submission.source, workshop.now().saturating_add(time));
    let Some(tree) = Tree::parse(source) else { return Ok(Err(say::none_passes(0))) };
    let mut edits = candidates(&tree, finding, leads);
    if finding.contradiction.is_some() {
        // Any other edit could pass by luck. In C and C++, a trap of the language may be the very
        // cause.
        let is_checked = tree.facts().checks == Checks::Always;
        edits.retain(|it| is_checked && matches!(it.change, Change::FirstValue | Change::Pitfall));
        if edits.is_empty() {
            return Ok(Err(say::not_for_flaky()));
        }
    }
    let switched = Switched::build(workshop, submission, &tree, &edits, deadline).await?;
    let (mut screen, unedited) = Screen::new(workshop, case, (edits, switched), deadline).await?;

    let mut bases = vec![unedited];
    while let Some(mut base) = bases.pop() {
        screen.catch_up(&mut base).await?;
        let mut partial = Vec::new();
        for edits in batches(&screen, &base, workshop.jobs()) {
            workshop.show(say::trying(screen.tried.get()));
            let mut ratings = screen.rate(&base, &edits, Aim::AnyOfFirst(LEADS)).await?;
            ratings.sort_by_cached_key(|rating| screen.plainness(rating, leads));
            for (place, mut rating) in ratings.into_iter().enumerate() {
                // The best gets its suite even when the time is up.
                if place > 0 && screen.is_over() {
                    break;
                } else if rating.failed.is_empty() {
                    screen.catch_up(&mut rating).await?;
                }
                if rating.failed.is_empty() {
                    let mut chosen = screen.chosen(&rating);
                    workshop.show(say::checking(chosen[0].lines[0]));
                    let mut outcome = verify(workshop, case, &chosen, deadline + time).await?;
                    if matches!(outcome, Outcome::MayCrash)
                        && add_safety(&mut chosen, &screen.edits)
                    {
                        outcome = verify(workshop, case, &chosen, deadline + time).await?;
                    }
                    match outcome {
                        Outcome::Passes => return Ok(Ok(as_fix(source, &chosen))),
                        Outcome::Fails(input) => rating.failed.push(screen.add(input)),
                        Outcome::Unsound | Outcome::MayCrash => continue,
                    }
                }
                partial.extend((rating.chosen.len() < MOST_AT_ONCE).then_some(rating));
            }
            if screen.is_over() {
                return Ok(Err(say::out_of_time(time.as_secs_f64(), screen.tried.get())));
            }
        }
        partial.sort_by_cached_key(|rating| screen.plainness(rating, leads));
        bases.extend(partial.into_iter().take(MOST_BUILT_UPON).rev());
    }
    Ok(Err(say::none_passes(screen.tried.get())))
}

/// The edits to add to the base. One that needs a compiler waits for the others, unless it is the
/// kind that a large map calls for.
fn batches<W: Workshop>(screen: &Screen<W>, base: &Rating, jobs: usize) -> Vec<Vec<usize>> {
    let is_large = screen.is_large(base.failed[0]);
    let is_called_for = |&at: &usize| {
        is_large
            && matches!(
                screen.edits[at].change,
                Change::Size | Change::Infinity | Change::QuickQueue
            )
    };
    let (first, rest): (Vec<_>, Vec<_>) = (0..screen.edits.len()).partition(is_called_for);
    let (cheap, mut dear): (Vec<_>, Vec<_>) = rest.into_iter().partition(|&at| screen.is_cheap(at));
    if !cheap.is_empty() {
        let is_likely = |at: usize| screen.edits[at].change <= Change::Size || at < LIKELIEST;
        dear.retain(|&at| base.chosen.is_empty() && is_likely(at));
    }
    let batches = first
        .chunks(jobs)
        .chain(cheap.chunks(if is_large { 4 * jobs } else { AT_A_TIME }))
        .chain(dear.chunks(jobs));
    batches.map(Vec::from).collect()
}

/// Many programs look at a cell before they ask whether it is on the map. That changes no answer, so
/// no sample shows the need for these edits. Says whether there were any.
fn add_safety<'e>(chosen: &mut Vec<&'e Edit>, edits: &'e [Edit]) -> bool {
    let before = chosen.len();
    for edit in edits.iter().filter(|it| it.change == Change::BoundsFirst) {
        if !chosen.iter().any(|it| it.meets(edit)) {
            chosen.push(edit);
        }
    }
    chosen.len() > before
}

/// A large suite alone can take longer than the search, so only the build has a deadline.
async fn verify<W: Workshop>(
    workshop: &W,
    case: Case<'_>,
    edits: &[&Edit],
    deadline: Duration,
) -> Result<Outcome, Failure<W>> {
    let Case { submission, finding, tests, limits } = case;
    let edited = applied(&submission.source, edits);
    let build = submission.build(workshop, edited.clone(), Purpose::Edit { deadline }).await?;
    let Some(program) = build.ready() else { return Ok(Outcome::Unsound) };
    // A program that was just too slow could pass by luck, with an edit that does nothing.
    let margin = if finding.trial.run.verdict == Verdict::TimeLimit { 2 } else { 1 };
    let limits = RunLimits { time: limits.time / margin, ..limits };
    let inputs = [finding.trial.input.clone()].into_iter().chain(tests.iter().map(Test::input));
    let mut trials = Trials::new(&program, limits, case.patience());
    if let Some((_, failure)) = trials.find(inputs, Budget::endless(limits), Trial::failed).await? {
        return Ok(Outcome::Fails(failure.input));
    } else if trials.untested.take().count() > 0 {
        // An edit gets no benefit of the doubt: a fix must be seen to pass every test.
        return Ok(Outcome::Unsound);
    }
    if edited.language.facts().checks == Checks::Always
        && let Some(checked) = submission.build(workshop, edited, Purpose::Checks).await?.ready()
    {
        let file = submission.file();
        if checks::locate_crash(&checked, &file, finding, limits).await?.is_some()
            || LatentCrash::find(&checked, &file, tests, limits).await?.is_some()
        {
            return Ok(Outcome::MayCrash);
        }
    }
    Ok(Outcome::Passes)
}
