//! Writes output files so that a failure never damages what is already there.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek};
use std::path::{Path, PathBuf};

use anyhow::Result;
use floodrun::messages::{Message, common, files as words};
use same_file::Handle;

use crate::output::{path_as_text, remark};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A whole file is written to this, so a format may go back to fill in its header.
pub type Draft = BufWriter<File>;

/// Writes beside `path`, and moves the result into place only once it is whole.
pub fn replace(path: &Path, write: impl FnOnce(&mut Draft) -> Result<()>) -> Result<()> {
    with_target(path, |target| write_whole(target, write))
}

/// As [`replace`], and says so in a note.
pub fn save(path: &Path, write: impl FnOnce(&mut Draft) -> Result<()>) -> Result<()> {
    replace(path, write).map(|()| remark(&words::wrote(&path_as_text(path))))
}

/// Fails as [`replace`] would, but writes nothing. For use before long work.
pub fn rehearse(path: &Path) -> Result<()> {
    with_target(path, |target| {
        replaceable(target)?;
        Ok(tempfile::tempfile_in(folder_of(target)).map(drop)?)
    })
}

/// The same for all names that lead to one place, whether or not a file is there yet.
pub fn destination(path: &Path) -> Result<PathBuf> {
    let target = follow_links(path)?;
    let folder = folder_of(&target);
    let folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    Ok(folder.join(target.file_name().unwrap_or_default()))
}

fn with_target(path: &Path, act: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    follow_links(path)
        .and_then(|target| act(&target))
        .map_err(|error| words::cannot_write(&path_as_text(path), &cause(&error)).into())
}

/// An encoder wraps the system's error in one of its own.
fn cause(error: &anyhow::Error) -> Message {
    let system = || error.chain().find_map(|cause| cause.downcast_ref()).map(common::system);
    let known = error.downcast_ref().cloned().or_else(system);
    known.unwrap_or_else(|| words::cannot_encode(&error.to_string()))
}

/// Where a write to `path` lands, even if nothing is there yet. Writing there keeps a link a link.
fn follow_links(path: &Path) -> Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(next);
    }
    Err(words::circle_of_links().into())
}

/// The file that is there now, if any.
fn replaceable(target: &Path) -> Result<Option<fs::Metadata>> {
    match fs::metadata(target).ok() {
        Some(existing) if !existing.is_file() => Err(words::not_an_ordinary_file().into()),
        Some(existing) if existing.permissions().readonly() => Err(words::read_only().into()),
        existing => Ok(existing),
    }
}

fn folder_of(target: &Path) -> &Path {
    target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn write_whole(target: &Path, write: impl FnOnce(&mut Draft) -> Result<()>) -> Result<()> {
    let (existing, folder) = (replaceable(target)?, folder_of(target));
    // The slow part goes to a file without a name, which vanishes however the process ends.
    let mut out = BufWriter::new(tempfile::tempfile_in(folder)?);
    write(&mut out)?;
    let mut whole = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    whole.rewind()?;

    #[cfg(unix)]
    let _held = HeldSignals::new();
    let mut draft = tempfile::Builder::new()
        .prefix(".floodrun-")
        .make_in(folder, |path| File::create_new(path))?;
    io::copy(&mut whole, draft.as_file_mut())?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}

/// Makes signals wait until it is dropped. Unlike a handler, this leaves what they do unchanged.
#[cfg(unix)]
struct HeldSignals(libc::sigset_t);

#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library has no signal masks")]
impl HeldSignals {
    fn new() -> Self {
        // SAFETY: a signal set is plain bits, and both sets outlive the calls that fill them.
        unsafe {
            let (mut all, mut before) = (std::mem::zeroed(), std::mem::zeroed());
            libc::sigfillset(&mut all);
            libc::pthread_sigmask(libc::SIG_BLOCK, &all, &mut before);
            Self(before)
        }
    }
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "the standard library has no signal masks")]
impl Drop for HeldSignals {
    fn drop(&mut self) {
        // SAFETY: the set is the one that the system gave, and the old mask may be null.
        unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, &self.0, std::ptr::null_mut()) };
    }
}

/// Which file a name leads to, with `-` for standard input.
fn identity(path: &Path) -> Option<Handle> {
    match path == Path::new("-") {
        true => Handle::stdin().ok(),
        // Opening a named pipe would wait for its writer, and then hang up on it.
        false => path.is_file().then(|| Handle::from_path(path).ok())?,
    }
}

pub fn refuse_to_overwrite<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let target = identity(output);
    if target.is_some() && inputs.into_iter().any(|input| identity(input) == target) {
        let problem = words::would_overwrite_input(&path_as_text(output));
        return Err(common::with_help(&problem, &words::choose_another_name()).into());
    }
    Ok(())
}
