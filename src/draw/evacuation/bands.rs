//! Round bands of minutes.

use crate::story::colours::{Colour, INK, URGENCY_SCALE, on_scale};

use crate::draw::font;
use crate::draw::picture::{Anchor, Picture, Point};

const MOST_BANDS: usize = 7;
/// The latest one in so many values has no say in the width, so that a few stragglers cannot
/// squeeze all others into one band.
const VALUES_TO_A_STRAGGLER: usize = 50;
/// In tenths of a minute, which are exact. They follow the clock up to a day.
const CLOCK_WIDTHS: [u32; 15] =
    [1, 2, 5, 10, 20, 50, 100, 150, 300, 600, 1200, 1800, 3600, 7200, 14400];
const TICK_SIZE: f32 = 14.0;
const BAR_HEIGHT: f32 = 16.0;

/// A band holds its upper end, because setting off at the latest departure itself is too late.
pub struct Bands {
    /// In minutes, from the first band's lower end.
    edges: Vec<f64>,
    /// Whether a last band holds all that is later than those.
    is_open: bool,
}

impl Bands {
    pub const HEIGHT: f32 = BAR_HEIGHT + TICK_SIZE + 8.0;

    /// `None` if there are no minutes.
    pub fn fitting(mut minutes: Vec<f32>) -> Option<Self> {
        let least = minutes.iter().copied().reduce(f32::min)?;
        let most = minutes.iter().copied().reduce(f32::max)?;
        let rank = minutes.len() - 1 - minutes.len() / VALUES_TO_A_STRAGGLER;
        let usual = *minutes.select_nth_unstable_by(rank, f32::total_cmp).1;
        let longer = (4..40).flat_map(|power| [2.0, 5.0, 10.0].map(|by| by * 10_f64.powi(power)));
        let span = |tenths: f64, to: f32| (below(to, tenths) - below(least, tenths)) + 1.0;
        let mut widths = CLOCK_WIDTHS.map(f64::from).into_iter().chain(longer);
        let tenths = widths.find(|&tenths| span(tenths, usual) <= MOST_BANDS as f64)?;
        let count = span(tenths, most).min(span(tenths, usual) + 1.0).min(MOST_BANDS as f64);
        let is_open = span(tenths, most) > count;
        let closed = count as u32 - u32::from(is_open);
        let edge = |band: u32| (below(least, tenths) + f64::from(band)) * tenths / 10.0;
        Some(Self { edges: (0..=closed).map(edge).collect(), is_open })
    }

    /// These do not depend on the map, so that two maps have the same colours.
    pub fn ending_at(minutes: &[f64]) -> Self {
        Self { edges: [&[0.0], minutes].concat(), is_open: true }
    }

    pub fn edges(&self) -> &[f64] {
        &self.edges
    }

    fn count(&self) -> usize {
        self.edges.len() - usize::from(!self.is_open)
    }

    pub fn colour(&self, minutes: f32) -> Colour {
        let band = self.edges[1..].partition_point(|&end| (end as f32) < minutes);
        self.colour_of(band.min(self.count() - 1))
    }

    fn colour_of(&self, band: usize) -> Colour {
        on_scale(URGENCY_SCALE, band as u64, self.count() as u64 - 1)
    }

    fn ticks(&self) -> Vec<String> {
        let tick = |&minutes: &f64| match minutes {
            ..1e8 => minutes.to_string(),
            _ => format!("{:e}", minutes as f32),
        };
        self.edges.iter().map(tick).chain(self.is_open.then(|| "…".into())).collect()
    }

    /// Draws the key: a bar of the colours, over the minutes at their edges.
    pub fn draw(&self, picture: &mut Picture, [left, top]: Point) {
        let ticks = self.ticks();
        let widest = ticks.iter().map(|tick| font::width(tick, TICK_SIZE)).fold(0.0, f32::max);
        let step = (widest + 8.0).max(52.0).ceil();
        let left = left + (font::width(&ticks[0], TICK_SIZE) / 2.0).round();
        for (edge, tick) in ticks.into_iter().enumerate() {
            let x = left + edge as f32 * step;
            if edge < self.count() {
                picture.rectangle([x, top], [step, BAR_HEIGHT], self.colour_of(edge));
            }
            picture.rectangle([x, top], [1.0, BAR_HEIGHT + 4.0], INK);
            picture.text([x, top + Self::HEIGHT - 3.0], TICK_SIZE, Anchor::Middle, INK, &tick);
        }
    }
}

/// How many whole bands lie below the one that holds these minutes.
fn below(minutes: f32, tenths: f64) -> f64 {
    ((f64::from(minutes) * 10.0 / tenths).ceil() - 1.0).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(minutes: impl IntoIterator<Item = f32>) -> String {
        Bands::fitting(Vec::from_iter(minutes)).unwrap().ticks().join(" ")
    }

    #[test]
    fn the_edges_are_round_at_every_scale() {
        assert_eq!(ticks([15.02, 44.0]), "15 20 25 30 35 40 45");
        assert_eq!(ticks([0.01, 0.29]), "0 0.1 0.2 0.3");
        assert_eq!(ticks([3.0, 290.0]), "0 60 120 180 240 300");
        assert_eq!(ticks([1.0, 3e9]), "0 5e8 1e9 1.5e9 2e9 2.5e9 3e9");
        assert!(Bands::fitting(vec![0.0, f32::MAX]).is_some() && Bands::fitting(vec![]).is_none());
    }

    #[test]
    fn a_straggler_gets_an_open_band() {
        assert_eq!(ticks((1..=100).map(|at| at as f32 / 4.0).chain([1e6])), "0 5 10 15 20 25 …");
    }

    #[test]
    fn a_band_never_promises_a_minute_that_is_too_late() {
        let bands = Bands::fitting(vec![1.0, 30.0]).unwrap();
        assert_eq!(bands.colour(10.0), bands.colour(5.1));
        assert_ne!(bands.colour(10.0), bands.colour(10.1));
    }
}
