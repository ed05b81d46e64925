//! Has GDAL copy one layer of any vector file into a table, and reads that.

use super::features::{Coordinates, Feature, Features, Shape};
use super::frame::Point;
use super::gdal::{Gdal, system_below, value_of};
use super::source::Source;
use super::table::records;
use crate::judge::decoding::decode;
use crate::messages::{Message, common, gis as words, safe};

const AS_TABLE: &str = "-f CSV -lco GEOMETRY=AS_WKT -dim XY -nlt CONVERT_TO_LINEAR table.csv";

/// A layer, as `ogrinfo` reports it.
struct Listed<'a> {
    name: &'a str,
    report: &'a str,
}

pub fn read(source: &Source, shape: Shape) -> Result<Features, Message> {
    source.open()?;
    read_if_any(source, shape)?.ok_or_else(|| source.about(&lack_of(shape)))
}

/// `None` if GDAL finds no layer in it. It may then be a raster.
pub fn read_if_any(source: &Source, shape: Shape) -> Result<Option<Features>, Message> {
    let (input, gdal) =
        (Gdal::argument(source)?, Gdal::start(&source.name(), &words::other_format())?);
    let Ok(report) = gdal.run(gdal.command("ogrinfo", "-ro -so -al").arg(&input)) else {
        // If it is no raster either, GDAL's complaint is the best that can be said.
        return gdal.run(gdal.command("gdalinfo", "").arg(&input)).map(|_| None);
    };
    let reports = report.split("\nLayer name: ").skip(1);
    let layers = Vec::from_iter(
        reports.map(|report| Listed { name: report.lines().next().unwrap_or_default(), report }),
    );
    if layers.is_empty() {
        return Ok(None);
    }
    let layer = choose(&layers, shape, source.part.as_deref()).map_err(|it| source.about(&it))?;
    let mut copy = gdal.command("ogr2ogr", AS_TABLE);
    copy.arg(&input);
    if layers.len() > 1 {
        // As an argument of its own, a layer's name could be taken for an option.
        let quoted = layer.name.replace('\\', "\\\\").replace('"', "\\\"");
        copy.args(["-dialect", "OGRSQL", "-sql", &format!("SELECT * FROM \"{quoted}\"")]);
    }
    gdal.run(&mut copy)?;
    let table =
        std::fs::read(gdal.path("table.csv")).map_err(|error| source.cannot_read(&error))?;
    let coordinates = match system_below(layer.report, "Layer SRS WKT") {
        Some(system) => Coordinates::In(Box::new(system)),
        None => Coordinates::Unstated,
    };
    parse(&decode(&table), source.name(), coordinates, shape).map(Some)
}

fn lack_of(shape: Shape) -> Message {
    if shape == Shape::Points { words::no_points() } else { words::no_lines() }
}

/// Layers are never merged, since a town's shelters and its people may be in one file.
fn choose<'a>(
    layers: &'a [Listed<'a>],
    shape: Shape,
    part: Option<&str>,
) -> Result<&'a Listed<'a>, Message> {
    let kinds: &[&str] = match shape {
        Shape::Points => &["Point", "Unknown"],
        Shape::Lines => &["Line", "Curve", "Circular", "Unknown"],
    };
    let may_fit = |layer: &&Listed| {
        let geometry = value_of(layer.report, "Geometry:").unwrap_or_default();
        let is_empty = value_of(layer.report, "Feature Count:") == Some("0");
        kinds.iter().any(|kind| geometry.contains(kind)) && (layers.len() == 1 || !is_empty)
    };
    let fitting = Vec::from_iter(layers.iter().filter(may_fit));
    let chosen = match (part, &fitting[..]) {
        (_, []) => return Err(lack_of(shape)),
        (None, &[only]) => Some(only),
        _ => fitting.iter().copied().find(|layer| Some(layer.name) == part),
    };
    let names = || Vec::from_iter(fitting.iter().map(|layer| safe::as_text(layer.name))).join(", ");
    chosen.ok_or_else(|| words::choose_part(&names()))
}

/// The first column holds each shape as well-known text.
fn parse(
    table: &str,
    file: String,
    coordinates: Coordinates,
    shape: Shape,
) -> Result<Features, Message> {
    let mut rows = records(table, b',');
    let titles = rows.next().iter().flatten().skip(1).map(str::to_owned).collect();
    let mut features = Features { file, titles, coordinates, list: Vec::new(), left_out: 0 };
    for (row, number) in rows.zip(1..) {
        let parts = parts_of(row.get(0).unwrap_or_default(), shape);
        let feature =
            Feature { number, fields: row.iter().skip(1).map(str::to_owned).collect(), parts };
        match (feature.parts.is_empty(), shape) {
            (false, _) => features.list.push(feature),
            (true, Shape::Lines) => features.left_out += 1,
            // A shelter or a person must not go missing.
            (true, Shape::Points) => {
                return Err(common::about(&features.label(&feature), &words::not_a_point()));
            }
        }
    }
    Ok(features)
}

/// Of text such as `MULTILINESTRING ((0 0,1 1),(2 2,3 3))`. Another shape has none.
fn parts_of(text: &str, shape: Shape) -> Vec<Vec<Point>> {
    let kind = if shape == Shape::Points { "POINT" } else { "LINESTRING" };
    let Some(body) = text.trim_start_matches("MULTI").strip_prefix(kind) else { return Vec::new() };
    let point = |text: &str| {
        let (x, y) = text.trim_matches([' ', '(']).split_once(' ')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    let parts = body.split(')').map(|part| Vec::from_iter(part.split(',').filter_map(point)));
    parts.filter(|part| !part.is_empty()).collect()
}
