//! Programs with one faulty part, which no model has.

use std::cell::Cell;
use std::collections::VecDeque;
use std::sync::LazyLock;
use std::time::Duration;

use floodrun::judge::generate::suite::{self, Test};
use floodrun::judge::{Plan, Request, Run, Runner, Verdict};
use libtest_mimic::Trial;

use crate::any_runner::{examine, run_of};
use crate::logic::USUAL;
use crate::trial;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const RUN_TIME: Duration = Duration::from_millis(10);

/// The name of each mistake, and words of its evidence.
const PLANTED: &[(&str, &str)] = &[
    ("edge-missed", "the first row or the first column"),
    ("square-map-assumed", "wide maps"),
    ("walker-direction-missed", "a move up"),
    ("walker-moves-diagonally", "corner"),
    ("start-row-column-swapped", "6 starts"),
    ("wall-taken-for-exit", "wall"),
    ("covered-exit-accepted", "minute 1"),
    ("hazard-direction-missed", "spread up"),
    ("hazard-moves-diagonally", "corner"),
    ("hazard-stalls-at-corners", "bent"),
    ("hazard-too-late", "minute 4"),
    ("hazard-too-early", "minute 6"),
    ("never-escapes", "16 straight"),
    ("minutes-miscounted", "10 for 5"),
    ("fails-after-answer", "right answer"),
];

/// Mistakes that have a near relative, or that the listed model lacks: the names that they must
/// get, and words of the evidence. An `odd` program is also wrong on maps that are not square.
const VARIANTS: &[(&str, &[&str], &str)] = &[
    ("hazard-spreads-once+odd", &["hazard-spreads-once"], "12 maps"),
    ("no-escape-misreported+odd", &["no-escape-misreported"], "12 maps"),
    ("scan-ends-early+dry", &["some-sources-ignored", "dry-cells-blocked"], "4 of 12 maps"),
    ("scan-ends-at-start+odd", &["some-sources-ignored"], "never by one below"),
    ("last-row-unchecked+odd", &["covered-exit-accepted"], "the last row"),
    ("first-tie-accepted+odd", &["tie-accepted"], "maps made to test"),
    ("neighbour-before-start+odd", &["border-start-missed"], "maps made to test"),
];

/// Solves `fire` in two passes, with the mistake of this name.
fn solve(mistake: &str, input: &str) -> Option<i32> {
    let has = |name| mistake.split('+').any(|part| part == name);
    let map: Vec<&[u8]> = input.lines().skip(1).map(str::as_bytes).collect();
    let (rows, cols) = (map.len() as i32, map[0].len() as i32);
    if has("odd") && rows != cols {
        return Some(7777);
    }
    let at = |(row, col): (i32, i32)| (row * cols + col) as usize;
    let content = |(row, col): (i32, i32)| map[row as usize][col as usize];
    let is_inside = |(row, col)| (0..rows).contains(&row) && (0..cols).contains(&col);
    let is_edge = |(row, col)| row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
    let cells = || (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col)));
    let steps = |who: &str| match mistake.strip_prefix(who) {
        Some("-direction-missed") => STEPS[..3].to_vec(),
        Some("-moves-diagonally") => [STEPS, [(1, 1), (1, -1), (-1, 1), (-1, -1)]].concat(),
        _ => STEPS.to_vec(),
    };

    let (mut flood, spreads) = (vec![i32::MAX; at((rows, 0))], steps("hazard"));
    let first = if has("hazard-too-late") {
        3
    } else if has("hazard-too-early") {
        -3
    } else {
        0
    };
    let mut start = cells().find(|&cell| content(cell) == b'J')?;
    let sources = cells().filter(|&cell| content(cell) == b'F').enumerate();
    let is_read = |&(before, cell): &(usize, _)| {
        cell < start || !(has("scan-ends-at-start") || has("scan-ends-early") && before > 0)
    };
    let mut queue: VecDeque<_> = sources.filter(is_read).map(|(_, cell)| (cell, None)).collect();
    queue.iter().for_each(|&(cell, _)| flood[at(cell)] = first);
    while let Some((cell, came)) = queue.pop_front() {
        for &step in &spreads {
            let next = (cell.0 + step.0, cell.1 + step.1);
            let stalls = has("hazard-stalls-at-corners") && came.is_some_and(|came| came != step)
                || has("hazard-spreads-once") && came.is_some()
                || has("covered-exit-accepted") && is_edge(next);
            if is_inside(next) && content(next) != b'#' && flood[at(next)] == i32::MAX && !stalls {
                flood[at(next)] = flood[at(cell)] + 1;
                queue.push_back((next, Some(step)));
            }
        }
    }

    if has("start-row-column-swapped") {
        start = (start.1, start.0);
    }
    let (mut seen, moves) = (vec![false; flood.len()], steps("walker"));
    let mut queue = VecDeque::from([(start, 1)]);
    while let Some((cell, minute)) = queue.pop_front() {
        let is_covered = has("last-row-unchecked") && cell.0 < rows - 1 && minute > flood[at(cell)];
        if is_edge(cell) && !has("never-escapes") && !is_covered {
            let above = (cell.0 - 1, cell.1);
            let is_exit = is_inside(above) && is_edge(above) && content(above) == b'.';
            if has("neighbour-before-start") && minute == 1 && is_exit {
                return Some(2);
            }
            return Some(if has("minutes-miscounted") { 2 * minute } else { minute });
        }
        for step in &moves {
            let next = (cell.0 + step.0, cell.1 + step.1);
            let is_lost = has("edge-missed") && next.0.min(next.1) == 0
                || has("square-map-assumed") && next.1 >= rows;
            if !is_inside(next) || is_lost || seen[at(next)] {
                continue;
            }
            let is_open = content(next) == b'.'
                || has("wall-taken-for-exit") && content(next) == b'#' && is_edge(next);
            let is_in_time = minute < flood[at(next)]
                && !(has("dry") && flood[at(next)] == i32::MAX)
                || has("last-row-unchecked")
                || has("first-tie-accepted") && minute == 1;
            if is_open && is_in_time {
                seen[at(next)] = true;
                queue.push_back((next, minute + 1));
            }
        }
    }
    has("no-escape-misreported").then_some(i32::MAX)
}

struct Faulty(&'static str, Cell<Duration>);

impl Runner for Faulty {
    type Error = Box<dyn std::error::Error>;

    async fn run(&self, request: Request) -> Result<Option<Run>, Self::Error> {
        self.1.set(self.now() + RUN_TIME);
        let answer = solve(self.0, &request.input);
        let fails = self.0 == "fails-after-answer";
        let verdict = if fails { Verdict::RuntimeError } else { Verdict::Accepted };
        let output = answer.map_or("IMPOSSIBLE\n".into(), |minutes| format!("{minutes}\n"));
        Ok(Some(run_of(verdict, output, RUN_TIME)))
    }

    fn now(&self) -> Duration {
        self.1.get()
    }
}

fn is_named(mistake: &'static str, names: &[&str], words: &str) {
    static TESTS: LazyLock<Vec<Test>> =
        LazyLock::new(|| suite::build("fire".parse().unwrap(), USUAL.seed));
    let plan = Plan { shrink_time: Some(Duration::from_millis(100)), ..USUAL };
    let judgement = examine(&Faulty(mistake, Cell::default()), &TESTS, plan);
    let found = judgement.unwrap().finding.unwrap();
    assert_eq!(found.consistent_with().collect::<Vec<_>>(), names);
    let evidence = found.diagnosis.mistakes[0].evidence.to_string();
    assert!(evidence.contains(words), "{evidence}");
}

pub fn trials() -> impl Iterator<Item = Trial> {
    let planted = PLANTED.iter().map(|(name, words)| (*name, std::slice::from_ref(name), *words));
    planted.chain(VARIANTS.iter().copied()).map(|(mistake, names, words)| {
        trial(format!("symptoms::parts::{mistake}"), move |_| is_named(mistake, names, words))
    })
}
