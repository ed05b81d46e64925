//! An evacuation's own copy of the arrivals, which a route needs for the corners that it passes.

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::error::{TerrainError, out_of_memory};
use super::values::Values;
use crate::model::word_array::WordArray;

/// As wide as the caller's numbers.
#[derive(Clone, Default)]
pub(super) struct Arrivals {
    words: WordArray,
    len: usize,
    is_single: bool,
}

impl Arrivals {
    pub(super) fn copy(&mut self, values: Values) -> Result<(), TerrainError> {
        (self.len, self.is_single) = (values.len(), matches!(values, Values::Single(_)));
        let words = if self.is_single { self.len.div_ceil(2) } else { self.len };
        self.words.set_len(words).map_err(out_of_memory)?;
        // Adding zero turns -0 into 0.
        match values {
            Values::Single(times) => self.fill(times.iter().map(|time| time + 0.0)),
            _ => self.fill((0..values.len()).map(|index| values.get(index) + 0.0)),
        }
        Ok(())
    }

    fn fill<T: Pod>(&mut self, times: impl Iterator<Item = T>) {
        let slots: &mut [T] = cast_slice_mut(&mut self.words);
        slots.iter_mut().zip(times).for_each(|(slot, time)| *slot = time);
    }

    pub(super) fn set_never(&mut self, index: usize) {
        if self.is_single {
            cast_slice_mut(&mut self.words)[index] = f32::INFINITY;
        } else {
            cast_slice_mut(&mut self.words)[index] = f64::INFINITY;
        }
    }

    pub(super) fn values(&self) -> Values<'_> {
        if self.is_single {
            Values::Single(&cast_slice(&self.words)[..self.len])
        } else {
            Values::Double(cast_slice(&self.words))
        }
    }
}
