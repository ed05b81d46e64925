//! What the user says about the files.

use super::figures::MINUTE;
use super::frame::Point;
use super::source::Source;
use super::system::System;
use crate::Cell;
use crate::messages::{Message, evacuate as words};

pub struct Request {
    pub arrival: Source,
    pub arrival_unit: TimeUnit,
    pub friction: Option<Source>,
    pub roads: Option<Source>,
    pub exits: Vec<ExitSource>,
    pub shelters_hold: bool,
    pub people: Option<Source>,
    pub start: Option<Place>,
    /// How many metres a shelter or a person may be moved.
    pub snap: f64,
    /// For rasters that name no system, or one that their numbers belie.
    pub system: Option<StatedSystem>,
    /// A value that means no-data, beside any that a raster declares.
    pub no_data: Option<f32>,
    pub outside_is_safe: bool,
}

impl Request {
    pub(super) fn exit_files(&self) -> impl Iterator<Item = &Source> {
        self.exits.iter().filter_map(|exits| match exits {
            ExitSource::File(source) => Some(source),
            _ => None,
        })
    }

    /// Every file that it names.
    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        let optional = [&self.friction, &self.roads, &self.people].into_iter().flatten();
        self.exit_files().chain(optional).chain([&self.arrival])
    }
}

#[derive(Clone)]
pub enum ExitSource {
    Dry,
    Edge,
    File(Source),
    One(Place),
}

#[derive(Clone, Copy)]
pub enum Place {
    Point(Point),
    Cell(Cell),
}

#[derive(Clone)]
pub enum StatedSystem {
    /// Numbers are lengths, however much they look like degrees.
    Metres,
    Code(Box<System>),
}

#[derive(Clone, Copy)]
pub struct TimeUnit {
    pub(super) seconds: f64,
    pub label: fn() -> Message,
}

impl TimeUnit {
    /// By any of its usual names, as a flag or a raster gives it.
    pub fn named(name: &str) -> Option<Self> {
        let (seconds, label): (f64, fn() -> Message) = match name.to_lowercase().as_str() {
            "s" | "sec" | "secs" | "second" | "seconds" | "초" => (1.0, words::seconds),
            "min" | "mins" | "minute" | "minutes" | "분" => (MINUTE, words::minutes),
            "h" | "hr" | "hrs" | "hour" | "hours" | "시간" => (60.0 * MINUTE, words::hours),
            "d" | "day" | "days" | "일" => (24.0 * 60.0 * MINUTE, words::days),
            _ => return None,
        };
        Some(Self { seconds, label })
    }
}
