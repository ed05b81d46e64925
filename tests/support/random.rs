//! Seeded random games.

use floodrun::Goal;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::naive::{At, Game};

pub fn rng(seed: u64) -> Pcg64 {
    Pcg64::seed_from_u64(seed)
}

pub fn pick<T: Copy>(rng: &mut Pcg64, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

fn walls(rng: &mut Pcg64, rows: usize, cols: usize) -> Vec<Vec<bool>> {
    let (style, density) = (rng.random_range(0..6), pick(rng, &[0.0, 0.1, 0.2, 0.3, 0.4]));
    let (gap, leak) = (pick(rng, &[2, 2, 2, 3, 7]), pick(rng, &[0.0, 0.0, 0.01, 0.1]));
    let serpentine = |along: usize, across: usize, length: usize| {
        across % gap == gap - 1
            && along != if (across / gap).is_multiple_of(2) { length - 1 } else { 0 }
    };
    let mut wall = |row: usize, col: usize| match style {
        0 => serpentine(col, row, cols) && !rng.random_bool(leak),
        1 => serpentine(row, col, rows) && !rng.random_bool(leak),
        2 => (row % 2 + col % 2 == 2) || (row % 2 + col % 2 == 1 && rng.random_bool(0.4)),
        _ => rng.random_bool(density),
    };
    (0..rows).map(|row| (0..cols).map(|col| wall(row, col)).collect()).collect()
}

/// Speed 1 and four neighbours. Now and then two things share a cell.
pub fn plain_game(rng: &mut Pcg64, rows: usize, cols: usize) -> Game {
    let goal = pick(rng, Goal::ALL);
    let mut game = Game::with_walls(walls(rng, rows, cols), goal);
    if !goal.needs_exit() && rng.random_bool(0.7) {
        // An open border is reached at once, so close most of it.
        for at @ (row, col) in game.cells() {
            game.walls[row][col] |=
                game.is_goal(at) && rng.random_bool(1.0 - 1.0 / (rows + cols) as f64);
        }
    }
    let (exits, hazards) = (pick(rng, &[1, 1, 1, 2, 4]), pick(rng, &[0, 1, 1, 1, 2, 3, 8]));
    let mut spots: Vec<At> = (0..1 + exits + hazards)
        .map(|_| (rng.random_range(0..rows), rng.random_range(0..cols)))
        .collect();
    spots.iter().for_each(|&(row, col)| game.walls[row][col] = false);
    game.hazards = spots.split_off(1 + exits);
    game.exits = spots.split_off(1);
    game.start = spots[0];
    game.hazards.retain(|source| goal != Goal::Den || !game.exits.contains(source));
    game.departure = pick(rng, &[0, 0, 0, 1, 2, 5]);
    game
}

/// Any mix of settings.
pub fn any_game(rng: &mut Pcg64, longest_side: usize) -> Game {
    let (rows, cols) = (rng.random_range(1..=longest_side), rng.random_range(1..=longest_side));
    let mut game = plain_game(rng, rows, cols);
    game.walker_moves = pick(rng, &[4, 8]);
    if rng.random_bool(0.25) {
        let mut minute =
            || rng.random_bool(0.8).then(|| rng.random_range(0..3 * longest_side as u64));
        game.raster = Some((0..rows).map(|_| (0..cols).map(|_| minute()).collect()).collect());
        game.hazards.clear();
    } else {
        game.speed =
            pick(rng, &[(1, 1), (1, 1), (2, 2), (1, 2), (2, 1), (2, 3), (3, 2), (1, 5), (7, 1)]);
        game.hazard_moves = pick(rng, &[4, 8]);
    }
    game
}
