use crate::Error;
use crate::buffers::reserve_room;

/// A list with spare slots after its items, so that a hot loop can write first and count afterwards.
#[derive(Default)]
pub(super) struct List<T> {
    slots: Vec<T>,
    pub(super) len: usize,
}

impl<T: Copy + Default> List<T> {
    pub(super) fn reset(&mut self, most: usize) -> Result<(), Error> {
        self.len = 0;
        reserve_room(&mut self.slots, most.saturating_add(256))
    }

    #[inline(always)]
    pub(super) fn items(&self) -> &[T] {
        &self.slots[..self.len]
    }

    #[inline(always)]
    pub(super) fn items_mut(&mut self) -> &mut [T] {
        &mut self.slots[..self.len]
    }

    /// All the slots, with at least `extra` spare ones after the items.
    #[inline(always)]
    pub(super) fn room(&mut self, extra: usize) -> &mut [T] {
        if self.len + extra > self.slots.len() {
            self.grow(extra);
        }
        &mut self.slots
    }

    #[cold]
    fn grow(&mut self, extra: usize) {
        self.slots.resize(self.len + extra + 64, T::default());
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: T) {
        self.extend(1, std::iter::once(item));
    }

    /// Adds at most `most` items.
    #[inline(always)]
    pub(super) fn extend(&mut self, most: usize, items: impl Iterator<Item = T>) {
        let mut len = self.len;
        let slots = self.room(most);
        for item in items {
            slots[len] = item;
            len += 1;
        }
        self.len = len;
    }

    pub(super) fn drop_front(&mut self, count: usize) {
        self.slots.copy_within(count..self.len, 0);
        self.len -= count;
    }
}
