//! Two plain searches, and a formula over the safehouse and its two neighbours.

use crate::arena::kit::*;

fn search(case: &Case, times: &mut Table, from: i32) {
    let (rows, cols) = (case.rows, case.cols);
    let mut queue = Queue::new(HUGE);
    for x in 0..rows {
        for y in 0..cols {
            times[(x, y)] = -1;
            if case.at(x, y) == from {
                times[(x, y)] = 0;
                queue.push((x, y));
            }
        }
    }
    while queue.size() > 0 {
        let (x, y) = queue.pop_front();
        for (dx, dy) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let (nx, ny) = (x + dx, y + dy);
            let is_inside = 0 <= nx && nx < rows && 0 <= ny && ny < cols;
            if is_inside && case.at(nx, ny) != WALL && times[(nx, ny)] < 0 {
                times[(nx, ny)] = times[(x, y)] + 1;
                queue.push((nx, ny));
            }
        }
    }
}

pub fn solve(cases: &[Case], out: &mut Vec<i32>) {
    let (mut flood, mut dist) = (Table::new(cases), Table::new(cases));
    let case = cases.first().unwrap();
    let (rows, cols) = (case.rows, case.cols);
    search(case, &mut flood, HAZARD);
    search(case, &mut dist, START);
    let (x, y) = (rows - 1, cols - 1);
    let lead = flood[(x, y)] - dist[(x, y)];
    if dist[(x, y)] < 0 {
        out.push(NO_ESCAPE);
    } else if flood[(x, y)] < 0 {
        out.push(1_000_000_000);
    } else if lead < 0 {
        out.push(NO_ESCAPE);
    } else if dist[(x - 1, y)] != -1 && dist[(x - 1, y)] + lead < flood[(x - 1, y)]
        || dist[(x, y - 1)] != -1 && dist[(x, y - 1)] + lead < flood[(x, y - 1)]
    {
        out.push(lead);
    } else {
        out.push(lead - 1);
    }
}
