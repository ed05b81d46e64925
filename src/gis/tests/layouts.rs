use std::fs;
use std::path::PathBuf;

use super::gdal::{Gdal, assert_same_values};
use crate::raster::{Samples, read_minutes, write};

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
            source.frame.require_same(&copy.frame).expect(options);
            assert!(copy.frame.has_system(), "{options}");
            assert_eq!(copy.frame.cell_metres().unwrap(), (5.0, 5.0), "{options}");
        }
        let (samples, no_data) = match name {
            "roads.tif" => (Samples::Byte, None),
            _ => (Samples::Float32, Some(-9999.0)),
        };
        for ours in ["ours.tif", "ours.asc"].map(|name| gdal.path(name)) {
            write(&ours, &source.frame, samples, no_data, |index| source.values[index]).unwrap();
            assert_eq!(gdal.assert_sees(&ours, &source), system, "{ours:?}");
        }
    }
}

#[test]
fn every_layout_gives_the_same_raster() {
    Gdal::new().iter().for_each(check_both_ways);
}

#[test]
#[ignore = "needs FLOODRUN_CORPUS"]
fn every_layout_of_the_corpus_gives_the_same_raster() {
    let corpus = PathBuf::from(
        std::env::var_os("FLOODRUN_CORPUS").expect("FLOODRUN_CORPUS names the corpus"),
    );
    let gdal = Gdal::new().expect("GDAL is installed");
    for (theirs, ours) in [("arrival-seconds.tif", "arrival.tif"), ("roads.tif", "roads.tif")] {
        fs::write(gdal.path(ours), fs::read(corpus.join("seaside").join(theirs)).unwrap()).unwrap();
    }
    check_both_ways(&gdal);
}

#[test]
fn no_data_is_found_under_each_spelling() {
    let Some(gdal) = Gdal::new() else { return };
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
fn a_world_file_places_a_plain_tiff() {
    let Some(gdal) = Gdal::new() else { return };
    gdal.run("gdal_translate -co PROFILE=BASELINE -co TFW=YES roads.tif plain.tif; rm -f plain.tif.aux.xml");
    let plain = gdal.read("plain.tif");
    assert_eq!(plain.frame.extent(), gdal.read("roads.tif").frame.extent());
    assert!(!plain.frame.has_system());
}

#[test]
fn whole_minutes_are_the_same_from_either_format() {
    let Some(gdal) = Gdal::new() else { return };
    gdal.run("gdal_translate -scale 0 8 0 1 arrival.tif in.tif && gdal_translate in.tif in.asc");
    let [tiff, text] = ["in.tif", "in.asc"].map(|name| read_minutes(&gdal.path(name)).unwrap());
    assert!(tiff.arrival == text.arrival && tiff.place.aligns_with(&text.place));
    assert!(tiff.prj.is_some_and(|prj| prj.starts_with(b"PROJCS[\"WGS 84 / UTM zone 10N\"")));

    gdal.run("gdal_translate -a_nodata none arrival.tif negative.tif");
    let refusal = read_minutes(&gdal.path("negative.tif")).err().unwrap().to_string();
    assert!(refusal.contains("gdal_translate -a_nodata -9999"), "{refusal}");
}

#[test]
fn lzw_tiles_on_the_right_edge_are_read_whole() {
    let Some(gdal) = Gdal::new() else { return };
    let six = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3 4 5 6\n";
    fs::write(gdal.path("six.asc"), six).unwrap();
    let options = "-outsize 500 600 -r bilinear -ot Byte -co TILED=YES -co COMPRESS=LZW";
    gdal.run(&format!("gdal_translate {options} six.asc smooth.tif"));
    gdal.assert_sees(&gdal.path("smooth.tif"), &gdal.read("smooth.tif"));
}
