//! The suite against searches that keep a cell's first way in, and against wrong formulas for the
//! safehouse. These programs share no code with floodrun.

use std::cell::Cell;
use std::collections::{BinaryHeap, VecDeque};
use std::time::Duration;

use floodrun::Format;
use floodrun::judge::contest::TestInput;
use floodrun::judge::generate::families::Family;
use floodrun::judge::generate::suite::{self, Test};
use floodrun::judge::{Plan, Progress, Request, Run, RunLimits, Runner, Verdict};
use libtest_mimic::Trial;

use crate::any_runner::{examine, run_of};
use crate::trial;

const NEVER: i32 = 1_000_000;

#[derive(Clone, Copy, Debug)]
enum Program {
    /// What its heap prefers, what then, the order of its moves, and whether it improves on a way in.
    Search(&'static str, &'static str, &'static str, bool),
    Formula(&'static str),
}

struct Maze {
    /// In the symbols `S * X D .`, inside a ring of blanks.
    cells: Vec<u8>,
    width: i32,
    format: Format,
}

impl Maze {
    fn read(format: Format, text: &str) -> Self {
        let (symbols, lines): (&[u8], Vec<&str>) = match format {
            Format::Leetcode => (b"S12D0", text.split("],").collect()),
            Format::Fire => (b"JF#D.", text.lines().skip(1).collect()),
            _ => (b"S*XD.", text.lines().skip(1).collect()),
        };
        let cell = |byte| symbols.iter().position(|&symbol| symbol == byte).map(|at| b"S*XD."[at]);
        let row = |line: &&str| line.bytes().filter_map(cell).chain([b' ']).collect::<Vec<u8>>();
        let rows: Vec<_> = lines.iter().map(row).collect();
        let (width, blanks) = (rows[0].len(), vec![b' '; rows[0].len()]);
        let mut cells = [blanks.clone(), rows.concat(), blanks].concat();
        if format == Format::Leetcode {
            cells[width] = b'S';
            cells[width * (rows.len() + 1) - 2] = b'D';
        }
        Self { cells, width: width as i32, format }
    }

    fn find(&self, symbol: u8) -> i32 {
        self.cells.iter().position(|&cell| cell == symbol).unwrap() as i32
    }

    fn step(&self, at: i32, letter: char) -> Option<i32> {
        let next = at + [-self.width, self.width, -1, 1]["UDLR".find(letter).unwrap()];
        (!b"X ".contains(&self.cells[next as usize])).then_some(next)
    }

    fn spread(&self, from: u8) -> Vec<i32> {
        let mut times: Vec<_> =
            self.cells.iter().map(|&cell| if cell == from { 0 } else { NEVER }).collect();
        let mut queue: VecDeque<_> =
            (0..).zip(&times).filter(|it| *it.1 == 0).map(|it| it.0).collect();
        while let Some(at) = queue.pop_front() {
            for next in "UDLR".chars().filter_map(|letter| self.step(at, letter)) {
                let is_den = self.format == Format::Slikar && self.cells[next as usize] == b'D';
                if times[next as usize] == NEVER && !is_den {
                    times[next as usize] = times[at as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        times
    }

    fn left(&self, at: i32) -> i32 {
        let (width, last_row) = (self.width, self.cells.len() as i32 / self.width - 2);
        let (row, col) = (at / width, at % width);
        match self.format {
            Format::Fire => (row - 1).min(last_row - row).min(col).min(width - 2 - col),
            _ => (row - self.find(b'D') / width).abs() + (col - self.find(b'D') % width).abs(),
        }
    }

    /// The route that it finds, and the least time to spare along it.
    fn search(&self, key: &str, tie: &str, order: &str, improves: bool) -> Option<(String, i32)> {
        let (fire, start) = (self.spread(b'*'), self.find(b'S'));
        let mut marks = vec![NEVER; self.cells.len()];
        marks[start as usize] = 0;
        let mut heap = BinaryHeap::from([((0, 0), start, fire[start as usize] - 1, String::new())]);
        let (mut pushes, mut found) = (0, None::<(String, i32)>);
        while let Some((_, at, least, route)) = heap.pop() {
            if self.left(at) == 0 {
                if found.as_ref().is_none_or(|best| (route.len(), -least) < (best.0.len(), -best.1))
                {
                    found = Some((route, least));
                }
                if improves { continue } else { break }
            }
            let time = route.len() as i32 + 1;
            for letter in order.chars() {
                let Some(next) = self.step(at, letter) else { continue };
                let is_house = self.format == Format::Leetcode && self.left(next) == 0;
                let spare = fire[next as usize] - time - i32::from(!is_house);
                let mark = marks[next as usize];
                if spare < 0 || (mark != NEVER && !(improves && (time < mark || is_house))) {
                    continue;
                }
                (marks[next as usize], pushes) = (time, pushes + 1);
                let rank = match key {
                    "bottleneck" => least.min(spare),
                    "spare" => spare,
                    "fire" => fire[next as usize],
                    "a-star" => -time - self.left(next),
                    "greedy" => -self.left(next),
                    _ => -time,
                };
                let second = match tie {
                    "first-row" => -next,
                    "last-row" => next,
                    "first-column" => -(next % self.width * 1000 + next / self.width),
                    "deepest" => time,
                    "newest" => pushes,
                    _ => -pushes,
                };
                heap.push(((rank, second), next, least.min(spare), format!("{route}{letter}")));
            }
        }
        found
    }

    /// Compares the times at the safehouse and at its two neighbours.
    fn formula(&self, flaw: &str) -> i32 {
        let (fire, walker, house) =
            (self.spread(b'*'), self.spread(b'S'), self.find(b'D') as usize);
        let (lead, sides) =
            (|at: usize| fire[at] - walker[at], [house - 1, house - self.width as usize]);
        let is_open = |at: usize| walker[at] < NEVER;
        let may_tie = match flaw {
            "needs-two-more" => sides.iter().any(|&at| is_open(at) && lead(at) == lead(house) + 2),
            "equal-leads" => {
                sides.iter().all(|&at| is_open(at)) && lead(sides[0]) != lead(sides[1])
            }
            "fire-alone" => sides.iter().any(|&at| is_open(at) && fire[at] >= fire[house]),
            "only-above" => is_open(sides[1]) && lead(sides[1]) > lead(house),
            _ => sides.iter().any(|&at| is_open(at) && lead(at) > lead(house)),
        };
        if is_open(house) { (lead(house) - i32::from(!may_tie)).max(-1) } else { -1 }
    }

    fn answer(&self, program: Program) -> String {
        let margin = |spare: i32| if spare > NEVER / 2 { 1_000_000_000 } else { spare }.to_string();
        match program {
            Program::Formula(flaw) => margin(self.formula(flaw)),
            Program::Search(key, tie, order, improves) => {
                match (self.format, self.search(key, tie, order, improves)) {
                    (Format::Leetcode, found) => margin(found.map_or(-1, |found| found.1)),
                    (Format::Fire, Some((route, _))) => (route.len() + 1).to_string(),
                    (Format::Fire, None) => "IMPOSSIBLE".into(),
                    (_, found) => found.map_or("KAKTUS".into(), |found| found.0.len().to_string()),
                }
            }
        }
    }
}

/// It ends the judging as soon as that looks into a failure.
struct Entry(Format, Program, Cell<bool>);

impl Runner for Entry {
    type Error = Box<dyn std::error::Error>;

    async fn run(&self, request: Request) -> Result<Option<Run>, Self::Error> {
        let output = Maze::read(self.0, &request.input).answer(self.1);
        Ok(Some(run_of(Verdict::Accepted, output, Duration::ZERO)))
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn show(&self, progress: Progress) {
        self.2.set(!matches!(progress, Progress::Testing { .. }));
    }

    fn check_cancelled(&self) -> Result<(), Self::Error> {
        if self.2.get() { Err("failed".into()) } else { Ok(()) }
    }
}

fn passes(format: Format, program: Program, tests: &[Test]) -> bool {
    let limits = RunLimits { time: Duration::from_secs(1), memory_bytes: 1 << 30 };
    let plan = Plan {
        limits,
        seed: 1,
        shrink_time: Some(Duration::ZERO),
        fresh_time: None,
        marking: None,
    };
    let entry = Entry(format, program, Cell::new(false));
    let judgement = examine(&entry, tests, plan);
    assert_eq!(judgement.is_err(), entry.2.get());
    judgement.is_ok()
}

fn wrong_programs(format: Format) -> Vec<Program> {
    let keys: &[_] = match format {
        Format::Leetcode => &["bottleneck", "spare", "fire", "a-star", "greedy"],
        _ => &["spare", "fire", "a-star", "greedy"],
    };
    let ties = [
        ("first-row", "RDLU"),
        ("last-row", "UDLR"),
        ("first-column", "DURL"),
        ("deepest", "LRUD"),
        ("newest", "URDL"),
        ("newest", "DRUL"),
        ("newest", "LURD"),
        ("oldest", "RLDU"),
    ];
    let searches = keys
        .iter()
        .flat_map(|key| ties.map(|(tie, order)| Program::Search(key, tie, order, false)));
    let mut programs: Vec<_> = searches.collect();
    if format == Format::Leetcode {
        programs
            .extend(["RDLU", "DRUL"].map(|order| Program::Search("time", "oldest", order, false)));
        programs.extend(
            ["needs-two-more", "equal-leads", "fire-alone", "only-above"].map(Program::Formula),
        );
    }
    programs.retain(|&program| !needs_luck(format, program));
    programs
}

/// The bred maps catch these on some seeds at best. The docs list them as a limit.
fn needs_luck(format: Format, program: Program) -> bool {
    match (format, program) {
        (Format::Fire, Program::Search(key, ..)) => key == "a-star",
        (Format::Leetcode, Program::Search("a-star", "first-row" | "first-column", ..)) => true,
        (Format::Leetcode, Program::Search(key, "oldest", ..)) => {
            !["fire", "greedy"].contains(&key)
        }
        (_, Program::Formula(flaw)) => ["needs-two-more", "only-above"].contains(&flaw),
        _ => false,
    }
}

fn seeds_1_to_20_catch_them(format: Format) {
    let mut missed = Vec::new();
    for seed in 1..=20 {
        let suite = suite::build(format, seed);
        let is_bred =
            |test: &&Test| matches!(test.family, Some(Family::Detour | Family::TwoWaysIn));
        let inputs: Vec<TestInput> = suite.iter().filter(is_bred).map(Test::input).collect();
        let tests: Vec<_> = inputs.into_iter().map(|input| Test::ready("bred", input)).collect();
        // The same programs without their mistake are right.
        assert!(passes(format, Program::Search("spare", "newest", "URDL", true), &tests));
        assert!(format != Format::Leetcode || passes(format, Program::Formula("none"), &tests));
        let passing =
            wrong_programs(format).into_iter().filter(|&program| passes(format, program, &tests));
        missed.extend(passing.map(|program| format!("{program:?} passes seed {seed}")));
    }
    missed.sort();
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

pub fn trials() -> [Trial; 3] {
    [Format::Leetcode, Format::Slikar, Format::Fire].map(|format| {
        trial(format!("best_first::{format}"), move |_| seeds_1_to_20_catch_them(format))
    })
}
