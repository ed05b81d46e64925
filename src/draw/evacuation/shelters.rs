//! The exits: a marker on each, or a colour if there is a crowd of them.

use crate::Cell;
use crate::terrain::Status;

use super::blocks::{Blocks, Look};
use super::subject::Subject;
use crate::draw::markers::Marker;
use crate::draw::sheet::Sheet;

/// A cell with more pixels than this shows well enough by its colour.
const PLAIN_CELL: f32 = 4.0;

/// Returns the shelters to mark, one a block. A crowd is painted into the blocks instead, but
/// only where that hides nothing worse.
pub fn place(
    subject: &Subject,
    blocks: &mut Blocks,
    exits: impl Iterator<Item = Cell>,
) -> Vec<(Marker, Cell)> {
    let is_plain = blocks.cell_pixels() > PLAIN_CELL;
    let most = if is_plain { Sheet::MOST_LARGE_MARKERS } else { Sheet::MOST_MARKERS };
    let (mut shelters, mut is_exit) = (Vec::new(), vec![false; blocks.looks.len()]);
    for cell in exits {
        let mut is_new = false;
        blocks.showing(cell).for_each(|at| is_new |= !std::mem::replace(&mut is_exit[at], true));
        if is_new && shelters.len() <= most {
            shelters.push(match subject.evacuation.status(cell) {
                Status::AnyTime => (Marker::Shelter, cell),
                _ => (Marker::CoveredShelter, cell),
            });
        }
    }
    if shelters.len() <= most {
        return shelters;
    }
    for (look, is_exit) in blocks.looks.iter_mut().zip(is_exit) {
        if is_exit && *look == Look::AnyTime {
            *look = Look::Exit;
        }
    }
    Vec::new()
}
