//! Reads the values of flags. Clap adds the flag's name to each message.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PathBufValueParser, PossibleValue, PossibleValuesParser, TypedValueParser};
use floodrun::messages::{Language, Message, usage};
pub use floodrun::story::settings::{cell, minute, neighbours, speed};
use floodrun::{Algorithm, Format, Goal};

pub fn format(allowed: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    let formats = Format::ALL.iter().filter(move |&&format| allowed(format));
    let names = formats
        .map(|format| PossibleValue::new(format.name()).aliases(format.aliases().iter().copied()));
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn goal() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(Goal::ALL.iter().map(|goal| goal.name())).try_map(|name| name.parse())
}

pub fn algorithm() -> impl TypedValueParser<Value = Algorithm> {
    let names = Algorithm::ALL.iter().map(|algorithm| algorithm.name());
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

pub fn language(tag: &str) -> Result<Language, Message> {
    Language::from_tag(tag).ok_or_else(usage::write_language)
}

pub fn whole<T>(range: RangeInclusive<T>) -> impl TypedValueParser<Value = T>
where
    T: FromStr + PartialOrd + Into<u64> + Copy + Send + Sync + 'static,
{
    move |text: &str| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            usage::write_whole_number((*range.start()).into(), (*range.end()).into())
        })
    }
}

pub fn case(text: &str) -> Result<NonZeroUsize, Message> {
    text.parse().map_err(|_| usage::write_case())
}

pub fn size(text: &str) -> Result<(usize, usize), Message> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or_default();
    rows.trim().parse().ok().zip(cols.trim().parse().ok()).ok_or_else(usage::write_size)
}

pub fn seconds(text: &str) -> Result<Duration, Message> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(usage::write_seconds)
}

/// Each is named as its extension.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FileKind {
    Svg,
    Png,
    Gif,
    Asc,
    Tif,
    Tiff,
    Csv,
    Html,
}

/// A file to write, whose extension says what goes into it.
#[derive(Clone)]
pub struct Target {
    pub path: PathBuf,
    pub kind: FileKind,
}

pub fn target(kinds: &'static [FileKind]) -> impl TypedValueParser<Value = Target> {
    PathBufValueParser::new().try_map(|path| {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        match FileKind::from_str(&extension, true) {
            Ok(kind) if kinds.contains(&kind) => Ok(Target { path, kind }),
            _ => {
                let known = Vec::from_iter(kinds.iter().filter_map(FileKind::to_possible_value));
                Err(usage::write_extension(&Vec::from_iter(known.iter().map(|it| it.get_name()))))
            }
        }
    })
}
