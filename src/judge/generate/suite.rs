//! The inputs that `judge` tries, smallest first. Sizes rise in small steps, so that the first
//! failure is already close to the smallest.
//!
//! `cargo bench --bench mutation` says what the suite misses, and which tests catch something alone.

use std::collections::HashSet;

use rand::{RngExt, SeedableRng};

use super::families::{Family, SHORT_RACES};
use super::floods::under_sources;
use super::{Rng, chance, extremes, tiny, ways_in};
use crate::format::row::Prints;
use crate::judge::contest::map::{EXIT, FLOOR, HAZARD, Map, START, WALL};
use crate::judge::contest::{TestInput, limits};
use crate::{Format, Goal};

/// Above this many cells inputs are slow to run, so there are fewer of them.
const MEDIUM: usize = 2500;
/// How many of the smallest maps, and of the largest, a maze's or a flood's suite has.
const MOST_TINY: usize = 45;
const LARGEST: usize = 5;
/// A size at which a script that searches from each source in turn runs out of time.
const ROW_OF_SOURCES: (usize, usize) = (400, 400);

/// Between them these need the fewest cells for a long route, a long race or many sources.
pub const DENSE: [Family; 7] = [
    Family::Serpentine,
    Family::Zigzag,
    Family::Chase,
    Family::Duel,
    Family::DecidingSource,
    Family::DistantHazard,
    Family::Open,
];

pub struct Test {
    /// The family's name, or a user's file name.
    pub name: String,
    pub family: Option<Family>,
    source: Source,
}

/// Large inputs are made only when their turn comes.
enum Source {
    Ready(TestInput),
    Recipe { family: Family, format: Format, size: (usize, usize), seed: u64, copies: usize },
}

impl Test {
    pub fn ready(name: impl Into<String>, input: TestInput) -> Self {
        Self { name: name.into(), family: None, source: Source::Ready(input) }
    }

    pub(super) fn recipe(family: Family, format: Format, size: (usize, usize), seed: u64) -> Self {
        let source =
            Source::Recipe { family, format, size: allowed(format, size), seed, copies: 1 };
        Self { name: family.name().into(), family: Some(family), source }
    }

    pub fn format(&self) -> Format {
        match self.source {
            Source::Ready(TestInput { format, .. }) | Source::Recipe { format, .. } => format,
        }
    }

    pub fn input(&self) -> TestInput {
        match self.source {
            Source::Ready(ref input) => input.clone(),
            Source::Recipe { family, format, size, seed, copies } => {
                let maps = family.input(format, size, seed).maps;
                TestInput { format, maps: vec![maps; copies].concat() }
            }
        }
    }

    pub fn cases(&self) -> usize {
        match self.source {
            Source::Ready(ref input) => input.maps.len(),
            Source::Recipe { copies, .. } => copies,
        }
    }

    pub fn cells(&self) -> usize {
        match self.source {
            Source::Ready(ref input) => input.cells(),
            Source::Recipe { size: (rows, cols), copies, .. } => rows * cols * copies,
        }
    }
}

struct Builder {
    format: Format,
    rng: Rng,
    tests: Vec<Test>,
}

/// Every front end begins with it, so that all report the same counterexample.
pub const DEFAULT_SEED: u64 = 1;

pub fn build(format: Format, seed: u64) -> Vec<Test> {
    let mut builder = Builder { format, rng: Rng::seed_from_u64(seed), tests: Vec::new() };
    if format.has_walker() && format.row().has_hazard() {
        builder.add_races();
    } else {
        builder.add_single_searches();
    }
    let mut seen = HashSet::new();
    let mut tests = builder.tests;
    tests.retain(|test| match &test.source {
        Source::Ready(input) => {
            input.maps.iter().all(|map| limits::allows(format, map)) && seen.insert(input.clone())
        }
        Source::Recipe { .. } => true,
    });
    tests.sort_by_key(Test::cells);
    tests
}

/// An allowed size of about this many cells, square or oblong, lying or standing.
pub fn size_near(format: Format, cells: usize, rng: &mut Rng) -> (usize, usize) {
    let limits = limits::of(format);
    let (least, most, cells) =
        (*limits.sides.start(), *limits.sides.end(), cells.clamp(2, limits.cells));
    // Toward the edge, a map thinner than three cells is over before it starts.
    let thinnest = if format.goal().needs_exit() || !format.has_walker() { least } else { 3 }
        .max(cells.div_ceil(most));
    let square = cells.isqrt().max(least);
    let short =
        if chance(rng, 50) { square } else { rng.random_range(thinnest.min(square)..=square) };
    let long = (cells / short).clamp(least, most);
    allowed(format, if chance(rng, 50) { (short, long) } else { (long, short) })
}

/// The nearest size that the problem has. A user's own may have any limits.
pub fn allowed(format: Format, (rows, cols): (usize, usize)) -> (usize, usize) {
    let limits = limits::of(format);
    let (least, most) = (*limits.sides.start(), *limits.sides.end());
    let rows = rows.clamp(least, most);
    let least_cols = if rows == 1 && format.goal().needs_exit() { 2 } else { least };
    (rows, cols.clamp(least_cols, most.min(limits.cells / rows)))
}

/// The families that mean something with only the walker, or only the hazard. The first four are
/// the most varied.
pub fn of_one_search(format: Format) -> Vec<Family> {
    use Family::*;
    let mut families = match format.has_walker() {
        true => vec![Random, Detour, Maze, WalledIn, Serpentine, Zigzag, Open],
        false => vec![Random, Detour, ManySources, WalledIn, Serpentine, Zigzag, Open, Maze, Duel],
    };
    families.retain(|&family| family != WalledIn || !limits::of(format).always_solvable);
    families
}

/// Cell counts from `from` to below `to`, each `percent` larger than the last.
pub fn ladder(from: usize, to: usize, percent: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(from), move |cells| Some(cells + (cells * percent / 100).max(1)))
        .take_while(move |&cells| cells < to)
}

/// Whether the walker has two first moves that the hazard does not take at once.
fn has_choice_of_way(map: &Map) -> bool {
    let is_dry = |&at: &usize| {
        map.cells[at] == FLOOR && map.around(at).all(|next| map.cells[next] != HAZARD)
    };
    map.all(START).any(|start| map.around(start).filter(is_dry).count() >= 2)
}

impl Builder {
    fn add_races(&mut self) {
        let format = self.format;
        self.add_small();
        self.add_lines();
        self.add_ladder();
        self.add_largest();
        match format.row().prints {
            Prints::Margin => self.add_margins(),
            Prints::Route => self.add_roomy_races(),
            _ => {}
        }
        if limits::has_cases(format) {
            self.add_sequences();
            self.add_leftovers();
        }
        self.add_bred();
        self.add_far_sides();
        self.add_late_races();
        if !format.goal().needs_exit() {
            self.add_two_exits();
        }
    }

    /// For a maze or a flood.
    fn add_single_searches(&mut self) {
        let (format, limits, families) =
            (self.format, limits::of(self.format), of_one_search(self.format));
        let tiny = Vec::from_iter(tiny::maps(format, 4));
        for map in tiny.iter().step_by(tiny.len().div_ceil(MOST_TINY).max(1)) {
            self.tests.push(Test::ready("tiny", TestInput::single(format, map.clone())));
        }
        for (index, &family) in families[..4].iter().cycle().take(120).enumerate() {
            self.add_near(family, 6 + index / 3);
        }
        for cells in ladder(12, limits.cells.min(MEDIUM), 50) {
            families.iter().for_each(|&family| self.add_near(family, cells));
        }
        let (short, long) = (*limits.sides.start(), *limits.sides.end());
        for size in [(short, long), (long, short), (6, long), (long, 6)] {
            for family in [
                Family::Open,
                Family::Serpentine,
                Family::WalledIn,
                Family::FarSide,
                Family::FarSide,
            ] {
                self.add(family, size);
            }
        }
        if !format.has_walker() {
            for cells in [4, 6, 9, 9, 12, 16, 25, 100] {
                self.add_near(Family::NoFloor, cells);
                self.add_near(Family::NoHazard, cells);
            }
        }
        let mut in_turn = families.iter().copied().cycle().skip(2);
        for cells in ladder(MEDIUM * 2, limits.cells / 2, 100) {
            in_turn.by_ref().take(2).for_each(|family| self.add_near(family, cells));
        }
        let side = limits.cells.isqrt();
        families[2..].iter().take(LARGEST).for_each(|&family| self.add(family, (side, side)));
        if limits::has_cases(format) {
            self.add_sequences();
        }
        if !format.has_walker() && allowed(format, ROW_OF_SOURCES) == ROW_OF_SOURCES {
            let map = under_sources(ROW_OF_SOURCES);
            self.tests.push(Test::ready("row-of-sources", TestInput::single(format, map)));
        }
    }

    fn add(&mut self, family: Family, size: (usize, usize)) {
        let (format, size, seed) = (self.format, allowed(self.format, size), self.rng.random());
        let source = match size.0 * size.1 {
            ..=MEDIUM => Source::Ready(family.input(format, size, seed)),
            _ => Source::Recipe { family, format, size, seed, copies: 1 },
        };
        self.tests.push(Test { name: family.name().into(), family: Some(family), source });
    }

    /// Seeds that go through a family's aims in order, from the first.
    fn aims(&mut self, count: usize) -> std::ops::Range<u64> {
        let first = u64::from(self.rng.random::<u32>()) * count as u64;
        first..first + count as u64
    }

    fn add_near(&mut self, family: Family, cells: usize) {
        let size = size_near(self.format, cells, &mut self.rng);
        self.add(family, size);
    }

    fn add_small(&mut self) {
        let format = self.format;
        // The shortest lines alternate between lying and standing, which halves their number.
        let lines = tiny::maps(format, 3).filter(|map| map.rows == 1).enumerate();
        let lines = lines.map(|(index, map)| map.turned(index % 2)).take(20);
        let squares =
            tiny::maps(format, 4).filter(|map| format.goal().needs_exit() && map.rows == 2);
        let smallest: Vec<Map> = match *limits::of(format).sides.start() {
            1 => lines.collect(),
            _ => squares.take(20).collect(),
        };
        self.tests.extend(
            smallest.into_iter().map(|map| Test::ready("tiny", TestInput::single(format, map))),
        );
        let least = if format.goal() == Goal::Den { 4 } else { 8 };
        self.add_turns(least);
        for (index, &family) in SHORT_RACES.iter().cycle().take(99).enumerate() {
            self.add_near(family, least + index / 7 + index * index / 290);
        }
    }

    /// Some mistakes show only when the search tries its neighbours in a certain order.
    fn add_turns(&mut self, least: usize) {
        let format = self.format;
        for (index, cells) in [6, 6, 6, 6, 8, 8, 9, 9, 12, 12, 16, 20].into_iter().enumerate() {
            // A single line has no choice of way, so these maps are nearly square.
            let rows = (cells * least / 4).isqrt();
            let size = allowed(format, (rows, cells * least / 4 / rows));
            let family = [Family::CloseWin, Family::CloseWin, Family::Tie][index % 3];
            let mut make = || family.input(format, size, self.rng.random()).maps.remove(0);
            let with_choice = std::iter::repeat_with(&mut make).take(30).find(has_choice_of_way);
            let upright = with_choice.unwrap_or_else(make);
            for turn in 0..8 {
                let mut map = upright.turned(turn);
                if format.row().in_corners() && map.cells[0] == EXIT {
                    let last = map.cells.len() - 1;
                    (map.cells[0], map.cells[last]) = (START, EXIT);
                }
                if limits::allows(format, &map) {
                    self.tests.push(Test::ready("turns", TestInput::single(format, map)));
                }
            }
        }
    }

    /// Single rows and columns, or the thinnest maps allowed, up to the longest side.
    fn add_lines(&mut self) {
        let sides = limits::of(self.format).sides;
        for (index, length) in ladder(5, *sides.end(), 120).chain([*sides.end(); 2]).enumerate() {
            for size in [(*sides.start(), length), (length, *sides.start())] {
                self.add([Family::Chase, Family::Random][index % 2], size);
            }
            if !self.format.goal().needs_exit() {
                self.add(Family::Chase, if index % 2 == 0 { (3, length) } else { (length, 3) });
            }
        }
    }

    fn add_ladder(&mut self) {
        use Family::*;
        let mut others =
            [Tie, CloseWin, Maze, ManySources, WalledIn, Random, SealedHazard, LastCell, Tie]
                .into_iter()
                .cycle();
        for cells in ladder(12, MEDIUM, 60) {
            for family in DENSE.into_iter().chain(others.by_ref().take(4)) {
                self.add_near(family, cells);
            }
        }
        let mut families =
            [Chase, Duel, ManySources, Open, DistantHazard, Maze, DecidingSource, Serpentine]
                .into_iter()
                .cycle();
        for cells in ladder(MEDIUM * 2, limits::of(self.format).cells / 2, 100) {
            families
                .by_ref()
                .take(if cells <= 20_000 { 8 } else { 2 })
                .for_each(|family| self.add_near(family, cells));
        }
    }

    fn add_largest(&mut self) {
        use Family::*;
        let limits = limits::of(self.format);
        let (long, square) = (*limits.sides.end(), limits.cells.isqrt());
        let sizes = [(square, square), (long, limits.cells / long), (limits.cells / long, long)];
        let mut families = vec![Duel, Open, ManySources, DecidingSource, WalledIn];
        if limits.cells <= 20_000 {
            families.extend([Serpentine, Chase, DistantHazard, Maze, Tie, CloseWin]);
        }
        for (family, size) in families.into_iter().zip(sizes.into_iter().cycle()) {
            self.add(family, size);
        }
        self.add(Zigzag, (square, square));
        for side in [32, 128, 256, 512].into_iter().filter(|&side| side <= square) {
            self.add(Tree, (side, side));
        }
    }

    /// Where any route counts, a search that wanders fails only in a close race with room to wander.
    fn add_roomy_races(&mut self) {
        for cells in ladder(36, 200, 4) {
            self.add_near(Family::CloseWin, cells);
        }
    }

    /// Where the answer is the margin, close races alone would give little but 0 and -1.
    fn add_margins(&mut self) {
        for cells in ladder(8, MEDIUM * 2, 8) {
            let map_count = if cells <= 100 { 3 } else { 1 };
            (0..map_count).for_each(|_| self.add_near(Family::TimeToSpare, cells));
        }
        for cells in ladder(30, MEDIUM * 2, 30) {
            self.add_near(Family::DistantHazard, cells);
        }
    }

    fn add_bred(&mut self) {
        let format = self.format;
        let mut rounds = vec![(Family::Detour, 3 * ways_in::DETOUR_AIMS)];
        if format.row().in_corners() {
            rounds.push((Family::TwoWaysIn, 2 * ways_in::TWO_WAYS_AIMS));
        }
        // Toward the edge, the outermost cells are no part of the race.
        let sides = if format.goal().needs_exit() { 5..=7 } else { 7..=9 };
        for (family, count) in rounds {
            for seed in self.aims(count) {
                let mut side = || self.rng.random_range(sides.clone());
                self.tests.push(Test::recipe(family, format, (side(), side()), seed));
            }
        }
    }

    /// Only one side need be the longest, which keeps these quick.
    fn add_far_sides(&mut self) {
        let long = limits::longest_side(self.format);
        for (aim, seed) in self.aims(extremes::FAR_SIDE_AIMS).enumerate() {
            let size = if aim < extremes::FAR_SIDE_AIMS / 2 { (long, 6) } else { (6, long) };
            self.tests.push(Test::recipe(Family::FarSide, self.format, size, seed));
        }
    }

    fn add_late_races(&mut self) {
        let side = limits::of(self.format).cells.isqrt();
        // On larger maps one corridor must do.
        let count = if side * side > MEDIUM { 2 } else { extremes::LATE_RACE_AIMS };
        for seed in self.aims(extremes::LATE_RACE_AIMS).take(count) {
            self.tests.push(Test::recipe(Family::LateRace, self.format, (side, side), seed));
        }
    }

    /// Each aim in every turn, which gives every pair of edges in both orders.
    fn add_two_exits(&mut self) {
        let (family, format) = (Family::TwoExits, self.format);
        for seed in self.aims(extremes::TWO_EXITS_AIMS) {
            let upright = family.input(format, allowed(format, (6, 7)), seed).maps.remove(0);
            self.tests.extend((0..8).map(|turn| {
                Test::ready(family.name(), TestInput::single(format, upright.turned(turn)))
            }));
        }
    }

    /// A program that looks past a map's far side finds there the floor of the case before.
    fn add_leftovers(&mut self) {
        let (format, has_den) = (self.format, self.format.goal().needs_exit());
        let draw = |picture: &str| Map::from_picture(picture, if has_den { EXIT } else { WALL });
        let floor = Map::from_fn(10, 10, |row, col| match (row, col) {
            (0, 0) => START,
            (0, 1) if has_den => EXIT,
            // So that no search marks the rest.
            (0..=1, 0..=2) => WALL,
            _ => FLOOR,
        });
        // Below its last row, the hazard would get round the wall in one and the walker in the other.
        let mut maps = vec![draw("XXXXXXXX XS.....X XXXXXX.X XXXX*X.D")];
        maps.extend(has_den.then(|| draw("SXD .X.")));
        for map in maps.into_iter().flat_map(|map| [map.transposed(), map]) {
            let maps = vec![floor.clone(), map];
            self.tests.push(Test::ready("leftovers", TestInput { format, maps }));
        }
    }

    fn add_sequences(&mut self) {
        for cells in ladder(9, 120, 10).chain([9, 12, 16, 400, 2500, 2500]) {
            self.add_near(Family::Sequence, cells);
        }
        if limits::of(self.format).cells > MEDIUM {
            self.add(Family::Sequence, (100, 100));
            self.add(Family::Sequence, (700, 700));
            // More cells than one map may have, for queues that are never rewound.
            let (family, format, seed) = (Family::Open, self.format, self.rng.random());
            let source = Source::Recipe {
                family,
                format,
                size: allowed(format, (750, 750)),
                seed,
                copies: 2,
            };
            self.tests.push(Test { name: family.name().into(), family: Some(family), source });
        }
    }
}
