//! All that the programs may use. Every value is an `i32`, so that any edit still compiles.

use std::ops::{Index, IndexMut};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicI64, AtomicUsize};

pub const FLOOR: i32 = b'.' as i32;
pub const WALL: i32 = b'X' as i32;
pub const HAZARD: i32 = b'*' as i32;
pub const START: i32 = b'S' as i32;
pub const EXIT: i32 = b'D' as i32;
/// More than any minute or any number of cells.
pub const HUGE: i32 = 1_000_000_000;
pub const NO_ESCAPE: i32 = -1;

/// The edit that is switched on, or 0 for none.
pub static MUTANT: AtomicUsize = AtomicUsize::new(0);
/// How many more turns of a loop the run may take.
pub static FUEL: AtomicI64 = AtomicI64::new(0);
pub static LONGEST_SIDE: AtomicI32 = AtomicI32::new(0);

pub fn mutant() -> usize {
    MUTANT.load(Relaxed)
}

pub fn burn_fuel() {
    let left = FUEL.load(Relaxed) - 1;
    FUEL.store(left, Relaxed);
    assert!(left >= 0);
}

/// A side as seen by a program that forgets the last line of the largest map.
pub fn one_short(side: i32) -> i32 {
    side.min(LONGEST_SIDE.load(Relaxed) - 1)
}

pub struct Case {
    pub rows: i32,
    pub cols: i32,
    pub cells: Vec<u8>,
}

impl Case {
    pub fn at(&self, x: i32, y: i32) -> i32 {
        assert!((0..self.rows).contains(&x) && (0..self.cols).contains(&y));
        self.cells[(x * self.cols + y) as usize].into()
    }
}

/// Like a contestant's global array, it starts as zeros, outlives a case and has room to spare.
/// So a step off the map goes unnoticed unless it changes the answer.
pub struct Table {
    width: i32,
    values: Vec<i32>,
}

const MARGIN: i32 = 2;

impl Table {
    pub fn new(cases: &[Case]) -> Self {
        let height = cases.iter().map(|case| case.rows).max().unwrap_or(0) + 2 * MARGIN;
        let width = cases.iter().map(|case| case.cols).max().unwrap_or(0) + 2 * MARGIN;
        Self { width, values: vec![0; (height * width) as usize] }
    }

    fn place(&self, (x, y): (i32, i32)) -> usize {
        ((x + MARGIN) * self.width + y + MARGIN) as usize
    }
}

impl Index<(i32, i32)> for Table {
    type Output = i32;

    fn index(&self, cell: (i32, i32)) -> &i32 {
        &self.values[self.place(cell)]
    }
}

impl IndexMut<(i32, i32)> for Table {
    fn index_mut(&mut self, cell: (i32, i32)) -> &mut i32 {
        let place = self.place(cell);
        &mut self.values[place]
    }
}

/// A queue in an array of fixed size, with a head and a tail that only go up.
pub struct Queue<T> {
    items: Vec<T>,
    head: usize,
    room: usize,
}

impl<T: Copy> Queue<T> {
    pub fn new(room: i32) -> Self {
        Self { items: Vec::new(), head: 0, room: room as usize }
    }

    pub fn size(&self) -> i32 {
        (self.items.len() - self.head) as i32
    }

    pub fn push(&mut self, item: T) {
        assert!(self.items.len() < self.room);
        self.items.push(item);
    }

    pub fn pop_front(&mut self) -> T {
        self.head += 1;
        self.items[self.head - 1]
    }

    pub fn pop_back(&mut self) -> T {
        assert!(self.size() > 0);
        self.items.pop().unwrap()
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.head = 0;
    }
}

/// Gives each case's answer. A route is its length, then 0 to 3 for up, down, left and right.
pub type Program = fn(&[Case], &mut Vec<i32>);
