use std::fs;
use std::path::PathBuf;

use super::gdal::{Gdal, assert_same_values};
use crate::gis::geotiff::Samples;
use crate::gis::layer::UNKNOWN;
use crate::gis::lengths::measure;
use crate::gis::{read, read_minutes};

/// For seconds that are multiples of 30, with −9999 for no-data.
const OF_ARRIVAL: [&str; 19] = [
    "-co BLOCKYSIZE=5 -co ENDIANNESS=BIG",
    "-co TILED=YES -co BLOCKXSIZE=32 -co BLOCKYSIZE=16",
    "-co COMPRESS=LZW -co TILED=YES",
    "-co COMPRESS=LZW -co PREDICTOR=2 -ot Int16 -co ENDIANNESS=BIG",
    "-co COMPRESS=LZW -co PREDICTOR=3 -co TILED=YES -co BLOCKXSIZE=48",
    "-co COMPRESS=DEFLATE -co PREDICTOR=2 -co TILED=YES -ot Int32",
    "-co COMPRESS=DEFLATE -co PREDICTOR=2 -co ENDIANNESS=BIG",
    "-co COMPRESS=DEFLATE -co PREDICTOR=3 -ot Float64",
    "-co COMPRESS=PACKBITS -co BIGTIFF=YES",
    // Without compression, GDAL 3.6 writes an empty tile in the wrong byte order.
    "-co BIGTIFF=YES -co ENDIANNESS=BIG -co TILED=YES -ot Float64 -co COMPRESS=LZW",
    "-of COG -co BLOCKSIZE=128",
    "-co SPARSE_OK=YES -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
    "-ot Int16 -scale 60 90 0 1 -a_scale 30 -a_offset 60",
    "-ot Int16 -scale 60 90 0 1 -a_scale 30 -a_offset 60 -co PROFILE=BASELINE",
    "-mo AREA_OR_POINT=Point",
    "-co GEOTIFF_VERSION=1.1",
    "-co GEOTIFF_KEYS_FLAVOR=ESRI_PE",
    "-of AAIGrid",
    "-of AAIGrid -ot Int16 -scale 60 90 0 1 -a_scale 30 -a_offset 60",
];
/// For 0 and 1.
const OF_ROADS: [&str; 8] = [
    "-co NBITS=1",
    "-co NBITS=4 -co TILED=YES -co COMPRESS=LZW",
    "-co PHOTOMETRIC=PALETTE -co ENDIANNESS=BIG -co BIGTIFF=YES",
    "-co PHOTOMETRIC=MINISWHITE -co COMPRESS=LZW -co PREDICTOR=2",
    "-ot UInt16 -co SPARSE_OK=YES -co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16",
    "-ot UInt32 -co COMPRESS=DEFLATE -co PREDICTOR=2",
    "-co PIXELTYPE=SIGNEDBYTE",
    "-ot Float32 -co NBITS=16",
];

fn check_both_ways(gdal: &Gdal) {
    for (name, layouts) in [("arrival.tif", &OF_ARRIVAL[..]), ("roads.tif", &OF_ROADS[..])] {
        let source = gdal.read(name);
        let system = gdal.assert_sees(&gdal.path(name), &source);
        for (index, options) in layouts.iter().enumerate() {
            // The name tells nothing of the format.
            let copy = format!("{index}-{}.raster", name.replace('.', "-"));
            gdal.run(&format!("gdal_translate -of GTiff {options} {name} {copy}"));
            let copy = gdal.read(&copy);
            assert_same_values(&copy.values, &source.values, options);
            assert!(
                source.frame.has_cells_of(&copy.frame) && copy.frame.system.is_some(),
                "{options}"
            );
            assert_eq!(measure("", &copy.frame).unwrap().metres, (5.0, 5.0), "{options}");
            let has_sidecar = options.contains("BASELINE") || options.contains("AAIGrid");
            assert!(has_sidecar || !copy.was_converted, "{options}");
        }
        let (samples, no_data) = match name {
            "roads.tif" => (Samples::Byte, None),
            _ => (Samples::Float32, Some(-9999.0)),
        };
        for ours in ["ours.tif", "ours.asc"] {
            gdal.write(ours, &source, samples, no_data);
            assert_eq!(gdal.assert_sees(&gdal.path(ours), &source), system, "{ours:?}");
        }
    }
}

#[test]
#[ignore = "needs GDAL"]
fn every_layout_gives_the_same_raster() {
    check_both_ways(&Gdal::new());
}

#[test]
#[ignore = "needs FLOODRUN_CORPUS"]
fn every_layout_of_the_corpus_gives_the_same_raster() {
    let corpus = PathBuf::from(
        std::env::var_os("FLOODRUN_CORPUS").expect("FLOODRUN_CORPUS names the corpus"),
    );
    let gdal = Gdal::new();
    for (theirs, ours) in [("arrival-seconds.tif", "arrival.tif"), ("roads.tif", "roads.tif")] {
        fs::write(gdal.path(ours), fs::read(corpus.join("seaside").join(theirs)).unwrap()).unwrap();
    }
    check_both_ways(&gdal);
}

#[test]
#[ignore = "needs GDAL"]
fn no_data_is_found_under_each_spelling() {
    let gdal = Gdal::new();
    let source = gdal.read("arrival.tif");
    gdal.run("gdalwarp -dstnodata nan arrival.tif nan.tif");
    gdal.run("gdalwarp -dstnodata -3.4028234663852886e38 arrival.tif lowest.tif");
    // ArcGIS rounds the lowest float, and may name it only beside the raster.
    gdal.run("gdal_translate -a_nodata none lowest.tif beside.tif");
    let band =
        r#"<PAMRasterBand band="1"><NoDataValue>-3.402823E+38</NoDataValue></PAMRasterBand>"#;
    fs::write(gdal.path("beside.tif.aux.xml"), format!("<PAMDataset>{band}</PAMDataset>")).unwrap();
    for name in ["nan.tif", "lowest.tif", "beside.tif"] {
        assert_same_values(&gdal.read(name).values, &source.values, name);
    }
}

#[test]
#[ignore = "needs GDAL"]
fn a_world_file_places_a_plain_tiff() {
    let gdal = Gdal::new();
    gdal.run("gdal_translate -co PROFILE=BASELINE -co TFW=YES roads.tif plain.tif; rm -f plain.tif.aux.xml");
    let plain = gdal.read("plain.tif");
    assert_eq!(plain.frame.extent(), gdal.read("roads.tif").frame.extent());
    assert!(plain.frame.system.is_none());
}

#[test]
#[ignore = "needs GDAL"]
fn whole_minutes_are_the_same_from_either_format() {
    let gdal = Gdal::new();
    gdal.run("gdal_translate -scale 0 8 0 1 arrival.tif in.tif && gdal_translate in.tif in.asc");
    let [tiff, text] = ["in.tif", "in.asc"].map(|name| read_minutes(&gdal.source(name)).unwrap());
    assert!(tiff.arrival == text.arrival && tiff.place.aligns_with(&text.place));
    assert!(tiff.prj.is_some_and(|prj| prj.starts_with(b"PROJCS[\"WGS 84 / UTM zone 10N\"")));

    gdal.run("gdal_translate -a_nodata none arrival.tif negative.tif");
    let refusal = read_minutes(&gdal.source("negative.tif")).err().unwrap().to_string();
    assert!(refusal.contains("holds -9999.0, which is no minute"), "{refusal}");
}

#[test]
#[ignore = "needs GDAL"]
fn lzw_tiles_on_the_right_edge_are_read_whole() {
    let gdal = Gdal::new();
    let six = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3 4 5 6\n";
    fs::write(gdal.path("six.asc"), six).unwrap();
    let options = "-outsize 500 600 -r bilinear -ot Byte -co TILED=YES -co COMPRESS=LZW";
    gdal.run(&format!("gdal_translate {options} six.asc smooth.tif"));
    gdal.assert_sees(&gdal.path("smooth.tif"), &gdal.read("smooth.tif"));
}

#[test]
#[ignore = "needs GDAL"]
fn what_is_not_plain_keeps_its_values_through_gdal() {
    let gdal = Gdal::new();
    // A shell would take this name apart.
    let awkward = "it's a $(name).raster";
    for (options, source, part) in [
        ("-of GTiff -co COMPRESS=ZSTD", "arrival.tif", ""),
        ("-of GTiff -ot UInt16 -co NBITS=12", "roads.tif", ""),
        ("-of GTiff -b 1 -b 1", "arrival.tif", ":2"),
        ("-of HFA", "arrival.tif", ""),
        ("-of netCDF -b 1 -b 1", "arrival.tif", ":Band2"),
    ] {
        gdal.run(&format!("rm -f it* other*; gdal_translate {options} {source} other"));
        fs::rename(gdal.path("other"), gdal.path(awkward)).unwrap();
        let (copy, source) = (gdal.read(&format!("{awkward}{part}")), gdal.read(source));
        assert!(copy.was_converted && copy.frame.has_cells_of(&source.frame), "{options}");
        assert_same_values(&copy.values, &source.values, options);
        let whole = read::raster(&gdal.source(awkward)).err().map(|error| error.to_string());
        assert_eq!(whole.is_some_and(|error| error.contains("put a colon")), !part.is_empty());
    }
}

#[test]
#[ignore = "needs GDAL"]
fn masked_cells_are_unknown() {
    let gdal = Gdal::new();
    let source = gdal.read("arrival.tif").values;
    let masked = Vec::from_iter(source.iter().map(|it| if it.is_nan() { UNKNOWN } else { *it }));
    for within in ["YES", "NO"] {
        let options =
            format!("-mask mask -a_nodata none --config GDAL_TIFF_INTERNAL_MASK {within}");
        gdal.run(&format!("gdal_translate {options} arrival.tif {within}.tif"));
        assert_same_values(&gdal.read(&format!("{within}.tif")).values, &masked, within);
    }
}

#[test]
#[ignore = "needs GDAL"]
fn control_points_place_a_raster_and_keep_its_no_data() {
    let gdal = Gdal::new();
    let points = "-gcp 0 0 1000 2185 -gcp 53 0 1265 2185 -gcp 0 37 1000 2000 -a_srs EPSG:32610";
    gdal.run(&format!("gdal_translate {points} arrival.tif pinned.tif"));
    let pinned = gdal.read("pinned.tif");
    assert_eq!(pinned.frame.extent().map(f64::round), [1000.0, 2000.0, 1265.0, 2185.0]);
    assert_same_values(&pinned.values, &gdal.read("arrival.tif").values, points);
}
