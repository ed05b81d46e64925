use std::cmp::Reverse;
use std::fmt;

use super::backward::{Backward, deadline};
use super::spread::flood;
use crate::store::board::Place;
use crate::store::field::Field;
use crate::store::goals::Goals;
use crate::{Cell, Deadline, Error, Goal, Grid, Neighbours, Rules};

/// What a walker should do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Step {
    /// Move to this neighbour.
    To(Cell),
    /// Step off the map, under [`Goal::Outside`].
    Off,
    /// Nothing: the walker is out.
    Arrived,
}

/// The latest departure from every cell, and the way that keeps it.
///
/// It holds four bytes a cell, or eight if the hazard is still spreading at minute 2²⁹. Building it
/// takes linear time, and each look-up constant time. The grid's start and the rules' departure
/// play no part.
///
/// ```
/// use floodrun::{Cell, Deadline, Grid, Rules, SafetyMap, Step};
///
/// let grid: Grid = "*..S.D".parse()?;
/// let safety = SafetyMap::new(&grid, &Rules::default())?;
/// assert_eq!(safety.latest((0, 3)), Deadline::By(2));
/// assert_eq!(safety.next_step((0, 3)), Some(Step::To(Cell::new(0, 4))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct SafetyMap {
    /// The first minute that is too late to set off, where the backward pass has been.
    too_late: Field,
    goals: Goals,
    goal: Goal,
    neighbours: Neighbours,
    backward: Box<Backward>,
}

impl SafetyMap {
    /// Works out the whole map in one backward pass from the goals.
    pub fn new(grid: &Grid, rules: &Rules) -> Result<Self, Error> {
        let (too_late, goals, backward) = Default::default();
        let mut map =
            Self { too_late, goals, goal: rules.goal, neighbours: rules.walker, backward };
        map.rebuild(grid, rules).map(|()| map)
    }

    /// Becomes the map of another grid or other rules, in the buffers that it has. For a grid of
    /// the same size, it allocates only when a list or the minutes outgrow all before.
    ///
    /// Bad arguments leave the map as it was. After [`Error::OutOfMemory`] every cell is doomed.
    ///
    /// ```
    /// use floodrun::{Deadline, Grid, Rules, SafetyMap};
    ///
    /// let mut grid: Grid = "*....D".parse()?;
    /// let mut safety = SafetyMap::new(&grid, &Rules::default())?;
    /// grid.set_wall((0, 1), true)?;
    /// safety.rebuild(&grid, &Rules::default())?;
    /// assert_eq!(safety.latest((0, 2)), Deadline::Unlimited);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rebuild(&mut self, grid: &Grid, rules: &Rules) -> Result<(), Error> {
        rules.check(grid)?;
        (self.goal, self.neighbours) = (rules.goal, rules.walker);
        self.fill(grid, rules).inspect_err(|_| self.too_late = Field::default())
    }

    fn fill(&mut self, grid: &Grid, rules: &Rules) -> Result<(), Error> {
        let Self { too_late, goals, backward, .. } = self;
        flood(grid, rules, too_late.coding, too_late, &mut backward.front)?;
        goals.load(grid, rules.goal, too_late.strips)?;
        backward.run(too_late, goals, rules, None)
    }

    /// The last minute at which a walker on this cell can set off and still get out. At the start
    /// this is the margin. Walls and cells off the map are doomed.
    pub fn latest(&self, cell: impl Into<Cell>) -> Deadline {
        self.find(cell.into()).map_or(Deadline::Doomed, |place| deadline(&self.too_late, place))
    }

    /// The move that keeps the latest departure, or `None` on a doomed cell.
    ///
    /// A walker that sets off in time and follows these steps without pause gets out. This way
    /// leaves the most time, so it can be longer than the fastest route.
    pub fn next_step(&self, cell: impl Into<Cell>) -> Option<Step> {
        let too_late = |place: Place| self.too_late.result(place).unwrap_or(0);
        let from = self.find(cell.into()).filter(|&place| too_late(place) > 0)?;
        if self.goals.contains(from) {
            return Some(if self.goal == Goal::Outside { Step::Off } else { Step::Arrived });
        }
        let steps = self.too_late.steps(from, self.neighbours);
        let (best, _) = steps.min_by_key(|&(to, _)| Reverse(too_late(to)))?;
        Some(Step::To(self.too_late.strips.cell(best)))
    }

    /// Whether the cell is floor with no way out, which the hazard never covers.
    pub(crate) fn is_stranded(&self, cell: Cell) -> bool {
        // A place that the backward pass did not reach still holds its flood time.
        self.find(cell).is_some_and(|place| self.too_late.get(place) >= self.too_late.coding.den())
    }

    pub(crate) fn census(&self, departure: u64) -> super::tally::Census {
        super::tally::count(&self.too_late, departure)
    }

    #[inline]
    fn find(&self, cell: Cell) -> Option<Place> {
        self.too_late.strips.find(cell)
    }
}

impl fmt::Debug for SafetyMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SafetyMap").field("goal", &self.goal).finish_non_exhaustive()
    }
}
