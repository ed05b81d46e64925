use crate::Cell;

/// A step to a neighbour. North is the row above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the points of the compass")]
pub enum Direction {
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

impl Direction {
    /// Straight steps come first, and so win ties.
    pub(super) const ALL: [Self; 8] = [
        Self::East,
        Self::South,
        Self::West,
        Self::North,
        Self::SouthEast,
        Self::SouthWest,
        Self::NorthWest,
        Self::NorthEast,
    ];

    /// ESRI's D8 code: 1 is east, and it doubles clockwise up to 128 for north-east.
    pub const fn code(self) -> u8 {
        1 << self as u8
    }

    /// What the step adds to the row and to the column.
    #[inline(always)]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::East => (0, 1),
            Self::SouthEast => (1, 1),
            Self::South => (1, 0),
            Self::SouthWest => (1, -1),
            Self::West => (0, -1),
            Self::NorthWest => (-1, -1),
            Self::North => (-1, 0),
            Self::NorthEast => (-1, 1),
        }
    }

    /// From 1 to 8, which leaves 0 for no direction.
    #[inline(always)]
    pub(super) const fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(super) fn numbered(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.number() == number)
    }

    /// A step off the top or the left wraps round to a cell that is on no map.
    pub(super) fn after(self, cell: Cell) -> Cell {
        let (down, right) = self.offset();
        Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right))
    }
}
