use serde_json::{Value, json};

use crate::shell::{Ran, Shell, assert_has};

/// At 1 m/s, a cell of 60 m takes a minute. The top left centre is at 1030, 5000 + 60 * rows - 30.
pub fn grid(rows: &str) -> String {
    let (count, cols) =
        (rows.split('/').count(), rows.split('/').next().unwrap().split(' ').count());
    let body = rows.replace('/', "\n").replace('_', "-9999");
    format!(
        "ncols {cols}\nnrows {count}\nxllcorner 1000\nyllcorner 5000\ncellsize 60\nNODATA_value -9999\n{body}\n"
    )
}

pub fn site(arrival: &str, friction: &str) -> Shell {
    let shell = Shell::new();
    shell.write("a.asc", grid(arrival)).write("f.asc", grid(friction));
    shell
}

pub fn evacuate(shell: &Shell, flags: &str) -> Ran {
    let fixed = "evacuate --arrival a.asc --arrival-unit min --friction f.asc --speed 1";
    shell.run(&format!("{fixed} {flags}"), "")
}

pub fn line(shell: &Shell, flags: &str) -> Value {
    evacuate(shell, &format!("--json {flags}")).json().remove(0)
}

pub fn values(shell: &Shell, name: &str) -> Vec<f64> {
    let text = shell.read(name);
    let rows = text.lines().filter(|line| !line.starts_with(char::is_alphabetic));
    rows.flat_map(str::split_whitespace).map(|value| value.parse().unwrap()).collect()
}

#[track_caller]
pub fn assert_near(actual: &Value, expected: f64) {
    assert!((actual.as_f64().unwrap() - expected).abs() < 5e-5, "{actual} is not {expected}");
}

#[test]
fn a_late_start_takes_the_long_way_round() {
    let shell = site("20 2 _/20 20 20", "1 1 1/1 3 1");
    let early = line(&shell, "--exit 0,2 --start 0,0 -o latest.asc");
    assert_near(&early["latest"], 15.1716);
    assert_eq!((&early["minutes"], &early["metres"]), (&json!(2.0), &json!(120.0)));
    assert_eq!(early["route"], json!([[0, 0], [0, 1], [0, 2]]));
    assert_eq!(values(&shell, "latest.asc")[1..], [2.0, 1e9, 16.0, 18.0, 20.0]);
    let late = line(&shell, "--exit-xy 1150,5090 --start-xy 1030,5090 --depart 5");
    assert_near(&late["minutes"], 5.6569);
    assert_eq!(late["in_time"], 5);
    assert_eq!(line(&shell, "--exit 0,2 --start 0,2")["latest"], "unlimited");
}

#[test]
fn every_unit_gives_the_same_minutes_and_a_tie_is_too_late() {
    for (unit, arrival) in [("s", "_ _ 900"), ("min", "_ _ 15"), ("h", "_ _ 0.25")] {
        let shell = site(arrival, "1 1 1");
        let flags = format!("--arrival-unit {unit} --speed 3 --exit 0,2 --start 0,1 --json");
        let line = shell.run(&format!("evacuate --arrival a.asc {flags}"), "").json().remove(0);
        assert_eq!(line["latest"], 880.0 / 60.0, "{unit}");
    }
    let tie = line(&site("_ _ 15", "1 1 1"), "--exit 0,2 --start 0,0 --depart 13");
    assert_eq!(
        (&tie["minutes"], &tie["route"], &tie["in_time"]),
        (&Value::Null, &Value::Null, &json!(2))
    );
}

#[test]
fn the_rasters_code_every_kind_of_cell() {
    let shell = site("_ _ 3 2e9 _ _ 4 _", "1 1 1 0 1 _ 1 0");
    let line = line(&shell, "--exit 0,0 -o l.asc --status s.asc --direction d.asc");
    assert_eq!(
        line["cells"],
        json!({"impassable": 3, "any_time": 2, "until": 1, "too_late": 0, "stranded": 1, "caught": 1})
    );
    assert_eq!(values(&shell, "l.asc"), [1e9, 1e9, 3.0, -9999.0, 0.0, -9999.0, 0.0, -9999.0]);
    assert_eq!(values(&shell, "s.asc"), [1.0, 1.0, 2.0, 0.0, 3.0, 0.0, 4.0, 0.0]);
    assert_eq!(values(&shell, "d.asc"), [0.0, 16.0, 16.0, 0.0, 0.0, 0.0, 0.0, 0.0]);
    let distant = site("2e9", "1");
    evacuate(&distant, "--exit 0,0 -o l.asc").answer();
    assert!(values(&distant, "l.asc")[0] < 1e9);
}

#[test]
fn exits_of_every_kind_add_up() {
    let shell = site("9 9 9/9 _ 9/9 9 _", "1 1 1/1 1 1/1 1 0");
    shell.write("high.txt", grid("7 0 0/0 _ 0/0 0 1")).write("list.txt", "Y;X\r\n5030,5;1030\r\n");
    for (flags, count) in [
        ("--exits dry", 1),
        ("--exits edge", 7),
        ("--exits high.txt", 1),
        ("--exits list.txt --exit 2,0", 1),
        ("--exits list.txt --exits high.txt --exits dry --exit 0,1 --exit-xy 1150,5150", 5),
    ] {
        assert_eq!(line(&shell, flags)["assumed"]["exits"], count, "{flags}");
    }
    assert_has(&evacuate(&shell, "--exits high.txt").err, &["left out 1 exit cell "]);
    let none = evacuate(&site("1 2", "1 1"), "--exits dry");
    assert_has(&none.err, &["--exits dry gives no exit"]);
    assert_has(&none.answer(), &["from 0 of 2 passable cells"]);
}

#[test]
fn a_covered_shelter_gets_a_note_unless_shelters_hold() {
    let shell = site("9 0.5", "1 1");
    shell.write("s.csv", "name,x,y\nTower\x1b,1090,5030\n");
    let note = r"s.csv:2 (Tower\u{1b}): the shelter at cell 0,1 is covered at minute 0.5";
    assert_has(&evacuate(&shell, "--exits s.csv").err, &[note, "--shelters-hold"]);
    assert!(!evacuate(&shell, "--exits s.csv --shelters-hold").err.contains("covered"));
    assert_eq!(line(&shell, "--exits s.csv --start 0,0")["latest"], 0.0);
    assert_eq!(line(&shell, "--exits s.csv --start 0,0 --shelters-hold")["latest"], 9.0);
}

#[test]
fn a_diagonal_road_needs_diagonals_that_cut_corners() {
    let shell = site("_ _ _/_ _ _/_ _ _", "1 0 0/0 1 0/0 0 1");
    for (flags, in_time) in [("", 3), ("--no-corner-cutting", 1), ("--neighbours 4", 1)] {
        assert_eq!(line(&shell, &format!("--exit 0,0 {flags}"))["in_time"], in_time, "{flags}");
    }
}

#[test]
fn a_column_says_which_shelters_hold() {
    let shell = site("5 9 9 9 9 9 5", "1 1 1 0 1 1 1");
    shell.write("s.csv", "name,x,y,holds\nTower,1030,5030,Yes\nField,1390,5030,no\n");
    for flags in ["", "--shelters-hold"] {
        let ran = evacuate(&shell, &format!("--exits s.csv -o l.asc {flags}"));
        assert!(ran.err.contains("(Field): the shelter") && !ran.err.contains("Tower"), "{ran:?}");
        assert_has(&ran.answer(), &["(2 cells), 1 stay safe"]);
        assert_eq!(values(&shell, "l.asc"), [1e9, 9.0, 8.0, -9999.0, 3.0, 4.0, 5.0]);
    }
    shell.write("s.csv", "x,y,holds\n1030,5030,perhaps\n");
    evacuate(&shell, "--exits s.csv").refused("s.csv:2: `perhaps` does not say");
}

#[test]
fn a_shelter_near_passable_ground_is_moved_there() {
    let shell = site("_ _ _", "1 1 0");
    let near = evacuate(&shell, "--exit-xy 1130,5030 --start 0,0").answer();
    assert_has(&near, &["takes 1 min", "1 shelter, the farthest by 40 m"]);
    evacuate(&shell, "--exit-xy 1130,5030 --snap 39").refused("only within 39 m; --snap");
    evacuate(&shell, "--exit-xy 990,5030").answer();
}

#[test]
fn an_undeclared_no_data_can_be_named() {
    let shell = site("9 -1", "1 1");
    evacuate(&shell, "--exits dry").refused("add --no-data -1.0");
    assert_eq!(line(&shell, "--exits dry --no-data -1.0")["in_time"], 2);
}

#[test]
fn the_summary_tells_each_fate_and_what_was_assumed() {
    let shell = site("_ 2.999 9 _ 5 8 _ 5 _", "1 1 1 0 1 1 0 1 1");
    for (flags, sentence) in [
        ("0,0", "The start is an exit."),
        (
            "0,2",
            "set off before minute 1.99.\nAt minute 0, the fastest safe route takes 2 min: 120 m",
        ),
        ("0,1 --depart 3", "Minute 3 is too late.\nThe start is covered already"),
        (
            "0,4",
            "The last stand is 1330,5030 (cell 0,5), 1 min away, which is covered at minute 8.",
        ),
        ("0,7", "never covers 1510,5030 (cell 0,8), which is 1 min away."),
        ("0,5", "lasts longer than the start, which is covered at minute 8."),
        ("0,8", "stay there"),
        ("0,8 --lang ko", "그 자리에 머무르면"),
    ] {
        assert_has(&evacuate(&shell, &format!("--exit 0,0 --start {flags}")).answer(), &[sentence]);
    }
    let stand = json!({"minutes": 1.0, "covered": 8.0, "route": [[0, 4], [0, 5]]});
    assert_eq!(line(&shell, "--exit 0,0 --start 0,4")["last_stand"], stand);
    let bare = shell.run("evacuate --arrival a.asc --arrival-unit h --exits dry", "").answer();
    assert_has(
        &bare,
        &[
            "1.22 m/s",
            "in hours",
            "179.94 and 540",
            "metres are assumed",
            "last arrival is at minute 540",
        ],
    );
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let shell = site("9 9 9/9 9 9", "0 0 1/0 0 0");
    shell
        .write("s.csv", "x,y\n1150,5090\n1030,5090\n5090,1150\n")
        .write("minus.asc", grid("1 -1 1/1 1 1"));
    for (flags, cause) in [
        (
            "--exits s.csv",
            "s.csv:3: the cell 0,0 is impassable; the nearest passable place is 1150,5090 (cell 0,2), 120 m away",
        ),
        (
            "--exits s.csv",
            "s.csv:4: the point 5090,1150 is off the rasters\nhelp: x and y seem to be swapped",
        ),
        ("--exit 0,2 --start 1,2", "--start: the cell 1,2 is impassable"),
        ("--exit-xy -123.9,46", "from x 1000 to 1180 and y 5000 to 5120"),
        ("--exit 2,0", "from 0,0 to 1,2"),
        ("--exits minus.asc", "minus.asc: the cell 0,1 holds -1.0"),
        ("--exits none.csv", "cannot open none.csv"),
        ("--exit 0,2 --depart -1", "write a number of minutes"),
        ("--exit 0,2 --status ./f.asc", "--status would overwrite an input"),
        ("--exit 0,2 -o x.asc --direction ./x.asc", "the same file"),
        ("--exit 0,2 -o x.asc --status no/x.asc", "cannot write no/x.asc"),
        ("--exit 0,2 -o x.csv", "add --people"),
        ("--exit 0,2 --bands 5,5", "rising minutes"),
        ("--exit 0,2 --crs 1", "such as EPSG:5186"),
        ("", "--exit-xy"),
    ] {
        evacuate(&shell, flags).refused(cause);
    }
    assert!(!shell.path("x.asc").exists());
    shell.run("evacuate --arrival a.asc --exits dry", "").refused("--arrival-unit");
}
