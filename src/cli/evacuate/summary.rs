//! The findings in plain words.

use std::io::{self, Write};

use floodrun::Neighbours;
use floodrun::gis::figures::{deadline, minutes, plain};
use floodrun::gis::{Fate, Lot, Town};
use floodrun::messages::{Message, evacuate as words, evacuation_map};
use unicode_width::UnicodeWidthStr;

use super::findings::{Crowd, Findings, Journey};
use crate::args::Evacuate;
use crate::language::say;
use crate::style::BOLD;

pub struct Summary<'a> {
    pub args: &'a Evacuate,
    pub town: &'a Town,
    /// To the files.
    pub done: &'a [Message],
    pub findings: &'a Findings,
}

impl Summary<'_> {
    pub fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        let Findings { evacuation, counts, tightest, journey, crowd } = self.findings;
        if let Some(crowd) = crowd {
            self.write_people(out, crowd)?;
        }
        writeln!(out, "{BOLD}{}{BOLD:#}", say(self.headline()))?;
        let width = self.town.site.arrival.len().to_string().len();
        for (fate, kind) in [
            (Fate::AnyTime, words::any_time()),
            (Fate::Until, words::until()),
            (Fate::TooLate, words::passed()),
            (Fate::Stranded, words::stranded()),
            (Fate::Caught, words::caught()),
            (Fate::Impassable, words::impassable()),
        ] {
            writeln!(out, "  {:width$} {}", counts.of(fate), say(kind))?;
        }
        if let Some(cell) = *tightest {
            let minute = deadline(evacuation.latest(cell));
            writeln!(out, "{}", say(words::tightest(&self.town.site.describe(cell), &minute)))?;
        }
        if let Some(journey) = journey {
            writeln!(out)?;
            self.story(journey).into_iter().try_for_each(|line| writeln!(out, "{}", say(line)))?;
        }
        let assumed = assumptions(self.args, self.town);
        for (title, lines) in [(words::done(), self.done), (words::assumed(), &assumed)] {
            if !lines.is_empty() {
                writeln!(out, "\n{}", say(title))?;
            }
            lines.iter().try_for_each(|line| writeln!(out, "  {}", say(line.clone())))?;
        }
        writeln!(out, "{}", say(evacuation_map::caution()))
    }

    fn write_people(&self, out: &mut dyn Write, crowd: &Crowd) -> io::Result<()> {
        writeln!(out, "{BOLD}{}{BOLD:#}", say(self.people_headline(crowd)))?;
        let counts = Lot::ALL.map(|lot| plain(crowd.heads.of(lot)));
        let width = counts.iter().map(String::len).max().unwrap_or_default();
        let kinds =
            [words::lot_in_time, words::passed, words::stranded, words::caught, words::off_ground];
        for (count, kind) in counts.iter().zip(kinds) {
            writeln!(out, "  {count:>width$} {}", say(kind()))?;
        }
        if !crowd.later.is_empty() {
            writeln!(out, "{}", say(words::later_departures()))?;
            let titles =
                [words::minute, words::lot_in_time, words::lot_too_late].map(|it| say(it()));
            let rows = crowd.later.iter().map(|(minute, heads)| {
                [minute.to_string(), plain(heads.of(Lot::InTime)), plain(heads.of(Lot::TooLate))]
            });
            write_columns(out, &Vec::from_iter([titles].into_iter().chain(rows)))?;
        }
        writeln!(out)
    }

    pub fn people_headline(&self, Crowd { heads, .. }: &Crowd) -> Message {
        words::people_in_time(
            self.args.depart,
            &plain(heads.of(Lot::InTime)),
            &plain(heads.total()),
        )
    }

    pub fn headline(&self) -> Message {
        let counts = &self.findings.counts;
        let passable = self.town.site.arrival.len() - counts.of(Fate::Impassable);
        words::in_time(self.args.depart, counts.in_time(), passable)
    }

    pub fn story(&self, Journey { start, route, last_stand }: &Journey) -> Vec<Message> {
        let (site, depart) = (&self.town.site, self.args.depart);
        let (latest, place) = (self.findings.evacuation.latest(*start), site.describe(*start));
        let mut lines = vec![match latest {
            f64::INFINITY => words::start_any_time(&place),
            0.0 => words::start_without_way(&place),
            _ => words::start_until(&place, &deadline(latest)),
        }];
        if route.is_none() && latest > 0.0 {
            lines.push(words::too_late(depart));
        }
        let Some(way) = route.as_ref().or(last_stand.as_ref()) else {
            lines.push(words::start_covered(&minutes(site.arrival_at(*start))));
            return lines;
        };
        let (end, time) = (Journey::end_of(way), minutes(way.time()));
        let (covered, there) = (site.arrival_at(end), site.describe(end));
        lines.push(match (route.is_some(), end == *start, covered.is_finite()) {
            (true, true, _) => words::start_is_exit(),
            (true, false, _) => {
                words::route(depart, &time, &plain(Journey::metres_of(way, site).round()), &there)
            }
            (false, true, false) => words::stay(),
            (false, false, false) => words::refuge(&there, &time),
            (false, true, true) => words::last_stand_here(&minutes(covered)),
            (false, false, true) => words::last_stand(&there, &time, &minutes(covered)),
        });
        lines
    }
}

/// Each column is aligned to the right.
fn write_columns(out: &mut dyn Write, rows: &[[String; 3]]) -> io::Result<()> {
    for row in rows {
        for (column, cell) in row.iter().enumerate() {
            let widest = rows.iter().map(|row| row[column].width()).max().unwrap_or_default();
            write!(out, "  {}{cell}", " ".repeat(widest - cell.width()))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn assumptions(args: &Evacuate, Town { site, exits, .. }: &Town) -> Vec<Message> {
    let speed = match site.friction_range() {
        _ if args.friction.is_none() && args.roads.is_none() => words::even_speed(args.speed),
        None | Some((1.0, 1.0)) => words::speed_on_roads(args.speed),
        Some((least, most)) => words::speed_with_friction(args.speed, least, most),
    };
    let arrivals = site.arrival_range().map_or_else(words::no_arrivals, |(first, last)| {
        words::arrivals(&(args.arrival_unit.label)(), &minutes(first.into()), &minutes(last.into()))
    });
    let mut lines = vec![speed, arrivals];
    lines.extend(site.last_arrival.map(|last| words::never_means(&minutes(last.into()))));
    let outside = if args.outside_is_safe { words::outside_safe } else { words::outside_unknown };
    lines.extend((site.outside > 0).then(|| outside(site.outside)));
    let is_known = site.frame.system.is_some() || args.crs.is_some();
    let size = if is_known { words::cell_size } else { words::cell_size_assumed };
    lines.push(size(&plain(site.metres.0), &plain(site.metres.1)));
    lines.push(match (args.neighbours, args.cuts_corners()) {
        (Neighbours::Four, _) => words::four_neighbours(),
        (_, None) => words::keeping_walls(),
        (_, Some(true)) => words::cutting_corners(),
        (_, Some(false)) => words::keeping_corners(),
    });
    lines.push(match exits.holding {
        0 => words::exits_may_close(exits.count),
        holding if holding == exits.count => words::exits_hold(holding),
        holding => words::some_exits_hold(holding, exits.count),
    });
    lines
}
