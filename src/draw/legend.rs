use crate::messages::Message;
use crate::story::colours::{Colour, FLOOD_SCALE, GREY, INK, Scale, on_scale};

use super::font;
use super::markers::{self, Marker};
use super::picture::{Anchor, Picture, Point, Shape};

const TEXT_SIZE: f32 = 15.0;
const LINE_HEIGHT: f32 = 30.0;
const SIGN_WIDTH: f32 = 26.0;
const MARKER_RADIUS: f32 = 10.0;
const BAR_WIDTH: f32 = 150.0;

#[derive(Clone, Copy)]
pub enum Sign {
    Swatch(Colour),
    /// With its radius.
    Dot(Colour, f32),
    Marker(Marker),
    Route,
    LostWay,
    WayOverBands,
    Arrow,
    /// From 0 to this value.
    Scale(Scale, u64),
}

pub type Legend = Vec<(Sign, Message)>;

/// Lays the entries out in lines from `corner`, and returns where the last line ends.
pub fn draw(
    picture: &mut Picture,
    entries: &[(Sign, Message)],
    lettered: &[Marker],
    corner: Point,
    width: f32,
) -> f32 {
    let [mut x, mut y] = [corner[0], corner[1] + LINE_HEIGHT / 2.0];
    for &(sign, ref label) in entries {
        let label = label.text(picture.language);
        let label = match sign {
            Sign::Scale(..) => format!("{label} 0"),
            _ => label.to_owned(),
        };
        let label_width = font::width(&label, TEXT_SIZE);
        let length = match sign {
            Sign::Scale(_, most) => {
                label_width + BAR_WIDTH + 12.0 + font::width(&most.to_string(), TEXT_SIZE)
            }
            _ => SIGN_WIDTH + 6.0 + label_width,
        };
        if x > corner[0] && x + length > corner[0] + width {
            (x, y) = (corner[0], y + LINE_HEIGHT);
        }
        let indent = if matches!(sign, Sign::Scale(..)) { 0.0 } else { SIGN_WIDTH + 6.0 };
        picture.text([x + indent, y + 5.0], TEXT_SIZE, Anchor::Start, INK, &label);
        draw_sign(picture, sign, [if indent == 0.0 { x + label_width + 6.0 } else { x }, y]);
        if let Sign::Marker(marker) = sign
            && lettered.contains(&marker)
        {
            marker.draw_letter(picture, [x + SIGN_WIDTH / 2.0, y], MARKER_RADIUS);
        }
        x += length + 20.0;
    }
    y + LINE_HEIGHT / 2.0
}

fn draw_sign(picture: &mut Picture, sign: Sign, [left, y]: Point) {
    let centre = [left + SIGN_WIDTH / 2.0, y];
    let line = [[left + 3.0, y], [left + SIGN_WIDTH - 3.0, y]];
    match sign {
        Sign::Swatch(colour) => {
            picture.square(centre, 10.0, GREY);
            picture.square(centre, 9.0, colour);
        }
        Sign::Dot(colour, radius) => picture.disc(centre, radius, colour),
        Sign::Marker(Marker::Closest) => {
            // Water shows through the ring, which tells it from a start that has no letter.
            picture.disc(centre, 9.0, FLOOD_SCALE[1]);
            Marker::Closest.draw(picture, centre, 7.5);
        }
        Sign::Marker(Marker::Source) => {
            picture.square(centre, 11.0, FLOOD_SCALE[0]);
            Marker::Source.draw(picture, centre, 8.0);
        }
        Sign::Marker(marker) => marker.draw(picture, centre, MARKER_RADIUS),
        Sign::Route => markers::draw_route(picture, &line, 5.0),
        Sign::LostWay => markers::draw_lost_way(picture, &line, 5.0),
        Sign::WayOverBands => markers::draw_way_over_bands(picture, &line),
        Sign::Arrow => markers::draw_arrowhead(picture, centre, (0, 1), 7.0, INK),
        Sign::Scale(scale, most) => {
            let steps = most.min(49);
            let colours: Vec<Colour> =
                (0..=steps).map(|step| on_scale(scale, step, steps)).collect();
            let (corner, size) = ([left.round(), (y - 9.0).round()], [BAR_WIDTH, 18.0]);
            picture.shapes.push(Shape::Cells { corner, size, cols: colours.len(), colours });
            picture.text(
                [left + BAR_WIDTH + 6.0, y + 5.0],
                TEXT_SIZE,
                Anchor::Start,
                INK,
                &most.to_string(),
            );
        }
    }
}
