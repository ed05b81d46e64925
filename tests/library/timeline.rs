use floodrun::{Cell, Deadline, Goal, Outcome, Solver, Timeline};

use crate::support::naive::Game;
use crate::support::random::{any_game, rng};

fn timeline(game: &Game) -> Timeline {
    Timeline::new(&game.grid(), &game.rules()).unwrap()
}

#[test]
fn matches_the_naive_simulation() {
    let mut rng = rng(7);
    for _ in 0..2500 {
        let game = any_game(&mut rng, 8);
        let (played, timeline) = (game.play(), timeline(&game));
        assert_eq!(timeline.margin(), played.latest(game.start), "{game:?}");
        let history = played.whereabouts(game.start, game.departure, false);
        let spread = floodrun::Arrival::spread(&game.grid(), &game.rules()).unwrap();
        assert_eq!((spread.at((0, spread.cols())), spread.at((usize::MAX, 0))), (None, None));
        for at @ (row, col) in game.cells() {
            assert_eq!(spread.at(at), played.flooded[row][col], "{game:?}");
            assert_eq!(timeline.hazard_arrival(at), played.flooded[row][col], "{game:?}");
            let first = history.iter().position(|cells| cells.contains(&at));
            assert_eq!(
                timeline.walker_arrival(at),
                first.map(|moves| game.departure + moves as u64)
            );
            for (cells, minute) in
                history.iter().zip(game.departure..).filter(|_| !game.is_goal(at))
            {
                assert_eq!(timeline.walker_can_be(at, minute), cells.contains(&at), "{game:?}");
            }
        }
        let flood_at = |cell: Cell| played.flooded[cell.row][cell.col];
        let dry_game = Game { hazards: Vec::new(), raster: None, ..game.clone() };
        match timeline.outcome() {
            Outcome::Escaped { route, closest, .. } => {
                assert_eq!(Some(played.replay(route.cells(), game.departure)), played.minutes());
                assert_eq!(
                    Solver::new().route(&game.grid(), &game.rules()).unwrap().as_ref(),
                    Some(route)
                );
                let leads = route
                    .cells()
                    .iter()
                    .zip(game.departure..)
                    .filter_map(|(&cell, at)| Some(flood_at(cell)? - at));
                assert_eq!(closest.map(|closest| closest.hazard - closest.walker), leads.min());
            }
            Outcome::CutOff { way, cut, .. } => {
                assert_eq!(played.minutes(), None);
                assert_eq!(Some(dry_game.play().replay(way.cells(), 0)), dry_game.play().minutes());
                let mut steps = way.cells().iter().copied().zip(game.departure..);
                let caught =
                    steps.find(|(cell, minute)| !played.may_stand((cell.row, cell.col), *minute));
                assert_eq!(
                    (Some((cut.cell, cut.walker)), Some(cut.hazard)),
                    (caught, flood_at(cut.cell))
                );
            }
            _ => assert_eq!(dry_game.play().minutes(), None, "{game:?}"),
        }
        let reached = history.concat().into_iter().chain([game.start]);
        let longest = reached.map(|at| flood_at(at.into()).unwrap_or(u64::MAX)).max().unwrap();
        let (refuge, until) = timeline.last_stand();
        assert_eq!(flood_at(refuge).unwrap_or(u64::MAX), longest);
        assert!(!until.allows(longest) || until == Deadline::Unlimited);
        assert!(longest == 0 || until.allows(longest - 1));
    }
}

#[test]
fn walls_alone_cut_the_walker_off() {
    let timeline = timeline(&Game::new("*.S.XD", Goal::Den));
    assert_eq!(timeline.outcome(), &Outcome::WalledIn);
    assert_eq!(timeline.last_stand(), (Cell::new(0, 3), Deadline::By(2)));
}

#[test]
fn the_hazard_cuts_the_way() {
    let den = |map| Game::new(map, Goal::Den);
    for (game, cut_at, last_stand) in [
        (den("S...D/XXX*X"), (Cell::new(0, 2), 2, 2), (Cell::new(0, 0), Deadline::By(3))),
        (den(".S*D"), (Cell::new(0, 2), 1, 0), (Cell::new(0, 0), Deadline::By(1))),
        (
            Game { departure: 4, ..den("*.S.D") },
            (Cell::new(0, 2), 4, 2),
            (Cell::new(0, 2), Deadline::By(1)),
        ),
        (
            Game::new("S.D.*", Goal::Door),
            (Cell::new(0, 2), 2, 2),
            (Cell::new(0, 0), Deadline::By(3)),
        ),
    ] {
        let timeline = timeline(&game);
        let Outcome::CutOff { cut, .. } = timeline.outcome() else { panic!("{timeline:?}") };
        assert_eq!((cut.cell, cut.walker, cut.hazard), cut_at);
        assert_eq!(timeline.last_stand(), last_stand);
    }
}
