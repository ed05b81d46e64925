//! Plants slips in right programs of every language and style, and checks the line, the replay and the fix.
#![cfg(unix)]

mod slips;

use std::fs;
use std::process::Command;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::Value;
use slips::{Template, templates};

/// The JSON, and the HTML report.
fn judge(name: &str, text: &str, flags: &[&str]) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_floodrun"));
    command.current_dir(&folder).args(["judge", name, "--json", "-o", "report.html"]);
    if let [_, format, _] = Vec::from_iter(name.split('.'))[..] {
        command.args(["--format", format]);
    }
    let output = command.args(flags).output().unwrap();
    let line = serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
    (line, fs::read_to_string(folder.path().join("report.html")).unwrap())
}

fn lines(report: &Value, field: &str) -> Vec<usize> {
    let all = report[field].as_array().unwrap();
    all.iter().map(|it| it["line"].as_u64().unwrap() as usize).collect()
}

fn template(name: &str) -> Template {
    templates().into_iter().find(|it| it.name == name).unwrap()
}

/// A right program whose first run takes longer than the early tests are given.
fn slow_at_first(folder: &std::path::Path) -> String {
    let (mark, right) = (folder.join("begun"), template("lockstep.slikar.py").planted(&[]));
    format!(
        "import os, time\ntry:\n    os.mkdir({mark:?})\n    time.sleep(8)\nexcept OSError:\n    pass\n{right}"
    )
}

/// One for each program, or with `FLOODRUN_ALL_SLIPS=1` all of them.
#[test]
#[ignore = "needs Python, Java, Node and GCC"]
fn a_planted_slip_gets_its_line() {
    let (mut rng, mut replays) = (Pcg64::seed_from_u64(26), Vec::new());
    for template in templates() {
        let (name, planted) = (&template.name, template.lines());
        let (picked, plants_all) =
            (rng.random_range(0..planted.len()), std::env::var("FLOODRUN_ALL_SLIPS").is_ok());
        for slip in (0..planted.len()).filter(|&slip| plants_all || slip == picked) {
            let (report, page) = judge(name, &template.planted(&[slip]), &["--shrink-time", "1"]);
            assert!(
                lines(&report, "lines").contains(&planted[slip]),
                "{name}, slip {slip}: {report}"
            );
            if template.format() != "leetcode" {
                replays.push(page.contains(r#"class="replay""#));
            }
        }
    }
    // A walker that starts on the wrong cell has no search to lay beside the true one.
    assert!(5 * replays.iter().filter(|&&it| it).count() >= 4 * replays.len(), "{replays:?}");
}

#[test]
#[ignore = "needs Python, Java, Node and GCC"]
fn the_lessons_mistakes_get_their_own_names_and_no_other() {
    let (maze, tomato) = ("table.maze.py", "table.tomato.cpp");
    let (oranges, game) = ("levels.oranges.java", "records.game-map.js");
    for (name, old, new, mistake) in [
        (maze, "steps[0][0] = 1", "steps[0][0] = 2", "one-cell-over"),
        (maze, "input())) for", "input().split())) for", "digits-as-one-number"),
        (game, "[0, 0, 1]", "[0, 0, 0]", "one-cell-short"),
        (tomato, "&M, &N", "&N, &M", "width-height-swapped"),
        (tomato, "last - 1", "last", "count-starts-at-one"),
        (tomato, "last - 1", "last - 2", "last-minute-missed"),
        (tomato, "last - 1", "last > 1 ? last - 1 : -1", "covered-already"),
        (tomato, "== 0) return", "<= 0) return", "wall-taken-for-unreached"),
        (oranges, "fresh > 0 ? -1 : ", "", "unreached-cell-missed"),
    ] {
        let (report, _) = judge(name, &template(name).planted(&[]).replace(old, new), &[]);
        assert_eq!(report["consistent_with"], Value::from_iter([mistake]), "{name}: {report}");
    }
}

#[test]
#[ignore = "needs Python, Java, Node and GCC"]
fn the_lessons_programs_are_told_apart_and_accepted_with_no_flag() {
    for name in ["table.maze.py", "table.tomato.cpp", "levels.oranges.java", "records.game-map.js"]
    {
        let (template, folder) = (template(name), tempfile::tempdir().unwrap());
        let file = folder.path().join("a").with_extension(name.rsplit('.').next().unwrap());
        fs::write(&file, template.planted(&[])).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_floodrun"));
        let output = command.args(["judge", "--json"]).arg(file).output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(report["verdict"] == "AC" && report["format"] == template.format(), "{report}");
    }
}

#[test]
#[ignore = "needs Python and GCC"]
fn two_slips_get_a_fix_of_two_lines() {
    for (name, slips) in [("lockstep.slikar.py", [0, 2]), ("two_passes.slikar.cpp", [0, 2])] {
        let template = template(name);
        let (report, _) = judge(name, &template.planted(&slips), &["--fix", "--fix-time", "600"]);
        assert_eq!(lines(&report, "edits"), slips.map(|slip| template.lines()[slip]), "{report}");
        assert!(report["fix"].is_null(), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn counts_show_why_a_program_is_slow() {
    let right = template("lockstep.slikar.py").planted(&[]);
    for (old, new, name, why) in [
        ("forest[u][v] = \"S\"", "pass", Some("no-visited-marks"), "Line 30 brought the hedgehog"),
        ("in \".S\"", "in \".S*\"", Some("hazard-revisits-cells"), "Line 20 brought the water"),
        ("while places:", "while True:", None, "The loop on line 13 never ends"),
    ] {
        let (report, page) = judge("a.slikar.py", &right.replace(old, new), &["-t", "1"]);
        assert_eq!(report["consistent_with"], Value::from_iter(name), "{report}");
        assert!(report["lines"].to_string().contains(why), "{report}");
        assert!(page.contains(r#"class="replay""#), "{new}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_hazard_that_spreads_once_is_not_said_to_stay() {
    let once = template("lockstep.slikar.py").planted(&[]).replace("water = wet", "water = []");
    let (report, _) = judge("a.slikar.py", &once, &[]);
    let is_false = report["consistent_with"].to_string().contains("hazard-never-spreads");
    assert!(report["verdict"] == "WA" && !is_false, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_slip_in_the_output_or_a_shortcut_comes_first() {
    let right = template("lockstep.slikar.py").planted(&[]);
    for (old, new, why) in [
        ("    minute += 1\n", "    minute += 1\n    print(forest)\n", "Line 15 prints something"),
        ("print(\"KAKTUS\")", "word = \"KAKTOS\"\nprint(word)", "Line 32 has `KAKTOS`"),
        ("print(\"KAKTUS\")", "", "The loop on line 13 ended"),
        (
            "print(minute)\n                exit()",
            "pass\n",
            "Line 32 gives the answer `KAKTUS` whatever",
        ),
        (
            "minute = 0\n",
            "if not water:\n    print(0)\n    exit()\nminute = 0\n",
            "Line 12 chose the answer",
        ),
    ] {
        let (report, _) = judge("a.slikar.py", &right.replace(old, new), &[]);
        assert!(report["lines"][0]["why"].as_str().unwrap().starts_with(why), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_line_is_the_same_however_lines_end() {
    let template = template("lockstep.slikar.py");
    for end in ["\r\n", "\r"] {
        let (report, _) = judge("a.slikar.py", &template.planted(&[2]).replace('\n', end), &[]);
        assert!(lines(&report, "lines").contains(&template.lines()[2]), "{end:?}: {report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_copy_that_behaves_otherwise_gives_no_story() {
    let wrong = template("lockstep.slikar.py").planted(&[2]);
    let shy =
        format!("if 'Floodrun' in dir(__builtins__) + dir():\n    print(7)\n    exit()\n{wrong}");
    let (report, page) = judge("a.slikar.py", &shy, &[]);
    assert_eq!((&report["verdict"], lines(&report, "lines")), (&"WA".into(), vec![]), "{report}");
    assert!(!page.contains(r#"class="replay""#));
}

#[test]
#[ignore = "needs Python and GCC"]
fn a_character_that_cannot_be_seen_gets_its_line() {
    for (name, text, line, why) in [
        (
            "a.slikar.py",
            "# \u{200b}\nif '\u{a0}':\n\u{a0}\u{a0}print(1)\n",
            3,
            "(U+00A0) in column 1",
        ),
        ("a.slikar.c", "int main() {\n  \u{200b}int a;\n}\n", 2, "(U+200B) in column 3"),
    ] {
        let (report, _) = judge(name, text, &[]);
        assert_eq!(
            (&report["verdict"], lines(&report, "lines")),
            (&"CE".into(), vec![line]),
            "{report}"
        );
        assert!(report["lines"][0]["why"].as_str().unwrap().contains(why), "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_list_of_neighbours_is_not_taken_for_moves() {
    let right = template("lockstep.slikar.py").planted(&[]);
    let (report, page) = judge("a.slikar.py", &right.replace("0 <= u < R", "0 < u < R"), &[]);
    assert_eq!(lines(&report, "lines")[0], 9, "{report}");
    assert!(page.contains("the first difference is at"), "{page}");
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_import_of_a_type_is_a_crash() {
    let text = "from ast import List\nclass Solution:\n    def orangesRotting(self, grid: List[int]):\n        return 0\n";
    let (report, _) = judge("a.oranges.py", text, &[]);
    // From 3.14 on, Python works out an annotation only when asked for it.
    let version = Command::new("python3")
        .args(["-c", "import sys; exit(sys.version_info >= (3, 14))"])
        .status();
    assert_eq!(report["verdict"], if version.unwrap().success() { "RE" } else { "WA" }, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn an_endless_loop_that_prints_gets_its_line() {
    let right = template("lockstep.slikar.py").planted(&[]);
    let endless = "while True:\n    print(str(forest) * 9 if minute > 99 else '')\n";
    let (report, _) = judge("a.slikar.py", &right.replace("while places:\n", endless), &[]);
    assert!(report["verdict"] == "OLE" && lines(&report, "lines")[0] == 13, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn near_misses_do_not_overrule_a_name() {
    let folder = tempfile::tempdir().unwrap();
    // In a corridor, the number of unripe tomatoes is the answer.
    fs::write(folder.path().join("2178.py"), "print(open(0).read().split()[2:].count('0'))\n")
        .unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_floodrun"));
    let output =
        command.current_dir(&folder).args(["judge", "--json", "2178.py"]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["format"], "maze", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_from_a_call_or_within_a_string_is_not_called_constant() {
    let search = "def answer(first):\n    return first + len(input())\n";
    for print in ["print(answer(9))", "best = answer(9)\nprint(f'{best}')"] {
        let (report, _) = judge("a.slikar.py", &format!("{search}{print}\n"), &[]);
        let is_constant = report["lines"].to_string().contains("whatever the search found");
        assert!(report["verdict"] == "WA" && !is_constant, "{report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_is_too_wrong_to_be_recognised_is_still_replayed() {
    for (name, old, new, line, ending) in [
        // The fire never spreads.
        (
            "two_passes.fire.py",
            "burns[nr][nc] == -1 and",
            "burns[nr][nc] == -2 and",
            22,
            "first difference",
        ),
        ("table.maze.py", " maze[u][v] == 1 and", "", 13, "first difference"),
        (
            "two_passes.fire.py",
            "deque(), deque()",
            "deque(), deque()\nmaze = []",
            11,
            "before its search",
        ),
    ] {
        let (report, page) = judge(name, &template(name).planted(&[]).replace(old, new), &[]);
        assert!(lines(&report, "lines").contains(&line), "{new}: {report}");
        assert!(page.contains(ending), "{new}: {page}");
    }
}

#[test]
#[ignore = "needs Java"]
fn a_statement_is_moved_out_of_a_loop_in_a_switched_build() {
    let name = "lockstep.fire-bapc.java";
    let wrong = template(name).planted(&[]).replace("; time++) {", "; ) {");
    let wrong = wrong.replace("map[ny][nx] = '@';", "map[ny][nx] = '@';\ntime++;");
    let (report, _) = judge(name, &wrong, &["--fix", "--fix-time", "600"]);
    assert!(lines(&report, "edits").contains(&40), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_run_that_is_cut_short_gives_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let (report, _) = judge("a.slikar.py", &slow_at_first(folder.path()), &[]);
    assert!(report["verdict"] == "AC" && report["passed"] == report["tests"], "{report}");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_of_zero_is_followed_along_the_true_route() {
    let template = template("table.maze.py");
    let (report, page) = judge(&template.name, &template.planted(&[4]), &[]);
    assert_eq!(lines(&report, "lines")[0], template.lines()[4], "{report}");
    assert!(page.contains("the first difference is at"), "{page}");
}

#[test]
#[ignore = "needs Python"]
fn a_hang_that_does_not_come_again_is_called_flaky() {
    let folder = tempfile::tempdir().unwrap();
    let (report, _) = judge("a.slikar.py", &slow_at_first(folder.path()), &["-t", "1", "-j", "1"]);
    assert!(report["verdict"] == "TLE" && report["flaky"] == true, "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_scan_each_day_is_not_taken_for_a_search_from_each_source() {
    let text = "\
M, N = map(int, input().split())
box = [input().split() for _ in range(N)]
def has_unripe():
    for r in range(N):
        for c in range(M):
            if box[r][c] == '0':
                return True
    return False
ripe = [(r, c) for r in range(N) for c in range(M) if box[r][c] == '1']
days = 0
while ripe and has_unripe():
    days, later = days + 1, []
    for r, c in ripe:
        for u, v in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= u < N and 0 <= v < M and box[u][v] == '0':
                box[u][v] = '1'
                later.append((u, v))
    ripe = later
print(-1 if has_unripe() else days)
";
    let (report, _) = judge("a.tomato.py", text, &["-t", "3"]);
    assert_eq!(report["consistent_with"], Value::from_iter(["rescan-each-minute"]), "{report}");
    assert!(lines(&report, "lines").contains(&11), "{report}");
}

#[test]
#[ignore = "needs GCC"]
fn a_setting_of_cout_is_not_said_to_print() {
    let name = "table.tomato.cpp";
    let text = template(name).planted(&[]).replace("<cstdio>", "<iostream>");
    let text = text.replace("int main() {", "int main() { cout.tie(NULL);");
    let (report, _) =
        judge(name, &text.replace("int last = 1;", "int last = 1; cout << \"done\\n\";"), &[]);
    assert!(lines(&report, "lines")[0] == 27 && !lines(&report, "lines").contains(&8), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_print_of_the_search_is_not_blamed_for_a_print_within_it() {
    let right = template("table.maze.py")
        .planted(&[])
        .replace("print(steps", "print('done')\nreturn (steps");
    let body = String::from_iter(right.lines().map(|line| format!("    {line}\n")));
    let (report, _) = judge("a.maze.py", &format!("def search():\n{body}print(search())\n"), &[]);
    assert_eq!(lines(&report, "lines")[0], right.lines().count(), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_late_mark_is_found_where_each_direction_has_its_own_test() {
    let text = "\
from collections import deque
n, m = map(int, input().split())
maze = [list(input()) + ['0'] for _ in range(n)] + [['0'] * m]
queue = deque([(0, 0, 1)])
while queue:
    r, c, steps = queue.popleft()
    if (r, c) == (n - 1, m - 1): break
    maze[r][c] = '0'
    if maze[r + 1][c] == '1': queue.append((r + 1, c, steps + 1))
    if maze[r - 1][c] == '1': queue.append((r - 1, c, steps + 1))
    if maze[r][c + 1] == '1': queue.append((r, c + 1, steps + 1))
    if maze[r][c - 1] == '1': queue.append((r, c - 1, steps + 1))
print(steps)
";
    let (report, _) = judge("a.maze.py", text, &["-t", "2"]);
    assert_eq!(report["consistent_with"], Value::from_iter(["marked-when-dequeued"]), "{report}");
    assert!(lines(&report, "lines").contains(&8), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_slow_look_for_the_answer_is_not_taken_for_a_search_from_each_source() {
    let text = "\
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
ripe = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
for r, c in ripe:
    for u, v in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= u < n and 0 <= v < m and box[u][v] == 0:
            box[u][v] = box[r][c] + 1
            ripe.append((u, v))
for row in box:
    for day in row:
        if day == 0: exit(print(-1))
        last = max(map(max, box))
print(last - 1)
";
    let (report, _) = judge("a.tomato.py", text, &["-t", "2"]);
    assert!(!report["consistent_with"].to_string().contains("search-per-source"), "{report}");
    assert_eq!(lines(&report, "lines")[0], 12, "{report}");
}

#[test]
#[ignore = "needs Java"]
fn a_function_whose_problem_is_not_named_gets_its_fix() {
    let text = "\
import java.util.*; import java.io.BufferedReader;
class Solution {
    public int solution(int[][] maps) {
        Queue<int[]> q = new ArrayDeque<>(List.of(new int[] {0, 0, 1}));
        while (!q.isEmpty()) {
            int[] at = q.poll();
            if (at[0] == maps.length - 1 && at[1] == maps[0].length - 1) return at[2];
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = at[0] + d[0], c = at[1] + d[1];
                if (r < 0 || c < 0 || r >= maps.length || c >= maps.length || maps[r][c] == 0) continue;
                maps[r][c] = 0;
                q.add(new int[] {r, c, at[2] + 1});
            }
        }
        return -1;
    }
}
";
    let (report, _) = judge("Solution.java", text, &["--fix", "--fix-time", "60"]);
    assert_eq!(lines(&report, "edits"), [10], "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_prints_nothing_gets_its_line_and_a_fix() {
    let right = template("table.maze.py").planted(&[]);
    let body = String::from_iter(right.lines().map(|line| format!("    {line}\n")));
    let (report, page) = judge("a.maze.py", &format!("def solve():\n{body}"), &["--fix"]);
    assert!(page.contains("it passes every test"), "{page}");
    assert!(report["edits"][0]["after"].as_str().unwrap().ends_with("\nsolve()"), "{report}");
    let silent = right.replace("print(", "str(");
    let (report, _) = judge("a.maze.py", &silent, &[]);
    assert_eq!(lines(&report, "lines"), [silent.trim_end().lines().count()], "{report}");
}

#[test]
#[ignore = "needs Python and GCC"]
fn a_slip_outside_the_search_gets_its_own_sentence() {
    let (maze, tomato) = ("table.maze.py", "table.tomato.cpp");
    let answer = "print(steps[n - 1][m - 1])";
    for (name, old, new, why) in [
        (maze, answer, "print(steps)", "which is not one whole number"),
        (maze, answer, "def far():\n    return\nprint(far())", "has no value after it"),
        (
            maze,
            "steps = [[",
            "for _ in range(3):\n    row = input()\nsteps = [[",
            "decides how often",
        ),
        (tomato, "if (box[r][c] == 0) return", "if (box[r][c] == 9) return", "from giving `-1`"),
        (tomato, "last = box[r][c];", "last = box[r][c];\nif (c) r = 0;", "counts the rounds"),
    ] {
        let text = template(name).planted(&[]).replace(old, new);
        let (report, _) = judge(name, &text, &["-t", "1"]);
        assert!(report["lines"].to_string().contains(why), "{new}: {report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn only_a_flat_box_is_known_by_the_title_alone() {
    for (name, code, is_known) in [
        ("Tomato.py", "box[r][c]", true),
        ("토마토.py", "box[r][c]", true),
        ("tomato.py", "box[z][r][c]", false),
        ("tomato.py", "box[z * n + r][c] # 7569", false),
        ("automaton.py", "box[r][c]", false),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), code).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_floodrun"));
        let output = command.current_dir(&folder).args(["judge", "--json", name]).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert_eq!(report.contains(r#""format":"tomato""#), is_known, "{name}: {output:?}");
    }
}

#[test]
#[ignore = "needs GCC"]
fn a_missing_return_gets_its_fix_and_no_name() {
    let text = template("table.tomato.cpp").planted(&[]);
    let text = text
        .replace(
            "int main() {",
            "int spread(int r, int c, int day) { box[r][c] = day; }\nint main() {",
        )
        .replace("box[nr][nc] = box[r][c] + 1;", "spread(nr, nc, box[r][c] + 1);");
    let (report, _) = judge("a.tomato.cpp", &text, &["-t", "1", "--fix", "--fix-time", "60"]);
    assert_eq!(report["consistent_with"], Value::Array(Vec::new()), "{report}");
    assert!(report["edits"][0]["after"].as_str().unwrap().starts_with("void spread"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_search_from_each_source_that_only_lowers_the_days_is_too_slow() {
    let text = "\
from collections import deque
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
for source in [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]:
    queue = deque([source])
    while queue:
        r, c = queue.popleft()
        for u, v in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= u < n and 0 <= v < m and (box[u][v] == 0 or box[u][v] > box[r][c] + 1):
                box[u][v] = box[r][c] + 1
                queue.append((u, v))
print(-1 if any(0 in row for row in box) else max(map(max, box)) - 1)
";
    let (report, _) = judge("a.tomato.py", text, &["-t", "3"]);
    assert_eq!(report["verdict"], "TLE", "{report}");
}

#[test]
#[ignore = "needs GCC"]
fn usual_cpp_that_is_hard_to_parse_or_to_probe_is_still_replayed() {
    let inside =
        "bool inside(int x, int y, bool* seen) { return ( x>=0 and x<N and y>=0 and y<M ); }";
    let text = template("table.tomato.cpp")
        .planted(&[])
        .replace("int main() {", &format!("{inside}\nint main() {{"))
        .replace("queue<pair<int, int>> ripe;", "queue<pair<int, int>> ripe; bool seen[N];")
        .replace("nr < 0 || nr >= N || nc < 0 || nc >= M", "!inside(nr, nc, seen)")
        .replace("d < 4", "d < 2");
    let (report, page) = judge("a.tomato.cpp", &text, &[]);
    assert!(page.contains(r#"class="replay""#), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_late_mark_in_a_record_is_not_called_missing() {
    let text = "\
from types import SimpleNamespace
n, m = map(int, input().split())
maze = [[SimpleNamespace(seen=cell == '0') for cell in input()] for _ in range(n)]
queue = [(0, 0, 1)]
while queue:
    r, c, steps = queue.pop(0)
    maze[r][c].seen = True
    if (r, c) == (n - 1, m - 1):
        print(steps)
        break
    for u, v in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= u < n and 0 <= v < m and not maze[u][v].seen:
            queue.append((u, v, steps + 1))
";
    let (report, _) = judge("a.maze.py", text, &["-t", "1"]);
    assert_eq!(report["consistent_with"], Value::from_iter(["marked-when-dequeued"]), "{report}");
    assert_eq!(lines(&report, "lines")[0], 7, "{report}");
}

#[test]
#[ignore = "needs Python, Java and GCC"]
fn a_slip_in_what_feeds_the_search_or_the_count_gets_its_line() {
    let (maze, tomato, oranges) = ("table.maze.py", "table.tomato.cpp", "levels.oranges.java");
    for (name, old, new) in [
        (maze, "int, input().split())", "int, input('Size: ').split())"),
        (tomato, "ripe.push({r, c})", "ripe.push({N - 1, M - 1})"),
        (oranges, "minutes = 0", "minutes = 1"),
    ] {
        let right = template(name).planted(&[]);
        let line = right[..right.find(old).unwrap()].split('\n').count();
        let (report, _) = judge(name, &right.replace(old, new), &[]);
        assert!(lines(&report, "lines").contains(&line), "{new}: {report}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_search_that_calls_itself_is_not_said_to_mark_late() {
    let text = "\
n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
def walk(r, c):
    if (r, c) == (n - 1, m - 1): return 1
    maze[r][c], best = '0', n * m
    for u, v in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= u < n and 0 <= v < m and maze[u][v] == '1':
            maze[u][v] = '0'
            best = min(best, walk(u, v) + 1)
            maze[u][v] = '1'
    return best
print(walk(0, 0))
";
    let (report, _) = judge("a.maze.py", text, &["-t", "1"]);
    assert!(!report["consistent_with"].to_string().contains("dequeued"), "{report}");
    assert!(report["lines"].to_string().contains("line 9 follows one way"), "{report}");
}

#[test]
#[ignore = "needs GCC"]
fn a_queue_in_too_short_an_array_gets_the_line_that_makes_it() {
    let text = template("table.tomato.cpp")
        .planted(&[])
        .replace("int main() {", "pair<int, int> ripe[1000]; int head, tail;\nint main() {")
        .replace("queue<pair<int, int>> ripe;", "")
        .replace("ripe.push({r, c})", "ripe[tail++] = {r, c}")
        .replace("ripe.push({nr, nc})", "ripe[tail++] = {nr, nc}")
        .replace("!ripe.empty()", "head < tail")
        .replace("ripe.front()", "ripe[head]")
        .replace("ripe.pop()", "head++");
    let (report, _) = judge("a.tomato.cpp", &text, &[]);
    assert!(lines(&report, "lines").contains(&8), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn an_answer_that_another_follows_is_not_said_to_be_no_answer() {
    let text = "\
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
queue = [(r, c) for r in range(n) for c in range(m) if box[r][c] == 1]
for r, c in queue:
    for u, v in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= u < n and 0 <= v < m and box[u][v] == 0:
            box[u][v] = box[r][c] + 1
            queue.append((u, v))
for row in box:
    if 0 in row:
        print(-1)
        break
print(max(0, max(map(max, box)) - 1))
";
    let (report, _) = judge("a.tomato.py", text, &[]);
    assert!(lines(&report, "lines").iter().any(|line| (11..=13).contains(line)), "{report}");
    assert!(!report["lines"].to_string().contains("not the answer"), "{report}");
}
