use floodrun::{Cell, Deadline, Goal, SafetyMap, Step};

use crate::support::naive::Game;
use crate::support::random::{any_game, rng};

fn assert_like_naive(game: &Game) {
    let (played, safety) = (game.play(), SafetyMap::new(&game.grid(), &game.rules()).unwrap());
    for at in game.cells() {
        assert_eq!(safety.latest(at), played.latest(at), "at {at:?} in {game:?}");
        let departure = match safety.latest(at) {
            Deadline::Doomed => {
                assert_eq!(safety.next_step(at), None);
                continue;
            }
            Deadline::By(minute) => minute,
            Deadline::Unlimited => 1_000_000,
        };
        let mut route = vec![Cell::from(at)];
        let last = loop {
            assert!(route.len() <= game.cells().len(), "the steps go round in {game:?}");
            match safety.next_step(route[route.len() - 1]).unwrap() {
                Step::To(next) => route.push(next),
                last => break last,
            }
        };
        assert_eq!(last, if game.goal == Goal::Outside { Step::Off } else { Step::Arrived });
        played.replay(&route, departure);
    }
}

#[test]
fn equals_trying_every_departure_from_every_cell() {
    let mut rng = rng(5);
    for &goal in Goal::ALL {
        for speed in [(1, 1), (1, 2), (2, 1), (2, 3), (3, 2), (1, 4)] {
            for (walker_moves, hazard_moves) in [(4, 4), (4, 8), (8, 4), (8, 8)] {
                let games = std::iter::repeat_with(|| any_game(&mut rng, 7));
                for game in games.filter(|game| game.goal == goal && game.raster.is_none()).take(12)
                {
                    assert_like_naive(&Game { speed, walker_moves, hazard_moves, ..game });
                }
            }
        }
    }
}

#[test]
fn equals_trying_every_departure_on_random_rasters() {
    let mut rng = rng(6);
    let games = std::iter::repeat_with(|| any_game(&mut rng, 7));
    games.filter(|game| game.raster.is_some()).take(500).for_each(|game| assert_like_naive(&game));
}

#[test]
fn known_margins() {
    let den = |map| Game::new(map, Goal::Den);
    for (game, margin) in [
        (den("*SD"), Deadline::By(0)),
        (den("S.D*"), Deadline::Unlimited),
        (den("D..*/.XS."), Deadline::Doomed),
        (Game { speed: (1, 2), ..den("D*S/...") }, Deadline::Doomed),
        (Game { walker_moves: 8, ..den("S./*./D./..") }, Deadline::Doomed),
        (Game { speed: (1, 1_000_000), ..den("*..S.D") }, Deadline::By(2_999_999)),
        (Game::new("S../*XD", Goal::Safehouse), Deadline::By(0)),
        (Game::new("S..../...X./*X..D", Goal::Safehouse), Deadline::By(0)),
    ] {
        let safety = SafetyMap::new(&game.grid(), &game.rules()).unwrap();
        assert_eq!(safety.latest(game.start), margin, "{game:?}");
        assert_eq!(safety.latest((usize::MAX, 0)), Deadline::Doomed);
    }
}
