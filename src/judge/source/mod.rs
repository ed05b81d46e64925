//! What can be told from the text of a program, without building or running it.

mod file_use;
mod files;
mod java25;
mod language;
pub mod leetcode;
mod outline;
mod prepare;
pub mod problem;
mod role;
pub(super) mod tokens;

pub use files::{NamedFile, NamedFiles};
pub use java25::JavaSupport;
pub use language::SourceLanguage;
pub use outline::Outline;
pub use prepare::{Prepared, prepare};

/// One file of a program.
#[derive(Clone)]
pub struct Source {
    pub language: SourceLanguage,
    pub text: String,
}
