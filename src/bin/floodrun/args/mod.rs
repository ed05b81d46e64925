//! The command line. The doc comments here are the help text.

mod settings;
mod values;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use floodrun::Algorithm;

pub use settings::Settings;

const EXAMPLES: &str = "\
Examples:
  floodrun map.in                  the answer, as the contest's judge expects it
  echo 'S.D/..*' | floodrun        a small map on one line; / ends a row
  floodrun explain map.in          the route, the time to spare, and why
  floodrun explain map.in --play   watch it minute by minute
  floodrun safety map.in           the latest departure from every cell
  floodrun judge --format slikar -- python3 mine.py
                                   the smallest map that breaks your solution

Exit codes: 0 answered (\"no escape\" is an answer), 1 the thing examined is wrong, 2 bad input or usage.";

/// A hazard spreads over a grid: can the walker get out, how fast, by which route, and with how
/// much time to spare?
#[derive(Parser)]
#[command(name = "floodrun", bin_name = "floodrun", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub solve: Solve,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the answer that the contest's judge expects (the default command)
    #[command(after_help = "Examples:
  floodrun solve map.in
  floodrun solve --json a.in b.in
  floodrun solve map.in --hazard-speed 1/2 --walker-neighbours 8
  floodrun solve city.map --start 10,10 --exit 500,500 --hazard 0,0")]
    Solve(Solve),
    /// Print a completion script for your shell
    #[command(after_help = "Example:\n  source <(floodrun completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Solve {
    /// Maps in any known format; `-` or none reads standard input
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// How to search; all give the same answer
    #[arg(long, default_value = "auto", value_parser = values::algorithm())]
    pub algorithm: Algorithm,
    /// Print one JSON object for each case
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub settings: Settings,
}
