//! One row for each format, with all its facts. Those of the problems come from `src/problems/`.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::{Error, Goal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// `R C`, then the rows.
    OneMap,
    /// A case count, then `R C` and the rows for each.
    Cases,
    /// A case count, then `W H` and the rows for each.
    CasesWidthFirst,
    Json,
    MovingAi,
    AsciiGrid,
}

impl Layout {
    pub(super) fn counts_cases(self) -> bool {
        matches!(self, Self::Cases | Self::CasesWidthFirst)
    }

    pub(super) fn has_symbol_rows(self) -> bool {
        self == Self::OneMap || self.counts_cases()
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Prints {
    Minutes,
    NumberedMinutes,
    Route,
    Margin,
}

/// What `Prints::NumberedMinutes` puts before the case's number.
pub(crate) const CASE_MARK: char = '#';
/// What `Prints::Route` puts before the route.
pub(crate) const ROUTE_FOUND: &str = "YES";
/// The letters of `Prints::Route` for up, down, left and right.
pub(crate) const MOVES: [char; 4] = ['U', 'D', 'L', 'R'];
/// What `Prints::Margin` gives when the walker can wait for ever.
pub(crate) const UNLIMITED_MARGIN: usize = 1_000_000_000;

/// What a problem's statement allows.
#[derive(Clone)]
#[cfg_attr(not(feature = "unstable"), allow(dead_code, reason = "only the judge keeps to them"))]
pub(crate) struct StatementLimits {
    pub(crate) sides: RangeInclusive<usize>,
    pub(crate) cells: usize,
    pub(crate) cases: usize,
}

/// Where no limit is named.
const ANY: usize = usize::MAX;

#[cfg_attr(not(feature = "unstable"), allow(dead_code, reason = "some facts are the judge's"))]
pub(crate) struct Row {
    format: Format,
    name: &'static str,
    /// A problem's number comes first.
    aliases: &'static [&'static str],
    pub(crate) site: &'static str,
    /// In lower case: what a solution's name or comment may call this problem, and no other.
    pub(crate) titles: &'static [&'static str],
    pub(crate) layout: Layout,
    /// Start, exit, hazard, wall and floor. A space stands for one that the format lacks.
    pub(crate) symbols: [u8; 5],
    goal: Goal,
    pub(crate) prints: Prints,
    pub(crate) no_escape: &'static str,
    /// What the statement calls them, in English and in Korean.
    pub(crate) walker: [&'static str; 2],
    pub(crate) hazard: [&'static str; 2],
    pub(crate) limits: StatementLimits,
}

/// A format that holds only walls.
const fn map_row(
    (format, name, aliases): (Format, &'static str, &'static [&'static str]),
    layout: Layout,
    symbols: [u8; 5],
) -> Row {
    let (goal, prints, no_escape) = (Goal::Den, Prints::Minutes, "no escape");
    let limits = StatementLimits { sides: 1..=ANY, cells: ANY, cases: 1 };
    let (site, titles, walker, hazard) = ("", &[], [""; 2], [""; 2]);
    Row {
        format,
        name,
        aliases,
        site,
        titles,
        layout,
        symbols,
        goal,
        prints,
        no_escape,
        walker,
        hazard,
        limits,
    }
}

/// `build.rs` writes the call, with a variant and a row for each problem.
macro_rules! formats {
    ([$($variants:tt)*] [$($rows:tt)*]) => {
        /// A way to write maps in a file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($variants)*
            /// A Moving AI benchmark `.map`: walls only.
            MovingAi,
            /// An ESRI ASCII grid, `.asc`, or a GRASS one: walls only.
            AsciiGrid,
        }

        /// In the order of [`Format`]'s variants.
        const TABLE: &[Row] = &[
            $($rows)*
            map_row((Format::MovingAi, "movingai", &["map"]), Layout::MovingAi, *b"   @."),
            map_row((Format::AsciiGrid, "asc", &["esri", "grass"]), Layout::AsciiGrid, *b"     "),
        ];
    };
}
include!(concat!(env!("OUT_DIR"), "/problems.rs"));

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &{
        let mut all = [Self::Slikar; TABLE.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = TABLE[index].format;
            assert!(all[index] as usize == index);
            index += 1;
        }
        all
    };

    /// The lower-case name, which [`str::parse`] accepts.
    pub fn name(self) -> &'static str {
        self.row().name
    }

    /// A second name that [`str::parse`] accepts: for a contest, its problem number.
    pub fn alias(self) -> &'static str {
        self.aliases()[0]
    }

    /// Every other name that [`str::parse`] accepts, starting with [`Format::alias`].
    pub fn aliases(self) -> &'static [&'static str] {
        self.row().aliases
    }

    /// The goal that the format's problem sets.
    pub fn goal(self) -> Goal {
        self.row().goal
    }

    /// Whether this is a contest problem, whose files hold the start and the hazard too.
    pub fn is_contest(self) -> bool {
        !matches!(self.row().layout, Layout::MovingAi | Layout::AsciiGrid)
    }

    pub(crate) fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let row = TABLE.iter().find(|row| row.name == name || row.aliases.contains(&name));
        row.map(|row| row.format).ok_or(Error::UnknownName)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
