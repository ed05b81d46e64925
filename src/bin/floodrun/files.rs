//! Writes output files so that a failure never damages what is already there.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::output::path_as_text;

/// Writes beside `path`, and moves the result into place only once it is whole.
pub fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // Following a link keeps it a link.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    write_whole(&target, write).with_context(|| format!("cannot write {}", path_as_text(path)))
}

fn write_whole(target: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let existing = fs::metadata(target).ok();
    match &existing {
        Some(existing) if !existing.is_file() => bail!("it is not an ordinary file"),
        Some(existing) if existing.permissions().readonly() => bail!("it is read-only"),
        _ => {}
    }
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let draft = tempfile::Builder::new()
        .prefix(".floodrun-")
        .make_in(folder.unwrap_or(Path::new(".")), |path| File::create_new(path))?;
    let mut out = BufWriter::new(draft.as_file());
    write(&mut out)?;
    out.flush()?;
    drop(out);
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.persist(target).map_err(|failure| failure.error)?;
    Ok(())
}

pub fn refuse_to_overwrite<'a>(
    output: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<()> {
    let target = output.canonicalize().ok();
    if target.is_some() && inputs.into_iter().any(|input| input.canonicalize().ok() == target) {
        bail!("-o {} would overwrite an input\nhelp: choose another name", path_as_text(output));
    }
    Ok(())
}
