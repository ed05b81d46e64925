//! Right programs, written as contestants write them. Each stands alone, since it is edited alone.

mod den_lockstep;
mod den_one_queue;
mod den_two_passes;
mod margin_bisection;
mod margin_formula;
mod outside_lockstep;
mod outside_one_queue;
mod outside_two_passes;
mod route_one_queue;
mod route_two_passes;

use floodrun::Goal;

macro_rules! sources {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!($name, ".rs")))),*] };
}

/// The name and the source of each program for this goal.
pub fn reaching(goal: Goal) -> &'static [(&'static str, &'static str)] {
    match goal {
        Goal::Den => sources!["den_two_passes", "den_lockstep", "den_one_queue"],
        Goal::Outside => sources!["outside_two_passes", "outside_lockstep", "outside_one_queue"],
        Goal::Border => sources!["route_two_passes", "route_one_queue"],
        _ => sources!["margin_bisection", "margin_formula"],
    }
}
