//! Has GDAL copy one band of any raster into a plain GeoTIFF.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::BufReader;

use super::frame::Frame;
use super::gdal::{Gdal, system_below, value_of};
use super::geotiff::{self, Decoded, Refusal};
use super::layer::{Layer, UNKNOWN};
use super::source::Source;
use crate::messages::{Message, common, gis as words, safe};

const PLAIN: &str = "-q -of GTiff -ot Float32 -mask none -co BIGTIFF=IF_SAFER";

/// `need` says why floodrun cannot read it alone.
pub fn convert(source: &Source, need: &Message) -> Result<Layer, Message> {
    let (mut input, gdal) = (Gdal::argument(source)?, Gdal::start(&source.name(), need)?);
    let describe = |input: &OsStr| gdal.run(gdal.command("gdalinfo", "-norat -noct").arg(input));
    let (mut report, mut part) = (describe(&input)?, source.part.as_deref());
    if bands(&report).is_empty() {
        input = choose_variable(&report, part.take()).map_err(|it| source.about(&it))?;
        report = describe(&input)?;
    }
    if value_of(&report, "GCP[").is_some() && value_of(&report, "Origin =").is_none() {
        // No-data must stay a value, or the alpha band would call it unknown.
        let mut warp = gdal.command("gdalwarp", "-q -of VRT -dstalpha -srcnodata None -dstnodata");
        let no_data = value_of(&report, "NoData Value=").unwrap_or("None");
        gdal.run(warp.arg(no_data).arg(&input).arg("placed.vrt"))?;
        input = "placed.vrt".into();
        report = describe(&input)?;
    }
    require_to_fit(&report).map_err(|problem| source.about(&problem))?;

    let bands = bands(&report);
    let number = choose_band(&bands, part).map_err(|problem| source.about(&problem))?;
    let copy = |flags: String| {
        let mut translate = gdal.command("gdal_translate", &format!("{PLAIN} {flags}"));
        gdal.run(translate.arg(&input).arg("plain.tif"))?;
        take(&gdal, "plain.tif").map_err(|problem| source.about(&problem))
    };
    let mut layer = Layer::new(source.name(), copy(format!("-unscale -b {number}"))?);
    let own = bands[number - 1];
    let has_mask = value_of(own, "Mask Flags:").is_some_and(|it| it.contains("PER_DATASET"));
    let alpha = bands.iter().position(|band| is_alpha(band)).map(|index| (index + 1).to_string());
    if let Some(mask) = alpha.or(has_mask.then(|| format!("mask,{number}"))) {
        let shown = copy(format!("-a_nodata none -b {mask}"))?.values;
        layer.values.iter_mut().zip(shown).filter(|it| it.1 == 0.0).for_each(|it| *it.0 = UNKNOWN);
    }
    layer.unit = value_of(own, "Unit Type:").map(str::to_owned).or(layer.unit);
    layer.frame.system = layer.frame.system.or(system_below(&report, "Coordinate System is"));
    Ok(Layer { was_converted: true, ..layer })
}

/// Reads a file that GDAL has written, and removes it.
pub fn take(gdal: &Gdal, name: &str) -> Result<Decoded, Message> {
    let file = File::open(gdal.path(name)).map_err(|error| common::system(&error))?;
    let decoded = geotiff::decode(BufReader::new(file));
    _ = fs::remove_file(gdal.path(name));
    decoded.map_err(|(Refusal::Foreign(problem) | Refusal::Final(problem))| problem)
}

/// What the report says of each band.
fn bands(report: &str) -> Vec<&str> {
    report.split("\nBand ").skip(1).collect()
}

fn is_alpha(band: &str) -> bool {
    band.lines().next().is_some_and(|line| line.contains("ColorInterp=Alpha"))
}

/// Counted from 1.
fn choose_band(bands: &[&str], part: Option<&str>) -> Result<usize, Message> {
    let numbers = Vec::from_iter((1..=bands.len()).filter(|number| !is_alpha(bands[number - 1])));
    let chosen = match (part, &numbers[..]) {
        (None, &[only]) => Some(only),
        _ => part.and_then(|part| part.parse().ok()).filter(|number| numbers.contains(number)),
    };
    chosen.ok_or_else(|| words::choose_band(numbers.len()))
}

/// NetCDF and HDF hold several rasters, which GDAL names as in `NETCDF:"file.nc":arrival`.
fn choose_variable(report: &str, part: Option<&str>) -> Result<OsString, Message> {
    let names = (1..).map_while(|number| value_of(report, &format!("SUBDATASET_{number}_NAME=")));
    let names = Vec::from_iter(names.filter(|name| name.starts_with(char::is_uppercase)));
    let short = |name: &str| safe::as_text(name.rsplit(':').next().unwrap_or_default());
    match names.iter().find(|name| part == Some(&short(name))) {
        Some(name) => Ok(name.into()),
        None => {
            Err(words::choose_part(&Vec::from_iter(names.iter().map(|it| short(it))).join(", ")))
        }
    }
}

fn require_to_fit(report: &str) -> Result<(), Message> {
    let size = value_of(report, "Size is").and_then(|size| size.split_once(", "));
    let [cols, rows] =
        <[&str; 2]>::from(size.unwrap_or_default()).map(|it| it.parse().unwrap_or(0));
    Frame::check_size(rows, cols)
}
