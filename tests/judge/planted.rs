//! Plants one, two and three mistakes, and checks that exactly those are named.

use std::cell::Cell;
use std::time::Duration;

use floodrun::judge::generate::{Rng, pick, suite};
use floodrun::judge::mistakes::Named;
use floodrun::judge::{Plan, Request, Run, Runner, Verdict};
use libtest_mimic::Trial;
use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::any_runner::{examine, run_of};
use crate::careless::Program;
use crate::logic::USUAL;
use crate::trial;

/// Two mistakes of one line would hide each other, or are two ways to write the same code.
const KINDS: [&[&str]; 5] = [
    &["first-source-only", "last-source-only", "one-source-per-row"],
    &["tie-accepted", "mid-level-flood", "hazard-per-dequeued-cell", "hazard-spreads-in-place"],
    &["one-minute-over", "one-minute-short", "clock-counts-cells", "depth-first"],
    &["walker-ignores-walls", "hazard-ignores-walls", "walker-enters-source", "hazard-enters-den"],
    &["dry-cells-blocked", "crash-without-hazard", "silent-without-escape", "border-start-missed"],
];

/// The format, whether in lockstep, and the mistakes.
pub const CHOSEN: [(&str, bool, &[&str]); 13] = [
    ("slikar", false, &["walker-enters-source"]),
    ("fire", false, &["depth-first"]),
    ("fire", true, &["one-source-per-row"]),
    ("slikar", true, &["hazard-per-dequeued-cell"]),
    ("slikar", true, &["hazard-spreads-in-place"]),
    ("slikar", false, &["no-bounds-check"]),
    ("fire", true, &["no-bounds-check"]),
    ("slikar", true, &["negative-index-wraps"]),
    ("fire", false, &["unreached-exit-accepted"]),
    ("slikar", false, &["negative-index-wraps", "tie-accepted"]),
    ("slikar", true, &["one-source-per-row", "walker-enters-source"]),
    ("fire", false, &["small-infinity", "tie-accepted"]),
    ("fire", false, &["clock-counts-cells", "crash-without-hazard", "last-source-only"]),
];

struct Planted {
    program: Program,
    runs: Cell<u32>,
}

impl Runner for Planted {
    type Error = Box<dyn std::error::Error>;

    async fn run(&self, request: Request) -> Result<Option<Run>, Self::Error> {
        self.runs.update(|runs| runs + 1);
        let output = self.program.run(&request.input);
        let verdict = if output.is_some() { Verdict::Accepted } else { Verdict::RuntimeError };
        let output = output.unwrap_or_default();
        Ok(Some(run_of(verdict, output, Duration::from_millis(1))))
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.runs.get().into())
    }
}

fn program(format: &'static str, is_lockstep: bool, mistakes: &[&'static str]) -> Program {
    let (steps, mistakes) = ([(0, 1), (1, 0), (0, -1), (-1, 0)], mistakes.to_vec());
    Program { format, is_lockstep, mistakes, steps, infinity: |_, _| 60, room: usize::MAX }
}

fn drawn(count: usize, is_lockstep: bool, seed: u64) -> Program {
    let rng = &mut Rng::seed_from_u64(seed * 8 + count as u64 * 2 + u64::from(is_lockstep));
    let format = if seed.is_multiple_of(2) { "slikar" } else { "fire" };
    let can_make = |mistake: &&str| match *mistake {
        "mid-level-flood" | "hazard-per-dequeued-cell" | "hazard-spreads-in-place" => is_lockstep,
        "dry-cells-blocked" | "depth-first" => !is_lockstep,
        "hazard-enters-den" => format == "slikar",
        "border-start-missed" => format == "fire",
        _ => true,
    };
    let mut mistakes = KINDS
        .map(|kind| pick(rng, &Vec::from_iter(kind.iter().copied().filter(can_make))).unwrap());
    mistakes.shuffle(rng);
    let mut program = program(format, is_lockstep, &mistakes[..count]);
    program.steps.shuffle(rng);
    program
}

fn names_exactly_its_mistakes(program: Program) -> Vec<Named> {
    names_exactly(&program, program.mistakes.clone())
}

fn names_exactly(program: &Program, mut planted: Vec<&str>) -> Vec<Named> {
    let runner = Planted { program: program.clone(), runs: Cell::new(0) };
    let tests = suite::build(program.format.parse().unwrap(), USUAL.seed);
    let plan = Plan { shrink_time: Some(Duration::from_millis(20)), ..USUAL };
    let finding = examine(&runner, &tests, plan).unwrap().finding.unwrap();
    let mut named = Vec::from_iter(finding.consistent_with());
    named.sort_unstable();
    planted.sort_unstable();
    assert_eq!(named, planted, "{program:?}");
    finding.diagnosis.mistakes
}

fn any_infinity_is_found_and_reported() {
    type FromSize = fn(i32, i32) -> i32;
    let numbers: [(_, FromSize, _); 4] = [
        ("slikar", |_, _| 60, "of 60 "),
        ("slikar", |_, _| 1001, "of 1001 "),
        ("fire", |_, _| 10_000, "of 10000 "),
        ("fire", |rows, cols| rows + cols, "of R + C "),
    ];
    for (format, infinity, told) in numbers {
        let program = Program { infinity, ..program(format, false, &["small-infinity"]) };
        let evidence = names_exactly_its_mistakes(program)[0].evidence.to_string();
        assert!(evidence.contains(told), "{evidence}");
    }
}

fn an_unknown_mistake_on_large_maps_hides_none_on_small_ones() {
    let program =
        Program { room: 100, ..program("slikar", true, &["tie-accepted", "last-source-only"]) };
    for named in names_exactly_its_mistakes(program) {
        assert!(named.evidence.to_string().contains("up to 64 cells"), "{}", named.evidence);
    }
}

fn a_program_that_no_model_fits_gets_only_what_experiments_show() {
    // It counts rightly on small maps, so its count is not at fault.
    let outgrows_its_room = Program { room: 12, ..program("slikar", false, &[]) };
    names_exactly(&outgrows_its_room, Vec::new());
    let steps = [(0, 1), (1, 0), (0, -1), (1, 1)];
    let goes_askew = Program { steps, ..program("fire", true, &[]) };
    // Its walker lacks a step too, but the other two mistakes give that one alibis.
    let names = ["hazard-direction-missed", "walker-moves-diagonally"];
    names_exactly(&goes_askew, names.to_vec());
}

pub fn trials() -> Vec<Trial> {
    let mut programs =
        CHOSEN.map(|(format, style, mistakes)| program(format, style, mistakes)).to_vec();
    for (count, seeds) in [(1, 0..1), (2, 0..3), (3, 0..4)] {
        programs
            .extend(seeds.flat_map(|seed| [false, true].map(|style| drawn(count, style, seed))));
    }
    let planted = programs.into_iter().enumerate().map(|(number, program)| {
        let name = format!("planted::{number}::{}", program.mistakes.join("+"));
        trial(name, |_| drop(names_exactly_its_mistakes(program)))
    });
    let others = [
        trial("planted::any_infinity", |_| any_infinity_is_found_and_reported()),
        trial("planted::large_maps", |_| {
            an_unknown_mistake_on_large_maps_hides_none_on_small_ones()
        }),
        trial("planted::no_fit", |_| {
            a_program_that_no_model_fits_gets_only_what_experiments_show()
        }),
    ];
    planted.chain(others).collect()
}
