//! Feeds any bytes to the readers of rasters and of coordinate systems. Besides not crashing, a
//! refusal must be safe to print, and a raster must survive being written again.
#![no_main]

use std::io::Cursor;

use floodrun::gis::System;
use floodrun::gis::geotiff::{Decoded, Refusal, Samples, decode, encode};
use floodrun::messages::{Language, Message};
use floodrun::rasters;

/// Writing a larger raster again would only slow the search.
const MOST_CELLS: usize = 4096;

fn check_message(message: &Message) {
    for text in [Language::English, Language::Korean].map(|language| message.text(language)) {
        assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
    }
}

fn check_rewritten(Decoded { frame, values, .. }: &Decoded) {
    let mut file = Cursor::new(Vec::new());
    let fill = |row: usize, out: &mut [f32]| {
        out.copy_from_slice(&values[row * frame.cols..][..frame.cols])
    };
    encode(&mut file, frame, Samples::Float32, None, &fill).unwrap();
    let again = decode(file).expect("our own file");
    assert!(values.iter().zip(again.values).all(|(&one, other)| one == other || one.is_nan()));
    assert_eq!((frame.rows, frame.cols), (again.frame.rows, again.frame.cols));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match decode(Cursor::new(bytes)) {
        Ok(raster) if raster.values.len() <= MOST_CELLS => check_rewritten(&raster),
        Ok(_) => {}
        Err(Refusal::Foreign(problem) | Refusal::Final(problem)) => check_message(&problem),
    }
    match rasters::read_ascii_grid(bytes) {
        Ok(grid) => assert!(grid.is_none_or(|grid| grid.values.len() == grid.rows * grid.cols)),
        Err(error) => check_message(&error.message("input")),
    }
    System::from_prj(bytes.to_vec());
});
