//! Skips along straight corridors.
//!
//! A corridor is one or more lanes side by side, with nothing free on either side of them. Once
//! each lane has a frontier cell, and neighbouring ones are at most a step apart, the whole
//! frontier just moves forward a cell a minute until the corridor changes.

use super::list::List;
use super::plane::{Lane, Place, Plane, cell_at};
use super::targets::Area;

const MOST_LANES: usize = 16;

#[derive(Default)]
struct Lanes {
    all: [Lane; MOST_LANES],
    count: usize,
}

impl Lanes {
    /// The lanes of one side, if each of its cells is in one and all run along the same axis.
    fn find(plane: &Plane, attempts: &[Place]) -> Option<Self> {
        let mut lanes = Self::default();
        for &place in attempts.iter().filter(|&&place| plane.is_free(place)) {
            if lanes.iter().all(|lane| lane.place != place) {
                lanes.all.get_mut(lanes.count)?.place = place;
                lanes.count += 1;
            }
        }
        let fits = lanes.aim(plane, 1, plane.stride) || lanes.aim(plane, plane.stride, 1);
        fits.then_some(lanes)
    }

    fn aim(&mut self, plane: &Plane, along: u32, across: u32) -> bool {
        for lane in &mut self.all[..self.count] {
            lane.step = match [lane.place - along, lane.place + along].map(|to| plane.is_free(to)) {
                [true, false] => along.wrapping_neg(),
                [false, true] => along,
                _ => return false,
            };
        }
        for at in 0..self.count {
            let Lane { place, step, .. } = self.all[at];
            let beside = [place - across, place + across];
            let walled = beside.map(|side| {
                let abreast = [side.wrapping_sub(along), side, side + along];
                !self.iter().any(|other| other.step == step && abreast.contains(&other.place))
            });
            if (0..2).any(|side| walled[side] && plane.is_free(beside[side])) {
                return false;
            }
            self.all[at].walled = walled;
        }
        true
    }

    fn iter(&self) -> impl Iterator<Item = &Lane> + Clone {
        self.all[..self.count].iter()
    }
}

/// If both frontiers are in corridors, plays the minutes in which nothing else can happen, and
/// returns how many.
#[inline(always)]
pub(super) fn sprint(
    plane: &mut Plane,
    [hazard, walker]: [&mut List<Place>; 2],
    targets: Area,
) -> Option<u64> {
    // A cell can be in a list twice: from behind, and from the lane beside it.
    if hazard.len.max(walker.len) > 2 * MOST_LANES {
        return None;
    }
    let sides = [Lanes::find(plane, hazard.items())?, Lanes::find(plane, walker.items())?];
    let lanes = sides.iter().flat_map(Lanes::iter);
    let step = lanes.clone().next()?.step;
    let crosswise = lanes.clone().any(|lane| lane.step != step && lane.step != step.wrapping_neg());
    // Two wide fronts at right angles can share a room, where they would cut into each other.
    if crosswise && lanes.clone().any(|lane| lane.walled != [true; 2]) {
        return None;
    }
    // Two that face each other meet halfway, so each may use only half of its corridor.
    let share = if lanes.clone().all(|lane| lane.step == step) { 1 } else { 2 };
    let to_target = sides[1].iter().map(|lane| targets.estimate(cell_at(lane.place, plane.stride)));
    let mut length = to_target.min()? as u32 * share;
    for &lane in lanes {
        length = plane.lane_length(lane, length);
    }
    let minutes = Some(length / share).filter(|&minutes| minutes >= 2)?;
    for (list, lanes) in [hazard, walker].into_iter().zip(&sides) {
        list.len = 0;
        list.fill(lanes.iter().map(|lane| plane.take_line(lane.place, lane.step, minutes)));
    }
    Some(minutes.into())
}
