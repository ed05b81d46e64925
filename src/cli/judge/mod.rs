//! What the library's judge needs on a computer: processes, files and the terminal.

mod build;
mod checked_build;
mod clock;
mod crash_line;
mod fix;
mod launch;
mod outcome;
mod own_tests;
mod process;
mod program;
pub mod report;
mod run_once;
pub mod save;
pub mod source_file;
mod steps;
mod timing;
mod unread;
mod warm;
mod workplace;

pub use outcome::{Options, Outcome};
pub use steps::{judge_command, judge_source};
