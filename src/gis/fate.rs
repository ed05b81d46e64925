use crate::Cell;
use crate::terrain::{Evacuation, Status};

/// What a cell's latest departure means for someone who sets off at a given time. The numbers are
/// the codes of a status raster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Impassable = 0,
    AnyTime = 1,
    Until = 2,
    Stranded = 3,
    Caught = 4,
    TooLate = 5,
}

impl Fate {
    pub const COUNT: usize = 6;

    #[inline]
    pub fn of(evacuation: &Evacuation, cell: Cell, depart: f64) -> Self {
        match evacuation.status(cell) {
            Status::Impassable => Self::Impassable,
            Status::AnyTime => Self::AnyTime,
            Status::Until if depart < evacuation.latest(cell) => Self::Until,
            Status::Until => Self::TooLate,
            Status::Stranded => Self::Stranded,
            Status::Caught => Self::Caught,
        }
    }
}
