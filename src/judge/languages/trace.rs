//! What the readers of runtimes' traces share.

/// The error, and the lines that name places, with the innermost first.
pub type Trace<'a> = Option<(&'a str, Vec<&'a str>)>;

pub fn is_indented(line: &str) -> bool {
    line.starts_with([' ', '\t'])
}

pub fn is_call(line: &&str) -> bool {
    is_indented(line) && line.trim_start().starts_with("at ")
}
