//! Chooses the `.prj` for a safety map, which says what its coordinates mean.

use std::path::Path;

use anyhow::Result;
use floodrun::gis::{self, Source, sidecars};
use floodrun::{Case, Format};

use crate::args::OneInput;
use crate::{files, raster_file};

/// What belongs in the `.prj` at `path`. It refuses a copy that would replace an input.
pub fn choose(path: &Path, input: &OneInput, case: &Case) -> Result<Option<Vec<u8>>> {
    let (map, arrival) = (input.file.as_path(), input.settings.arrival.as_deref());
    let (of_map, of_arrival) = (sidecars::projection(map), arrival.and_then(sidecars::projection));
    let content = match &of_map {
        Some(source) if case.format == Format::AsciiGrid => Some(sidecars::content(source)?),
        _ => from_arrival(arrival, of_arrival.as_deref(), case)?,
    };
    if content.as_ref().is_some_and(|content| !raster_file::holds(path, content)) {
        let inputs = [Some(map), arrival, of_map.as_deref(), of_arrival.as_deref()];
        files::refuse_to_overwrite(path, inputs.into_iter().flatten())?;
    }
    Ok(content)
}

/// A map with a place of its own takes the arrival raster's system only if they lie together.
fn from_arrival(
    arrival: Option<&Path>,
    prj: Option<&Path>,
    case: &Case,
) -> Result<Option<Vec<u8>>> {
    let file = arrival.filter(|path| path.is_file());
    let read = file.and_then(|path| gis::read_minutes(&Source::from(path.to_owned())).ok());
    let places = read.as_ref().zip(case.georeference.as_ref());
    if case.format == Format::AsciiGrid
        && !places.is_some_and(|(read, own)| own.aligns_with(&read.place))
    {
        return Ok(None);
    }
    match read.and_then(|read| read.prj) {
        Some(within) => Ok(Some(within)),
        None => Ok(prj.map(sidecars::content).transpose()?),
    }
}
