use std::fs::File;
use std::io::BufReader;

use crate::shell::{Shell, assert_has};

const MAP: &str = "*S...D/.XX.X./......";
const ROUTE_COLOUR: [u8; 3] = [0xff, 0xa5, 0x1f];

/// The picture's longer side, and how many of its pixels have this colour.
fn count_pixels(shell: &Shell, name: &str, colour: [u8; 3]) -> (u32, usize) {
    let file = BufReader::new(File::open(shell.path(name)).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut bytes).unwrap();
    let pixels = bytes.chunks(frame.color_type.samples());
    (frame.width.max(frame.height), pixels.filter(|pixel| pixel[..3] == colour).count())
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
    assert!(count_pixels(&shell, "b.png", [0xff; 3]).1 > 500);
    assert_has(&shell.read("a.svg"), &["<svg", "gets out in 4 minutes"]);
    assert_has(&shell.read("b.svg"), &["<svg", "doomed"]);
    assert_eq!(count_frames(&shell, "a.gif"), 5);
}

#[test]
fn a_large_map_is_scaled_down_with_its_route_and_few_frames() {
    let shell = Shell::new();
    let long_hall =
        format!("*S{}D{}", ".".repeat(4997), format!("/{}", ".".repeat(5000)).repeat(200));
    shell.run("explain -o a.png", &long_hall).answer();
    let (side, route) = count_pixels(&shell, "a.png", ROUTE_COLOUR);
    assert!(side <= 2400 && route > side as usize / 2, "{side} {route}");
    shell.run("explain -o a.gif", &long_hall).answer();
    assert!((20..=60).contains(&count_frames(&shell, "a.gif")));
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
