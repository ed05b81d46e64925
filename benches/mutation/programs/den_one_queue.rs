//! One queue for both, with the water in front. The den is known by its place.

use crate::arena::kit::*;

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let (mut map, mut dist) = (Table::new(cases), Table::new(cases));
    let mut queue = Queue::new(HUGE);
    for case in cases {
        let (rows, cols) = (case.rows, case.cols);
        let (mut sx, mut sy, mut den) = (0, 0, (0, 0));
        queue.clear();
        for x in 0..rows {
            for y in 0..cols {
                map[(x, y)] = case.at(x, y);
                dist[(x, y)] = 0;
                if map[(x, y)] == START {
                    sx = x;
                    sy = y;
                } else if map[(x, y)] == EXIT {
                    den = (x, y);
                } else if map[(x, y)] == HAZARD {
                    queue.push((x, y));
                }
            }
        }
        queue.push((sx, sy));
        while queue.size() != 0 {
            let (x, y) = queue.pop_front();
            for (dx, dy) in [(1, 0), (0, -1), (-1, 0), (0, 1)] {
                let (nx, ny) = (x + dx, y + dy);
                if nx < 0 || nx > rows - 1 || ny < 0 || ny > cols - 1 {
                    continue;
                }
                if map[(x, y)] == HAZARD && map[(nx, ny)] == FLOOR {
                    map[(nx, ny)] = HAZARD;
                    queue.push((nx, ny));
                } else if map[(x, y)] == START && (map[(nx, ny)] == FLOOR || map[(nx, ny)] == EXIT)
                {
                    map[(nx, ny)] = START;
                    dist[(nx, ny)] = dist[(x, y)] + 1;
                    queue.push((nx, ny));
                }
            }
        }
        if dist[den] == 0 {
            out.push(NO_ESCAPE);
        } else {
            out.push(dist[den]);
        }
    }
}
