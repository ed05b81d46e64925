//! Which language the module speaks.

use floodrun::messages::{Language, Message};
use pyo3::prelude::*;

pub fn chosen() -> Language {
    let tag = std::env::var("FLOODRUN_LANG").unwrap_or_default();
    Language::from_tag(&tag).unwrap_or_default()
}

pub fn said(message: &Message) -> String {
    message.text(chosen()).to_owned()
}

/// The key of its text in a report's sentences.
#[pyfunction]
pub fn language_tag() -> &'static str {
    chosen().tag()
}
