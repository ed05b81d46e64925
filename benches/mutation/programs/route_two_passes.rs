//! The monsters' times first, then the walker, who notes the step into each cell.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let (mut flood, mut dist, mut came) = (Table::new(cases), Table::new(cases), Table::new(cases));
    let (dx, dy) = ([-1, 1, 0, 0], [0, 0, -1, 1]);
    let (case, never) = (cases.first().unwrap(), HUGE);
    let (rows, cols) = (case.rows, case.cols);
    let (mut sx, mut sy) = (0, 0);
    let mut queue = Queue::new(HUGE);
    for x in 0..rows {
        for y in 0..cols {
            flood[(x, y)] = never;
            dist[(x, y)] = -1;
            if case.at(x, y) == HAZARD {
                flood[(x, y)] = 0;
                queue.push((x, y));
            } else if case.at(x, y) == START {
                sx = x;
                sy = y;
            }
        }
    }
    while queue.size() > 0 {
        let (x, y) = queue.pop_front();
        for k in 0..4_i32 {
            let (nx, ny) = (x + dx[k as usize], y + dy[k as usize]);
            let is_inside = nx >= 0 && ny >= 0 && nx < rows && ny < cols;
            if is_inside && case.at(nx, ny) != WALL && flood[(x, y)] + 1 < flood[(nx, ny)] {
                flood[(nx, ny)] = flood[(x, y)] + 1;
                queue.push((nx, ny));
            }
        }
    }
    queue.clear();
    queue.push((sx, sy));
    dist[(sx, sy)] = 0;
    while queue.size() > 0 {
        let (mut x, mut y) = queue.pop_front();
        if x == 0 || y == 0 || x == rows - 1 || y == cols - 1 {
            let length = dist[(x, y)];
            while x != sx || y != sy {
                let k = came[(x, y)];
                out.push(k);
                x -= dx[k as usize];
                y -= dy[k as usize];
            }
            out.push(length);
            out.reverse();
            return;
        }
        for k in 0..4_i32 {
            let (nx, ny) = (x + dx[k as usize], y + dy[k as usize]);
            if case.at(nx, ny) == WALL || dist[(nx, ny)] != -1 {
                continue;
            }
            if dist[(x, y)] + 1 < flood[(nx, ny)] {
                dist[(nx, ny)] = dist[(x, y)] + 1;
                came[(nx, ny)] = k;
                queue.push((nx, ny));
            }
        }
    }
    out.push(NO_ESCAPE);
}
