//! Works out which problem a program is for.
//!
//! A program that is right for some problem answers that problem's probes, so runs count for most.
//! Only a program that fails them all is judged by its code, and its name only settles a tie.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Source;
use super::tokens::Kind;
use crate::format::row::{Genre, Prints};
use crate::judge::contest::map::HAZARD;
use crate::judge::contest::{self, TestInput, checker, limits};
use crate::judge::plain_inputs;
use crate::judge::runner::{Run, RunLimits, Runner};
use crate::judge::together::in_order;
use crate::judge::verdict::Verdict;
use crate::messages::{Message, common, problem as say};
use crate::problems::title;
use crate::{Format, problems};

/// The file and the folders nearest to it.
const TELLING_PATH_PARTS: usize = 3;
/// A bare number in a name is taken for one of this site's. It has other problems under the rest.
const USUAL_SITE: &str = "Baekjoon";
/// After so many close answers, no problem is tried that the code gives no sign of.
const SURELY_CLOSE: usize = 2;
const TOMATOES_IN_A_CUBE: &str = "7569";
const SEARCH_WORDS: [&str; 4] = ["queue", "deque", "bfs", "dfs"];

pub struct Choice {
    pub format: Format,
    /// Says which problem was taken, and on what evidence.
    pub note: Message,
    /// That evidence alone.
    pub reason: Message,
}

impl Choice {
    pub fn new(format: Format, reason: Message) -> Self {
        Self { format, note: say::taken(&title(format), &reason), reason }
    }
}

#[derive(Clone, Copy)]
struct Evidence {
    format: Format,
    /// The code quotes the start's and the hazard's symbols.
    has_symbols: bool,
    /// The code quotes what is printed when there is no escape.
    has_word: bool,
    /// It quotes that in the problem's own letter case.
    has_exact_word: bool,
    /// The code quotes what goes before each answer, and a run has printed it.
    quotes_label: bool,
    prints_label: bool,
    is_named: bool,
    /// Probes with an escape whose answers were right, or one minute out.
    close: usize,
    /// Probes that got as many answers as they have cases.
    in_shape: usize,
    /// Where the problem has several cases, whether some input of two got two answers.
    follows_cases: bool,
    passes_all: bool,
}

impl Evidence {
    fn in_code(&self) -> usize {
        usize::from(self.has_symbols) + usize::from(self.has_word)
    }

    /// Decides between twins, whose answers come equally close.
    fn likeness(&self) -> [bool; 5] {
        [
            self.passes_all,
            self.prints_label,
            self.has_exact_word,
            self.is_named,
            self.in_shape == 0 && self.quotes_label,
        ]
    }
}

/// The inner error asks for `--format`, and lists the problems that it could be.
pub async fn identify<R: Runner>(
    runner: &R,
    path: &str,
    source: &Source,
    limits: RunLimits,
) -> Result<Result<Choice, Message>, R::Error> {
    let mut all = read(path, source);
    let rank = |evidence: &Evidence| (evidence.in_code(), evidence.is_named);
    all.sort_by_key(|evidence| Reverse(rank(evidence)));
    if all.iter().all(|evidence| evidence.in_code() == 0) {
        // Rows of digits leave nothing to quote.
        all.sort_by_key(|it| {
            (!it.is_named, !it.format.row().has_digits() || problems::is_array(it.format))
        });
    }
    let quotes_symbols = all.iter().any(|evidence| evidence.has_symbols);
    let is_named_for_digits = all.iter().any(|it| it.is_named && it.format.row().has_digits());
    let (mut passed_at, mut has_hung, mut has_come_close, mut close_to) =
        (None, false, false, None);
    for evidence in &mut all {
        // Another problem's input can make a right program hang, so no run is made without need.
        let is_long_shot = rank(evidence) == (0, false)
            && (has_come_close || quotes_symbols || has_hung && !quoted(source).is_empty());
        if passed_at.is_some_and(|passed| rank(evidence) < passed) || is_long_shot {
            break;
        }
        // Code that quotes no symbol, under the name of a map of digits, reads no map of letters.
        if is_named_for_digits
            && rank(evidence) == (0, false)
            && !evidence.format.row().has_digits()
        {
            continue;
        }
        // A program that answers one problem's inputs can read no other's, unless they are twins.
        if close_to.is_some_and(|it| !are_twins(it, evidence.format)) && !evidence.is_named {
            continue;
        }
        has_hung |= try_out(runner, evidence, limits).await? && evidence.in_code() > 0;
        passed_at = passed_at.or(evidence.passes_all.then(|| rank(evidence)));
        has_come_close |= evidence.close >= SURELY_CLOSE;
        let is_sure = evidence.close >= SURELY_CLOSE && evidence.has_symbols;
        close_to = close_to.or(is_sure.then_some(evidence.format));
    }
    all.sort_by_key(|evidence| Format::ALL.iter().position(|&it| it == evidence.format));
    let last_resort =
        || only_readable(&all, source).or_else(|| by_shared_title(&all, path, source));
    Ok(weigh(&without_twins(&all)).or_else(|advice| last_resort().ok_or(advice)))
}

/// The tomatoes share their title only with a problem whose box has a third side.
fn by_shared_title(all: &[Evidence], path: &str, source: &Source) -> Option<Choice> {
    let file = path.rsplit(['/', '\\']).next()?.to_lowercase();
    let has_other_number = file.split(|it: char| !it.is_ascii_digit()).any(|it| it.len() >= 4)
        || [path, &source.text].iter().any(|it| it.contains(TOMATOES_IN_A_CUBE));
    let opens_word = |title: &&str| {
        let mut places = file.match_indices(title);
        places.any(|(at, _)| !file[..at].ends_with(|it: char| it.is_ascii_alphabetic()))
    };
    let is_titled = |format: &Format| {
        let row = format.row();
        let is_own_program = row.genre() == Genre::Flood && row.function.is_none();
        is_own_program && [row.name, row.title[1]].iter().any(opens_word)
    };
    let format = all.iter().map(|it| it.format).find(is_titled)?;
    let is_plain = all.iter().all(|it| it.in_code() == 0) && !has_other_number;
    (is_plain && most_indices(source) == 2).then(|| Choice::new(format, say::by_code_and_name()))
}

/// The most brackets that follow one another, as the two of `box[row][col]`.
fn most_indices(source: &Source) -> usize {
    let (mut open, mut just_closed, mut most) = (Vec::new(), 0, 0);
    for token in source.outline().tokens {
        if token.is("[") {
            open.push(just_closed + 1);
        }
        just_closed = if token.is("]") { open.pop().unwrap_or(0) } else { 0 };
        most = most.max(just_closed);
    }
    most
}

/// Rows of digits leave nothing to quote, so a search that can read only one such input is for that.
fn only_readable(all: &[Evidence], source: &Source) -> Option<Choice> {
    let text = source.text.to_lowercase();
    let is_search = SEARCH_WORDS.iter().any(|word| text.contains(word));
    match Vec::from_iter(all.iter().filter(|it| it.in_shape == plain_inputs::COUNT))[..] {
        [one] if is_search && one.format.row().has_digits() => {
            Some(Choice::new(one.format, say::by_code_and_layout()))
        }
        _ => None,
    }
}

/// Without strings of several lines, which are comments or samples.
fn quoted(source: &Source) -> Vec<&str> {
    let tokens = source.outline().tokens.into_iter();
    let strings = tokens.filter(|token| token.kind == Kind::Text).map(|token| token.text);
    strings.filter(|text| !text.contains('\n')).collect()
}

fn read(path: &str, source: &Source) -> Vec<Evidence> {
    let contests = problems::all;
    let mut places = path.rsplit(['/', '\\']).take(TELLING_PATH_PARTS).chain([&*source.text]);
    let naming_place = places.find(|place| contests().any(|format| names(place, format)));
    let quoted = quoted(source);
    let evidence = |format: Format| {
        let [start, _, hazard, ..] = format.row().symbols;
        let quotes = |symbol: u8| {
            let is_of_map =
                |text: &&&str| text.bytes().all(|byte| format.row().symbols.contains(&byte));
            quoted.iter().filter(is_of_map).any(|text| text.as_bytes().contains(&symbol))
        };
        let has_symbols = !format.row().has_digits() && quotes(start) && quotes(hazard);
        // Countless other problems print `NO` or -1.
        let word_tells = has_symbols || format.row().prints == Prints::Minutes;
        let word = format.row().no_escape.to_uppercase();
        let label = format.row().case_label.map_or("", |(before, _)| before.trim());
        Evidence {
            format,
            has_symbols,
            has_word: word_tells && quoted.iter().any(|text| text.to_uppercase().contains(&word)),
            has_exact_word: quoted.iter().any(|text| text.contains(format.row().no_escape)),
            prints_label: false,
            quotes_label: !label.is_empty() && quoted.iter().any(|text| text.starts_with(label)),
            is_named: naming_place.is_some_and(|place| names(place, format)),
            close: 0,
            in_shape: 0,
            follows_cases: limits::of(format).cases == 1,
            passes_all: false,
        }
    };
    let mut all = Vec::from_iter(contests().map(evidence));
    // A later twin needs some sign in the code to be worth its runs.
    let first_twin = |format: Format| contests().find(|&it| are_twins(it, format));
    all.retain(|it| {
        let is_own_word =
            |first: Format| it.has_exact_word && first.row().no_escape != it.format.row().no_escape;
        it.is_named
            || it.quotes_label
            || first_twin(it.format).is_some_and(|first| first == it.format || is_own_word(first))
    });
    all
}

/// The likeliest of each set of twins, or else the first.
fn without_twins(all: &[Evidence]) -> Vec<Evidence> {
    let is_best = |one: &&Evidence| {
        let twins = all.iter().filter(|it| are_twins(it.format, one.format));
        twins.min_by_key(|it| Reverse(it.likeness())).is_some_and(|it| it.format == one.format)
    };
    all.iter().filter(is_best).copied().collect()
}

/// Whether they have the same input, and differ only in the words that are printed.
fn are_twins(one: Format, other: Format) -> bool {
    let key = |format: Format| (format.row().layout, format.row().symbols, format.row().prints);
    key(one) == key(other)
}

/// Whether the text holds the problem's number, or a title that no other problem has.
pub fn names(text: &str, format: Format) -> bool {
    let text = text.to_lowercase();
    let mut numbers = text.split(|symbol: char| !symbol.is_ascii_digit());
    numbers.any(|number| number.trim_start_matches('0') == format.alias())
        || format.row().titles.iter().any(|title| text.contains(title))
}

/// Says whether the program hung. That ends its trial, unless a lack of hazard may be the cause.
async fn try_out<R: Runner>(
    runner: &R,
    evidence: &mut Evidence,
    limits: RunLimits,
) -> Result<bool, R::Error> {
    let (mut passes_all, mut has_hung) = (true, false);
    let inputs = plain_inputs::inputs(evidence.format);
    let (jobs, mut ahead) = (runner.jobs().max(1), VecDeque::new());
    for (at, input) in inputs.iter().enumerate() {
        if ahead.is_empty() {
            let next = inputs[at..].iter().take(jobs);
            ahead.extend(
                in_order(jobs, next.map(|it| plain_inputs::run(runner, it, limits))).await?,
            );
        }
        let grids = input.grids();
        let Some(run) = ahead.pop_front().flatten() else {
            let has_hazard = input.maps[0].cells.contains(&HAZARD);
            if has_hazard || !evidence.has_symbols || evidence.in_shape == 0 {
                return Ok(true);
            }
            (passes_all, has_hung) = (false, true);
            continue;
        };
        let answers = contest::answers(input.format, &grids)?;
        passes_all &= run.verdict == Verdict::Accepted
            && checker::check(input.format, &grids, &answers, &run.output).is_ok();
        // Many beginners' programs add two numbers, which is one over the answer to a plain maze.
        let is_sum = run.output.trim() == (grids[0].rows() + grids[0].cols()).to_string()
            && input.format.row().genre() == Genre::Maze;
        evidence.close += usize::from(!is_sum && comes_close(&run.output, &answers.concat()));
        let label = input.format.row().split_label(run.output.trim());
        evidence.prints_label |= label.is_some_and(|(label, _)| !label.is_empty());
        let fits = is_in_shape(&run, input);
        evidence.in_shape += usize::from(fits);
        evidence.follows_cases |= fits && input.maps.len() > 1;
    }
    evidence.passes_all = passes_all;
    if evidence.has_symbols && evidence.in_shape > 0 && !evidence.follows_cases {
        // The probe with two cases has one without a hazard, which may be all that is wrong.
        let [.., no_escape, short_way] = inputs.map(|input| input.maps);
        let input = TestInput { format: evidence.format, maps: [no_escape, short_way].concat() };
        let run = plain_inputs::run(runner, &input, limits).await?;
        evidence.follows_cases = run.is_some_and(|run| is_in_shape(&run, &input));
    }
    Ok(has_hung)
}

/// Whether the output ends in about the right numbers. Small ones could be luck.
fn comes_close(output: &str, answer: &str) -> bool {
    let numbers = |text: &str| -> Vec<u64> {
        text.split_whitespace().rev().filter_map(|word| word.parse().ok()).collect()
    };
    let (printed, right) = (numbers(output), numbers(answer));
    right.iter().any(|&number| number >= plain_inputs::LEAST_TELLING_ANSWER)
        && printed.len() >= right.len()
        && printed.iter().zip(right).all(|(printed, right)| printed.abs_diff(right) <= 1)
}

fn is_in_shape(run: &Run, input: &TestInput) -> bool {
    run.verdict == Verdict::Accepted
        && checker::answer_words(input.format, &run.output).count() == input.maps.len()
}

fn weigh(all: &[Evidence]) -> Result<Choice, Message> {
    let among = |some: &[Evidence], test: &dyn Fn(&Evidence) -> bool| -> Vec<Evidence> {
        some.iter().copied().filter(test).collect()
    };
    let named = among(all, &|one| one.is_named);
    let take = |one: &Evidence, reason: Message| {
        let mut choice = Choice::new(one.format, reason);
        if let ([other], false) = (&named[..], one.is_named) {
            choice.note = say::despite_name(&choice.note, &title(other.format));
        }
        Ok(choice)
    };

    let mut left = among(all, &|one| one.passes_all);
    if left.is_empty() {
        // One near miss can be luck, unless the code bears it out. Against a name, so can several.
        let is_overruled = |one: &Evidence| {
            !one.is_named && named.iter().any(|it| it.format.row().site == USUAL_SITE)
        };
        left = among(all, &|one| match one.in_code() {
            0 => one.close > 1 && !is_overruled(one),
            _ => one.close > 0,
        });
    }
    if let [one] = &left[..] {
        return take(one, say::by_trial());
    }
    if left.is_empty() {
        left = among(all, &|one| one.has_symbols && one.has_word);
    }
    if left.is_empty() {
        left = among(all, &|one| one.in_code() > 0);
    }
    match (&left[..], &named[..]) {
        ([], [one]) if one.format.row().site == USUAL_SITE => return take(one, say::by_name()),
        ([], _) => return Err(common::with_help(&say::unknown(), &ask(problems::all()))),
        // `IMPOSSIBLE` alone is printed for many problems, but it never leaves only one.
        ([one], _) if one.is_named || named.is_empty() || one.in_code() == 2 => {
            return take(one, say::by_code());
        }
        _ => {}
    }

    // The same symbols, with or without a count of cases.
    // A faulty program may crash on some kinds of map, so it need not answer all.
    let fitting = among(&left, &|one| {
        one.has_symbols && one.follows_cases && 2 * one.in_shape >= plain_inputs::COUNT
    });
    let most = fitting.iter().map(|one| one.in_shape).max();
    let fitting = among(&fitting, &|one| Some(one.in_shape) == most);
    match (&fitting[..], &among(&left, &|one| one.is_named)[..]) {
        ([one], _) if one.is_named || named.is_empty() => take(one, say::by_code_and_layout()),
        ([] | [_, _, ..], [one]) => take(one, say::by_code_and_name()),
        _ => {
            let is_left = |one: &Evidence| left.iter().any(|other| other.format == one.format);
            let possible = among(all, &|one| one.is_named || is_left(one));
            Err(common::with_help(&say::several(), &ask(possible.iter().map(|one| one.format))))
        }
    }
}

fn ask(possible: impl Iterator<Item = Format> + Clone) -> Message {
    let list = Message::arranged(|language| {
        let line = |format: Format| {
            format!("\n  --format {:10} {}", format.name(), title(format).text(language))
        };
        possible.clone().map(line).collect()
    });
    say::choose(&list)
}
