//! Mistakes in reading the input, and in going from one case to the next.

use super::lab::Lab;
use super::pictures::{self, CORRIDOR, junction};
use crate::Format;
use crate::judge::contest::TestInput;
use crate::judge::contest::map::{Map, WALL};
use crate::judge::finding::Finding;
use crate::judge::mistakes::Flaw;
use crate::judge::runner::Runner;
use crate::judge::verdict::Verdict;
use crate::messages::symptoms as say;

pub async fn name_mistakes<R: Runner>(
    lab: &mut Lab<'_, R>,
    finding: &mut Finding,
) -> Result<(), R::Error> {
    if lab.format != Format::Leetcode && swaps_sizes(lab).await? {
        finding.diagnosis.suggest(Flaw::WidthHeightSwapped, say::right_with_sizes_swapped());
    }
    let has_wrong_answer = finding.trial.run.verdict == Verdict::WrongAnswer;
    let is_later_case = finding.trial.wrong_case.is_some_and(|case| case > 0);
    if finding.passes_alone && has_wrong_answer && is_later_case && reads_two_cases(lab).await? {
        finding.diagnosis.suggest(Flaw::StateSurvivesCase, say::wrong_only_after_a_case());
        finding.diagnosis.note_shown(Flaw::StateSurvivesCase, [finding.trial.input.clone()]);
    }
    Ok(())
}

/// Whether it fails on wide and tall maps, and passes them once the header's numbers are swapped.
async fn swaps_sizes<R: Runner>(lab: &mut Lab<'_, R>) -> Result<bool, R::Error> {
    let square = pictures::draw(lab.format, &junction(7, 9), 0, false);
    // The start is beyond the shorter side.
    let side = square.rows;
    let tall =
        Map::from_fn(
            2 * side,
            side,
            |row, col| {
                if row < side { WALL } else { square.get(row - side, col) }
            },
        );
    for turn in [0, 1, 4, 3] {
        let input = TestInput::single(lab.format, tall.turned(turn));
        let text = input.text()?;
        let headers = [format!("{side} {}\n", 2 * side), format!("{} {side}\n", 2 * side)];
        let [from, to] = if text.contains(&headers[0]) { [0, 1] } else { [1, 0] };
        let swapped = text.replacen(&headers[from], &headers[to], 1);
        if lab.see_text(&input, text).await?.is_none_or(|seen| seen.is_right)
            || !lab.see_text(&input, swapped).await?.is_some_and(|seen| seen.is_right)
        {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Rules out a fault in reading a second case, or in printing its answer.
async fn reads_two_cases<R: Runner>(lab: &mut Lab<'_, R>) -> Result<bool, R::Error> {
    let corridor = pictures::draw(lab.format, CORRIDOR, 0, false);
    let shut_in = pictures::draw(lab.format, "DXS", 0, false);
    for first in [shut_in, corridor.turned(6), corridor.clone()] {
        let input = TestInput { format: lab.format, maps: vec![first, corridor.clone()] };
        if lab.see_text(&input, input.text()?).await?.is_some_and(|seen| seen.is_right) {
            return Ok(true);
        }
    }
    Ok(false)
}
