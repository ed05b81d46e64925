//! Tells a helper file from a program that is broken.

use std::path::Path;

use floodrun::judge::source::{Outline, Source, SourceLanguage};

use crate::judge::source_file;

/// Whether the program at `user` draws on `helper`, which lies in its folder or below.
/// A file that is a program itself is nobody's helper.
pub fn uses(user: &Path, helper: &Path) -> bool {
    let is_near = user != helper && user.parent().is_some_and(|folder| helper.starts_with(folder));
    if !is_near
        || is_test(user)
        || source_file::language_of(user) != source_file::language_of(helper)
    {
        return false;
    }
    let stem = helper.file_stem().unwrap_or_default().to_string_lossy();
    let (Ok(user), Ok(helper)) = (source_file::read(user), source_file::read(helper)) else {
        return false;
    };
    refers_to(&user, &stem, &helper.text)
}

/// A test imports the solution, which is no helper for that.
fn is_test(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.starts_with("test_")
        || ["_test", ".test", ".spec", "Test"].iter().any(|it| stem.ends_with(it))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
}

fn refers_to(user: &Source, stem: &str, helper_text: &str) -> bool {
    let has = |text: &str, wanted: &str| words(text).any(|word| word == wanted);
    let names_it_after = |keywords: &[&str]| {
        let mut lines = user.text.lines();
        lines.any(|line| has(line, stem) && keywords.iter().any(|keyword| has(line, keyword)))
    };
    if Outline::new(user.language, helper_text).is_program() {
        return false;
    }
    match user.language {
        SourceLanguage::Python => names_it_after(&["import"]),
        SourceLanguage::JavaScript => names_it_after(&["require", "import"]),
        SourceLanguage::Rust => names_it_after(&["mod"]),
        SourceLanguage::C | SourceLanguage::Cpp => names_it_after(&["include"]),
        // Files of one package need no import. A class that the user declares is its own.
        SourceLanguage::Java | SourceLanguage::Kotlin => {
            has(&user.text, stem) && !names_it_after(&["class"])
        }
        SourceLanguage::Go => {
            let functions = helper_text.lines().filter_map(|line| line.strip_prefix("func "));
            let names: Vec<&str> = functions.filter_map(|line| words(line).next()).collect();
            let is_borrowed = |name: &&str| {
                has(&user.text, name) && !user.text.contains(&format!("func {name}("))
            };
            names.iter().any(is_borrowed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SourceLanguage::*;
    use super::*;

    #[test]
    fn a_mention_is_not_always_a_use() {
        for (language, text, helper, expected) in [
            (Python, "from Grid import bfs", "def bfs(): pass", true),
            (Python, "import Grid", "print(int(input()) / 0)", false),
            (Python, "Grid = []\nimport Grids", "", false),
            (JavaScript, "const g = require('./Grid.js');", "", true),
            (Cpp, "#include \"Grid.h\"", "int f() {}", true),
            (Cpp, "#include \"Grid.h\"", "int main() {", false),
            (Java, "class Main {\n Grid g; }", "class Grid {}", true),
            (Java, "class Grid {}", "class Grid {", false),
            (Go, "func main() { bfs() }", "package main\nfunc bfs() {}", true),
            (Go, "func bfs() {}", "package main\nfunc bfs() {}", false),
        ] {
            let user = Source { language, text: text.into() };
            assert_eq!(refers_to(&user, "Grid", helper), expected, "{text}");
        }
    }
}
