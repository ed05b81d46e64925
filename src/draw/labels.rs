//! The numbers in the cells. They are drawn last, so that nothing hides them.

use std::collections::HashMap;

use crate::Cell;
use crate::story::colours::{Colour, ink_on};

use super::font;
use super::picture::{Anchor, Picture, Point};

const SMALLEST_TEXT: f32 = 8.0;

pub struct Labels {
    size: f32,
    cell_size: f32,
    /// Whether they keep to the corner of a cell, and leave its middle to the signs.
    in_corner: bool,
    minutes: HashMap<Cell, u64>,
    /// The colour of the sign in the middle of a cell. A number there gets a plate to match.
    pub signs: HashMap<Cell, Colour>,
}

impl Labels {
    /// `None` if a number of so many digits would not be legible.
    pub fn new(
        cell_size: f32,
        in_corner: bool,
        digits: usize,
        minutes: impl Iterator<Item = (Cell, u64)>,
    ) -> Option<Self> {
        let size =
            (cell_size * if in_corner { 0.22 } else { 0.48 }).min(cell_size * 1.42 / digits as f32);
        (size >= SMALLEST_TEXT).then(|| Self {
            size,
            cell_size,
            in_corner,
            minutes: minutes.collect(),
            signs: HashMap::new(),
        })
    }

    /// Whether a number stands where a marker would have its letter.
    pub fn takes_middle(&self, cell: Cell) -> bool {
        !self.in_corner && self.minutes.contains_key(&cell)
    }

    pub fn draw(&self, picture: &mut Picture, cell: Cell, [x, y]: Point, ground: Colour) {
        let Some(text) = self.minutes.get(&cell).map(u64::to_string) else { return };
        let Self { size, cell_size, .. } = *self;
        let width = font::width(&text, size);
        if self.in_corner {
            let [left, top] = [x - cell_size * 0.45, y - cell_size * 0.46];
            picture.rectangle([left, top], [width, size * 0.95], ground);
            return picture.text(
                [left, top + size * 0.85],
                size,
                Anchor::Start,
                ink_on(ground),
                &text,
            );
        }
        let plate = self.signs.get(&cell).copied();
        if let Some(colour) = plate {
            let height = (size * 1.2).max(cell_size * 0.56);
            let reach = (width / 2.0 - height * 0.33).max(0.1);
            picture.line(&[[x - reach, y], [x + reach, y]], height, colour);
        }
        picture.centred_text([x, y], size, ink_on(plate.unwrap_or(ground)), &text);
    }
}
