use floodrun::{Arrival, Grid, ParseErrorKind};

const HEAD: &str = "ncols 3\nnrows 2\nxllcorner 10\nyllcorner 20\ncellsize 2\n";

fn arrival(text: &str) -> Arrival {
    Arrival::read_ascii_grid(text.as_bytes()).unwrap().0
}

#[test]
fn zero_and_no_data_are_walls() {
    let grid: Grid = format!("{HEAD}NODATA_value -1\n1 0 -1\n0.0 2.5 -7\n").parse().unwrap();
    assert_eq!(grid.to_string(), ".XX\nX..\n");
}

#[test]
fn the_ways_that_gis_programs_write_them() {
    let expected =
        Arrival::new(2, 3, [Some(0), Some(2), None, Some(150), Some(3), Some(1)]).unwrap();
    for text in [
        format!("{HEAD}NODATA_value -1\n0 1.01 -1\n150 3 1\n"),
        format!("{HEAD}0 2 -9999\n150 3 1\n"),
        format!("{HEAD}0\n2 -9999.0 1.5E+02\n3.000 1e-3"),
        format!("{HEAD}NODATA_value nan\n 0 2 nan\n 150 3 1\n"),
        format!("{HEAD}nodata_value -3.4028234663852885981e+38\n0 2 -3.402823e+38\n150 3 1\n"),
        "NROWS 2\r\nNCOLS\t3\r\nXLLCENTER -1.5\r\nYllCenter 2e3\r\ndx 1\r\ndy 2\r\n0 2 inf 150 3 1"
            .to_owned(),
    ] {
        assert_eq!(arrival(&text), expected, "{text}");
    }
}

#[test]
fn large_minutes_keep_every_digit() {
    assert_eq!(
        arrival("ncols 1\nnrows 1\n9007199254740993"),
        Arrival::new(1, 1, [Some(9007199254740993)]).unwrap()
    );
}

#[test]
fn the_georeference_is_kept_digit_for_digit() {
    let place = |lines: &str| {
        Arrival::read_ascii_grid(format!("ncols 1\nnrows 1\n{lines}0").as_bytes()).unwrap().1
    };
    let centre = place("XLLCENTER 11.000\nyllcenter 21\ncellsize 2\n");
    assert_eq!(centre.to_string(), "xllcenter 11.000\nyllcenter 21\ncellsize 2\n");
    assert!(centre.aligns_with(&place("xllcorner 10\nyllcorner 20\ncellsize 2\n")));
    assert!(!centre.aligns_with(&place("xllcorner 11\nyllcorner 21\ncellsize 2\n")));
    assert_eq!(place("").to_string(), "xllcorner 0\nyllcorner 0\ncellsize 1\n");
}

#[test]
fn faulty_rasters_are_refused() {
    use ParseErrorKind::*;
    for (text, kind, at) in [
        (format!("{HEAD}1 1 1\n1 1"), RowCount, (7, 4)),
        (format!("{HEAD}1 1 1\n1 1 1 1"), RowCount, (7, 7)),
        (format!("{HEAD}1 1,5 1\n1 1 1"), Symbol, (6, 3)),
        (format!("{HEAD}1 1 -1\n1 1 1"), Symbol, (6, 5)),
        (format!("{HEAD}1 1 1e30\n1 1 1"), Symbol, (6, 5)),
        (format!("{HEAD}xllcenter 3\n1 1 1\n1 1 1"), Header, (6, 1)),
        ("ncols 1.5\nnrows 1\n1".to_owned(), Header, (1, 7)),
        ("ncols 1\n1".to_owned(), Header, (1, 1)),
        ("ncols 0\nnrows 1\n".to_owned(), Size, (1, 1)),
        ("1 3\nS.D".to_owned(), Header, (1, 1)),
    ] {
        let error = Arrival::read_ascii_grid(text.as_bytes()).unwrap_err();
        assert_eq!((error.kind(), (error.line(), error.column())), (kind, at), "{error}");
    }
}
