//! Steers many agents from one safety map: `cargo run --example crowd`.

use floodrun::{Cell, Error, Goal, Grid, Rules, SafetyMap, Speed, Step};

const SIDE: usize = 200;

struct Agent {
    cell: Cell,
    /// The minute at which it notices the fire and starts to move.
    alarm: u64,
}

/// Blocks of houses between streets, a gate at two corners, and a fire near one of them.
fn town() -> Result<Grid, Error> {
    let mut grid = Grid::new(SIDE, SIDE)?;
    for row in 0..SIDE {
        for col in 0..SIDE {
            grid.set_wall((row, col), row % 12 >= 3 && col % 16 >= 3)?;
        }
    }
    grid.set_exit((0, 0), true)?;
    grid.set_exit((SIDE - 7, SIDE - 1), true)?;
    grid.set_hazard((36, 48), true)?;
    Ok(grid)
}

fn main() -> Result<(), Error> {
    let grid = town()?;
    let rules = Rules::new(Goal::Door).with_hazard_speed(Speed::new(2, 3)?);
    // The one search. Everything below is a look-up.
    let safety = SafetyMap::new(&grid, &rules)?;

    let streets = (0..SIDE * SIDE).map(|index| Cell::new(index / SIDE, index % SIDE));
    let mut agents: Vec<Agent> = (streets.filter(|&cell| !grid.is_wall(cell)).step_by(3))
        .zip((0..60).cycle())
        .map(|(cell, alarm)| Agent { cell, alarm })
        .collect();
    let everyone = agents.len();
    agents.retain(|agent| safety.latest(agent.cell).allows(agent.alarm));
    println!("{} of {everyone} agents notice the fire in time.", agents.len());

    for minute in 0.. {
        agents.retain_mut(|agent| match safety.next_step(agent.cell) {
            _ if minute < agent.alarm => true,
            Some(Step::To(next)) => {
                agent.cell = next;
                true
            }
            _ => false,
        });
        if agents.is_empty() {
            println!("The last of them is out at minute {minute}.");
            break;
        }
        if minute % 100 == 0 {
            println!("Minute {minute}: {} are still in town.", agents.len());
        }
    }
    Ok(())
}
