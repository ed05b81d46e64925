//! Looks for an edit of one line that mends a program.
//!
//! The rules that propose edits only guess. An edit counts once the whole suite passes with it.

mod candidates;
mod conditions;
mod edits;
mod lines;
mod numbers;
mod search;
mod statements;
mod words;

pub use search::{USUAL_TIME, search};
