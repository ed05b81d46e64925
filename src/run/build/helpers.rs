//! Finds the other files that a source needs. Its folder also holds unrelated programs, which
//! must stay out of the build.

use std::fs;
use std::path::{Component, Path, PathBuf};

use crate::judge::source::{Source, SourceLanguage, prepare};

use crate::run::source_file::{self, language_of, read_text};

/// How far above the source's folder a helper may be.
pub const MOST_FOLDERS_UP: usize = 6;
const MOST_HELPERS: usize = 64;

#[derive(Clone)]
pub struct Helper {
    /// From the source's folder.
    pub path: PathBuf,
    pub text: String,
    /// Whether the compiler must be told of it, since no other file includes it.
    pub is_unit: bool,
}

impl Helper {
    /// A header never is one.
    pub fn is_program(&self, language: SourceLanguage) -> bool {
        language_of(&self.path).is_some() && language.is_program(&self.text)
    }
}

/// Whether the build of the program at `user` would take in the file at `helper`.
pub fn draws_on(user: &Path, helper: &Path) -> bool {
    let Ok(Source { language, text }) = source_file::read(user) else { return false };
    let all = [referenced(user, language, &text), in_same_package(user, language, &text, false)];
    let is_it = |one: &Helper| {
        same_file::is_same_file(user.with_file_name(&one.path), helper).unwrap_or(false)
    };
    all.iter().flatten().any(is_it)
}

/// The files that the source includes or imports, and those that they do in turn.
pub fn referenced(source: &Path, language: SourceLanguage, text: &str) -> Vec<Helper> {
    let is_c = matches!(language, SourceLanguage::C | SourceLanguage::Cpp);
    let mut helpers: Vec<Helper> = Vec::new();
    let mut pending = vec![(PathBuf::new(), text.to_owned())];
    while let Some((folder, text)) = pending.pop() {
        for reference in language.references(&text) {
            // A Python package's modules also import from the script's folder.
            let from_top = (language == SourceLanguage::Python).then(|| PathBuf::from(&reference));
            let path = folder.join(&reference);
            // A header's functions are often in a file of the same name.
            let bodies = ["c", "cpp", "cc"]
                .iter()
                .filter(|_| is_c)
                .map(|it| (path.with_extension(it), true));
            let named = from_top.into_iter().chain([path.clone()]).map(|path| (path, false));
            for (path, is_body) in named.chain(bodies) {
                let Some(path) = within_reach(&path) else { continue };
                if let Some(known) = helpers.iter_mut().find(|helper| helper.path == path) {
                    known.is_unit &= is_body || !is_c;
                } else if helpers.len() < MOST_HELPERS
                    && let Some(text) = read_beside(source, &path, language)
                    && !(is_body && language.outline(&text).has_main())
                {
                    pending.push((path.parent().unwrap_or(&folder).into(), text.clone()));
                    helpers.push(Helper {
                        path,
                        text,
                        is_unit: is_body || language == SourceLanguage::Java,
                    });
                }
            }
        }
    }
    helpers
}

/// The files beside the source that declare a name which it uses and lacks, as a package allows.
/// Whole programs are among them only if `programs_lend`.
pub fn in_same_package(
    source: &Path,
    language: SourceLanguage,
    text: &str,
    programs_lend: bool,
) -> Vec<Helper> {
    if language.facts().syntax.declaring_keywords.is_empty() {
        return Vec::new();
    }
    let entries = fs::read_dir(source.with_file_name(".")).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.file_name().into()).collect();
    paths.retain(|path| language_of(path) == Some(language));
    paths.sort();
    let mut others: Vec<Helper> = paths
        .into_iter()
        .filter_map(|path| {
            Some(Helper { text: read_beside(source, &path, language)?, path, is_unit: true })
        })
        // Only in Java can two programs be built together.
        .filter(|other| {
            (programs_lend && language == SourceLanguage::Java) || !other.is_program(language)
        })
        .collect();
    let (mut helpers, mut all_text) = (Vec::new(), text.to_owned());
    while helpers.len() < MOST_HELPERS {
        let so_far = language.outline(&all_text);
        let is_lacking = |name: &&str| so_far.mentions(name) && !so_far.declares_anywhere(name);
        let is_needed =
            |other: &Helper| language.outline(&other.text).declared().iter().any(is_lacking);
        let Some(at) = others.iter().position(is_needed) else { break };
        all_text = format!("{all_text}\n{}", others[at].text);
        helpers.push(others.remove(at));
    }
    helpers
}

fn read_beside(source: &Path, path: &Path, language: SourceLanguage) -> Option<String> {
    if source.file_name() == Some(path.as_os_str()) {
        return None;
    }
    let text = read_text(&source.with_file_name(path)).ok()?;
    // A helper needs no `main`, and the input is supplied only under the source's own names.
    let prepared = prepare(language, &text);
    Some(if prepared.notes.is_empty() && prepared.files.inputs.is_empty() {
        prepared.text
    } else {
        text
    })
}

/// The path with `..` only at its start, unless a copy there would be outside the scratch folder.
fn within_reach(path: &Path) -> Option<PathBuf> {
    let (mut up, mut down) = (0, PathBuf::new());
    for component in path.components() {
        match component {
            Component::Normal(name) => down.push(name),
            Component::ParentDir => up += usize::from(!down.pop()),
            Component::CurDir => {}
            Component::RootDir | Component::Prefix(_) => return None,
        }
    }
    (up <= MOST_FOLDERS_UP).then(|| Path::new(&"../".repeat(up)).join(down))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_copy_lands_outside_the_scratch_folder() {
        assert_eq!(within_reach(Path::new("./a/../../b/c.h")), Some("../b/c.h".into()));
        assert_eq!(within_reach(Path::new("/usr/include/c.h")), None);
        assert_eq!(
            within_reach(Path::new(&format!("a/../{}c.h", "../".repeat(MOST_FOLDERS_UP + 1)))),
            None
        );
    }
}
