//! Shapes to SVG.

use std::io::Write;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};

use crate::story::colours::{Colour, PAPER, hex};

use super::picture::{Anchor, FAINT_OPACITY, Line, Picture, Point, Shape};
use super::raster;
use super::system_font::KOREAN_FAMILIES;
use super::wording::{Origin, Wording};

/// More cells than this are embedded as an image, since a rectangle for each would choke viewers.
const MOST_RECTANGLES: usize = 10_000;

pub fn write_svg(
    out: &mut dyn Write,
    origin: &Origin,
    subject: impl Fn(&Wording) -> Picture,
) -> Result<()> {
    let Picture { width, height, title, language, shapes } = origin.compose_svg(subject);
    let tag = language.tag();
    let korean = KOREAN_FAMILIES.join(", ");
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{tag}" font-family="DejaVu Sans, Verdana, {korean}, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    writeln!(out, "<title>{}</title>", escape(&title))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, hex(PAPER))?;
    shapes.iter().try_for_each(|shape| write_shape(out, shape))?;
    Ok(writeln!(out, "</svg>")?)
}

fn write_shape(out: &mut dyn Write, shape: &Shape) -> Result<()> {
    match *shape {
        Shape::Cells { corner, size, cols, ref colours } => {
            return write_cells(out, corner, size, cols, colours);
        }
        Shape::Line { ref points, width, colour, line } => {
            write!(
                out,
                r#"<polyline points="{}" fill="none" stroke="{}" stroke-width="{width:.1}""#,
                list(points),
                hex(colour)
            )?;
            match line {
                Line::Solid => writeln!(out, "/>"),
                Line::Faint => writeln!(out, r#" stroke-opacity="{FAINT_OPACITY}"/>"#),
                Line::Dashed => {
                    writeln!(out, r#" stroke-dasharray="{width:.1} {:.1}"/>"#, width * 2.0)
                }
            }
        }
        Shape::Polygon { ref points, colour } => {
            writeln!(out, r#"<polygon points="{}" fill="{}"/>"#, list(points), hex(colour))
        }
        Shape::Disc { centre: [x, y], radius, colour } => {
            writeln!(
                out,
                r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{}"/>"#,
                hex(colour)
            )
        }
        Shape::Ring { centre: [x, y], radius, width, colour } => writeln!(
            out,
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="none" stroke="{}" stroke-width="{width:.1}"/>"#,
            hex(colour)
        ),
        Shape::Text { at: [x, y], size, anchor, colour, ref text } => {
            let anchor = match anchor {
                Anchor::Start => "",
                Anchor::Middle => r#" text-anchor="middle""#,
                Anchor::End => r#" text-anchor="end""#,
            };
            let (colour, text) = (hex(colour), escape(text));
            writeln!(
                out,
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" fill="{colour}"{anchor}>{text}</text>"#
            )
        }
    }?;
    Ok(())
}

fn write_cells(
    out: &mut dyn Write,
    [x, y]: Point,
    [width, height]: Point,
    cols: usize,
    colours: &[Colour],
) -> Result<()> {
    if colours.len() > MOST_RECTANGLES {
        let png = raster::encode_png(colours, cols as u32)?;
        return Ok(writeln!(
            out,
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,{}"/>"#,
            BASE64_STANDARD.encode(png)
        )?);
    }
    let (across, down) = (width / cols as f32, height / (colours.len() / cols) as f32);
    writeln!(
        out,
        r#"<g transform="translate({x} {y}) scale({across} {down})" shape-rendering="crispEdges">"#
    )?;
    for (row, colours) in colours.chunks(cols).enumerate() {
        let mut col = 0;
        for run in colours.chunk_by(|a, b| a == b) {
            writeln!(
                out,
                r#"<rect x="{col}" y="{row}" width="{}" height="1" fill="{}"/>"#,
                run.len(),
                hex(run[0])
            )?;
            col += run.len();
        }
    }
    Ok(writeln!(out, "</g>")?)
}

fn list(points: &[Point]) -> String {
    points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).collect::<Vec<_>>().join(" ")
}

/// For element content only. Control characters were spelt out before the text got here.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
