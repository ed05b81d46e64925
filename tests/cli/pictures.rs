use std::fs::File;
use std::io::BufReader;

use crate::shell::{Shell, assert_has};

const MAP: &str = "*S...D/.XX.X./......";
const ROUTE_COLOUR: [u8; 3] = [0xff, 0xa5, 0x1f];

const EXIT_COLOUR: [u8; 3] = [0x00, 0x72, 0x52];
const WALL_COLOUR: [u8; 3] = [0x2a, 0x2e, 0x37];
const DOOMED_COLOUR: [u8; 3] = [0x6f, 0x4a, 0x7d];

struct Image {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    /// A PNG, or the first frame of a GIF.
    fn open(shell: &Shell, name: &str) -> Self {
        let file = BufReader::new(File::open(shell.path(name)).unwrap());
        let (width, bytes, samples) = if name.ends_with(".gif") {
            let mut options = gif::DecodeOptions::new();
            options.set_color_output(gif::ColorOutput::RGBA);
            let frame = options.read_info(file).unwrap().into_iter().next().unwrap().unwrap();
            (frame.width.into(), frame.buffer.into_owned(), 4)
        } else {
            let mut reader = png::Decoder::new(file).read_info().unwrap();
            let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
            let frame = reader.next_frame(&mut bytes).unwrap();
            (frame.width as usize, bytes, frame.color_type.samples())
        };
        let pixels = bytes.chunks(samples).map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Self { width, pixels }
    }

    /// Whether anything dark lies in the rectangle, which is given in the SVG's units.
    fn has_ink(&self, svg: &str, [left, top, right, bottom]: [f32; 4]) -> bool {
        let zoom = self.width as f32 / attribute(svg, "width");
        let range = |from: f32, to: f32| (from * zoom) as usize..(to * zoom) as usize;
        range(top, bottom)
            .any(|y| range(left, right).any(|x| self.pixels[y * self.width + x][0] < 190))
    }
}

pub fn attribute(element: &str, name: &str) -> f32 {
    let rest = element.split_once(&format!(" {name}=\"")).unwrap().1;
    rest[..rest.find('"').unwrap()].parse().unwrap()
}

/// The SVG's sentences and legend: where each line starts, its size, and its text.
pub fn lines_of(svg: &str) -> Vec<([f32; 3], &str)> {
    let elements = svg.lines().filter(|line| line.starts_with("<text") && !line.contains("anchor"));
    let lines = elements.map(|element| {
        let text = element.split(['<', '>']).nth(2).unwrap();
        (["x", "y", "font-size"].map(|name| attribute(element, name)), text)
    });
    lines.filter(|(_, text)| text.contains(char::is_alphabetic)).collect()
}

pub fn is_hangul(symbol: char) -> bool {
    ('가'..='힣').contains(&symbol)
}

/// The picture's longer side, and how many of its pixels have such a colour.
fn count_such(shell: &Shell, name: &str, such: impl Fn(&[u8]) -> bool) -> (usize, usize) {
    let Image { width, pixels } = Image::open(shell, name);
    (width.max(pixels.len() / width), pixels.iter().filter(|pixel| such(&pixel[..])).count())
}

pub fn count_pixels(shell: &Shell, name: &str, colour: [u8; 3]) -> (usize, usize) {
    count_such(shell, name, |pixel| pixel == colour)
}

fn is_blue(pixel: &[u8]) -> bool {
    pixel[2].saturating_sub(pixel[0]) > 40 && pixel[2] > pixel[1]
}

fn map_of(rows: usize, cols: usize, symbol: impl Fn(usize, usize) -> char) -> String {
    let row = |row| (0..cols).map(|col| symbol(row, col)).collect::<String>();
    format!("{rows} {cols}\n{}", (0..rows).map(row).collect::<Vec<_>>().join("\n"))
}

fn count_frames(shell: &Shell, name: &str) -> usize {
    let decoder = gif::DecodeOptions::new().read_info(File::open(shell.path(name)).unwrap());
    decoder.unwrap().into_iter().map(Result::unwrap).count()
}

#[test]
fn a_small_map_is_drawn_in_every_kind_of_picture() {
    let shell = Shell::new();
    for args in [
        "explain -o a.png",
        "explain -o a.svg",
        "explain -o a.gif",
        "safety -o b.png",
        "safety -o b.svg",
    ] {
        shell.run(args, MAP).answer();
    }
    assert!(count_pixels(&shell, "a.png", ROUTE_COLOUR).1 > 500);
    // A cell is 176 pixels wide, and the legend's swatches are too small to count as one.
    let cells =
        |name, colour| (count_pixels(&shell, name, colour).1 as f64 / 176.0 / 176.0).round();
    assert_eq!([cells("a.png", WALL_COLOUR), cells("b.png", WALL_COLOUR)], [3.0, 3.0]);
    assert!(cells("b.png", DOOMED_COLOUR) >= 1.0 && cells("a.png", DOOMED_COLOUR) == 0.0);
    assert_has(&shell.read("a.svg"), &["<svg", "gets out in 4 minutes"]);
    assert_has(&shell.read("b.svg"), &["<svg", "doomed"]);
    assert_eq!(count_frames(&shell, "a.gif"), 5);
    assert!(count_pixels(&shell, "a.gif", WALL_COLOUR).1 > 2 * 88 * 88);
}

#[test]
#[ignore = "needs a Korean font"]
fn every_line_of_text_is_inked_from_end_to_end_and_stays_on_the_page() {
    let shell = Shell::new();
    for (command, language) in
        [("explain", "en"), ("explain", "ko"), ("safety", "en"), ("safety", "ko")]
    {
        for kind in ["svg", "png"] {
            let ran = shell.run(&format!("{command} --lang {language} -o a.{kind}"), MAP);
            assert_eq!((ran.code, ran.err.lines().count()), (Some(0), 1), "{ran:?}");
        }
        let (svg, image) = (shell.read("a.svg"), Image::open(&shell, "a.png"));
        let (lines, page) = (lines_of(&svg), attribute(&svg, "width"));
        assert!(lines.len() >= 8, "{svg}");
        assert!(!image.has_ink(&svg, [page - 20.0, 0.0, page, attribute(&svg, "height")]));
        for ([x, y, size], text) in lines {
            assert_eq!(text.contains(is_hangul), language == "ko", "{text}");
            // A syllable is nearly an em wide. The box for a missing one is 0.6 em, and falls short.
            let least = text.chars().map(|symbol| if is_hangul(symbol) { 0.85 } else { 0.31 });
            let end = x + size * least.sum::<f32>();
            assert!(end < page, "{text}");
            for left in [x, end - size * 0.6] {
                assert!(
                    image.has_ink(&svg, [left, y - size * 0.7, left + size * 0.6, y]),
                    "{text}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs a Korean font"]
fn korean_file_names_are_drawn_letter_by_letter() {
    for kind in ["png", "gif"] {
        // The last is the first again, with its syllables stored as separate letters.
        let names = ["지도", "미로", "\u{110c}\u{1175}\u{1103}\u{1169}"];
        let [first, second, decomposed] = names.map(|name| {
            let shell = Shell::new();
            shell.write(name, "SD").run(&format!("explain {name} -o a.{kind}"), "").answer();
            Image::open(&shell, &format!("a.{kind}")).pixels
        });
        assert!(first != second, "boxes or blanks stand for the names: is there a Korean font?");
        assert!(first == decomposed);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_korean_font_pixels_fall_back_on_english_and_an_svg_does_not() {
    let shell = Shell::new();
    shell.write("fonts.conf", "<fontconfig><dir>none</dir></fontconfig>").write("지도.in", "SD");
    let without_fonts = |args: &str| {
        let mut command = shell.command(args);
        crate::shell::finish(command.env("FONTCONFIG_FILE", shell.path("fonts.conf")), "").err
    };
    for kind in ["png", "gif"] {
        let note = without_fonts(&format!("explain 지도.in --lang ko -o ko.{kind}"));
        assert_has(&note, &["한글 글꼴을 찾지 못해", "fonts-nanum"]);
        shell.run(&format!("explain -o en.{kind}"), "SD").answer();
        let [korean, english] =
            ["ko", "en"].map(|name| Image::open(&shell, &format!("{name}.{kind}")).pixels);
        assert!(korean == english);
    }
    assert!(!without_fonts("safety 지도.in --lang ko -o a.svg").contains("글꼴"));
    assert_has(&shell.read("a.svg"), &["가장 늦은 출발 시각", "지도.in", "Malgun Gothic"]);
}

#[test]
fn the_legend_shows_a_markers_letter_only_if_the_map_does() {
    let shell = Shell::new();
    // In a long hall a flood time takes the middle of a cell. A den never has one.
    for (goal, length, letters) in [("door", 8, [2, 2]), ("door", 40, [0, 0]), ("den", 40, [0, 2])]
    {
        let hall = format!("*S{}D", ".".repeat(length));
        shell.run(&format!("explain --goal {goal} -o a.svg"), &hall).answer();
        let svg = shell.read("a.svg");
        assert_eq!([">S<", ">D<"].map(|letter| svg.matches(letter).count()), letters);
    }
}

#[test]
fn a_large_map_is_scaled_down_with_its_route_and_few_frames() {
    let shell = Shell::new();
    let long_hall =
        format!("*S{}D{}", ".".repeat(4997), format!("/{}", ".".repeat(5000)).repeat(200));
    shell.run("explain -o a.png", &long_hall).answer();
    let (side, route) = count_pixels(&shell, "a.png", ROUTE_COLOUR);
    assert!(side <= 2400 && route > side / 2, "{side} {route}");
    shell.run("explain -o a.gif", &long_hall).answer();
    assert!((20..=60).contains(&count_frames(&shell, "a.gif")));
}

#[test]
fn a_crowd_of_exits_or_sources_takes_no_more_shapes_than_an_open_map() {
    let shell = Shell::new();
    for (side, crowd) in [(300, 'D'), (110, 'D'), (110, '*')] {
        let map = |crowded: bool| {
            map_of(side, side, |row, col| match (row, col) {
                (0, 0) => '*',
                (9, 9) => 'S',
                (9, 10) => 'D',
                _ if crowded && col >= side / 2 => crowd,
                _ => '.',
            })
        };
        for command in ["explain", "safety --goal door"] {
            let [open, crowded] = [false, true].map(|crowded| {
                shell.run(&format!("{command} -o a.svg"), &map(crowded)).answer();
                shell.read("a.svg").lines().count()
            });
            assert!(crowded < open + 100, "{command} {side} {crowd}: {crowded} against {open}");
        }
        if crowd == 'D' {
            shell.run("explain -o a.png", &map(true)).answer();
            assert!(count_pixels(&shell, "a.png", EXIT_COLOUR).1 > 400_000);
            shell.run("explain -o a.gif", &map(true)).answer();
            assert!(count_pixels(&shell, "a.gif", EXIT_COLOUR).1 > 550_000);
        }
    }
}

#[test]
fn no_sign_is_drawn_over_a_flood_time() {
    let shell = Shell::new();
    for length in [8, 40] {
        shell.run("explain --goal door -o a.svg", &format!("*S{}D", ".".repeat(length))).answer();
        let svg = shell.read("a.svg");
        // Later elements cover earlier ones, and the legend starts after the map is done.
        let map = &svg[..svg.find("floods at minute").unwrap()];
        let on_top = &map[map.find("#ffa51f").max(map.rfind("<circle")).unwrap()..];
        for minute in 0..length + 3 {
            assert_has(on_top, &[&format!(">{minute}</text>")]);
        }
    }
}

#[test]
fn a_route_that_fills_the_map_leaves_the_flood_times_in_view() {
    let (shell, side) = (Shell::new(), 299);
    let winding = map_of(side, side, |row, col| match (row, col) {
        (0, 0) => '*',
        (0, 1) => 'S',
        _ if (row, col) == (side - 1, 0) => 'D',
        _ if row % 2 == 0 || col == if row % 4 == 1 { side - 1 } else { 0 } => '.',
        _ => 'X',
    });
    shell.run("explain -o a.png", &winding).answer();
    let is_warm = |pixel: &[u8]| pixel[0].saturating_sub(pixel[2]) > 100;
    let corridor = side * side / 2 * 8;
    assert!(count_such(&shell, "a.png", is_blue).1 > corridor);
    assert!(count_such(&shell, "a.png", is_warm).1 > corridor);
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text_in_an_svg() {
    let (shell, name) = (Shell::new(), "<script>&\x07.in");
    shell.write(name, MAP);
    for command in ["explain", "safety"] {
        crate::shell::finish(shell.command(&format!("{command} -o a.svg")).arg(name), "").answer();
        let svg = shell.read("a.svg");
        assert!(svg.contains("&lt;script&gt;&amp;") && !svg.contains(['\x07']), "{svg}");
    }
}

#[test]
fn a_refused_picture_leaves_the_old_file() {
    let shell = Shell::new();
    shell.write("old.png", "mine").write("map.svg", MAP);
    shell.run("explain -o old.png", "S?D").refused("?");
    shell.run("explain map.svg -o map.svg", "").refused("map.svg");
    shell.run("explain -o missing/new.png", MAP).refused("new.png");
    shell.run("explain -o new.jpg", MAP).refused(".png");
    shell.run("safety -o new.gif", MAP).refused(".asc");
    shell
        .run("explain --lang ko -o missing/new.png", MAP)
        .refused("저장할 수 없습니다: 파일이나 폴더가");
    assert_eq!([shell.read("old.png"), shell.read("map.svg")], ["mine", MAP]);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file_and_no_other() {
    let shell = Shell::new();
    shell.write("old.png", "mine").write("map.in", MAP);
    let script = "trap '' XFSZ; ulimit -f 1; \"$0\" explain map.in -o old.png";
    assert_eq!(shell.script(script).status.code(), Some(2));
    assert_eq!(shell.read("old.png"), "mine");
    assert_eq!(std::fs::read_dir(shell.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_signal_during_a_write_leaves_the_old_file_and_no_other() {
    let shell = Shell::new();
    shell.write("old.gif", "mine").write("map.in", MAP);
    // The limit on file size sends a deadly signal, and always in the middle of the write.
    let script = "ulimit -c 0; ulimit -f 1; exec \"$0\" explain map.in -o old.gif";
    assert_eq!(shell.script(script).status.code(), None);
    assert_eq!(shell.read("old.gif"), "mine");
    assert_eq!(std::fs::read_dir(shell.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_even_if_it_leads_nowhere_yet() {
    let shell = Shell::new();
    std::fs::create_dir(shell.path("sub")).unwrap();
    let links = [("a.svg", "sub/b.svg"), ("sub/b.svg", "c.svg"), ("round.svg", "round.svg")];
    for (link, to) in links {
        std::os::unix::fs::symlink(to, shell.path(link)).unwrap();
    }
    shell.run("explain -o a.svg", MAP).answer();
    shell.run("explain -o round.svg", MAP).refused("circle");
    assert_has(&shell.read("sub/c.svg"), &["<svg"]);
    assert!(links.iter().all(|(link, _)| shell.path(link).is_symlink()));
}
