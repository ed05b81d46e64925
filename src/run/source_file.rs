//! Reads a source file, in whatever encoding it was saved.

use std::io;
use std::path::Path;

use crate::judge::decoding;
use crate::judge::source::{Source, SourceLanguage};
use crate::messages::{Message, common, source as say};

use super::workplace::read_start;
use crate::messages::safe::path_as_text;

/// Contests allow a few hundred kilobytes at most.
const MOST_BYTES: usize = 4 << 20;

pub fn language_of(path: &Path) -> Option<SourceLanguage> {
    SourceLanguage::of_file(&path.file_name()?.to_string_lossy())
}

pub fn read(path: &Path) -> Result<Source, Message> {
    let language = language_of(path).ok_or_else(|| unknown_language(path))?;
    let text = read_text(path)
        .map_err(|error| say::cannot_read(&path_as_text(path), &common::system(&error)))?;
    // Compilers also end a line at a lone carriage return, and our line numbers must be theirs.
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n") };
    Ok(Source { language, text })
}

pub fn read_text(path: &Path) -> io::Result<String> {
    let file = path.metadata()?;
    if !file.is_file() && !file.is_dir() {
        // Opening a pipe could wait for ever.
        return Err(io::ErrorKind::Unsupported.into());
    }
    if file.len() > MOST_BYTES as u64 {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(decoding::decode(&read_start(path, MOST_BYTES)?))
}

pub fn unknown_language(path: &Path) -> Message {
    let extensions = SourceLanguage::ALL.map(|language| format!(".{}", language.extension()));
    let problem = say::unknown_language(&path_as_text(path), &extensions.join(" "));
    common::with_help(&problem, &say::give_a_command())
}
