//! The inputs as the arena gets them, and whether an output is right.

use std::collections::VecDeque;

use super::kit::{Case, HAZARD, HUGE, NO_ESCAPE, START, WALL};

pub struct Input {
    /// What the figures count it under.
    pub group: String,
    pub cases: Vec<Case>,
    /// For each case. Where routes are printed, it says only whether there is one.
    answers: Vec<i32>,
}

/// Reads a line `GROUP [ROWS COLUMNS CELLS ANSWER]...` for each input.
pub fn read(path: &str) -> Vec<Input> {
    let text = std::fs::read_to_string(path).unwrap();
    let input = |line: &str| {
        let words: Vec<&str> = line.split(' ').collect();
        let number = |word: &str| word.parse::<i32>().unwrap();
        let case = |words: &[&str]| Case {
            rows: number(words[0]),
            cols: number(words[1]),
            cells: words[2].into(),
        };
        Input {
            group: words[0].into(),
            cases: words[1..].chunks(4).map(case).collect(),
            answers: words[1..].chunks(4).map(|words| number(words[3])).collect(),
        }
    };
    text.lines().map(input).collect()
}

impl Input {
    pub fn cells(&self) -> usize {
        self.cases.iter().map(|case| case.cells.len()).sum()
    }

    pub fn accepts(&self, output: &[i32], prints_route: bool) -> bool {
        if !prints_route || self.answers == [NO_ESCAPE] {
            return output == self.answers;
        }
        let Some((&length, steps)) = output.split_first() else { return false };
        length == steps.len() as i32 && escapes(&self.cases[0], steps)
    }

    pub fn describe(&self) -> String {
        let picture = |case: &Case| {
            if case.cells.len() > 100 {
                return format!("{}x{}", case.rows, case.cols);
            }
            let rows = case.cells.chunks(case.cols as usize).map(String::from_utf8_lossy);
            rows.collect::<Vec<_>>().join("/")
        };
        let pictures: Vec<String> = self.cases.iter().take(3).map(picture).collect();
        format!("{} {}", self.group, pictures.join(" "))
    }
}

const STEPS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

fn escapes(case: &Case, steps: &[i32]) -> bool {
    let Case { rows, cols, .. } = *case;
    let is_open = |x, y| (0..rows).contains(&x) && (0..cols).contains(&y) && case.at(x, y) != WALL;
    let place = |x: i32, y: i32| (x * cols + y) as usize;
    let cells = || (0..rows).flat_map(|x| (0..cols).map(move |y| (x, y)));
    let mut queue: VecDeque<_> = cells().filter(|&(x, y)| case.at(x, y) == HAZARD).collect();
    let mut flood = vec![HUGE; case.cells.len()];
    queue.iter().for_each(|&(x, y)| flood[place(x, y)] = 0);
    while let Some((x, y)) = queue.pop_front() {
        for (nx, ny) in STEPS.map(|(dx, dy)| (x + dx, y + dy)) {
            if is_open(nx, ny) && flood[place(nx, ny)] == HUGE {
                flood[place(nx, ny)] = flood[place(x, y)] + 1;
                queue.push_back((nx, ny));
            }
        }
    }
    let (mut x, mut y) = cells().find(|&(x, y)| case.at(x, y) == START).unwrap();
    for (&step, minute) in steps.iter().zip(1..) {
        let Some((dx, dy)) = STEPS.get(step as usize) else { return false };
        (x, y) = (x + dx, y + dy);
        if !is_open(x, y) || flood[place(x, y)] <= minute {
            return false;
        }
    }
    steps.len() <= case.cells.len() && (x == 0 || y == 0 || x == rows - 1 || y == cols - 1)
}
