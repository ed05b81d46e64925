//! The exits of a picture: a marker on each, or a colour if there is a crowd of them.

use crate::Cell;
use crate::messages::{Message, pictures};
use crate::story::colours::{Colour, EXIT, EXIT_SCALE};

use super::legend::Sign;
use super::markers::Marker;
use super::sheet::Sheet;
use crate::story::sample::Sample;

/// One of the two lists is empty.
pub struct Exits {
    few: Vec<Cell>,
    /// The blocks to paint, each with the exit that it stands for.
    crowd: Vec<(usize, Cell)>,
}

impl Exits {
    pub fn new(sample: &Sample, exits: impl Iterator<Item = Cell>) -> Self {
        let exits: Vec<Cell> = sample.one_a_block(exits).collect();
        if exits.len() <= Sheet::MOST_MARKERS {
            return Self { few: exits, crowd: Vec::new() };
        }
        let mut shown = vec![None; sample.cells.len()];
        // A block of one pixel would be lost, so there an exit spills onto the floor around it.
        let reach = usize::from(sample.rows.max(sample.cols) > Sheet::MAP_SIZE / 3);
        let around = |at: usize, len: usize| at.saturating_sub(reach)..len.min(at + reach + 1);
        for exit in exits {
            for row in around(exit.row / sample.block, sample.rows) {
                for col in around(exit.col / sample.block, sample.cols) {
                    let index = row * sample.cols + col;
                    shown[index] = shown[index].or(sample.cells[index].and(Some(exit)));
                }
            }
            shown[sample.index(exit)] = Some(exit);
        }
        let crowd = shown.into_iter().enumerate().filter_map(|(index, exit)| Some((index, exit?)));
        Self { few: Vec::new(), crowd: crowd.collect() }
    }

    pub fn paint(&self, colours: &mut [Colour], colour: impl Fn(Cell) -> Colour) {
        self.crowd.iter().for_each(|&(index, exit)| colours[index] = colour(exit));
    }

    /// Returns the legend's entry, if there is any exit.
    pub fn mark(&self, sheet: &mut Sheet) -> Option<(Sign, Message)> {
        let is_marked = sheet.mark(Marker::Exit, self.few.iter().copied());
        let sign = if is_marked { Sign::Marker(Marker::Exit) } else { Sign::Swatch(EXIT) };
        (is_marked || !self.crowd.is_empty()).then(|| (sign, pictures::exit()))
    }

    /// The scale up to `last`, if any painted exit `has_minute`.
    pub fn scale(&self, last: u64, has_minute: impl Fn(Cell) -> bool) -> Option<Sign> {
        let needed = self.crowd.iter().any(|&(_, exit)| has_minute(exit));
        needed.then_some(Sign::Scale(EXIT_SCALE, last))
    }
}
