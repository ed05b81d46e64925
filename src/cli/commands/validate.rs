use anyhow::Result;
use floodrun::judge::contest::validation::{Validation, validate};
use floodrun::messages::validate as say;

use crate::args::{Protocol, Validate};
use crate::output::{self, Status, path_as_text};
use crate::protocol::{self, Outcome, Report};
use crate::scenario;

pub fn run(args: &Validate) -> Result<Status> {
    let (protocol, report) = (args.caller.protocol, Report::asked_for(&args.caller));
    // Otherwise a second file is far more likely meant as a second input.
    if let Some(report) = report.as_ref().filter(|it| protocol != Protocol::Testlib && !it.is_xml) {
        return Err(say::one_input_at_a_time(&path_as_text(report.path)).into());
    }
    protocol::deliver(protocol, report, &[&args.file], || {
        let (source, name) = scenario::open(&args.file)?;
        let Validation { is_valid, verdict, note } =
            validate(source, &name, args.caller.format).map_err(|error| error.message(&name))?;
        note.iter().for_each(output::remark);
        Ok((if is_valid { Outcome::Accepted } else { Outcome::InvalidInput }, verdict))
    })
}
