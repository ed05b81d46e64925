//! Sees whether a program touches its input.

use std::io::{self, Read, Seek, Write};

use crate::judge::{Request, Run, Verdict};
use anyhow::Result;

use super::launch::Launch;
use super::run_once;

/// A file's position misses a program that opens `/dev/stdin` anew, and a pipe one that asks for
/// its input's size, so both are tried. The input must be small enough to wait in a pipe.
pub fn leaves_input_unread(
    launch: &Launch,
    Request { input, limits, .. }: &Request,
    cancelled: impl Fn() -> bool,
) -> Result<bool> {
    if launch.workplaces.as_ref().is_some_and(|workplaces| workplaces.has_supplied_input()) {
        return Ok(false);
    }
    let run_on = |stdin| {
        let workplace = launch.workplace()?;
        workplace.iter().try_for_each(|workplace| workplace.supply(input))?;
        run_once::run_on(launch, stdin, workplace, *limits, &cancelled)
    };
    let mut file = run_once::input_file(input)?;
    let on_file = run_on(file.try_clone()?.into())?;
    if file.stream_position()? > 0 {
        return Ok(false);
    }

    let (mut reader, mut writer) = io::pipe()?;
    writer.write_all(input.as_bytes())?;
    drop(writer);
    let on_pipe = run_on(reader.try_clone()?.into())?;
    let is_untouched = reader.read(&mut vec![0; input.len()])? == input.len();

    let ending = |run: Option<Run>| run.map(|run| (run.verdict, run.output));
    let on_file = ending(on_file);
    let has_ended = matches!(on_file, Some((Verdict::Accepted | Verdict::RuntimeError, _)));
    Ok(is_untouched && has_ended && on_file == ending(on_pipe))
}
