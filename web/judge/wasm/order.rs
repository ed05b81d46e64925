//! What the page asks for: the `Order` of protocol.ts.

use floodrun::Format;
use floodrun::judge::source::SourceLanguage;
use wasm_bindgen::prelude::*;

use crate::guess;

#[wasm_bindgen]
extern "C" {
    pub type Order;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn input(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn text(this: &Order) -> String;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Order) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn format(this: &Order) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn earlier(this: &Order) -> Option<Vec<Counterexample>>;

    type Counterexample;
    #[wasm_bindgen(method, getter)]
    fn format(this: &Counterexample) -> String;
    #[wasm_bindgen(method, getter)]
    fn input(this: &Counterexample) -> String;
}

#[derive(Clone)]
pub struct Job {
    pub name: String,
    pub text: String,
    pub language: Option<SourceLanguage>,
    /// Whether neither the user nor the file's name gave the language.
    pub is_language_guessed: bool,
    pub format: Option<Format>,
    pub earlier: Vec<(Format, String)>,
}

impl Job {
    pub fn of(order: &Order) -> Self {
        let (name, text, chosen) = (order.name(), order.text(), order.language());
        let chosen = SourceLanguage::ALL.into_iter().find(|&it| Some(tag(it)) == chosen);
        let given = chosen.or_else(|| SourceLanguage::of_file(&name));
        let earlier = order.earlier().into_iter().flatten();
        Self {
            language: given.or_else(|| guess::language(&text)),
            is_language_guessed: given.is_none(),
            format: order.format().and_then(|name| contest(&name)),
            earlier: earlier.filter_map(|it| Some((contest(&it.format())?, it.input()))).collect(),
            name,
            text,
        }
    }
}

fn contest(name: &str) -> Option<Format> {
    name.parse().ok().filter(|format: &Format| format.is_contest())
}

/// The language's name in the page's code.
pub fn tag(language: SourceLanguage) -> String {
    language.name().to_lowercase().replace('+', "p")
}
