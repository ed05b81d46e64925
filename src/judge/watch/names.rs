//! Follows each named mistake to the lines that have its roles.

use std::collections::HashSet;

use super::blame::{Blame, GUESS};
use super::lines::Suspect;
use super::places::Places;
use super::probes::Probes;
use super::roles::Roles;
use crate::judge::finding::Finding;
use crate::judge::mistakes::{Flaw, Role};
use crate::judge::syntax::Node;
use crate::judge::verdict::Verdict;

/// The weight of the first role that a named mistake points to, and the share of it for each next.
const NAMED: f32 = 6.0;
const FALL: f32 = 0.6;

/// For a program that could not be watched. Its text alone still shows some roles.
pub fn follow_names_unwatched(probes: &Probes, finding: &Finding) -> Vec<Suspect> {
    let places = Places::new(probes, Roles::learn(probes, &[], &[]), finding.trial.input.format);
    follow_names(&places, finding, HashSet::new())
}

/// `reached` is what ran on the maps that it fails.
pub fn follow_names<'t>(
    places: &Places<'_, 't>,
    finding: &Finding,
    reached: HashSet<Node<'t>>,
) -> Vec<Suspect> {
    let mut blame = Blame::new(places, false, reached);
    for named in &finding.diagnosis.mistakes {
        let weights = std::iter::successors(Some(NAMED), |weight| Some(weight * FALL));
        for (&role, weight) in named.flaw.mistake().roles.iter().zip(weights) {
            blame.suspect(role, weight);
        }
    }
    if finding.trial.run.verdict == Verdict::WrongAnswer && !finding.is_cheap_to_repeat() {
        // Only a large map goes wrong.
        blame.suspect(Role::Infinity, GUESS);
    }
    if places.is_recursive() {
        // It is right only if these let a shorter way take a cell again.
        blame.suspect(Role::Mark(places.main_side()), NAMED);
        blame.suspect(Role::Test(places.main_side()), NAMED);
    }
    if finding.passes_alone && !finding.diagnosis.has(Flaw::StateSurvivesCase) {
        blame.suspect(Role::Leftover, NAMED);
    }
    blame.suspects
}
