//! Answers as a contest's judge expects them.

use crate::format::table::{CASE_MARK, MOVES, Prints, ROUTE_FOUND, UNLIMITED_MARGIN};
use crate::model::error::inexpressible;
use crate::{Cell, Deadline, Error, Format, Goal, Grid, Route, Rules, SafetyMap, Solver};

impl Format {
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
        let escape = match self.row().prints {
            Prints::Minutes | Prints::NumberedMinutes => {
                solver.minutes(grid, rules)?.map(|minutes| minutes.to_string())
            }
            Prints::Route => solver
                .route(grid, rules)?
                .map(|route| route_words(&route, grid, rules))
                .transpose()?,
            Prints::Margin => {
                let start = grid.start().ok_or(Error::NoStart)?;
                margin_words(SafetyMap::new(grid, rules)?.latest(start))
            }
        };
        Ok(self.answer_from(escape.as_deref(), case))
    }

    pub(super) fn answer_from(self, escape: Option<&str>, case: usize) -> String {
        let row = self.row();
        let answer = escape.unwrap_or(row.no_escape);
        match row.prints {
            Prints::NumberedMinutes => format!("{CASE_MARK}{case} {answer}\n"),
            _ => format!("{answer}\n"),
        }
    }
}

pub(super) fn margin_words(margin: Deadline) -> Option<String> {
    match margin {
        Deadline::Doomed => None,
        Deadline::By(minute) => Some(minute.to_string()),
        Deadline::Unlimited => Some(UNLIMITED_MARGIN.to_string()),
    }
}

pub(super) fn route_words(route: &Route, grid: &Grid, rules: &Rules) -> Result<String, Error> {
    Ok(format!("{ROUTE_FOUND}\n{}\n{}", route.minutes(), letters(route, grid, rules)?))
}

fn letters(route: &Route, grid: &Grid, rules: &Rules) -> Result<String, Error> {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let [up, down, left, right] = MOVES;
    let letter =
        |pair: &[Cell]| match (pair[1].row.cmp(&pair[0].row), pair[1].col.cmp(&pair[0].col)) {
            (Less, Equal) => Ok(up),
            (Greater, Equal) => Ok(down),
            (Equal, Less) => Ok(left),
            (Equal, Greater) => Ok(right),
            _ => Err(Error::Inexpressible(inexpressible::DIAGONAL)),
        };
    let mut letters: String = route.cells().windows(2).map(letter).collect::<Result<_, _>>()?;
    let step_off = route.cells().last().filter(|_| rules.goal() == Goal::Outside);
    letters.extend(step_off.map(|last| match () {
        () if last.row == 0 => up,
        () if last.row == grid.rows() - 1 => down,
        () if last.col == 0 => left,
        () => right,
    }));
    Ok(letters)
}
