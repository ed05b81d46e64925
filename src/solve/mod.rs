//! The searches.

pub(crate) mod backward;
mod bitwise;
pub(crate) mod forward;
mod lockstep;
pub(crate) mod lost_way;
pub(crate) mod safety;
pub(crate) mod solver;
pub(crate) mod spread;
pub(crate) mod tally;
mod two_pass;
