//! Mistakes that show only at a map's extremes, which the suite must catch with any seed.

use std::collections::VecDeque;

use floodrun::Format;
use floodrun::judge::contest::map::{EXIT, FLOOR, HAZARD, Map, START, WALL};
use floodrun::judge::generate::suite;
use libtest_mimic::Trial;

use crate::trial;

/// Larger maps take long, and none of these mistakes needs one.
const MOST_CELLS: usize = 10_000;
const NEVER: usize = usize::MAX;

#[derive(Clone, Copy, Debug)]
enum Mistake {
    None,
    /// A step onto this edge is not seen to be the way out until its cell leaves the queue.
    EdgeSeenLate(usize),
    /// Flood times from here on count as never.
    NeverFrom(usize),
    /// This symbol is read as floor in row 50.
    LastRowLacks(u8),
    LastColumnLacks(u8),
}

fn solve(map: &Map, mistake: Mistake, order: [usize; 4]) -> Option<usize> {
    let content = |at: usize| match mistake {
        Mistake::LastRowLacks(symbol) if at / map.cols == 49 && map.cells[at] == symbol => FLOOR,
        Mistake::LastColumnLacks(symbol) if at % map.cols == 49 && map.cells[at] == symbol => FLOOR,
        _ => map.cells[at],
    };
    let all = |symbol: u8| (0..map.cells.len()).filter(move |&at| content(at) == symbol);
    let mut flood = vec![NEVER; map.cells.len()];
    let mut queue = VecDeque::from_iter(all(HAZARD));
    queue.iter().for_each(|&at| flood[at] = 0);
    while let Some(at) = queue.pop_front() {
        for next in map.around(at) {
            let is_too_late = matches!(mistake, Mistake::NeverFrom(it) if flood[at] + 1 >= it);
            if flood[next] == NEVER && ![WALL, EXIT].contains(&content(next)) && !is_too_late {
                flood[next] = flood[at] + 1;
                queue.push_back(next);
            }
        }
    }
    let has_den = map.find(EXIT).is_some();
    let is_out = |at: usize, edge_left_out: Option<usize>| match has_den {
        true => content(at) == EXIT,
        false => (0..4).any(|way| Some(way) != edge_left_out && map.step(at, way).is_none()),
    };
    let late_edge = if let Mistake::EdgeSeenLate(edge) = mistake { Some(edge) } else { None };
    let mut queue = VecDeque::from_iter(all(START).map(|at| (at, 0)));
    while let Some((at, minute)) = queue.pop_front() {
        if is_out(at, None) {
            return Some(minute);
        }
        for next in order.into_iter().filter_map(|way| map.step(at, way)) {
            if content(next) != WALL && minute + 1 < flood[next] {
                if is_out(next, late_edge) {
                    return Some(minute + 1);
                }
                flood[next] = 0;
                queue.push_back((next, minute + 1));
            }
        }
    }
    None
}

fn catches(format: Format, mistakes: &[Mistake], orders: &[[usize; 4]]) {
    for seed in 1..=5 {
        let tests = suite::build(format, seed);
        let tests = tests.iter().filter(|test| test.cells() <= MOST_CELLS);
        let maps = Vec::from_iter(tests.flat_map(|test| test.input().maps));
        for &mistake in mistakes {
            for &order in orders {
                let fails = |map| solve(map, mistake, order) != solve(map, Mistake::None, order);
                assert!(maps.iter().any(fails), "{mistake:?} in order {order:?}, seed {seed}");
            }
        }
    }
}

fn every_order() -> Vec<[usize; 4]> {
    let any = (0..256).map(|bits| [0, 2, 4, 6].map(|shift| bits >> shift & 3));
    any.filter(|order| (0..4).all(|way| order.contains(&way))).collect()
}

pub fn trials() -> [Trial; 3] {
    const ORDER: &[[usize; 4]] = &[[0, 1, 2, 3]];
    [
        trial("suite::each_edge", |_| {
            catches(Format::Fire, &[0, 1, 2, 3].map(Mistake::EdgeSeenLate), &every_order());
        }),
        trial("suite::late_races", |_| {
            catches(Format::Slikar, &[255, 500, 750].map(Mistake::NeverFrom), ORDER);
        }),
        trial("suite::far_sides", |_| {
            for mistake in [Mistake::LastRowLacks, Mistake::LastColumnLacks] {
                catches(Format::Slikar, &[HAZARD, EXIT, START].map(mistake), ORDER);
            }
        }),
    ]
}
