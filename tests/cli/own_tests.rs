//! The answer files beside the inputs of `judge -d`.

use std::fs;

use crate::shell::{Ran, Shell, assert_has};

/// The program prints nothing, so a judge that goes on says WA.
fn judge(format: &str, files: &[(&str, &str)]) -> Ran {
    let shell = Shell::new();
    fs::create_dir(shell.path("own")).unwrap();
    for (name, text) in files {
        shell.write(&format!("own/{name}"), text);
    }
    shell.run(&format!("judge --format {format} -d own --shrink-time 0.1 -- true"), "")
}

#[test]
fn an_answer_that_disagrees_stops_the_judge() {
    for name in ["1.out", "1.ANS"] {
        let ran = judge("slikar", &[("1.in", "3 5\nS...D\nXX.XX\n..*..\n"), (name, "4\n")]);
        assert_has(&ran.err, &[name, "1.in", "`KAKTUS`", "`4`"]);
        ran.refused("disagrees");
    }
}

#[test]
fn other_blanks_and_other_routes_are_no_disagreement() {
    let map = ("1.in", "3 3\n###\n.A.\n###\n");
    for answer in ["YES\n1\nL\n", "\u{feff}YES 1\r\n\r\nR"] {
        let ran = judge("monsters", &[map, ("1.out", answer), ("2.out", "NO")]);
        assert_eq!(ran.code, Some(1), "{ran:?}");
    }
    judge("monsters", &[map, ("1.out", "YES\n1\nU\n")]).refused("disagrees");
}
