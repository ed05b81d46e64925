//! Numbers and no-data, as the programs that write rasters spell them.

use super::error::{ParseError, ParseErrorKind, Spot};
use super::text::Text;
use crate::messages::input_raster;

/// How far ahead to look for a sign that a raster holds floats.
const LOOKAHEAD: usize = 32 * 1024;

/// Reads a number with a decimal point or comma. The spellings of "no value" give NaN.
pub(crate) fn parse(word: &str) -> Option<f64> {
    word.parse().ok().or_else(|| {
        let word = word.replacen(',', ".", 1).to_ascii_lowercase();
        word.parse().ok().or_else(|| parse_special(&word))
    })
}

fn parse_special(word: &str) -> Option<f64> {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    // Microsoft's older C library pads these as if they were digits: `1.#INF00e+000`.
    match unsigned.trim_end_matches('0').trim_end_matches("e+").trim_end_matches('0') {
        "1.#inf" => Some(if word.starts_with('-') { f64::NEG_INFINITY } else { f64::INFINITY }),
        "1.#ind" | "1.#qnan" | "1.#snan" => Some(f64::NAN),
        _ => (word == "null" || matches!(unsigned, "nan(ind)" | "nan(snan)")).then_some(f64::NAN),
    }
}

/// `1,500` is one and a half only in a file that also has a comma which cannot mark thousands.
#[derive(Default)]
pub(super) struct Commas {
    are_decimal: bool,
    doubt: Option<(String, Spot)>,
}

impl Commas {
    /// Call with each number that has just been read.
    pub(super) fn see(&mut self, text: &mut Text, word: &str) {
        let Some((whole, rest)) = word.trim_start_matches(['-', '+']).split_once(',') else {
            return;
        };
        let could_group = (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && rest.bytes().all(|byte| byte.is_ascii_digit());
        if could_group {
            self.doubt.get_or_insert_with(|| (word.to_owned(), text.spot_of(word)));
        } else {
            self.are_decimal = true;
        }
    }

    pub(super) fn check(&self) -> Result<(), ParseError> {
        let doubt = self.doubt.as_ref().filter(|_| !self.are_decimal);
        let Some((word, spot)) = doubt else { return Ok(()) };
        Err(spot.error(
            ParseErrorKind::Symbol,
            input_raster::ambiguous_comma(word),
            input_raster::use_decimal_point(),
        ))
    }
}

/// Tells no-data as GDAL does: exactly among integers, and to a few roundings among 32-bit floats.
pub(super) struct NoData {
    word: String,
    value: f64,
    floats: bool,
}

impl NoData {
    /// Call before the first value.
    pub(super) fn new(word: &str, text: &mut Text) -> Self {
        let value = parse(word).unwrap_or(f64::NAN);
        let ahead = text.ahead(LOOKAHEAD).iter().take(LOOKAHEAD);
        let floats = word.as_bytes().iter().chain(ahead).any(marks_float)
            || f64::from(value as i32) != value;
        Self { word: word.to_owned(), value, floats }
    }

    pub(super) fn is_word(&self, word: &str) -> bool {
        word == self.word
    }

    pub(super) fn is_value(&mut self, word: &str, value: f64) -> bool {
        self.floats = self.floats || word.as_bytes().iter().any(marks_float);
        is_no_data(value, self.value, self.floats)
    }
}

#[inline]
pub(crate) fn is_no_data(value: f64, no_data: f64, among_floats: bool) -> bool {
    // Writers print the extreme floats with as few as six digits.
    let same_extreme = no_data.abs() > 1e38 && (value / no_data - 1.0).abs() < 1e-5;
    let (single, no_single) = (f64::from(value as f32), f64::from(no_data as f32));
    let slack = 2.0 * f64::from(f32::EPSILON) * (single + no_single).abs();
    let same_single = slack.is_finite() && (single - no_single).abs() <= slack;
    value == no_data || value.is_nan() || same_extreme || (among_floats && same_single)
}

fn marks_float(byte: &u8) -> bool {
    b".,eE".contains(byte)
}
