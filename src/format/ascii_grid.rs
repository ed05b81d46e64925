//! ESRI ASCII grids, as maps and as arrival rasters.

use std::fmt;
use std::io::Read;

use super::canvas::{Canvas, Content, check_size, out_of_memory, whole_number};
use super::error::{ParseError, ParseErrorKind, Spot, counted, quoted};
use super::opening::{self, Opening};
use super::rows::{Size, swapped_error};
use super::text::{Input, Text, Token};
use crate::{Arrival, Grid, Rules};

const KEYS: [&str; 10] = [
    "ncols",
    "nrows",
    "xllcorner",
    "xllcenter",
    "yllcorner",
    "yllcenter",
    "cellsize",
    "dx",
    "dy",
    "nodata_value",
];
/// What the format takes for no-data when the header names nothing else.
const DEFAULT_NO_DATA: f64 = -9999.0;
const HEADER: &str = "an ESRI ASCII grid starts with lines such as `ncols 4`, `nrows 3`, \
                      `xllcorner 0`, `yllcorner 0` and `cellsize 1`";

pub(super) fn is_key(word: &str) -> bool {
    KEYS.contains(&word)
}

/// Where an ESRI ASCII grid lies in the world. The default has its corner at 0, 0 and cells of size 1.
///
/// `Display` writes the header lines for the origin and the cell size, with the input's own digits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Georeference {
    lines: Vec<(&'static str, String)>,
}

impl Georeference {
    /// Whether two grids of one size cover the same ground, to within a hundredth of a cell.
    pub fn aligns_with(&self, other: &Self) -> bool {
        [["xllcorner", "xllcenter", "dx"], ["yllcorner", "yllcenter", "dy"]].iter().all(|keys| {
            let ((corner, step), (other_corner, other_step)) = (self.axis(keys), other.axis(keys));
            (corner - other_corner).abs() <= step.abs() / 100.0
                && (step - other_step).abs() <= step.abs() / 1e5
        })
    }

    fn axis(&self, [corner, centre, step]: &[&str; 3]) -> (f64, f64) {
        let step = self.number(step).or(self.number("cellsize")).unwrap_or(1.0);
        let from_centre = self.number(centre).map(|centre| centre - step / 2.0);
        (self.number(corner).or(from_centre).unwrap_or(0.0), step)
    }

    fn number(&self, key: &str) -> Option<f64> {
        self.lines.iter().find(|line| line.0 == key)?.1.parse().ok()
    }
}

impl fmt::Display for Georeference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups = [(&KEYS[2..4], "0"), (&KEYS[4..6], "0"), (&KEYS[6..9], "1")];
        for (keys, default) in groups {
            let mut given = self.lines.iter().filter(|line| keys.contains(&line.0)).peekable();
            if given.peek().is_none() {
                writeln!(f, "{} {default}", keys[0])?;
            }
            given.try_for_each(|(key, value)| writeln!(f, "{key} {value}"))?;
        }
        Ok(())
    }
}

struct Header {
    size: Size,
    no_data: f64,
    georeference: Georeference,
    spot: Spot,
}

pub(super) fn read(text: &mut Input) -> Result<(Grid, Georeference), ParseError> {
    let header = read_header(text)?;
    let mut canvas = Canvas::default();
    read_values(text, &header, |text, _, value| {
        let content =
            if value.is_none_or(|value| value == 0.0) { Content::Wall } else { Content::Floor };
        canvas.push(content).map_err(|_| out_of_memory(text))
    })?;
    Ok((canvas.into_grid(header.size.cols), header.georeference))
}

impl Arrival {
    /// Reads an ESRI ASCII grid of minutes. They are rounded up, and no-data is never.
    pub fn read_ascii_grid(source: impl Read) -> Result<(Self, Georeference), ParseError> {
        let text: &mut Input = &mut Text::new(source);
        let arrival = read_arrival(text);
        text.check_reads().and(arrival)
    }
}

fn read_arrival(text: &mut Input) -> Result<(Arrival, Georeference), ParseError> {
    if opening::find(text, None, &mut Vec::new())? != Opening::AsciiGrid {
        let message = "an arrival raster must be an ESRI ASCII grid";
        return Err(text.spot().error(ParseErrorKind::Header, message, HEADER));
    }
    let header = read_header(text)?;
    let mut minutes = Vec::new();
    read_values(text, &header, |text, word, value| {
        let minute = value.filter(|&value| value != f64::INFINITY).map(|value| {
            // Whole numbers beyond 2^53 would lose digits as floats.
            let minute = word.parse().unwrap_or(value.ceil() as u64);
            (value >= 0.0 && minute <= Rules::MAX_MINUTE).then_some(minute).ok_or_else(|| {
                let message = format!("{} is not a minute from 0 to 2^62", quoted(word));
                let help =
                    "if it stands for \"never\", name it in a `NODATA_value` line of the header";
                text.spot_of(word).error(ParseErrorKind::Symbol, message, help)
            })
        });
        Arrival::push(&mut minutes, minute.transpose()?).map_err(|_| out_of_memory(text))
    })?;
    Ok((Arrival::from_pushed(header.size.cols, minutes), header.georeference))
}

fn read_header(text: &mut Input) -> Result<Header, ParseError> {
    let spot = text.spot();
    let mut given = Georeference::default();
    let (mut key, mut value) = (String::new(), String::new());
    let error = |text: &mut Input, word: &str, problem: &str| {
        text.spot_of(word).error(
            ParseErrorKind::Header,
            format!("{} {problem}", quoted(word)),
            HEADER,
        )
    };
    while text.skip_filler()? != Token::End && starts_with_key(&text.peek_line().0) {
        text.read_word(&mut key);
        let known = KEYS.into_iter().find(|known| known.eq_ignore_ascii_case(&key));
        let known = known.ok_or_else(|| error(text, &key, "is not a known header key"))?;
        // A corner and a centre are two ways to give the same thing.
        if given
            .lines
            .iter()
            .any(|line| line.0.get(..4).unwrap_or(line.0) == known.get(..4).unwrap_or(known))
        {
            return Err(error(text, &key, "repeats what the header has already given"));
        }
        text.skip_blanks()?;
        text.read_word(&mut value);
        let valid = match known {
            "ncols" | "nrows" => whole_number(&value).is_some(),
            "cellsize" | "dx" | "dy" => {
                value.parse().is_ok_and(|size: f64| size.is_normal() && size > 0.0)
            }
            _ => {
                value.parse().is_ok_and(|number: f64| number.is_finite() || known == "nodata_value")
            }
        };
        if !valid {
            return Err(error(text, &value, &format!("is not a valid value for `{known}`")));
        }
        if !matches!(text.skip_blanks()?, Token::LineEnd | Token::End) {
            text.read_word(&mut value);
            return Err(error(text, &value, "should not follow on this line"));
        }
        given.lines.push((known, value.clone()));
    }
    let side = |key: &str| {
        let missing =
            || spot.error(ParseErrorKind::Header, format!("the header has no `{key}`"), HEADER);
        given.number(key).map(|side| side as usize).ok_or_else(missing)
    };
    let size = Size { rows: side("nrows")?, cols: side("ncols")? };
    check_size(size.rows, size.cols, &spot)?;
    if given.number("dx").is_some() != given.number("dy").is_some() {
        let (message, help) =
            ("the header has only one of `dx` and `dy`", "give both, or `cellsize`");
        return Err(spot.error(ParseErrorKind::Header, message, help));
    }
    let no_data = given.number("nodata_value").unwrap_or(DEFAULT_NO_DATA);
    given.lines.retain(|line| KEYS[2..9].contains(&line.0));
    Ok(Header { size, no_data, georeference: given, spot })
}

fn starts_with_key(line: &str) -> bool {
    let word = line.split(' ').next().unwrap_or_default();
    word.starts_with(char::is_alphabetic) && word.parse::<f64>().is_err()
}

/// Hands each value to `take` with its text, as `None` for no-data. Rows may wrap.
fn read_values(
    text: &mut Input,
    header: &Header,
    mut take: impl FnMut(&mut Input, &str, Option<f64>) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let Size { rows, cols } = header.size;
    let wrong_count = |text: &mut Input, found: String| {
        let (said, total) = (counted(rows, "row"), counted(rows * cols, "value"));
        let message =
            format!("the header says {said} of {cols}, which is {total}, but there are {found}");
        text.spot().error(
            ParseErrorKind::RowCount,
            message,
            "correct `nrows` and `ncols`, or the values",
        )
    };
    let mut word = String::new();
    // Holds while every line so far has had `rows` values, as if the header were swapped.
    let mut lines_fit_swapped = rows > 1 && cols > 1 && cols % rows != 0;
    for index in 0..rows * cols {
        let line_before = text.line_and_column().0;
        if text.skip_filler()? == Token::End {
            return Err(wrong_count(text, format!("only {index}")));
        }
        let starts_line = text.line_and_column().0 != line_before;
        lines_fit_swapped = lines_fit_swapped && (index == 0 || starts_line == (index % rows == 0));
        text.read_word(&mut word);
        let Ok(value) = word.parse::<f64>() else {
            let help =
                "values are numbers with blanks between them, and a point before any decimals";
            let message = format!("{} is not a number", quoted(&word));
            return Err(text.spot_of(&word).error(ParseErrorKind::Symbol, message, help));
        };
        take(text, &word, (!is_no_data(value, header.no_data)).then_some(value))?;
    }
    if text.skip_filler()? != Token::End {
        return Err(wrong_count(text, "more".to_owned()));
    }
    if lines_fit_swapped {
        return Err(swapped_error(
            &header.spot,
            header.size,
            format!("write `ncols {rows}` and `nrows {cols}`"),
        ));
    }
    Ok(())
}

fn is_no_data(value: f64, no_data: f64) -> bool {
    // Writers print the extreme 32-bit floats with differing numbers of digits.
    let same_extreme = no_data.abs() > 1e38 && (value / no_data - 1.0).abs() < 1e-5;
    value == no_data || value.is_nan() || same_extreme
}
