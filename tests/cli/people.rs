//! `evacuate --people`.

use serde_json::json;

use crate::evacuate::{evacuate, grid, line, site};
use crate::shell::{Shell, assert_has};

/// A street with its exit in the west, and two islands. Houses stand on the row below.
fn town() -> Shell {
    let shell = site("_ 10 10 10 _ _ _ 9/_ 10 10 2 _ _ _ 9", "1 1 1 1 0 1 0 1/0 0 0 0 0 0 0 0");
    let people = "name,x,y,count\n=Kim,1030,5090,1\nLee,1210,5090,2\nPark,1150,5045,4\n\
        Choi,1210,5045,8\nJung,1330,5090,16\nKang,1450,5090,32\nCho,1090,5010,64\n";
    shell.write("p.csv", people);
    shell
}

#[test]
fn everyone_is_counted_once_and_a_walk_to_the_road_takes_time() {
    let shell = town();
    let people = |depart| line(&shell, &format!("--exit 0,0 --people p.csv --depart {depart}"));
    let expected = |in_time: u32, too_late: u32| json!({"total": 127, "in_time": in_time, "too_late": too_late, "stranded": 16, "caught": 32, "off_ground": 64});
    // Choi's own house is covered at 2, Lee must leave by 8, and Park by 9 less a walk of 0.75.
    for (depart, in_time) in [(1.9, 15), (2.0, 7), (8.0, 5), (8.25, 1)] {
        assert_eq!(people(depart)["people"], expected(in_time, 15 - in_time), "{depart}");
    }
    let later = &line(&shell, "--exit 0,0 --people p.csv --depart 2 --bands 1,8,20")["later"];
    let row = |depart: f64, people| json!({"depart": depart, "people": people});
    assert_eq!(*later, json!([row(8.0, expected(5, 10)), row(20.0, expected(1, 14))]));
}

#[test]
fn the_summary_the_list_and_the_map_show_the_people() {
    let shell = town();
    let flags = "--exit 0,0 --people p.csv --depart 5 --bands 8,20 -o out.csv -o a.svg";
    assert_has(
        &evacuate(&shell, flags).answer(),
        &[
            "minute 5: 7 of 127.",
            "      8        5        10\n",
            "`count` of p.csv",
            "12, the farthest 45 m",
        ],
    );
    assert_eq!(
        Vec::from_iter(shell.read("out.csv").lines()),
        [
            "\u{feff}number,name,x,y,count,status,latest,moved_metres",
            "2,'=Kim,1030,5090,1,in_time,unlimited,0",
            "3,Lee,1210,5090,2,in_time,8,0",
            "4,Park,1150,5045,4,in_time,8.25,45",
            "5,Choi,1210,5045,8,too_late,2,45",
            "6,Jung,1330,5090,16,stranded,0,0",
            "7,Kang,1450,5090,32,caught,0,0",
            "8,Cho,1090,5010,64,off_ground,,",
        ]
    );
    assert_has(
        &shell.read("a.svg"),
        &["people too late", "people in time", ">8<", ">20<", "7 of 127"],
    );
    evacuate(&shell, "--exit 0,0 --people p.csv -o p.csv").refused("would overwrite an input");
}

#[test]
fn a_raster_of_counts_on_any_grid_loses_nobody() {
    let shell = town();
    shell.write("fine.asc", grid("1.5 0 _/2 3 4").replace("cellsize 60", "cellsize 50"));
    let people = &line(&shell, "--exit 0,0 --people fine.asc --snap 80")["people"];
    assert_eq!((&people["total"], &people["in_time"]), (&json!(10.5), &json!(10.5)));
}

#[test]
fn a_count_that_is_no_number_is_refused() {
    let shell = town();
    shell.write("p.csv", "x,y,인구\n1030,5090,many\n").write("one.csv", "x,y,id\n1030,5090,7\n");
    evacuate(&shell, "--exit 0,0 --people p.csv")
        .refused("p.csv:2: `many` is not a number of people");
    assert_eq!(line(&shell, "--exit 0,0 --people one.csv")["people"]["total"], 1);
}
