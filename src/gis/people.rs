//! The people of a town, and how long each of them has.

use super::features::{Coordinates, Features, LONGEST_QUOTE, Titles};
use super::figures::plain;
use super::frame::Point;
use super::layer::Layer;
use super::locate::Locator;
use super::log::Log;
use super::places::Moves;
use super::read::Content;
use super::request::Request;
use super::site::Site;
use super::table::number;
use crate::Cell;
use crate::messages::safe::excerpt;
use crate::messages::{Message, common, evacuate, evacuate_input as words};
use crate::terrain::Evacuation;

const COUNT: Titles = Titles {
    words: &[
        "count",
        "people",
        "persons",
        "population",
        "pop",
        "totpop",
        "residents",
        "occupants",
        "인원",
        "인원수",
        "인구",
        "인구수",
        "총인구",
        "총인구수",
    ],
    padding: &["total", "tot", "number", "num", "no", "n", "of"],
};

/// One person, or several in one place.
pub struct Person {
    /// The line or feature of the file, or the cell of a raster in reading order, from 1.
    pub number: usize,
    pub name: String,
    /// As the file has it.
    pub given: Point,
    pub count: f64,
    /// On the grid.
    pub point: Point,
    /// The passable cell that they set off from, and the metres to it.
    pub ground: Option<(Cell, f64)>,
}

pub struct People(pub Vec<Person>);

/// How long a person has, in seconds.
#[derive(Clone, Copy)]
pub enum Prospect {
    /// The first moment that is too late. It is above 0, and may be infinite.
    Until(f64),
    Stranded,
    Caught,
    OffGround,
}

/// What becomes of a person who sets off at a given time, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lot {
    Caught,
    TooLate,
    Stranded,
    OffGround,
    InTime,
}

/// How many people have each lot.
#[derive(Clone, Copy, Default)]
pub struct Headcount([f64; Lot::ALL.len()]);

impl Lot {
    pub const ALL: [Self; 5] =
        [Self::InTime, Self::TooLate, Self::Stranded, Self::Caught, Self::OffGround];

    /// For JSON and CSV.
    pub fn name(self) -> &'static str {
        match self {
            Self::InTime => "in_time",
            Self::TooLate => "too_late",
            Self::Stranded => "stranded",
            Self::Caught => "caught",
            Self::OffGround => "off_ground",
        }
    }
}

impl Prospect {
    pub fn lot(self, depart: f64) -> Lot {
        match self {
            Self::Until(deadline) if depart < deadline => Lot::InTime,
            Self::Until(_) => Lot::TooLate,
            Self::Stranded => Lot::Stranded,
            Self::Caught => Lot::Caught,
            Self::OffGround => Lot::OffGround,
        }
    }
}

impl Headcount {
    pub fn of(&self, lot: Lot) -> f64 {
        self.0[lot as usize]
    }

    pub fn total(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl Person {
    fn unplaced(number: usize, name: &str, given: Point, count: f64) -> Self {
        Self { number, name: name.into(), given, count, point: given, ground: None }
    }

    /// The walk to passable ground is at full speed, and must begin before their own cell is covered.
    pub fn prospect(&self, site: &Site, evacuation: &Evacuation, metres_a_second: f64) -> Prospect {
        let Some((cell, metres)) = self.ground else { return Prospect::OffGround };
        let own = site.frame.cell_at(self.point).filter(|&own| !site.is_unknown(own));
        let covered = site.arrival_at(own.unwrap_or(cell));
        match covered.min(evacuation.latest(cell) - metres / metres_a_second) {
            deadline if deadline > 0.0 => Prospect::Until(deadline),
            _ if covered.is_infinite() => Prospect::Stranded,
            _ => Prospect::Caught,
        }
    }
}

impl People {
    pub(super) fn place(
        content: Content,
        site: &Site,
        request: &Request,
        log: &mut Log,
    ) -> Result<Self, Message> {
        let (mut people, name, coordinates) = match content {
            Content::Points(list) => (from_list(&list, log)?, list.file, list.coordinates),
            Content::Raster(layer) => {
                log.done.push(evacuate::people_from_raster(&layer.name));
                let system = layer.frame.system.clone().map(Box::new);
                (
                    from_raster(&layer),
                    layer.name,
                    system.map_or(Coordinates::Lengths, Coordinates::In),
                )
            }
        };
        let given = people.iter().map(|person| person.given).collect();
        let points = Locator { site, request, name: &name }.locate(given, &coordinates, log)?;
        let mut moves = Moves::default();
        for (person, point) in people.iter_mut().zip(points) {
            (person.point, person.ground) = (point, site.nearest_passable(point, request.snap));
            moves.add(person.count, person.ground.map_or(0.0, |(_, metres)| metres));
        }
        if moves.count > 0.0 {
            log.done.push(evacuate::people_moved(&plain(moves.count), &plain(moves.farthest)));
        }
        if !people.iter().any(|person| site.frame.cell_at(person.point).is_some()) {
            log.notes.push(common::about(&name, &words::nobody_on_the_rasters()));
        }
        Ok(Self(people))
    }

    /// `prospects` has one for each.
    pub fn headcount(&self, prospects: &[Prospect], depart: f64) -> Headcount {
        let mut heads = Headcount::default();
        for (person, prospect) in self.0.iter().zip(prospects) {
            heads.0[prospect.lot(depart) as usize] += person.count;
        }
        heads
    }
}

fn from_list(list: &Features, log: &mut Log) -> Result<Vec<Person>, Message> {
    let (names, counts, mut people) = (list.name_column(), list.column(&COUNT)?, Vec::new());
    log.done.push(match counts {
        Some(it) => {
            evacuate::people_from_column(&list.file, &excerpt(&list.titles[it], LONGEST_QUOTE))
        }
        None => evacuate::one_person_a_point(&list.file),
    });
    for feature in &list.list {
        let text = feature.field(counts);
        let share = match number(text, '.').or(number(text, ',')).filter(|count| *count >= 0.0) {
            _ if counts.is_none() => 1.0,
            Some(count) => count / feature.points().count() as f64,
            None => {
                let problem = words::not_a_count(&excerpt(text, LONGEST_QUOTE));
                return Err(common::about(&list.label(feature), &problem));
            }
        };
        let person = |point| Person::unplaced(feature.number, feature.field(names), point, share);
        people.extend(feature.points().map(person));
    }
    Ok(people)
}

/// Those of each cell stand at its centre, so that no change of grid adds or loses anyone.
fn from_raster(layer: &Layer) -> Vec<Person> {
    let counts = layer.values.iter().enumerate().filter(|(_, count)| count.is_normal());
    let person = |(index, &count): (usize, &f32)| {
        Person::unplaced(index + 1, "", layer.frame.centre(layer.frame.cell(index)), count.into())
    };
    counts.map(person).collect()
}
