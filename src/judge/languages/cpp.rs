use super::c;
use super::facts::Facts;
use crate::judge::source::{Outline, solution_class};
use crate::messages::safe::as_text;

pub static FACTS: Facts = Facts {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    harness: Some(harness),
    ..c::FACTS
};

fn harness(outline: &Outline, path: &str) -> Option<String> {
    let (text, class) =
        (outline.text, solution_class::name(&outline.tokens, |token| token.depth == 0)?);
    let harness = include_str!("harness/leetcode.hpp");
    let path = as_text(path).replace('\\', "\\\\").replace('"', "\\\"");
    Some(format!(
        "{harness}#define main main_beside_the_class\n#line 1 \"{path}\"\n{text}\n\n#undef main\n\
         signed main() {{ return floodrun_harness::answer<{class}>(); }}\n"
    ))
}
