//! The people, as dots. Where several would overlap, one dot shows the worst of them.

use std::collections::BTreeMap;

use crate::gis::Lot;
use crate::messages::{Message, evacuation_map as words};
use crate::story::colours::{Colour, EXIT, GREY, LOST, PAPER, WAY};

use super::blocks::Blocks;
use super::subject::Subject;
use crate::draw::legend::{Legend, Sign};
use crate::draw::picture::{Picture, Point};

/// In pixels. It also bounds the number of dots.
const SPACING: f32 = 5.0;
/// So few people get larger dots.
const FEW: usize = 200;

/// Those in danger are larger, and so do not depend on colour.
struct Dot {
    lots: &'static [Lot],
    colour: Colour,
    radius: f32,
    label: fn() -> Message,
}

/// The later ones are drawn on top.
const DOTS: [Dot; 4] = [
    Dot { lots: &[Lot::InTime], colour: EXIT, radius: 1.4, label: words::people_in_time },
    Dot { lots: &[Lot::OffGround], colour: GREY, radius: 1.4, label: words::people_off_ground },
    Dot { lots: &[Lot::Stranded], colour: WAY, radius: 1.9, label: words::people_stranded },
    Dot {
        lots: &[Lot::TooLate, Lot::Caught],
        colour: LOST,
        radius: 2.4,
        label: words::people_lost,
    },
];

/// `corner` is the map's. Returns the legend's entries.
pub fn draw(picture: &mut Picture, subject: &Subject, blocks: &Blocks, corner: Point) -> Legend {
    let mut worst: BTreeMap<[u32; 2], (Lot, Point)> = BTreeMap::new();
    for &(position, lot) in subject.people {
        let point = blocks.point(position);
        if (0..2).all(|axis| (0.0..=blocks.size[axis]).contains(&point[axis])) {
            let shown = worst.entry(point.map(|at| (at / SPACING) as u32)).or_insert((lot, point));
            if lot < shown.0 {
                *shown = (lot, point);
            }
        }
    }
    let (scale, mut entries) = (if worst.len() <= FEW { 2.0 } else { 1.0 }, Vec::new());
    for Dot { lots, colour, radius, label } in DOTS {
        let mut own = worst.values().filter(|(lot, _)| lots.contains(lot)).peekable();
        entries.extend(own.peek().map(|_| (Sign::Dot(colour, 2.0 * radius), label())));
        for (_, [x, y]) in own {
            let centre = [corner[0] + x, corner[1] + y];
            picture.disc(centre, scale * radius + 0.7, PAPER);
            picture.disc(centre, scale * radius, colour);
        }
    }
    entries
}
