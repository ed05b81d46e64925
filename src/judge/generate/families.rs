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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Random,
    Tie,
    CloseWin,
    TimeToSpare,
    LastCell,
    NoHazard,
    SealedHazard,
    WalledIn,
    ManySources,
    DecidingSource,
    Open,
    Serpentine,
    Zigzag,
    Chase,
    Duel,
    DistantHazard,
    Maze,
    Tree,
    Sequence,
    Detour,
    TwoWaysIn,
    TwoExits,
    FarSide,
    LateRace,
}

type Row = (Family, &'static str, fn() -> Message);

/// Each family with its name and description, in the order of the variants.
const FAMILIES: [Row; 24] = [
    (Family::Random, "random", say::family_random),
    (Family::Tie, "tie", say::family_tie),
    (Family::CloseWin, "close-win", say::family_close_win),
    (Family::TimeToSpare, "time-to-spare", say::family_time_to_spare),
    (Family::LastCell, "last-cell", say::family_last_cell),
    (Family::NoHazard, "no-hazard", say::family_no_hazard),
    (Family::SealedHazard, "sealed-hazard", say::family_sealed_hazard),
    (Family::WalledIn, "walled-in", say::family_walled_in),
    (Family::ManySources, "many-sources", say::family_many_sources),
    (Family::DecidingSource, "deciding-source", say::family_deciding_source),
    (Family::Open, "open", say::family_open),
    (Family::Serpentine, "serpentine", say::family_serpentine),
    (Family::Zigzag, "zigzag", say::family_zigzag),
    (Family::Chase, "chase", say::family_chase),
    (Family::Duel, "duel", say::family_duel),
    (Family::DistantHazard, "distant-hazard", say::family_distant_hazard),
    (Family::Maze, "maze", say::family_maze),
    (Family::Tree, "tree", say::family_tree),
    (Family::Sequence, "sequence", say::family_sequence),
    (Family::Detour, "detour", say::family_detour),
    (Family::TwoWaysIn, "two-ways-in", say::family_two_ways_in),
    (Family::TwoExits, "two-exits", say::family_two_exits),
    (Family::FarSide, "far-side", say::family_far_side),
    (Family::LateRace, "late-race", say::family_late_race),
];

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
    pub const ALL: &[Self] = &{
        let mut all = [Self::Random; FAMILIES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = FAMILIES[index].0;
            assert!(all[index] as usize == index);
            index += 1;
        }
        all
    };

    pub fn name(self) -> &'static str {
        FAMILIES[self as usize].1
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|family| family.name() == name)
    }

    pub fn description(self) -> Message {
        FAMILIES[self as usize].2()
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
            Self::TwoWaysIn if maker.format.goal() == Goal::Safehouse => {
                ways_in::two_ways_in(maker, seed)
            }
            Self::Detour | Self::TwoWaysIn => ways_in::detour(maker, seed),
            Self::TwoExits
                if !maker.format.goal().needs_exit() && maker.rows.min(maker.cols) >= 5 =>
            {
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
    if !maker.format.goal().needs_exit() {
        let lead = maker.rng.random_range(0..=1);
        return race(maker, lead);
    }
    best_of(maker, |maker| {
        if maker.format.goal() == Goal::Safehouse && chance(maker.rng, 10) {
            let map = maker.siding_with_source(true);
            let tie_decides = maker.margin(&map) != map.margin(Goal::Door);
            return (map, tie_decides);
        }
        let mut bare = rough(maker);
        // A wall across from the corner parts the two ways into a safehouse.
        let across = bare.cells.len().saturating_sub(bare.cols + 2);
        if maker.format.goal() == Goal::Safehouse && bare.cells[across] == FLOOR {
            bare.cells[across] = WALL;
        }
        for _ in 0..16 {
            let mut map = bare.clone();
            maker.put_anywhere(&mut map, HAZARD);
            let (own, as_door) = (maker.margin(&map), map.margin(Goal::Door));
            if own != as_door
                && (as_door == Deadline::Doomed || maker.format.goal() == Goal::Safehouse)
            {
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
    let (start, decider) = match maker.format.goal() {
        Goal::Den if rows == 1 && cols >= 4 => (count - 3, count - 2),
        _ if rows.min(cols) < 2 || count < 6 => return race(maker, 0),
        Goal::Safehouse => (0, count - 2),
        Goal::Den if cols >= 3 => (count - 3, count - 2 - cols),
        Goal::Den => (count - 1 - 2 * cols, count - 2 - cols),
        _ if rows.min(cols) < 3 => return race(maker, 0),
        _ => (count - 2 - cols, count - 1),
    };
    map.cells[start] = START;
    if maker.format.goal().needs_exit() {
        map.cells[count - 1] = EXIT;
    }
    let crowd = maker.fence_off_route(&mut map);
    crowd.into_iter().for_each(|at| map.cells[at] = HAZARD);
    map.cells[decider] = HAZARD;
    for next in map.around(decider).filter(|&next| map.cells[next] == HAZARD).collect::<Vec<_>>() {
        map.cells[next] = WALL;
    }
    // Mostly the deciding source stays last in reading order, where limits on their number bite.
    let mirror = if maker.format.goal() == Goal::Safehouse {
        0
    } else {
        pick(maker.rng, &[0, 0, 0, 4, 2, 6]).unwrap_or(0)
    };
    map.turned(mirror)
}

fn tree(maker: &mut Maker) -> Map {
    let side = maker.rows.min(maker.cols);
    if side < 8 || maker.format.goal() == Goal::Safehouse {
        return maker.stretched(Terrain::Maze(0), 100);
    }
    let mut map = Map::from_fn(maker.rows, maker.cols, |_, _| WALL);
    let centre = 1 << (side.ilog2() - 1);
    dig_tree(&mut map, (centre, centre), centre / 2);
    map.cells[centre * map.cols + centre] = START;
    // The topmost tips are on row 2, in every fourth column.
    let door = 2 + 4 * maker.rng.random_range(0..centre / 2);
    map.cells[map.cols + door] = FLOOR;
    map.cells[door] = if maker.format.goal().needs_exit() { EXIT } else { FLOOR };
    map.turned(2 * maker.rng.random_range(0..4))
}

fn duel(maker: &mut Maker) -> Map {
    let lead = maker.rng.random_range(0..=1);
    best_of(maker, |maker| {
        let terrain = if maker.format.goal() == Goal::Safehouse {
            Terrain::Maze(2)
        } else {
            Terrain::Serpentine
        };
        let mut map = maker.stretched(terrain, 48);
        let placed = (0..3).any(|_| maker.add_rival(&mut map, lead));
        (map, placed)
    })
}

fn distant_hazard(maker: &mut Maker) -> Map {
    if maker.format.goal() == Goal::Safehouse {
        let at_exit = chance(maker.rng, 50);
        return maker.siding_with_source(at_exit);
    }
    let mut map = maker.stretched(Terrain::Serpentine, 100);
    let length = maker.route(&map).len();
    let lead = maker.rng.random_range(length / 4..=length * 3 / 4);
    maker.add_pursuer(&mut map, lead.max(1));
    map
}
