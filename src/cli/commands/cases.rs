//! Picks the cases that `explain` and `safety` work on.

use std::io::Write;

use anyhow::Result;
use floodrun::messages::files as words;

use crate::args::{OneInput, Target};
use crate::files;
use crate::output::{self, Status};
use crate::scenario::{Loader, Scenario, Starts};

/// It is `single` if the output has room for only one case.
pub fn for_each(
    OneInput { file, json, case, settings }: &OneInput,
    starts: Starts,
    target: Option<&Target>,
    single: bool,
    mut show: impl FnMut(&Scenario, &mut dyn Write) -> Result<()>,
) -> Result<Status> {
    if let Some(target) = target {
        let inputs = [file].into_iter().chain(&settings.arrival);
        files::refuse_to_overwrite(&target.path, inputs.map(AsRef::as_ref))?;
    }
    let wanted = case.map(usize::from).or(single.then_some(1));
    // JSON can be huge and has no colour, so it skips the filter that takes colour out.
    let mut out: Box<dyn Write> =
        if *json { Box::new(output::stdout()) } else { Box::new(output::styled_stdout()) };
    for scenario in Loader::new(settings, starts)?.read(file)? {
        let scenario = scenario?;
        let (number, count, name) = (scenario.case.number, scenario.case.count, &scenario.name);
        match wanted {
            Some(wanted) if wanted > count => {
                return Err(words::no_such_case(wanted, name, count).into());
            }
            Some(wanted) if wanted != number => continue,
            Some(_) if case.is_none() && count > 1 => {
                output::remark(&words::first_case_taken(name, count));
            }
            None if number > 1 && !json => writeln!(out)?,
            _ => {}
        }
        show(&scenario, &mut out)?;
        out.flush()?;
    }
    Ok(Status::Answered)
}
