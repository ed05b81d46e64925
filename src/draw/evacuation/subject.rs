use crate::Cell;
use crate::gis::{Lot, Site};
use crate::messages::Message;
use crate::terrain::Evacuation;

/// A way over the map, from its start.
#[derive(Clone, Copy)]
pub enum Walk<'a> {
    Route(&'a [Cell]),
    LastStand(&'a [Cell]),
}

pub struct Subject<'a> {
    pub evacuation: &'a Evacuation,
    pub site: &'a Site,
    /// In seconds, like the evacuation's times.
    pub depart: f64,
    /// The minutes at which the bands end, if the user chose them.
    pub bands: Option<&'a [f64]>,
    /// Each with a row and a column, counted from the grid's outer corner.
    pub people: &'a [((f64, f64), Lot)],
    pub start: Option<Cell>,
    pub walk: Option<Walk<'a>>,
    /// Sentences under the heading, such as the counts. The assumptions go in `Origin::facts`.
    pub remarks: &'a [Message],
}
