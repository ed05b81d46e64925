use floodrun::terrain::{Evacuation, Ground, Status, TravelTime};
use floodrun::{Cell, Deadline, Goal, Neighbours, SafetyMap};
use rand::RngExt;

use crate::support::naive::Game;
use crate::support::naive_ground::{Land, NEVER};
use crate::support::random::{any_game, pick, rng};

/// The search works on squares of 16 that overlap by one cell, or by two for the directions.
fn lands(seed: u64, count: usize) -> impl Iterator<Item = Land> {
    const SIDES: [usize; 14] = [1, 2, 3, 4, 6, 9, 14, 15, 16, 17, 29, 31, 32, 47];
    let mut rng = rng(seed);
    (0..count).map(move |_| {
        let (rows, cols) = (pick(&mut rng, &SIDES), pick(&mut rng, &SIDES));
        Land::random(&mut rng, rows, cols)
    })
}

/// All cells of a small map, and some of a large one.
fn sample(land: &Land) -> impl Iterator<Item = usize> {
    (0..land.pace.len()).rev().step_by(1 + land.pace.len().pow(2) / 2500)
}

/// Far more than rounding does to sums that reach `time`.
fn moment(time: f64) -> f64 {
    1e-12 * time
}

fn assert_close(found: f64, right: f64, within: f64) {
    assert!(found == right || (found - right).abs() <= within, "{found} is not {right}");
}

fn follow(land: &Land, evacuation: &Evacuation, start: usize) -> Vec<Cell> {
    let (mut cell, mut cells) = (land.cell(start), vec![land.cell(start)]);
    while let Some(direction) = evacuation.direction(cell) {
        let (down, right) = direction.offset();
        cell = Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
        cells.push(cell);
        assert!(cells.len() <= land.pace.len(), "the directions go round in {land:?}");
    }
    assert!(land.exits.contains(&land.index(cell)), "they end at {cell} in {land:?}");
    cells
}

#[test]
fn a_forward_search_succeeds_just_before_the_latest_departure_and_fails_just_after() {
    let mut seen = [0; 5];
    for land in lands(1, 200) {
        let evacuation = land.evacuation();
        let last = land.arrival.iter().copied().filter(|time| time.is_finite()).fold(0.0, f64::max);
        for at in sample(&land) {
            let (latest, status) =
                (evacuation.latest(land.cell(at)), evacuation.status(land.cell(at)));
            let escapes = |depart| land.escape(at, depart).is_some();
            let is_right = match status {
                Status::Impassable => latest == 0.0 && !land.is_passable(at),
                Status::AnyTime => latest == NEVER && escapes(last + 1.0),
                Status::Until => {
                    escapes((latest - moment(last)).max(0.0)) && !escapes(latest + moment(last))
                }
                Status::Stranded | Status::Caught => {
                    let is_dry = land.covered_at(at) == NEVER;
                    let is_named = land.is_passable(at) && is_dry == (status == Status::Stranded);
                    latest == 0.0 && is_named && !escapes(0.0)
                }
            };
            assert!(is_right, "{status:?}, {latest} at {at} in {land:?}");
            seen[usize::from(status.code())] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn every_cell_has_its_best_neighbours_time_and_points_to_it() {
    for land in lands(2, 150) {
        let evacuation = land.evacuation();
        let latest = evacuation.latest_times();
        let exits: Vec<_> = land.exits.iter().map(|&exit| (exit, 0.0)).collect();
        let dry = land.earliest(&exits, |_, covered| covered == NEVER);
        for at in 0..latest.len() {
            let (cell, is_exit) = (land.cell(at), land.exits.contains(&at) && land.is_passable(at));
            let offer = |(to, step): (usize, f64)| {
                let (to_corner, covered) = land.corner(at, to);
                (latest[to] - step).min(covered - to_corner)
            };
            let offers = land.steps(at).into_iter().map(offer);
            let best = offers.fold(if is_exit { NEVER } else { 0.0 }, f64::max);
            assert_eq!(latest[at], best.min(land.covered_at(at)), "at {at} in {land:?}");
            assert_eq!(evacuation.is_exit(cell), is_exit);
            assert_eq!(evacuation.direction(cell).is_some(), latest[at] > 0.0 && !is_exit);
            let Some(direction) = evacuation.direction(cell) else { continue };
            let (next, step) = land.ground().step(cell, direction).unwrap();
            let next = land.index(next);
            assert_eq!((step, offer((next, step))), (land.step_time(at, next), best));
            if latest[at] == NEVER {
                assert_eq!(dry[next] + step, dry[at], "at {at} in {land:?}");
            }
        }
    }
}

#[test]
fn directions_never_loop_even_where_rounding_loses_a_step() {
    for (round, mut land) in lands(3, 120).enumerate() {
        match round % 3 {
            0 => land.arrival.fill(f32::MAX.into()),
            1 => land.pace.iter_mut().for_each(|pace| *pace = pace.powi(9)),
            _ => {}
        }
        let evacuation = land.evacuation();
        for at in (0..land.pace.len()).filter(|&at| evacuation.latest_times()[at] > 0.0) {
            follow(&land, &evacuation, at);
        }
    }
}

#[test]
fn routes_are_the_fastest_safe_ways_and_last_stands_last_longest() {
    let mut rng = rng(4);
    for land in lands(4, 100) {
        let (ground, evacuation) = (land.ground(), land.evacuation());
        for at in sample(&land).take(12) {
            let (start, latest) = (land.cell(at), evacuation.latest(land.cell(at)));
            let route = |depart| evacuation.route(&ground, start, depart).unwrap();
            assert_eq!(route(latest), None);
            assert!(latest == 0.0 || route(latest.next_down()).is_some());

            let depart = rng.random_range(0.0..1.3) * latest.clamp(1.0, 1e12);
            let escape = land.escape(at, depart);
            assert_eq!(route(depart).is_some(), escape.is_some(), "from {at} in {land:?}");
            if let Some((way, end)) = route(depart).zip(escape) {
                assert_eq!(way.cells()[0], start);
                assert!(evacuation.is_exit(*way.cells().last().unwrap()));
                assert_close(land.replay(way.cells(), depart), end, moment(end));
                assert_close(depart + way.time(), end, moment(end));
                land.replay(&follow(&land, &evacuation, at), depart);
            }

            let times = land.safe_times(at, depart);
            let in_reach = (0..times.len()).filter(|&to| times[to] < NEVER);
            let best = in_reach
                .map(|to| (land.covered_at(to), -times[to]))
                .max_by(|a, b| a.partial_cmp(b).unwrap());
            let stand = evacuation.last_stand(&ground, &land.arrival, start, depart).unwrap();
            assert_eq!(stand.is_some(), best.is_some());
            if let Some((way, (covered, early))) = stand.zip(best) {
                assert_eq!(way.cells()[0], start);
                assert_eq!(land.covered_at(land.index(*way.cells().last().unwrap())), covered);
                assert_close(land.replay(way.cells(), depart), -early, moment(-early));
                assert_close(depart + way.time(), -early, moment(-early));
            }
        }
    }
}

#[test]
fn kept_buffers_and_either_width_of_number_give_the_same_answers() {
    let (mut rng, mut travel, mut kept) = (rng(5), TravelTime::new(), Evacuation::new());
    for land in lands(5, 100) {
        let [pace, arrival] = [&land.pace, &land.arrival]
            .map(|values| values.iter().map(|&value| value as f32).collect::<Vec<_>>());
        let ground = land.with_settings(Ground::new(land.rows, land.cols, &pace).unwrap());
        kept = kept.with_shelters_holding(land.shelters_hold);
        kept.compute(&ground, &arrival, land.exit_cells()).unwrap();
        let fresh = land.evacuation();
        assert_eq!(kept.latest_times(), fresh.latest_times());
        for cell in (0..pace.len()).map(|at| land.cell(at)) {
            assert_eq!(kept.status(cell), fresh.status(cell));
            assert_eq!(kept.direction(cell), fresh.direction(cell));
        }

        let sources: Vec<_> =
            land.exits.iter().map(|&at| (at, rng.random_range(0.0..30.0))).collect();
        travel.compute(&ground, sources.iter().map(|&(at, time)| (land.cell(at), time))).unwrap();
        let land = Land { cuts_corners: land.cuts_corners.or(Some(true)), ..land };
        assert_eq!(travel.times(), land.earliest(&sources, |_, _| true), "in {land:?}");
    }
}

#[test]
fn whole_minutes_on_even_ground_give_the_contests_latest_departure_plus_one() {
    let mut rng = rng(6);
    let games = std::iter::repeat_with(|| any_game(&mut rng, 20));
    for game in games.filter(|game| game.goal == Goal::Door).take(100) {
        let game = Game { walker_moves: 4, ..game };
        let pace: Vec<f64> =
            game.walls.concat().iter().map(|&wall| if wall { NEVER } else { 1.0 }).collect();
        let flooded = game.play().flooded.concat();
        let arrival: Vec<f64> =
            flooded.iter().map(|minute| minute.map_or(NEVER, |minute| minute as f64)).collect();
        let ground = Ground::new(game.walls.len(), game.walls[0].len(), &pace).unwrap();
        let (exits, mut evacuation) =
            (game.exits.iter().map(|&exit| exit.into()), Evacuation::new());
        evacuation.compute(&ground.with_neighbours(Neighbours::Four), &arrival, exits).unwrap();
        let safety = SafetyMap::new(&game.grid(), &game.rules()).unwrap();
        for at in game.cells() {
            let too_late = match safety.latest(at) {
                Deadline::Doomed => 0.0,
                Deadline::By(minute) => minute as f64 + 1.0,
                Deadline::Unlimited => NEVER,
            };
            assert_eq!(evacuation.latest(at), too_late, "at {at:?} in {game:?}");
        }
    }
}

#[test]
fn a_worked_example() {
    let ground = Ground::new(2, 3, &[1.0, 1.0, 1.0, 1.0, 3.0, 1.0]).unwrap();
    let mut evacuation = Evacuation::new();
    evacuation.compute(&ground, &[20.0, 2.0, NEVER, 20.0, 20.0, 20.0], [Cell::new(0, 2)]).unwrap();
    for (&found, right) in
        evacuation.latest_times().iter().zip([15.1716, 2.0, NEVER, 16.0, 18.0, 20.0])
    {
        assert_close(found, right, 1e-4);
    }
    for (depart, time) in [(0.0, 2.0), (5.0, 5.6569)] {
        assert_close(
            evacuation.route(&ground, (0, 0), depart).unwrap().unwrap().time(),
            time,
            1e-4,
        );
    }
}

#[test]
fn a_diagonal_channel_or_wall_holds_and_a_diagonal_road_leads_on() {
    let on_diagonal = |on: f64, off: f64| {
        Vec::from_iter((0..36).map(|at| if at / 6 == at % 6 { on } else { off }))
    };
    let escapes = |pace: &[f64], arrival: &[f64], cuts: Option<bool>, [start, exit]: [Cell; 2]| {
        let (ground, mut evacuation) = (Ground::new(6, 6, pace).unwrap(), Evacuation::new());
        let ground = cuts.map_or(ground, |cuts| ground.with_corner_cutting(cuts));
        evacuation.compute(&ground, arrival, [exit]).unwrap();
        evacuation.route(&ground, start, 0.0).unwrap().is_some()
    };
    let (across, along) = ([(5, 0), (0, 5)].map(Cell::from), [(0, 0), (5, 5)].map(Cell::from));
    let (channel, wall, road) =
        (on_diagonal(0.0, NEVER), on_diagonal(NEVER, 1.0), on_diagonal(1.0, NEVER));
    for cuts in [None, Some(true), Some(false)] {
        assert!(!escapes(&[1.0; 36], &channel, cuts, across));
        assert_eq!(escapes(&wall, &[NEVER; 36], cuts, across), cuts == Some(true));
        assert_eq!(escapes(&road, &[NEVER; 36], cuts, along), cuts != Some(false));
    }
}

#[test]
fn directions_have_esris_codes() {
    let mut evacuation = Evacuation::new();
    evacuation
        .compute(&Ground::uniform(3, 3, 1.0).unwrap(), &[NEVER; 9], [Cell::new(1, 1)])
        .unwrap();
    let code =
        |at: usize| evacuation.direction((at / 3, at % 3)).map_or(0, |direction| direction.code());
    assert_eq!(std::array::from_fn(code), [2, 4, 8, 1, 0, 16, 128, 64, 32]);
}

/// The figures are from the manual of GRASS GIS's `r.cost`.
#[test]
fn travel_times_are_those_of_r_cost() {
    let pace = [
        [2, 2, 1, 1, 5, 5, 5],
        [2, 2, 8, 8, 5, 2, 1],
        [7, 1, 1, 8, 2, 2, 2],
        [8, 7, 8, 8, 8, 8, 5],
        [8, 8, 1, 1, 5, 3, 9],
        [8, 1, 1, 2, 5, 3, 9],
    ];
    let published = [
        [22, 21, 21, 20, 17, 15, 14],
        [20, 19, 22, 20, 15, 12, 11],
        [22, 18, 17, 18, 13, 11, 9],
        [21, 14, 13, 12, 8, 6, 6],
        [16, 13, 8, 7, 4, 0, 6],
        [14, 9, 8, 9, 6, 3, 8],
    ];
    let pace: Vec<f64> = pace.concat().into_iter().map(f64::from).collect();
    let mut travel = TravelTime::new();
    travel.compute(&Ground::new(6, 7, &pace).unwrap(), [(Cell::new(4, 5), 0.0)]).unwrap();
    let rounded: Vec<i32> = travel.times().iter().map(|time| time.round() as i32).collect();
    assert_eq!(rounded, published.concat());
}
