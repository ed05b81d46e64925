//! Fire times from 1, with 0 for never. The walker's search runs to its end, and keeps the best exit.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let (mut flood, mut dist) = (Table::new(cases), Table::new(cases));
    let (dx, dy) = ([0, 0, 1, -1], [1, -1, 0, 0]);
    let (mut fire, mut walkers) = (Queue::new(HUGE), Queue::new(HUGE));
    for case in cases {
        let (rows, cols) = (case.rows, case.cols);
        fire.clear();
        walkers.clear();
        for x in 0..rows {
            for y in 0..cols {
                flood[(x, y)] = 0;
                dist[(x, y)] = 0;
                if case.at(x, y) == HAZARD {
                    flood[(x, y)] = 1;
                    fire.push((x, y));
                }
                if case.at(x, y) == START {
                    dist[(x, y)] = 1;
                    walkers.push((x, y));
                }
            }
        }
        while fire.size() > 0 {
            let (x, y) = fire.pop_front();
            for k in 0..4 {
                let (nx, ny) = (x + dx[k as usize], y + dy[k as usize]);
                if nx < 0 || nx >= rows || ny < 0 || ny >= cols {
                    continue;
                }
                if flood[(nx, ny)] == 0 && case.at(nx, ny) != WALL {
                    flood[(nx, ny)] = flood[(x, y)] + 1;
                    fire.push((nx, ny));
                }
            }
        }
        let none = HUGE;
        let mut best = none;
        while walkers.size() > 0 {
            let (x, y) = walkers.pop_front();
            if x == 0 || y == 0 || x == rows - 1 || y == cols - 1 {
                best = best.min(dist[(x, y)]);
            }
            for k in 0..4 {
                let (nx, ny) = (x + dx[k as usize], y + dy[k as usize]);
                if nx < 0 || nx >= rows || ny < 0 || ny >= cols {
                    continue;
                }
                if dist[(nx, ny)] != 0 || case.at(nx, ny) == WALL {
                    continue;
                }
                if flood[(nx, ny)] == 0 || flood[(nx, ny)] > dist[(x, y)] + 1 {
                    dist[(nx, ny)] = dist[(x, y)] + 1;
                    walkers.push((nx, ny));
                }
            }
        }
        if best == none {
            out.push(NO_ESCAPE);
        } else {
            out.push(best);
        }
    }
}
