//! Blames the lines whose text alone gives them away.

use super::lines::Suspect;
use super::missed::quoted;
use crate::judge::syntax::{Kind, Oddity, Tree, oddities};
use crate::messages::oddities as say;

/// More than the line where a move went wrong, since that is often only the victim.
const WEIGHT: f32 = 14.0;
/// A search by recursion can be right, if it takes a cell again by a shorter way and the map is small.
const RECURSION: f32 = 9.0;
const UNMARKED: f32 = 7.0;
/// Some people put the next statement on the line of an `if`, and mean it.
const ONE_LINER: f32 = 7.0;

pub fn blame_oddities<'t>(tree: &'t Tree<'t>) -> Vec<Suspect> {
    let suspect = |oddity: Oddity| {
        let sentence = match oddity {
            Oddity::Local(_) => say::local,
            Oddity::Idle(_) => say::idle,
            Oddity::Comma(_) => say::comma,
            Oddity::Foregone(_) => say::foregone,
            Oddity::Repeated(_) => say::repeated,
            Oddity::SharedRows { .. } => say::shared_rows,
            Oddity::SharedTerm(_) => say::shared_term,
            Oddity::ThreeWays(_) => say::three_ways,
            Oddity::MixedInput(_) => say::mixed_input,
            Oddity::SetInTest(_) => say::set_in_test,
            Oddity::BareTime(_) => say::bare_time,
            Oddity::EmptyIf(_) => say::empty_if,
            Oddity::Recursion(_) => say::recursion,
            Oddity::Unset(_) => say::unset,
            Oddity::Unread(_) => say::unread,
            Oddity::AfterLoop(_) => say::after_loop,
            Oddity::LackingStep(_) => say::lacking_step,
            Oddity::WrongList(_) => say::wrong_list,
            Oddity::LostRead(_) => say::lost_read,
            Oddity::WindowsLines(_) => say::windows_lines,
            Oddity::Unbraced(_) => say::unbraced,
            Oddity::Unmarked(_) => say::unmarked,
        };
        let weight = match oddity {
            Oddity::Recursion(_) => RECURSION,
            Oddity::Unmarked(_) => UNMARKED,
            Oddity::Unbraced(next)
                if next.previous().is_some_and(|it| it.line() == next.line()) =>
            {
                ONE_LINER
            }
            _ => WEIGHT,
        };
        // A table's bracket may stand on the line above its numbers.
        let first = oddity.node().parts().next().filter(|_| oddity.node().is(Kind::List));
        let (line, code) = (first.unwrap_or(oddity.node()).line(), quoted(oddity.node()));
        Suspect { line, weight, why: sentence(line, &code), is_story: true }
    };
    oddities(tree).into_iter().map(suspect).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::source::{Source, SourceLanguage};

    #[test]
    fn a_statement_beside_an_if_weighs_less_than_one_indented_under_it() {
        let weights = ["if (a) b(); c();", "if (a)\n  b();\n  c();"].map(|body| {
            let text = format!("void f() {{\n{body}\n}}");
            let source = Source { language: SourceLanguage::Cpp, text };
            blame_oddities(&Tree::parse(&source).unwrap())[0].weight
        });
        assert!(weights[0] < weights[1], "{weights:?}");
    }
}
