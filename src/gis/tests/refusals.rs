use std::fs;
use std::io::Cursor;
use std::path::Path;

use anyhow::Result;
use rand::{RngExt, SeedableRng};

use super::gdal::{Gdal, assert_same_values};
use crate::raster::decode::decode;
use crate::raster::labels::Labels;
use crate::raster::{Raster, read};

/// A name that a shell would take apart.
const AWKWARD: &str = "it's a $(name).tif";

/// Makes a raster that `accept` refuses, runs the command in the refusal, and reads the result.
#[track_caller]
fn mended(gdal: &Gdal, make: &str, cause: &str, accept: impl Fn(&Raster) -> Result<()>) -> Raster {
    gdal.run(&format!("rm -f mended.tif it*; {make} bad.tif"));
    fs::rename(gdal.path("bad.tif"), gdal.path(AWKWARD)).unwrap();
    let refusal =
        read(&gdal.path(AWKWARD)).and_then(|raster| accept(&raster)).expect_err(make).to_string();
    assert!(refusal.contains(cause), "{refusal}");
    gdal.run(refusal.split_once("mend it: ").expect(&refusal).1);
    let raster = gdal.read("mended.tif");
    accept(&raster).expect(make);
    raster
}

#[test]
fn the_command_in_a_refusal_mends_the_file_and_keeps_its_values() {
    let Some(gdal) = Gdal::new() else { return };
    let mask = "-mask mask -a_nodata none --config GDAL_TIFF_INTERNAL_MASK YES";
    for (options, source, cause) in [
        ("-co COMPRESS=ZSTD", "arrival.tif", "this is ZSTD"),
        ("-ot UInt16 -co NBITS=12", "roads.tif", "12-bit"),
        ("-b 1 -b 1", "arrival.tif", "2 bands"),
        ("-of HFA", "arrival.tif", "neither a GeoTIFF"),
        (mask, "arrival.tif", "a mask"),
    ] {
        let raster =
            mended(&gdal, &format!("gdal_translate {options} {source}"), cause, |_| Ok(()));
        assert_same_values(&raster.values, &gdal.read(source).values, options);
    }
}

#[test]
fn the_command_in_a_refusal_mends_the_grid() {
    let Some(gdal) = Gdal::new() else { return };
    let frame = gdal.read("arrival.tif").frame;
    let rotation = "s|<GeoTransform>.*<|<GeoTransform>425855,4,3,5091236,3,-4<|";
    gdal.run(&format!(
        "gdal_translate -of VRT roads.tif /vsistdout/ | sed '{rotation}' > turned.vrt"
    ));
    for (make, cause) in [
        ("gdalwarp -t_srs EPSG:4326 roads.tif", "in degrees"),
        ("gdal_translate turned.vrt", "rotated"),
        ("gdal_translate -a_ullr 425855 5091051 426120 5091236 roads.tif", "mirrored"),
    ] {
        let raster = mended(&gdal, make, cause, |raster| raster.frame.cell_metres().map(drop));
        assert_eq!(raster.frame.system_argument(), "EPSG:32610");
    }
    for (make, cause) in [
        ("gdalwarp -tr 10 10 roads.tif", "has 37x53"),
        ("gdal_translate -srcwin 1 0 53 37 roads.tif", "line up"),
        ("gdal_translate -a_srs EPSG:32611 roads.tif", "coordinate system"),
    ] {
        mended(&gdal, make, cause, |raster| frame.require_same(&raster.frame));
    }
    gdal.run("gdal_translate -a_srs EPSG:32611 roads.tif next-zone.asc");
    let next_zone = gdal.read("next-zone.asc").frame;
    mended(&gdal, "cp roads.tif", "coordinate system", |raster| {
        next_zone.require_same(&raster.frame)
    });
}

#[test]
fn lengths_that_mislead_get_a_note() {
    let Some(gdal) = Gdal::new() else { return };
    gdal.run("gdalwarp -t_srs EPSG:3857 roads.tif web.tif");
    gdal.run("gdalwarp -t_srs EPSG:4326 roads.tif bare.asc -of AAIGrid && rm -f bare.prj bare.asc.aux.xml");
    for (name, part) in [("web.tif", "1.44 times"), ("bare.asc", "like degrees")] {
        let note = gdal.read(name).frame.doubt().unwrap().to_string();
        assert!(note.contains(part) && note.contains("-t_srs EPSG:32610"), "{note}");
    }
    assert_eq!(gdal.read("roads.tif").frame.doubt(), None);
}

fn refusal(bytes: &[u8]) -> Option<String> {
    decode(Cursor::new(bytes), Path::new("in.tif"), Labels::default())
        .err()
        .map(|error| error.to_string())
}

/// A TIFF with one strip of bytes, which is said to have `stored` bytes.
fn claiming(side: u32, compression: u32, stored: u32) -> Vec<u8> {
    let tags =
        [(256, side), (257, side), (258, 8), (259, compression), (262, 1), (273, 8), (279, stored)];
    let entries = tags.into_iter().flat_map(|(tag, value): (u32, u32)| [tag | 4 << 16, 1, value]);
    let mut bytes = b"II*\0\x08\0\0\0\x07\0".to_vec();
    bytes.extend(entries.chain([0]).flat_map(u32::to_le_bytes));
    bytes
}

#[test]
fn a_small_file_cannot_claim_a_huge_size() {
    assert_eq!(refusal(&claiming(4, 1, 16)), None);
    assert!(refusal(&claiming(u32::MAX, 8, 16)).unwrap().contains("the limit"));
    for (compression, stored) in [(1, 900_000_000), (5, 16), (8, 16), (32773, 16), (8, 0)] {
        let refusal = refusal(&claiming(30_000, compression, stored)).unwrap();
        assert!(refusal.contains("claims 30000x30000 cells, and has only 98 bytes"), "{refusal}");
    }
}

#[test]
fn damage_never_panics_and_a_cut_is_noticed() {
    let Some(gdal) = Gdal::new() else { return };
    let mut random = rand_pcg::Pcg32::seed_from_u64(2);
    for options in ["-co COMPRESS=LZW -co PREDICTOR=3 -co TILED=YES -a_scale 2", "-co BIGTIFF=YES"]
    {
        gdal.run(&format!("gdal_translate -srcwin 0 0 9 7 {options} arrival.tif small.tif"));
        let whole = fs::read(gdal.path("small.tif")).unwrap();
        assert!((0..whole.len() / 3).all(|length| refusal(&whole[..length]).is_some()));
        for _ in 0..2000 {
            let mut bytes = whole.clone();
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(4..whole.len().min(600))] = random.random();
            }
            assert!(refusal(&bytes).is_none_or(|refusal| refusal.contains("help: ")));
        }
    }
}
