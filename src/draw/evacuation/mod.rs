//! The picture of an evacuation over real ground.

mod bands;
mod blocks;
mod people;
mod scale_bar;
mod shelters;
mod subject;

use crate::Cell;
use crate::messages::{Message, evacuate, evacuation_map as words, pictures};
use crate::story::colours::{
    ANY_TIME, COVERED_BACKDROP, Colour, DOOMED, DRY_BACKDROP, EXIT, INK, STRANDED, UNKNOWN_BACKDROP,
};

pub use self::bands::Bands;
use self::blocks::{Blocks, Look};
pub use self::subject::{Subject, Walk};
use super::legend::{self, Legend, Sign};
use super::markers::{self, Marker};
use super::page::{self, MARGIN, NARROWEST_PAGE};
use super::picture::{Anchor, Picture, Point};
use super::sheet::Sheet;
use super::wording::Wording;

/// Of a way, in pixels.
const SHORTEST_STEP: f32 = 1.5;

/// For `write_png` and `write_svg`: `|wording| still(&subject, exits(), wording)`.
pub fn still(subject: &Subject, exits: impl Iterator<Item = Cell>, wording: &Wording) -> Picture {
    let mut blocks = Blocks::new(subject);
    let minutes = blocks.looks.iter().filter_map(|look| match *look {
        Look::Until(minutes) => Some(minutes),
        _ => None,
    });
    let bands = subject.bands.map(Bands::ending_at).or_else(|| Bands::fitting(minutes.collect()));
    let shelters = shelters::place(subject, &mut blocks, exits);
    blocks.widen_roads();

    let [across, down] = blocks.size;
    let width = (across + 2.0 * MARGIN).max(NARROWEST_PAGE);
    let (mut picture, y) = page::begin(width, wording, &words::heading(), subject.remarks);
    let [left, top] = [((width - across) / 2.0).floor(), y + 12.0];
    let colours = blocks.looks.iter().map(|&look| colour(look, bands.as_ref())).collect();
    picture.map([left, top], blocks.size, blocks.cols, colours);
    let centre = |cell: Cell| {
        let [x, y] = blocks.centre(cell);
        [left + x, top + y]
    };
    let mut entries = swatches(&blocks);
    entries.extend(people::draw(&mut picture, subject, &blocks, [left, top]));
    let ground = |cell: Cell| colour(Look::of(subject, cell), bands.as_ref());
    let walk = subject.walk.map(|walk| draw_walk(&mut picture, walk, centre, ground));
    entries.extend(mark(&mut picture, subject, shelters, centre));
    entries.extend(walk);

    let mut y = top + down + 16.0;
    scale_bar::draw(&mut picture, [width - MARGIN, y + 3.0], blocks.pixels_a_metre);
    if let Some(bands) = &bands {
        let caption = words::set_off_before();
        picture.text([MARGIN, y + 12.0], 15.0, Anchor::Start, INK, caption.text(wording.language));
        bands.draw(&mut picture, [MARGIN, y + 22.0]);
        y += Bands::HEIGHT + 6.0;
    }
    let y = legend::draw(&mut picture, &entries, &[], [MARGIN, y + 22.0], width - 2.0 * MARGIN);
    let mut notes = vec![wording.footnote.clone()];
    notes.extend(blocks.merges_cells().then(words::worst_of_cells));
    notes.push(words::caution());
    page::end(picture, y, &notes)
}

fn colour(look: Look, bands: Option<&Bands>) -> Colour {
    match look {
        Look::Caught => INK,
        Look::TooLate => DOOMED,
        Look::Stranded => STRANDED,
        Look::Until(minutes) => bands.map_or(INK, |bands| bands.colour(minutes)),
        Look::AnyTime => ANY_TIME,
        Look::Exit => EXIT,
        Look::CoveredBackdrop => COVERED_BACKDROP,
        Look::Unknown => UNKNOWN_BACKDROP,
        Look::DryBackdrop => DRY_BACKDROP,
    }
}

/// Only those that the map shows.
fn swatches(blocks: &Blocks) -> Legend {
    let all = [
        (Look::AnyTime, words::any_time()),
        (Look::Exit, words::lasting_exit()),
        (Look::TooLate, evacuate::passed()),
        (Look::Stranded, evacuate::stranded()),
        (Look::Caught, evacuate::caught()),
        (Look::CoveredBackdrop, words::impassable_and_covered()),
        (Look::DryBackdrop, words::impassable_and_dry()),
        (Look::Unknown, words::unknown()),
    ];
    let shown = all.into_iter().filter(|(look, _)| blocks.looks.contains(look));
    shown.map(|(look, label)| (Sign::Swatch(colour(look, None)), label)).collect()
}

/// The ground's colours run along the middle of the way, which would otherwise hide a thin road.
fn draw_walk(
    picture: &mut Picture,
    walk: Walk,
    centre: impl Fn(Cell) -> Point,
    ground: impl Fn(Cell) -> Colour,
) -> (Sign, Message) {
    let (Walk::Route(cells) | Walk::LastStand(cells)) = walk;
    // A way may have millions of cells, so steps too small to see are left out as they come.
    let (mut points, mut colours) = (Vec::<Point>::new(), Vec::new());
    for &cell in cells {
        let [x, y] = centre(cell);
        let is_apart = |last: &Point| (x - last[0]).hypot(y - last[1]) >= SHORTEST_STEP;
        if points.last().is_none_or(is_apart) || cells.last() == Some(&cell) {
            points.push([x, y]);
            colours.push(ground(cell));
        }
    }
    markers::draw_way_over_bands(picture, &points);
    let mut first = 0;
    for run in colours.chunk_by(|a, b| a == b) {
        let end = points.len().min(first + run.len() + 1);
        picture.line(&points[first..end], markers::WAY_MIDDLE, run[0]);
        first += run.len();
    }
    match walk {
        Walk::Route(_) => (Sign::WayOverBands, words::fastest_route()),
        Walk::LastStand(_) => (Sign::WayOverBands, words::way_to_last_stand()),
    }
}

fn mark(
    picture: &mut Picture,
    subject: &Subject,
    mut marks: Vec<(Marker, Cell)>,
    centre: impl Fn(Cell) -> Point,
) -> Legend {
    let shelter_radius = if marks.len() <= Sheet::MOST_LARGE_MARKERS { 10.0 } else { 5.0 };
    if let Some(Walk::LastStand(&[.., end])) = subject.walk {
        marks.push((Marker::Refuge, end));
    }
    marks.extend(subject.start.map(|start| (Marker::Start, start)));
    let mut entries = Legend::new();
    for (marker, radius, label) in [
        (Marker::Shelter, shelter_radius, words::shelter()),
        (Marker::CoveredShelter, shelter_radius, words::covered_shelter()),
        (Marker::Refuge, 10.0, words::last_stand()),
        (Marker::Start, 7.0, pictures::start()),
    ] {
        let mut cells = marks.iter().filter(|mark| mark.0 == marker).peekable();
        if cells.peek().is_some() {
            entries.push((Sign::Marker(marker), label));
        }
        cells.for_each(|&(_, cell)| marker.draw(picture, centre(cell), radius));
    }
    entries
}
