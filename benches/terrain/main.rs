//! Times the backward search on real ground beside scikit-image, and fails on a wrong answer.
//! docs/performance.md has the method and the results. It needs none of the command's features.

mod scenes;

use std::error::Error;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use floodrun::Cell;
use floodrun::terrain::Direction::*;
use floodrun::terrain::{Evacuation, Ground, TravelTime};

use crate::scenes::{SCENES, Scene};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SCRIPT: &str = include_str!("mcp_field.py");
const USAGE: &str = "the flags are --python PYTHON, --side CELLS, --rounds COUNT and --only NAME";
/// As a share of the value. Sums made in another order differ in their last digits.
const TOLERANCE: f64 = 1e-12;

fn main() -> Result<()> {
    let (mut python, mut side, mut rounds, mut only) = (None, 2000, 5, String::new());
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(flag) = arguments.next() {
        let value = arguments.next().ok_or(USAGE)?;
        match flag.as_str() {
            "--python" => python = Some(value),
            "--side" => side = value.parse::<usize>()?.max(1),
            "--rounds" => rounds = value.parse::<usize>()?.max(1),
            "--only" => only = value,
            _ => return Err(USAGE.into()),
        }
    }

    println!("| Ground | Can escape | floodrun, ms | A route, ms | `MCP_Geometric`, ms | Ratio |");
    println!("|---|--:|--:|--:|--:|--:|");
    let mut last_rival = None;
    for (name, paces, arrivals) in SCENES.into_iter().filter(|(name, ..)| name.contains(&only)) {
        let scene = Scene::new(side, paces, arrivals)?;
        let (ours, evacuation) = time_floodrun(&scene, rounds)?;
        check_every_cell(&scene, &evacuation)?;
        let escaping = evacuation.latest_times().iter().filter(|&&latest| latest > 0.0).count();
        print!("| {name} | {:.0}% | {ours:.0} ", 100.0 * escaping as f64 / scene.pace.len() as f64);
        print!("| {:.0} ", time_route(&scene, &evacuation)?);
        let Some(python) = &python else {
            println!("| | |");
            continue;
        };
        let theirs = match last_rival {
            Some((same, milliseconds)) if same == paces => milliseconds,
            _ => time_scikit_image(python, &scene)?,
        };
        last_rival = Some((paces, theirs));
        println!("| {theirs:.0} | {:.1}× |", theirs / ours);
    }
    Ok(())
}

/// Processor time where the system tells it, and otherwise the clock's.
fn milliseconds_since(start: Instant) -> f64 {
    let schedule = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = schedule.split(' ').next().and_then(|word| word.parse::<f64>().ok());
    nanoseconds.unwrap_or_else(|| start.elapsed().as_nanos() as f64) / 1e6
}

/// The median. Each round starts from the bare slices, with no buffers kept.
fn time_floodrun(scene: &Scene, rounds: usize) -> Result<(f64, Evacuation)> {
    let (start, mut times, mut evacuation) = (Instant::now(), Vec::new(), Evacuation::new());
    for _ in 0..rounds {
        evacuation = Evacuation::new();
        let before = milliseconds_since(start);
        let ground = Ground::new(scene.side, scene.side, &scene.pace)?;
        evacuation.compute(&ground, &scene.arrival, scene.exits)?;
        times.push(milliseconds_since(start) - before);
    }
    times.sort_by(f64::total_cmp);
    Ok((times[rounds / 2], evacuation))
}

/// From the middle, which is as far from the exits as a start can be.
fn time_route(scene: &Scene, evacuation: &Evacuation) -> Result<f64> {
    let (ground, start) = (Ground::new(scene.side, scene.side, &scene.pace)?, Instant::now());
    let (middle, before) = (scene.side / 4 * 2, milliseconds_since(start));
    evacuation.route(&ground, (middle, middle), 0.0)?;
    Ok(milliseconds_since(start) - before)
}

fn is_close(ours: f64, right: f64) -> bool {
    ours == right || (ours - right).abs() <= TOLERANCE * ours.min(right)
}

/// The first departure at which a step would find its corner covered.
fn corner_limit(scene: &Scene, from: Cell, to: Cell) -> f64 {
    if from.row == to.row || from.col == to.col {
        return f64::INFINITY;
    }
    let at = |values: &[f32], row: usize, col: usize| f64::from(values[row * scene.side + col]);
    let covered = at(&scene.arrival, from.row, to.col).max(at(&scene.arrival, to.row, from.col));
    covered - std::f64::consts::FRAC_1_SQRT_2 * at(&scene.pace, from.row, from.col)
}

/// Holds each latest departure to its definition.
fn check_every_cell(scene: &Scene, evacuation: &Evacuation) -> Result<()> {
    let ground = Ground::new(scene.side, scene.side, &scene.pace)?;
    for (index, &arrival) in scene.arrival.iter().enumerate() {
        let cell = Cell::new(index / scene.side, index % scene.side);
        let best = [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast]
            .into_iter()
            .filter_map(|direction| ground.step(cell, direction))
            .map(|(next, time)| {
                (evacuation.latest(next) - time).min(corner_limit(scene, cell, next))
            })
            .fold(if scene.exits.contains(&cell) { f64::INFINITY } else { 0.0 }, f64::max);
        if !is_close(evacuation.latest(cell), best.min(arrival.into())) {
            return Err(format!("the latest departure from {cell} is wrong").into());
        }
    }
    Ok(())
}

/// One field from the exits, which must equal our travel times.
fn time_scikit_image(python: &str, scene: &Scene) -> Result<f64> {
    let mut child = Command::new(python)
        .args(["-c", SCRIPT, &scene.side.to_string()])
        .args(scene.exits.map(|exit| exit.to_string()))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let paces: Vec<u8> = scene.pace.iter().flat_map(|pace| pace.to_ne_bytes()).collect();
    child.stdin.take().ok_or("no pipe to Python")?.write_all(&paces)?;
    let printed = child.wait_with_output()?.stdout;
    let mut numbers = printed.as_chunks().0.iter().copied().map(f64::from_ne_bytes);
    let milliseconds = numbers.next().ok_or("no figures from the script")?;

    let (ground, mut travel) =
        (Ground::new(scene.side, scene.side, &scene.pace)?, TravelTime::new());
    travel.compute(&ground, scene.exits.map(|exit| (exit, 0.0)))?;
    let is_whole = numbers.len() == travel.times().len();
    if !is_whole
        || !travel.times().iter().zip(numbers).all(|(&ours, theirs)| is_close(ours, theirs))
    {
        return Err("scikit-image's travel times differ from ours".into());
    }
    Ok(milliseconds)
}
