//! The findings as JSON.

use std::io::{self, Write};

use floodrun::Cell;
use floodrun::gis::figures::MINUTE;
use floodrun::gis::{Fate, Headcount, Lot};
use floodrun::terrain::Way;
use serde_json::{Value, json};

use super::findings::{Crowd, Findings, Journey};
use super::summary::Summary;
use crate::json::{Array, Line, pair};

impl Summary<'_> {
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let Findings { evacuation, counts, tightest, journey, crowd } = self.findings;
        let (site, mut line) = (&self.town.site, Line::new(out));
        let latest = |cell: Cell| match evacuation.latest(cell) {
            f64::INFINITY => json!("unlimited"),
            seconds => json!(seconds / MINUTE),
        };
        let cells = json!({
            "impassable": counts.of(Fate::Impassable),
            "any_time": counts.of(Fate::AnyTime),
            "until": counts.of(Fate::Until),
            "too_late": counts.of(Fate::TooLate),
            "stranded": counts.of(Fate::Stranded),
            "caught": counts.of(Fate::Caught),
        });
        line.field("cells", cells)?;
        line.field("in_time", counts.in_time())?;
        line.field("tightest", tightest.map(|it| json!({"cell": pair(it), "latest": latest(it)})))?;
        let assumed = json!({
            "speed": self.args.speed,
            "depart": self.args.depart,
            "cell_metres": site.metres,
            "exits": self.town.exits.count,
        });
        line.field("assumed", assumed)?;
        line.field("outside", site.outside)?;
        line.field("last_arrival", site.last_arrival.map(|seconds| f64::from(seconds) / MINUTE))?;
        line.field("done", Array(self.done.iter().map(ToString::to_string)))?;
        if let Some(Crowd { heads, later, .. }) = crowd {
            line.field("people", headcount(heads))?;
            let row =
                |(minute, heads): &(f64, _)| json!({"depart": minute, "people": headcount(heads)});
            line.field("later", Array(later.iter().map(row)))?;
        }
        if let Some(Journey { start, route, last_stand }) = journey {
            let route = route.as_ref();
            line.field("latest", latest(*start))?;
            line.field("minutes", route.map(|way| way.time() / MINUTE))?;
            line.field("metres", route.map(|way| Journey::metres_of(way, site)))?;
            line.field("route", route.map(|way| Array(way.cells().iter().copied().map(pair))))?;
            line.field("last_stand", last_stand.as_ref().map(|way| self.last_stand(way)))?;
        }
        line.end()
    }

    fn last_stand(&self, way: &Way) -> Value {
        let covered = self.town.site.arrival_at(Journey::end_of(way));
        json!({
            "minutes": way.time() / MINUTE,
            "covered": covered.is_finite().then_some(covered / MINUTE),
            "route": Array(way.cells().iter().copied().map(pair)),
        })
    }
}

fn headcount(heads: &Headcount) -> Value {
    let counts = Lot::ALL.map(|lot| (lot.name(), heads.of(lot))).into_iter();
    let number = |count: f64| if count.fract() == 0.0 { json!(count as u64) } else { json!(count) };
    counts.chain([("total", heads.total())]).map(|(name, count)| (name, number(count))).collect()
}
