//! Makes valid contest inputs, the same on every machine for the same seed.

mod extremes;
pub mod families;
pub mod fresh;
mod hasty;
mod maker;
pub mod suite;
mod terrain;
pub mod tiny;
mod ways_in;

use rand::RngExt;

use super::contest::map::{EXIT, Map};

pub type Rng = rand_pcg::Pcg64Mcg;

/// The map whose rows stand in `picture` with spaces between them. `D` becomes `way_out`.
pub fn drawn(picture: &str, way_out: u8) -> Map {
    let rows = Vec::from_iter(picture.split(' ').map(str::as_bytes));
    let content = |symbol: u8| if symbol == EXIT { way_out } else { symbol };
    Map::from_fn(rows.len(), rows[0].len(), |row, col| content(rows[row][col]))
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> Option<T> {
    (!choices.is_empty()).then(|| choices[rng.random_range(0..choices.len())])
}

/// Takes one choice of `count` out of an aim's number.
fn choose(aim: &mut u64, count: usize) -> usize {
    let choice = *aim % count as u64;
    *aim /= count as u64;
    choice as usize
}

/// True in `percent` of 100 cases. Whole numbers keep every platform in step.
pub fn chance(rng: &mut Rng, percent: u32) -> bool {
    rng.random_range(0..100) < percent
}
