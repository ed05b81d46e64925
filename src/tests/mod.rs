//! Goes through every problem, language and mistake.

mod records;
mod tables;

use crate::Format;

fn problems() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|format| format.is_contest())
}
