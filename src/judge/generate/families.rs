//! Kinds of map, each aimed at a kind of mistake. Every family works at every allowed size, though
//! the smallest maps have no room for its point.

use rand::{RngExt, SeedableRng};

use super::maker::Maker;
use super::terrain::{Terrain, dig_tree};
use super::{Rng, chance, extremes, pick, ways_in};
use crate::judge::contest::map::{EXIT, FAR, FLOOR, HAZARD, Map, START, WALL};
use crate::judge::contest::{TestInput, limits};
use crate::messages::{Message, contest as say};
use crate::{Deadline, Format, Goal};

macro_rules! families {
    ($($family:ident = $name:literal, $description:ident;)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Family { $($family),* }

        impl Family {
            pub const ALL: &[Self] = &[$(Self::$family),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$family => $name),* }
            }

            pub fn description(self) -> Message {
                match self { $(Self::$family => say::$description()),* }
            }
        }
    };
}

families! {
    Random = "random", family_random;
    Tie = "tie", family_tie;
    CloseWin = "close-win", family_close_win;
    TimeToSpare = "time-to-spare", family_time_to_spare;
    LastCell = "last-cell", family_last_cell;
    NoHazard = "no-hazard", family_no_hazard;
    SealedHazard = "sealed-hazard", family_sealed_hazard;
    WalledIn = "walled-in", family_walled_in;
    ManySources = "many-sources", family_many_sources;
    DecidingSource = "deciding-source", family_deciding_source;
    Open = "open", family_open;
    Serpentine = "serpentine", family_serpentine;
    Zigzag = "zigzag", family_zigzag;
    Chase = "chase", family_chase;
    Duel = "duel", family_duel;
    DistantHazard = "distant-hazard", family_distant_hazard;
    Maze = "maze", family_maze;
    Tree = "tree", family_tree;
    Sequence = "sequence", family_sequence;
    Detour = "detour", family_detour;
    TwoWaysIn = "two-ways-in", family_two_ways_in;
    TwoExits = "two-exits", family_two_exits;
    FarSide = "far-side", family_far_side;
    LateRace = "late-race", family_late_race;
}

/// Sequences and the suite draw from these.
pub const SHORT_RACES: [Family; 11] = {
    use Family::*;
    [
        Tie,
        CloseWin,
        Random,
        LastCell,
        CloseWin,
        Tie,
        Random,
        SealedHazard,
        NoHazard,
        WalledIn,
        DecidingSource,
    ]
};

impl Family {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|family| family.name() == name)
    }

    /// The size must be one that the format allows.
    pub fn input(self, format: Format, (rows, cols): (usize, usize), seed: u64) -> TestInput {
        let rng = &mut Rng::seed_from_u64(seed);
        let limits = limits::of(format);
        if self != Self::Sequence {
            return TestInput::single(
                format,
                self.map(&mut Maker { format, rows, cols, rng }, seed),
            );
        }
        let count = pick(rng, &[2, 3, 10, 100, 100])
            .unwrap_or(2)
            .min(limits.cases)
            .min(1_200_000 / (rows * cols));
        let maps = (0..count.max(2).min(limits.cases)).map(|case| {
            // Cases of one size show up stale marks, and cases of mixed sizes stale walls.
            let keep = case == 0 || chance(rng, 40);
            let mut side =
                |most: usize| if keep { most } else { rng.random_range(most.min(3)..=most) };
            let (rows, cols) = (side(rows), side(cols));
            self.map(&mut Maker { format, rows, cols, rng }, seed)
        });
        TestInput { format, maps: maps.collect() }
    }

    fn map(self, maker: &mut Maker, seed: u64) -> Map {
        match self {
            Self::Random => random(maker),
            Self::Tie => race(maker, 0),
            Self::CloseWin => race(maker, 1),
            Self::TimeToSpare => time_to_spare(maker),
            Self::LastCell => last_cell(maker),
            Self::NoHazard => rough(maker),
            Self::SealedHazard => sealed_hazard(maker),
            Self::WalledIn => walled_in(maker),
            Self::ManySources => many_sources(maker),
            Self::DecidingSource => deciding_source(maker),
            Self::Open | Self::Chase => {
                let terrain = if self == Self::Open { Terrain::OPEN } else { Terrain::Serpentine };
                let (mut map, lead) =
                    (maker.stretched(terrain, 100), maker.rng.random_range(1..=2));
                maker.add_pursuer(&mut map, lead);
                map
            }
            Self::Serpentine => maker.stretched(Terrain::Serpentine, 100),
            Self::Zigzag => maker.stretched(Terrain::Zigzag, 100),
            Self::Tree => tree(maker),
            Self::Duel => duel(maker),
            Self::DistantHazard => distant_hazard(maker),
            Self::Maze => {
                let terrain = Terrain::Maze(pick(maker.rng, &[0, 5, 15]).unwrap_or(0));
                let (mut map, lead) = (maker.stretched(terrain, 70), maker.rng.random_range(0..=2));
                maker.add_rival(&mut map, lead);
                map
            }
            Self::Sequence => {
                pick(maker.rng, &SHORT_RACES).unwrap_or(Self::Random).map(maker, seed)
            }
            Self::TwoWaysIn if maker.goal() == Goal::Safehouse => ways_in::two_ways_in(maker, seed),
            Self::Detour | Self::TwoWaysIn => ways_in::detour(maker, seed),
            Self::TwoExits if !maker.goal().needs_exit() && maker.rows.min(maker.cols) >= 5 => {
                extremes::two_exits(maker, seed)
            }
            Self::TwoExits => race(maker, 1),
            Self::FarSide => extremes::far_side(maker, seed),
            Self::LateRace => extremes::late_race(maker, seed),
        }
    }
}

/// Makes maps until one is marked as a success. Large ones get few tries.
fn best_of(maker: &mut Maker, mut make: impl FnMut(&mut Maker) -> (Map, bool)) -> Map {
    let mut tries = (100_000 / (maker.rows * maker.cols)).clamp(1, 30);
    loop {
        let (map, success) = make(maker);
        tries -= 1;
        if success || tries == 0 {
            return map;
        }
    }
}

/// Random walls, with a way through them.
fn rough(maker: &mut Maker) -> Map {
    best_of(maker, |maker| {
        let terrain = Terrain::Rocks(pick(maker.rng, &[0, 10, 20, 30]).unwrap_or(0));
        let map = if chance(maker.rng, 25) {
            maker.stretched(terrain, 100)
        } else {
            maker.scattered(terrain)
        };
        let length = maker.route(&map).len();
        (map, length > 2 || (length > 0 && chance(maker.rng, 20)))
    })
}

fn random(maker: &mut Maker) -> Map {
    let wants_escape = chance(maker.rng, 60);
    best_of(maker, |maker| {
        let mut map = rough(maker);
        for _ in 0..pick(maker.rng, &[1, 1, 2, 2, 3, 5]).unwrap_or(1) {
            maker.put_anywhere(&mut map, HAZARD);
        }
        let escapes = maker.margin(&map) != Deadline::Doomed;
        (map, escapes == wants_escape)
    })
}

fn race(maker: &mut Maker, lead: usize) -> Map {
    best_of(maker, |maker| {
        let mut map = rough(maker);
        // A second source that is just too late shows up mistakes in merging two floods.
        if chance(maker.rng, 35) {
            let late = maker.rng.random_range(1..=3);
            maker.add_rival(&mut map, late);
        }
        let placed = maker.add_rival(&mut map, lead);
        let decisive = match maker.margin(&map) {
            Deadline::Doomed => lead == 0,
            margin => margin == Deadline::By(0) || (lead == 1 && margin == Deadline::By(1)),
        };
        (map, placed && decisive)
    })
}

/// Sources behind a fence along the route, which they pass only through a gap or two.
fn time_to_spare(maker: &mut Maker) -> Map {
    best_of(maker, |maker| {
        let mut map = rough(maker);
        let route = maker.route(&map);
        maker.fence_off_route(&mut map);
        for _ in 0..maker.rng.random_range(1..=2) {
            let beside = pick(maker.rng, &route).into_iter().flat_map(|at| map.around(at));
            let fence: Vec<usize> = beside.filter(|&at| map.cells[at] == WALL).collect();
            pick(maker.rng, &fence).into_iter().for_each(|gap| map.cells[gap] = FLOOR);
        }
        let distances = map.distances(route.last().copied().unwrap_or(0));
        let behind = |&at: &usize| (route.len()..FAR).contains(&distances[at]);
        let places: Vec<usize> = map.all(FLOOR).filter(behind).collect();
        for _ in 0..maker.rng.random_range(1..=2) {
            pick(maker.rng, &places).into_iter().for_each(|at| map.cells[at] = HAZARD);
        }
        let can_wait = matches!(maker.margin(&map), Deadline::By(1..));
        (map, can_wait)
    })
}

/// A map whose answer would change if the exit were an ordinary door.
fn last_cell(maker: &mut Maker) -> Map {
    if !maker.goal().needs_exit() {
        let lead = maker.rng.random_range(0..=1);
        return race(maker, lead);
    }
    best_of(maker, |maker| {
        if maker.goal() == Goal::Safehouse && chance(maker.rng, 10) {
            let map = maker.siding_with_source(true);
            let tie_decides = maker.margin(&map) != map.margin(Goal::Door);
            return (map, tie_decides);
        }
        let mut bare = rough(maker);
        // A wall across from the corner parts the two ways into a safehouse.
        let across = bare.cells.len().saturating_sub(bare.cols + 2);
        if maker.goal() == Goal::Safehouse && bare.cells[across] == FLOOR {
            bare.cells[across] = WALL;
        }
        for _ in 0..16 {
            let mut map = bare.clone();
            maker.put_anywhere(&mut map, HAZARD);
            let (own, as_door) = (maker.margin(&map), map.margin(Goal::Door));
            if own != as_door && (as_door == Deadline::Doomed || maker.goal() == Goal::Safehouse) {
                return (map, true);
            }
        }
        (bare, false)
    })
}

fn sealed_hazard(maker: &mut Maker) -> Map {
    best_of(maker, |maker| {
        let mut map = rough(maker);
        maker.put_anywhere(&mut map, HAZARD);
        let source = map.find(HAZARD);
        source.into_iter().for_each(|source| Maker::wall_in(&mut map, source));
        let sealed = source.is_some() && maker.margin(&map) == Deadline::Unlimited;
        (map, sealed)
    })
}

fn walled_in(maker: &mut Maker) -> Map {
    best_of(maker, |maker| {
        let mut map =
            if chance(maker.rng, 50) { maker.stretched(Terrain::OPEN, 100) } else { rough(maker) };
        let route = maker.route(&map);
        match route.last() {
            Some(&door) if map.cells[door] == FLOOR => map.cells[door] = WALL,
            Some(&end) => Maker::wall_in(&mut map, end),
            None => {}
        }
        let stuck = maker.route(&map).is_empty();
        if chance(maker.rng, 40) {
            maker.put_anywhere(&mut map, HAZARD);
        }
        (map, stuck)
    })
}

fn many_sources(maker: &mut Maker) -> Map {
    let mut map = maker.stretched(Terrain::OPEN, 100);
    let (style, percent) = (maker.rng.random_range(0..3), pick(maker.rng, &[3, 30]).unwrap_or(3));
    let places = if chance(maker.rng, 50) {
        maker.fence_off_route(&mut map)
    } else {
        map.all(FLOOR).collect()
    };
    for at in places {
        let (row, col) = (at / map.cols, at % map.cols);
        let is_source = match style {
            0 => chance(maker.rng, percent),
            1 => row * 2 < map.rows,
            _ => row * map.cols / map.rows == col || col * map.rows / map.cols == row,
        };
        if is_source {
            map.cells[at] = HAZARD;
        }
    }
    map
}

/// A short walled route in a sea of sources, with one more source right on or beside it.
fn deciding_source(maker: &mut Maker) -> Map {
    let (rows, cols, count) = (maker.rows, maker.cols, maker.rows * maker.cols);
    let mut map = Map::from_fn(rows, cols, |_, _| FLOOR);
    let (start, decider) = match maker.goal() {
        Goal::Den if rows == 1 && cols >= 4 => (count - 3, count - 2),
        _ if rows.min(cols) < 2 || count < 6 => return race(maker, 0),
        Goal::Safehouse => (0, count - 2),
        Goal::Den if cols >= 3 => (count - 3, count - 2 - cols),
        Goal::Den => (count - 1 - 2 * cols, count - 2 - cols),
        _ if rows.min(cols) < 3 => return race(maker, 0),
        _ => (count - 2 - cols, count - 1),
    };
    map.cells[start] = START;
    if maker.goal().needs_exit() {
        map.cells[count - 1] = EXIT;
    }
    let crowd = maker.fence_off_route(&mut map);
    crowd.into_iter().for_each(|at| map.cells[at] = HAZARD);
    map.cells[decider] = HAZARD;
    for next in map.around(decider).filter(|&next| map.cells[next] == HAZARD).collect::<Vec<_>>() {
        map.cells[next] = WALL;
    }
    // Mostly the deciding source stays last in reading order, where limits on their number bite.
    let mirror = if maker.goal() == Goal::Safehouse {
        0
    } else {
        pick(maker.rng, &[0, 0, 0, 4, 2, 6]).unwrap_or(0)
    };
    map.turned(mirror)
}

fn tree(maker: &mut Maker) -> Map {
    let side = maker.rows.min(maker.cols);
    if side < 8 || maker.goal() == Goal::Safehouse {
        return maker.stretched(Terrain::Maze(0), 100);
    }
    let mut map = Map::from_fn(maker.rows, maker.cols, |_, _| WALL);
    let centre = 1 << (side.ilog2() - 1);
    dig_tree(&mut map, (centre, centre), centre / 2);
    map.cells[centre * map.cols + centre] = START;
    // The topmost tips are on row 2, in every fourth column.
    let door = 2 + 4 * maker.rng.random_range(0..centre / 2);
    map.cells[map.cols + door] = FLOOR;
    map.cells[door] = if maker.goal().needs_exit() { EXIT } else { FLOOR };
    map.turned(2 * maker.rng.random_range(0..4))
}

fn duel(maker: &mut Maker) -> Map {
    let lead = maker.rng.random_range(0..=1);
    best_of(maker, |maker| {
        let terrain =
            if maker.goal() == Goal::Safehouse { Terrain::Maze(2) } else { Terrain::Serpentine };
        let mut map = maker.stretched(terrain, 48);
        let placed = (0..3).any(|_| maker.add_rival(&mut map, lead));
        (map, placed)
    })
}

fn distant_hazard(maker: &mut Maker) -> Map {
    if maker.goal() == Goal::Safehouse {
        let at_exit = chance(maker.rng, 50);
        return maker.siding_with_source(at_exit);
    }
    let mut map = maker.stretched(Terrain::Serpentine, 100);
    let length = maker.route(&map).len();
    let lead = maker.rng.random_range(length / 4..=length * 3 / 4);
    maker.add_pursuer(&mut map, lead.max(1));
    map
}
