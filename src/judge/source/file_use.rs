//! What a program does with a path, as far as its text tells.

use std::ops::Range;

use super::tokens::{Kind, Token, places, starts_with};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// With no mode, which mostly means to read.
    Opens,
    Reads,
    Overwrites,
    /// It appends, or insists on a new file, so none may be there before it.
    Adds,
}

pub const OPENERS: [&str; 12] = [
    "open",
    "Open",
    "fopen",
    "freopen",
    "ifstream",
    "File",
    "FileReader",
    "FileInputStream",
    "readFileSync",
    "createReadStream",
    "read_to_string",
    "ReadFile",
];
/// A string given to one of these is always a path.
pub const FILE_WRITERS: [&str; 9] = [
    "ofstream",
    "FileWriter",
    "FileOutputStream",
    "PrintWriter",
    "PrintStream",
    "writeFileSync",
    "appendFileSync",
    "createWriteStream",
    "WriteFile",
];
/// Functions that take a path, and methods of one.
const OTHER_WRITERS: [&str; 14] = [
    "create",
    "Create",
    "write",
    "writeFile",
    "writeString",
    "writeText",
    "writeBytes",
    "write_text",
    "write_bytes",
    "newBufferedWriter",
    "newOutputStream",
    "bufferedWriter",
    "printWriter",
    "outputStream",
];
const ADDERS: [&str; 6] =
    ["appendFile", "appendFileSync", "appendText", "create_new", "createFile", "createNewFile"];
const WRITING_FLAGS: [&str; 5] = ["out", "trunc", "O_WRONLY", "O_CREAT", "O_CREATE"];
const ADDING_FLAGS: [&str; 5] = ["app", "O_APPEND", "O_EXCL", "APPEND", "CREATE_NEW"];
/// These make a path of a string, and open nothing.
const PATH_MAKERS: [&str; 8] = ["File", "Path", "toPath", "get", "of", "join", "Join", "resolve"];
/// As in `name = "a.txt"; file = new File(name);`.
const MOST_VARIABLES: usize = 2;
/// Bounds the search for a bracket, so that a long table of strings takes linear time.
const LONGEST_CALL: usize = 64;

/// Of the string at this place, and of a variable that holds it.
pub fn uses(tokens: &[Token], at: usize) -> Vec<Use> {
    follow(tokens, at, MOST_VARIABLES)
}

fn follow(tokens: &[Token], at: usize, variables_left: usize) -> Vec<Use> {
    let mut path = at..at + 1;
    while let Some(call) = method_on(tokens, &path).or_else(|| call_around(tokens, &path)) {
        if !tokens[call.start].is_any(&PATH_MAKERS) {
            return Vec::from_iter(use_in(tokens, call));
        }
        path = path.start.min(call.start)..call.end;
    }
    let Some(variable) = variable_set_to(&tokens[..path.start]).filter(|_| variables_left > 0)
    else {
        return Vec::new();
    };
    let mentions = (path.end..tokens.len()).filter(|&at| tokens[at].is(variable));
    let until_reassigned = mentions.take_while(|&at| !starts_with(&tokens[at + 1..], &["="]));
    until_reassigned.flat_map(|at| follow(tokens, at, variables_left - 1)).collect()
}

/// From the method's name to the closing bracket.
fn method_on(tokens: &[Token], value: &Range<usize>) -> Option<Range<usize>> {
    let [dot, _, bracket, ..] = &tokens[value.end..] else { return None };
    let end = closing(tokens, value.end + 3).filter(|_| dot.is(".") && bracket.is("("))?;
    Some(value.end + 1..end + 1)
}

/// From the function's name to the closing bracket.
fn call_around(tokens: &[Token], argument: &Range<usize>) -> Option<Range<usize>> {
    let mut depth = 0;
    let before = (0..argument.start).rev().take(LONGEST_CALL);
    let opening = before.take_while(|&at| !tokens[at].is_any(&[";", "{", "}"])).find(|&at| {
        depth += i32::from(tokens[at].is(")")) - i32::from(tokens[at].is("("));
        depth < 0
    })?;
    Some(opening.checked_sub(1)?..closing(tokens, argument.end)? + 1)
}

/// The place of the bracket that closes the one which is open at `from`.
fn closing(tokens: &[Token], from: usize) -> Option<usize> {
    let mut depth = 0;
    (from..tokens.len()).take(LONGEST_CALL).find(|&at| {
        depth += i32::from(tokens[at].is("(")) - i32::from(tokens[at].is(")"));
        depth < 0
    })
}

fn variable_set_to<'a>(before: &[Token<'a>]) -> Option<&'a str> {
    // What may stand before a path, as in `new File(`, `Paths.get(` and `r"`.
    let is_lead = |token: &&Token| token.kind == Kind::Word || token.is(".");
    let mut earlier = before.iter().rev().skip_while(is_lead);
    earlier.next().filter(|sign| sign.is("="))?;
    earlier.find(|token| !token.is_any(&[":", "[", "]"])).map(|name| name.text)
}

fn use_in(tokens: &[Token], call: Range<usize>) -> Option<Use> {
    let (before, function) = (&tokens[..call.start], &tokens[call.start]);
    let arguments = &tokens[call.start + 1..call.end];
    // C++ puts a variable's name between the type and the bracket.
    let is_one_of = |names: &[&str]| {
        function.is_any(names) || before.last().is_some_and(|token| token.is_any(names))
    };
    let has_flag = |flags: &[&str]| {
        let is_flag = |pair: &[Token]| {
            pair[1].is_any(flags) && (pair[0].is(":") || pair[1].text.contains(char::is_uppercase))
        };
        arguments.windows(2).any(is_flag)
    };
    let is_opener = is_one_of(&OPENERS) || function.is_any(&["fopen_s", "freopen_s", "openSync"]);
    let mode = mode_among(arguments).filter(|_| is_opener || function.is_any(&FILE_WRITERS));
    let is_chosen = |option: &str| function.is("open") && is_option_set(before, option);
    if function.is_any(&ADDERS)
        || has_flag(&ADDING_FLAGS)
        || mode.is_some_and(|mode| mode.contains(['a', 'x']))
        || is_chosen("append")
        || is_chosen("create_new")
    {
        Some(Use::Adds)
    } else if let Some(mode) = mode {
        Some(if mode.contains('r') { Use::Reads } else { Use::Overwrites })
    } else if has_flag(&["in"]) {
        Some(Use::Reads)
    } else if is_one_of(&FILE_WRITERS)
        || function.is_any(&OTHER_WRITERS)
        || has_flag(&WRITING_FLAGS)
        || is_chosen("write")
        || is_method_of_output_stream(before)
    {
        Some(Use::Overwrites)
    } else {
        is_opener.then_some(Use::Opens)
    }
}

/// Whether `fopen` or Python's `open` could take it as its mode.
pub fn is_mode(text: &str) -> bool {
    (1..=3).contains(&text.len())
        && text.contains(['r', 'w', 'a', 'x'])
        && text.chars().all(|letter| "rwaxbt+".contains(letter))
}

/// A mode that is a whole argument, by its place or by a name.
fn mode_among<'a>(arguments: &[Token<'a>]) -> Option<&'a str> {
    let mut depth = 0;
    let mode = arguments.iter().rev().find(|token| {
        depth += i32::from(token.is(")")) - i32::from(token.is("("));
        depth == 1 && token.kind == Kind::Text && is_mode(token.text)
    });
    mode.map(|token| token.text)
}

/// As in Rust's `OpenOptions::new().append(true).open(`.
fn is_option_set(before: &[Token], option: &str) -> bool {
    let statement = before.rsplit(|token| token.is_any(&[";", "{", "}"])).next();
    !places(statement.unwrap_or_default(), &[option, "(", "true"]).is_empty()
}

/// As in `ofstream file; file.open(`.
fn is_method_of_output_stream(before: &[Token]) -> bool {
    matches!(before, [.., stream, dot]
        if dot.is(".") && !places(before, &["ofstream", stream.text]).is_empty())
}
