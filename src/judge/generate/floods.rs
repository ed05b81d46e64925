//! Maps for a problem with no walker. A family that is about a race gives its nearest kind of flood.

use rand::RngExt;

use super::family::Family;
use super::maker::Maker;
use super::terrain::Terrain;
use super::{chance, pick};
use crate::judge::contest::map::{FLOOR, HAZARD, Map, WALL};

/// The side of the flood in a far corner.
const CORNER_SIDE: usize = 3;

pub fn map(family: Family, maker: &mut Maker) -> Map {
    use Family::*;
    match family {
        Open => from_ends(maker, Terrain::OPEN, 1),
        Serpentine | Chase => maker.either_way(|it| from_ends(it, Terrain::Serpentine, 1)),
        Zigzag | LateRace => from_ends(maker, Terrain::Zigzag, 1),
        Duel => maker.either_way(|it| from_ends(it, Terrain::Serpentine, 2)),
        Maze | Tree | DistantHazard => from_ends(maker, Terrain::Maze(5), 1),
        NoHazard => rocks(maker),
        WalledIn | SealedHazard => one_shut_off(maker),
        NoFloor | LastCell => {
            let sources = pick(maker.rng, &[0, 30, 70, 100]).unwrap_or(0);
            Map::from_fn(maker.rows, maker.cols, |_, _| {
                if chance(maker.rng, sources) { HAZARD } else { WALL }
            })
        }
        ManySources | DecidingSource => many_sources(maker),
        FarSide => in_far_corner(maker),
        Random => with_sources(maker),
        _ => without_dry_floor(with_sources(maker)),
    }
}

fn rocks(maker: &mut Maker) -> Map {
    let percent = pick(maker.rng, &[0, 10, 20, 30]).unwrap_or(0);
    maker.terrain(Terrain::Rocks(percent), false)
}

fn with_sources(maker: &mut Maker) -> Map {
    let mut map = rocks(maker);
    for _ in 0..pick(maker.rng, &[1, 1, 1, 2, 2, 3, 5]).unwrap_or(1) {
        maker.put_anywhere(&mut map, HAZARD);
    }
    map
}

/// Floor that the hazard never reaches becomes wall, so the answer is a minute.
pub fn without_dry_floor(mut map: Map) -> Map {
    for at in map.dry_floor() {
        map.cells[at] = WALL;
    }
    map
}

/// With a source at one end of the longest way, or at both.
fn from_ends(maker: &mut Maker, terrain: Terrain, ends: usize) -> Map {
    let mut map = maker.terrain(terrain, false);
    let mut end = pick(maker.rng, &Vec::from_iter(map.all(FLOOR))).unwrap_or(0);
    for _ in 0..ends {
        end = map.farthest_from(end);
        map.cells[end] = HAZARD;
    }
    without_dry_floor(map)
}

/// One cell alone stays dry. A last scan is likeliest to miss it in a corner.
fn one_shut_off(maker: &mut Maker) -> Map {
    let mut map = with_sources(maker);
    let last = map.cells.len() - 1;
    let corner = pick(maker.rng, &[0, map.cols - 1, last + 1 - map.cols, last]).unwrap_or(0);
    let at = if chance(maker.rng, 60) { corner } else { maker.rng.random_range(0..=last) };
    for near in Vec::from_iter(map.around(at).chain([at])) {
        map.cells[near] = WALL;
    }
    let mut map = without_dry_floor(map);
    map.cells[at] = FLOOR;
    map
}

fn many_sources(maker: &mut Maker) -> Map {
    let mut map = rocks(maker);
    let percent = pick(maker.rng, &[3, 30, 90]).unwrap_or(3);
    // A crowd in one half leaves the last of its sources a long way to go.
    let reach = if chance(maker.rng, 50) { map.cells.len() } else { map.cells.len().div_ceil(2) };
    for cell in map.cells[..reach].iter_mut().filter(|cell| **cell == FLOOR) {
        *cell = if chance(maker.rng, percent) { HAZARD } else { FLOOR };
    }
    maker.put_anywhere(&mut map, HAZARD);
    without_dry_floor(map)
}

/// Each source is nearer than those on its left to all that is on its right. So a search from each in
/// turn, which goes wherever it can lower a minute, goes over half the map every time.
pub fn under_sources((rows, cols): (usize, usize)) -> Map {
    Map::from_fn(rows, cols, |row, _| if row == 0 { HAZARD } else { FLOOR })
}

/// A small flood at the bottom right of a map that is otherwise wall.
fn in_far_corner(maker: &mut Maker) -> Map {
    let (rows, cols) = (maker.rows.min(CORNER_SIDE), maker.cols.min(CORNER_SIDE));
    let (top, left) = (maker.rows - rows, maker.cols - cols);
    let small = &mut Maker { format: maker.format, rows, cols, rng: maker.rng };
    let flood = match small.rng.random_range(0..3) {
        0 => one_shut_off(small),
        _ => from_ends(small, Terrain::Rocks(15), 1),
    };
    Map::from_fn(top + rows, left + cols, |row, col| {
        if row >= top && col >= left { flood.get(row - top, col - left) } else { WALL }
    })
}
