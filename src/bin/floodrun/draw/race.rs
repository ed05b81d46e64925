//! The still picture of a race: flood times as a colour scale, with the route on top.

use floodrun::{Cell, Goal};

use super::colours::{Colour, DRY, FLOOD_SCALE, INK, ROUTE, WALL, WARM_SCALE, on_scale};
use super::legend::Sign;
use super::markers::{self, Marker};
use super::picture::{Picture, Point};
use super::sheet::Sheet;
use crate::explain::{Story, sentences, step_between, way_off};
use crate::sample::Sample;
use crate::table::all_cells;

pub fn still(story: &Story, footnote: &str) -> Picture {
    let sample = Sample::new(story.grid, Sheet::MAP_SIZE, Sheet::MAP_SIZE);
    let mut sheet =
        Sheet::new(story.grid, &sample, &sentences::headline(story), &sentences::details(story));
    let flooded = |cell: Cell| story.timeline.hazard_arrival(cell);
    let last_minute = all_cells(story.grid).filter_map(flooded).max();
    let colour = |cell: Cell| {
        flooded(cell).map_or(DRY, |minute| on_scale(FLOOD_SCALE, minute, last_minute.unwrap_or(0)))
    };
    let moves = story.walked().len().saturating_sub(1) as u64;
    let route_colour = |step: usize| on_scale(WARM_SCALE, step as u64, moves);
    paint_with_route(&mut sheet, story, &sample, story.walked(), route_colour, |cell| {
        cell.map_or(WALL, colour)
    });
    let digits = last_minute.unwrap_or(0).to_string().len();
    sheet.label(digits, |cell| Some((flooded(cell)?.to_string(), colour(cell))));

    let mut legend = Vec::from_iter(
        last_minute.map(|last| (Sign::Scale(FLOOD_SCALE, last), "floods at minute")),
    );
    legend.extend([(Sign::Swatch(DRY), "never floods"), (Sign::Swatch(WALL), "wall")]);
    let crowded = is_crowded(&sheet, story);
    if crowded {
        legend.push((Sign::Scale(WARM_SCALE, moves), "route, by step"));
    } else if story.minutes().is_some() {
        draw_walk(&mut sheet, story, story.way(), true);
        legend.push((Sign::Route, "route"));
    } else if story.cut().is_some() {
        let (alive, width) = (story.walked().len(), route_width(&sheet));
        let lost = corners(&sheet, &story.way()[alive..]);
        markers::draw_lost_way(&mut sheet.picture, &lost, width);
        draw_walk(&mut sheet, story, &story.way()[..=alive], false);
        legend.extend([(Sign::Route, "shortest way"), (Sign::LostWay, "rest of it")]);
    }
    let unmarked_end = crowded && story.minutes().is_some() && !story.rules.goal().needs_exit();
    for (marker, cells, label) in [
        (
            Marker::Walker,
            Vec::from_iter(story.way().last().copied().filter(|_| unmarked_end)),
            "gets out here",
        ),
        (Marker::Source, story.grid.hazards().collect::<Vec<_>>(), "hazard starts"),
        (Marker::Exit, story.exits().collect(), "exit"),
        (Marker::Start, story.grid.start().into_iter().collect(), "start"),
        (Marker::Closest, story.closest().iter().map(|at| at.cell).collect(), "hazard closest"),
        (Marker::Cut, story.cut().iter().map(|at| at.cell).collect(), "cut here"),
    ] {
        if sheet.mark(marker, cells) {
            legend.push((Sign::Marker(marker), label));
        }
    }
    sheet.finish(&legend, footnote)
}

fn route_width(sheet: &Sheet) -> f32 {
    (sheet.cell_size() * if sheet.is_roomy() { 0.12 } else { 0.25 }).max(2.5)
}

/// Whether the way is so long that a line of its own would blot out the map.
fn is_crowded(sheet: &Sheet, story: &Story) -> bool {
    let inked = story.way().len() as f32 * sheet.cell_size() * (route_width(sheet) + 2.0);
    sheet.cell_size() < 6.0 && inked > sheet.map_area() / 8.0
}

/// Paints the map. A crowded route is painted into its cells.
pub(super) fn paint_with_route(
    sheet: &mut Sheet,
    story: &Story,
    sample: &Sample,
    trail: &[Cell],
    route_colour: impl Fn(usize) -> Colour,
    colour: impl Fn(Option<Cell>) -> Colour,
) {
    let mut colours: Vec<Colour> = sample.cells.iter().map(|&cell| colour(cell)).collect();
    if is_crowded(sheet, story) {
        for (step, &cell) in trail.iter().enumerate() {
            colours[sample.index(cell)] = route_colour(step);
        }
    }
    sheet.paint(colours);
}

/// Draws the line along `trail`. If the walker `is_out` by the edge, it ends in an arrow.
pub(super) fn draw_walk(sheet: &mut Sheet, story: &Story, trail: &[Cell], is_out: bool) {
    let Some(&last) = trail.last().filter(|_| !is_crowded(sheet, story)) else { return };
    let (mut points, width) = (corners(sheet, trail), route_width(sheet));
    let mut heading = None;
    if is_out && story.rules.goal() == Goal::Outside {
        let ([x, y], step, reach) =
            (sheet.centre(last), way_off(story.grid, last), (sheet.cell_size() * 0.5).max(4.0));
        points.push([x + step.1 as f32 * reach, y + step.0 as f32 * reach]);
        heading = Some(step);
    } else if let (true, Goal::Border, [.., before, _]) = (is_out, story.rules.goal(), trail) {
        heading = Some(step_between(*before, last));
    }
    markers::draw_route(&mut sheet.picture, &points, width);
    if let (Some(step), Some(&tip)) = (heading, points.last()) {
        let radius = (width * 1.5).max(8.0);
        markers::draw_arrowhead(&mut sheet.picture, tip, step, radius + 3.0, INK);
        markers::draw_arrowhead(&mut sheet.picture, tip, step, radius, ROUTE);
    }
}

/// The points at which the way turns, leaving out turns too small to see.
fn corners(sheet: &Sheet, way: &[Cell]) -> Vec<Point> {
    let turns = way
        .windows(3)
        .filter(|three| step_between(three[0], three[1]) != step_between(three[1], three[2]));
    let cells = way.first().copied().into_iter().chain(turns.map(|three| three[1]));
    let mut points: Vec<Point> = cells.map(|cell| sheet.centre(cell)).collect();
    points.dedup_by(|next, kept| (next[0] - kept[0]).abs() + (next[1] - kept[1]).abs() < 1.0);
    points.extend(way.last().map(|&cell| sheet.centre(cell)));
    points
}
