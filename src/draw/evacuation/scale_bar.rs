use crate::story::colours::{INK, PAPER};

use crate::draw::font;
use crate::draw::picture::{Anchor, Picture, Point};

const LONGEST: f64 = 200.0;
const TEXT_SIZE: f32 = 14.0;

/// Draws a bar of a round length, with its label. They end at `right`.
pub fn draw(picture: &mut Picture, [right, top]: Point, pixels_a_metre: f64) {
    let (metres, label) = round_length(LONGEST / pixels_a_metre);
    let length = (metres * pixels_a_metre) as f32;
    let left = (right - font::width(&label, TEXT_SIZE) - 6.0 - length).round();
    picture.rectangle([left, top], [length, 8.0], INK);
    picture.rectangle([left + length / 2.0, top + 1.0], [length / 2.0 - 1.0, 6.0], PAPER);
    picture.text([left - 6.0, top + 9.0], TEXT_SIZE, Anchor::End, INK, "0");
    picture.text([left + length + 6.0, top + 9.0], TEXT_SIZE, Anchor::Start, INK, &label);
}

/// The longest of 1, 2 and 5 times a power of ten that fits, and its name.
fn round_length(most: f64) -> (f64, String) {
    let power = 10_f64.powf(most.log10().floor());
    let metres = [5.0, 2.0].map(|by| by * power).into_iter().find(|&metres| metres <= most);
    let metres = metres.unwrap_or(power);
    // Single precision drops the dust that a power of ten leaves.
    match metres as f32 {
        1000.0.. => (metres, format!("{} km", (metres / 1000.0) as f32)),
        short => (metres, format!("{short} m")),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn lengths_are_round() {
        let names = [0.06, 1.0, 999.0, 1000.0, 49_000.0].map(|most| super::round_length(most).1);
        assert_eq!(names, ["0.05 m", "1 m", "500 m", "1 km", "20 km"]);
    }
}
