//! Opens a raster, or a list of places. Its kind is told from its bytes, and not from its name.

use std::fs::File;
use std::io::{BufReader, Cursor, Read};

use super::convert::convert;
use super::features::{Features, Shape};
use super::frame::Frame;
use super::geotiff::{self, Decoded, Refusal};
use super::layer::Layer;
use super::source::Source;
use super::system::System;
use super::{sidecars, table, vector};
use crate::format::rasters::{self, AsciiGrid};
use crate::messages::{Message, common, evacuate_input, gis as words, safe};

pub enum Content {
    Raster(Box<Layer>),
    Points(Box<Features>),
}

pub fn raster(source: &Source) -> Result<Layer, Message> {
    let (head, rest) = source.open()?;
    raster_from(source, head, rest)
}

pub fn raster_or_points(source: &Source) -> Result<Content, Message> {
    let (mut head, mut rest) = source.open()?;
    if source.has_extension(&["xls", "xlsx", "ods"]) && head.contains(&0) {
        return Err(source.about(&evacuate_input::is_a_workbook()));
    }
    let points = if geotiff::is_tiff(&head) || rasters::starts_ascii_grid(&head) {
        None
    } else if table::starts_table(&head) && !source.path.is_dir() {
        rest.read_to_end(&mut head).map_err(|error| source.cannot_read(&error))?;
        Some(table::read(&head, &source.name())?)
    } else {
        vector::read_if_any(source, Shape::Points)?
    };
    Ok(match points {
        Some(points) => Content::Points(Box::new(points)),
        None => Content::Raster(Box::new(raster_from(source, head, rest)?)),
    })
}

/// `head` has been taken from `rest` already.
pub fn raster_from(
    source: &Source,
    mut head: Vec<u8>,
    mut rest: Box<dyn Read>,
) -> Result<Layer, Message> {
    if head.is_empty() && !source.path.is_dir() {
        return Err(source.about(&common::with_help(&words::empty(), &words::fetch_again())));
    }
    let (is_tiff, cannot_read) = (geotiff::is_tiff(&head), |error| source.cannot_read(&error));
    let decoded = if source.part.is_some() {
        Err(Refusal::Foreign(words::has_part()))
    } else if !is_tiff {
        read_text(source, Cursor::new(head).chain(rest))?
    } else if source.is_stream() {
        // A pipe cannot seek.
        rest.read_to_end(&mut head).map_err(cannot_read)?;
        geotiff::decode(Cursor::new(head))
    } else {
        geotiff::decode(BufReader::new(File::open(&source.path).map_err(cannot_read)?))
    };
    let prj = sidecars::projection(&source.path);
    let text = prj.as_deref().map(sidecars::content).transpose()?;
    let text = text.filter(|text| !text.trim_ascii().is_empty());
    let system = text.clone().and_then(System::from_prj);

    let mut layer = match decoded {
        Err(Refusal::Final(problem)) => return Err(source.about(&problem)),
        Err(Refusal::Foreign(need)) => convert(source, &need)?,
        Ok(decoded) => {
            let lacks_system = decoded.frame.system.is_none() && system.is_none() && text.is_some();
            let unread = sidecars::for_gdal(&source.path, decoded.is_placed)?;
            match unread.or(prj.clone().filter(|_| lacks_system)) {
                Some(file) => convert(source, &words::has_sidecar(&safe::path_as_text(&file)))?,
                None => Layer::new(source.name(), decoded),
            }
        }
    };
    // A TIFF's own system wins. Any other raster keeps the very text of its `.prj`.
    let own = layer.frame.system.take();
    layer.frame.system = if is_tiff { own.or(system) } else { system.or(own) };
    match prj {
        Some(prj) if text.is_some() && layer.frame.system.is_none() => {
            Err(source.about(&words::unreadable_projection(&safe::path_as_text(&prj))))
        }
        _ => Ok(layer),
    }
}

fn read_text(source: &Source, text: impl Read) -> Result<Result<Decoded, Refusal>, Message> {
    let foreign = Ok(Err(Refusal::Foreign(words::other_format())));
    if source.path.is_dir() {
        return foreign;
    }
    let grid = rasters::read_ascii_grid(text).map_err(|error| error.message(&source.name()))?;
    let Some(AsciiGrid { rows, cols, values, place }) = grid else { return foreign };
    let [(left, width), (bottom, height)] = place.axes();
    let transform = [left, width, 0.0, bottom + height * rows as f64, 0.0, -height];
    let frame =
        Frame::new((rows, cols), transform).ok_or_else(|| source.about(&words::no_place()))?;
    let frame = Frame { header: Some(place), ..frame };
    Ok(Ok(Decoded { frame, is_placed: true, values, unit: None }))
}
