//! An input file, as the user named it.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::messages::{Message, common, files, safe};

/// How much of a file tells its kind.
const HEAD_BYTES: u64 = 4096;

#[derive(Clone, Debug)]
pub struct Source {
    /// `-` is standard input.
    pub path: PathBuf,
    /// The layer, band or variable, from a name such as `town.gpkg:roads`.
    pub part: Option<String>,
}

impl From<PathBuf> for Source {
    fn from(path: PathBuf) -> Self {
        let text = path.to_str().filter(|_| !path.exists()).unwrap_or_default();
        let mut splits = text.match_indices(':').map(|(at, _)| (&text[..at], &text[at + 1..]));
        match splits.find(|(file, _)| Path::new(file).exists()) {
            Some((file, part)) => Self { path: file.into(), part: Some(part.into()) },
            None => Self { path, part: None },
        }
    }
}

impl Source {
    pub(super) fn is_stdin(&self) -> bool {
        self.path == Path::new("-")
    }

    /// Whether it can be read only once.
    pub(super) fn is_stream(&self) -> bool {
        self.is_stdin() || !(self.path.is_file() || self.path.is_dir())
    }

    pub(super) fn has_extension(&self, extensions: &[&str]) -> bool {
        let own = self.path.extension().unwrap_or_default();
        extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
    }

    /// Safe to print.
    pub fn name(&self) -> String {
        let file = if self.is_stdin() { "<stdin>".into() } else { self.path.to_string_lossy() };
        let part = self.part.as_ref().map_or_else(String::new, |part| format!(":{part}"));
        safe::as_text(&format!("{file}{part}"))
    }

    pub(super) fn about(&self, problem: &Message) -> Message {
        common::about(&self.name(), problem)
    }

    pub(super) fn cannot_read(&self, error: &io::Error) -> Message {
        files::cannot_read(&self.name(), &common::system(error))
    }

    /// Its first bytes, and a reader of the rest. A folder has neither.
    pub(super) fn open(&self) -> Result<(Vec<u8>, Box<dyn Read>), Message> {
        let mut rest: Box<dyn Read> = if self.is_stdin() {
            Box::new(io::stdin().lock())
        } else if self.path.is_dir() {
            Box::new(io::empty())
        } else {
            let cannot_open = |error| files::cannot_open(&self.name(), &common::system(&error));
            Box::new(File::open(&self.path).map_err(cannot_open)?)
        };
        let mut head = Vec::new();
        let read = rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head);
        read.map_err(|error| self.cannot_read(&error))?;
        Ok((head, rest))
    }
}
