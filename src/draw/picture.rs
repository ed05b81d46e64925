use crate::messages::Language;
use crate::story::colours::{Colour, GREY};

pub type Point = [f32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Line {
    Solid,
    Faint,
    Dashed,
}

pub const FAINT_OPACITY: f32 = 0.18;

pub enum Shape {
    /// Coloured cells in reading order, `cols` to a row, stretched over a rectangle.
    Cells {
        corner: Point,
        size: Point,
        cols: usize,
        colours: Vec<Colour>,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
        line: Line,
    },
    Polygon {
        points: Vec<Point>,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    Ring {
        centre: Point,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    /// `at` is on the baseline.
    Text {
        at: Point,
        size: f32,
        anchor: Anchor,
        colour: Colour,
        text: String,
    },
}

#[derive(Default)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    /// For screen readers.
    pub title: String,
    pub language: Language,
    /// Later shapes cover earlier ones.
    pub shapes: Vec<Shape>,
}

impl Picture {
    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.shapes.push(Shape::Line { points: points.to_vec(), width, colour, line: Line::Solid });
    }

    /// [`Shape::Cells`] in a thin frame.
    pub fn map(&mut self, corner: Point, size: Point, cols: usize, colours: Vec<Colour>) {
        self.rectangle(corner.map(|edge| edge - 1.0), size.map(|side| side + 2.0), GREY);
        self.shapes.push(Shape::Cells { corner, size, cols, colours });
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.shapes.push(Shape::Disc { centre, radius, colour });
    }

    pub fn rectangle(&mut self, [left, top]: Point, [width, height]: Point, colour: Colour) {
        let (right, bottom) = (left + width, top + height);
        self.shapes.push(Shape::Polygon {
            points: vec![[left, top], [right, top], [right, bottom], [left, bottom]],
            colour,
        });
    }

    pub fn square(&mut self, [x, y]: Point, radius: f32, colour: Colour) {
        self.rectangle([x - radius, y - radius], [2.0 * radius; 2], colour);
    }

    pub fn text(&mut self, at: Point, size: f32, anchor: Anchor, colour: Colour, text: &str) {
        self.shapes.push(Shape::Text { at, size, anchor, colour, text: text.into() });
    }

    pub fn centred_text(&mut self, [x, y]: Point, size: f32, colour: Colour, text: &str) {
        self.text([x, y + size * 0.365], size, Anchor::Middle, colour, text);
    }
}
