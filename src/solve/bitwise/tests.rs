//! Holds each search, under each instruction set, to the naive simulation and to `two-pass`.

#[path = "../../../tests/support/mod.rs"]
mod support;

use rand::RngExt;

use self::support::naive::Game;
use self::support::random::{pick, plain_game, rng};
use super::*;
use crate::{Algorithm, Deadline, SafetyMap, Solver};

fn assert_every_back_end(engine: &mut Engine, game: &Game, grid: &Grid, expected: Option<u64>) {
    for simd in crate::instruction_sets() {
        for patience in [None, Some(u64::MAX), Some(40)] {
            let found = engine.minutes_with(grid, game.start.into(), &game.rules(), simd, patience);
            let Game { start, exits, hazards, goal, departure, .. } = game;
            assert_eq!(
                found,
                Ok(expected),
                "{simd:?}, {patience:?}, {goal:?} at {departure}, from {start:?} to {exits:?}, hazard {hazards:?}\n{grid}"
            );
        }
    }
}

#[test]
fn agrees_with_the_naive_simulation_around_tile_edges() {
    let (mut rng, mut engine) = (rng(1), Engine::default());
    for round in 0..2500 {
        let long =
            if round % 10 == 0 { &[63, 64, 65, 129][..] } else { &[1, 2, 7, 8, 9, 15, 16, 17, 25] };
        let mut sides = [pick(&mut rng, &[1, 3, 7, 8, 9, 16, 17]), pick(&mut rng, long)];
        sides.rotate_left(rng.random_range(0..2));
        let game = plain_game(&mut rng, sides[0], sides[1]);
        assert_every_back_end(&mut engine, &game, &game.grid(), game.play().minutes());
    }
}

#[test]
fn agrees_with_two_pass_on_long_races_decided_by_one_minute() {
    let (mut rng, mut engine) = (rng(2), Engine::default());
    let mut reference = Solver::with_algorithm(Algorithm::TwoPass);
    let mut close_races = 0;
    for _ in 0..400 {
        let (rows, cols) = (rng.random_range(20..260), rng.random_range(20..260));
        let mut game = plain_game(&mut rng, rows, cols);
        if rng.random() {
            // Hazard on the walker's heels, or just ahead.
            let near =
                |at: usize, side: usize, by: usize| (at + by).saturating_sub(3).min(side - 1);
            let (row, col) = (
                near(game.start.0, rows, rng.random_range(0..7)),
                near(game.start.1, cols, rng.random_range(0..7)),
            );
            game.walls[row][col] = false;
            game.hazards = [(row, col)].into_iter().filter(|at| !game.exits.contains(at)).collect();
        }
        let grid = game.grid();
        let mut departures = vec![0];
        if let Deadline::By(margin) =
            SafetyMap::new(&grid, &game.rules()).unwrap().latest(game.start)
        {
            departures.extend([margin, margin + 1]);
            close_races += 1;
        }
        for (index, departure) in departures.into_iter().enumerate() {
            game.departure = departure;
            let expected = reference.minutes(&grid, &game.rules()).unwrap();
            assert!(index == 0 || expected.is_some() == (index == 1));
            assert_every_back_end(&mut engine, &game, &grid, expected);
        }
    }
    assert!(close_races > 100, "only {close_races} close races");
}
