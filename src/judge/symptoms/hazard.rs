//! Tests the hazard's part of a solution, by races to a junction on a route that the walker finds.

use super::lab::{Fate, Lab, dried};
use super::sketch::{Sketch, Way};
use crate::Format;
use crate::judge::contest::map::{HAZARD, Map, START};
use crate::judge::mistakes::{Diagnosis, Flaw};
use crate::judge::runner::Runner;
use crate::messages::parts as say;

const REACH: usize = 7;
/// The minutes in which the hazard and the walker come to the junction.
type Minutes = (usize, usize);
const LOST_BY_FAR: [Minutes; 2] = [(1, 6), (2, 6)];
/// No rule for a tie changes the outcome of these.
const LOST: [Minutes; 2] = [(4, 6), (3, 5)];
const WON: [Minutes; 2] = [(6, 3), (5, 2)];

/// The source is in the middle of the map, and its corridor meets the walker's at a right angle.
#[derive(Clone, Copy)]
struct Race {
    format: Format,
    spreads: Way,
    out: Way,
}

impl Race {
    fn source(self) -> Sketch {
        Sketch::square(self.format, REACH).put(HAZARD)
    }

    fn with_walker(self, junction: Sketch, minute: usize) -> Map {
        junction.skip(self.out.back(), minute).put(START).dig_out(self.out).map
    }

    fn straight(self, (hazard, walker): Minutes) -> Map {
        self.with_walker(self.source().dig(self.spreads, hazard), walker)
    }

    /// The last cell before the junction is a wall.
    fn cut(self, (hazard, walker): Minutes) -> Map {
        self.with_walker(self.source().dig(self.spreads, hazard - 2).skip(self.spreads, 2), walker)
    }

    /// Two cells of the hazard's corridor touch only at their corners.
    fn askew(self, aside: Way) -> Map {
        self.with_walker(self.source().skip(aside, 1).dig(self.spreads, 2), 5)
    }

    fn bent(self, steps: usize) -> Map {
        self.with_walker(self.source().dig(self.out, steps).dig(self.spreads, 2), 6 + steps)
    }

    /// The source is on the edge, beside the way out.
    fn beside_exit(self, reach: usize) -> Map {
        let exit = Sketch::square(self.format, reach).put(START).dig_out(self.out);
        exit.skip(self.spreads.back(), 1).put(HAZARD).map
    }
}

/// The hazard stopped the walker in some races and missed it in others. Its direction, the edge
/// and the order of reading may each be the cause, so a name is given if only one of them fits.
async fn name_what_is_missed<R: Runner>(
    lab: &mut Lab<'_, R>,
    stopped: &[Race],
    missed: &[Race],
    diagnosis: &mut Diagnosis,
) -> Result<(), R::Error> {
    let always_missed = |part: fn(&Race) -> Way| {
        let is_in = |races: &[Race], way: Way| races.iter().any(|race| part(race) == way);
        Vec::from_iter(Way::ALL.into_iter().filter(|&it| is_in(missed, it) && !is_in(stopped, it)))
    };
    let (still, edges) = (always_missed(|race| race.spreads), always_missed(|race| race.out));
    // Where times are compared only at the way out, the hazard has to get there as well.
    let by_direction =
        missed.iter().all(|it| still.contains(&it.spreads) || still.contains(&it.out));
    let by_edge = missed.iter().all(|race| edges.contains(&race.out));
    let is_read_late = |race: &Race| race.spreads == Way::Up || race.out == Way::Down;
    let by_order = missed.iter().all(is_read_late) && !stopped.iter().any(is_read_late);
    match (by_direction, by_edge, by_order) {
        (true, false, false) => {
            let ways = still.into_iter().map(Way::heading);
            let ways = ways.reduce(|all, next| say::either(&all, &next)).unwrap_or_default();
            diagnosis.suggest(Flaw::HazardDirectionMissed, say::hazard_stays(&ways));
        }
        (false, true, false) => name_covered_exit(lab, missed[0], diagnosis).await?,
        (false, false, true) => {
            diagnosis.suggest(Flaw::SomeSourcesIgnored, say::ignored_after_start());
        }
        _ => {}
    }
    Ok(())
}

async fn name_covered_exit<R: Runner>(
    lab: &mut Lab<'_, R>,
    race: Race,
    diagnosis: &mut Diagnosis,
) -> Result<(), R::Error> {
    if !lab.format.goal().needs_exit()
        && lab.shared_fate(&[5, 7].map(|it| race.beside_exit(it))).await? == Fate::Escapes
    {
        diagnosis.suggest(Flaw::CoveredExitAccepted, say::left_through_hazard(&race.out.edge()));
    }
    Ok(())
}

/// `open` has the ways in which the walker gets out of a plain corridor.
pub async fn name_mistakes<R: Runner>(
    lab: &mut Lab<'_, R>,
    open: &[Way],
    diagnosis: &mut Diagnosis,
) -> Result<(), R::Error> {
    let (mut moving, mut missed) = (Vec::new(), Vec::new());
    for spreads in Way::ALL {
        for out in spreads.across().into_iter().filter(|out| open.contains(out)) {
            let race = Race { format: lab.format, spreads, out };
            if lab.shared_fate(&[(2, 6), (2, 5)].map(|it| race.cut(it))).await? == Fate::Escapes {
                match lab.shared_fate(&LOST_BY_FAR.map(|it| race.straight(it))).await? {
                    Fate::Trapped => moving.push(race),
                    Fate::Escapes => missed.push(race),
                    Fate::Unclear => return Ok(()),
                }
            }
        }
    }
    if !missed.is_empty() && !moving.is_empty() {
        return name_what_is_missed(lab, &moving, &missed, diagnosis).await;
    }
    moving.dedup_by_key(|race| race.spreads);
    if moving.len() < Way::ALL.len() {
        return Ok(());
    }
    let mut is_in_time = true;
    for race in &moving {
        is_in_time &= lab.shared_fate(&LOST.map(|it| race.straight(it))).await? == Fate::Trapped;
    }
    for race in &moving {
        if is_in_time && lab.shared_fate(&[1, 2].map(|it| race.bent(it))).await? == Fate::Escapes {
            diagnosis.suggest(Flaw::HazardStallsAtCorners, say::stalled());
        }
        let askew = [race.out, race.out.back()].map(|aside| race.askew(aside));
        if lab.shared_fate(&askew).await? == Fate::Trapped
            && lab.fate(&dried(&askew[0])).await? != Fate::Trapped
            && lab.fate(&dried(&askew[1])).await? != Fate::Trapped
        {
            diagnosis.suggest(Flaw::HazardMovesDiagonally, say::hazard_passed_corner());
        }
    }
    // More precise names account for all that follows.
    for race in moving {
        if !diagnosis.mistakes.is_empty() {
            break;
        }
        let heading = race.spreads.heading();
        if lab.shared_fate(&LOST.map(|it| race.straight(it))).await? == Fate::Escapes {
            let (hazard, walker) = LOST[0];
            diagnosis.suggest(Flaw::HazardTooLate, say::came_late(&heading, hazard, walker));
        } else if lab.shared_fate(&WON.map(|it| race.straight(it))).await? == Fate::Trapped
            && lab.shared_fate(&WON.map(|it| race.cut(it))).await? == Fate::Escapes
        {
            let (hazard, walker) = WON[0];
            diagnosis.suggest(Flaw::HazardTooEarly, say::came_early(&heading, hazard, walker));
        } else {
            name_covered_exit(lab, race, diagnosis).await?;
        }
    }
    Ok(())
}
