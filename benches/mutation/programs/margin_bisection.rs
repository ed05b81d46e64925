//! Fire times, then a search for each guess at the wait.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let (mut flood, mut seen) = (Table::new(cases), Table::new(cases));
    let (case, never, for_ever) = (cases.first().unwrap(), HUGE, 1_000_000_000);
    let (rows, cols) = (case.rows, case.cols);
    let mut queue = Queue::new(HUGE);
    for x in 0..rows {
        for y in 0..cols {
            flood[(x, y)] = never;
            if case.at(x, y) == HAZARD {
                flood[(x, y)] = 0;
                queue.push((x, y, 0));
            }
        }
    }
    while queue.size() > 0 {
        let (x, y, time) = queue.pop_front();
        for (nx, ny) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
            let is_inside = nx >= 0 && nx < rows && ny >= 0 && ny < cols;
            if is_inside && case.at(nx, ny) != WALL && flood[(nx, ny)] == never {
                flood[(nx, ny)] = time + 1;
                queue.push((nx, ny, time + 1));
            }
        }
    }
    let most = (rows * cols).min(HUGE);
    let (mut low, mut high, mut best, mut round) = (0, most, NO_ESCAPE, 0);
    while low <= high {
        let (wait, mut escapes) = ((low + high) / 2, 0);
        round += 1;
        queue.clear();
        queue.push((0, 0, wait));
        seen[(0, 0)] = round;
        while queue.size() > 0 && escapes == 0 {
            let (x, y, time) = queue.pop_front();
            for (nx, ny) in [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)] {
                if nx < 0 || nx >= rows || ny < 0 || ny >= cols {
                    continue;
                }
                if case.at(nx, ny) == WALL || seen[(nx, ny)] == round {
                    continue;
                }
                if nx == rows - 1 && ny == cols - 1 && time < flood[(nx, ny)] {
                    escapes = 1;
                } else if time + 1 < flood[(nx, ny)] {
                    seen[(nx, ny)] = round;
                    queue.push((nx, ny, time + 1));
                }
            }
        }
        if escapes == 1 {
            best = wait;
            low = wait + 1;
        } else {
            high = wait - 1;
        }
    }
    if best == most {
        out.push(for_ever);
    } else {
        out.push(best);
    }
}
