use serde_json::json;

use crate::shell::{Shell, assert_has, run};

#[test]
fn it_needs_no_start_and_counts_three_kinds_of_cell() {
    for map in ["1 7\n*..D.X.", "1 7\n*SSD.X."] {
        assert_has(
            &run("safety", map).answer(),
            &["2 safe for good", "2 safe for a while", "2 doomed"],
        );
        let line = run("safety --json", map).json().remove(0);
        assert_eq!(line["latest"], json!([[null, 0, 1, "unlimited", "unlimited", null, null]]));
        assert_eq!(line["map"], json!(["*..D.X."]));
    }
}

#[test]
fn a_written_raster_keeps_the_georeferencing_and_codes_every_kind_of_cell() {
    let shell = Shell::new();
    let input = "NCOLS 7\nNROWS 1\nXLLCENTER 500000.123456789\nYLLCENTER -4.1e6\nCELLSIZE 30\n1 1 1\n1 1 0 1\n";
    shell.run("safety --hazard 0,0 --exit 0,3 -o latest.asc", input).answer();
    let written = shell.read("latest.asc");
    let words: Vec<&str> = written.split_whitespace().collect();
    let value = |key| words[words.iter().position(|word| *word == key).unwrap() + 1].parse::<f64>();
    assert_eq!(
        ["xllcenter", "yllcenter", "cellsize", "NODATA_value"].map(|key| value(key).unwrap()),
        [500000.123456789, -4.1e6, 30.0, -9999.0]
    );
    assert!(written.ends_with("\n-1 0 1 -2 -2 -9999 -1\n"), "{written}");
}
