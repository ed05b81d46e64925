//! Files as GIS programs and simulators write them, some of which need GDAL.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use serde_json::{Value, json};

use crate::evacuate::values;
use crate::shell::{Ran, Shell, assert_has, finish};

/// A folder with the files of `ground/`.
fn folder() -> Shell {
    let shell = Shell::new();
    let files = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cli/ground");
    for file in fs::read_dir(files).unwrap().map(Result::unwrap) {
        shell.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    shell
}

fn evacuate(shell: &Shell, flags: &str) -> Ran {
    shell.run(&format!("evacuate --arrival-unit min --arrival {flags}"), "")
}

fn without_gdal(shell: &Shell, flags: &str) -> Ran {
    let mut command = shell.command(&format!("evacuate --arrival-unit min --arrival {flags}"));
    finish(
        command.env("PATH", "").env_remove("OSGEO4W_ROOT").env("ProgramFiles", shell.path("")),
        "",
    )
}

#[track_caller]
fn line(shell: &Shell, flags: &str) -> Value {
    evacuate(shell, &format!("{flags} --json")).json().remove(0)
}

#[track_caller]
fn make(shell: &Shell, script: &str) {
    let ran = shell.script(&format!("set -e; {script}"));
    assert!(ran.status.success(), "{ran:?}");
}

#[track_caller]
fn assert_within(found: &Value, right: f64, share: f64) {
    assert!((found.as_f64().unwrap() / right - 1.0).abs() < share, "{found} is not {right}");
}

#[test]
#[ignore = "needs GDAL"]
fn the_collar_of_a_reprojected_raster_is_no_exit() {
    let shell = folder();
    for file in ["rotated.tif", "all_flooded_degrees.tif"] {
        let line = line(&shell, &format!("{file} --exits dry"));
        assert_eq!((&line["assumed"]["exits"], &line["in_time"]), (&json!(0), &json!(0)), "{file}");
    }
    let summary = evacuate(&shell, "rotated.tif --exits edge -o a.svg").answer();
    assert_has(&summary, &["GDAL reprojected rotated.tif", "is unknown, so it is impassable"]);
    assert_has(&shell.read("a.svg"), &[">outside the simulation<", "while the simulation"]);
    let safe = line(&shell, "rotated.tif --exits dry --outside-is-safe");
    assert!(safe["outside"].as_u64() > Some(1000) && safe["assumed"]["exits"] == safe["outside"]);
}

#[test]
fn a_river_on_a_finer_grid_is_not_lost() {
    let flags =
        "river-arrival.asc --friction river.asc --exits dry --start-xy 500025,4000075 --json";
    let line = without_gdal(&folder(), flags).json().remove(0);
    assert_eq!((&line["route"], &line["cells"]["caught"]), (&Value::Null, &json!(150)));
    assert_eq!(line["assumed"]["cell_metres"], json!([10.0, 10.0]));
}

#[test]
#[ignore = "needs GDAL"]
fn rasters_in_different_systems_line_up_and_ground_beyond_the_arrivals_is_unknown() {
    let shell = folder();
    make(
        &shell,
        "gdal_translate -a_srs EPSG:32610 river.asc river.tif
         gdal_translate -a_srs EPSG:32610 -srcwin 1 0 3 3 river-arrival.asc part.tif
         gdalwarp -t_srs EPSG:4326 -tr 0.0001 0.0001 part.tif fine.tif
         gdalwarp -t_srs EPSG:4326 part.tif coarse.tif",
    );
    let part = line(&shell, "part.tif --friction river.tif --exits dry");
    assert_eq!((&part["outside"], &part["cells"]["caught"]), (&json!(75), &json!(75)));
    for arrival in ["fine.tif", "coarse.tif"] {
        // The first is west of the river, and the second east of it.
        for (start, escapes) in [("-122.99917,36.1454", false), ("-122.99855,36.1454", true)] {
            let flags = format!(
                "{arrival} --friction river.tif --exit-xy -122.998,36.1454 --start-xy {start}"
            );
            assert_eq!(line(&shell, &flags)["route"].is_array(), escapes, "{flags}");
        }
    }
    make(&shell, "gdal_translate -a_srs EPSG:32611 river.asc far.tif");
    evacuate(&shell, "part.tif --friction far.tif --exits dry").refused("does not overlap");
}

#[test]
fn nobody_slips_through_a_channel_or_a_wall() {
    let shell = folder();
    let escapes =
        |flags: &str| line(&shell, &format!("{flags} --exits dry --start 5,0"))["route"].is_array();
    for rule in ["", "--no-corner-cutting", "--cut-corners"] {
        assert!(!escapes(&format!("channel.asc {rule}")), "{rule}");
        let through_wall = escapes(&format!("wall-arrival.asc --friction wall.asc {rule}"));
        assert_eq!(through_wall, rule == "--cut-corners");
    }
}

#[test]
fn cells_whose_deadline_has_passed_are_too_late_everywhere() {
    let (shell, flags) = (folder(), "strip.asc --exits dry --depart 60 --status s.asc -o a.svg");
    let cells = &line(&shell, flags)["cells"];
    assert_eq!((&cells["too_late"], &cells["until"]), (&json!(4), &json!(0)));
    assert_has(&evacuate(&shell, flags).answer(), &["4 too late"]);
    assert_eq!(values(&shell, "s.asc"), [5.0, 5.0, 5.0, 5.0, 1.0]);
    assert_has(&shell.read("a.svg"), &[">too late: "]);
}

#[test]
fn units_are_never_guessed() {
    let shell = folder();
    for (flags, cause) in [
        ("around-zero.asc --exits lon-lat.csv", "look like longitude and latitude"),
        ("around-zero.asc --exit-xy -120.281,37.44", "look like longitude and latitude"),
        ("degrees.asc --exits dry", "its cells look like degrees"),
        ("degrees-tagged-utm.tif --exits dry", "its cells look like degrees"),
        ("hours.tif --exits dry", "its times are in hours, but --arrival-unit says minutes"),
    ] {
        without_gdal(&shell, flags).refused(cause);
    }
    for flags in ["around-zero.asc --exits lon-lat.csv", "degrees.asc --exits dry"] {
        without_gdal(&shell, &format!("{flags} --crs metres")).answer();
    }
    let summary = without_gdal(&shell, "around-zero.asc --exit-xy 30,45").answer();
    assert_has(&summary, &["not as longitude and latitude"]);
}

#[test]
#[ignore = "needs GDAL"]
fn lengths_are_those_on_the_ground() {
    let shell = folder();
    for file in ["degrees.asc", "degrees-tagged-utm.tif"] {
        let flags = format!("{file} --crs EPSG:4326 --exits dry --start 0,9");
        assert_within(&line(&shell, &flags)["metres"], 77.46, 1e-3);
    }
    assert_within(&line(&shell, "mercator_45N.tif --exits dry --start 0,2")["metres"], 14.15, 1e-2);
    // Over six degrees of latitude, no one size fits all cells.
    make(&shell, "gdal_translate -a_ullr 10 50 13 44 all_flooded_degrees.tif wide.tif");
    let wide = line(
        &shell,
        "wide.tif --speed 1000 --exit-xy 12.5,49.5 --start-xy 10.5,49.5 --shelters-hold",
    );
    assert_has(&wide["done"].to_string(), &["EPSG:32632"]);
    assert_within(&wide["metres"], 144_900.0, 3e-2);
}

#[test]
#[ignore = "needs GDAL"]
fn masks_side_files_and_two_spellings_of_a_system_are_read() {
    let shell = folder();
    let alpha = line(&shell, "alpha.tif --exits dry");
    assert_eq!((&alpha["outside"], &alpha["assumed"]["exits"]), (&json!(1), &json!(0)));
    assert_eq!(line(&shell, "table.tif --exits dry")["assumed"]["exits"], 1);
    let both = "alaska.tif --friction alaska.asc --exit 2,0 --json";
    assert_eq!(without_gdal(&shell, both).answer(), evacuate(&shell, both).answer());
    assert!(!shell.path("mended.tif").exists());
}

#[test]
#[ignore = "needs GDAL"]
fn without_gdal_one_message_says_how_to_get_it_and_qgis_will_do() {
    let shell = folder();
    for flags in
        ["alpha.tif", "mercator_45N.tif", "rotated.tif", "alaska.tif --roads shelters.geojson"]
    {
        without_gdal(&shell, &format!("{flags} --exits dry")).refused("help: install QGIS");
    }
    fs::create_dir(shell.path("QGIS 3.40")).unwrap();
    symlink(which::which("gdalinfo").unwrap().parent().unwrap(), shell.path("QGIS 3.40/bin"))
        .unwrap();
    without_gdal(&shell, "alpha.tif --exits dry").answer();
}

#[test]
#[ignore = "needs GDAL"]
fn a_name_is_never_an_option() {
    let shell = folder();
    make(&shell, "cp alpha.tif ./--version; cp shelters.geojson ./-so");
    let ran = shell.run("evacuate --arrival=--version --arrival-unit min --exits=-so", "");
    ran.refused("-so:1 (Hall): the point");
}

const TOWN: &str = r#"
    printf 'WKT,name\n"LINESTRING (500005 4000075,500105 4000145,500195 4000075)",Main\n' > roads.csv
    printf 'WKT,name,holds\n"POINT (500190 4000060)",학교,no\n' > shelters.csv
    printf 'WKT,count\n"POINT (500005 4000075)",3\n"POINT (500005 4000005)",2\n' > people.csv
    for layer in roads shelters people; do
        copy() { ogr2ogr -s_srs EPSG:32610 -oo KEEP_GEOM_COLUMNS=NO -nlt $type "$@" $layer.csv; }
        type=POINT; [ $layer != roads ] || type=LINESTRING
        copy -t_srs EPSG:4326 $layer.geojson
        copy -t_srs EPSG:4326 -f KML $layer.kml
        copy -t_srs EPSG:3310 -lco ENCODING=CP949 $layer.shp
        copy -t_srs EPSG:3857 -append -nln our_$layer -f GPKG town.gpkg
    done
    ogr2ogr -f CSV -lco GEOMETRY=AS_XY xy.csv people.geojson
    sed '1s/X,Y/경도,위도/' xy.csv > degrees.csv"#;

#[test]
#[ignore = "needs GDAL"]
fn every_vector_format_gives_the_same_town() {
    let shell = folder();
    fs::remove_file(shell.path("shelters.geojson")).unwrap();
    make(&shell, TOWN);
    let fixed = "river-arrival.asc --crs EPSG:32610 --friction river.asc --neighbours 4 --depart 9 --snap 20";
    let expected = json!({"total": 5, "in_time": 0, "too_late": 5, "stranded": 0, "caught": 0, "off_ground": 0});
    for files in [
        "--roads roads.geojson --exits shelters.geojson --people people.geojson",
        "--roads roads.kml --exits shelters.kml --people people.kml",
        "--roads roads.shp --exits shelters.shp --people xy.csv",
        "--roads town.gpkg --exits town.gpkg:our_shelters --people degrees.csv",
    ] {
        // The road is the only bridge.
        assert_eq!(line(&shell, &format!("{fixed} {files}"))["people"], expected, "{files}");
    }
    let only_roads =
        "river-arrival.asc --crs EPSG:32610 --roads roads.shp --people people.shp --snap 20";
    assert_eq!(line(&shell, &format!("{only_roads} --exits dry"))["people"]["off_ground"], 2);
    evacuate(&shell, &format!("{only_roads} --exits town.gpkg"))
        .refused("our_shelters, our_people");
    evacuate(&shell, &format!("{only_roads} --exits roads.shp")).refused("it has no points");
    evacuate(&shell, &format!("{only_roads} --exits dry -o roads.asc")).refused("roads.prj");
    evacuate(&shell, "alaska.tif --exits shelters.shp").refused("(학교)");
    evacuate(&shell, "strip.asc --exits shelters.geojson").refused("--crs EPSG:");
}
