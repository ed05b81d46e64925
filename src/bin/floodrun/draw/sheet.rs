//! The page that every picture shares: a heading, the map with its row and column numbers, a legend.

use floodrun::{Cell, Grid};

use super::colours::{Colour, GREY, INK, ink_on};
use super::font;
use super::legend::{self, Sign};
use super::markers::Marker;
use super::picture::{Anchor, Picture, Point, Shape};
use crate::sample::Sample;

const MARGIN: f32 = 24.0;
const NARROWEST_PAGE: f32 = 640.0;
const LARGEST_CELL: usize = 88;
/// A map of a single long row is stretched to this, to stay visible.
const THINNEST_MAP: usize = 24;
const RULER_SIZE: f32 = 12.0;
/// More markers than this would bury the map, so they keep to the size of their cells.
const MOST_LARGE_MARKERS: usize = 40;

pub struct Sheet<'a> {
    pub picture: Picture,
    grid: &'a Grid,
    sample: &'a Sample,
    corner: Point,
    size: Point,
}

impl<'a> Sheet<'a> {
    /// The longest side of the map on the page, in pixels.
    pub const MAP_SIZE: usize = 1200;

    pub fn new(grid: &'a Grid, sample: &'a Sample, heading: &str, remarks: &[String]) -> Self {
        let longest = sample.rows.max(sample.cols);
        let room = if longest <= 24 { 720 } else { Self::MAP_SIZE };
        let pixels = (room / longest).clamp(1, LARGEST_CELL);
        let size = [sample.cols, sample.rows]
            .map(|blocks| (blocks * pixels.max(THINNEST_MAP.div_ceil(blocks))) as f32);
        let ruler = (font::width(&(grid.rows() - 1).to_string(), RULER_SIZE) + 8.0).ceil();
        let width = (size[0] + ruler + 2.0 * MARGIN).max(NARROWEST_PAGE);
        let mut picture =
            Picture { width: width as u32, title: heading.to_owned(), ..Picture::default() };

        let mut y = MARGIN - 8.0;
        let paragraphs = remarks.iter().map(|remark| (remark.as_str(), 15.0, GREY));
        for (text, size, colour) in std::iter::once((heading, 22.0, INK)).chain(paragraphs) {
            for line in font::wrap(text, size, width - 2.0 * MARGIN) {
                y += (size * 1.3_f32).round();
                picture.text([MARGIN, y], size, Anchor::Start, colour, line);
            }
            y += 4.0;
        }
        let left = ((width - size[0] + ruler) / 2.0).floor();
        Self { picture, grid, sample, corner: [left, y + 32.0], size }
    }

    /// The width and height of one cell, in pixels.
    fn cell_sides(&self) -> Point {
        let Sample { rows, cols, block, .. } = *self.sample;
        [self.size[0] / (cols * block) as f32, self.size[1] / (rows * block) as f32]
    }

    pub fn cell_size(&self) -> f32 {
        self.cell_sides()[0].min(self.cell_sides()[1])
    }

    pub fn map_area(&self) -> f32 {
        self.size[0] * self.size[1]
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let [width, height] = self.cell_sides();
        [
            self.corner[0] + (cell.col as f32 + 0.5) * width,
            self.corner[1] + (cell.row as f32 + 0.5) * height,
        ]
    }

    /// Draws the map, with one colour for each block of the sample.
    pub fn paint(&mut self, colours: Vec<Colour>) {
        let ([left, top], [width, height], pixels) = (self.corner, self.size, self.cell_size());
        self.picture.rectangle([left - 1.0, top - 1.0], [width + 2.0, height + 2.0], GREY);
        self.picture.shapes.push(Shape::Cells {
            corner: self.corner,
            size: self.size,
            cols: self.sample.cols,
            colours,
        });
        if pixels >= 12.0 {
            let [across, down] = self.cell_sides();
            let upright = (1..self.grid.cols())
                .map(|col| left + col as f32 * across)
                .map(|x| vec![[x, top], [x, top + height]]);
            let level = (1..self.grid.rows())
                .map(|row| top + row as f32 * down)
                .map(|y| vec![[left, y], [left + width, y]]);
            let line = |points: Vec<Point>| Shape::Line {
                points,
                width: 1.0,
                colour: INK,
                opacity: 0.18,
                dashed: false,
            };
            self.picture.shapes.extend(upright.chain(level).map(line));
        }
        self.draw_rulers();
    }

    fn draw_rulers(&mut self) {
        let gap = |pixels: f32, needed: f32| {
            let mut round =
                (0..10).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
            round.find(|&cells| cells as f32 * pixels >= needed).unwrap_or(1) as usize
        };
        let label_width = font::width(&self.grid.cols().to_string(), RULER_SIZE);
        for col in
            (0..self.grid.cols()).step_by(gap(self.cell_sides()[0], label_width * 2.0 + 14.0))
        {
            let at = [self.centre(Cell::new(0, col))[0], self.corner[1] - 7.0];
            self.picture.text(at, RULER_SIZE, Anchor::Middle, GREY, col.to_string());
        }
        for row in (0..self.grid.rows()).step_by(gap(self.cell_sides()[1], 30.0)) {
            let at = [self.corner[0] - 7.0, self.centre(Cell::new(row, 0))[1] + 4.0];
            self.picture.text(at, RULER_SIZE, Anchor::End, GREY, row.to_string());
        }
    }

    /// Whether cells are large enough to hold a sign and a number side by side.
    pub fn is_roomy(&self) -> bool {
        self.cell_size() >= 44.0
    }

    /// Writes a label in each cell that has one, if the longest of them is legible there.
    pub fn label(&mut self, longest: usize, label: impl Fn(Cell) -> Option<(String, Colour)>) {
        let pixels = self.cell_size();
        let size = (pixels * if self.is_roomy() { 0.22 } else { 0.48 })
            .min(pixels * 1.42 / longest as f32);
        for cell in self.sample.cells.iter().flatten().copied().filter(|_| size >= 8.0) {
            let Some((text, background)) = label(cell) else { continue };
            let [x, y] = self.centre(cell);
            if self.is_roomy() {
                let at = [x - pixels * 0.45, y - pixels * 0.46 + size * 0.85];
                self.picture.text(at, size, Anchor::Start, ink_on(background), text);
            } else {
                self.picture.centred_text([x, y], size, ink_on(background), text);
            }
        }
    }

    /// Returns whether there were any cells to mark.
    pub fn mark(&mut self, marker: Marker, cells: impl IntoIterator<Item = Cell>) -> bool {
        let mut shown = vec![false; self.sample.cells.len()];
        let is_first_in_block =
            |cell: &Cell| !std::mem::replace(&mut shown[self.sample.index(*cell)], true);
        let cells: Vec<Cell> = cells.into_iter().filter(is_first_in_block).collect();
        let fitting = self.cell_size() * if self.is_roomy() { 0.24 } else { 0.42 };
        let radius = match cells.len() {
            ..=MOST_LARGE_MARKERS => fitting.max(10.0),
            _ if fitting >= 4.0 => fitting,
            // The colour scale already shows where the hazard starts.
            _ if marker == Marker::Source => return false,
            _ => 2.5,
        };
        for &cell in &cells {
            let centre = self.centre(cell);
            marker.draw(&mut self.picture, centre, radius);
        }
        !cells.is_empty()
    }

    pub fn finish(mut self, entries: &[(Sign, &str)], footnote: &str) -> Picture {
        let width = self.picture.width as f32 - 2.0 * MARGIN;
        let mut y = legend::draw(
            &mut self.picture,
            entries,
            [MARGIN, self.corner[1] + self.size[1] + 20.0],
            width,
        );
        for line in font::wrap(footnote, RULER_SIZE, width) {
            y += 18.0;
            self.picture.text([MARGIN, y], RULER_SIZE, Anchor::Start, GREY, line);
        }
        self.picture.height = (y + 18.0) as u32;
        self.picture
    }
}
