//! The small files that travel beside a raster. Of those, floodrun itself reads only a `.prj`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::messages::{Message, common, files, safe};

/// Most `.aux.xml` files hold only statistics. One with any of these changes what the raster means.
const TELLING_TAGS: [&str; 7] =
    ["<SRS", "<GeoTransform", "<GCPList", "<NoDataValue", "<Scale>", "<Offset>", "<UnitType"];

pub fn projection(raster: &Path) -> Option<PathBuf> {
    beside(raster, |name| ["prj", "PRJ"].map(|end| name.with_extension(end)))
}

/// One whose name is the raster's whole name and then `ending`.
pub fn appended(raster: &Path, ending: &str) -> Option<PathBuf> {
    beside(raster, |name| {
        let mut name = name.as_os_str().to_owned();
        name.push(ending);
        [name.into()]
    })
}

/// One that only GDAL reads, and that must not be passed over.
pub(super) fn for_gdal(raster: &Path, is_placed: bool) -> Result<Option<PathBuf>, Message> {
    if let Some(auxiliary) = appended(raster, ".aux.xml") {
        let text = String::from_utf8_lossy(&content(&auxiliary)?).into_owned();
        if TELLING_TAGS.iter().any(|tag| text.contains(tag)) {
            return Ok(Some(auxiliary));
        }
    }
    let ends = ["tfw", "TFW", "tifw", "tiffw", "wld"];
    let world_file = beside(raster, |name| ends.map(|end| name.with_extension(end)));
    Ok(appended(raster, ".msk").or(world_file.filter(|_| !is_placed)))
}

/// Looks beside the name, and then beside the file that a link or a redirect leads to.
fn beside<const N: usize>(raster: &Path, names: impl Fn(&Path) -> [PathBuf; N]) -> Option<PathBuf> {
    let raster = if raster == Path::new("-") { Path::new("/dev/stdin") } else { raster };
    let rasters = [Some(raster.to_owned()), raster.canonicalize().ok()].into_iter().flatten();
    rasters.flat_map(|raster| names(&raster)).find(|at| at.is_file())
}

pub fn content(path: &Path) -> Result<Vec<u8>, Message> {
    fs::read(path)
        .map_err(|error| files::cannot_read(&safe::path_as_text(path), &common::system(&error)))
}
