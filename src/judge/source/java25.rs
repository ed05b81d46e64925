//! Spells Java 25's short forms out: a file with no class, any `main`, `IO` and `import module`.
//!
//! It is done for every JDK, so that all judge alike and can run the program warm.

use std::ops::Range;

use super::outline::{Outline, TYPE_KEYWORDS};
use super::tokens::{Token, places, starts_with};

const IMPLICIT_CLASS: &str = "FloodrunMain";
const STARTER: &str = "FloodrunStart";
const IO_METHODS: [&str; 3] = ["print", "println", "readln"];
/// What a program may want of the module `java.base`, below `java`.
const BASE_PACKAGES: &str = "io lang.annotation lang.invoke lang.ref lang.reflect math nio \
    nio.channels nio.charset nio.file text time time.format time.temporal util util.concurrent \
    util.concurrent.atomic util.concurrent.locks util.function util.regex util.stream";

/// What a Java file needs beside its edited text.
#[derive(Default)]
pub struct JavaSupport {
    /// Paths and texts of more files to compile.
    pub files: Vec<(String, String)>,
    /// The class to start, if it is not the file's own.
    pub main_class: Option<String>,
    /// What was put into the line on which the imports end.
    opening: String,
}

impl JavaSupport {
    /// Takes the judge's words out of a line that the compiler quotes, and moves its `^` to match.
    pub fn as_written(&self, complaints: &str) -> String {
        let mut indent = 0;
        let restore = |line: &str| {
            let is_pointer = line.trim() == "^" && line.len() > indent;
            let line = if is_pointer { line.get(indent..).unwrap_or(line) } else { line };
            indent = if line.contains(&self.opening) { self.opening.len() } else { 0 };
            line.replacen(&self.opening, "", 1)
        };
        complaints.split_inclusive('\n').map(restore).collect()
    }
}

/// No edits, if the file has none of the short forms. No edit adds a line above the file's last.
pub fn spell_out(outline: &Outline, length: usize) -> (JavaSupport, Vec<(Range<usize>, String)>) {
    let tokens = &outline.tokens;
    let (mut support, mut edits) = (JavaSupport::default(), Vec::new());
    let span =
        |at: usize, count: usize| tokens[at].range().start..tokens[at + count - 1].range().end;
    let mains = places(tokens, &["void", "main", "("]);
    let count = |brace: &str| places(tokens, &[brace]).len();
    // One `}` too many also leaves `main` outside its class.
    let is_compact = mains.iter().any(|&at| tokens[at].depth == 0) && count("}") <= count("{");

    let module_imports = places(tokens, &["import", "module", "java", ".", "base", ";"]);
    edits.extend(module_imports.iter().flat_map(|&at| at..at + 6).map(|at| (span(at, 1), "")));
    if is_compact || !module_imports.is_empty() {
        support.opening.extend(BASE_PACKAGES.split(' ').map(|it| format!("import java.{it}.*; ")));
    }
    if uses_standard_io(outline) {
        let in_full = places(tokens, &["java", ".", "lang", ".", "IO"]);
        edits.extend(in_full.into_iter().map(|at| (span(at, 3), "floodrun")));
        support.opening.push_str("import floodrun.IO; ");
        support
            .files
            .push(("floodrun/IO.java".into(), include_str!("../languages/harness/IO.java").into()));
    }
    if is_compact {
        support.opening.push_str(&format!("public final class {IMPLICIT_CLASS} {{ "));
        edits.push((length..length, "\n}"));
    }
    if let Some(call) = call_of_main(outline, &mains, is_compact) {
        let package = outline.package();
        let header = match &package[..] {
            [] => String::new(),
            names => format!("package {};\n", names.join(".")),
        };
        let main = format!("public static void main(String[] args) throws Throwable {{ {call}; }}");
        let text = format!("{header}public final class {STARTER} {{ {main} }}\n");
        support.files.push((format!("{STARTER}.java"), text));
        support.main_class = Some([package, vec![STARTER]].concat().join("."));
    }

    let mut edits = Vec::from_iter(edits.into_iter().map(|(range, text)| (range, text.to_owned())));
    if !support.opening.is_empty() {
        let at = end_of_imports(tokens);
        edits.push((at..at, support.opening.clone()));
    }
    (support, edits)
}

/// A class of the author's own may be called `IO` too.
fn uses_standard_io(outline: &Outline) -> bool {
    let tokens = &outline.tokens;
    let is_standard = |&at: &usize| {
        let is_qualified = at > 0 && tokens[at - 1].is(".");
        let in_full = at >= 4 && starts_with(&tokens[at - 4..], &["java", ".", "lang", "."]);
        let is_call = IO_METHODS.iter().any(|method| {
            let after = &tokens[at + 1..];
            starts_with(after, &[".", method]) || starts_with(after, &[":", ":", method])
        });
        in_full || (is_call && !is_qualified)
    };
    let mentions = places(tokens, &["IO"]);
    !mentions.is_empty() && mentions.iter().all(is_standard)
}

/// `None` if there is no `main`, or one that any JVM can start.
fn call_of_main(outline: &Outline, mains: &[usize], is_compact: bool) -> Option<String> {
    let tokens = &outline.tokens;
    let has_modifier = |at: usize, modifier: &str| {
        let mut modifiers = tokens[..at].iter().rev().take_while(|it| !it.is_any(&[";", "{", "}"]));
        modifiers.any(|token| token.is(modifier))
    };
    let takes_nothing = |at: usize| starts_with(&tokens[at + 3..], &[")"]);
    let takes_words = |at: usize| tokens[at + 3..].iter().take(2).any(|token| token.is("String"));
    let class = |at: usize| match is_compact {
        true => IMPLICIT_CLASS.to_owned(),
        false => outline.classes_around(at, &TYPE_KEYWORDS).join("."),
    };
    let is_classic = |at: usize| {
        let is_public = has_modifier(at, "public") || outline.has(&["interface", &class(at)]);
        is_public && has_modifier(at, "static") && !takes_nothing(at)
    };
    if !is_compact && mains.iter().any(|&at| is_classic(at)) {
        return None;
    }
    let can_start = |&at: &usize| {
        (tokens[at].depth == 0) == is_compact
            && !has_modifier(at, "private")
            && (takes_nothing(at) || takes_words(at))
    };
    let at = mains.iter().copied().filter(can_start).min_by_key(|&at| takes_nothing(at))?;
    let owner = if has_modifier(at, "static") { class(at) } else { format!("new {}()", class(at)) };
    Some(format!("{owner}.main({})", if takes_nothing(at) { "" } else { "args" }))
}

fn end_of_imports(tokens: &[Token]) -> usize {
    let statements = tokens.split_inclusive(|token| token.is(";"));
    let header = statements.take_while(|it| it[0].is_any(&["package", "import", ";"]));
    let last = header.flatten().filter(|token| token.is(";")).last();
    last.map_or(0, |semicolon| semicolon.range().end)
}
