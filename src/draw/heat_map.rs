//! The picture of a safety map.

use crate::messages::{legend as labels, pictures};
use crate::story::colours::{
    Colour, DOOMED, EXIT, EXIT_SCALE, INK, SAFE, STRANDED, Scale, WALL, WARM_SCALE, on_scale,
};
use crate::story::{Census, is_stranded, step_between, way_off};
use crate::{Cell, Deadline, Grid, Rules, SafetyMap, Step};

use super::exits::Exits;
use super::legend::Sign;
use super::markers::{self, Marker};
use super::picture::Picture;
use super::sheet::Sheet;
use super::wording::Wording;
use crate::story::sample::Sample;

pub fn still(
    grid: &Grid,
    rules: &Rules,
    safety: &SafetyMap,
    census: &Census,
    wording: &Wording,
) -> Picture {
    let sample = Sample::new(grid, Sheet::MAP_SIZE, Sheet::MAP_SIZE);
    let mut sheet =
        Sheet::new(grid, &sample, wording, &pictures::safety_heading(), &[census.sentence()], 1);
    let last_minute = census.last_minute.unwrap_or(0);
    let colour = |cell: Cell, scale: Scale, safe: Colour| match safety.latest(cell) {
        Deadline::Doomed if is_stranded(safety, cell) => STRANDED,
        Deadline::Doomed => DOOMED,
        Deadline::By(minute) => on_scale(scale, minute, last_minute),
        Deadline::Unlimited => safe,
    };
    let minute = |cell: Cell| match safety.latest(cell) {
        Deadline::By(minute) => Some(minute),
        Deadline::Doomed | Deadline::Unlimited => None,
    };
    let exits = Exits::new(&sample, grid.exits().filter(|_| rules.goal().needs_exit()));
    let mut colours = sample.map(|cell| cell.map_or(WALL, |cell| colour(cell, WARM_SCALE, SAFE)));
    exits.paint(&mut colours, |exit| colour(exit, EXIT_SCALE, EXIT));
    sheet.paint(colours.clone());
    sheet.expect_labels(last_minute, minute);

    let mut legend = Vec::from_iter(
        census.last_minute.map(|last| (Sign::Scale(WARM_SCALE, last), pictures::leave_by())),
    );
    legend.push((Sign::Swatch(SAFE), labels::safe_for_good()));
    legend.extend((census.stranded > 0).then(|| (Sign::Swatch(STRANDED), labels::stranded())));
    legend.extend((census.doomed > 0).then(|| (Sign::Swatch(DOOMED), labels::doomed())));
    legend.push((Sign::Swatch(WALL), labels::wall()));
    if sheet.is_roomy() {
        for &cell in sample.cells.iter().flatten() {
            let step = match safety.next_step(cell) {
                Some(Step::To(next)) => step_between(cell, next),
                Some(Step::Off) => way_off(grid, cell),
                _ => continue,
            };
            let (centre, radius) = (sheet.centre(cell), sheet.cell_size() * 0.14);
            markers::draw_arrowhead(&mut sheet.picture, centre, step, radius, INK);
        }
        legend.push((Sign::Arrow, pictures::next_step()));
    }
    if sheet.mark(Marker::Source, grid.hazards()) {
        legend.push((Sign::Marker(Marker::Source), pictures::hazard_starts()));
    }
    legend.extend(exits.mark(&mut sheet));
    let exit_scale = exits.scale(last_minute, |exit| minute(exit).is_some());
    legend.extend(exit_scale.map(|scale| (scale, pictures::exit_leave_by())));
    sheet.label(&colours);
    sheet.finish(&legend)
}
