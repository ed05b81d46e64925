//! Draws roads on the grid.

use super::features::Shape;
use super::locate::Locator;
use super::log::Log;
use super::request::Request;
use super::site::Site;
use super::source::Source;
use super::vector;
use crate::Cell;
use crate::messages::{Message, gis as words};

/// A row and a column, counted from the grid's outer corner.
type Position = [f64; 2];

pub fn pave(
    site: &mut Site,
    source: &Source,
    request: &Request,
    log: &mut Log,
) -> Result<(), Message> {
    let roads = vector::read(source, Shape::Lines)?;
    if roads.list.is_empty() {
        return Err(source.about(&words::no_lines()));
    }
    let locator = Locator { site, request, name: &roads.file };
    let points = locator.locate(roads.points(), &roads.coordinates, log)?;
    let positions =
        Vec::from_iter(points.into_iter().map(|it| Position::from(site.frame.position(it))));
    let (size, mut rest, mut is_drawn) =
        ([site.frame.rows, site.frame.cols], &positions[..], false);
    for line in roads.list.iter().flat_map(|road| &road.parts) {
        let own;
        (own, rest) = rest.split_at(line.len());
        for (from, to) in own.windows(2).filter_map(|ends| clipped(ends[0], ends[1], size)) {
            cells_along(from, to, size).for_each(|cell| site.pave(cell));
            is_drawn = true;
        }
    }
    if !is_drawn {
        return Err(source.about(&words::no_overlap()));
    }
    log.done.push(words::roads_drawn(&roads.file, roads.list.len()));
    log.notes.extend((roads.left_out > 0).then(|| words::not_lines(&roads.file, roads.left_out)));
    Ok(())
}

/// The part of a straight stretch that lies on the grid.
fn clipped(from: Position, to: Position, size: [usize; 2]) -> Option<(Position, Position)> {
    let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let (length, end) = (to[axis] - from[axis], size[axis] as f64);
        if !length.is_finite() || (length == 0.0 && !(0.0..=end).contains(&from[axis])) {
            return None;
        }
        if length != 0.0 {
            let [one, other] = [0.0, end].map(|edge| (edge - from[axis]) / length);
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
    }
    let at = |share: f64| [0, 1].map(|axis| from[axis] * (1.0 - share) + to[axis] * share);
    (enters <= leaves).then(|| (at(enters), at(leaves)))
}

/// Every cell that a stretch crosses. Each shares a side with the last, so that the road holds
/// under every rule for corners.
fn cells_along(from: Position, to: Position, size: [usize; 2]) -> impl Iterator<Item = Cell> {
    let cell_at = |at: Position| [0, 1].map(|axis| (at[axis] as usize).min(size[axis] - 1));
    let last = cell_at(to);
    let next = move |&cell: &[usize; 2]| {
        let share_at_edge = |axis: usize| {
            let edge = cell[axis] + usize::from(last[axis] > cell[axis]);
            (edge as f64 - from[axis]) / (to[axis] - from[axis])
        };
        let unfinished = (0..2).filter(|&axis| cell[axis] != last[axis]);
        let axis = unfinished.min_by(|&a, &b| share_at_edge(a).total_cmp(&share_at_edge(b)))?;
        let mut next = cell;
        next[axis] = if last[axis] > cell[axis] { cell[axis] + 1 } else { cell[axis] - 1 };
        Some(next)
    };
    std::iter::successors(Some(cell_at(from)), next).map(|[row, col]| Cell::new(row, col))
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn a_road_has_no_gap_and_holds_every_cell_that_it_crosses() {
        let (mut random, size) = (rand_pcg::Pcg32::seed_from_u64(1), [9, 14]);
        for _ in 0..2000 {
            let [from, to] = [(); 2].map(|()| [(); 2].map(|()| random.random_range(-5.0..20.0)));
            let cells = Vec::from_iter(
                clipped(from, to, size)
                    .into_iter()
                    .flat_map(|(from, to)| cells_along(from, to, size)),
            );
            let steps = |it: &[Cell]| it[0].row.abs_diff(it[1].row) + it[0].col.abs_diff(it[1].col);
            assert!(cells.windows(2).all(|pair| steps(pair) == 1), "{from:?} {to:?}");
            for share in (0..=100).map(|step| f64::from(step) / 100.0) {
                let [row, col] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
                if (0.0..9.0).contains(&row) && (0.0..14.0).contains(&col) {
                    assert!(
                        cells.contains(&Cell::new(row as usize, col as usize)),
                        "{from:?} {to:?}"
                    );
                }
            }
        }
    }
}
