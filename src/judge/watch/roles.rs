//! Learns from behaviour, and never from names, which numbers are cells and whose they are.

use std::cell::LazyCell;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::ops::Range;

use super::by_shape;
use super::probes::{Act, Probes};
use super::trace::{Step, Trace};
use crate::judge::contest::map::{EXIT, FAR, HAZARD, Map, START, WALL};
use crate::judge::mistakes::Side;
use crate::judge::syntax::{Kind, Node, Tree};

/// Of five times, so many must name a likely cell.
const FITS_IN_FIVE: usize = 4;
const MOST_NUMBERS: usize = 5;
const WIDTHS: Range<i64> = 50..100_001;
const FIRST_STEPS: usize = 4;
/// A map may have a border of one cell before it, and one after it.
const PADDINGS: [(i64, i64); 3] = [(0, 0), (1, 1), (1, 2)];

/// How some numbers give a row and a column. `offset` is that of the map's first cell.
#[derive(Clone, Copy)]
enum Coding {
    Pair {
        row: usize,
        col: usize,
        offset: i64,
    },
    /// The cells are numbered in reading order, with so many more in each row.
    Flat {
        place: usize,
        offset: i64,
        extra: i64,
    },
    /// The same, in rows of a width that stands in the program.
    Wide {
        place: usize,
        offset: i64,
        width: i64,
    },
}

#[derive(Default)]
pub struct Conduct<'t> {
    coding: Option<Coding>,
    /// The sides that it moves, each with the statement that called its function, if any did.
    moves: HashSet<(Side, Option<Node<'t>>)>,
    /// The sides whose first cells it names.
    pub origins: HashSet<Side>,
}

/// What each usage does.
pub struct Roles<'t>(pub Vec<Conduct<'t>>);

/// One time that a usage was reached.
#[derive(Clone, Copy)]
pub struct Event<'a, 't> {
    pub step: usize,
    pub usage: usize,
    pub numbers: &'a [i64],
    pub caller: Option<Node<'t>>,
}

/// One map's events of one usage.
type Sample<'a, 't> = (&'a Map, Vec<Event<'a, 't>>);

pub fn events<'a, 't>(probes: &Probes<'t>, trace: &'a Trace<'t>) -> Vec<Event<'a, 't>> {
    let functions = Vec::from_iter(probes.usages.iter().map(|it| it.node.function_name()));
    let (mut callers, mut events) = (HashMap::new(), Vec::new());
    for (step, what) in trace.steps.iter().enumerate() {
        match what {
            Step::Statement(node) => {
                let names = node.calls().map(|call| Some(call.name.text()));
                callers
                    .extend(names.filter(|&it| it != node.function_name()).map(|it| (it, *node)));
            }
            Step::Usage(usage, numbers) => {
                let caller = callers.get(&functions[*usage]).copied();
                events.push(Event { step, usage: *usage, numbers, caller });
            }
            _ => {}
        }
    }
    events
}

impl Coding {
    fn all(tree: &Tree) -> Vec<Self> {
        let places = 0..MOST_NUMBERS;
        let pairs = places.clone().flat_map(|row| (0..MOST_NUMBERS).map(move |col| (row, col)));
        let pairs = pairs.filter(|(row, col)| row != col);
        let pairs =
            pairs.flat_map(|(row, col)| [0, 1].map(|offset| Self::Pair { row, col, offset }));
        let flat = |place| PADDINGS.map(|(offset, extra)| Self::Flat { place, offset, extra });
        let widths = BTreeSet::from_iter(
            tree.all(Kind::Number).filter_map(Node::number).filter(|it| WIDTHS.contains(it)),
        );
        let wide = widths
            .into_iter()
            .flat_map(|width| [0, 1].map(|offset| Self::Wide { place: 0, offset, width }));
        pairs.chain(places.flat_map(flat)).chain(wide).collect()
    }

    /// `None` beyond the map.
    fn cell(self, map: &Map, numbers: &[i64]) -> Option<usize> {
        let (row, col, offset) = match self {
            Self::Pair { row, col, offset } => (*numbers.get(row)?, *numbers.get(col)?, offset),
            Self::Flat { place, offset, extra } => {
                return Self::Wide { place, offset, width: map.cols as i64 + extra }
                    .cell(map, numbers);
            }
            Self::Wide { place, offset, width } => {
                let number = numbers.get(place)?;
                (number.div_euclid(width), number.rem_euclid(width), offset)
            }
        };
        let [row, col] = [row, col].map(|it| usize::try_from(it.checked_sub(offset)?).ok());
        Some(row.filter(|&row| row < map.rows)? * map.cols + col.filter(|&col| col < map.cols)?)
    }

    /// For a search that minds no wall, and so covers most of some map.
    fn of_wanderer(codings: &[Self], samples: &[Sample]) -> Option<Self> {
        let coding = Self::learn(codings, samples, |_, _| true)?;
        let covers_most = |(map, events): &Sample| {
            let cells = events.iter().filter_map(|event| coding.cell(map, event.numbers));
            2 * HashSet::<usize>::from_iter(cells).len() > map.cells.len()
        };
        samples.iter().any(covers_most).then_some(coding)
    }

    /// The one under which the most events name a likely cell, if nearly all do.
    fn learn(
        codings: &[Self],
        samples: &[Sample],
        is_likely: fn(&Map, usize) -> bool,
    ) -> Option<Self> {
        let fits = |coding: Self| -> (usize, usize) {
            let of_sample = |(map, events): &Sample| {
                let cells = events.iter().filter_map(|event| coding.cell(map, event.numbers));
                Vec::from_iter(cells.filter(|&at| is_likely(map, at)))
            };
            let likely = samples.iter().map(of_sample);
            let counts =
                likely.map(|cells| (cells.len(), HashSet::<&usize>::from_iter(&cells).len()));
            counts.fold((0, 0), |sum, counts| (sum.0 + counts.0, sum.1 + counts.1))
        };
        let total: usize = samples.iter().map(|(_, events)| events.len()).sum();
        let best =
            codings.iter().map(|&it| (it, fits(it))).min_by_key(|it| std::cmp::Reverse(it.1));
        best.filter(|(_, (fits, _))| total > 0 && 5 * fits >= FITS_IN_FIVE * total).map(|it| it.0)
    }
}

fn is_open(map: &Map, at: usize) -> bool {
    map.cells[at] != WALL
}

fn is_beside_open(map: &Map, at: usize) -> bool {
    map.around(at).chain([at]).any(|near| is_open(map, near))
}

pub fn origin_of(map: &Map, at: usize) -> Option<Side> {
    match map.cells[at] {
        HAZARD => Some(Side::Hazard),
        START => Some(Side::Walker),
        _ => None,
    }
}

impl<'t> Roles<'t> {
    pub fn learn(probes: &Probes<'t>, runs: &[(Map, Trace<'t>)], sides: &[Side]) -> Self {
        let mut samples = Vec::from_iter(probes.usages.iter().map(|_| Vec::new()));
        for (map, trace) in runs {
            samples.iter_mut().for_each(|all: &mut Vec<Sample>| all.push((map, Vec::new())));
            for event in events(probes, trace) {
                samples[event.usage].last_mut().expect("it was just pushed").1.push(event);
            }
        }
        let (usages, codings) = (probes.usages.iter().zip(&samples), Coding::all(probes.tree));
        let conducts = usages.map(|(usage, samples)| Conduct::learn(usage.act, &codings, samples));
        let mut roles = Self(conducts.collect());

        let is_unknown = |side: &&Side| roles.0.iter().all(|it| !it.moves(**side));
        if let [&side] = Vec::from_iter(sides.iter().filter(is_unknown))[..] {
            let reached = HashSet::from_iter(runs.iter().flat_map(|(_, trace)| trace.reached()));
            let coding_of = |usage: usize| Coding::of_wanderer(&codings, &samples[usage]);
            roles.adopt(side, probes, &reached, coding_of);
        }
        roles
    }

    /// Gives the side the searches that nobody has, if each of them wanders or never moves.
    fn adopt(
        &mut self,
        side: Side,
        probes: &Probes<'t>,
        reached: &HashSet<Node<'t>>,
        coding_of: impl Fn(usize) -> Option<Coding>,
    ) {
        let adopted = |step: by_shape::Step<'t>| {
            let coding = coding_of(step.usage);
            (coding.is_some() || step.is_idle(reached)).then_some((step.usage, coding))
        };
        let adopted: Option<Vec<_>> = self.unclaimed(probes).into_iter().map(adopted).collect();
        for (usage, coding) in adopted.unwrap_or_default() {
            let moves = HashSet::from([(side, None)]);
            self.0[usage] = Conduct { coding, moves, ..Conduct::default() };
        }
    }

    /// The steps of the searches that no side is known to make.
    fn unclaimed(&self, probes: &Probes<'t>) -> Vec<by_shape::Step<'t>> {
        let mut steps = by_shape::Step::all(probes);
        let movers = steps.iter().filter(|step| !self.0[step.usage].moves.is_empty());
        let claimed = Vec::from_iter(movers.map(|step| step.search));
        steps.retain(|step| !claimed.contains(&step.search));
        steps
    }

    /// Whether the side was moved in this run by a step whose numbers cannot be read.
    pub fn is_blind_to(&self, side: Side, probes: &Probes<'t>, trace: &Trace<'t>) -> bool {
        let usages = probes.usages.iter().zip(&self.0);
        let mut unread =
            usages.filter(|(_, conduct)| conduct.moves(side) && conduct.coding.is_none());
        let reached = LazyCell::new(|| trace.reached());
        unread.any(|(usage, _)| by_shape::has_run(usage.node, &reached))
    }

    pub fn cell(&self, map: &Map, event: &Event) -> Option<usize> {
        self.0[event.usage].coding?.cell(map, event.numbers)
    }
}

impl<'t> Conduct<'t> {
    fn learn<'a>(act: Act, codings: &[Coding], samples: &[Sample<'a, 't>]) -> Self {
        if act != Act::Read {
            // A side that goes through walls is known by its first steps, which meet none.
            let firsts = |(map, events): &Sample<'a, 't>| {
                (*map, events.iter().take(FIRST_STEPS).copied().collect())
            };
            let firsts = Vec::from_iter(samples.iter().map(firsts));
            let by_firsts = || Self::of_mover(codings, &firsts).filter(|it| !it.moves.is_empty());
            if let Some(conduct) = Self::of_mover(codings, samples).or_else(by_firsts) {
                return conduct;
            }
        }
        Self { coding: Coding::learn(codings, samples, is_beside_open), ..Self::default() }
    }

    /// `None` unless it names open cells, as a search or the record of a first cell does.
    fn of_mover(codings: &[Coding], samples: &[Sample<'_, 't>]) -> Option<Self> {
        let coding = Coding::learn(codings, samples, is_open)?;
        let mut conduct = Self { coding: Some(coding), ..Self::default() };
        let (mut begins_as_search, mut trailing) = (false, HashSet::new());
        for (map, events) in samples {
            let from_start =
                map.find(START).map_or(vec![FAR; map.cells.len()], |start| map.distances(start));
            let is_apart = map.all(HAZARD).all(|source| from_start[source] == FAR);
            let cells =
                events.iter().filter_map(|it| Some((coding.cell(map, it.numbers)?, it.caller)));
            let (origins, others): (Vec<_>, Vec<_>) = cells
                .filter(|it| is_open(map, it.0))
                .partition(|it| origin_of(map, it.0).is_some());
            // Where the sides meet, the hazard comes to the start as to any cell.
            let named = origins.iter().filter(|_| is_apart || others.is_empty());
            conduct.origins.extend(named.filter_map(|&(at, _)| origin_of(map, at)));
            let beside = |at: usize| map.around(at).find_map(|near| origin_of(map, near));
            begins_as_search |= others.first().is_some_and(|&(at, _)| beside(at).is_some());
            if is_apart {
                let side =
                    |at: usize| if from_start[at] == FAR { Side::Hazard } else { Side::Walker };
                let inside = others.iter().filter(|it| map.cells[it.0] != EXIT);
                conduct.moves.extend(inside.map(|&(at, caller)| (side(at), caller)));
            } else {
                // The first step of each call is from where its side begins.
                let firsts = others.chunk_by(|one, next| one.1 == next.1).map(|run| run[0]);
                trailing.extend(firsts.filter_map(|(at, caller)| Some((beside(at)?, caller))));
            }
        }
        let known = Vec::from_iter(conduct.moves.iter().map(|&(_, caller)| caller));
        conduct.moves.extend(trailing.into_iter().filter(|(_, caller)| !known.contains(caller)));
        (begins_as_search || conduct.moves.is_empty()).then_some(conduct)
    }

    pub fn moves(&self, side: Side) -> bool {
        self.moves.iter().any(|it| it.0 == side)
    }

    /// Those that it may be moving after this call.
    pub fn sides(&self, caller: Option<Node<'t>>) -> Vec<Side> {
        let is_known = self.moves.iter().any(|it| it.1 == caller);
        let fits = |&side: &Side| {
            if is_known { self.moves.contains(&(side, caller)) } else { self.moves(side) }
        };
        Side::BOTH.into_iter().filter(fits).collect()
    }

    /// The statements that call it for this side.
    pub fn callers(&self, side: Side) -> Vec<Node<'t>> {
        let mut callers =
            Vec::from_iter(self.moves.iter().filter_map(|it| it.1.filter(|_| it.0 == side)));
        callers.sort_by_key(|caller| caller.line());
        callers
    }

    /// Whether it does nothing but note where this side begins.
    pub fn only_records(&self, side: Side) -> bool {
        self.moves.is_empty() && self.origins.contains(&side)
    }
}
