//! Weighs all that speaks against each line, and picks those to show.

use serde::Serialize;

use crate::judge::source::Source;
use crate::messages::Message;

const MOST_LINES: usize = 3;
/// A line is left out if the likeliest has this many times its weight, unless it has the next.
const MOST_LEAD: f32 = 5.0;
const ALWAYS_SHOWN: f32 = 4.0;
const SETTLING_WEIGHT: f32 = 14.0;

/// A line for the learner to look at.
#[derive(Clone, Debug, Serialize)]
pub struct Line {
    /// Counted from 1.
    pub line: usize,
    pub why: Message,
    /// Its text.
    #[serde(skip)]
    pub code: String,
}

/// One piece of evidence against a line.
#[derive(Clone)]
pub struct Suspect {
    pub line: usize,
    /// About 10 where the evidence is rarely wrong, and 1 for a guess.
    pub weight: f32,
    pub why: Message,
    /// Whether `why` tells what happened there, and not only what the line is for.
    pub is_story: bool,
}

/// Each line with all its weight and its best sentence, the heaviest first.
fn weighed(suspects: &[Suspect]) -> Vec<(f32, &Suspect)> {
    let mut suspects = Vec::from_iter(suspects);
    suspects.sort_by(|one, other| {
        (one.line, other.is_story)
            .cmp(&(other.line, one.is_story))
            .then(other.weight.total_cmp(&one.weight))
    });
    let by_line = suspects.chunk_by(|one, other| one.line == other.line);
    let mut weighed =
        Vec::from_iter(by_line.map(|all| (all.iter().map(|it| it.weight).sum::<f32>(), all[0])));
    weighed.sort_by(|one, other| other.0.total_cmp(&one.0));
    weighed
}

/// Whether several kinds of evidence agree on one line, so that no edits need to be tried.
pub fn is_settled(suspects: &[Suspect]) -> bool {
    weighed(suspects).first().is_some_and(|&(weight, _)| weight >= SETTLING_WEIGHT)
}

pub fn likeliest(source: &Source, suspects: &[Suspect]) -> Vec<Line> {
    let weighed = weighed(suspects);
    let least = weighed.first().map_or(0.0, |(weight, _)| ALWAYS_SHOWN.min(weight / MOST_LEAD));
    let shown = weighed.into_iter().filter(|(weight, _)| *weight >= least);
    let line_of = |(_, Suspect { line, why, .. }): (f32, &Suspect)| {
        let code = source.text.lines().nth(line.checked_sub(1)?)?.to_owned();
        Some(Line { line: *line, why: why.clone(), code })
    };
    shown.filter_map(line_of).take(MOST_LINES).collect()
}
