//! One bit for each cell, in reading order with no padding, so thin maps cost no more than square ones.

use crate::Error;
use crate::buffers::refill;

/// The lowest `count` bits, for `count` up to 64.
#[inline(always)]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The positions of the set bits, lowest first.
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        (word != 0).then(|| {
            let position = word.trailing_zeros() as usize;
            word &= word - 1;
            position
        })
    })
}

/// A dense plane. It always ends in one word that is not yet full.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Bits {
    words: Vec<u64>,
    len: usize,
}

impl Default for Bits {
    fn default() -> Self {
        Self { words: vec![0], len: 0 }
    }
}

impl Bits {
    pub(crate) fn zeros(len: usize) -> Result<Self, Error> {
        let mut words = Vec::new();
        refill(&mut words, len / 64 + 1, 0)?;
        Ok(Self { words, len })
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    pub(crate) fn set(&mut self, index: usize, value: bool) {
        let word = &mut self.words[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    /// The 64 bits from `index` on; zero past the end.
    #[inline(always)]
    pub(crate) fn word_at(&self, index: usize) -> u64 {
        let word = |at: usize| u128::from(self.words.get(at).copied().unwrap_or(0));
        ((word(index / 64) | word(index / 64 + 1) << 64) >> (index % 64)) as u64
    }

    /// Makes room for `count` more bits, so that [`Bits::push`] cannot fail.
    pub(crate) fn reserve(&mut self, count: usize) -> Result<(), Error> {
        let needed = count / 64 + 2;
        if self.words.capacity() - self.words.len() >= needed {
            return Ok(());
        }
        // Growing by half, not double, keeps the largest map within a 256 MB address space.
        self.words
            .try_reserve_exact(needed.max(self.words.len() / 2))
            .map_err(|_| Error::OutOfMemory)
    }

    /// Appends `count` bits, at most 64. The higher bits of `bits` must be zero.
    #[inline(always)]
    pub(crate) fn push(&mut self, bits: u64, count: usize) {
        let used = self.len % 64;
        self.words[self.len / 64] |= bits << used;
        if used + count >= 64 {
            self.words.push(bits >> 1 >> (63 - used));
        }
        self.len += count;
    }
}

const PAGE_WORDS: usize = 32;
const PAGE_BITS: usize = PAGE_WORDS * 64;

/// A plane that is usually almost empty: only pages that hold a set bit take memory.
#[derive(Clone, Default)]
pub(crate) struct SparseBits {
    pages: Vec<Box<[u64]>>,
}

impl SparseBits {
    pub(crate) fn get(&self, index: usize) -> bool {
        let word =
            self.pages.get(index / PAGE_BITS).and_then(|page| page.get(index / 64 % PAGE_WORDS));
        word.is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub(crate) fn set(&mut self, index: usize, value: bool) -> Result<(), Error> {
        if value != self.get(index) {
            *self.word_mut(index / 64)? ^= 1 << (index % 64);
        }
        Ok(())
    }

    /// Sets bit `index + i` for every bit `i` of `bits`.
    pub(crate) fn insert_word(&mut self, index: usize, bits: u64) -> Result<(), Error> {
        let spread = u128::from(bits) << (index % 64);
        for (word, part) in [(index / 64, spread as u64), (index / 64 + 1, (spread >> 64) as u64)] {
            if part != 0 {
                *self.word_mut(word)? |= part;
            }
        }
        Ok(())
    }

    fn word_mut(&mut self, word: usize) -> Result<&mut u64, Error> {
        let number = word / PAGE_WORDS;
        if number >= self.pages.len() {
            self.pages
                .try_reserve(number + 1 - self.pages.len())
                .map_err(|_| Error::OutOfMemory)?;
            self.pages.resize(number + 1, Box::default());
        }
        let page = &mut self.pages[number];
        if page.is_empty() {
            let mut words = Vec::new();
            refill(&mut words, PAGE_WORDS, 0)?;
            *page = words.into_boxed_slice();
        }
        Ok(&mut page[word % PAGE_WORDS])
    }

    /// The indices of the set bits, in rising order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        let pages = self.pages.iter().enumerate();
        pages.map(|(number, page)| (number * PAGE_BITS, page)).flat_map(|(base, page)| {
            let words = page.iter().enumerate().filter(|(_, word)| **word != 0);
            words.flat_map(move |(at, word)| ones(*word).map(move |bit| base + at * 64 + bit))
        })
    }
}

impl PartialEq for SparseBits {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for SparseBits {}
