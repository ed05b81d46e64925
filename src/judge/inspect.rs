//! Finds the lines to look at: by watching a copy of the program, and by trying edits of it.

use std::cell::{OnceCell, RefCell};
use std::time::Duration;

use super::finding::{Finding, MOST_SAMPLE_CELLS};
use super::fix::{self, Case};
use super::generate::suite::Test;
use super::mistakes::Diagnosis;
use super::runner::RunLimits;
use super::setup::SetUp;
use super::source::Source;
use super::syntax::Tree;
use super::trials::Trial;
use super::verdict::Verdict;
use super::watch::{self, Line, Probes, Replay, Sight, Watcher};
use super::workshop::{Failure, Purpose, Submission, Workshop};
use crate::Format;
use crate::messages::lines as say;

const TIME_FOR_A_BUILD: Duration = Duration::from_secs(20);

pub struct Inspector<'a, 't, W: Workshop> {
    workshop: &'a W,
    submission: &'a Submission,
    tree: &'t Tree<'t>,
    probed: Option<&'a (Probes<'t>, Source)>,
    format: Format,
    limits: RunLimits,
    watcher: OnceCell<Option<Watcher<'a, 't, W::Program>>>,
    /// What counting the steps of a slow program showed.
    counted: RefCell<Sight>,
}

impl<'a, 't, W: Workshop> Inspector<'a, 't, W> {
    /// Builds nothing until it is asked.
    pub fn new(
        workshop: &'a W,
        submission: &'a Submission,
        (tree, probed): (&'t Tree<'t>, Option<&'a (Probes<'t>, Source)>),
        format: Format,
        limits: RunLimits,
    ) -> Self {
        let (watcher, counted) = (OnceCell::new(), RefCell::default());
        Self { workshop, submission, tree, probed, format, limits, watcher, counted }
    }

    /// `None` if the copy with the probes does not build.
    async fn watcher(&self) -> Result<Option<&Watcher<'a, 't, W::Program>>, Failure<W>> {
        if let Some((probes, copy)) = self.probed.filter(|_| self.watcher.get().is_none()) {
            self.workshop.show(say::watching());
            let purpose = self.purpose();
            let watcher =
                match self.submission.build(self.workshop, copy.clone(), purpose).await?.ready() {
                    Some(copy) => Some(Watcher::new(copy, probes, self.format, self.limits).await?),
                    None => None,
                };
            _ = self.watcher.set(watcher);
        }
        Ok(self.watcher.get().and_then(Option::as_ref))
    }

    fn purpose(&self) -> Purpose {
        Purpose::Probes { deadline: self.workshop.now() + TIME_FOR_A_BUILD }
    }

    /// Has the copy built. If the program broke a limit, counts may show its cause at once.
    pub async fn first_look(&self, failure: &Trial) -> Result<Option<Diagnosis>, Failure<W>> {
        let runs_away = match failure.run.verdict {
            Verdict::TimeLimit | Verdict::MemoryLimit => true,
            // On a large map, a few debugging lines are enough for that.
            Verdict::OutputLimit => failure.input.cells() <= MOST_SAMPLE_CELLS,
            _ => false,
        };
        if !runs_away {
            let copy =
                self.probed.map(|(_, copy)| self.submission.order(copy.clone(), self.purpose()));
            copy.into_iter().for_each(|order| self.workshop.foresee(order));
            return Ok(None);
        }
        let Some(watcher) = self.watcher().await? else { return Ok(None) };
        let (diagnosis, sight) = watcher.count_steps(&failure.input).await?;
        self.counted.replace(sight);
        Ok(diagnosis)
    }

    pub async fn inspect(
        &self,
        finding: &mut Finding,
        tests: &[Test],
    ) -> Result<(Vec<Line>, Option<Replay>), Failure<W>> {
        let (workshop, submission, source) =
            (self.workshop, self.submission, &self.submission.source);
        let mut suspects = Vec::from_iter(
            finding.crash.iter().flat_map(|it| watch::blame_crash(self.tree, it, finding)),
        );
        let is_understood = self.tree.facts().switch.is_some();
        if is_understood && finding.set_up == Some(SetUp::PrintsNothing) {
            suspects.extend(watch::blame_silence(self.tree));
        }
        if finding.set_up.is_some() || !is_understood {
            return Ok((watch::likeliest(source, &suspects), None));
        }
        let odd_lines = watch::blame_oddities(self.tree);
        let is_odd = !odd_lines.is_empty();
        suspects.extend(odd_lines);
        let (counted, mut replay, mut is_settled) = (self.counted.take(), None, false);
        finding.diagnosis.mistakes.retain(|named| Some(named.flaw) != counted.refuted);
        if counted.is_decisive {
            suspects.extend(counted.suspects);
        } else if let Some(watcher) = self.watcher().await? {
            let Some(seen) = watcher.look_into(finding).await? else {
                return Ok((watch::likeliest(source, &suspects), None));
            };
            // MinGW, for one, has no run-time checks to tell that.
            if let Some(line) = seen.crash_line.filter(|_| finding.crash.is_none()) {
                suspects.push(watch::blame_last_line(line));
            }
            suspects.extend(counted.suspects.into_iter().chain(seen.suspects));
            replay = seen.replay;
            // A name alone tells what is wrong, but too often not where.
            let has_cause = seen.has_difference || is_odd;
            is_settled = seen.is_decisive || has_cause && watch::is_settled(&suspects);
        } else if let Some((probes, _)) = self.probed {
            suspects.extend(watch::follow_names_unwatched(probes, finding));
        }
        // Each edit of a slow program, or on a large map, would cost seconds.
        if !is_settled && finding.contradiction.is_none() && finding.is_cheap_to_repeat() {
            let leads =
                Vec::from_iter(watch::likeliest(source, &suspects).iter().map(|it| it.line));
            let case = Case { submission, finding, tests, limits: self.limits };
            suspects.extend(fix::hints(workshop, case, self.tree, &leads).await?);
        }
        Ok((watch::likeliest(source, &suspects), counted.replay.or(replay)))
    }
}
