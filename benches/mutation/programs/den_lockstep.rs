//! A minute of water, then a minute of the walker, both painted on the map.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let mut map = Table::new(cases);
    let (mut water, mut walkers) = (Queue::new(HUGE), Queue::new(HUGE));
    for case in cases {
        let (rows, cols) = (case.rows, case.cols);
        water.clear();
        walkers.clear();
        for x in 0..rows {
            for y in 0..cols {
                map[(x, y)] = case.at(x, y);
                if map[(x, y)] == HAZARD {
                    water.push((x, y));
                }
                if map[(x, y)] == START {
                    walkers.push((x, y));
                }
            }
        }
        let (mut minute, mut answer) = (0, NO_ESCAPE);
        while walkers.size() > 0 && answer == NO_ESCAPE && minute < HUGE {
            minute += 1;
            for _ in 0..water.size() {
                let (x, y) = water.pop_front();
                for (nx, ny) in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)] {
                    let is_inside = 0 <= nx && nx < rows && 0 <= ny && ny < cols;
                    if is_inside && (map[(nx, ny)] == FLOOR || map[(nx, ny)] == START) {
                        map[(nx, ny)] = HAZARD;
                        water.push((nx, ny));
                    }
                }
            }
            for _ in 0..walkers.size() {
                let (x, y) = walkers.pop_front();
                for (nx, ny) in [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)] {
                    if 0 <= nx && nx < rows && 0 <= ny && ny < cols {
                        if map[(nx, ny)] == EXIT {
                            answer = minute;
                        } else if map[(nx, ny)] == FLOOR {
                            map[(nx, ny)] = START;
                            walkers.push((nx, ny));
                        }
                    }
                }
            }
        }
        out.push(answer);
    }
}
