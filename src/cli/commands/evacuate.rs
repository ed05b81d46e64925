use std::io::Write;

use anyhow::Result;
use floodrun::gis::{Log, Town};
use floodrun::messages::evacuate as words;

use crate::args::Evacuate;
use crate::evacuate::{Findings, Outputs, Summary};
use crate::output::{self, Status};
use crate::progress;

pub fn run(args: &Evacuate) -> Result<Status> {
    let (request, mut log) = (args.request(), Log::default());
    let town = progress::during(&words::reading(), || Town::assemble(&request, &mut log))?;
    let outputs = Outputs::plan(args, &request, &town.site.frame)?;
    log.notes.iter().for_each(output::remark);
    let findings = Findings::new(&town, args)?;
    let summary = Summary { args, town: &town, done: &log.done, findings: &findings };
    outputs.write(&summary)?;
    let mut out = output::styled_stdout();
    match args.json {
        true => summary.write_json(&mut out)?,
        false => summary.write_text(&mut out)?,
    }
    out.flush()?;
    Ok(Status::Answered)
}
