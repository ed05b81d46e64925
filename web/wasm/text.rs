//! Maps from and to text. Errors carry the command line's messages.

use floodrun::{Case, Format, Grid, Reader};
use wasm_bindgen::prelude::*;

use crate::layout;

#[wasm_bindgen(getter_with_clone)]
pub struct ReadMap {
    pub marks: Vec<u8>,
    pub cols: usize,
    pub format: String,
    pub goal: String,
    /// How many cases the input has.
    pub count: usize,
    pub notes: Vec<String>,
}

fn describe(case: &Case, notes: Vec<String>) -> ReadMap {
    ReadMap {
        marks: layout::to_marks(&case.grid),
        cols: case.grid.cols(),
        format: case.format.name().to_owned(),
        goal: case.format.goal().name().to_owned(),
        count: case.count,
        notes,
    }
}

fn take_case(mut reader: Reader<&[u8]>, number: usize, name: &str) -> Result<ReadMap, JsError> {
    let mut wanted = None;
    // Reads to the end, since a later mistake may mean that this case was misread.
    for case in reader.by_ref() {
        let case = case.map_err(|error| JsError::new(&error.report(name)))?;
        wanted = wanted.or((case.number == number).then_some(case));
    }
    Ok(describe(&wanted.ok_or_else(|| JsError::new("no such case"))?, reader.take_notes()))
}

/// Case `number`, counted from 1, as strictly as the command line reads it.
#[wasm_bindgen(js_name = readInput)]
pub fn read_input(text: &str, number: usize) -> Result<ReadMap, JsError> {
    take_case(Reader::new(text.as_bytes()), number, "<input>")
}

/// A link may hold a half-painted map, with no start or exit yet.
#[wasm_bindgen(js_name = readLinkedMap)]
pub fn read_linked_map(text: &str) -> Result<ReadMap, JsError> {
    // Unlike the reader below, this refuses a second start or a second map.
    text.parse::<Grid>().map_err(|error| JsError::new(&error.report("<link>")))?;
    take_case(Reader::new(text.as_bytes()).with_optional_start().with_optional_exit(), 1, "<link>")
}

/// One line a row, in `S D * X .`.
#[wasm_bindgen(js_name = writeSymbols)]
pub fn write_symbols(marks: &[u8], cols: usize) -> Result<String, JsError> {
    Ok(layout::to_grid(marks, cols)?.to_string())
}

#[wasm_bindgen(js_name = writeInput)]
pub fn write_input(marks: &[u8], cols: usize, format: &str) -> Result<String, JsError> {
    Ok(format.parse::<Format>()?.write(&[layout::to_grid(marks, cols)?])?)
}

#[wasm_bindgen(js_name = contestFormats)]
pub fn contest_formats() -> Vec<String> {
    Format::ALL.iter().filter(|format| format.is_contest()).map(Format::to_string).collect()
}

#[wasm_bindgen(js_name = goalOf)]
pub fn goal_of(format: &str) -> Result<String, JsError> {
    Ok(format.parse::<Format>()?.goal().name().to_owned())
}
