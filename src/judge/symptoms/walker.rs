//! Tests the walker's part of a solution, on maps where no hazard can interfere.

use super::lab::{Fate, Lab, Outcome, dry_walk};
use super::sketch::{Sketch, Way};
use crate::Format;
use crate::judge::contest::map::{EXIT, FLOOR, HAZARD, Map, START, WALL};
use crate::judge::mistakes::{Diagnosis, Flaw};
use crate::judge::runner::Runner;
use crate::messages::{Message, parts as say};

/// Each experiment is made on squares that reach so far from their middle.
const REACHES: [usize; 2] = [4, 7];

struct Walker<'a, 'b, R> {
    lab: &'a mut Lab<'b, R>,
    needs_source: bool,
}

fn from_middle(format: Format, reach: usize) -> Sketch {
    Sketch::square(format, reach).put(START)
}

/// Gives the ways in which the walker does get out.
pub async fn name_mistakes<R: Runner>(
    lab: &mut Lab<'_, R>,
    diagnosis: &mut Diagnosis,
) -> Result<Vec<Way>, R::Error> {
    for needs_source in [false, true] {
        let mut walker = Walker { lab, needs_source };
        let (mut open, mut shut) = (Vec::new(), Vec::new());
        for way in Way::ALL {
            match walker.fate(|start| start.dig_out(way)).await? {
                Fate::Escapes => open.push(way),
                Fate::Trapped => shut.push(way),
                Fate::Unclear => {}
            }
        }
        if let Some(&way) = open.first() {
            walker.name_shut_ways(&open, &shut, diagnosis).await?;
            walker.name_false_ways_out(way, diagnosis).await?;
            walker.name_swapped_start(way, diagnosis).await?;
            if !diagnosis.has(Flaw::WidthHeightSwapped) {
                walker.name_assumed_square(diagnosis).await?;
            }
            return Ok(open);
        }
    }
    Ok(Vec::new())
}

/// For a program that has no other name, since many mistakes end in these two. Gives a symptom that
/// has another cause.
pub async fn name_broadly<R: Runner>(
    lab: &mut Lab<'_, R>,
    has_escaped: bool,
    diagnosis: &mut Diagnosis,
) -> Result<Option<Message>, R::Error> {
    let format = lab.format;
    let (mut trapped, mut miscounted, mut maps) = (0, Vec::new(), 0);
    for way in Way::ALL {
        for reach in [2, 4, 7] {
            let map = from_middle(format, reach).dig_out(way).map;
            let Some(seen) = lab.see(&map).await? else { return Ok(None) };
            maps += 1;
            trapped += usize::from(seen.outcome == Outcome::NoEscape);
            let counts = seen.outcome.number().zip(dry_walk(format, &map));
            miscounted.extend(counts.filter(|(printed, right)| printed != right));
        }
    }
    // A number that does not grow with the corridor is no count.
    let grows = |counts: &[(i64, i64)]| counts.is_sorted_by(|short, long| short.0 < long.0);
    if miscounted.len() == maps && miscounted.chunks(3).all(grows) {
        let (printed, right) = miscounted[1];
        let symptom = say::miscounted(maps, printed, right);
        diagnosis.suggest(Flaw::MinutesMiscounted, symptom);
        // A count depends on the route's length, and not on its shape or on the rest of the map.
        let bent = from_middle(format, 7).put(WALL).skip(Way::Left, 5).put(START);
        let bent = bent.dig(Way::Down, 2).dig_out(Way::Left).skip(Way::Right, 4).dig(Way::Right, 3);
        if lab.see(&bent.map).await?.is_none_or(|seen| seen.outcome != Outcome::Number(printed)) {
            return Ok(diagnosis.withdraw(Flaw::MinutesMiscounted));
        }
    } else if trapped == maps && !has_escaped {
        // A hazard that follows from afar helps a program that needs a flood time for each cell.
        for way in Way::ALL {
            let source = from_middle(format, 7).dig(way.back(), 6).put(HAZARD);
            if lab.fate(&source.skip(way, 6).dig_out(way).map).await? != Fate::Trapped {
                return Ok(None);
            }
            maps += 1;
        }
        diagnosis.suggest(Flaw::NeverEscapes, say::never_escaped(maps));
    }
    Ok(None)
}

impl<R: Runner> Walker<'_, '_, R> {
    /// No sketch digs near the first corner, so a source there is walled in.
    fn with_source(&self, mut map: Map) -> Map {
        if self.needs_source {
            map.cells[0] = HAZARD;
        }
        map
    }

    async fn fate_on(&mut self, maps: [Map; 2]) -> Result<Fate, R::Error> {
        let maps = maps.map(|map| self.with_source(map));
        self.lab.shared_fate(&maps).await
    }

    async fn fate(&mut self, dig: impl Fn(Sketch) -> Sketch) -> Result<Fate, R::Error> {
        let format = self.lab.format;
        self.fate_on(REACHES.map(|reach| dig(from_middle(format, reach)).map)).await
    }

    /// A route that sets out the shut way, and then turns to an open edge, tells which is at fault.
    async fn name_shut_ways(
        &mut self,
        open: &[Way],
        shut: &[Way],
        diagnosis: &mut Diagnosis,
    ) -> Result<(), R::Error> {
        let (mut edges, mut headings) = (Vec::new(), Vec::new());
        for &way in shut {
            let Some(out) = way.across().into_iter().find(|out| open.contains(out)) else {
                continue;
            };
            let bend = |first: Way| move |start: Sketch| start.dig(first, 2).dig_out(out);
            match self.fate(bend(way)).await? {
                Fate::Escapes => edges.push(way.edge()),
                Fate::Trapped if self.fate(bend(way.back())).await? == Fate::Escapes => {
                    headings.push(way.heading());
                }
                _ => {}
            }
        }
        if let Some(edges) = edges.into_iter().reduce(|all, next| say::either(&all, &next)) {
            diagnosis.suggest(Flaw::EdgeMissed, say::edge_shut(&edges));
        }
        if let Some(ways) = headings.into_iter().reduce(|all, next| say::either(&all, &next)) {
            diagnosis.suggest(Flaw::WalkerDirectionMissed, say::walker_stays(&ways));
        }
        Ok(())
    }

    async fn name_false_ways_out(
        &mut self,
        way: Way,
        diagnosis: &mut Diagnosis,
    ) -> Result<(), R::Error> {
        if self.fate(|start| start.dig(way, 1).skip(way, 1).dig_out(way)).await? != Fate::Trapped {
            return Ok(());
        }
        for aside in way.across() {
            let gap = |start: Sketch| start.dig(way, 1).skip(aside, 1).dig_out(way);
            if self.fate(gap).await? == Fate::Escapes {
                diagnosis.suggest(Flaw::WalkerMovesDiagonally, say::passed_corner());
            }
        }
        if !self.lab.format.goal().needs_exit()
            && self.fate(|start| start.dig_out(way).put(WALL)).await? == Fate::Escapes
        {
            diagnosis.suggest(Flaw::WallTakenForExit, say::left_through_wall(&way.edge()));
        }
        Ok(())
    }

    /// In a room with one door, each answer is right for the start's mirror image.
    async fn name_swapped_start(
        &mut self,
        way: Way,
        diagnosis: &mut Diagnosis,
    ) -> Result<(), R::Error> {
        const STARTS: [(usize, usize); 6] = [(1, 5), (5, 1), (2, 4), (4, 2), (4, 4), (2, 2)];
        let format = self.lab.format;
        let mut room = Sketch::square(format, 3).dig_out(way).map;
        for at in 0..room.cells.len() {
            if !room.is_border(at) && room.cells[at] != EXIT {
                room.cells[at] = FLOOR;
            }
        }
        let room = self.with_source(room);
        let from = |row: usize, col: usize| {
            let mut map = room.clone();
            map.cells[row * room.cols + col] = START;
            map
        };
        for (row, col) in STARTS {
            let mirrored = Outcome::right(format, &from(col, row));
            if self.lab.see(&from(row, col)).await?.is_none_or(|seen| seen.outcome != mirrored) {
                return Ok(());
            }
        }
        diagnosis.suggest(Flaw::StartSwapped, say::right_for_mirrored_start(STARTS.len()));
        Ok(())
    }

    /// A route beyond the shorter side is lost, though it is found in a square.
    async fn name_assumed_square(&mut self, diagnosis: &mut Diagnosis) -> Result<(), R::Error> {
        let format = self.lab.format;
        for along in [Way::Right, Way::Down] {
            let maps = |is_square: bool, steps: usize, out: Way| {
                [14, 17].map(|long| {
                    let short = if is_square { long } else { 7 };
                    let size = if along == Way::Right { (short, long) } else { (long, short) };
                    Sketch::new(format, size, 3).put(START).dig(along, steps).dig_out(out).map
                })
            };
            let [one_side, other_side] = along.across();
            for out in [along, one_side, other_side] {
                let near = if out == along { one_side } else { out };
                if self.fate_on(maps(false, 8, out)).await? == Fate::Trapped
                    && self.fate_on(maps(true, 8, out)).await? == Fate::Escapes
                    && self.fate_on(maps(false, 1, near)).await? == Fate::Escapes
                {
                    let shape = if along == Way::Right { say::wide() } else { say::tall() };
                    let evidence = say::far_end_lost(&shape, &out.edge());
                    diagnosis.suggest(Flaw::SquareMapAssumed, evidence);
                    return Ok(());
                }
            }
        }
        Ok(())
    }
}
