//! Two other ways to solve a tidy slikar file. Both search once, with the water ahead of the
//! walker in one queue, and give each cell to whoever comes first.

use std::fs::File;
use std::hash::{Hash, Hasher};
use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result};
use pathfinding::prelude::bfs;

pub const QUEUE: &str = "queue BFS";
pub const PATHFINDING: &str = "pathfinding";

/// The file's own bytes, with a blank row at either end. The line ends serve as side walls.
struct Field {
    cells: Vec<u8>,
    stride: u32,
}

impl Field {
    fn read(path: &str) -> Result<Self> {
        let (mut file, mut header) = (BufReader::new(File::open(path)?), String::new());
        file.read_line(&mut header)?;
        let (rows, cols) = header.trim().split_once(' ').context("no header")?;
        let (rows, stride) = (rows.parse::<usize>()?, cols.parse::<usize>()? + 1);
        let mut cells = vec![0; (rows + 2) * stride];
        file.read_exact(&mut cells[stride..][..rows * stride])?;
        Ok(Self { cells, stride: stride as u32 })
    }

    /// The water, then the walker.
    fn starts(&self) -> Vec<u32> {
        let places = |symbol: u8| memchr::memchr_iter(symbol, &self.cells);
        places(b'*').chain(places(b'S')).map(|place| place as u32).collect()
    }

    fn around(&self, place: u32) -> [u32; 4] {
        [place - self.stride, place - 1, place + 1, place + self.stride]
    }
}

pub fn act_as(rival: &str, path: &str) -> Result<()> {
    let field = Field::read(path)?;
    let minutes = if rival == QUEUE { queue_search(field) } else { crate_search(&field) };
    println!("{}", minutes.map_or("KAKTUS".to_owned(), |minutes| minutes.to_string()));
    Ok(())
}

fn queue_search(mut field: Field) -> Option<usize> {
    let beside_den = field.around(memchr::memchr(b'D', &field.cells)? as u32);
    let (mut level, mut next_level) = (field.starts(), Vec::new());
    let mut minutes = 1;
    while field.cells[*level.last()? as usize] == b'S' {
        if beside_den.iter().any(|&place| field.cells[place as usize] == b'S') {
            return Some(minutes);
        }
        for from in level.drain(..) {
            let owner = field.cells[from as usize];
            for to in field.around(from) {
                let cell = &mut field.cells[to as usize];
                if *cell == b'.' {
                    *cell = owner;
                    next_level.push(to);
                }
            }
        }
        std::mem::swap(&mut level, &mut next_level);
        minutes += 1;
    }
    None
}

/// Nodes are equal if their places are, so the crate keeps a cell's first owner.
#[derive(Clone, Copy)]
struct Node {
    place: u32,
    is_walker: bool,
}

impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Eq for Node {}

impl Hash for Node {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}

fn crate_search(field: &Field) -> Option<usize> {
    let symbol = |place: u32| field.cells[place as usize];
    // One root leads to all starts, as a set of starts would lose their order.
    let root = Node { place: 0, is_walker: false };
    let mut starts = field.starts();
    let successors = |&from: &Node| {
        let start = move |place: u32| Node { place, is_walker: symbol(place) == b'S' };
        let steps = (from != root).then(|| field.around(from.place)).into_iter().flatten();
        let open = move |&to: &u32| symbol(to) == b'.' || (symbol(to) == b'D' && from.is_walker);
        let moves = steps.filter(open).map(move |place| Node { place, ..from });
        std::mem::take(&mut starts).into_iter().map(start).chain(moves)
    };
    bfs(&root, successors, |node| symbol(node.place) == b'D').map(|path| path.len() - 2)
}
