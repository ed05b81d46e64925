//! The mistakes that the judge can name.

use super::contest::{TestInput, limits};
use crate::messages::{Message, mistakes as advice, parts};
use crate::{Format, Goal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    DryCellsBlocked,
    SealedHazardBlocks,
    CrashWithoutHazard,
    LastSourceOnly,
    FirstSourceOnly,
    SourcesOneByOne,
    TieAccepted,
    DiesOnLeaving,
    MidLevelFlood,
    ClockCountsCells,
    BorderStartMissed,
    SilentWithoutEscape,
    WalkerIgnoresWalls,
    HazardIgnoresWalls,
    HazardIgnored,
    SmallInfinity,
    NoVisitedMarks,
    MarkedWhenDequeued,
    MarginAtSafehouseOnly,
    SafehouseTieRefused,
    HazardSkipsStart,
    HazardEntersDen,
    OneTooFew,
    OneTooMany,
    WalkerEntersSource,
    DepthFirst,
    OneSourcePerRow,
    HazardPerDequeuedCell,
    HazardSpreadsInPlace,
    NoBoundsCheck,
    NegativeIndexWraps,
    UnreachedExitAccepted,
    SearchPerSource,
    RescanEachMinute,
    SetUpPerCase,
    HazardRevisitsCells,
    WidthHeightSwapped,
    StateSurvivesCase,
    ExtraOutput,
    WrongSpelling,
    SearchEndsWithHazard,
    CellsRevisited,
    EdgeMissed,
    SquareMapAssumed,
    WalkerDirectionMissed,
    WalkerMovesDiagonally,
    StartSwapped,
    WallTakenForExit,
    CoveredExitAccepted,
    HazardDirectionMissed,
    HazardMovesDiagonally,
    HazardStallsAtCorners,
    HazardTooLate,
    HazardTooEarly,
    NeverEscapes,
    MinutesMiscounted,
    FailsAfterAnswer,
    SomeSourcesIgnored,
    HazardSpreadsOnce,
    NoEscapeMisreported,
}

pub struct Mistake {
    pub flaw: Flaw,
    /// Appears in JSON, so it never changes.
    pub name: &'static str,
    applies: fn(Format) -> bool,
    pub advice: fn() -> Message,
}

fn always(_: Format) -> bool {
    true
}

fn counts_minutes(format: Format) -> bool {
    format != Format::Leetcode
}

fn is_leetcode(format: Format) -> bool {
    format == Format::Leetcode
}

fn has_cases(format: Format) -> bool {
    limits::of(format).cases > 1
}

fn has_den(format: Format) -> bool {
    format.goal() == Goal::Den
}

fn ends_at_edge(format: Format) -> bool {
    !format.goal().needs_exit()
}

const fn mistake(
    flaw: Flaw,
    name: &'static str,
    applies: fn(Format) -> bool,
    advice: fn() -> Message,
) -> Mistake {
    Mistake { flaw, name, applies, advice }
}

#[rustfmt::skip]
static MISTAKES: &[Mistake] = &[
    mistake(Flaw::DryCellsBlocked, "dry-cells-blocked", always, advice::dry_cells_blocked),
    mistake(Flaw::SealedHazardBlocks, "sealed-hazard-blocks", always, advice::sealed_hazard_blocks),
    mistake(Flaw::CrashWithoutHazard, "crash-without-hazard", always, advice::crash_without_hazard),
    mistake(Flaw::LastSourceOnly, "last-source-only", always, advice::last_source_only),
    mistake(Flaw::FirstSourceOnly, "first-source-only", always, advice::first_source_only),
    mistake(Flaw::SourcesOneByOne, "sources-one-by-one", always, advice::sources_one_by_one),
    mistake(Flaw::TieAccepted, "tie-accepted", counts_minutes, advice::tie_accepted),
    mistake(Flaw::DiesOnLeaving, "dies-on-leaving", always, advice::dies_on_leaving),
    mistake(Flaw::MidLevelFlood, "mid-level-flood", counts_minutes, advice::mid_level_flood),
    mistake(Flaw::ClockCountsCells, "clock-counts-cells", counts_minutes, advice::clock_counts_cells),
    mistake(Flaw::BorderStartMissed, "border-start-missed", ends_at_edge, advice::border_start_missed),
    mistake(Flaw::SilentWithoutEscape, "silent-without-escape", always, advice::silent_without_escape),
    mistake(Flaw::WalkerIgnoresWalls, "walker-ignores-walls", always, advice::walker_ignores_walls),
    mistake(Flaw::HazardIgnoresWalls, "hazard-ignores-walls", always, advice::hazard_ignores_walls),
    mistake(Flaw::HazardIgnored, "hazard-never-spreads", always, advice::hazard_never_spreads),
    mistake(Flaw::SmallInfinity, "small-infinity", counts_minutes, advice::small_infinity),
    mistake(Flaw::NoVisitedMarks, "no-visited-marks", counts_minutes, advice::no_visited_marks),
    mistake(Flaw::MarkedWhenDequeued, "marked-when-dequeued", counts_minutes, advice::marked_when_dequeued),
    mistake(Flaw::MarginAtSafehouseOnly, "margin-at-safehouse-only", is_leetcode, advice::margin_at_safehouse_only),
    mistake(Flaw::SafehouseTieRefused, "safehouse-tie-refused", is_leetcode, advice::safehouse_tie_refused),
    mistake(Flaw::HazardSkipsStart, "hazard-skips-start", is_leetcode, advice::hazard_skips_start),
    mistake(Flaw::HazardEntersDen, "hazard-enters-den", has_den, advice::hazard_enters_den),
    mistake(Flaw::OneTooFew, "one-minute-short", counts_minutes, advice::one_minute_short),
    mistake(Flaw::OneTooMany, "one-minute-over", counts_minutes, advice::one_minute_over),
    mistake(Flaw::WalkerEntersSource, "walker-enters-source", always, advice::walker_enters_source),
    mistake(Flaw::DepthFirst, "depth-first", counts_minutes, advice::depth_first),
    mistake(Flaw::OneSourcePerRow, "one-source-per-row", always, advice::one_source_per_row),
    mistake(Flaw::HazardPerDequeuedCell, "hazard-per-dequeued-cell", counts_minutes, advice::hazard_per_dequeued_cell),
    mistake(Flaw::HazardSpreadsInPlace, "hazard-spreads-in-place", counts_minutes, advice::hazard_spreads_in_place),
    mistake(Flaw::NoBoundsCheck, "no-bounds-check", counts_minutes, advice::no_bounds_check),
    mistake(Flaw::NegativeIndexWraps, "negative-index-wraps", counts_minutes, advice::negative_index_wraps),
    mistake(Flaw::UnreachedExitAccepted, "unreached-exit-accepted", counts_minutes, advice::unreached_exit_accepted),
    mistake(Flaw::SearchPerSource, "search-per-source", always, advice::search_per_source),
    mistake(Flaw::RescanEachMinute, "rescan-each-minute", counts_minutes, advice::rescan_each_minute),
    mistake(Flaw::SetUpPerCase, "set-up-per-case", has_cases, advice::set_up_per_case),
    mistake(Flaw::HazardRevisitsCells, "hazard-revisits-cells", counts_minutes, advice::hazard_revisits_cells),
    mistake(Flaw::WidthHeightSwapped, "width-height-swapped", counts_minutes, advice::width_height_swapped),
    mistake(Flaw::StateSurvivesCase, "state-survives-case", has_cases, advice::state_survives_case),
    mistake(Flaw::ExtraOutput, "extra-output", always, advice::extra_output),
    mistake(Flaw::WrongSpelling, "wrong-spelling", counts_minutes, advice::wrong_spelling),
    mistake(Flaw::SearchEndsWithHazard, "search-ends-with-hazard", counts_minutes, advice::search_ends_with_hazard),
    mistake(Flaw::CellsRevisited, "cells-revisited", always, advice::cells_revisited),
    mistake(Flaw::EdgeMissed, "edge-missed", counts_minutes, parts::edge_missed),
    mistake(Flaw::SquareMapAssumed, "square-map-assumed", counts_minutes, parts::square_map_assumed),
    mistake(Flaw::WalkerDirectionMissed, "walker-direction-missed", counts_minutes, parts::walker_direction_missed),
    mistake(Flaw::WalkerMovesDiagonally, "walker-moves-diagonally", counts_minutes, parts::walker_moves_diagonally),
    mistake(Flaw::StartSwapped, "start-row-column-swapped", counts_minutes, parts::start_row_column_swapped),
    mistake(Flaw::WallTakenForExit, "wall-taken-for-exit", ends_at_edge, parts::wall_taken_for_exit),
    mistake(Flaw::CoveredExitAccepted, "covered-exit-accepted", ends_at_edge, parts::covered_exit_accepted),
    mistake(Flaw::HazardDirectionMissed, "hazard-direction-missed", counts_minutes, parts::hazard_direction_missed),
    mistake(Flaw::HazardMovesDiagonally, "hazard-moves-diagonally", counts_minutes, parts::hazard_moves_diagonally),
    mistake(Flaw::HazardStallsAtCorners, "hazard-stalls-at-corners", counts_minutes, parts::hazard_stalls_at_corners),
    mistake(Flaw::HazardTooLate, "hazard-too-late", counts_minutes, parts::hazard_too_late),
    mistake(Flaw::HazardTooEarly, "hazard-too-early", counts_minutes, parts::hazard_too_early),
    mistake(Flaw::NeverEscapes, "never-escapes", counts_minutes, parts::never_escapes),
    mistake(Flaw::MinutesMiscounted, "minutes-miscounted", counts_minutes, parts::minutes_miscounted),
    mistake(Flaw::FailsAfterAnswer, "fails-after-answer", always, parts::fails_after_answer),
    mistake(Flaw::SomeSourcesIgnored, "some-sources-ignored", counts_minutes, parts::some_sources_ignored),
    mistake(Flaw::HazardSpreadsOnce, "hazard-spreads-once", counts_minutes, parts::hazard_spreads_once),
    mistake(Flaw::NoEscapeMisreported, "no-escape-misreported", counts_minutes, parts::no_escape_misreported),
];

pub fn possible_in(format: Format) -> impl Iterator<Item = &'static Mistake> {
    MISTAKES.iter().filter(move |mistake| (mistake.applies)(format))
}

/// A mistake that a program was found to make.
#[derive(Clone)]
pub struct Named {
    pub flaw: Flaw,
    pub name: &'static str,
    pub advice: fn() -> Message,
    /// A whole sentence that holds the name, and says which runs it rests on.
    pub evidence: Message,
    /// What an experiment saw, in a sentence without the name.
    symptom: Option<Message>,
    /// Inputs that the program fails because of this mistake.
    pub(super) shown_on: Vec<TestInput>,
}

#[derive(Default)]
pub struct Diagnosis {
    pub mistakes: Vec<Named>,
    /// How many runs the models were compared with.
    pub inputs_compared: usize,
    /// Whether none of the mistakes is known to cause the counterexample's failure.
    pub misses_counterexample: bool,
}

impl Flaw {
    pub fn mistake(self) -> &'static Mistake {
        MISTAKES.iter().find(|mistake| mistake.flaw == self).expect("every flaw has a row")
    }
}

impl Diagnosis {
    pub fn has(&self, flaw: Flaw) -> bool {
        self.mistakes.iter().any(|named| named.flaw == flaw)
    }

    /// A mistake that is named already keeps its evidence.
    pub fn push(&mut self, flaw: Flaw, evidence: Message) {
        self.add(flaw, evidence, None);
    }

    /// Names a mistake by a symptom, which is still worth telling if the name is withdrawn.
    pub(super) fn suggest(&mut self, flaw: Flaw, symptom: Message) {
        self.add(flaw, advice::symptom_of(&symptom, flaw.mistake().name), Some(symptom));
    }

    fn add(&mut self, flaw: Flaw, evidence: Message, symptom: Option<Message>) {
        if !self.has(flaw) {
            let (&Mistake { name, advice, .. }, shown_on) = (flaw.mistake(), Vec::new());
            self.mistakes.push(Named { flaw, name, advice, evidence, symptom, shown_on });
        }
    }

    /// Gives the symptom that suggested it.
    pub(super) fn withdraw(&mut self, flaw: Flaw) -> Option<Message> {
        self.mistakes.extract_if(.., |named| named.flaw == flaw).next()?.symptom
    }

    pub(super) fn note_shown(&mut self, flaw: Flaw, inputs: impl IntoIterator<Item = TestInput>) {
        if let Some(named) = self.mistakes.iter_mut().find(|named| named.flaw == flaw) {
            named.shown_on.extend(inputs);
        }
    }
}
