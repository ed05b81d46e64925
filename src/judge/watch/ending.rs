//! Blames the lines that turn a search into an answer, where no move was seen to go wrong.

use std::collections::HashSet;

use super::blame::{Blame, CAUSE, GUESS, SCENE};
use super::roles::{Event, events};
use super::trace::{Step, Trace};
use super::truth::Truth;
use crate::format::row::UNLIMITED_MARGIN;
use crate::judge::contest::map::START;
use crate::judge::mistakes::{Role, Side};
use crate::judge::syntax::{Guard, Kind, Node, guards_of, is_given, is_print};
use crate::messages::lines as say;
use crate::messages::safe::excerpt;

const MOST_QUOTED: usize = 40;

/// The number that the program printed, and the right one. `None` is no escape.
type Numbers = [Option<i64>; 2];

fn output(trace: &Trace) -> String {
    excerpt(&trace.output.trim().replace('\n', " "), MOST_QUOTED)
}

fn last_print<'t>(blame: &Blame<'_, 't>, trace: &Trace<'t>) -> Option<Node<'t>> {
    trace.sentences().rfind(|it| blame.places.answers.prints.contains(it))
}

pub fn blame_answer<'t>(
    blame: &mut Blame<'_, 't>,
    truth: &Truth,
    trace: &Trace<'t>,
    numbers: Numbers,
) {
    let (places, walker, output) = (blame.places, blame.name(Side::Walker), output(trace));
    let [has_escaped, can_escape] = numbers.map(|number| number.is_some());
    let is_count =
        |it: Node| it.descendants().any(|it| it.is(Kind::Increment) || it.operator() == "+=");
    let settles = |it: &Node<'t>| {
        places.answers.settlers.contains(it) && places.is_in_search(*it) && !is_count(*it)
    };
    if output.is_empty()
        && let Some(search) = places.main_loop()
    {
        blame.tell(search, Role::Loop(places.main_side()), 2.0 * SCENE, say::ended_in_silence);
    }
    let exit = truth.route().and_then(|route| route.last().copied());
    let from_find = Vec::from_iter(trace.sentences().skip_while(|it| !settles(it)));
    let stores = |it: &&Node<'t>| {
        places.answers.flow.contains(it)
            && places.is_in_search(**it)
            && it.is(Kind::Statement)
            && it.all(Kind::Increment).next().is_none()
            && it.all(Kind::Assignment).all(|it| it.assignment().is_some())
    };
    if let Some(start) = exit.filter(|&it| truth.map.cells[it] == START && numbers[0] != Some(0)) {
        blame.tell_of(Role::StartTest, SCENE, |line| {
            say::exit_unseen(line, &walker, truth.map.cell(start))
        });
        blame.suspect(Role::Origin(Side::Walker), GUESS);
    } else if let Some(&again) = from_find.iter().skip(2).rfind(stores).filter(|_| {
        places.format.has_walker() && (can_escape && numbers[0] > numbers[1] || !has_escaped)
    }) {
        let found = from_find[0];
        let beside = found.parent().into_iter().flat_map(Node::parts);
        let leaves_inner =
            |it: &Node<'t>| it.is(Kind::Break) && it.loops().next() != places.main_loop();
        match beside.filter(leaves_inner).last() {
            Some(jump) => blame.tell(jump, Role::ExitTest, SCENE + CAUSE, say::left_inner_loop),
            None => blame.tell(again, Role::Answer, SCENE, |line| say::went_on(line, found.line())),
        }
        blame.suspect(Role::ExitTest, CAUSE);
    } else if let Some(settler) = trace.sentences().rfind(settles).filter(|_| has_escaped) {
        let test = Vec::from_iter(settler.enclosing(Kind::If).and_then(Node::condition));
        // A flag says only that there is a way out, and not how long it is.
        let is_flag = settler.all(Kind::Boolean).next().is_some();
        let (own, its_test) = match can_escape {
            true if is_flag => (GUESS, GUESS),
            true => (SCENE, CAUSE),
            false => (CAUSE, SCENE),
        };
        blame.tell(settler, Role::Answer, own, |line| say::settled(line, &output));
        blame.suspect_these(&test, Role::ExitTest, its_test);
    } else if let Some(exit) = exit.filter(|_| !has_escaped && places.knows(Side::Walker)) {
        blame.tell_of(Role::ExitTest, SCENE, |line| {
            say::exit_unseen(line, &walker, truth.map.cell(exit))
        });
    } else {
        blame.suspect(Role::ExitTest, GUESS);
    }
    blame_passing_over(blame, trace, numbers[1]);
    // A line that only passes a number on is less likely at fault than the one that counts.
    let has_sum = |it: Node| it.all(Kind::Binary).any(|it| ["+", "-"].contains(&it.operator()));
    let works_it_out =
        |it: Node| has_sum(it) && it.all(Kind::Number).next().is_some() && !is_count(it);
    let is_miscounted = has_escaped && can_escape && !places.of(Role::Clock).is_empty();
    let mut given = trace.sentences().filter(|it| places.answers.flow.contains(it));
    let is_passed_on = is_miscounted && !given.next_back().is_some_and(works_it_out);
    let (of_print, of_clock) = if is_passed_on { (GUESS, SCENE) } else { (CAUSE, GUESS) };
    match last_print(blame, trace) {
        Some(print) => {
            blame.tell(print, Role::Answer, of_print, |line| say::printed(line, &output));
            if let Some(result) = result_behind(blame, trace, print) {
                blame.tell(result, Role::Answer, of_print * 1.1, |line| {
                    say::returned(line, &output)
                });
            }
        }
        None => blame.suspect(Role::Answer, CAUSE),
    }
    // A print of a variable or a call says less than the line that picked its value.
    let picks = |it: &Node<'t>| {
        places.answers.flow.contains(it)
            && !places.answers.prints.contains(it)
            && it.entries().next().is_some()
            && !places.main_loop().is_some_and(|search| search.contains(*it))
    };
    if let Some(picker) = trace.sentences().rfind(picks).filter(|_| has_escaped) {
        let is_its_own = |it: &Event| picker.contains(places.probes.usages[it.usage].node);
        let read = events(places.probes, trace).into_iter().rfind(is_its_own);
        let cell = read.and_then(|it| places.roles.cell(truth.map, &it));
        let exit = exit.filter(|_| places.format.goal().needs_exit());
        blame.tell(picker, Role::Answer, SCENE + 1.0, |line| match cell.zip(exit) {
            Some((at, exit)) if at != exit && picker.all(Kind::Binary).next().is_none() => {
                say::took_wrong_cell(line, truth.map.cell(at), truth.map.cell(exit))
            }
            _ => say::settled(line, &output),
        });
    }
    if is_miscounted {
        blame.suspect(Role::Clock, of_clock);
    }
}

/// The `return` of the search's own function, if the `print` only passes its value on.
fn result_behind<'t>(
    blame: &Blame<'_, 't>,
    trace: &Trace<'t>,
    print: Node<'t>,
) -> Option<Node<'t>> {
    let search = blame.places.main_loop()?.function_name();
    let is_result = |it: &Node<'t>| {
        it.is(Kind::Return)
            && it.function_name() == search
            && blame.places.answers.flow.contains(it)
    };
    let passes_on = print.function_name() != search && print.all(Kind::Number).next().is_none();
    trace.sentences().rfind(is_result).filter(|_| passes_on)
}

/// Blames the test before a line that has the `right` answer written out, and did not run.
fn blame_passing_over<'t>(blame: &mut Blame<'_, 't>, trace: &Trace<'t>, right: Option<i64>) {
    let places = blame.places;
    let answer = right.map_or(places.format.row().no_escape.into(), |it| it.to_string());
    let has_run = |node: Node<'t>| trace.sentences().any(|it| it == node);
    let gives_it = |it: &&Node<'t>| {
        let is_answer = |it: Node| is_given(it) && it.unquoted() == answer;
        it.descendants().any(is_answer) && !has_run(**it)
    };
    for &unused in places.answers.flow.iter().filter(gives_it) {
        let has_refused = |guard: &Guard<'t>| {
            let last = trace.steps.iter().rev().find_map(|step| match *step {
                Step::Condition(test, holds) if test == guard.condition => Some(holds),
                _ => None,
            });
            last == Some(!guard.admits)
        };
        if let Some(Guard { condition: test, .. }) = guards_of(unused).into_iter().find(has_refused)
        {
            blame.tell(test, Role::ExitTest, CAUSE, |line| {
                say::passed_over(line, unused.line(), &answer)
            });
        }
    }
}

/// Blames the print of something that is no answer at all, such as a whole table.
pub fn blame_other_output<'t>(blame: &mut Blame<'_, 't>, trace: &Trace<'t>) {
    let prints = trace.sentences().filter(|it| blame.places.answers.prints.contains(it));
    match Vec::from_iter(prints).split_last() {
        Some((&only, [])) => blame.tell(only, Role::Answer, 2.0 * SCENE, |line| {
            say::gave_no_answer(line, &output(trace))
        }),
        Some((_, earlier)) => {
            let mut known = HashSet::new();
            for &print in earlier.iter().filter(|&&it| known.insert(it)) {
                blame.tell(print, Role::Answer, SCENE + CAUSE, say::prints_early);
            }
        }
        None => {}
    }
    let last_return =
        trace.sentences().rfind(|it| it.is(Kind::Return) && blame.places.answers.flow.contains(it));
    if let Some(bare) = last_return.filter(|it| it.parts().next().is_none()) {
        blame.tell(bare, Role::Answer, 4.0 * SCENE, say::returned_nothing);
    }
}

/// Whether it names nothing but what prints. A name may also hide in the braces of a string.
fn is_constant(answer: Node) -> bool {
    answer.all(Kind::Name).count() == usize::from(is_print(answer))
        && answer.descendants().any(Node::is_literal)
        && !answer.text().contains('{')
}

/// Blames the line that gave an answer which owes nothing to the search. Says whether there was one.
pub fn blame_shortcut<'t>(blame: &mut Blame<'_, 't>, trace: &Trace<'t>) -> bool {
    let (places, output) = (blame.places, output(trace));
    if let [only] = places.answers.prints[..]
        && is_constant(only)
        && only.enclosing(Kind::If).is_none()
        && trace.sentences().any(|it| it == only)
    {
        blame.tell(only, Role::Answer, 2.0 * SCENE, |line| say::always_answers(line, &output));
        return true;
    }
    let Some(search) = places.main_loop() else { return false };
    let is_given = |it: &Node<'t>| {
        places.answers.settlers.contains(it)
            && (it.is(Kind::Return) || places.answers.prints.contains(it))
    };
    let test = trace.sentences().find(is_given).and_then(|it| it.enclosing(Kind::If)?.condition());
    let test = test.filter(|_| !trace.sentences().any(|it| search.contains(it)));
    test.map(|test| {
        blame.tell(test, Role::ExitTest, 2.0 * SCENE, |line| say::answered_early(line, &output))
    })
    .is_some()
}

/// For the problem that asks how long the walker can wait.
pub fn blame_margin<'t>(
    blame: &mut Blame<'_, 't>,
    truth: &Truth,
    trace: &Trace<'t>,
    [printed, right]: Numbers,
) {
    let ([hazard, walker], output) = (Side::BOTH.map(|side| blame.name(side)), output(trace));
    let is_unlimited = |margin: Option<i64>| margin == Some(UNLIMITED_MARGIN as i64);
    let wait = printed.and_then(|it| u64::try_from(it).ok()).filter(|_| !is_unlimited(printed));
    let Some(print) = last_print(blame, trace) else { return };
    if is_unlimited(right) && wait.is_some() {
        return blame.tell(print, Role::Answer, SCENE, |line| {
            say::gave_a_limit(line, &output, &walker, UNLIMITED_MARGIN)
        });
    }
    match wait.and_then(|wait| Some((wait, truth.cut_after(wait)?))) {
        Some((wait, cut)) => blame.tell_of(Role::Race, SCENE, |line| {
            say::waited_too_long(line, &walker, &hazard, wait, cut.cell, [cut.walker, cut.hazard])
        }),
        None => blame.suspect(Role::Race, CAUSE),
    }
    blame.tell(print, Role::Answer, GUESS, |line| say::printed(line, &output));
}
