//! The steps from the user's files to a question that the search can answer.

use std::{panic, thread};

use super::exits::Exits;
use super::features::words_of;
use super::layer::Layer;
use super::line_up::{Pick, values_on};
use super::locate::Locator;
use super::log::Log;
use super::people::People;
use super::read::{self, Content};
use super::request::{Place, Request, TimeUnit};
use super::site::Site;
use super::source::Source;
use super::{grid, places, roads};
use crate::Cell;
use crate::messages::{Message, common, evacuate_input, gis as words};

pub struct Town {
    pub site: Site,
    pub exits: Exits,
    pub people: Option<People>,
    pub start: Option<Cell>,
}

impl Town {
    pub fn assemble(request: &Request, log: &mut Log) -> Result<Self, Message> {
        let (arrival, friction) = read_rasters(request, log)?;
        let exit_files = request.exit_files().map(|source| read_content(source, request, log));
        let mut exit_files = exit_files.collect::<Result<Vec<_>, _>>()?;
        let mut site = line_up(arrival, friction, &mut exit_files, request, log)?;
        if let Some(source) = &request.roads {
            roads::pave(&mut site, source, request, log)?;
        }
        let start =
            request.start.map(|place| place_start(place, &site, request, log)).transpose()?;
        let exits = Exits::gather(&mut site, request, exit_files, log)?;
        let mut people = None;
        if let Some(source) = &request.people {
            people = Some(People::place(read_content(source, request, log)?, &site, request, log)?);
        }
        Ok(Self { site, exits, people, start })
    }
}

/// Side by side, since unpacking them is much of a large run.
fn read_rasters(request: &Request, log: &mut Log) -> Result<(Layer, Option<Layer>), Message> {
    let (arrival, friction) = thread::scope(|scope| {
        let read_friction = || request.friction.as_ref().map(read::raster).transpose();
        let helper = thread::Builder::new().spawn_scoped(scope, read_friction);
        let arrival = read::raster(&request.arrival);
        let friction = match helper {
            Ok(helper) => helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            Err(_) => read_friction(),
        };
        (arrival, friction)
    });
    let arrival = arrival?.settled(request, log)?;
    let words = words_of(arrival.unit.as_deref().unwrap_or_default());
    let declared = words.first().and_then(|word| TimeUnit::named(word));
    let given = request.arrival_unit;
    if let Some(declared) = declared.filter(|unit| unit.seconds != given.seconds) {
        return Err(arrival.about(&words::other_unit(&(declared.label)(), &(given.label)())));
    }
    Ok((arrival, friction?.map(|layer| layer.settled(request, log)).transpose()?))
}

fn read_content(source: &Source, request: &Request, log: &mut Log) -> Result<Content, Message> {
    Ok(match read::raster_or_points(source)? {
        Content::Raster(layer) => Content::Raster(Box::new(layer.settled(request, log)?)),
        points => points,
    })
}

fn line_up(
    mut arrival: Layer,
    mut friction: Option<Layer>,
    exit_files: &mut [Content],
    request: &Request,
    log: &mut Log,
) -> Result<Site, Message> {
    let mut others = Vec::from_iter(exit_files.iter_mut().filter_map(|content| match content {
        Content::Raster(layer) => Some(&mut **layer),
        Content::Points(_) => None,
    }));
    // A raster that names no system is in that of the others.
    let of_friction = friction.as_ref().and_then(|layer| layer.frame.system.clone());
    let users_system = arrival.frame.system.clone().or(of_friction);
    for layer in
        [&mut arrival].into_iter().chain(&mut friction).chain(others.iter_mut().map(|it| &mut **it))
    {
        layer.frame.system = layer.frame.system.take().or(users_system.clone());
    }
    let others = Vec::from_iter(others.into_iter().map(|layer| &*layer));
    let (frame, metres) = grid::choose(&arrival, friction.as_ref(), &others, log)?;

    let friction_name = friction.as_ref().map(|layer| layer.name.clone());
    let arrival = values_on(&frame, arrival, Pick::Earliest, log)?;
    let friction = match friction {
        Some(layer) => Some(values_on(&frame, layer, Pick::AtCentre, log)?),
        None => request.roads.as_ref().map(|_| vec![0.0; arrival.len()]),
    };
    let site = Site::new((frame, metres), arrival, friction, users_system, request)?;
    if let Some(name) = friction_name
        && site.friction_range().is_some_and(|(least, most)| least < 1.0 && most <= 1.0)
    {
        log.notes.push(evacuate_input::friction_like_speeds(&name));
    }
    Ok(site)
}

fn place_start(
    place: Place,
    site: &Site,
    request: &Request,
    log: &mut Log,
) -> Result<Cell, Message> {
    let name = if matches!(place, Place::Cell(_)) { "--start" } else { "--start-xy" };
    let point = places::point_of(place, &Locator { site, request, name }, log)?;
    let found = site.nearest_passable(point, 0.0).map(|(cell, _)| cell);
    found.ok_or_else(|| common::about(name, &places::problem(site, point)))
}
