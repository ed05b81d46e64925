//! The `floodrun` command: arguments in, one command run, an exit code out.

#![deny(unsafe_code)]

mod args;
mod commands;
mod evacuate;
mod explain;
mod files;
mod grade;
mod html;
mod json;
mod judge;
mod language;
mod output;
mod progress;
mod projection;
mod protocol;
mod raster_file;
mod scenario;
mod spreadsheet;
mod style;
mod table;

use std::process::ExitCode;

use crate::output::Status;
use floodrun::run::interrupt::Interrupted;

fn main() -> ExitCode {
    let outcome = args::parse().and_then(|cli| cli.map_or(Ok(Status::Answered), commands::run));
    let code = match outcome {
        Ok(status) => status as u8,
        Err(error) if output::is_closed_pipe(&error) => Status::Answered as u8,
        Err(error) => match error.downcast_ref() {
            // The shell's convention for a program that a signal ended.
            Some(Interrupted(signal)) => 128 + signal,
            None => {
                output::report(&error);
                Status::BadInput as u8
            }
        },
    };
    ExitCode::from(code)
}
