use std::fs;

use super::gdal::Gdal;
use crate::Cell;
use crate::gis::geotiff::Samples;
use crate::gis::layer::Layer;
use crate::gis::system::Unit;

const US_FOOT: f64 = 1200.0 / 3937.0;

fn save(gdal: &Gdal, raster: &Layer, name: &str) {
    gdal.write(name, raster, Samples::Float32, Some(-1.0));
}

#[track_caller]
fn assert_unit(raster: &Layer, metres: f64) {
    let unit = raster.frame.system.as_ref().unwrap().unit;
    assert!(matches!(unit, Unit::Length(it) if (it - metres).abs() < 1e-12), "{unit:?}");
}

/// Where GDAL puts the first cell on the globe.
fn on_the_globe(gdal: &Gdal, name: &str) -> Vec<f64> {
    let place = gdal.run(&format!("echo 0 0 | gdaltransform -output_xy -t_srs EPSG:4326 {name}"));
    place.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

#[track_caller]
fn assert_lie_together(gdal: &Gdal, names: &[&str], context: &str) {
    let wanted = on_the_globe(gdal, names[0]);
    for name in &names[1..] {
        let found = on_the_globe(gdal, name);
        let apart = (found[0] - wanted[0]).hypot(found[1] - wanted[1]);
        assert!(apart < 1e-7, "{context}: {name} is at {found:?}, not {wanted:?}");
    }
}

#[test]
#[ignore = "needs GDAL"]
fn a_code_gives_its_unit_and_becomes_a_prj() {
    let gdal = Gdal::new();
    // One for each projection that we can spell.
    let in_metres =
        [5186, 24200, 3002, 3068, 28992, 3375, 2056, 3035, 5070].map(|code| (code, 1.0));
    for (code, metres) in in_metres.into_iter().chain([(2263, US_FOOT), (2992, 0.3048)]) {
        // This version of the keys leaves the unit to the code.
        let place = "-a_ullr 300000 400074 300159 400000 -co GEOTIFF_VERSION=1.1";
        gdal.run(&format!("gdal_translate -a_srs EPSG:{code} {place} arrival.tif in.tif"));
        let raster = gdal.read("in.tif");
        assert_unit(&raster, metres);
        assert_eq!(raster.frame.system.as_ref().unwrap().is_local, code != 3002, "{code}");
        save(&gdal, &raster, "out.asc");
        assert_lie_together(&gdal, &["in.tif", "out.asc"], &code.to_string());
        assert!(raster.frame.has_cells_of(&gdal.read("out.asc").frame));
    }
}

#[test]
#[ignore = "needs GDAL"]
fn a_prj_goes_into_either_format() {
    let gdal = Gdal::new();
    gdal.run("gdal_translate -a_srs EPSG:2263 -of AAIGrid arrival.tif in.txt");
    let esri = fs::read_to_string(gdal.path("in.prj")).unwrap();
    let with_code = gdal.run("gdalsrsinfo -o wkt1 EPSG:5186");
    for (prj, metres) in [(&*esri, US_FOOT), (with_code.trim(), 1.0)] {
        fs::write(gdal.path("in.prj"), prj).unwrap();
        let raster = gdal.read("in.txt");
        assert_unit(&raster, metres);
        save(&gdal, &raster, "out.tif");
        save(&gdal, &raster, "out.asc");
        assert_eq!(fs::read_to_string(gdal.path("out.prj")).unwrap(), prj);
        assert_lie_together(&gdal, &["in.txt", "out.tif"], prj);
        assert_unit(&gdal.read("out.tif"), metres);
    }
    let arc_info = "Projection UTM\r\nZone 10\r\nDatum WGS84\r\nUnits METERS\r\nParameters\r\n";
    gdal.run("rm -f in.txt.aux.xml");
    fs::write(gdal.path("in.prj"), arc_info).unwrap();
    save(&gdal, &gdal.read("in.txt"), "out.tif");
    assert_lie_together(&gdal, &["in.txt", "out.tif"], arc_info);
}

#[test]
#[ignore = "needs GDAL"]
fn a_system_without_a_code_and_a_point_raster_keep_their_place() {
    let gdal = Gdal::new();
    let system = "+proj=tmerc +lon_0=127.3 +x_0=1000 +ellps=GRS80 +units=ft";
    gdal.run(&format!(
        "gdal_translate -a_srs '{system}' -mo AREA_OR_POINT=Point arrival.tif in.tif"
    ));
    let raster = gdal.read("in.tif");
    assert_unit(&raster, 0.3048);
    save(&gdal, &raster, "out.tif");
    assert_lie_together(&gdal, &["in.tif", "out.tif"], system);

    let (x, y) = raster.frame.centre(Cell::new(30, 7));
    assert!(gdal.run(&format!("gdallocationinfo -geoloc in.tif {x} {y}")).contains("(7P,30L)"));
    assert_eq!(raster.frame.cell_at((x + 2.4, y - 2.4)), Some(Cell::new(30, 7)));
    assert_eq!(raster.frame.cell_at((x - 40.0, y)), None);
}
