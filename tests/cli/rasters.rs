//! GeoTIFF through the commands. The formats themselves are tested in `src/gis/tests/`.

use std::fs::File;

use crate::shell::{Shell, assert_has};

/// Written by GDAL: 3x5 cells of 5 m in EPSG:5186.
const TIFF: &[u8] = include_bytes!("fire.tif");
const SAME_AS_TEXT: &str = "ncols 5\nnrows 3\nxllcorner 200000\nyllcorner 500000\ncellsize 5\n\
    1 2 3 4 5\n0 -9999 1 1 0\n7 7 7 1 0\n";

#[test]
fn a_geotiff_serves_as_the_arrival_of_a_safety_map() {
    let shell = Shell::new();
    shell
        .write("fire.dat", TIFF)
        .write("fire.asc", SAME_AS_TEXT)
        .write("map", "....D\n.....\n.....");
    shell.run("safety map --arrival fire.asc -o from-text.asc", "").answer();
    shell.run("safety map --arrival fire.dat -o from-tiff.asc", "").answer();
    let mut piped = shell.command("safety map --arrival - -o from-stdin.asc");
    assert!(
        piped.stdin(File::open(shell.path("fire.dat")).unwrap()).output().unwrap().status.success()
    );
    for name in ["from-tiff.asc", "from-stdin.asc"] {
        assert_eq!(shell.read(name), shell.read("from-text.asc"));
    }
    assert_has(&shell.read("from-tiff.prj"), &["Transverse_Mercator", "\"5186\""]);
}

#[test]
fn a_damaged_arrival_is_refused() {
    let shell = Shell::new();
    shell.write("fire.nc", b"CDF\x01\0\0\0\0").write("cut.tif", &TIFF[..TIFF.len() / 2]);
    shell.run("--arrival fire.nc", "S.D").refused("fire.nc: ");
    shell.run("--arrival cut.tif", "S.D").refused("cut.tif: the TIFF is cut short");
    shell
        .write("none.asc", "")
        .run("--arrival none.asc", "S.D")
        .refused("none.asc: the file is empty");
}
