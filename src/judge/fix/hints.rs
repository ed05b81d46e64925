//! What the edits say of where a program is wrong, without giving the fix away.

use std::time::Duration;

use super::candidates::candidates;
use super::screen::{Aim, Case, Rating, Screen};
use super::switched::Switched;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Tree, oddities};
use crate::judge::watch::Suspect;
use crate::judge::workshop::{Failure, Workshop};
use crate::messages::{Message, lines as say};

/// They are tried so many at a time, until one helps. The rest count only if they mend everything,
/// which most are seen not to do in one run.
const AT_A_TIME: usize = 40;
const MOST_EDITS: usize = 360;
/// Those after so many seldom do more than that, and are not needed once a cure is known.
const LIKELY_EDITS: usize = 160;
/// Ample, so that a slow machine shows the same lines as a quick one.
const TIME: Duration = Duration::from_secs(10);
const TIME_TO_BUILD: Duration = Duration::from_secs(20);
const LEADS: usize = 2;
/// The weights of an edit that mends all samples, of a far-fetched one that does, and of one that
/// mends nearly all.
const MENDS_ALL: f32 = 13.0;
const MENDS_ALL_ODDLY: f32 = 9.0;
const MENDS_MOST: f32 = 7.0;
/// The share of that for each next line. A count that is off by one can be mended in several places,
/// and any of them is as true as the others.
const FALL_OF_CURES: f32 = 0.8;
const FALL: f32 = 0.6;

/// `leads` are the lines that other evidence points to.
pub async fn hints<W: Workshop>(
    workshop: &W,
    case: Case<'_>,
    tree: &Tree<'_>,
    leads: &[usize],
) -> Result<Vec<Suspect>, Failure<W>> {
    let mut edits = candidates(tree, case.finding, leads);
    // An oddity is blamed already, and at a better line than that of its edit.
    let is_odd = !oddities(tree).is_empty();
    edits.retain(|edit| !is_odd || edit.change != Change::Pitfall);
    edits.truncate(MOST_EDITS);
    let switched =
        Switched::build(workshop, case.submission, tree, &edits, workshop.now() + TIME_TO_BUILD)
            .await?;
    if switched.is_none() && !tree.facts().is_script {
        return Ok(Vec::new());
    }
    let (mut screen, unedited) =
        Screen::new(workshop, case, (edits, switched), workshop.now() + TIME_TO_BUILD).await?;
    // Only now, since a runtime may need most of that time to start.
    screen.deadline = workshop.now() + TIME;
    let cheap = Vec::from_iter((0..screen.edits.len()).filter(|&at| screen.is_cheap(at)));
    let mut ratings = Vec::<Rating>::new();
    for (chunk, edits) in cheap.chunks(AT_A_TIME).enumerate() {
        let cures = ratings.iter().filter(|it| it.failed.is_empty());
        let cured = Vec::from_iter(cures.map(|it| screen.chosen(it)[0].lines[0]));
        let is_likely = chunk * AT_A_TIME < LIKELY_EDITS;
        if !is_likely && !cured.is_empty() {
            break;
        }
        let is_open = |&at: &usize| !cured.contains(&screen.edits[at].lines[0]);
        let edits = Vec::from_iter(edits.iter().copied().filter(is_open));
        let aim = if is_likely && ratings.is_empty() { Aim::AnyOfFirst(LEADS) } else { Aim::All };
        ratings.extend(screen.rate(&unedited, &edits, aim).await?);
    }
    ratings.sort_by_cached_key(|rating| screen.plainness(rating, leads));
    let (mut suspects, mut share) = (Vec::<Suspect>::new(), 1.0);
    for rating in ratings {
        let (edit, failed) = (screen.chosen(&rating)[0], unedited.failed.len());
        let mended = failed - rating.failed.len();
        let (part, is_whole) = (part(edit.change), rating.failed.is_empty());
        let weight = match is_whole {
            true if edit.change.is_far_fetched() => MENDS_ALL_ODDLY,
            true => MENDS_ALL,
            false => MENDS_MOST * (mended as f32 / failed as f32).sqrt(),
        };
        let known = suspects.len();
        for &line in &edit.lines {
            let why = match is_whole {
                true => say::mends_all(line, &part, rating.tried),
                false => say::mends_some(line, &part, mended, failed),
            };
            if suspects.iter().all(|it| it.line != line) {
                suspects.push(Suspect { line, weight: weight * share, why, is_story: false });
            }
        }
        if suspects.len() > known {
            share *= if is_whole { FALL_OF_CURES } else { FALL };
        }
    }
    Ok(suspects)
}

fn part(change: Change) -> Message {
    use Change::*;
    match change {
        Tie => say::the_tie(),
        NeverReached => say::the_never(),
        Bound | BoundsFirst | WallTest | ExitTest | SourceTest | Connective | Clause
        | Comparison | LevelSize => say::the_condition(),
        Infinity | AnswerByOne | Size | ByOne | Constant => say::the_number(),
        SwappedNames | Neighbour | Name => say::the_names(),
        AnswerWord | Symbol => say::the_text(),
        FirstValue | Floor | Mark | NewTest | Reset | Stop => say::the_missing(),
        Pitfall | QueueEnd | QuickQueue | StartLast | Print | Keyword | Indentation | Order
        | Removal => say::the_statement(),
    }
}
