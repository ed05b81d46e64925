//! The map as 8×8 tiles, one `u64` each: bit `8 * row + col`.

use crate::bits::low_bits;
use crate::buffers::refill;
use crate::{Cell, Error, Grid};

pub(super) const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT_EDGE: u64 = LEFT_EDGE << 7;

/// Some cells of one tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Patch {
    pub(super) cells: u64,
    pub(super) tile: u32,
    /// The tile's column, which saves a division.
    pub(super) column: u32,
}

/// The cells that neither side has taken yet, inside a ring of empty tiles.
#[derive(Default)]
pub(super) struct Tiles {
    pub(super) free: Vec<u64>,
    pub(super) stride: usize,
}

impl Tiles {
    pub(super) fn load(&mut self, grid: &Grid) -> Result<(), Error> {
        let (rows, cols) = (grid.rows.div_ceil(8), grid.cols.div_ceil(8));
        // Frontiers run diagonally. An odd step along them spreads over all cache sets and slots.
        self.stride = (cols + 1).next_multiple_of(2);
        refill(&mut self.free, (rows + 2) * self.stride + 1, 0)?;
        for band in 0..rows {
            let tiles = &mut self.free[(band + 1) * self.stride + 1..][..cols];
            for (block, tiles) in tiles.chunks_mut(8).enumerate() {
                let on_map = low_bits(grid.cols - block * 64);
                let mut words = [0; 8];
                for (word, row) in words.iter_mut().zip(band * 8..grid.rows) {
                    *word = !grid.walls.word_at(row * grid.cols + block * 64) & on_map;
                }
                transpose_bytes(&mut words);
                tiles.copy_from_slice(&words[..tiles.len()]);
            }
        }
        Ok(())
    }

    pub(super) fn patch(&self, cell: Cell) -> Patch {
        let column = cell.col / 8 + 1;
        let tile = (cell.row / 8 + 1) * self.stride + column;
        Patch {
            cells: 1 << (cell.row % 8 * 8 + cell.col % 8),
            tile: tile as u32,
            column: column as u32,
        }
    }
}

/// Turns eight rows of 64 cells into eight tiles.
#[inline(always)]
fn transpose_bytes(words: &mut [u64; 8]) {
    for (gap, keep) in [(4, 0xffff_ffff), (2, 0xffff_0000_ffff), (1, 0x00ff_00ff_00ff_00ff)] {
        for low in (0..8).filter(|low| low & gap == 0) {
            let swapped = ((words[low] >> (gap * 8)) ^ words[low + gap]) & keep;
            words[low] ^= swapped << (gap * 8);
            words[low + gap] ^= swapped;
        }
    }
}
