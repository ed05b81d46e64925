//! Tells a helper file from a program that is broken.

use std::path::Path;

use floodrun::run::{draws_on, source_file};

use super::roster::Entry;

/// A program that draws on `helper`, from its folder or one above. A file that is a program itself is
/// nobody's helper.
pub fn user_of<'a>(helper: &Path, class: &'a [Entry]) -> Option<&'a Entry> {
    let source = source_file::read(helper).ok()?;
    if source.language.is_program(&source.text) {
        return None;
    }
    let is_near =
        |user: &Path| user != helper && user.parent().is_some_and(|it| helper.starts_with(it));
    class
        .iter()
        .find(|user| is_near(&user.path) && !is_test(&user.path) && draws_on(&user.path, helper))
}

/// A test imports the solution, which is no helper for that.
fn is_test(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    stem.starts_with("test_")
        || ["_test", ".test", ".spec", "Test"].iter().any(|it| stem.ends_with(it))
}
