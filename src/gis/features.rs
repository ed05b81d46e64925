//! Points or lines with their columns, from any kind of file.

use super::frame::Point;
use super::system::System;
use crate::messages::safe::excerpt;
use crate::messages::{Message, common, evacuate_input as words};

pub const LONGEST_QUOTE: usize = 40;

const NAME: Titles = Titles {
    words: &["name", "shelter", "이름", "명칭", "대피소", "대피소명", "시설명", "장소명"],
    padding: &[],
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Points,
    Lines,
}

/// What a file says of its coordinates.
#[derive(Clone)]
pub enum Coordinates {
    Unstated,
    /// They are lengths, and so the rasters' own.
    Lengths,
    In(Box<System>),
}

pub struct Feature {
    /// Its line in a table, and otherwise its place in the layer, from 1.
    pub number: usize,
    pub fields: Vec<String>,
    /// Each point, or each line.
    pub parts: Vec<Vec<Point>>,
}

pub struct Features {
    pub file: String,
    pub titles: Vec<String>,
    pub coordinates: Coordinates,
    pub list: Vec<Feature>,
    /// How many had another shape.
    pub left_out: usize,
}

/// What a column may be called.
pub struct Titles {
    pub words: &'static [&'static str],
    /// What may stand beside one of those, as in `POINT_X`. So may numbers and brackets.
    pub padding: &'static [&'static str],
}

/// Runs of Latin letters and runs of other letters are words of their own, as in `X좌표`.
pub fn words_of(title: &str) -> Vec<String> {
    let letters = Vec::from_iter(title.to_lowercase().chars());
    let kind = |letter: &char| (letter.is_alphabetic(), letter.is_ascii());
    let runs = letters.chunk_by(|one, next| kind(one) == kind(next));
    runs.filter(|run| run[0].is_alphabetic()).map(String::from_iter).collect()
}

impl Titles {
    /// The columns among these that have such a title.
    pub fn among(&self, titles: &[String]) -> Vec<usize> {
        let fits = |title: &str| {
            let mut words = words_of(title);
            // Hangul beside a known word only explains it.
            words.retain(|it| {
                self.words.contains(&&**it) || (it.is_ascii() && !self.padding.contains(&&**it))
            });
            !words.is_empty() && words.iter().all(|word| self.words.contains(&&**word))
        };
        (0..titles.len()).filter(|&column| fits(&titles[column])).collect()
    }

    /// `None` if there is no such column.
    pub fn only_among(&self, titles: &[String]) -> Result<Option<usize>, Message> {
        let quote = |column: usize| excerpt(&titles[column], LONGEST_QUOTE);
        match self.among(titles)[..] {
            [first, second, ..] => Err(words::two_columns(&quote(first), &quote(second))),
            ref found => Ok(found.first().copied()),
        }
    }
}

impl Features {
    pub fn column(&self, titles: &Titles) -> Result<Option<usize>, Message> {
        titles.only_among(&self.titles).map_err(|problem| common::about(&self.file, &problem))
    }

    pub fn name_column(&self) -> Option<usize> {
        NAME.among(&self.titles).first().copied()
    }

    /// The file, the number and any name, for messages.
    pub fn label(&self, feature: &Feature) -> String {
        match feature.field(self.name_column()) {
            "" => format!("{}:{}", self.file, feature.number),
            name => format!("{}:{} ({})", self.file, feature.number, excerpt(name, LONGEST_QUOTE)),
        }
    }

    /// All of them, in order.
    pub fn points(&self) -> Vec<Point> {
        self.list.iter().flat_map(Feature::points).collect()
    }
}

impl Feature {
    /// Empty if there is no such column.
    pub fn field(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.fields.get(column)).map_or("", |field| field.trim())
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.parts.iter().flatten().copied()
    }
}
