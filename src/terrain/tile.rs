//! A small window of the map, copied out so that it stays in the cache and has no edges to test.
//!
//! Each cell has a label, which only rises: to a neighbour's label less the step between them.
//! The hazard sets a bound for each cell, and one for each corner that a diagonal step passes.
//!
//! - In a backward search, a label is cut down to the bounds: one can always set off earlier.
//! - In a `FORWARD` search, a label that is not above them is dropped: that walker came too late.
//!
//! Loops run over whole rows, so that they become vector code.

use super::direction::Direction;
use super::direction::Direction::{
    East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West,
};
use super::ground::Ground;
use super::sheet::{ALL_ROWS, AREA, HEIGHT, Row, Rows, Sheet, WIDTH, Window, highest_of};
use super::values::{Values, higher, lower};
use crate::Cell;

/// What a search is for.
#[derive(Clone, Copy)]
pub(super) enum Aim<'a> {
    /// A label is minus the travel time.
    Travel,
    /// The same, keeping to cells that these arrivals never cover.
    DryTravel(Values<'a>),
    /// A label is the first moment that is too late, and these arrivals are its bounds.
    Latest(Values<'a>),
}

impl Aim<'_> {
    /// The label of a cell that the search has not reached, and one that it cannot better.
    #[inline(always)]
    pub(super) fn label_range(self) -> (f64, f64) {
        match self {
            Self::Travel | Self::DryTravel(_) => (f64::NEG_INFINITY, 0.0),
            Self::Latest(_) => (0.0, f64::INFINITY),
        }
    }
}

/// Each step is kept once, at the end from which it goes one of these ways.
const KEPT: [Direction; 4] = [East, SouthEast, South, SouthWest];

/// A step so short that rounding loses it would let directions go round in circles. Where that can
/// happen, `STRICT` makes each step take at least the last digit off a label.
pub(super) struct Tile<'a, const STRICT: bool, const FORWARD: bool = false> {
    labels: Sheet,
    bounds: Sheet,
    /// For each diagonal, at the end that takes the offer.
    corners: [Sheet; 4],
    /// If not, `corners` is stale.
    corners_matter: bool,
    pace: Sheet,
    steps: [Sheet; 4],
    half_lengths: [Row; 4],
    /// Multiplying a label by this lowers its last digit.
    nudge: f64,
    ground: Ground<'a>,
    aim: Aim<'a>,
}

impl<'a, const STRICT: bool, const FORWARD: bool> Tile<'a, STRICT, FORWARD> {
    pub(super) fn new(ground: Ground<'a>, aim: Aim<'a>) -> Self {
        let half_lengths = KEPT.map(|direction| {
            std::array::from_fn(|col| {
                let stays_in = col.wrapping_add_signed(direction.offset().1) < WIDTH;
                if stays_in { ground.half_length(direction) } else { f64::INFINITY }
            })
        });
        let nudge = 1.0 + if matches!(aim, Aim::Latest(_)) { -f64::EPSILON } else { f64::EPSILON };
        let (labels, bounds, pace) = (Sheet::new(), Sheet::new(), Sheet::new());
        Self {
            labels,
            bounds,
            corners: KEPT.map(|_| Sheet::new()),
            corners_matter: true,
            pace,
            steps: KEPT.map(|_| Sheet::new()),
            half_lengths,
            nudge,
            ground,
            aim,
        }
    }

    #[inline(always)]
    pub(super) fn labels(&self, row: usize) -> &Row {
        self.labels.row(row)
    }

    #[inline(always)]
    pub(super) fn load_labels(&mut self, labels: &[f64], window: Window) {
        self.labels.load(Values::Double(labels), window, self.aim.label_range().0);
    }

    /// `None` if all are the same, so that no cell has anything to gain from another.
    #[inline(always)]
    pub(super) fn highest_label(&self) -> Option<f64> {
        let highest = self.labels.highest();
        (self.labels.lowest() < highest).then_some(highest)
    }

    /// Loads all else that a backward search needs, after the labels.
    #[inline(always)]
    pub(super) fn load_ground(&mut self, window: Window) {
        self.load_steps(window);
        self.corners_matter = false;
        let (Aim::DryTravel(arrival) | Aim::Latest(arrival)) = self.aim else { return };
        self.bounds.load(arrival, window, 0.0);
        if matches!(self.aim, Aim::DryTravel(_)) {
            for bound in self.bounds.cells_mut() {
                *bound = if *bound < f64::INFINITY { f64::NEG_INFINITY } else { *bound };
            }
        }
        // A walker who must be gone before the hazard enters the tile meets it at no corner.
        self.corners_matter = self.labels.highest() > self.bounds.lowest();
        if self.corners_matter {
            self.bound_corners(0.0);
        }
    }

    #[inline(always)]
    fn load_steps(&mut self, window: Window) {
        self.pace.load(self.ground.pace, window, f64::INFINITY);
        let mut slowest = *self.pace.row(0);
        for row in 0..HEIGHT {
            self.time_steps(row, East);
            self.time_steps(row, SouthEast);
            self.time_steps(row, South);
            self.time_steps(row, SouthWest);
            let pace = self.pace.row(row);
            for col in 0..WIDTH {
                slowest[col] = higher(pace[col], slowest[col]);
            }
        }
        if highest_of(slowest) < f64::INFINITY {
            return;
        }
        for row in 0..HEIGHT - 1 {
            match self.ground.cuts_corners {
                Some(true) => return,
                Some(false) => {
                    self.block_corners(row, SouthEast, East);
                    self.block_corners(row, SouthWest, West);
                }
                None => {
                    self.close_thin_walls(window, row, SouthEast, East);
                    self.close_thin_walls(window, row, SouthWest, West);
                }
            }
        }
    }

    #[inline(always)]
    fn time_steps(&mut self, row: usize, kept: Direction) {
        let (here, there) = (self.pace.row(row), self.pace.shifted(row, kept.offset()));
        let mut steps = self.half_lengths[kept as usize];
        for col in 0..WIDTH {
            steps[col] *= here[col] + there[col];
        }
        *self.steps[kept as usize].row_mut(row) = steps;
    }

    #[inline(always)]
    fn block_corners(&mut self, row: usize, diagonal: Direction, side: Direction) {
        let beside = self.pace.shifted(row, side.offset());
        let below = self.pace.shifted(row, South.offset());
        let steps = self.steps[diagonal as usize].row_mut(row);
        for col in 0..WIDTH {
            let is_clear = beside[col] + below[col] < f64::INFINITY;
            steps[col] = if is_clear { steps[col] } else { f64::INFINITY };
        }
    }

    #[inline(always)]
    fn close_thin_walls(
        &mut self,
        window: Window,
        row: usize,
        diagonal: Direction,
        side: Direction,
    ) {
        let beside = self.pace.shifted(row, side.offset());
        let below = self.pace.shifted(row, South.offset());
        let steps = self.steps[diagonal as usize].row_mut(row);
        let mut crossings = 0_u64;
        for col in 0..WIDTH {
            let is_between_walls = lower(beside[col], below[col]) == f64::INFINITY;
            crossings |= u64::from(is_between_walls & (steps[col] < f64::INFINITY)) << col;
        }
        while crossings != 0 {
            let col = crossings.trailing_zeros() as usize;
            crossings &= crossings - 1;
            let right = window.corner.col + col + usize::from(side == East);
            if !self.ground.is_thin_road(Cell::new(window.corner.row + row + 1, right)) {
                steps[col] = f64::INFINITY;
            }
        }
    }

    /// The cells' bounds must hold their arrivals. `depart` counts only in a forward search.
    #[inline(always)]
    fn bound_corners(&mut self, depart: f64) {
        self.bound_corner(SouthEast, depart);
        self.bound_corner(SouthWest, depart);
        self.bound_corner(NorthWest, depart);
        self.bound_corner(NorthEast, depart);
    }

    /// In one loop. Given a loop for each row, the compiler gathers from all rows, which is far slower.
    #[inline(always)]
    fn bound_corner(&mut self, diagonal: Direction, depart: f64) {
        let (down, right) = diagonal.offset();
        let (one, other) = (self.bounds.cells_from((down, 0)), self.bounds.cells_from((0, right)));
        // The way to the corner lies in the cell that the walker leaves.
        let pace = self.pace.cells_from(if FORWARD { (down, right) } else { (0, 0) });
        let half_length = self.half_lengths[SouthEast as usize][0];
        let needs_both = self.ground.cuts_corners == Some(false);
        let corners = self.corners[diagonal as usize / 2].cells_mut();
        for at in 0..AREA {
            let (first, last) = (lower(one[at], other[at]), higher(one[at], other[at]));
            let too_late = if needs_both { first } else { last } - half_length * pace[at];
            corners[at] = if FORWARD { depart - too_late } else { too_late };
        }
    }

    /// What a label becomes with this offer, which may be NaN.
    #[inline(always)]
    fn raised(label: f64, offer: f64, bound: f64) -> f64 {
        let best = higher(offer, label);
        match FORWARD {
            false => lower(bound, best),
            true if best > bound => best,
            true => label,
        }
    }

    /// NaN for an impossible step from an infinite label, which the comparisons then pass over.
    #[inline(always)]
    fn less_step(label: f64, step: f64, nudge: f64) -> f64 {
        if STRICT { lower(label * nudge, label - step) } else { label - step }
    }

    /// What each cell of the row would get from its neighbour in this direction, but for its bound.
    #[inline(always)]
    fn offers(&self, row: usize, direction: Direction) -> Row {
        let kept_at = if (direction as usize) < KEPT.len() { (0, 0) } else { direction.offset() };
        let steps = self.steps[direction as usize % KEPT.len()].shifted(row, kept_at);
        let theirs = self.labels.shifted(row, direction.offset());
        let mut offers = [0.0; WIDTH];
        for col in 0..WIDTH {
            offers[col] = Self::less_step(theirs[col], steps[col], self.nudge);
        }
        let is_diagonal = matches!(direction, SouthEast | SouthWest | NorthWest | NorthEast);
        if is_diagonal && self.corners_matter {
            let corners = self.corners[direction as usize / 2].row(row);
            for col in 0..WIDTH {
                offers[col] = match FORWARD {
                    false => lower(corners[col], offers[col]),
                    true if theirs[col] > corners[col] => offers[col],
                    true => f64::NEG_INFINITY,
                };
            }
        }
        offers
    }

    /// Raises a row from the one above or below, and says whether anything rose.
    #[inline(always)]
    fn pull(&mut self, row: usize, [left, straight, right]: [Direction; 3]) -> bool {
        let offers = [self.offers(row, left), self.offers(row, straight), self.offers(row, right)];
        let (old, bounds) = (self.labels.row(row), self.bounds.row(row));
        let (mut new, mut changed_bits) = (*old, 0);
        for col in 0..WIDTH {
            let best = higher(offers[1][col], higher(offers[2][col], old[col]));
            new[col] = Self::raised(old[col], higher(offers[0][col], best), bounds[col]);
            changed_bits |= new[col].to_bits() ^ old[col].to_bits();
        }
        *self.labels.row_mut(row) = new;
        changed_bits != 0
    }

    /// Whether a cell would gain from one beside it. Unlike [`Self::spread_along`], it is vector code.
    #[inline(always)]
    fn can_spread(&self, row: usize) -> bool {
        let offers = [self.offers(row, West), self.offers(row, East)];
        let (labels, bounds, mut changed_bits) = (self.labels.row(row), self.bounds.row(row), 0);
        for col in 0..WIDTH {
            let best = higher(offers[0][col], higher(offers[1][col], labels[col]));
            let new = Self::raised(labels[col], best, bounds[col]);
            changed_bits |= new.to_bits() ^ labels[col].to_bits();
        }
        changed_bits != 0
    }

    /// Carries labels along a row. Both ways go at once, as each must wait for its last result.
    #[inline(always)]
    fn spread_along(&mut self, row: usize) {
        let (steps, bounds) = (self.steps[East as usize].row(row), self.bounds.row(row));
        let (labels, nudge) = (self.labels.row_mut(row), self.nudge);
        let (mut eastward, mut westward) = (labels[0], labels[WIDTH - 1]);
        let mut carry = |label: f64, step: f64, col: usize| {
            let offer = Self::less_step(label, step, nudge);
            labels[col] = Self::raised(labels[col], offer, bounds[col]);
            labels[col]
        };
        for east in 1..WIDTH {
            let west = WIDTH - 1 - east;
            eastward = carry(eastward, steps[east - 1], east);
            westward = carry(westward, steps[west], west);
        }
    }

    /// Sweeps down and up until no label can rise, given that only the rows in `risen` have changed
    /// since that last held. Returns those, and the rows that it changed.
    #[inline(always)]
    pub(super) fn settle(&mut self, risen: Rows) -> Rows {
        let (mut changed, mut unspread) = (risen, risen);
        let (mut from_above, mut from_below) = (risen << 1 & ALL_ROWS, risen >> 1);
        // Sweeping away from the higher labels first saves a sweep.
        let (first, last) = (risen.trailing_zeros() as usize, risen.ilog2() as usize);
        let mut downward = highest_of(*self.labels(first)) >= highest_of(*self.labels(last));
        while from_above | from_below | unspread != 0 {
            let waiting = unspread | if downward { from_above } else { from_below };
            if waiting == 0 {
                downward = !downward;
                continue;
            }
            let row = if downward { waiting.trailing_zeros() } else { waiting.ilog2() } as usize;
            let bit = 1 << row;
            let rose = if downward {
                from_above &= !bit;
                self.pull(row, [NorthWest, North, NorthEast])
            } else {
                from_below &= !bit;
                self.pull(row, [SouthWest, South, SouthEast])
            };
            if rose || unspread & bit != 0 {
                if self.can_spread(row) {
                    self.spread_along(row);
                }
                unspread &= !bit;
                changed |= bit;
                from_above |= bit << 1 & ALL_ROWS;
                from_below |= bit >> 1;
            }
        }
        changed
    }

    /// For each cell of the row, the number of the direction with the best offer. It is 0 where the
    /// label is at either end of its range.
    #[inline(always)]
    pub(super) fn directions(&self, row: usize) -> [u8; WIDTH] {
        let (mut best, mut numbers) = ([f64::NEG_INFINITY; WIDTH], [0_u64; WIDTH]);
        for direction in Direction::ALL {
            let offers = self.offers(row, direction);
            for col in 0..WIDTH {
                let is_better = offers[col] > best[col];
                numbers[col] = if is_better { direction.number().into() } else { numbers[col] };
                best[col] = higher(offers[col], best[col]);
            }
        }
        let ((unreached, top), labels) = (self.aim.label_range(), self.labels(row));
        let mut bytes = [0; WIDTH];
        for col in 0..WIDTH {
            let is_on_the_way = (unreached < labels[col]) & (labels[col] < top);
            bytes[col] = if is_on_the_way { numbers[col] as u8 } else { 0 };
        }
        bytes
    }
}

impl<const STRICT: bool> Tile<'_, STRICT, true> {
    /// Loads the ground for a walker who must be at each cell before its deadline. No cell is reached.
    #[inline(always)]
    pub(super) fn load_walk(
        &mut self,
        window: Window,
        [arrival, deadlines]: [Values; 2],
        depart: f64,
    ) {
        self.load_steps(window);
        self.bounds.load(arrival, window, 0.0);
        self.bound_corners(depart);
        self.bounds.load(deadlines, window, 0.0);
        for bound in self.bounds.cells_mut() {
            *bound = depart - *bound;
        }
        self.labels.cells_mut().fill(f64::NEG_INFINITY);
    }

    #[inline(always)]
    pub(super) fn set_label(&mut self, cell: Cell, label: f64) {
        self.labels.row_mut(cell.row)[cell.col] = label;
    }

    /// Lets the search into this cell only with a higher label.
    #[inline(always)]
    pub(super) fn require_above(&mut self, cell: Cell, label: f64) {
        let bound = &mut self.bounds.row_mut(cell.row)[cell.col];
        *bound = higher(label, *bound);
    }

    /// The neighbour within the tile from which a reached cell has its label.
    pub(super) fn way_back(&self, cell: Cell) -> Option<Direction> {
        let label = self.labels(cell.row)[cell.col];
        Direction::ALL.into_iter().find(|&back| self.offers(cell.row, back)[cell.col] >= label)
    }
}
