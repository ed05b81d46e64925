//! Looks for the edits that mend a program.
//!
//! The rules that propose edits only guess. Each edit is screened on small maps, which also tells
//! which lines to look at. It counts as a fix once the whole suite passes with it.

mod answers;
mod candidates;
mod cells;
mod conditions;
mod debugging;
mod digits;
mod directions;
mod edit;
mod editor;
mod endings;
mod floods;
mod hints;
mod marks;
mod moves;
mod names;
mod numbers;
mod pitfalls;
mod queues;
mod recipes;
mod screen;
mod search;
mod sides;
mod statements;
mod switched;
mod turns;
mod typos;
mod words;

pub(super) use hints::hints;
pub use screen::Case;
pub use search::{USUAL_TIME, search};
pub use switched::without_switch;

#[cfg(test)]
mod tests;
