//! Runs the copy that has the probes, and gathers what its traces say of a failure.

use std::collections::HashSet;
use std::time::Duration;

use super::blame::Blame;
use super::compare::{Comparison, Difference};
use super::lines::Suspect;
use super::names::follow_names;
use super::places::{self, Places};
use super::probes::Probes;
use super::replay::{Replay, Stage};
use super::roles::Roles;
use super::searches::Searches;
use super::trace::Trace;
use super::truth::Truth;
use super::{alibis, by_shape, printing, rooms, slowness};
use crate::Format;
use crate::format::row::Genre;
use crate::judge::contest::TestInput;
use crate::judge::contest::limits::has_cases;
use crate::judge::contest::map::Map;
use crate::judge::finding::Finding;
use crate::judge::mistakes::{Diagnosis, Flaw, Side};
use crate::judge::runner::{Cause, Request, Run, RunLimits, Runner};
use crate::judge::slips;
use crate::judge::symptoms::{Outcome, slow_twins};
use crate::judge::syntax::Node;
use crate::judge::together::in_order;
use crate::judge::trials::Trial;
use crate::judge::verdict::Verdict;
use crate::messages::{Message, lines as say};

/// Fuel ends nearly every hang sooner.
const MOST_TIME_FOR_A_RUN: Duration = Duration::from_secs(3);
/// A replay of a larger map could not be read.
const MOST_ROWS: usize = 12;
const MOST_COLS: usize = 16;
const MOST_CASES: usize = 4;
/// The failures that are compared with the true race. The first is replayed.
const MOST_COMPARED: usize = 4;
const SHARE_OF_OTHER_FAILURES: f32 = 0.25;

pub struct Watcher<'a, 't, R> {
    copy: R,
    limits: RunLimits,
    places: Places<'a, 't>,
    /// The runs that the roles were learnt from.
    lessons: Vec<(Map, Trace<'t>)>,
}

/// What was seen in a program.
#[derive(Default)]
pub struct Sight {
    pub suspects: Vec<Suspect>,
    pub replay: Option<Replay>,
    /// Whether counts or the output have shown the cause, so that nothing is left to look for.
    pub is_decisive: bool,
    /// Whether a move was seen to go wrong.
    pub has_difference: bool,
    /// What was running when it crashed on the counterexample.
    pub crash_line: Option<usize>,
    /// A cause of slowness that the counts rule out, whatever the clock may suggest.
    pub refuted: Option<Flaw>,
}

async fn trace<'t, R: Runner>(
    copy: &R,
    probes: &Probes<'t>,
    input: &TestInput,
    limits: RunLimits,
) -> Result<Trace<'t>, R::Error> {
    copy.check_cancelled()?;
    let run = copy.run(Request { input: input.text()?, limits, deadline: None }).await?;
    Ok(Trace::read(
        probes,
        &run.unwrap_or_else(|| Run::ended(Cause::Untestable, Message::default())),
    ))
}

impl<'a, 't, R: Runner> Watcher<'a, 't, R> {
    pub async fn new(
        copy: R,
        probes: &'a Probes<'t>,
        format: Format,
        limits: RunLimits,
    ) -> Result<Self, R::Error> {
        let limits = RunLimits { time: MOST_TIME_FOR_A_RUN, ..limits };
        let inputs = rooms::maps(format).map(|map| TestInput::single(format, map));
        let runs = inputs.iter().map(|input| trace(&copy, probes, input, limits));
        let traces = in_order(copy.jobs(), runs).await?;
        let lessons = Vec::from_iter(rooms::maps(format).into_iter().zip(traces));
        let roles = Roles::learn(probes, &lessons, &Vec::from_iter(places::sides(format)));
        let places = Places::new(probes, roles, format);
        Ok(Self { copy, limits, places, lessons })
    }

    async fn traces(
        &self,
        maps: impl IntoIterator<Item = &Map>,
    ) -> Result<Vec<Trace<'t>>, R::Error> {
        let single = |map: &Map| TestInput::single(self.places.format, map.clone());
        let inputs = Vec::from_iter(maps.into_iter().map(single));
        let runs = inputs.iter().map(|it| trace(&self.copy, self.places.probes, it, self.limits));
        in_order(self.copy.jobs(), runs).await
    }

    fn searches(&self, map: &Map, trace: &Trace<'t>) -> Searches<'t> {
        Searches::of(self.places.probes, &self.places.roles, map, trace)
    }

    fn shows_all(&self, searches: &Searches) -> bool {
        places::sides(self.places.format).all(|side| searches.shows(side))
    }

    /// `None` unless the searches show all that the program did.
    fn replay(
        &self,
        (map, searches): (&Map, &Searches<'t>),
        difference: Option<Difference>,
        words: [Message; 2],
    ) -> Result<Option<Replay>, crate::Error> {
        if !self.shows_all(searches) {
            return Ok(None);
        }
        self.staged((map, searches), difference, words)
    }

    fn staged(
        &self,
        (map, searches): (&Map, &Searches<'t>),
        difference: Option<Difference>,
        [title, ending]: [Message; 2],
    ) -> Result<Option<Replay>, crate::Error> {
        let truth = Truth::of(map, self.places.format)?;
        let names = Side::BOTH.map(|side| self.places.name(side));
        let stage =
            Stage { truth: &truth, searches, difference, names, format: self.places.format };
        // There the walker waits, for as long as each of many searches chooses.
        let has_one_race = self.places.format.row().genre() != Genre::Margin;
        Ok(has_one_race.then(|| stage.replay(title, ending)))
    }

    /// For a program that broke a limit on `failure`. There is a diagnosis, if only an empty one, once
    /// the counts show the cause.
    pub async fn count_steps(
        &self,
        failure: &TestInput,
    ) -> Result<(Option<Diagnosis>, Sight), R::Error> {
        let (format, mut diagnosis) = (self.places.format, Diagnosis::default());
        let rooms = slowness::rooms(format);
        let small = failure.maps.iter().filter(|it| failure.maps.len() == 1 && is_small(it));
        let maps = Vec::from_iter([&rooms].into_iter().chain(small));
        let traces = self.traces(maps.iter().copied()).await?;
        let mut blame = Blame::new(&self.places, true, traces[0].reached());
        for (map, trace) in maps.iter().zip(&traces) {
            let searches = self.searches(map, trace);
            let Some((flaw, times, again)) = slowness::revisits(&mut blame, map, &searches) else {
                continue;
            };
            slowness::blame_order(&mut blame, &searches);
            let is_in_rooms = **map == rooms;
            if is_in_rooms {
                diagnosis.push(flaw, say::counted_repeats(times));
            }
            let title = if is_in_rooms { slowness::title(format) } else { say::replay() };
            let replay = self.replay(
                (map, &searches),
                Some(again),
                [title, say::taken_again(again.minute, map.cell(again.at))],
            )?;
            return Ok((
                Some(diagnosis),
                Sight {
                    suspects: blame.suspects,
                    replay,
                    is_decisive: true,
                    has_difference: true,
                    ..Sight::default()
                },
            ));
        }

        let is_endless = traces.get(1).is_some_and(|trace| slowness::endless(&mut blame, trace));
        if is_endless && !format.has_walker() {
            // It may be waiting for a cell that it has wrongly left out.
            let (truth, trace) = (Truth::of(maps[1], format)?, &traces[1]);
            let searches = self.searches(maps[1], trace);
            Comparison { blame: &mut blame, truth: &truth, trace, searches: &searches }.in_flood();
        }
        let mut refuted = None;
        for (flaw, twins) in slow_twins(format).into_iter().filter(|_| !is_endless) {
            let (traces, cells) = (self.traces(&twins).await?, twins[0].cells.len());
            if let Some(hot) = slowness::outgrown(self.places.probes, &traces, (format, cells)) {
                diagnosis.push(flaw, slowness::blame_repeats(&mut blame, flaw, &twins[0], hot));
                break;
            }
            slowness::blame_hottest(&mut blame, &traces[0], cells);
            // Such searches are statements, which are counted. A scan may hide within one call.
            let is_counted =
                traces.iter().all(|it| it.has_ended) && self.places.knows(Side::Hazard);
            if flaw == Flaw::SearchPerSource && is_counted {
                refuted = Some(flaw);
            }
        }
        let (shown, words) = match is_endless {
            true => (1, [say::replay(), say::broke_off()]),
            false => (0, [slowness::title(format), say::right_but_slow()]),
        };
        let searches = self.searches(maps[shown], &traces[shown]);
        // Timing would take a slow queue for a search from each source.
        let has_slow_queue = !is_endless && slowness::blame_dear_calls(&mut blame, &traces[0]);
        if !is_endless && diagnosis.mistakes.is_empty() {
            slowness::blame_order(&mut blame, &searches);
        }
        let replay = self.replay((maps[shown], &searches), None, words)?;
        let is_decisive =
            is_endless || !diagnosis.mistakes.is_empty() || has_slow_queue && !has_cases(format);
        Ok((
            is_decisive.then_some(diagnosis),
            Sight { suspects: blame.suspects, replay, is_decisive, refuted, ..Sight::default() },
        ))
    }

    /// Each small failure's wrong case, with its trace. `None` if the copy does not fail as they do.
    async fn watch<'f>(
        &self,
        finding: &'f Finding,
    ) -> Result<Option<Vec<(&'f Trial, &'f Map, Trace<'t>)>>, R::Error> {
        let failures = [&finding.trial].into_iter().chain(&finding.other_failures);
        let failures = Vec::from_iter(failures.filter(|it| can_replay(it)).take(MOST_COMPARED));
        let runs =
            failures.iter().map(|it| trace(&self.copy, self.places.probes, &it.input, self.limits));
        let traces = in_order(self.copy.jobs(), runs).await?;
        let mut watched = Vec::new();
        for (&trial, mut trace) in failures.iter().zip(traces) {
            let case = trial.wrong_case.unwrap_or(trial.input.maps.len() - 1);
            if !trace.steps.is_empty() && self.words(&trace.output) == self.words(&trial.run.output)
            {
                if let Some(cases) = self.places.cases.filter(|_| trial.input.maps.len() > 1) {
                    trace.keep_case(cases, case);
                }
                watched.push((trial, &trial.input.maps[case], trace));
            }
        }
        Ok((failures.is_empty() || !watched.is_empty()).then_some(watched))
    }

    /// Compares its searches on small maps that it fails, and follows each name to its roles.
    /// A name that the searches speak against is taken back. `None` if the copy behaves otherwise.
    pub async fn look_into(&self, finding: &mut Finding) -> Result<Option<Sight>, R::Error> {
        let Some(mut watched) = self.watch(finding).await? else { return Ok(None) };
        let (mut sight, mut seen, mut reached) = (Sight::default(), Vec::new(), HashSet::new());
        let (is_watched, mut last_run) = (!watched.is_empty(), None);
        for (number, (trial, map, trace)) in watched.iter_mut().enumerate() {
            let (truth, searches) =
                (Truth::of(map, self.places.format)?, self.searches(map, trace));
            let mut blame = Blame::new(&self.places, number == 0, trace.reached());
            let has_answered = trial.run.verdict == Verdict::WrongAnswer;
            let mut is_only_slip = false;
            if has_answered && trial.input.maps.len() == 1 {
                let tidied = slips::look_past(&trial.input, &trace.output);
                printing::blame_slips(&mut blame, trace, &tidied);
                is_only_slip =
                    !blame.suspects.is_empty() && slips::is_right(&trial.input, &tidied.output);
                if !blame.suspects.is_empty() {
                    trace.output = tidied.output;
                }
            }
            let mut comparison =
                Comparison { blame: &mut blame, truth: &truth, trace, searches: &searches };
            let difference =
                if has_answered && !is_only_slip { comparison.first_difference() } else { None };
            if trial.input == finding.trial.input && !has_answered && !trace.has_ended {
                last_run = trace.last_node(self.places.probes);
            }
            if number == 0 {
                let is_shown = trial.input == finding.trial.input;
                let title = if is_shown { say::replay() } else { say::replay_of_another() };
                let ending = match difference {
                    Some(it) => say::first_difference(it.minute, map.cell(it.at)),
                    None if has_answered => say::no_difference(),
                    None => say::broke_off(),
                };
                let has_not_begun = !self.shows_all(&searches)
                    && searches.takes.iter().all(|take| take.minute == 0)
                    && by_shape::took_no_step(self.places.probes, trace, self.places.cases);
                sight.replay = match has_not_begun {
                    true => self.staged((map, &searches), None, [title, say::took_no_step()])?,
                    false => self.replay((map, &searches), difference, [title, ending])?,
                };
                sight.is_decisive = is_only_slip;
                sight.has_difference = difference.is_some_and(|it| it.line.is_some());
            }
            // What an earlier case left behind makes innocent lines go wrong.
            let share =
                if number == 0 && !finding.passes_alone { 1.0 } else { SHARE_OF_OTHER_FAILURES };
            let shared = |it: Suspect| Suspect { weight: it.weight * share, ..it };
            sight.suspects.extend(blame.suspects.into_iter().map(shared));
            reached.extend(trace.reached());
            seen.push((*map, searches));
        }
        let (lesson, its_trace) = &self.lessons[1];
        if !is_watched
            && Outcome::of(self.places.format, &its_trace.output)
                == Outcome::right(self.places.format, lesson)
        {
            let words = [say::replay_on_small_map(), say::right_when_small()];
            sight.replay = self.replay((lesson, &self.searches(lesson, its_trace)), None, words)?;
        }
        let mut refuted = Vec::new();
        if is_watched && seen.iter().all(|(_, searches)| self.shows_all(searches)) {
            seen.extend(self.lessons.iter().map(|(map, trace)| (map, self.searches(map, trace))));
            refuted = alibis::refuted(&finding.diagnosis, &seen);
        }
        // A search that calls itself has no queue.
        refuted.extend(self.places.is_recursive().then_some(Flaw::MarkedWhenDequeued));
        finding.diagnosis.mistakes.retain(|named| !refuted.contains(&named.flaw));
        sight.suspects.extend(follow_names(&self.places, finding, reached));
        sight.crash_line = last_run.map(Node::line);
        Ok(Some(sight))
    }

    /// Sorted if `cout` has a buffer of its own, since a probe's flush then lets `puts` overtake it.
    fn words<'o>(&self, output: &'o str) -> Vec<&'o str> {
        let mut words = Vec::from_iter(output.split_whitespace());
        if self.places.probes.tree.source.text.contains("sync_with_stdio") {
            words.sort_unstable();
        }
        words
    }
}

fn is_small(map: &Map) -> bool {
    map.rows <= MOST_ROWS && map.cols <= MOST_COLS
}

fn can_replay(Trial { input, run, .. }: &Trial) -> bool {
    input.maps.len() <= MOST_CASES
        && input.maps.iter().all(is_small)
        && matches!(run.verdict, Verdict::WrongAnswer | Verdict::RuntimeError)
}
