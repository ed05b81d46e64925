//! Counts the cells of a safety map by their deadline.

use crate::store::field::{Field, Number, Numbers};

/// Few enough to stay in the cache for all the counts.
const NUMBERS_AT_ONCE: usize = 2048;

/// How many cells of a safety map are safe.
#[derive(Default)]
#[allow(missing_docs, dead_code, reason = "it is not released, and only front ends read it")]
pub struct Census {
    pub for_good: usize,
    pub for_a_while: usize,
    /// With no way out, but never covered.
    pub stranded: usize,
    /// With no way out, and covered.
    pub doomed: usize,
    /// The latest of the limited departures.
    pub last_minute: Option<u64>,
    /// The cells from which setting off at the departure is in time.
    pub in_time: usize,
}

/// `field` holds the results of the backward pass.
pub(super) fn count(field: &Field, departure: u64) -> Census {
    match field.numbers() {
        Numbers::Narrow(numbers) => count_numbers(numbers, departure),
        Numbers::Wide(numbers) => count_numbers(numbers, departure),
    }
}

/// Each kind of cell is a range of numbers, so all this is vector code.
fn count_numbers<N: Number>(numbers: &[N], departure: u64) -> Census {
    let (coding, mut census) = (N::CODING, Census::default());
    let (unlimited, mut latest) = (coding.last_minute + 2, N::of(0));
    let limits =
        [1, (departure + 1).min(unlimited), unlimited, coding.wall(), coding.waiting, coding.den()];
    for numbers in numbers.chunks(NUMBERS_AT_ONCE) {
        let [at_zero, late, limited, reached, reached_or_wall, not_stranded] =
            limits.map(|limit| {
                numbers.iter().map(|&number| u32::from(number < N::of(limit))).sum::<u32>() as usize
            });
        census.for_good += reached - limited;
        census.for_a_while += limited - at_zero;
        census.stranded += numbers.len() - not_stranded;
        census.doomed += at_zero + not_stranded - reached_or_wall;
        census.in_time += reached - late;
        let if_limited = |&number: &N| if number < N::of(unlimited) { number } else { N::of(0) };
        latest = numbers.iter().map(if_limited).fold(latest, N::max);
    }
    Census { last_minute: latest.into().checked_sub(1), ..census }
}
