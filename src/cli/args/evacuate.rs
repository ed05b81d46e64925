//! The arguments of `evacuate`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{ArgGroup, Args};
use floodrun::gis::{ExitSource, Place, Request, Source, StatedSystem, System, TimeUnit};
use floodrun::messages::{Message, evacuate_help as words, help};
use floodrun::{Cell, Neighbours};

use super::settings::heading;
use super::values::{self, FileKind, Target};
use crate::language::say;

const RASTERS: &[FileKind] = &[FileKind::Tif, FileKind::Tiff, FileKind::Asc];
const MAPS: &[FileKind] =
    &[FileKind::Tif, FileKind::Tiff, FileKind::Asc, FileKind::Png, FileKind::Svg, FileKind::Csv];
/// More would not fit under a map.
const MOST_BANDS: usize = 9;

#[derive(Args)]
#[command(group = ArgGroup::new("any_exit").args(["exits", "exit_xy", "exit"]).required(true).multiple(true))]
pub struct Evacuate {
    #[arg(help = say(words::arrival()))]
    #[arg(long, value_name = "FILE")]
    pub arrival: PathBuf,
    #[arg(help = say(words::arrival_unit()))]
    #[arg(long, value_name = "s|min|h|d", value_parser = time_unit)]
    pub arrival_unit: TimeUnit,
    #[arg(help = say(words::friction()))]
    #[arg(long, value_name = "FILE")]
    pub friction: Option<PathBuf>,
    #[arg(help = say(words::roads()))]
    #[arg(long, value_name = "FILE")]
    pub roads: Option<PathBuf>,
    #[arg(help = say(words::people()))]
    #[arg(long, value_name = "FILE")]
    pub people: Option<PathBuf>,
    #[arg(help = say(words::crs()))]
    #[arg(long, value_name = "EPSG:CODE|metres", value_parser = system)]
    pub crs: Option<StatedSystem>,
    #[arg(help = say(words::no_data()))]
    #[arg(long, value_name = "NUMBER", allow_hyphen_values = true, value_parser = number)]
    pub no_data: Option<f32>,
    #[arg(help = say(words::output()))]
    #[arg(short, long, value_name = "FILE", value_parser = values::target(MAPS))]
    pub output: Vec<Target>,
    #[arg(help = say(words::status()))]
    #[arg(long, value_name = "FILE", value_parser = values::target(RASTERS))]
    pub status: Option<Target>,
    #[arg(help = say(words::direction()))]
    #[arg(long, value_name = "FILE", value_parser = values::target(RASTERS))]
    pub direction: Option<Target>,
    #[arg(help = say(words::bands()))]
    #[arg(long, value_name = "MINUTES,...", value_parser = bands)]
    pub bands: Option<Box<[f64]>>,
    #[arg(help = say(help::json_result()))]
    #[arg(long)]
    pub json: bool,

    #[arg(help = say(words::exits()))]
    #[arg(long, help_heading = heading(help::placing_heading()), value_name = "FILE|dry|edge", value_parser = PathBufValueParser::new().map(exit_source))]
    pub exits: Vec<ExitSource>,
    #[arg(help = say(words::exit_xy()))]
    #[arg(long, help_heading = heading(help::placing_heading()), value_name = "X,Y", allow_hyphen_values = true, value_parser = point)]
    pub exit_xy: Vec<(f64, f64)>,
    #[arg(help = say(help::exit()))]
    #[arg(long, help_heading = heading(help::placing_heading()), value_name = "ROW,COL", allow_hyphen_values = true, value_parser = values::cell)]
    pub exit: Vec<Cell>,
    #[arg(help = say(words::start_xy()))]
    #[arg(long, help_heading = heading(help::placing_heading()), value_name = "X,Y", allow_hyphen_values = true, value_parser = point, conflicts_with = "start")]
    pub start_xy: Option<(f64, f64)>,
    #[arg(help = say(words::start()))]
    #[arg(long, help_heading = heading(help::placing_heading()), value_name = "ROW,COL", allow_hyphen_values = true, value_parser = values::cell)]
    pub start: Option<Cell>,
    #[arg(help = say(words::snap()))]
    #[arg(long, help_heading = heading(help::placing_heading()), value_name = "METRES", default_value_t = 50.0, allow_hyphen_values = true, value_parser = metres)]
    pub snap: f64,

    #[arg(help = say(words::speed()))]
    #[arg(long, help_heading = heading(help::rules_heading()), value_name = "METRES_A_SECOND", default_value_t = 1.22, allow_hyphen_values = true, value_parser = speed)]
    pub speed: f64,
    #[arg(help = say(words::depart()))]
    #[arg(long, help_heading = heading(help::rules_heading()), value_name = "MINUTES", default_value_t = 0.0, allow_hyphen_values = true, value_parser = minutes)]
    pub depart: f64,
    #[arg(help = say(words::shelters_hold()))]
    #[arg(long, help_heading = heading(help::rules_heading()))]
    pub shelters_hold: bool,
    #[arg(help = say(words::outside_is_safe()))]
    #[arg(long, help_heading = heading(help::rules_heading()))]
    pub outside_is_safe: bool,
    #[arg(help = say(words::neighbours()))]
    #[arg(long, help_heading = heading(help::rules_heading()), value_name = "4|8", default_value = "8", alias = "neighbors", value_parser = values::neighbours)]
    pub neighbours: Neighbours,
    #[arg(help = say(words::no_corner_cutting()))]
    #[arg(long, help_heading = heading(help::rules_heading()))]
    pub no_corner_cutting: bool,
    #[arg(help = say(words::cut_corners()))]
    #[arg(long, help_heading = heading(help::rules_heading()), conflicts_with = "no_corner_cutting")]
    pub cut_corners: bool,
}

impl Evacuate {
    pub fn request(&self) -> Request {
        let points = self.exit_xy.iter().copied().map(Place::Point);
        let places = points.chain(self.exit.iter().copied().map(Place::Cell));
        Request {
            arrival: self.arrival.clone().into(),
            arrival_unit: self.arrival_unit,
            friction: self.friction.clone().map(Source::from),
            roads: self.roads.clone().map(Source::from),
            exits: places.map(ExitSource::One).chain(self.exits.iter().cloned()).collect(),
            shelters_hold: self.shelters_hold,
            people: self.people.clone().map(Source::from),
            start: self.start_xy.map(Place::Point).or(self.start.map(Place::Cell)),
            snap: self.snap,
            system: self.crs.clone(),
            no_data: self.no_data,
            outside_is_safe: self.outside_is_safe,
        }
    }

    /// `None` for the default.
    pub fn cuts_corners(&self) -> Option<bool> {
        (self.cut_corners || self.no_corner_cutting).then_some(self.cut_corners)
    }
}

fn exit_source(path: PathBuf) -> ExitSource {
    match path.to_str() {
        Some("dry") => ExitSource::Dry,
        Some("edge") => ExitSource::Edge,
        _ => ExitSource::File(path.into()),
    }
}

fn time_unit(text: &str) -> Result<TimeUnit, Message> {
    TimeUnit::named(text).ok_or_else(words::write_unit)
}

fn system(text: &str) -> Result<StatedSystem, Message> {
    let text = text.trim().to_lowercase();
    if ["metres", "meters", "m"].contains(&&*text) {
        return Ok(StatedSystem::Metres);
    }
    let system = text.trim_start_matches("epsg:").parse().ok().and_then(System::with_code);
    system.map(|system| StatedSystem::Code(Box::new(system))).ok_or_else(words::write_crs)
}

fn number(text: &str) -> Result<f32, Message> {
    text.trim().parse().map_err(|_| words::write_number())
}

fn metres(text: &str) -> Result<f64, Message> {
    within(text, 0.0..=f64::MAX).ok_or_else(words::write_metres)
}

fn bands(text: &str) -> Result<Box<[f64]>, Message> {
    let ends: Option<Box<[f64]>> = text.split(',').map(|end| within(end, 0.0..=1e9)).collect();
    let rise = |ends: &[f64]| ends[0] > 0.0 && ends.is_sorted_by(|one, next| one < next);
    ends.filter(|ends| ends.len() <= MOST_BANDS && rise(ends))
        .ok_or_else(|| words::write_bands(MOST_BANDS))
}

fn within(text: &str, range: RangeInclusive<f64>) -> Option<f64> {
    // Adding zero turns -0 into 0.
    text.trim().parse().ok().filter(|number| range.contains(number)).map(|number| number + 0.0)
}

fn speed(text: &str) -> Result<f64, Message> {
    within(text, 0.001..=1000.0).ok_or_else(words::write_speed)
}

fn minutes(text: &str) -> Result<f64, Message> {
    within(text, 0.0..=1e9).ok_or_else(words::write_minutes)
}

fn point(text: &str) -> Result<(f64, f64), Message> {
    let (x, y) = text.split_once(',').unwrap_or_default();
    let [x, y] = [x, y].map(|number| within(number, f64::MIN..=f64::MAX));
    x.zip(y).ok_or_else(words::write_point)
}
