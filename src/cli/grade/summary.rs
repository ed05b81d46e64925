//! What the tables say about the class as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use floodrun::judge::Verdict;
use floodrun::messages::{Message, grade as words};

use super::row::Row;

const MOST_MISTAKES: usize = 5;

/// Terms, each with what there is to say of it.
type List = Vec<(Message, Message)>;

/// The sentences under the table.
pub fn sentences(rows: &[Row]) -> Vec<Message> {
    let accepted = rows.iter().filter(|row| row.verdict() == Some(Verdict::Accepted)).count();
    let verdicts = by_frequency(rows.iter().map(|row| (row.code(), ())));
    let verdicts =
        Vec::from_iter(verdicts.iter().map(|(code, (), count)| format!("{code} {count}")));
    let is_cut_short = rows.iter().filter_map(Row::count).any(|count| count.tried < count.tests);
    let mut sentences = vec![words::summary(accepted, rows.len(), &verdicts.join(", "))];
    sentences.extend(is_cut_short.then(words::count_cut_short));
    sentences
}

/// The lists under those sentences, with their headings.
pub fn lists(rows: &[Row]) -> impl Iterator<Item = (Message, List)> {
    let lists = [(words::notes(), notes(rows)), (words::commonest_mistakes(), mistakes(rows))];
    lists.into_iter().filter(|(_, list)| !list.is_empty())
}

/// Each note once, under the names of the files that have it.
fn notes(rows: &[Row]) -> List {
    let mut notes = List::new();
    for row in rows {
        for note in row.notes() {
            let name = Message::arranged(|_| row.name.clone());
            match notes.iter_mut().find(|(_, known)| known == note) {
                Some((names, _)) => *names = Message::joined(&[names.clone(), name], ", "),
                None => notes.push((name, note.clone())),
            }
        }
    }
    notes
}

fn mistakes(rows: &[Row]) -> List {
    let named = rows.iter().flat_map(Row::mistakes).map(|mistake| (mistake.name, mistake.advice));
    let commonest = by_frequency(named).into_iter().take(MOST_MISTAKES);
    commonest.map(|(name, advice, count)| (words::mistake_count(name, count), advice())).collect()
}

/// Each name once, with its first value and its count. Ties go by name.
fn by_frequency<T>(
    items: impl Iterator<Item = (&'static str, T)>,
) -> Vec<(&'static str, T, usize)> {
    let mut counts = BTreeMap::new();
    for (name, value) in items {
        counts.entry(name).or_insert((name, value, 0)).2 += 1;
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|&(.., count)| Reverse(count));
    counts
}
