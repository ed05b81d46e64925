use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::args::Check;
use crate::contest::{self, checker};
use crate::judge::runner::MOST_OUTPUT;
use crate::output::{self, Status, path_as_text};
use crate::scenario;

const CTRL_Z: char = '\x1a';

pub fn run(args: &Check) -> Result<Status> {
    let (format, grids) = scenario::read_contest(&args.input, args.format)?;
    let answers = contest::answers(format, &grids)?;
    // Room for a route through every cell, even in UTF-16.
    let most = MOST_OUTPUT + 2 * grids.iter().map(|grid| grid.rows() * grid.cols()).sum::<usize>();
    let check = |path: &Path| -> Result<Result<(), String>> {
        Ok(match read_text(path, most)? {
            Some(text) => {
                checker::check(format, &grids, &answers, &text).map_err(|wrong| wrong.reason)
            }
            None => Err("the output is far too long".to_owned()),
        })
    };
    if let Some(path) = &args.answer
        && let Err(reason) = check(path)?
    {
        output::note(format_args!(
            "{} is itself wrong, and is ignored: {reason}",
            path_as_text(path)
        ));
    }
    let (status, message) = match check(&args.output)? {
        Ok(()) => (Status::Answered, "ok".to_owned()),
        Err(reason) => (Status::Wrong, format!("wrong answer: {reason}")),
    };
    status.despite_closed_pipe(writeln!(std::io::stdout(), "{message}").map_err(Into::into))
}

/// Also reads what PowerShell's `>` writes. `None` if there are more than `most` bytes.
fn read_text(path: &Path, most: usize) -> Result<Option<String>> {
    let (source, name) = scenario::open(path)?;
    let mut bytes = Vec::new();
    source
        .take(most as u64 + 1)
        .read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {name}"))?;
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes[..] {
        [0xff, 0xfe, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    Ok((bytes.len() <= most)
        .then(|| text.trim_start_matches('\u{feff}').trim_end_matches(CTRL_Z).to_owned()))
}
