//! Writes a raster: an ESRI ASCII grid with its `.prj` if the name ends in `.asc`, or else a GeoTIFF.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use floodrun::gis::geotiff::{self, Rows, Samples};
use floodrun::gis::{Frame, System, sidecars};
use floodrun::messages::{files as file_words, gis as words};
use floodrun::rasters;

use crate::files;
use crate::output::{path_as_text, remark};

fn is_ascii_grid(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("asc"))
}

fn prj_of(frame: &Frame) -> Option<&[u8]> {
    frame.system.as_ref()?.prj.as_deref()
}

/// Fails if the `.prj` that [`write`] would put beside `path` cannot be written, or would replace
/// one of the inputs or change the `.prj` of one.
pub fn rehearse(path: &Path, frame: &Frame, inputs: &[&Path]) -> Result<()> {
    let target = path.with_extension("prj");
    if !is_ascii_grid(path) || prj_of(frame).is_none_or(|prj| holds(&target, prj)) {
        return Ok(());
    }
    let theirs: Vec<PathBuf> =
        inputs.iter().filter_map(|input| sidecars::projection(input)).collect();
    files::refuse_to_overwrite(
        &target,
        theirs.iter().map(PathBuf::as_path).chain(inputs.iter().copied()),
    )?;
    files::rehearse(&target)
}

/// Writes the whole file or none, and says so in a note.
pub fn write(
    path: &Path,
    frame: &Frame,
    samples: Samples,
    no_data: Option<f32>,
    fill: Rows,
) -> Result<()> {
    let (is_text, name) = (is_ascii_grid(path), path_as_text(path));
    files::save(path, |file| match is_text {
        true => Ok(rasters::write_ascii_grid(
            file,
            (frame.rows, frame.cols),
            &frame.header(),
            no_data,
            fill,
        )?),
        false => Ok(geotiff::encode(file, frame, samples, no_data, fill)?),
    })?;
    if is_text {
        write_projection(&path.with_extension("prj"), prj_of(frame))?;
    }
    let is_lost =
        |system: &System| if is_text { system.prj.is_none() } else { !system.fits_geotiff() };
    if frame.system.as_ref().is_some_and(is_lost) {
        remark(&words::system_not_carried(&name));
    }
    for old in
        [".aux.xml", ".ovr", ".msk"].into_iter().filter_map(|end| sidecars::appended(path, end))
    {
        remark(&words::stale_sidecar(&path_as_text(&old)));
    }
    Ok(())
}

pub fn holds(path: &Path, content: &[u8]) -> bool {
    path.is_file() && fs::read(path).is_ok_and(|held| held == content)
}

/// With nothing to write, a `.prj` that is already there stays.
pub fn write_projection(path: &Path, content: Option<&[u8]>) -> Result<()> {
    match content {
        Some(content) if !holds(path, content) => {
            files::save(path, |file| Ok(file.write_all(content)?))?;
        }
        None if path.is_file() => remark(&file_words::projection_left(&path_as_text(path))),
        _ => {}
    }
    Ok(())
}
