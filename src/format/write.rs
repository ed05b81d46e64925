//! Maps as a contest writes them.

use super::table::{Format, Layout};
use crate::model::error::inexpressible;
use crate::{Cell, Error, Grid};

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
            _ if !self.is_contest() => return Err(Error::Inexpressible(inexpressible::START)),
            0 => return Err(Error::Inexpressible(inexpressible::NO_MAP)),
            count if layout.counts_cases() => format!("{count}\n"),
            1 => String::new(),
            _ => return Err(Error::Inexpressible(inexpressible::SEVERAL_MAPS)),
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

    pub(crate) fn check_marks(self, grid: &Grid) -> Result<(), Error> {
        let start = grid.start().ok_or(Error::NoStart)?;
        let problem = if self.row().layout == Layout::Json {
            let corner = Cell::new(grid.rows() - 1, grid.cols() - 1);
            (start != Cell::new(0, 0) || !grid.exits().eq([corner]))
                .then_some(inexpressible::CORNERS)
        } else if grid.is_exit(start)
            || grid.is_hazard(start)
            || grid.exits().any(|exit| grid.is_hazard(exit))
        {
            Some(inexpressible::SHARED_CELL)
        } else {
            match (self.goal().needs_exit(), grid.exits().next()) {
                (true, None) => return Err(Error::NoExit),
                (false, Some(_)) => Some(inexpressible::EXIT),
                _ => None,
            }
        };
        problem.map_or(Ok(()), |what| Err(Error::Inexpressible(what)))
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
