use crate::messages::Language;
use crate::story::colours::{Colour, PAPER};

pub type Point = [f32; 2];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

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
        opacity: f32,
        dashed: bool,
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
    pub const BACKGROUND: Colour = PAPER;

    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.shapes.push(Shape::Line {
            points: points.to_vec(),
            width,
            colour,
            opacity: 1.0,
            dashed: false,
        });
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

    pub fn text(
        &mut self,
        at: Point,
        size: f32,
        anchor: Anchor,
        colour: Colour,
        text: impl Into<String>,
    ) {
        self.shapes.push(Shape::Text { at, size, anchor, colour, text: text.into() });
    }

    pub fn centred_text(
        &mut self,
        [x, y]: Point,
        size: f32,
        colour: Colour,
        text: impl Into<String>,
    ) {
        self.text([x, y + size * 0.365], size, Anchor::Middle, colour, text);
    }
}
