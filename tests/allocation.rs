//! A program of its own, because counting allocations replaces the allocator.

mod support;

use floodrun::{Algorithm, Goal, Rules, Solver};
use support::random::{plain_game, rng};

#[test]
fn a_reused_solver_allocates_nothing_on_maps_of_one_size() {
    let mut rng = rng(9);
    for &algorithm in Algorithm::ALL {
        for side in [5, 50, 200] {
            let mut solver = Solver::with_algorithm(algorithm);
            let mut easiest = floodrun::Grid::new(side, side).unwrap();
            easiest.set_start((0, 0)).unwrap();
            easiest.set_exit((0, 0), true).unwrap();
            solver.minutes(&easiest, &Rules::new(Goal::Den)).unwrap();
            for _ in 0..40 {
                let game = plain_game(&mut rng, side, side);
                let (grid, rules) = (game.grid(), game.rules());
                let counted =
                    allocation_counter::measure(|| _ = solver.minutes(&grid, &rules).unwrap());
                assert_eq!(counted.count_total, 0, "{algorithm:?} on {grid:?}");
            }
        }
    }
}
