//! Reads a list of points, as spreadsheets and GIS programs save it.

use csv::{ReaderBuilder, StringRecord};
use unicode_normalization::UnicodeNormalization;

use super::features::{Coordinates, Feature, Features, LONGEST_QUOTE, Titles, words_of};
use super::system::System;
use crate::judge::decoding::decode;
use crate::messages::safe::excerpt;
use crate::messages::{Message, common, evacuate_input as words};

const SEPARATORS: [u8; 4] = *b",;\t|";
const MOST_ROWS_ABOVE_HEADER: usize = 100;
const PADDING: &[&str] =
    &["point", "coord", "coordinate", "utm", "epsg", "m", "metres", "meters", "ft", "feet"];
const X_AND_Y: [Titles; 2] = [
    Titles { words: &["x", "easting", "east", "xcoord"], padding: PADDING },
    Titles { words: &["y", "northing", "north", "ycoord"], padding: PADDING },
];
/// One of these in its title says that x is no longitude.
const OF_LENGTHS: [&str; 7] = ["easting", "utm", "m", "metres", "meters", "ft", "feet"];
const DEGREE_PADDING: &[&str] = &["point", "wgs", "deg", "degrees", "dd", "decimal"];
const LONGITUDE_AND_LATITUDE: [Titles; 2] = [
    Titles { words: &["longitude", "lon", "lng", "long", "경도"], padding: DEGREE_PADDING },
    Titles { words: &["latitude", "lat", "위도"], padding: DEGREE_PADDING },
];

struct Row {
    line: usize,
    /// Trimmed, and without the empty ones at the end.
    fields: Vec<String>,
}

struct Table<'a> {
    file: &'a str,
    separator: u8,
    in_degrees: bool,
    header: Row,
    rows: Vec<Row>,
}

/// Whether these first bytes of a file are text, and neither JSON nor XML.
pub fn starts_table(head: &[u8]) -> bool {
    let text = decode(head);
    !text.contains('\0') && !text.trim_start().starts_with(['{', '<', '\x1e'])
}

pub fn read(bytes: &[u8], file: &str) -> Result<Features, Message> {
    let text: String = decode(bytes).replace("\r\n", "\n").replace('\r', "\n").nfkc().collect();
    for separator in SEPARATORS {
        let mut rows = split(&text, separator);
        for (axes, in_degrees) in [(&X_AND_Y, false), (&LONGITUDE_AND_LATITUDE, true)] {
            let names_both = |row: &Row| {
                let [across, up] = axes.each_ref().map(|axis| axis.among(&row.fields));
                !across.is_empty() && !up.is_empty() && across != up
            };
            if let Some(at) = rows.iter().take(MOST_ROWS_ABOVE_HEADER).position(names_both) {
                let header = rows.drain(..=at).next_back().expect("the range holds the header");
                return Table { file, separator, in_degrees, header, rows }.features(axes);
            }
        }
        if rows.first().is_some_and(is_bare_point) {
            let header = Row { line: 0, fields: vec!["x".into(), "y".into()] };
            return Table { file, separator, in_degrees: false, header, rows }.features(&X_AND_Y);
        }
    }
    Err(common::about(file, &words::no_columns()))
}

/// Text in memory, with rows of any length, gives no errors.
pub fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut format = ReaderBuilder::new();
    format.delimiter(separator).has_headers(false).flexible(true);
    format.from_reader(text.as_bytes()).into_records().flatten()
}

fn split(text: &str, separator: u8) -> Vec<Row> {
    let rows = records(text, separator).filter_map(|record| {
        // A record's position is before the empty lines that lead up to it.
        let before = record.position()?;
        let skipped = text.bytes().skip(before.byte() as usize).take_while(|&byte| byte == b'\n');
        let mut fields: Vec<String> =
            record.iter().map(|field| field.trim().trim_matches('"').to_owned()).collect();
        fields.truncate(fields.iter().rposition(|field| !field.is_empty())? + 1);
        Some(Row { line: before.line() as usize + skipped.count(), fields })
    });
    rows.collect()
}

fn is_bare_point(row: &Row) -> bool {
    let is_number = |field: &String| number(field, '.').or(number(field, ',')).is_some();
    row.fields.len() == 2 && row.fields.iter().all(is_number)
}

/// With this decimal mark. The other mark, spaces and apostrophes may separate thousands.
pub fn number(text: &str, decimal: char) -> Option<f64> {
    let text = text.replace('\u{2212}', "-");
    let (whole, fraction) = text.split_once(decimal).unwrap_or((&text, ""));
    let groups: Vec<&str> = whole.split(['.', ',', ' ', '\'', '’']).collect();
    let leading = groups[0].trim_start_matches(['-', '+']);
    let is_grouped = (1..=3).contains(&leading.len())
        && !leading.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if whole.is_empty() && fraction.is_empty() || groups.len() > 1 && !is_grouped {
        return None;
    }
    let point = if text.contains(decimal) { "." } else { "" };
    format!("{}{point}{fraction}", groups.concat()).parse().ok().filter(|x: &f64| x.is_finite())
}

impl Table<'_> {
    fn features(self, [across, up]: &[Titles; 2]) -> Result<Features, Message> {
        let axes = [self.column(across)?, self.column(up)?];
        let mut values = Vec::new();
        for row in &self.rows {
            let (found, named) = (row.fields.len(), self.header.fields.len());
            if found > named {
                return Err(self.at(row, words::too_many_fields(found, named)));
            }
            for column in axes {
                match row.fields.get(column).map(String::as_str) {
                    None | Some("") => return Err(self.at(row, words::coordinate_missing())),
                    Some(value) => values.push((row, value)),
                }
            }
        }
        let numbers = self.numbers(&values)?;
        let is_length = |word: &String| OF_LENGTHS.contains(&&**word);
        let coordinates = if self.in_degrees {
            Coordinates::In(Box::new(System::longitude_and_latitude()))
        } else if words_of(&self.header.fields[axes[0]]).iter().any(is_length) {
            Coordinates::Lengths
        } else {
            Coordinates::Unstated
        };
        let list = self.rows.into_iter().zip(numbers.chunks(2)).map(|(row, point)| Feature {
            number: row.line,
            fields: row.fields,
            parts: vec![vec![(point[0], point[1])]],
        });
        let (file, titles) = (self.file.into(), self.header.fields);
        Ok(Features { file, titles, coordinates, list: list.collect(), left_out: 0 })
    }

    fn column(&self, axis: &Titles) -> Result<usize, Message> {
        let found =
            axis.only_among(&self.header.fields).and_then(|it| it.ok_or_else(words::no_columns));
        found.map_err(|problem| self.at(&self.header, problem))
    }

    /// One decimal mark must fit the whole list. Where commas separate the fields, the point comes first.
    fn numbers(&self, values: &[(&Row, &str)]) -> Result<Vec<f64>, Message> {
        let [by_point, by_comma] = ['.', ','].map(|decimal| {
            let fits = |number: &f64| !self.in_degrees || number.abs() <= 360.0;
            Vec::from_iter(
                values.iter().map_while(|(_, value)| number(value, decimal).filter(fits)),
            )
        });
        let refuse = |at: usize, problem: fn(&str) -> Message| {
            Err(self.at(values[at].0, problem(&excerpt(values[at].1, LONGEST_QUOTE))))
        };
        let differing = by_point.iter().zip(&by_comma).position(|(one, other)| one != other);
        match (by_point.len() == values.len(), by_comma.len() == values.len(), differing) {
            (true, true, Some(at)) if self.separator != b',' => refuse(at, words::ambiguous_number),
            (true, ..) => Ok(by_point),
            (false, true, _) => Ok(by_comma),
            (false, false, _) => {
                refuse(by_point.len().max(by_comma.len()), words::not_a_coordinate)
            }
        }
    }

    fn at(&self, row: &Row, problem: Message) -> Message {
        common::about(&format!("{}:{}", self.file, row.line), &problem)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_gives_the_same_point() {
        let utf16 = "\u{feff}x\ty\r\n1234.5\t-20\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        let cp949 = encoding_rs::EUC_KR.encode("시설명,좌표정보(X),좌표정보(Y)\n학교,1234.5,-20").0;
        let texts = [
            "1234.5,-20",
            "\u{feff}X,Y,\r\n1234.5,-20,\r\n,,\r\n",
            "sep=;\rShelters;;\r\rNorthing (m);Easting (m)\r−20;1.234,5",
            "name,pets (Y/N),POINT_X,POINT_Y\n\"a, b\",Y,\"1,234.5\",-2e1",
            "x\ty\n1\u{a0}234,5\t-20,0",
            "\"x\", \"y\"\n\"１２３４.５\", \"-20\"",
        ];
        let files = texts.map(Vec::from).into_iter().chain([utf16.collect(), cp949.into_owned()]);
        for bytes in files {
            let points = read(&bytes, "a").unwrap().points();
            assert_eq!(points, [(1234.5, -20.0)], "{}", String::from_utf8_lossy(&bytes));
        }
    }

    #[test]
    fn longitude_and_latitude_are_known_by_their_titles() {
        for text in ["이름,위도,경도\n가,35.812,128.625", "Lat (deg);Lon (deg)\n35,812;128,625"]
        {
            let list = read(text.as_bytes(), "a").unwrap();
            assert!(matches!(list.coordinates, Coordinates::In(_)), "{text}");
            assert_eq!(list.points(), [(128.625, 35.812)]);
        }
    }

    #[test]
    fn what_is_unclear_is_refused_with_its_line() {
        for (text, expected) in [
            ("", "a: no row names"),
            ("lon,lat\n500000,4000000", "a:2: `500000` is not"),
            ("x,y,Easting\n1,2,3", "a:1: the columns `x` and `Easting`"),
            ("x,y\r\n\r\n1,5,2,5\r\n", "a:3: this row has 4 fields"),
            ("x,y\n1,2\n,2", "a:3: this row lacks"),
            ("x,y\n1.5,2\n1,nan", "a:3: `nan` is not"),
            ("x;y\n1.5;2\n1,5;2", "a:3: `1,5` is not"),
            ("x;y\n1;2\n1.234;2", "a:3: the mark in `1.234`"),
        ] {
            let problem = read(text.as_bytes(), "a").err().unwrap().to_string();
            assert!(problem.contains(expected), "{text:?}: {problem}");
        }
    }
}
