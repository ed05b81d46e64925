//! Runs the searches, and counts what they found.

use std::ops::ControlFlow;

use anyhow::Result;
use floodrun::Cell;
use floodrun::gis::figures::MINUTE;
use floodrun::gis::{Fate, Headcount, People, Prospect, Site, Town};
use floodrun::messages::evacuate as words;
use floodrun::terrain::{Evacuation, Way};

use crate::args::Evacuate;
use crate::progress;
use floodrun::draw::evacuation::Bands;

pub struct Findings {
    pub evacuation: Evacuation,
    pub counts: Counts,
    /// The cell with the earliest deadline.
    pub tightest: Option<Cell>,
    pub journey: Option<Journey>,
    pub crowd: Option<Crowd>,
}

/// How many cells have each fate at `--depart`.
#[derive(Default)]
pub struct Counts([usize; Fate::COUNT]);

pub struct Crowd {
    /// One for each person.
    pub prospects: Vec<Prospect>,
    /// At `--depart`.
    pub heads: Headcount,
    /// At some minutes after that.
    pub later: Vec<(f64, Headcount)>,
}

pub struct Journey {
    pub start: Cell,
    pub route: Option<Way>,
    /// Only without a route, and only if the start is not covered yet.
    pub last_stand: Option<Way>,
}

impl Findings {
    pub fn new(Town { site, exits, people, start }: &Town, args: &Evacuate) -> Result<Self> {
        let ground = site.ground(args.speed)?.with_neighbours(args.neighbours);
        let ground = args.cuts_corners().map_or(ground, |cuts| ground.with_corner_cutting(cuts));
        let (mut evacuation, depart) = (Evacuation::new(), args.depart * MINUTE);
        let spinner = progress::spinner(&words::searching());
        let hook = |share: f64| {
            spinner.set_prefix(format!("{:.0}%", share * 100.0));
            ControlFlow::Continue(())
        };
        evacuation.compute(&ground.with_progress(&hook), &site.arrival, exits.cells(site))?;
        drop(spinner);
        let mut journey = None;
        if let Some(start) = *start {
            let _spinner = progress::spinner(&words::routing());
            let route = evacuation.route(&ground, start, depart)?;
            let last_stand = match route {
                Some(_) => None,
                None => evacuation.last_stand(&ground, &site.arrival, start, depart)?,
            };
            journey = Some(Journey { start, route, last_stand });
        }
        let (counts, tightest) = count(&evacuation, depart);
        let crowd = people.as_ref().map(|people| Crowd::new(people, site, &evacuation, args));
        Ok(Self { evacuation, counts, tightest, journey, crowd })
    }
}

impl Counts {
    pub fn of(&self, fate: Fate) -> usize {
        self.0[fate as usize]
    }

    pub fn in_time(&self) -> usize {
        self.of(Fate::AnyTime) + self.of(Fate::Until)
    }
}

impl Crowd {
    fn new(people: &People, site: &Site, evacuation: &Evacuation, args: &Evacuate) -> Self {
        let prospects =
            Vec::from_iter(people.0.iter().map(|it| it.prospect(site, evacuation, args.speed)));
        let deadlines = prospects.iter().filter_map(|prospect| match prospect {
            Prospect::Until(seconds) => Some((seconds / MINUTE) as f32),
            _ => None,
        });
        let ahead =
            deadlines.filter(|&minute| minute.is_finite() && f64::from(minute) > args.depart);
        let bands =
            args.bands.as_deref().map(Bands::ending_at).or_else(|| Bands::fitting(ahead.collect()));
        let minutes = bands.iter().flat_map(Bands::edges).filter(|&&minute| minute > args.depart);
        let at = |minute: f64| people.headcount(&prospects, minute * MINUTE);
        let (heads, later) =
            (at(args.depart), minutes.map(|&minute| (minute, at(minute))).collect());
        Self { prospects, heads, later }
    }
}

impl Journey {
    pub fn end_of(way: &Way) -> Cell {
        *way.cells().last().expect("a way holds its start")
    }

    pub fn metres_of(way: &Way, site: &Site) -> f64 {
        let steps = way.cells().windows(2);
        steps.fold(0.0, |metres, step| metres + site.metres_between(step[0], step[1]))
    }
}

fn count(evacuation: &Evacuation, depart: f64) -> (Counts, Option<Cell>) {
    let (mut counts, mut tightest, mut earliest) = (Counts::default(), None, f64::INFINITY);
    for row in 0..evacuation.rows() {
        for cell in (0..evacuation.cols()).map(|col| Cell::new(row, col)) {
            counts.0[Fate::of(evacuation, cell, depart) as usize] += 1;
            let latest = evacuation.latest(cell);
            if 0.0 < latest && latest < earliest {
                (tightest, earliest) = (Some(cell), latest);
            }
        }
    }
    (counts, tightest)
}
