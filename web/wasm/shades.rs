//! Each cell's colour and number in a view.

use floodrun::story::colours::{Colour, DOOMED, STRANDED, hex, ink_on, on_scale};
use floodrun::story::frames::{self, Ground};
use floodrun::story::{Census, all_cells, is_stranded};
use floodrun::{Cell, Deadline};
use wasm_bindgen::prelude::*;

use crate::layout::cell_at;
use crate::palette::{self, Palette};
use crate::race::{Race, View};

#[wasm_bindgen]
pub struct Shades {
    colours: Vec<Colour>,
    /// The largest of the cells' numbers, if the view has any.
    #[wasm_bindgen(readonly, js_name = largestNumber)]
    pub largest_number: Option<f64>,
}

#[wasm_bindgen]
impl Shades {
    /// One RGBA pixel a cell.
    pub fn pixels(&self) -> Vec<u8> {
        let pixels = self.colours.iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]);
        Vec::from_iter(pixels).into_flattened()
    }

    pub fn ground(&self, index: usize) -> String {
        hex(self.colours[index])
    }

    /// The colour for text on the cell.
    pub fn ink(&self, index: usize) -> String {
        hex(ink_on(self.colours[index]))
    }
}

#[wasm_bindgen]
impl Race {
    pub fn shades(&self, view: View, minute: f64, is_dark: bool) -> Shades {
        let palette = palette::of_theme(is_dark);
        match (view, self.story(), &self.safety) {
            (View::Flood, _, _) => {
                let last = self.last_flood;
                self.shade(&palette, last, |cell| match self.flooded_at(cell) {
                    Some(minute) => on_scale(palette.floods, minute, last.unwrap_or(0)),
                    None => palette.dry,
                })
            }
            (View::Safety, _, Some(safety)) => {
                let last = Census::take(safety, self.rules.departure()).last_minute;
                self.shade(&palette, last, |cell| match safety.latest(cell) {
                    Deadline::Doomed if is_stranded(safety, cell) => STRANDED,
                    Deadline::Doomed => DOOMED,
                    Deadline::By(minute) => on_scale(palette.deadlines, minute, last.unwrap_or(0)),
                    Deadline::Unlimited => palette.safe,
                })
            }
            (View::Minute, Ok(story), _) => {
                self.shade(&palette, None, |cell| {
                    match frames::ground(&story, Some(cell), minute as u64) {
                        Ground::Wall => palette.wall,
                        Ground::Dry => palette.dry,
                        Ground::Reached => palette.reached,
                        Ground::Flooded => palette.flooded,
                    }
                })
            }
            (View::Minute, Err(_), _) => self.shade(&palette, None, |cell| {
                let is_flooded = self.flooded_at(cell).is_some_and(|at| at <= minute as u64);
                if is_flooded { palette.flooded } else { palette.dry }
            }),
            (View::Safety, _, None) => self.shade(&palette, None, |_| DOOMED),
        }
    }

    /// The minute to write in a cell, if it has one.
    pub fn number(&self, view: View, index: usize) -> Option<f64> {
        let cell = cell_at(&self.grid, index);
        let minute = match view {
            View::Flood => self.flooded_at(cell)?,
            View::Safety => match self.safety.as_ref()?.latest(cell) {
                Deadline::By(minute) => minute,
                Deadline::Doomed | Deadline::Unlimited => return None,
            },
            View::Minute => return None,
        };
        Some(minute as f64)
    }
}

impl Race {
    fn shade(
        &self,
        palette: &Palette,
        largest: Option<u64>,
        floor: impl Fn(Cell) -> Colour,
    ) -> Shades {
        let colour = |cell: Cell| if self.grid.is_wall(cell) { palette.wall } else { floor(cell) };
        Shades {
            colours: all_cells(&self.grid).map(colour).collect(),
            largest_number: largest.map(|minute| minute as f64),
        }
    }
}
