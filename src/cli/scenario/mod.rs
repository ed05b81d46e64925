//! Turns files and flags into maps with their rules, or into a message that names the cause.

mod loader;
mod placing;
mod source;

pub use loader::{Loader, Scenario, Starts};
pub use source::{contest_cases, open, read_contest};
