//! One queue with the monsters in front. Afterwards the edges are searched for a cell of the walker's.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let (mut map, mut came) = (Table::new(cases), Table::new(cases));
    let (dx, dy) = ([-1, 1, 0, 0], [0, 0, -1, 1]);
    let case = cases.first().unwrap();
    let (rows, cols) = (case.rows, case.cols);
    let (mut sx, mut sy) = (0, 0);
    let mut queue = Queue::new(HUGE);
    for x in 0..rows {
        for y in 0..cols {
            map[(x, y)] = case.at(x, y);
            if map[(x, y)] == HAZARD {
                queue.push((x, y));
            }
            if map[(x, y)] == START {
                sx = x;
                sy = y;
            }
        }
    }
    queue.push((sx, sy));
    while queue.size() > 0 {
        let (x, y) = queue.pop_front();
        for k in [3_i32, 1, 2, 0] {
            let (nx, ny) = (x + dx[k as usize], y + dy[k as usize]);
            if 0 <= nx && nx < rows && 0 <= ny && ny < cols && map[(nx, ny)] == FLOOR {
                map[(nx, ny)] = map[(x, y)];
                came[(nx, ny)] = k;
                queue.push((nx, ny));
            }
        }
    }
    let mut door = (-1, -1);
    for x in 0..rows {
        if map[(x, 0)] == START {
            door = (x, 0);
        } else if map[(x, cols - 1)] == START {
            door = (x, cols - 1);
        }
    }
    for y in 0..cols {
        if map[(0, y)] == START {
            door = (0, y);
        } else if map[(rows - 1, y)] == START {
            door = (rows - 1, y);
        }
    }
    let (mut x, mut y) = door;
    if x < 0 {
        out.push(NO_ESCAPE);
        return;
    }
    let mut length = 0;
    while (x, y) != (sx, sy) {
        let k = came[(x, y)];
        out.push(k);
        length += 1;
        x -= dx[k as usize];
        y -= dy[k as usize];
    }
    out.push(length);
    out.reverse();
}
