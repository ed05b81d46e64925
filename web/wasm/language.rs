//! Messages as the page takes them. A `language` is the tag of the page, such as `ko`.

use floodrun::messages::{Language, Message};
use wasm_bindgen::JsError;

pub fn say(message: &Message, language: &str) -> String {
    message.text(Language::from_tag(language).unwrap_or_default()).to_owned()
}

pub fn thrown(message: &Message, language: &str) -> JsError {
    JsError::new(&say(message, language))
}
