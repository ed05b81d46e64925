//! Shapes to pixels, and pixels to PNG.

use std::io::Write;

use crate::messages::pictures;
use ab_glyph::Font;
use anyhow::Result;
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform,
};

use crate::story::colours::{Colour, PAPER, blend};

use super::font;
use super::picture::{Anchor, FAINT_OPACITY, Line, Picture, Point, Shape};
use super::wording::{Origin, Wording};

pub fn write_png(
    out: &mut dyn Write,
    origin: &Origin,
    subject: impl Fn(&Wording) -> Picture,
) -> Result<()> {
    let (picture, _) = origin.compose_pixels(subject);
    // A small picture is drawn at twice its size, to stay sharp on a slide.
    let zoom = if picture.width.max(picture.height) <= 1000 { 2 } else { 1 };
    Ok(out.write_all(&encode_png(&render(&picture, zoom)?, picture.width * zoom)?)?)
}

pub(super) fn encode_png(pixels: &[Colour], width: u32) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, pixels.len() as u32 / width);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(3));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels.as_flattened())?;
    writer.finish()?;
    Ok(bytes)
}

pub(super) fn render(picture: &Picture, zoom: u32) -> Result<Vec<Colour>> {
    let pixmap =
        Pixmap::new(picture.width * zoom, picture.height * zoom).ok_or_else(pictures::too_large)?;
    let mut surface = Surface { pixmap, zoom: zoom as f32 };
    surface.pixels().fill(opaque(PAPER));
    picture.shapes.iter().for_each(|shape| surface.draw(shape));
    Ok(surface.pixels().iter().map(|&[red, green, blue, _]| [red, green, blue]).collect())
}

struct Surface {
    pixmap: Pixmap,
    zoom: f32,
}

impl Surface {
    fn pixels(&mut self) -> &mut [[u8; 4]] {
        self.pixmap.data_mut().as_chunks_mut().0
    }

    fn draw(&mut self, shape: &Shape) {
        match *shape {
            Shape::Cells { corner, size, cols, ref colours } => {
                self.cells(corner, size, cols, colours)
            }
            Shape::Line { ref points, width, colour, line } => {
                self.stroke(path_through(points), width, colour, line)
            }
            Shape::Polygon { ref points, colour } => self.fill(path_through(points), colour),
            Shape::Disc { centre: [x, y], radius, colour } => {
                self.fill(PathBuilder::from_circle(x, y, radius), colour)
            }
            Shape::Ring { centre: [x, y], radius, width, colour } => {
                self.stroke(PathBuilder::from_circle(x, y, radius), width, colour, Line::Solid)
            }
            Shape::Text { at, size, anchor, colour, ref text } => {
                self.text(at, size, anchor, colour, text)
            }
        }
    }

    fn fill(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            let zoom = Transform::from_scale(self.zoom, self.zoom);
            self.pixmap.fill_path(&path, &paint(colour, 1.0), FillRule::Winding, zoom, None);
        }
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Colour, line: Line) {
        let Some(path) = path else { return };
        let dash = StrokeDash::new(vec![width, width * 2.0], 0.0).filter(|_| line == Line::Dashed);
        let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
        let stroke = Stroke { width, dash, line_cap, line_join, ..Stroke::default() };
        let paint = paint(colour, if line == Line::Faint { FAINT_OPACITY } else { 1.0 });
        let zoom = Transform::from_scale(self.zoom, self.zoom);
        self.pixmap.stroke_path(&path, &paint, &stroke, zoom, None);
    }

    fn cells(&mut self, corner: Point, size: Point, cols: usize, colours: &[Colour]) {
        let [[left, top], [width, height]] =
            [corner, size].map(|point| point.map(|value| (value * self.zoom) as usize));
        let (stride, rows) = (self.pixmap.width() as usize, colours.len() / cols);
        let columns: Vec<usize> = (0..width).map(|x| x * cols / width).collect();
        for (y, line) in self.pixels().chunks_mut(stride).skip(top).take(height).enumerate() {
            let row = &colours[y * rows / height * cols..];
            line.iter_mut()
                .skip(left)
                .zip(&columns)
                .for_each(|(pixel, &col)| *pixel = opaque(row[col]));
        }
    }

    fn text(&mut self, at: Point, size: f32, anchor: Anchor, colour: Colour, text: &str) {
        let (size, [width, height]) =
            (size * self.zoom, [self.pixmap.width(), self.pixmap.height()].map(|side| side as i32));
        let share = match anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => 0.5,
            Anchor::End => 1.0,
        };
        let pen = ab_glyph::point(
            at[0] * self.zoom - share * font::width(text, size),
            (at[1] * self.zoom).round(),
        );
        let pixels = self.pixels();
        for (font, glyph) in font::lay_out(text, size, pen) {
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|right, down, coverage| {
                let (x, y) = (corner.x as i32 + right as i32, corner.y as i32 + down as i32);
                if (0..width).contains(&x) && (0..height).contains(&y) {
                    let pixel = &mut pixels[(y * width + x) as usize];
                    *pixel =
                        opaque(blend([pixel[0], pixel[1], pixel[2]], colour, coverage.min(1.0)));
                }
            });
        }
    }
}

fn opaque([red, green, blue]: Colour) -> [u8; 4] {
    [red, green, blue, 255]
}

fn paint([red, green, blue]: Colour, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn path_through(points: &[Point]) -> Option<Path> {
    let (&[x, y], rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    rest.iter().for_each(|&[x, y]| path.line_to(x, y));
    path.finish()
}
