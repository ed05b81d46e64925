use super::tiles::Patch;
use crate::Error;
use crate::buffers::refill;
use crate::buffers::reserve_room;

/// Enough to keep a frontier's tiles apart, and small enough to stay in the cache.
const MOST_SLOTS: usize = 1 << 12;

/// A queue of patches that merges those of one tile. A missed merge costs only time, so a small
/// table of recent positions does the job of a field in every tile.
#[derive(Default)]
pub(super) struct Worklist {
    patches: Vec<Patch>,
    taken: usize,
    slots: Vec<u32>,
}

impl Worklist {
    pub(super) fn reset(&mut self, tiles: usize) -> Result<(), Error> {
        self.taken = 0;
        reserve_room(&mut self.patches, tiles * 4)?;
        let slots = tiles.next_power_of_two().min(MOST_SLOTS);
        if self.slots.len() != slots {
            refill(&mut self.slots, slots, 0)?;
        }
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.patches.is_empty()
    }

    #[inline(always)]
    pub(super) fn push(&mut self, patch: Patch) {
        let index = patch.tile as usize & (self.slots.len() - 1);
        let slot = &mut self.slots[index];
        match self.patches.get_mut(*slot as usize) {
            Some(waiting) if waiting.tile == patch.tile && *slot as usize >= self.taken => {
                waiting.cells |= patch.cells;
            }
            _ => {
                *slot = self.patches.len() as u32;
                self.patches.push(patch);
            }
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Patch> {
        // One level can fill the whole map, and its list must not grow with it.
        if self.taken >= MOST_SLOTS && self.taken >= self.patches.len() / 2 {
            self.patches.drain(..std::mem::take(&mut self.taken));
        }
        let patch = self.patches.get(self.taken).copied();
        self.taken += 1;
        if patch.is_none() {
            self.patches.clear();
            self.taken = 0;
        }
        patch
    }
}
