//! One queue, in which the fire has the time 0. The edge is tested both on popping and on pushing.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let mut seen = Table::new(cases);
    let mut queue = Queue::new(HUGE);
    for case in cases {
        let (rows, cols) = (case.rows, case.cols);
        let (mut sx, mut sy) = (0, 0);
        queue.clear();
        for x in 0..rows {
            for y in 0..cols {
                seen[(x, y)] = 0;
                if case.at(x, y) == HAZARD {
                    queue.push((x, y, 0));
                } else if case.at(x, y) == START {
                    sx = x;
                    sy = y;
                }
            }
        }
        queue.push((sx, sy, 1));
        let mut answer = NO_ESCAPE;
        while queue.size() > 0 && answer == NO_ESCAPE {
            let (x, y, time) = queue.pop_front();
            if time > 0 && (x == 0 || x == rows - 1 || y == 0 || y == cols - 1) {
                answer = time;
                break;
            }
            for (nx, ny) in [(x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)] {
                if nx < 0 || nx >= rows || ny < 0 || ny >= cols {
                    continue;
                }
                if case.at(nx, ny) != FLOOR || seen[(nx, ny)] == 1 {
                    continue;
                }
                seen[(nx, ny)] = 1;
                if time == 0 {
                    queue.push((nx, ny, 0));
                } else if nx == 0 || nx == rows - 1 || ny == 0 || ny == cols - 1 {
                    answer = time + 1;
                } else {
                    queue.push((nx, ny, time + 1));
                }
            }
        }
        out.push(answer);
    }
}
