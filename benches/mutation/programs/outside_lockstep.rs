//! A minute of the walker, then a minute of fire. A burnt walker is dropped, and a step off the map wins.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let mut map = Table::new(cases);
    let (mut fire, mut walkers) = (Queue::new(HUGE), Queue::new(HUGE));
    for case in cases {
        let (rows, cols) = (case.rows, case.cols);
        fire.clear();
        walkers.clear();
        for x in 0..rows {
            for y in 0..cols {
                map[(x, y)] = case.at(x, y);
                if map[(x, y)] == HAZARD {
                    fire.push((x, y));
                } else if map[(x, y)] == START {
                    walkers.push((x, y, 0));
                }
            }
        }
        let mut answer = NO_ESCAPE;
        while walkers.size() > 0 && answer == NO_ESCAPE {
            for _ in 0..walkers.size() {
                let (x, y, minute) = walkers.pop_front();
                if map[(x, y)] == HAZARD {
                    continue;
                }
                for (dx, dy) in [(0, -1), (-1, 0), (0, 1), (1, 0)] {
                    let (nx, ny) = (x + dx, y + dy);
                    if nx < 0 || ny < 0 || nx == rows || ny == cols {
                        answer = minute + 1;
                    } else if map[(nx, ny)] == FLOOR {
                        map[(nx, ny)] = START;
                        walkers.push((nx, ny, minute + 1));
                    }
                }
            }
            for _ in 0..fire.size() {
                let (x, y) = fire.pop_front();
                for (dx, dy) in [(0, -1), (-1, 0), (0, 1), (1, 0)] {
                    let (nx, ny) = (x + dx, y + dy);
                    let is_inside = nx >= 0 && ny >= 0 && nx < rows && ny < cols;
                    if is_inside && map[(nx, ny)] != WALL && map[(nx, ny)] != HAZARD {
                        map[(nx, ny)] = HAZARD;
                        fire.push((nx, ny));
                    }
                }
            }
        }
        out.push(answer);
    }
}
