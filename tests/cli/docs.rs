//! Runs every `console` block of the README and the docs, and compares what it prints.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::Shell;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<PathBuf> {
    let entries = ["", "docs", "docs/ko"].map(|folder| fs::read_dir(root().join(folder)).unwrap());
    let paths = entries.into_iter().flatten().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "md")).collect()
}

/// A line of `...` stands for any lines.
fn matches(actual: &[&str], expected: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skip| matches(&actual[skip..], rest)),
        [line, rest @ ..] => actual.first() == Some(line) && matches(&actual[1..], rest),
    }
}

#[test]
fn the_commands_print_what_the_pages_say() {
    let mut commands_run = 0;
    for page in pages() {
        let shell = Shell::new();
        std::os::unix::fs::symlink(root().join("examples"), shell.path("examples")).unwrap();
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1) {
            for step in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (typed, expected) = step.split_once('\n').unwrap_or((step, ""));
                // The judge's examples run Python, which these tests must not depend on.
                if typed.contains("python3") && Command::new("python3").arg("-V").output().is_err()
                {
                    continue;
                }
                let typed = typed.replace("cargo run -q --release --", "floodrun");
                let script = format!("exec 2>&1; floodrun() {{ \"$0\" \"$@\"; }}; {typed}");
                let actual = String::from_utf8(shell.script(&script).stdout).unwrap();
                let [shown, promised] = [actual.as_str(), expected]
                    .map(|text| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>());
                assert!(matches(&shown, &promised), "{page:?}: `{typed}` printed:\n{actual}");
                commands_run += 1;
            }
        }
    }
    assert!(commands_run > 10);
}

#[test]
fn the_links_between_pages_lead_somewhere() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let exists = target.contains("://") || page.parent().unwrap().join(target).exists();
            assert!(exists, "{page:?} links to {target}");
        }
    }
}
