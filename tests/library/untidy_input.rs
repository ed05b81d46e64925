use std::io::Read;

use floodrun::{Format, Grid, Reader};
use rand::RngExt;

use crate::support::random::{pick, rng};

const CLEAN: [(Format, &str); 9] = [
    (Format::Slikar, "2 4\nS.XD\n.*..\n"),
    (Format::Fire, "2 3\n#J.\n#.F\n"),
    (Format::FireUva, "2\n1 3\n#J.\n2 1\nJ\nF\n"),
    (Format::FireBapc, "2\n3 2\n###\n.@*\n1 1\n@\n"),
    (Format::Monsters, "2 3\n#A.\nM#.\n"),
    (Format::Leetcode, "[[0,2,0],\n[1,0,0]]\n"),
    (Format::Swea, "2\n2 2\nSD\nX*\n2 3\nS..\n..D\n"),
    (Format::MovingAi, "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n"),
    (Format::AsciiGrid, "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 0 1\n2 2 0\n"),
];

/// Hands out one byte at a time, so that every character and line end is cut in two.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn read(source: impl Read) -> (Vec<(Format, Grid)>, Vec<String>) {
    let mut reader = Reader::new(source);
    let cases = reader.by_ref().map(|case| case.map(|case| (case.format, case.grid)));
    let cases =
        cases.collect::<Result<_, _>>().unwrap_or_else(|error| panic!("{}", error.report("input")));
    (cases, reader.take_notes())
}

fn assert_harmless<T: AsRef<[u8]>>(notes: usize, untidy: impl Fn(&str) -> T) {
    for (format, clean) in CLEAN {
        let (expected, _) = read(clean.as_bytes());
        assert_eq!(expected[0].0, format);
        let bytes = untidy(clean);
        for (cases, remarks) in [read(bytes.as_ref()), read(Trickle(bytes.as_ref()))] {
            assert_eq!((&cases, remarks.len()), (&expected, notes), "{format}");
        }
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[test]
fn line_ends() {
    assert_harmless(0, |text| text.replace('\n', "\r\n"));
    assert_harmless(0, |text| text.replace('\n', "\r"));
    assert_harmless(0, |text| text.replacen('\n', "\r", 1).replacen('\n', "\r\n", 1));
    assert_harmless(0, |text| text.trim_end().to_owned());
}

#[test]
fn a_final_ctrl_z() {
    assert_harmless(0, |text| format!("{text}\x1a"));
    assert_harmless(0, |text| format!("{}\x1a\r\n", text.trim_end()));
}

#[test]
fn byte_order_marks() {
    assert_harmless(0, |text| format!("\u{feff}{text}"));
    assert_harmless(0, |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes));
    assert_harmless(0, |text| utf16(text, u16::to_be_bytes));
}

#[test]
fn blank_lines_and_indentation() {
    assert_harmless(0, |text| format!("\n \n{}", text.replace('\n', "\n\n\t\n")));
    assert_harmless(0, |text| format!("    {}", text.replace('\n', "  \n    ")));
}

#[test]
fn unusual_blanks() {
    for blank in ["\t", "\u{a0}", "\u{3000}", " \u{200b}"] {
        assert_harmless(0, |text| {
            text.replace(' ', blank).replace('\n', &format!("{blank}\n{blank}"))
        });
    }
    assert_harmless(0, |text| {
        text.chars().flat_map(|symbol| ['\u{200b}', symbol]).collect::<String>()
    });
}

#[test]
fn blanks_between_cells() {
    let spaced = |line: &str| match line.contains(char::is_lowercase) {
        true => format!("{line}\n"),
        false => line.chars().flat_map(|symbol| [symbol, ' ']).chain(['\n']).collect(),
    };
    assert_harmless(0, |text| text.lines().map(spaced).collect::<String>());
}

#[test]
fn either_case() {
    assert_harmless(0, str::to_lowercase);
    assert_harmless(0, str::to_uppercase);
}

#[test]
fn code_fences() {
    assert_harmless(0, |text| format!("```\n{text}```"));
    assert_harmless(0, |text| format!("  ```text\n{text}  ```\n"));
}

#[test]
fn a_title_is_skipped_with_a_note() {
    for title in ["Sample Input 1", "예제 입력 1", "[Input]", "1번 예제", "# Map 3"] {
        assert_harmless(1, |text| format!("{title}\n\n```\n{text}```\n"));
    }
    assert_harmless(1, |text| {
        [b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n", text.as_bytes()].concat()
    });
    assert_harmless(1, |text| utf16(&format!("예제 🦔\n{text}"), u16::to_le_bytes));
}

#[test]
fn a_single_map_needs_no_header() {
    for (format, clean) in [CLEAN[0], CLEAN[1], CLEAN[4], (Format::FireBapc, "1\n3 2\n###\n.@*\n")]
    {
        let rows: Vec<&str> =
            clean.lines().filter(|line| !line.starts_with(char::is_numeric)).collect();
        for separator in ["\n", "/"] {
            assert_eq!(read(rows.join(separator).as_bytes()), read(clean.as_bytes()), "{format}");
        }
    }
}

#[test]
fn a_name_before_a_leetcode_array() {
    for text in [
        "grid = [[0,1],[2,0]]",
        "Input: grid = [[0, 1], [2, 0]]",
        "입력: grid = [[0,1],[2,0]]",
        "입력： maze = [[0,1,],[2,0],];",
        "grid =\n[\n  [0,1],\n  [2,0]\n]",
    ] {
        assert_eq!(read(text.as_bytes()), read("[[0,1],[2,0]]".as_bytes()));
    }
}

#[test]
fn several_exits() {
    assert_eq!(read("1 3\nDSD".as_bytes()).0[0].1.exits().count(), 2);
}

#[test]
fn rows_longer_than_the_reading_window() {
    let row = "..X.*.x".repeat(30_000);
    let text = format!("2 {}\r\nS{row}\r\n{row}D\r\n", row.len() + 1);
    for bytes in [text.clone().into_bytes(), utf16(&text, u16::to_le_bytes)] {
        let (cases, _) = read(&bytes[..]);
        assert_eq!(cases[0].1.to_string(), format!("S{row}\n{row}D\n").to_uppercase());
    }
}

#[test]
fn full_width_forms() {
    let widen = |symbol: char| match symbol {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(symbol as u32 + 0xfee0).unwrap(),
        _ => symbol,
    };
    assert_harmless(0, |text| text.chars().map(widen).collect::<String>());
}

#[test]
fn a_map_as_a_program_holds_it() {
    for text in [
        "[['S','.','D'],['X','*','.']]",
        "[\"S.D\", \"X*.\"]",
        "[[S, ., D], [X, *, .]]",
        "[['S.D'], ['X*.']]",
        "[‘S.D’, ’x*.’]",
        "board = [\n  ['S', '.', 'D',],\n  ['X', '*', '.'],\n];\n",
        "입력: grid =\n[\n\"S.D\",\n\"X*.\"\n]",
    ] {
        assert_eq!(read(Trickle(text.as_bytes())), read("2 3\nS.D\nX*.".as_bytes()), "{text}");
    }
    assert_eq!(read("['#J', 'F.']".as_bytes()), read("2 2\n#J\nF.".as_bytes()));
}

#[test]
fn tabs_that_leave_no_cell_empty() {
    for text in [
        "S\t.\tD\nX\tX\tX\n",
        "\tS\t.\tD\t\n\tX\tX\tX\t\n\t\t\t\t\n",
        "\t\tS.D\t\t\n\t\t\nXXX\n",
        "2 3\nS\t\t.\t\tD\n\tX\tX\tX\n",
    ] {
        assert_eq!(read(text.as_bytes()), read("S.D/XXX".as_bytes()), "{text:?}");
    }
}

#[test]
fn spaces_that_are_plainly_spacing() {
    for (text, clean) in [
        ("S . D\nX * X\n", "S.D/X*X"),
        ("  S   .   D  \n\n  X   *   X\n", "S.D/X*X"),
        ("S.D  \n    X*X\n    ", "S.D/X*X"),
        ("S.D / X*X", "S.D/X*X"),
        ("S X \n* D \n", "SX/*D"),
        ("\n    SX\n    *D\n    ", "SX/*D"),
        ("S \tX\n*\t  D\n", "SX/*D"),
        ("2 2\nS  X\n *D \n", "SX/*D"),
        ("S*D  \n", "S*D"),
    ] {
        assert_eq!(read(text.as_bytes()), read(clean.as_bytes()), "{text:?}");
    }
}

#[test]
fn moving_ai_water_is_floor_for_a_walker_on_it() {
    let row = "WW.T".repeat(40);
    let text = format!("type octile\nheight 2\nwidth 160\nmap\n{row}\n{row}\n");
    for (cell, seen) in [((1, 157), "..XX"), ((0, 2), "XX.X"), ((0, 3), "XX.X"), ((9, 0), "XX.X")] {
        let case = Reader::new(text.as_bytes()).with_terrain_of(cell).next().unwrap().unwrap();
        let row = seen.repeat(40);
        assert_eq!(case.grid, format!("{row}/{row}").parse().unwrap(), "{cell:?}");
    }
}

/// Only rows that end in a bare line feed are read several at a time.
#[test]
fn short_rows_and_their_errors_are_the_same_with_either_line_end() {
    let outcome = |text: &str| {
        let cases = Reader::new(text.as_bytes()).map(|case| case.map(|case| case.grid));
        Vec::from_iter(cases.map(|case| case.map_err(|error| error.report("input"))))
    };
    let (mut rng, mut refused) = (rng(21), 0);
    for _ in 0..600 {
        let (rows, cols) = (rng.random_range(2..90), rng.random_range(1..70));
        let mut row = |_| Vec::from_iter((0..cols).map(|_| pick(&mut rng, b"..X")));
        let mut lines = Vec::from_iter((0..rows).map(&mut row));
        (lines[0][0], lines[rows - 1][0]) = (b'S', b'D');
        let (row, col) = (rng.random_range(1..rows), rng.random_range(0..cols));
        match rng.random_range(0..6) {
            0 => lines[row][col] = pick(&mut rng, b"*S?#\t x"),
            1 => _ = lines[row].pop(),
            2 => lines[row].push(b'.'),
            3 => _ = lines.remove(row),
            4 => lines.extend(vec![vec![b'.'; cols]; 70]),
            _ => {}
        }
        let text = format!("{rows} {cols}\n{}\n", str::from_utf8(&lines.join(&b'\n')).unwrap());
        let read = outcome(&text);
        assert_eq!(read, outcome(&text.replace('\n', "\r\n")), "{text}");
        refused += usize::from(read[0].is_err());
    }
    assert!((200..500).contains(&refused), "{refused}");
}
