//! The `floodrun` command: arguments in, one command run, an exit code out.

mod args;
mod commands;
mod json;
mod output;
mod scenario;

use std::process::ExitCode;

use clap::Parser;

use crate::output::Status;

fn main() -> ExitCode {
    let status = commands::run(args::Cli::parse()).unwrap_or_else(|error| {
        if output::is_closed_pipe(&error) {
            return Status::Answered;
        }
        output::report(&error);
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
