//! Maps and answers as a contest writes them.

use super::Format;
use super::table::{Layout, Prints};
use crate::{Cell, Deadline, Error, Goal, Grid, Route, Rules, SafetyMap, Solver};

/// What LeetCode prints when the walker can wait for ever.
const UNLIMITED_MARGIN: &str = "1000000000";

impl Format {
    /// Writes maps as tidy input in this contest format. Only formats with a case count take
    /// more than one. Whatever the format has no way to show is an error, and is never dropped.
    ///
    /// ```
    /// use floodrun::Format;
    ///
    /// assert_eq!(Format::Swea.write(&["S.D".parse()?])?, "1\n1 3\nS.D\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(self, grids: &[Grid]) -> Result<String, Error> {
        let layout = self.row().layout;
        let mut text = match grids.len() {
            _ if !self.is_contest() => return Err(Error::Inexpressible("a start")),
            0 => return Err(Error::Inexpressible("an input with no map")),
            count if layout.counts_cases() => format!("{count}\n"),
            1 => String::new(),
            _ => return Err(Error::Inexpressible("more than one map")),
        };
        for grid in grids {
            self.check_marks(grid)?;
            let (rows, cols) = (grid.rows(), grid.cols());
            match layout {
                Layout::Json => text += &array_of(grid),
                Layout::CasesWidthFirst => text += &format!("{cols} {rows}\n"),
                _ => text += &format!("{rows} {cols}\n"),
            }
            for row in (0..rows).filter(|_| layout != Layout::Json) {
                let symbol =
                    |col: usize| char::from(grid.pick(Cell::new(row, col), self.row().symbols));
                text.extend((0..cols).map(symbol).chain(['\n']));
            }
        }
        Ok(text)
    }

    fn check_marks(self, grid: &Grid) -> Result<(), Error> {
        let start = grid.start().ok_or(Error::NoStart)?;
        let problem = if self.row().layout == Layout::Json {
            let corner = Cell::new(grid.rows() - 1, grid.cols() - 1);
            (start != Cell::new(0, 0) || !grid.exits().eq([corner]))
                .then_some("a start other than top left, or an exit other than bottom right")
        } else if grid.is_exit(start)
            || grid.is_hazard(start)
            || grid.exits().any(|exit| grid.is_hazard(exit))
        {
            Some("two things on one cell")
        } else {
            match (self.goal().needs_exit(), grid.exits().next()) {
                (true, None) => return Err(Error::NoExit),
                (false, Some(_)) => Some("an exit"),
                _ => None,
            }
        };
        problem.map_or(Ok(()), |what| Err(Error::Inexpressible(what)))
    }

    /// Solves case number `case` and writes what this format's judge expects, with a final newline.
    ///
    /// ```
    /// use floodrun::{Format, Rules, Solver};
    ///
    /// let answer = Format::Slikar.answer(&mut Solver::new(), &"S*D".parse()?, &Rules::default(), 1)?;
    /// assert_eq!(answer, "KAKTUS\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer(
        self,
        solver: &mut Solver,
        grid: &Grid,
        rules: &Rules,
        case: usize,
    ) -> Result<String, Error> {
        let row = self.row();
        let escape = match row.prints {
            Prints::Minutes | Prints::NumberedMinutes => {
                solver.minutes(grid, rules)?.map(|minutes| minutes.to_string())
            }
            Prints::Route => match solver.route(grid, rules)? {
                Some(route) => {
                    Some(format!("YES\n{}\n{}", route.minutes(), letters(&route, grid, rules)?))
                }
                None => None,
            },
            Prints::Margin => {
                let start = grid.start().ok_or(Error::NoStart)?;
                match SafetyMap::new(grid, rules)?.latest(start) {
                    Deadline::Doomed => None,
                    Deadline::By(minute) => Some(minute.to_string()),
                    Deadline::Unlimited => Some(UNLIMITED_MARGIN.to_owned()),
                }
            }
        };
        let answer = escape.as_deref().unwrap_or(row.no_escape);
        Ok(match row.prints {
            Prints::NumberedMinutes => format!("#{case} {answer}\n"),
            _ => format!("{answer}\n"),
        })
    }
}

fn array_of(grid: &Grid) -> String {
    let mut text = "[".to_owned();
    for row in 0..grid.rows() {
        text += if row == 0 { "[" } else { "],[" };
        for col in 0..grid.cols() {
            text += if col == 0 { "" } else { "," };
            text += match () {
                () if grid.is_wall((row, col)) => "2",
                () if grid.is_hazard((row, col)) => "1",
                () => "0",
            };
        }
    }
    text + "]]\n"
}

fn letters(route: &Route, grid: &Grid, rules: &Rules) -> Result<String, Error> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let letter =
        |pair: &[Cell]| match (pair[1].row.cmp(&pair[0].row), pair[1].col.cmp(&pair[0].col)) {
            (Less, Equal) => Ok('U'),
            (Greater, Equal) => Ok('D'),
            (Equal, Less) => Ok('L'),
            (Equal, Greater) => Ok('R'),
            _ => Err(Error::Inexpressible("a diagonal move")),
        };
    let mut letters: String = route.cells().windows(2).map(letter).collect::<Result<_, _>>()?;
    let step_off = route.cells().last().filter(|_| rules.goal() == Goal::Outside);
    letters.extend(step_off.map(|last| match () {
        () if last.row == 0 => 'U',
        () if last.row == grid.rows() - 1 => 'D',
        () if last.col == 0 => 'L',
        () => 'R',
    }));
    Ok(letters)
}
