//! A raster as its file holds it.

use super::frame::Frame;
use super::geotiff::Decoded;
use super::log::Log;
use super::request::{Request, StatedSystem};
use super::system::Unit;
use crate::messages::{Message, common, gis as words};

/// The value of a cell that the raster says nothing about: masked, or beyond its edge.
pub const UNKNOWN: f32 = f32::NEG_INFINITY;

pub struct Layer {
    pub name: String,
    pub frame: Frame,
    pub is_placed: bool,
    /// In reading order, with scale and offset applied. No-data is NaN.
    pub values: Vec<f32>,
    /// Of the values, if the file says.
    pub unit: Option<String>,
    pub was_converted: bool,
}

impl Layer {
    pub fn new(name: String, Decoded { frame, is_placed, values, unit }: Decoded) -> Self {
        Self { name, frame, is_placed, values, unit, was_converted: false }
    }

    pub fn about(&self, problem: &Message) -> Message {
        common::about(&self.name, problem)
    }

    /// Adds what the user says of the rasters, and refuses what would still be a guess.
    pub fn settled(mut self, request: &Request, log: &mut Log) -> Result<Self, Message> {
        if !self.is_placed {
            return Err(self.about(&words::no_place()));
        }
        if self.was_converted {
            log.done.push(words::read_by_gdal(&self.name));
        }
        if let Some(no_data) = request.no_data {
            self.values.iter_mut().filter(|it| **it == no_data).for_each(|it| *it = f32::NAN);
        }
        self.refuse_negative_values()?;
        let unit = self.frame.system.as_ref().map(|system| system.unit);
        let is_belied = unit != Some(Unit::Degree) && self.frame.looks_like_degrees();
        match &request.system {
            Some(StatedSystem::Code(system)) if unit.is_none() || is_belied => {
                self.frame.system = Some(*system.clone());
            }
            None if is_belied => return Err(self.about(&words::looks_like_degrees())),
            _ => {}
        }
        Ok(self)
    }

    /// They are mostly a no-data that the file does not declare.
    fn refuse_negative_values(&self) -> Result<(), Message> {
        const RUN: usize = 4096;
        let is_negative = |value: &f32| (*value < 0.0) & (*value != UNKNOWN);
        // A pass that never ends early becomes vector code.
        let has_any = |run: &[f32]| run.iter().fold(false, |any, value| any | is_negative(value));
        let Some(run) = self.values.chunks(RUN).position(has_any) else { return Ok(()) };
        let index =
            run * RUN + self.values[run * RUN..].iter().take_while(|it| !is_negative(it)).count();
        Err(self.about(&words::negative(self.frame.cell(index), self.values[index])))
    }
}
