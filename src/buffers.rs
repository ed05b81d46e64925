//! Allocations that may be large, and so report failure instead of aborting.

use crate::Error;

/// Untouched capacity takes address space but no memory; this bounds the address space.
const MOST_RESERVED_BYTES: usize = 8 << 20;

/// Makes `buffer` hold `len` copies of `value`, reusing its memory.
pub(crate) fn refill<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) -> Result<(), Error> {
    buffer.clear();
    buffer.try_reserve_exact(len).map_err(|_| Error::OutOfMemory)?;
    buffer.resize(len, value);
    Ok(())
}

/// Empties `list` and makes room for the most that any map of this size could put in it, so that
/// later maps of the same size allocate nothing.
pub(crate) fn reserve_room<T>(list: &mut Vec<T>, most: usize) -> Result<(), Error> {
    list.clear();
    make_room(list, most.min(MOST_RESERVED_BYTES / size_of::<T>()))
}

/// Makes sure that `extra` more items fit.
#[inline(always)]
pub(crate) fn make_room<T>(list: &mut Vec<T>, extra: usize) -> Result<(), Error> {
    list.try_reserve(extra).map_err(|_| Error::OutOfMemory)
}

#[inline(always)]
pub(crate) fn try_push<T>(list: &mut Vec<T>, item: T) -> Result<(), Error> {
    make_room(list, 1).map(|()| list.push(item))
}
