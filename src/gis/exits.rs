//! Gathers the exits from flags, lists of shelters and rasters.

use super::features::{Features, LONGEST_QUOTE, Titles};
use super::figures::{minutes, plain};
use super::frame::Point;
use super::line_up::{self, Pick};
use super::locate::Locator;
use super::log::Log;
use super::places::{self, Moves};
use super::read::Content;
use super::request::{ExitSource, Place, Request};
use super::site::Site;
use crate::Cell;
use crate::messages::{Message, common, evacuate, evacuate_input as words, safe};
use crate::model::bits::ones;

/// How many shelters one message names.
const MOST_NAMED: usize = 10;
const HOLDS: Titles =
    Titles { words: &["holds", "hold", "tower", "타워"], padding: &["is", "shelter"] };
const YES: [&str; 8] = ["yes", "y", "true", "t", "1", "o", "예", "네"];
const NO: [&str; 8] = ["no", "n", "false", "f", "0", "x", "아니오", "아니요"];

struct Shelter {
    label: String,
    point: Point,
    holds: bool,
}

pub struct Exits {
    /// A bit for each cell, since most of them may be exits.
    marked: Vec<u64>,
    pub count: usize,
    /// How many of them hold, whatever the arrival raster says.
    pub holding: usize,
}

struct Gathering<'a> {
    site: &'a Site,
    request: &'a Request,
    exits: Vec<u64>,
    holding: Vec<u64>,
    shelters: Vec<Shelter>,
    /// Notes on exits that the hazard covers.
    covered: Vec<Message>,
}

impl Exits {
    /// `files` has the content of each of the request's files of exits. One that holds is made dry.
    pub(super) fn gather(
        site: &mut Site,
        request: &Request,
        files: Vec<Content>,
        log: &mut Log,
    ) -> Result<Self, Message> {
        let [exits, holding] = [(); 2].map(|()| vec![0; site.arrival.len().div_ceil(64)]);
        let (shelters, covered) = Default::default();
        let mut all = Gathering { site, request, exits, holding, shelters, covered };
        request.exits.iter().try_for_each(|source| all.add_flag(source, log))?;
        files.into_iter().try_for_each(|content| all.add_file(content, log))?;
        all.place_shelters(log)?;
        let Gathering { exits, holding, covered, .. } = all;
        if !covered.is_empty() {
            log.notes.push(common::with_help(
                &listing(covered.into_iter()),
                &words::shelters_may_hold(),
            ));
        }
        indices(&holding).for_each(|index| site.arrival[index] = f32::INFINITY);
        let count = |bits: &[u64]| bits.iter().map(|word| word.count_ones() as usize).sum();
        Ok(Self { count: count(&exits), holding: count(&holding), marked: exits })
    }

    pub fn cells(&self, site: &Site) -> impl Iterator<Item = Cell> {
        indices(&self.marked).map(|index| site.frame.cell(index))
    }
}

fn indices(bits: &[u64]) -> impl Iterator<Item = usize> {
    bits.iter().enumerate().flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
}

impl Gathering<'_> {
    fn mark(&mut self, index: usize, holds: bool) {
        self.exits[index / 64] |= 1 << (index % 64);
        self.holding[index / 64] |= u64::from(holds) << (index % 64);
    }

    fn add_flag(&mut self, source: &ExitSource, log: &mut Log) -> Result<(), Message> {
        let (site, request) = (self.site, self.request);
        match *source {
            ExitSource::Dry => {
                let dry =
                    (0..site.arrival.len()).filter(|&index| site.arrival[index].is_infinite());
                self.add_area("dry", dry, log);
            }
            ExitSource::Edge => self.add_area("edge", outline(site).into_iter(), log),
            ExitSource::One(place) => {
                let name = if matches!(place, Place::Cell(_)) { "--exit" } else { "--exit-xy" };
                let point = places::point_of(place, &Locator { site, request, name }, log)?;
                self.shelters.push(Shelter {
                    label: name.into(),
                    point,
                    holds: request.shelters_hold,
                });
            }
            ExitSource::File(_) => {}
        }
        Ok(())
    }

    fn add_file(&mut self, content: Content, log: &mut Log) -> Result<(), Message> {
        let layer = match content {
            Content::Points(list) => return self.add_list(&list, log),
            Content::Raster(layer) => *layer,
        };
        let (site, name) = (self.site, layer.name.clone());
        let values = line_up::values_on(&site.frame, layer, Pick::AtCentre, log)?;
        let exits = (0..values.len()).filter(|&index| values[index] > 0.0);
        let left_out = exits.clone().filter(|&index| !site.is_passable(index)).count();
        log.notes.extend((left_out > 0).then(|| words::exits_left_out(&name, left_out)));
        self.add_area(&name, exits, log);
        Ok(())
    }

    fn add_area(&mut self, source: &str, cells: impl Iterator<Item = usize>, log: &mut Log) {
        let (site, holds) = (self.site, self.request.shelters_hold);
        let (mut found, mut covered, mut first) = (0, 0, f32::INFINITY);
        for index in cells.filter(|&index| site.is_passable(index)) {
            self.mark(index, holds);
            found += 1;
            covered += usize::from(site.arrival[index].is_finite());
            first = first.min(site.arrival[index]);
        }
        if found == 0 {
            log.notes.push(words::gives_no_exit(source));
        } else if covered > 0 && !holds {
            self.covered.push(words::exits_covered(source, covered, &minutes(first.into())));
        }
    }

    fn add_list(&mut self, list: &Features, log: &mut Log) -> Result<(), Message> {
        log.notes.extend(list.list.is_empty().then(|| words::gives_no_exit(&list.file)));
        let locator = Locator { site: self.site, request: self.request, name: &list.file };
        let mut points = locator.locate(list.points(), &list.coordinates, log)?.into_iter();
        let column = list.column(&HOLDS)?;
        for feature in &list.list {
            let label = list.label(feature);
            let holds = match feature.field(column).to_lowercase().as_str() {
                "" => self.request.shelters_hold,
                word if YES.contains(&word) => true,
                word if NO.contains(&word) => false,
                word => {
                    let problem = words::not_yes_or_no(&safe::excerpt(word, LONGEST_QUOTE));
                    return Err(common::about(&label, &problem));
                }
            };
            let own = points.by_ref().take(feature.points().count());
            self.shelters.extend(own.map(|point| Shelter { label: label.clone(), point, holds }));
        }
        Ok(())
    }

    fn place_shelters(&mut self, log: &mut Log) -> Result<(), Message> {
        let (site, snap) = (self.site, self.request.snap);
        let (mut misplaced, mut moves) = (Vec::new(), Moves::default());
        for Shelter { label, point, holds } in std::mem::take(&mut self.shelters) {
            let Some((cell, metres)) = site.nearest_passable(point, snap) else {
                misplaced.push((label, point));
                continue;
            };
            moves.add(1.0, metres);
            self.mark(site.index(cell), holds);
            if site.arrival_at(cell).is_finite() && !holds {
                let note = words::shelter_covered(cell, &minutes(site.arrival_at(cell)));
                self.covered.push(common::about(&label, &note));
            }
        }
        if !misplaced.is_empty() {
            let problems = misplaced
                .iter()
                .map(|(label, it)| common::about(label, &places::problem(site, *it)));
            return Err(common::with_help(&listing(problems), &words::beyond_snap(snap)));
        }
        if moves.count > 0.0 {
            log.done.push(evacuate::shelters_moved(moves.count as usize, &plain(moves.farthest)));
        }
        Ok(())
    }
}

/// The edge of the simulation: the first and the last known cell of each row and each column.
fn outline(site: &Site) -> Vec<usize> {
    let (rows, cols, mut outline) = (site.frame.rows, site.frame.cols, Vec::new());
    let lines =
        (0..rows).map(|row| (row * cols, 1, cols)).chain((0..cols).map(|col| (col, cols, rows)));
    for (first, stride, count) in lines {
        let line = (0..count).map(|at| first + at * stride);
        let mut known = line.filter(|&index| !site.is_unknown(site.frame.cell(index)));
        outline.extend(known.next().into_iter().chain(known.next_back()));
    }
    outline.sort_unstable();
    outline.dedup();
    outline
}

/// A line for each of the first few, and a count of the rest.
fn listing(messages: impl ExactSizeIterator<Item = Message>) -> Message {
    let rest = messages.len().saturating_sub(MOST_NAMED);
    let mut named: Vec<Message> = messages.take(MOST_NAMED).collect();
    named.extend((rest > 0).then(|| words::and_more(rest)));
    Message::joined(&named, "\n")
}
