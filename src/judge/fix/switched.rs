//! One build that holds many edits, of which the opening of its input turns some on.
//!
//! That opening is a mark, the size of what follows, and the fuel, in 24 bytes. Then come the numbers
//! of three edits or, for a script, its whole edited text.

use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use super::edit::{Edit, applied};
use crate::judge::languages::Support;
use crate::judge::mistakes::Change;
use crate::judge::runner::Runner;
use crate::judge::source::{Source, SourceLanguage, prepare};
use crate::judge::syntax::{
    FUEL_FOR_A_ROUND, Kind, Node, Splice, Tree, Wrap, burners, spliced, wrapped,
};
use crate::judge::workshop::{Build, Failure, Order, Purpose, Submission, Workshop};

const MARK: char = '\u{1}';
const HEADER_BYTES: usize = 24;
pub const MOST_AT_ONCE: usize = 3;
/// Each further build leaves out the edits that the compiler refused.
const MOST_BUILDS: usize = 3;
/// The rounds of a search that an input is given: so many, and so many for each cell.
const ROUNDS: (u64, u64) = (4000, 50);
/// Opens the lines of each edit, so that a compiler's complaint can be traced to it.
const LABEL: &str = "/*edit ";

pub struct Switched<P> {
    pub program: P,
    /// The edits that it holds, by their places in the list. `None` for a script, which can take any.
    held: Option<HashSet<usize>>,
}

/// The input as the program is to see it.
pub fn without_switch(input: &str) -> &str {
    let size =
        input.strip_prefix(MARK).and_then(|rest| rest.split(' ').next()?.parse::<usize>().ok());
    size.and_then(|size| input.get(HEADER_BYTES + size..)).unwrap_or(input)
}

impl<P: Runner> Switched<P> {
    /// `None` if the language has no such builds, or this one fails.
    pub async fn build<W: Workshop<Program = P>>(
        workshop: &W,
        submission: &Submission,
        tree: &Tree<'_>,
        edits: &[Edit],
        deadline: Duration,
    ) -> Result<Option<Self>, Failure<W>> {
        let Some(support) = &tree.facts().switch else { return Ok(None) };
        let purpose = Purpose::Screening { deadline };
        if tree.facts().is_script {
            // The program stays below the switch, where it never runs, but shows what it will need.
            let whole = whole_script(submission, submission.source.clone());
            let source = Source { text: support.added_to(&whole.text), ..whole };
            let build = workshop.build(Order { source, purpose, is_wrapper: false }).await?;
            return Ok(build.ready().map(|program| Self { program, held: None }));
        }
        let has_hosts = |at: &usize| {
            // A variable that one host declares would be out of the others' sight.
            edits[*at].change != Change::StartLast
                && edits[*at].splices.iter().all(|it| host_of(tree, it).is_some())
        };
        let mut held = HashSet::from_iter((0..edits.len()).filter(has_hosts));
        let harnessed = submission.harnessed(&submission.source).ok().flatten();
        let called = harnessed.and_then(|(format, _)| format.row().function).map(|it| it.name);
        for _ in 0..MOST_BUILDS {
            let source = with_switches(tree, support, called, edits, &held);
            let labels = labels_by_line(&source.text);
            let words = match submission.build(workshop, source, purpose).await? {
                Build::Ready(program) => return Ok(Some(Self { program, held: Some(held) })),
                Build::Refused(words) => words,
            };
            let refused = Vec::from_iter(lines_in(&words).filter_map(|line| *labels.get(line)?));
            let before = held.len();
            held.retain(|at| !refused.contains(at));
            if held.len() == before {
                // Java minds a missing statement only later, where it would have mattered.
                held.retain(|&at| !edits[at].change.moves_statements());
            }
        }
        Ok(None)
    }

    pub fn holds(&self, edit: usize) -> bool {
        self.held.as_ref().is_none_or(|held| held.contains(&edit))
    }

    /// What turns on the `chosen` edits.
    pub fn switch(&self, submission: &Submission, edits: &[Edit], chosen: &[usize]) -> String {
        if self.held.is_some() {
            let number = |at: usize| chosen.get(at).map_or(0, |edit| edit + 1);
            return (0..MOST_AT_ONCE).map(|at| format!("{:7} ", number(at))).collect();
        }
        let edited =
            applied(&submission.source, &Vec::from_iter(chosen.iter().map(|&at| &edits[at])));
        let support = edited.language.facts().switch.as_ref().expect("it was built with one");
        let whole = whole_script(submission, with_fuel(edited, support));
        prepare(whole.language, &whole.text).text
    }
}

/// What goes before an input of so many cells.
pub fn opening(switch: &str, cells: usize) -> String {
    let fuel = FUEL_FOR_A_ROUND * (ROUNDS.0 + ROUNDS.1 * cells as u64);
    format!("{MARK}{:09} {fuel:012} {switch}", switch.len())
}

fn whole_script(submission: &Submission, source: Source) -> Source {
    submission.harnessed(&source).ok().flatten().map_or(source, |(_, whole)| whole)
}

fn with_fuel(source: Source, support: &Support) -> Source {
    let burners = Tree::parse_any(&source).map(|tree| burners(&tree, support));
    Source { text: wrapped(&source.text, burners.unwrap_or_default()), ..source }
}

/// The smallest node that holds the splice and can be chosen at run time, and whether it is a value.
fn host_of<'t>(tree: &'t Tree, splice: &Splice) -> Option<(Node<'t>, bool)> {
    tree.covering(&splice.range).lineage().take_while(|it| !it.has_error()).find_map(|node| {
        let is_in_function = node.lineage().any(|it| it.is(Kind::Block));
        let owner = node.lineage().skip(1).find(|it| !it.is(Kind::Parentheses))?;
        let is_first_value = owner.is(Kind::Declarator)
            && owner.assignment().is_some_and(|(_, value)| value == node && !value.is(Kind::List));
        let is_constant = node.sentence().is_some_and(|it| {
            ["const", "final", "static"].iter().any(|word| it.text().starts_with(word))
        });
        let is_value = match is_in_function {
            true => {
                owner.condition() == Some(node) && !node.is_literal()
                    || is_first_value && !is_constant && node.all(Kind::Function).next().is_none()
            }
            // C wants a constant there, and so does C++ for what gives a table its size.
            false if tree.source.language == SourceLanguage::C || node.number().is_none() => false,
            false => owner.is(Kind::List) || is_first_value && !sizes_a_table(owner),
        };
        let is_statement = node.kind().is_simple()
            || node.kind().is_loop()
            || matches!(node.kind(), Kind::If | Kind::Block);
        let is_whole = node.range() != splice.range || !node.is(Kind::Block);
        (is_value || is_statement && is_in_function && is_whole).then_some((node, is_value))
    })
}

fn sizes_a_table(declarator: Node) -> bool {
    let name = declarator.parts().next().map_or("", Node::text);
    declarator.tree.root().descendants().any(|it| it.is_field("size") && it.mentions(name))
}

/// `called` names the function that a site calls.
fn with_switches(
    tree: &Tree,
    support: &Support,
    called: Option<&str>,
    edits: &[Edit],
    held: &HashSet<usize>,
) -> Source {
    let text = &tree.source.text;
    let mut hosts: BTreeMap<_, BTreeMap<usize, Vec<&Splice>>> = BTreeMap::new();
    for &at in held {
        let host = |splice| host_of(tree, splice).expect("only those with hosts are held");
        let own = Vec::from_iter(edits[at].splices.iter().map(host));
        for (splice, (nearest, _)) in edits[at].splices.iter().zip(&own) {
            // A host's choices are copies of its plain text, which hold no switches.
            let around = own.iter().filter(|(other, _)| other.contains(*nearest));
            let &(host, is_value) =
                around.max_by_key(|it| it.0.range().len()).expect("it has its own");
            let key = (host.range().start, host.range().end, is_value);
            hosts.entry(key).or_default().entry(at).or_default().push(splice);
        }
    }
    let wrap_of = |((start, end, is_value), choices): (_, BTreeMap<usize, Vec<&Splice>>)| {
        let choice = |(at, splices): (usize, Vec<&Splice>)| {
            let (new, on) =
                (spliced(text, start..end, splices), format!("{}on({})", support.prefix, at + 1));
            let choice = if is_value {
                format!("{on} ? ({new}) :")
            } else {
                format!("if ({on}) {{ {new} }} else")
            };
            format!("\n{LABEL}{at}*/ {choice}")
        };
        let choices = String::from_iter(choices.into_iter().map(choice));
        let (before, after) = if is_value {
            (format!("({choices}\n{LABEL}none*/ ("), "))")
        } else {
            (format!("{{{choices}\n{LABEL}none*/ {{"), "}}")
        };
        Wrap { range: start..end, before, after: after.into() }
    };
    let mut wraps = openers(tree, support, called);
    wraps.extend(hosts.into_iter().map(wrap_of));
    let switched = with_fuel(Source { text: wrapped(text, wraps), ..*tree.source }, support);
    Source { text: support.added_to(&switched.text), ..switched }
}

/// What has the switch read before the input, and a run outlive a crash, where the language needs it.
fn openers(tree: &Tree, support: &Support, called: Option<&str>) -> Vec<Wrap> {
    let wrap = |node: Node, [before, after]: [&str; 2]| Wrap {
        range: node.range(),
        before: before.into(),
        after: after.into(),
    };
    let classes = tree.all(Kind::Members).filter(|it| it.lineage().count() == 3);
    let openings = classes.filter_map(|class| class.children().next());
    let (name, around) =
        called.map_or(("main", support.around_main), |it| (it, support.around_function));
    let mains = tree.all(Kind::Function).filter(|it| it.function_name() == Some(name));
    let mains = mains.filter_map(Node::body).map(|body| wrap(body, around));
    openings.map(|brace| wrap(brace, ["", support.in_each_class])).chain(mains).collect()
}

/// For each line, counted from 1, the edit that it belongs to.
fn labels_by_line(text: &str) -> Vec<Option<usize>> {
    let labels = text.lines().scan(None, |edit, line| {
        if let Some(label) = line.strip_prefix(LABEL) {
            *edit = label.split('*').next().and_then(|number| number.parse().ok());
        }
        Some(*edit)
    });
    [None].into_iter().chain(labels).collect()
}

/// The numbers in a compiler's `name:12:`.
fn lines_in(words: &str) -> impl Iterator<Item = usize> {
    let complaints =
        words.lines().filter(|line| line.contains("error") || line.contains("required from here"));
    complaints.filter_map(|line| line.split(':').skip(1).find_map(|part| part.parse().ok()))
}
