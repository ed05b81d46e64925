//! Finds all that a class may have handed in.

use std::fs::{self, DirEntry};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;
use floodrun::messages::{Message, common, files, grade as words};

use crate::output::{composed_path, path_as_text};
use floodrun::run::source_file;

/// What tools leave in a project, beside names that begin with a dot.
const LEFT_BY_TOOLS: [&str; 6] =
    ["node_modules", "__pycache__", "__MACOSX", "site-packages", "Thumbs.db", "desktop.ini"];
/// The extensions of what lies beside a program: tests, headers, compiled code and project files.
const COMPANIONS: &str = "in out ans h hpp class o obj pyc pdb ilk iml sln vcxproj filters user \
    xml json toml lock mod sum gradle properties";
/// In a project, these hold no source file as a matter of course.
const BUILD_FOLDERS: [&str; 5] = ["bin", "build", "obj", "out", "target"];

pub struct Entry {
    pub path: PathBuf,
    /// The path below the class's folder.
    pub below: PathBuf,
    /// The same, fit to show.
    pub name: String,
    /// Why it cannot be judged.
    pub obstacle: Option<Message>,
}

impl Entry {
    pub fn is_source(&self) -> bool {
        source_file::language_of(&self.path).is_some()
    }
}

/// By name. What cannot be judged is listed too, so that no student goes missing.
pub fn read(class: &Path) -> Result<Vec<Entry>> {
    let refusal = |problem: Message| common::with_help(&problem, &words::give_folder());
    let found = contents(class).map_err(|error| {
        refusal(words::cannot_read_folder(&path_as_text(class), &common::system(&error)))
    })?;
    let mut entries = Vec::from_iter(found.iter().flat_map(|found| entries_for(class, found)));
    if !entries.iter().any(Entry::is_source) {
        return Err(refusal(words::no_sources(&path_as_text(class))).into());
    }
    entries.sort_by(|a, b| (&a.name, &a.path).cmp(&(&b.name, &b.path)));
    Ok(entries)
}

fn entries_for(class: &Path, found: &DirEntry) -> Vec<Entry> {
    let path = found.path();
    let below = path.strip_prefix(class).unwrap_or(&path).to_owned();
    let is_link = found.file_type().is_ok_and(|kind| kind.is_symlink());
    let obstacle = match fs::metadata(&path) {
        Err(error) => Some(common::system(&error)),
        Ok(kind) if kind.is_dir() && is_link => Some(words::link_to_folder()),
        Ok(kind) if kind.is_dir() => match contents(&path) {
            Ok(inner) => {
                let entries = Vec::from_iter(inner.iter().flat_map(|it| entries_for(class, it)));
                if !entries.is_empty() || is_in_build_folder(&below) {
                    return entries;
                }
                Some(words::no_source_in_folder())
            }
            Err(error) => Some(common::system(&error)),
        },
        Ok(_) if is_companion(&below) => return Vec::new(),
        Ok(kind) if !kind.is_file() => Some(files::not_an_ordinary_file()),
        Ok(_) => source_file::language_of(&path).is_none().then(words::not_a_source),
    };
    vec![Entry { name: composed_path(&below), path, below, obstacle }]
}

/// In the class's own folder, any file may be all that a student handed in.
fn is_companion(below: &Path) -> bool {
    let extension = below.extension().unwrap_or_default();
    below.iter().count() > 1 && COMPANIONS.split(' ').any(|it| extension.eq_ignore_ascii_case(it))
}

fn is_in_build_folder(below: &Path) -> bool {
    below.iter().skip(1).any(|folder| BUILD_FOLDERS.iter().any(|name| folder == *name))
}

fn contents(folder: &Path) -> io::Result<Vec<DirEntry>> {
    let mut found: Vec<DirEntry> = fs::read_dir(folder)?.collect::<io::Result<_>>()?;
    found.retain(|found| {
        let name = found.file_name().to_string_lossy().into_owned();
        // macOS keeps a file's attributes under its name with `._` in front.
        let is_source =
            !name.starts_with("._") && source_file::language_of(name.as_ref()).is_some();
        is_source || !(name.starts_with('.') || LEFT_BY_TOOLS.contains(&&*name))
    });
    Ok(found)
}
