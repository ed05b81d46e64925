//! Flood times first, kept by relaxing, and then the walker. The den is tested when it is popped.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let (mut flood, mut dist) = (Table::new(cases), Table::new(cases));
    let (dx, dy) = ([-1, 1, 0, 0], [0, 0, -1, 1]);
    let never = HUGE;
    let (mut water, mut walkers) = (Queue::new(HUGE), Queue::new(HUGE));
    for case in cases {
        let (rows, cols) = (case.rows, case.cols);
        water.clear();
        walkers.clear();
        for x in 0..rows {
            for y in 0..cols {
                flood[(x, y)] = never;
                dist[(x, y)] = -1;
                if case.at(x, y) == HAZARD {
                    flood[(x, y)] = 0;
                    water.push((x, y));
                } else if case.at(x, y) == START {
                    dist[(x, y)] = 0;
                    walkers.push((x, y));
                }
            }
        }
        while water.size() > 0 {
            let (x, y) = water.pop_front();
            for k in 0..4 {
                let (nx, ny) = (x + dx[k as usize], y + dy[k as usize]);
                if nx < 0 || ny < 0 || nx >= rows || ny >= cols {
                    continue;
                }
                if case.at(nx, ny) == WALL || case.at(nx, ny) == EXIT {
                    continue;
                }
                if flood[(nx, ny)] > flood[(x, y)] + 1 {
                    flood[(nx, ny)] = flood[(x, y)] + 1;
                    water.push((nx, ny));
                }
            }
        }
        let mut answer = NO_ESCAPE;
        while walkers.size() > 0 {
            let (x, y) = walkers.pop_front();
            if case.at(x, y) == EXIT {
                answer = dist[(x, y)];
                break;
            }
            for k in 0..4 {
                let (nx, ny) = (x + dx[k as usize], y + dy[k as usize]);
                if nx < 0 || ny < 0 || nx >= rows || ny >= cols {
                    continue;
                }
                if case.at(nx, ny) == WALL || dist[(nx, ny)] >= 0 {
                    continue;
                }
                if flood[(nx, ny)] != never && flood[(nx, ny)] <= dist[(x, y)] + 1 {
                    continue;
                }
                dist[(nx, ny)] = dist[(x, y)] + 1;
                walkers.push((nx, ny));
            }
        }
        out.push(answer);
    }
}
