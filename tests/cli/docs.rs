//! Runs every `console` block of the README and the docs, and compares what it prints.

use std::fs;
use std::path::{Path, PathBuf};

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
    assert!(run_commands(false) > 10);
}

#[test]
#[ignore = "needs python3"]
fn the_judge_prints_what_the_pages_say() {
    assert!(run_commands(true) > 0);
}

/// Those of the pages that judge Python, or of the others. Gives their number.
fn run_commands(with_python: bool) -> usize {
    let mut commands_run = 0;
    for page in pages() {
        let shell = Shell::new();
        for folder in ["examples", "docs"] {
            std::os::unix::fs::symlink(root().join(folder), shell.path(folder)).unwrap();
        }
        let text = fs::read_to_string(&page).unwrap();
        if text.lines().any(|line| line.starts_with("$ ") && line.contains(".py")) != with_python {
            continue;
        }
        for block in text.split("```console").skip(1) {
            for step in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let (typed, expected) = step.split_once('\n').unwrap_or((step, ""));
                let script = format!("exec 2>&1; floodrun() {{ \"$0\" \"$@\"; }}; {typed}");
                let actual = String::from_utf8(shell.script(&script).stdout).unwrap();
                let [shown, promised] = [actual.as_str(), expected]
                    .map(|text| text.trim_end().lines().map(str::trim_end).collect::<Vec<_>>());
                assert!(matches(&shown, &promised), "{page:?}: `{typed}` printed:\n{actual}");
                commands_run += 1;
            }
        }
    }
    commands_run
}

/// The anchors that GitHub gives a page's headings.
fn anchors(text: &str) -> Vec<String> {
    let prose = text.split("```").step_by(2).flat_map(str::lines);
    let titles =
        prose.filter(|line| line.starts_with('#')).map(|line| line.trim_start_matches('#'));
    let is_kept = |symbol: &char| symbol.is_alphanumeric() || "-_".contains(*symbol);
    titles
        .map(|title| {
            title.trim().to_lowercase().replace(' ', "-").chars().filter(is_kept).collect()
        })
        .collect()
}

fn leads_somewhere(page: &Path, link: &str) -> bool {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    let has_anchor = || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.to_owned());
    link.contains("://") || target.exists() && (anchor.is_empty() || has_anchor())
}

#[test]
fn the_links_and_pictures_of_the_pages_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in text.split("](").skip(1).chain(text.split("src=\"").skip(1)) {
            let link = link.split([')', '"']).next().unwrap();
            assert!(leads_somewhere(&page, link), "{page:?} links to {link}");
        }
    }
    let readme = root().join("README.md");
    assert!(leads_somewhere(&readme, "docs/learn.md#two-passes"));
    for broken in ["docs/learn.md#three-passes", "#nowhere", "docs/none.md"] {
        assert!(!leads_somewhere(&readme, broken), "{broken}");
    }
}
