//! The oracle: the game played out minute by minute on the whole map, straight from the rules.
//! It shares no code with the solvers, and uses the library only to hand its map over.

use floodrun::{Arrival, Cell, Deadline, Goal, Grid, Neighbours, Rules, Speed};

pub type At = (usize, usize);

/// In the documented order for breaking ties.
const MOVES: [(isize, isize); 8] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)];

#[derive(Clone, Debug)]
pub struct Game {
    pub walls: Vec<Vec<bool>>,
    pub start: At,
    pub exits: Vec<At>,
    pub hazards: Vec<At>,
    pub goal: Goal,
    /// Cells, and the minutes that they take.
    pub speed: (u32, u32),
    pub walker_moves: usize,
    pub hazard_moves: usize,
    pub departure: u64,
    pub raster: Option<Vec<Vec<Option<u64>>>>,
}

/// A game with the minute at which each cell floods.
pub struct Played<'a> {
    game: &'a Game,
    pub flooded: Vec<Vec<Option<u64>>>,
}

impl Game {
    /// From rows of `S * X D .` with `/` between them.
    pub fn new(map: &str, goal: Goal) -> Self {
        let rows: Vec<&[u8]> = map.split('/').map(str::as_bytes).collect();
        let mut game = Self::with_walls(
            rows.iter().map(|row| row.iter().map(|&c| c == b'X').collect()).collect(),
            goal,
        );
        for (row, col) in game.cells() {
            match rows[row][col] {
                b'S' => game.start = (row, col),
                b'D' => game.exits.push((row, col)),
                b'*' => game.hazards.push((row, col)),
                _ => {}
            }
        }
        game
    }

    pub fn with_walls(walls: Vec<Vec<bool>>, goal: Goal) -> Self {
        let (exits, hazards) = (Vec::new(), Vec::new());
        Self {
            walls,
            start: (0, 0),
            exits,
            hazards,
            goal,
            speed: (1, 1),
            walker_moves: 4,
            hazard_moves: 4,
            departure: 0,
            raster: None,
        }
    }

    pub fn size(&self) -> At {
        (self.walls.len(), self.walls[0].len())
    }

    pub fn cells(&self) -> Vec<At> {
        let (rows, cols) = self.size();
        (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))).collect()
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::new(self.size().0, self.size().1).unwrap();
        for (row, col) in self.cells() {
            grid.set_wall((row, col), self.walls[row][col]).unwrap();
        }
        grid.set_start(self.start).unwrap();
        self.exits.iter().for_each(|&exit| grid.set_exit(exit, true).unwrap());
        self.hazards.iter().for_each(|&source| grid.set_hazard(source, true).unwrap());
        grid
    }

    pub fn rules(&self) -> Rules {
        let neighbours = |moves| if moves == 8 { Neighbours::Eight } else { Neighbours::Four };
        let rules = Rules::new(self.goal)
            .with_hazard_speed(Speed::new(self.speed.0, self.speed.1).unwrap())
            .with_walker_neighbours(neighbours(self.walker_moves))
            .with_hazard_neighbours(neighbours(self.hazard_moves))
            .with_departure(self.departure);
        match &self.raster {
            Some(raster) => rules
                .with_arrival(Arrival::new(self.size().0, self.size().1, raster.concat()).unwrap()),
            None => rules,
        }
    }

    fn is_floor(&self, row: isize, col: isize) -> bool {
        self.walls.get(row as usize).and_then(|cells| cells.get(col as usize)) == Some(&false)
    }

    pub fn around(&self, (row, col): At, moves: usize) -> impl Iterator<Item = At> {
        let (row, col) = (row as isize, col as isize);
        MOVES[..moves]
            .iter()
            .map(move |(down, right)| (row + down, col + right))
            .filter(move |&(r, c)| {
                self.is_floor(r, c) && self.is_floor(row, c) && self.is_floor(r, col)
            })
            .map(|(r, c)| (r as usize, c as usize))
    }

    fn is_den(&self, at: At) -> bool {
        self.goal == Goal::Den && self.exits.contains(&at)
    }

    pub fn is_goal(&self, at @ (row, col): At) -> bool {
        match self.goal {
            Goal::Border | Goal::Outside => {
                row == 0 || col == 0 || row + 1 == self.size().0 || col + 1 == self.size().1
            }
            _ => self.exits.contains(&at),
        }
    }

    pub fn play(&self) -> Played<'_> {
        let mut flooded = vec![vec![None; self.size().1]; self.size().0];
        let mut dry: Vec<At> = self.cells();
        dry.retain(|&(row, col)| !self.walls[row][col] && !self.is_den((row, col)));
        if let Some(raster) = &self.raster {
            dry.iter().for_each(|&(row, col)| flooded[row][col] = raster[row][col]);
        }
        self.hazards.iter().for_each(|&(row, col)| flooded[row][col] = Some(0));
        // The hazard saves up `cells` of effort a minute, and one spread costs `minutes` of it.
        let (mut minute, mut effort) = (0, 0);
        while self.raster.is_none() {
            while effort < self.speed.1 {
                (minute, effort) = (minute + 1, effort + self.speed.0);
            }
            effort -= self.speed.1;
            dry.retain(|&(row, col)| flooded[row][col].is_none());
            let beside_water = |&&at: &&At| {
                self.around(at, self.hazard_moves).any(|(r, c)| flooded[r][c].is_some())
            };
            let next: Vec<At> = dry.iter().filter(beside_water).copied().collect();
            if next.is_empty() {
                break;
            }
            next.into_iter().for_each(|(row, col)| flooded[row][col] = Some(minute));
        }
        Played { game: self, flooded }
    }
}

impl Played<'_> {
    pub fn may_stand(&self, at @ (row, col): At, minute: u64) -> bool {
        let tie_wins = self.game.goal == Goal::Safehouse && self.game.is_goal(at);
        !self.game.walls[row][col]
            && self.flooded[row][col].is_none_or(|f| minute < f || (tie_wins && minute == f))
    }

    /// Where the walker could be in each minute from departure on, until no new cell turns up.
    /// It may wait, and goes no further once it is out.
    pub fn whereabouts(&self, from: At, departure: u64, stop_when_out: bool) -> Vec<Vec<At>> {
        let game = self.game;
        let mut seen = vec![vec![false; game.size().1]; game.size().0];
        let mut history = Vec::new();
        let mut tried = vec![from];
        for minute in departure.. {
            tried.sort();
            tried.dedup();
            tried.retain(|&at| self.may_stand(at, minute));
            let new =
                tried.iter().filter(|&&(r, c)| !std::mem::replace(&mut seen[r][c], true)).count();
            if new == 0 {
                break;
            }
            history.push(tried.clone());
            if stop_when_out && tried.iter().any(|&at| game.is_goal(at)) {
                break;
            }
            let moving =
                tried.iter().filter(|&&at| game.goal == Goal::Outside || !game.is_goal(at));
            let moved: Vec<At> =
                moving.flat_map(|&at| game.around(at, game.walker_moves)).collect();
            tried.extend(moved);
        }
        history
    }

    pub fn minutes_from(&self, from: At, departure: u64) -> Option<u64> {
        let history = self.whereabouts(from, departure, true);
        let out = history.last()?.iter().any(|&at| self.game.is_goal(at));
        out.then(|| history.len() as u64 - 1 + u64::from(self.game.goal == Goal::Outside))
    }

    pub fn minutes(&self) -> Option<u64> {
        self.minutes_from(self.game.start, self.game.departure)
    }

    /// Tries every departure, up to one after the last cell has flooded.
    pub fn latest(&self, from: At) -> Deadline {
        let settled = self.flooded.concat().into_iter().flatten().max().unwrap_or(0) + 1;
        match (0..=settled).rev().find(|&minute| self.minutes_from(from, minute).is_some()) {
            None => Deadline::Doomed,
            Some(minute) if minute == settled => Deadline::Unlimited,
            Some(minute) => Deadline::By(minute),
        }
    }

    /// The fastest route whose moves come first in the documented order.
    pub fn first_route(&self) -> Option<Vec<At>> {
        let mut left = self.minutes()?;
        let mut route = vec![self.game.start];
        while !self.game.is_goal(route[route.len() - 1]) {
            left -= 1;
            let minute = self.game.departure + route.len() as u64;
            let mut around = self.game.around(route[route.len() - 1], self.game.walker_moves);
            route.push(around.find(|&next| self.minutes_from(next, minute) == Some(left)).unwrap());
        }
        Some(route)
    }

    /// Walks the route, and returns the minutes that it takes.
    pub fn replay(&self, route: &[Cell], departure: u64) -> u64 {
        let game = self.game;
        let route: Vec<At> = route.iter().map(|cell| (cell.row, cell.col)).collect();
        for (index, &at) in route.iter().enumerate() {
            assert!(self.may_stand(at, departure + index as u64), "caught at {at:?} in {game:?}");
            assert_eq!(game.is_goal(at), index + 1 == route.len(), "{route:?} in {game:?}");
            assert!(
                index == 0
                    || game.around(route[index - 1], game.walker_moves).any(|next| next == at)
            );
        }
        route.len() as u64 - 1 + u64::from(game.goal == Goal::Outside)
    }
}
