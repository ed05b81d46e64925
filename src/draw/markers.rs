//! The signs on a map. Each has a shape of its own, so none depends on colour.

use crate::story::colours::{ALERT, Colour, EXIT, FLOOD_SCALE, INK, PAPER, ROUTE, WAY};

use super::picture::{Line, Picture, Point, Shape};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Start,
    Walker,
    Exit,
    Source,
    Closest,
    Cut,
    Shelter,
    CoveredShelter,
    Refuge,
}

impl Marker {
    /// The colour behind a number that is written over the marker. A ring leaves room for one.
    pub fn plate(self) -> Option<Colour> {
        match self {
            Self::Start => Some(PAPER),
            Self::Walker => Some(ROUTE),
            Self::Exit => Some(EXIT),
            Self::Source => Some(FLOOD_SCALE[0]),
            Self::Cut => Some(ALERT),
            Self::Closest | Self::Shelter | Self::CoveredShelter | Self::Refuge => None,
        }
    }

    /// Returns whether it has a letter, and room for it.
    pub fn draw_letter(self, picture: &mut Picture, centre: Point, radius: f32) -> bool {
        let (letter, colour) = match self {
            _ if radius < 6.0 => return false,
            Self::Start => ("S", INK),
            Self::Exit => ("D", PAPER),
            _ => return false,
        };
        picture.centred_text(centre, radius * 1.3, colour, letter);
        true
    }

    pub fn draw(self, picture: &mut Picture, centre: Point, radius: f32) {
        let [x, y] = centre;
        let edge = (radius * 0.14).max(1.0);
        match self {
            Self::Start | Self::Walker => {
                picture.disc(centre, radius, INK);
                picture.disc(
                    centre,
                    radius - edge,
                    if self == Self::Start { PAPER } else { ROUTE },
                );
            }
            Self::Exit => {
                picture.square(centre, radius, PAPER);
                picture.square(centre, radius - edge, EXIT);
            }
            Self::Source => {
                for (reach, colour) in
                    [(radius * 1.1, PAPER), (radius * 1.1 - edge * 2.2, FLOOD_SCALE[0])]
                {
                    let points =
                        vec![[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y]];
                    picture.shapes.push(Shape::Polygon { points, colour });
                }
            }
            Self::Closest => {
                for (width, colour) in [(edge * 2.8, PAPER), (edge * 1.5, ALERT)] {
                    picture.shapes.push(Shape::Ring {
                        centre,
                        radius: radius * 1.25,
                        width,
                        colour,
                    });
                }
            }
            Self::Shelter => {
                draw_house(picture, centre, radius * 1.1, PAPER);
                draw_house(picture, centre, radius * 1.1 - edge * 1.3, EXIT);
            }
            Self::CoveredShelter => {
                for (share, colour) in [(1.1, PAPER), (0.92, INK), (0.58, PAPER)] {
                    draw_house(picture, centre, radius * share, colour);
                }
            }
            Self::Refuge => {
                for (share, colour) in [(1.3, PAPER), (0.95, WAY)] {
                    draw_arrowhead(picture, centre, (-1, 0), radius * share, colour);
                }
            }
            Self::Cut => {
                let arm = radius * 0.7;
                for (width, colour) in [(radius * 0.7, PAPER), (radius * 0.4, ALERT)] {
                    picture.line(&[[x - arm, y - arm], [x + arm, y + arm]], width, colour);
                    picture.line(&[[x - arm, y + arm], [x + arm, y - arm]], width, colour);
                }
            }
        }
    }
}

fn draw_house(picture: &mut Picture, [x, y]: Point, radius: f32, colour: Colour) {
    let outline = [[0.0, -1.15], [0.9, -0.25], [0.9, 0.9], [-0.9, 0.9], [-0.9, -0.25]];
    let points = outline.map(|[right, down]: Point| [x + right * radius, y + down * radius]);
    picture.shapes.push(Shape::Polygon { points: points.to_vec(), colour });
}

/// The width of the gap in [`draw_way_over_bands`].
pub const WAY_MIDDLE: f32 = 3.0;

/// Two blue lines side by side, for ground on which orange is a time.
pub fn draw_way_over_bands(picture: &mut Picture, points: &[Point]) {
    for (width, colour) in [(10.5, PAPER), (8.5, WAY), (WAY_MIDDLE + 1.5, PAPER)] {
        picture.line(points, width, colour);
    }
}

/// An orange line with a dark edge.
pub fn draw_route(picture: &mut Picture, points: &[Point], width: f32) {
    picture.line(points, width + (width * 0.4).max(2.0), INK);
    picture.line(points, width, ROUTE);
}

/// The part of a way that the walker cannot take.
pub fn draw_lost_way(picture: &mut Picture, points: &[Point], width: f32) {
    let width = (width * 0.5).max(2.0);
    picture.line(points, width + 2.0, PAPER);
    let points = points.to_vec();
    picture.shapes.push(Shape::Line { points, width, colour: INK, line: Line::Dashed });
}

/// A triangle around `centre` that points along `step`, given in rows and columns.
pub fn draw_arrowhead(
    picture: &mut Picture,
    [x, y]: Point,
    step: (isize, isize),
    radius: f32,
    colour: Colour,
) {
    let heading = (step.0 as f32).atan2(step.1 as f32);
    let corner =
        |turn: f32| [x + radius * (heading + turn).cos(), y + radius * (heading + turn).sin()];
    picture.shapes.push(Shape::Polygon { points: [0.0, 2.25, -2.25].map(corner).to_vec(), colour });
}
