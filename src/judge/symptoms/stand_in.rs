//! What a program would answer on any map, if a mistake that an experiment suggests were its only one.

use std::collections::VecDeque;

use super::lab::Outcome;
use crate::Format;
use crate::judge::contest::map::{EXIT, HAZARD, Map, START, WALL};
use crate::judge::mistakes::Flaw;
use crate::judge::models::{Behaviour, Model, faults};

type Step = (isize, isize);
/// A bit for each of [`STEPS`], or for the edge that it leads to.
type Ways = u8;

const STEPS: [Step; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
const DIAGONALS: [Step; 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
const NEVER: i64 = i64::MAX;
/// A wrong count may well be right for a shorter route.
const LEAST_MISCOUNTED: i64 = 3;

/// One way to make one mistake.
#[derive(Clone, Copy, PartialEq)]
pub enum StandIn {
    Model(Model),
    WalkerLacks(Ways),
    WalkerAdds(Step),
    HazardLacks(Ways),
    HazardAdds(Step),
    EdgesShut(Ways),
    EdgesAreNoExit(Ways),
    EndsAtShorterSide,
    SwapsStart,
    LeavesThroughWalls,
    LeavesThroughHazard,
    HazardGoesStraight,
    HazardSpreadsOnce,
    /// By so many minutes. It comes early if they are negative.
    HazardDelayed(i64),
    /// It takes so many minutes for so many cells.
    HazardPace(i64, i64),
    ScanEndsAtStart,
    /// So many minutes after the hazard's last move.
    EndsWithHazard(i64),
    NeverEscapes,
    Miscounts,
    MisreportsNoEscape,
    SwapsSizes,
}

/// The mildest ways to make this mistake that its experiment allows.
pub fn all(format: Format, flaw: Flaw) -> Vec<StandIn> {
    use StandIn::*;
    let some_ways = || 1..0b1111;
    let modelled = |flaws: &[Flaw]| Vec::from_iter(flaws.iter().flat_map(|&it| models(format, it)));
    match flaw {
        Flaw::WalkerDirectionMissed => some_ways().map(WalkerLacks).collect(),
        Flaw::HazardDirectionMissed => some_ways().map(HazardLacks).collect(),
        Flaw::WalkerMovesDiagonally => DIAGONALS.map(WalkerAdds).to_vec(),
        Flaw::HazardMovesDiagonally => DIAGONALS.map(HazardAdds).to_vec(),
        Flaw::EdgeMissed => {
            some_ways().flat_map(|edges| [EdgesShut(edges), EdgesAreNoExit(edges)]).collect()
        }
        Flaw::SquareMapAssumed => vec![EndsAtShorterSide],
        Flaw::StartSwapped => vec![SwapsStart],
        Flaw::WallTakenForExit => vec![LeavesThroughWalls],
        Flaw::CoveredExitAccepted => vec![LeavesThroughHazard],
        Flaw::HazardStallsAtCorners => vec![HazardGoesStraight],
        Flaw::HazardSpreadsOnce => vec![HazardSpreadsOnce],
        Flaw::HazardTooLate => vec![HazardDelayed(3), HazardPace(2, 1)],
        Flaw::HazardTooEarly => {
            [vec![HazardDelayed(-3), HazardPace(1, 3)], modelled(&[Flaw::HazardSpreadsInPlace])]
                .concat()
        }
        Flaw::SomeSourcesIgnored => {
            [vec![ScanEndsAtStart], modelled(&[Flaw::FirstSourceOnly, Flaw::LastSourceOnly])]
                .concat()
        }
        Flaw::SearchEndsWithHazard => (0..=2).map(EndsWithHazard).collect(),
        Flaw::NeverEscapes => vec![NeverEscapes],
        Flaw::MinutesMiscounted => vec![Miscounts],
        Flaw::NoEscapeMisreported => vec![MisreportsNoEscape],
        Flaw::WidthHeightSwapped => vec![SwapsSizes],
        // Its experiment measures the number, and knows the routes that it cuts off.
        Flaw::SmallInfinity => Vec::new(),
        _ => models(format, flaw),
    }
}

/// The plainest model of each style, with each way to write the flaw.
fn models(format: Format, flaw: Flaw) -> Vec<StandIn> {
    let mut styles = Model::all_right(format);
    styles.dedup_by_key(|model| model.habits.style);
    let ways = faults(format).into_iter().filter(|fault| fault.flaw == flaw && !fault.explodes());
    let models = ways.flat_map(|fault| styles.iter().filter_map(move |style| style.with(fault)));
    models.map(StandIn::Model).collect()
}

impl StandIn {
    /// `None` if the mistake makes no difference on this map, whose answer is `right`.
    /// [`Outcome::Other`] is a wrong answer that cannot be foretold.
    pub fn foretells(self, format: Format, map: &Map, right: Outcome) -> Option<Outcome> {
        let answer = |minutes: Option<i64>| minutes.map_or(Outcome::NoEscape, Outcome::Number);
        let wrong_if = |is_wrong: bool| if is_wrong { Outcome::Other } else { right };
        let outcome = match self {
            Self::Model(model) => match model.behaviour(map) {
                Behaviour::Answers(minutes) => answer(minutes.map(|minutes| minutes as i64)),
                Behaviour::PrintsNothing => Outcome::Silence,
                Behaviour::Crashes => Outcome::Crash,
                Behaviour::Explodes | Behaviour::Strains(_) => right,
            },
            Self::NeverEscapes => Outcome::NoEscape,
            Self::Miscounts => wrong_if(right.number() >= Some(LEAST_MISCOUNTED)),
            Self::MisreportsNoEscape => wrong_if(right == Outcome::NoEscape),
            Self::SwapsSizes => wrong_if(map.rows != map.cols),
            // A start off the map may lead to any answer.
            Self::SwapsStart if mirrored_start(map).is_none() => right,
            _ => answer(self.walk(format, map)),
        };
        (outcome != right).then_some(outcome)
    }

    /// Whether it could print this where it foretells [`Outcome::Other`].
    pub fn may_print(self, outcome: Outcome) -> bool {
        match self {
            Self::Miscounts => outcome.number().is_some(),
            Self::MisreportsNoEscape => outcome.is_babble(),
            _ => true,
        }
    }

    fn steps(self, is_hazard: bool) -> Vec<Step> {
        match (self, is_hazard) {
            (Self::WalkerLacks(ways), false) | (Self::HazardLacks(ways), true) => {
                (0..4).filter(|way| ways >> way & 1 == 0).map(|way| STEPS[way]).collect()
            }
            (Self::WalkerAdds(step), false) | (Self::HazardAdds(step), true) => {
                STEPS.into_iter().chain([step]).collect()
            }
            _ => STEPS.to_vec(),
        }
    }

    fn flood_times(self, map: &Map, start: usize) -> Vec<i64> {
        let (mut times, steps) = (vec![NEVER; map.cells.len()], self.steps(true));
        map.all(HAZARD).for_each(|source| times[source] = 0);
        let sources = map.all(HAZARD).filter(|&at| at < start || self != Self::ScanEndsAtStart);
        let mut queue: VecDeque<(usize, Option<Step>)> = sources.map(|at| (at, None)).collect();
        while let Some((at, came)) = queue.pop_front() {
            let goes_on = |step: &&Step| match self {
                Self::HazardGoesStraight => came.is_none_or(|came| came == **step),
                Self::HazardSpreadsOnce => came.is_none(),
                _ => true,
            };
            for &step in steps.iter().filter(goes_on) {
                if let Some(next) = moved(map, at, step)
                    && times[next] == NEVER
                    && ![WALL, EXIT].contains(&map.cells[next])
                {
                    times[next] = times[at] + 1;
                    queue.push_back((next, Some(step)));
                }
            }
        }
        for time in times.iter_mut().filter(|time| (1..NEVER).contains(time)) {
            match self {
                Self::HazardDelayed(minutes) => *time += minutes,
                Self::HazardPace(minutes, cells) => *time = (*time * minutes + cells - 1) / cells,
                _ => {}
            }
        }
        times
    }

    fn walk(self, format: Format, map: &Map) -> Option<i64> {
        let mut start = map.find(START)?;
        let (flooded, steps) = (self.flood_times(map, start), self.steps(false));
        if self == Self::SwapsStart {
            start = mirrored_start(map)?;
        }
        let last_spread = flooded.iter().copied().filter(|&time| time != NEVER).max();
        let edges = |at: usize| -> Ways {
            (0..4).map(|way| u8::from(map.step(at, way).is_none()) << way).sum()
        };
        let is_way_out = |at: usize| match self {
            _ if format.goal().needs_exit() && map.cells[at] != EXIT => false,
            Self::EdgesAreNoExit(missed) if edges(at) != 0 => edges(at) & !missed != 0,
            _ => format.goal().needs_exit() || edges(at) != 0,
        };
        let may_enter = |at: usize, minute: i64| match self {
            Self::LeavesThroughWalls if map.cells[at] == WALL => edges(at) != 0,
            _ if [WALL, HAZARD].contains(&map.cells[at]) => false,
            Self::LeavesThroughHazard if edges(at) != 0 => true,
            Self::EdgesShut(shut) if edges(at) & shut != 0 => false,
            Self::EndsAtShorterSide
                if (at / map.cols).max(at % map.cols) >= map.rows.min(map.cols) =>
            {
                false
            }
            Self::EndsWithHazard(more) if last_spread.is_some_and(|it| minute > it + more) => false,
            _ => minute < flooded[at],
        };
        let mut seen = vec![false; map.cells.len()];
        seen[start] = true;
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((at, minute)) = queue.pop_front() {
            if is_way_out(at) {
                return Some(minute + i64::from(format.goal() == crate::Goal::Outside));
            }
            for next in steps.iter().filter_map(|&step| moved(map, at, step)) {
                if !seen[next] && may_enter(next, minute + 1) {
                    seen[next] = true;
                    queue.push_back((next, minute + 1));
                }
            }
        }
        None
    }
}

fn mirrored_start(map: &Map) -> Option<usize> {
    let start = map.find(START)?;
    moved(map, 0, ((start % map.cols) as isize, (start / map.cols) as isize))
}

fn moved(map: &Map, at: usize, (down, right): Step) -> Option<usize> {
    let row = (at / map.cols).checked_add_signed(down).filter(|&row| row < map.rows)?;
    let col = (at % map.cols).checked_add_signed(right).filter(|&col| col < map.cols)?;
    Some(row * map.cols + col)
}
