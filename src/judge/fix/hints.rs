//! What the edits say of where a program is wrong, without giving the fix away.

use std::time::Duration;

use super::candidates::candidates;
use super::screen::{Case, Screen};
use super::switched::Switched;
use crate::judge::mistakes::Change;
use crate::judge::syntax::{Tree, oddities};
use crate::judge::watch::Suspect;
use crate::judge::workshop::{Failure, Workshop};
use crate::messages::{Message, lines as say};

/// They are tried so many at a time, until one helps. Later ones seldom change a real program's lines.
const AT_A_TIME: usize = 40;
const MOST_EDITS: usize = 160;
/// Ample, so that a slow machine shows the same lines as a quick one.
const TIME: Duration = Duration::from_secs(10);
const TIME_TO_BUILD: Duration = Duration::from_secs(20);
const LEADS: usize = 2;
/// The weight of the plainest edit that mends all samples, and the share of it for each next line.
const MENDS_ALL: f32 = 11.0;
const FALL: f32 = 0.6;
/// That of one which mends nearly all.
const MENDS_MOST: f32 = 7.0;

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
    let mut ratings = Vec::new();
    for edits in cheap.chunks(AT_A_TIME) {
        ratings = screen.rate(&unedited, edits, LEADS).await?;
        if !ratings.is_empty() {
            break;
        }
    }
    ratings.sort_by_cached_key(|rating| screen.plainness(rating, leads));
    let (mut suspects, mut share) = (Vec::<Suspect>::new(), 1.0);
    for rating in ratings {
        let (edit, failed) = (screen.chosen(&rating)[0], unedited.failed.len());
        let mended = failed - rating.failed.len();
        let (part, is_whole) = (part(edit.change), rating.failed.is_empty());
        let weight = if is_whole && !edit.change.is_far_fetched() {
            MENDS_ALL
        } else {
            MENDS_MOST * (mended as f32 / failed as f32).sqrt()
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
            share *= FALL;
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
        Infinity | Floor | AnswerByOne | Size | ByOne | Constant => say::the_number(),
        SwappedNames | Neighbour | Name => say::the_names(),
        AnswerWord | Symbol => say::the_text(),
        FirstValue | Mark | NewTest | Reset | Stop => say::the_missing(),
        Pitfall | QueueEnd | QuickQueue | StartLast | Print | Keyword | Indentation | Order
        | Removal => say::the_statement(),
    }
}
