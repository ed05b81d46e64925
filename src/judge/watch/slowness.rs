//! Finds what makes a program slow by counting its steps on small maps, where timing needs large ones.

use std::collections::{HashMap, HashSet};

use super::blame::Blame;
use super::compare::Difference;
use super::places::sides;
use super::probes::{Probes, Site};
use super::searches::{Searches, Take};
use super::trace::Trace;
use crate::Format;
use crate::format::row::Genre;
use crate::judge::contest::map::{HAZARD, Map};
use crate::judge::mistakes::{Flaw, Role, Side};
use crate::judge::symptoms::{large_rooms, slow_twins};
use crate::judge::syntax::{Kind, Node, guards_of, is_push, is_search, slow_queue};
use crate::messages::{Message, lines as say};

const SURE: f32 = 8.0;
const LIKELY: f32 = 4.0;
const LAST_RESORT: f32 = 0.5;
/// Two open rooms, one for each side. The walker is shut in, so its search has to see all of its own.
const ROOMS: &str = "XXXXXXXXXXXXX XS....X*....X X.....X.....X X.....X.....X X.....X.....X \
    X.....X.....X XXXXXXXXXXXXX XXXXXXXXXXXXD";
const ROOMS_IN_CORNERS: &str = "S....X*.... .....X..... .....X..... .....X..... .....X..... \
    XXXXXXXXXXX XXXXXXXXXXD";
/// There are 70 shortest ways across such a room. A program that goes over its cells each minute, or
/// once for each wait that it tries, takes one far less often.
const LEAST_REPEATS: usize = 30;
/// How many times as often as on each twin a line must run.
const GROWTH: u64 = 4;
/// A right search looks at a cell from each side.
const MOST_RUNS_A_CELL: u64 = 10;
/// The rounds of a loop that may be endless.
const LEAST_RUNS: u64 = 400;
/// Calls that go over a whole list or table, which no probe counts.
const DEAR_CALLS: [&str; 10] = [
    "deepcopy", "unshift", "clone", "memcpy", "memset", "list", "join", "contains", "includes",
    "indexOf",
];
/// These do so where they have one argument.
const OVER_A_LIST: [&str; 5] = ["max", "min", "sum", "count", "index"];
/// More often than the rooms have rows, since reading them takes such calls too.
const LEAST_DEAR_RUNS: usize = 15;

pub fn rooms(format: Format) -> Map {
    let picture = match format.row().genre() {
        Genre::Margin => ROOMS_IN_CORNERS,
        Genre::Maze => "S..... ...... ...... ...... ...... .....D",
        Genre::Flood => "*..... ...... ...... ...... ......",
        _ => ROOMS,
    };
    Map::drawn(format, picture)
}

/// For a replay on [`rooms`].
pub fn title(format: Format) -> Message {
    if format.row().genre() == Genre::Race {
        say::replay_in_rooms()
    } else {
        say::replay_on_small_map()
    }
}

/// Small maps on which a slow program does many times the work of a right one.
pub fn maps_that_slow(format: Format) -> Vec<Map> {
    let larger = large_rooms(format);
    larger.into_iter().chain(slow_twins(format).into_iter().map(|mut it| it.1.remove(0))).collect()
}

/// Blames a side that takes one cell again and again.
pub fn revisits<'t>(
    blame: &mut Blame<'_, 't>,
    map: &Map,
    searches: &Searches<'t>,
) -> Option<(Flaw, usize, Difference)> {
    let mut counts: HashMap<(Side, usize), usize> = HashMap::new();
    searches.takes.iter().for_each(|take| *counts.entry((take.side, take.at)).or_default() += 1);
    let times = |take: &Take| counts[&(take.side, take.at)];
    // A write alone may be a scan that covers the same cells each minute.
    let is_queued = |take: &&Take| take.minute > 0 && take.node.is_some_and(|it| it.is(Kind::Call));
    let most = searches.takes.iter().filter(is_queued).max_by_key(|it| times(it))?;
    if times(most) < LEAST_REPEATS {
        return None;
    }
    let side = most.side;
    let mut seen = HashSet::new();
    let again = searches.takes.iter().find(|it| it.side == side && !seen.insert(it.at))?;
    let (who, cell) = (blame.name(side), map.cell(most.at));
    blame.tell(most.node?, Role::Step(side), SURE, |line| {
        say::queued_again(line, &who, cell, times(most))
    });
    let flaw = blame_marks(blame, side, most.node?, SURE);
    let minute = again.minute.max(1);
    Some((
        flaw,
        times(most),
        Difference { at: again.at, minute, line: again.node.map(Node::line), turn: None },
    ))
}

/// For a side whose `step` takes a cell more than once. Gives the mistake that its marks suggest.
pub fn blame_marks<'t>(blame: &mut Blame<'_, 't>, side: Side, step: Node<'t>, weight: f32) -> Flaw {
    let (who, step_loop) = (blame.name(side), step.loops().next());
    let mut marks = Vec::from_iter(blame.places.marks(side).map(|mark| mark.node));
    if marks.is_empty() {
        marks = marks_in_records(step);
    }
    // Beside the step, a mark may still be of the cell that is being left.
    let is_elsewhere = |mark: Node| {
        let indices = mark.entries().flat_map(|entry| entry.indices);
        indices.filter(|it| it.is(Kind::Name)).any(|name| !step.mentions(name.text()))
    };
    // With a test for each direction, one loop holds both the steps and the mark of the cell itself.
    let is_unasked = |mark: Node<'t>| {
        step_loop.is_some_and(is_search)
            && mark.line() < step.line()
            && mark.enclosing(Kind::If) != step.enclosing(Kind::If)
            && mark.enclosing(Kind::If).is_none_or(|it| it.contains(step))
            && mark.entries().flat_map(|entry| entry.indices).all(|it| it.is(Kind::Name))
    };
    let is_late = |&mark: &Node<'t>| {
        mark.loops().next() != step_loop || is_elsewhere(mark) || is_unasked(mark)
    };
    let late = Vec::from_iter(marks.iter().copied().filter(is_late));
    for &mark in &late {
        let floor = blame.places.format.row().symbols[4];
        let is_blank =
            |it: Node| it.symbol() == Some(floor) || it.text().eq_ignore_ascii_case("false");
        let erases = mark.parent().and_then(Node::assignment).is_some_and(|it| is_blank(it.1));
        let story = if erases { say::unmarked } else { say::marked_late };
        blame.tell(mark, Role::Mark(side), weight * 1.05, |line| story(line, &who));
    }
    let are_in_time = late.is_empty() && !marks.is_empty();
    blame.suspect(Role::Test(side), weight * if are_in_time { 1.1 } else { 0.5 });
    let is_in_search = step_loop.is_some_and(|it| it.loops().next().is_some() || is_search(it));
    match side {
        Side::Hazard => Flaw::HazardRevisitsCells,
        Side::Walker if marks.is_empty() => Flaw::NoVisitedMarks,
        Side::Walker if late.len() == marks.len() && is_in_search => Flaw::MarkedWhenDequeued,
        Side::Walker => Flaw::CellsRevisited,
    }
}

/// No probe sees that `cells[row][col].seen = true` writes to a table.
fn marks_in_records(step: Node) -> Vec<Node> {
    let writes =
        step.nearest_while().into_iter().flat_map(Node::descendants).filter_map(Node::assignment);
    let is_mark = |(target, value): &(Node, Node)| {
        target.is(Kind::Member) && target.entries().next().is_some() && value.is(Kind::Boolean)
    };
    writes.filter(is_mark).map(|(target, _)| target).collect()
}

/// Blames the line that takes cells from the queue, if a near cell has to wait for a far one.
pub fn blame_order(blame: &mut Blame, searches: &Searches) {
    let side = blame.places.main_side();
    // A cell that is taken again has its old minute, whatever the order.
    let mut seen = HashSet::new();
    let is_new = |take: &&Take| take.side == side && seen.insert(take.at) && take.minute > 0;
    let minutes = searches.takes.iter().filter(is_new).map(|it| it.minute);
    if Vec::from_iter(minutes).windows(2).any(|pair| pair[1] + 1 < pair[0]) {
        blame.tell_of(Role::Pop, SURE * 1.2, say::takes_newest);
    }
}

/// Each statement and condition, and how often it ran.
fn runs<'t>(probes: &Probes<'t>, trace: &Trace<'t>) -> impl Iterator<Item = (Node<'t>, u64)> {
    probes.sites.iter().zip(&trace.counts).filter_map(|(site, &count)| {
        let (Site::Statement(node) | Site::Condition(node)) = *site else { return None };
        Some((node, count))
    })
}

/// Blames the outermost loop that the run was still in when its fuel ran out, and its ways out.
pub fn endless<'t>(blame: &mut Blame<'_, 't>, trace: &Trace<'t>) -> bool {
    let probes = blame.places.probes;
    let rounds = |the_loop: Node<'t>| {
        let own = runs(probes, trace).filter_map(|(node, count)| {
            // The body of a `for` is often nothing but another loop.
            let is_within = the_loop.is(Kind::For) && the_loop.contains(node);
            (is_within || node.loops().next() == Some(the_loop)).then_some(count)
        });
        own.max().unwrap_or(0)
    };
    let may_spin = |it: &Node| it.is(Kind::While) || counter_set_within(*it).is_some();
    let loops = probes.tree.root().descendants().filter(may_spin);
    let spinning = loops.filter(|&it| rounds(it) >= LEAST_RUNS);
    let Some(the_loop) = spinning.min_by_key(|&it| rounds(it)).filter(|_| !trace.has_ended) else {
        return false;
    };
    blame.tell(the_loop, Role::Loop(blame.places.main_side()), SURE, say::endless);
    for counted in the_loop.lineage() {
        let Some(counter) = counter_set_within(counted) else { continue };
        blame.tell(counter, Role::Clock, SURE * 1.2, |line| {
            say::sends_back(line, counter.text(), counted.line())
        });
    }
    // A queue that never runs empty is filled by one of these.
    let side = blame.places.main_side();
    let (steps, is_alone) = (blame.places.steps(side), sides(blame.places.format).count() == 1);
    let is_own = |it: &Node<'t>| is_push(*it) && (is_alone || steps.contains(it));
    if let Some(push) = the_loop.descendants().find(is_own).filter(|_| is_search(the_loop)) {
        let test = Vec::from_iter(guards_of(push).first().map(|guard| guard.condition));
        blame.suspect_these(&[push], Role::Step(side), LIKELY * 0.9);
        blame.suspect_these(&test, Role::Test(side), LIKELY * 0.8);
    }
    // A scan that goes on until all is covered lacks a way out for a round that covers nothing.
    let last = the_loop.body().and_then(|it| it.statements().pop());
    if let Some(last) =
        last.filter(|it| it.is(Kind::Statement) && !is_search(the_loop) && the_loop.is(Kind::While))
    {
        blame.tell(last, Role::Clock, LIKELY * 0.9, |line| say::ends_round(line, the_loop.line()));
    }
    let keeps_flag_up = |write: &Node<'t>| {
        let is_asked = |name: Node| the_loop.condition().is_some_and(|it| it.mentions(name.text()));
        write.sets_to_constant().is_some_and(is_asked)
            && write.enclosing(Kind::If).is_some_and(|it| the_loop.contains(it))
    };
    for write in the_loop.all(Kind::Assignment).filter(keeps_flag_up) {
        blame.tell(write, Role::ExitTest, LIKELY * 1.1, |line| {
            say::keeps_going(line, the_loop.line())
        });
    }
    let called = Vec::from_iter(
        the_loop.condition().into_iter().flat_map(Node::calls).map(|it| Some(it.name.text())),
    );
    let is_way_out = |jump: &Node<'t>| match jump.kind() {
        Kind::Break => jump.loops().next() == Some(the_loop),
        Kind::Return => the_loop.contains(*jump) || called.contains(&jump.function_name()),
        _ => false,
    };
    for jump in probes.tree.root().descendants().filter(is_way_out) {
        let test = jump.enclosing(Kind::If).unwrap_or(jump);
        blame.tell(test, Role::ExitTest, LIKELY, |line| say::keeps_going(line, the_loop.line()));
    }
    true
}

/// Where the body of a `for (…; …; i++)` gives `i` a value.
fn counter_set_within(the_loop: Node) -> Option<Node> {
    let update = the_loop.field("update").or(the_loop.field("increment"))?;
    let counter = update.all(Kind::Name).next()?.text();
    let first = the_loop.body()?.all(Kind::Name).find(|it| it.text() == counter && it.is_target());
    // An inner loop may declare a counter of the same name.
    first.filter(|it| !it.is_child_of(Kind::Declarator))
}

/// The statement that runs most on the first map, among those that run far more than on its twins.
/// A few passes over the map's `cells` do not count, since a twin may leave each early.
pub fn outgrown<'t>(
    probes: &Probes<'t>,
    traces: &[Trace<'t>],
    (format, cells): (Format, usize),
) -> Option<(Node<'t>, u64)> {
    // A flood may look for a cell that is left in each of the few minutes that a twin takes.
    let passes = if format.has_walker() { 2 } else { 6 };
    let (first, twins) = traces.split_first()?;
    let counted = probes.sites.iter().enumerate().filter_map(|(at, site)| {
        let (Site::Statement(node) | Site::Condition(node)) = *site else { return None };
        let count = first.counts[at];
        let has_grown = twins.iter().all(|twin| count >= GROWTH * twin.counts[at]);
        (has_grown && count > passes * cells as u64 && node.loops().next().is_some())
            .then_some((node, count))
    });
    counted.rev().max_by_key(|&(_, count)| count)
}

/// Blames the loop that goes round most, if that is many times for each cell, as in a queue that is
/// walked to its end for each push.
pub fn blame_hottest<'t>(blame: &mut Blame<'_, 't>, trace: &Trace<'t>, cells: usize) {
    let loops = runs(blame.places.probes, trace)
        .filter_map(|(node, count)| Some((node.loops().next()?, count)));
    let hottest = loops.max_by_key(|&(_, count)| count);
    if let Some((the_loop, count)) = hottest.filter(|it| it.1 > MOST_RUNS_A_CELL * cells as u64) {
        let role = Role::Loop(blame.places.main_side());
        blame.tell(the_loop, role, LIKELY, |line| say::ran_often(line, count, cells));
    }
}

/// Blames the calls and loops that make a statement run so often. Gives the evidence for the name.
pub fn blame_repeats<'t>(
    blame: &mut Blame<'_, 't>,
    flaw: Flaw,
    map: &Map,
    (hot, count): (Node<'t>, u64),
) -> Message {
    let cells = map.cells.len();
    if flaw == Flaw::SearchPerSource {
        let (who, sources) = (blame.name(Side::Hazard), map.all(HAZARD).count());
        let places = blame.places;
        let step = places.steps(Side::Hazard).first().copied().unwrap_or(hot);
        // What is around the search's own loop, here and where it is called.
        let search = step.nearest_while().unwrap_or(step);
        let around = |node: Node<'t>| {
            Vec::from_iter(node.loops().take_while(|&it| Some(it) != places.cases))
        };
        let callers =
            places.callers(Side::Hazard).into_iter().filter(|&it| places.is_in_search(it));
        let starts =
            [around(search), callers.flat_map(|it| [vec![it], around(it)].concat()).collect()]
                .concat();
        if let Some((&start, others)) = starts.split_first() {
            blame.tell(start, Role::Loop(Side::Hazard), SURE, |line| {
                say::searched_again(line, &who, sources)
            });
            blame.suspect_these(others, Role::Loop(Side::Hazard), LIKELY);
        }
        blame.suspect(Role::Origin(Side::Hazard), LIKELY);
        return say::counted_sources(sources);
    }
    let scans = Vec::from_iter(hot.loops().take_while(|it| it.is(Kind::For)));
    let scan = hot.enclosing(Kind::Filter).or(scans.get(1).or(scans.first()).copied());
    let scan = scan.or(hot.loops().next()).unwrap_or(hot);
    blame.tell(scan, Role::Loop(Side::Hazard), SURE, |line| say::ran_often(line, count, cells));
    // The hot loop may be only that over the directions, in a function that the scan calls for each cell.
    let calls_hot =
        |it: &Node<'t>| it.call().is_some_and(|call| Some(call.name.text()) == hot.function_name());
    for call in hot.tree.all(Kind::Call).filter(calls_hot) {
        if let [_, outer, ..] = Vec::from_iter(call.loops().take_while(|it| it.is(Kind::For)))[..] {
            blame.suspect_these(&[outer], Role::Loop(Side::Hazard), SURE * 1.3);
        }
    }
    let starts_scan = |it: &Node<'t>| calls_hot(it) && blame.places.is_in_search(*it);
    // A function that only looks may stay as it is, and be called less often.
    let steps = blame.places.steps(Side::Hazard);
    let only_looks = steps.iter().all(|step| step.function_name() != hot.function_name());
    match hot.tree.all(Kind::Call).find(starts_scan).filter(|_| only_looks) {
        Some(call) => {
            blame.tell(call, Role::Loop(Side::Hazard), SURE * 1.2, say::scans_each_minute)
        }
        None => blame.suspect_these(&[hot], Role::Loop(Side::Hazard), LIKELY),
    }
    blame.suspect(Role::Step(Side::Hazard), LIKELY / 2.0);
    say::counted_minutes()
}

/// Blames what runs within a search, and goes over a whole list or table each time.
/// Says whether that is a list which serves as the queue.
pub fn blame_dear_calls(blame: &mut Blame, trace: &Trace) -> bool {
    let runs_often = |sentence: Node| {
        let runs = trace.sentences().filter(|it| it.range() == sentence.range());
        runs.count() >= LEAST_DEAR_RUNS
    };
    let is_dear = |node: &Node| {
        let is_dear_call = node.call().is_some_and(|call| {
            let takes_first = call.arguments.first().is_some_and(|it| it.number() == Some(0));
            let is_over_list = call.arguments.len() == 1 && OVER_A_LIST.contains(&call.name.text());
            DEAR_CALLS.contains(&call.name.text())
                || is_over_list
                || call.name.text() == "insert" && takes_first
        });
        let searches_list =
            node.comparisons().iter().any(|it| it.is_membership() && it.right.is(Kind::Name));
        (is_dear_call || searches_list) && node.sentence().is_some_and(runs_often)
    };
    for node in blame.places.probes.tree.root().descendants().filter(is_dear) {
        blame.tell(node, Role::Pop, LIKELY, say::goes_over_all);
    }
    let is_slow_pop =
        |node: &Node| slow_queue(*node).is_some() && node.sentence().is_some_and(runs_often);
    let pops = Vec::from_iter(blame.places.probes.tree.root().descendants().filter(is_slow_pop));
    pops.iter().for_each(|&pop| blame.tell(pop, Role::Pop, LIKELY * 1.2, say::moves_the_rest));
    // If nothing else is seen, the time goes where the searches go.
    for side in Side::BOTH {
        blame.suspect_these(
            &Vec::from_iter(blame.places.steps(side).pop()),
            Role::Step(side),
            LAST_RESORT,
        );
    }
    !pops.is_empty()
}
