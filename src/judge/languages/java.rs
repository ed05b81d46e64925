use super::facts::{Checks, Facts, Repairs, Spelling, Support};
use super::trace::{Trace, is_call};
use crate::format::row::Function;
use crate::judge::source::outline::TYPE_KEYWORDS;
use crate::judge::source::tokens::{Quote, Syntax, places, starts_with};
use crate::judge::source::{Outline, java25, solution_class};
use crate::messages::source as say;

const JVM_TRACE: &str = "Exception in thread \"";
const JVM_CAUSE: &str = "Caused by: ";
/// What LeetCode supplies.
const IMPORTS: &str = "import java.io.*; import java.math.*; import java.util.*; \
    import java.util.concurrent.*; import java.util.function.*; import java.util.stream.*; ";

pub static FACTS: Facts = Facts {
    name: "Java",
    extensions: &["java"],
    syntax: Syntax {
        quotes: &[Quote::over_lines("\"\"\""), Quote::in_line("\"")],
        declaring_keywords: &TYPE_KEYWORDS,
        ..Syntax::LIKE_C
    },
    references,
    is_started,
    repair,
    harness: Some(harness),
    main_class: Some(main_class),
    grammar: Some(tree_sitter_java::LANGUAGE),
    spelling: Spelling {
        least: "Math.min",
        print_line: "System.out.println(\"TEXT\")",
        level_loop: "for (int left = QUEUE.size(); left > 0; left--)",
        ..Spelling::LIKE_C
    },
    probes: Some(Support {
        is_below: true,
        ..Support::above(include_str!("inside/FloodrunProbes.java"), "FloodrunProbes.")
    }),
    switch: Some(Support {
        text: include_str!("inside/FloodrunSwitch.java"),
        prefix: "FloodrunSwitch.",
        is_below: true,
        in_each_class: " static { FloodrunSwitch.on(0); }",
        // A run that crashes would have to be repeated in a JVM of its own.
        around_main: [
            "{ try { ",
            " } catch (Throwable crash) { System.out.print(\"crashed\"); } }",
        ],
        around_function: ["{ try { ", " } catch (Throwable crash) { return Integer.MIN_VALUE; } }"],
    }),
    ..ON_THE_JVM
};

pub(super) const ON_THE_JVM: Facts =
    Facts { read_trace, trace_openings: &[JVM_TRACE], checks: Checks::OverMemory, ..Facts::PLAIN };

fn references(outline: &Outline) -> Vec<String> {
    let root = "../".repeat(outline.package().len());
    outline.paths_after("import").iter().map(|class| format!("{root}{class}.java")).collect()
}

/// A `main` that is misspelt is still meant as one.
fn is_started(outline: &Outline) -> bool {
    outline.has_main()
        || outline.has(&["(", "String", "[", "]", "args", ")"])
        || outline.has(&["(", "String", "args", "[", "]", ")"])
}

fn repair(outline: &Outline, repairs: &mut Repairs) {
    let (support, edits) = java25::spell_out(outline, outline.text.len());
    if !edits.is_empty() || !support.files.is_empty() {
        repairs.notes.push(say::needs_java_25());
    }
    repairs.edits.extend(edits);
    repairs.java = support;
}

fn main_class(outline: &Outline, stem: &str) -> String {
    let mains = places(&outline.tokens, &["void", "main", "("]).into_iter();
    let classes = mains.map(|at| outline.classes_around(at, &TYPE_KEYWORDS).join("$"));
    let preferred = [stem, "Main", "Solution"];
    let rank = |class: &String| preferred.iter().take_while(|&name| name != class).count();
    let class = classes.filter(|class| !class.is_empty()).min_by_key(rank);
    // With no `main`, the JVM's complaint should be about a class that exists.
    let any = || outline.public_class().or(outline.declared().first().copied()).unwrap_or(stem);
    outline.in_package(class.as_deref().unwrap_or_else(any))
}

/// Adds no line above the class's last.
fn harness(outline: &Outline, _path: &str, function: Function) -> Option<String> {
    let (tokens, mut program) = (&outline.tokens, outline.text.to_owned());
    let class = solution_class::name(tokens, function.name, |token| token.depth == 0)?;
    // The harness has the only `main`, and must be able to call the method. From the last place on.
    for (at, token) in tokens.iter().enumerate().rev() {
        let mut declaration = tokens[at..].iter().take_while(|it| !it.is_any(&["(", ";"]));
        if token.is("main") && starts_with(&tokens[at..], &["main", "("]) {
            program.insert(token.range().start, '_');
        } else if token.is("private") && declaration.any(|it| it.is_any(&[function.name, class])) {
            program.replace_range(token.range(), "");
        }
    }
    let end = tokens.iter().position(|token| token.is(";"));
    let declaration = end.filter(|_| starts_with(tokens, &["package"])).map(|end| &tokens[1..=end]);
    let declaration = declaration.unwrap_or_default();
    let imports_at = declaration.last().map_or(0, |token| token.range().end);
    if function.has_imports && program.is_char_boundary(imports_at) {
        program.insert_str(imports_at, IMPORTS);
    }
    let has_pair = !function.has_imports || outline.declares_anywhere("Pair");
    let program =
        program.replace("import javafx.util.Pair;", "").replace("import javafx.util.*;", "");
    let without_imports =
        |file: &'static str| file.split_once("\n\n").map_or(file, |(_, rest)| rest);
    let harness = include_str!("harness/FunctionHarness.java");
    let pair = if has_pair { "" } else { without_imports(include_str!("harness/Pair.java")) };
    Some(format!(
        "{program}\n{}{pair}",
        harness.replace("CLASS_NAME", class).replace("METHOD_NAME", function.name)
    ))
}

/// The deepest cause is the real error. The calls that it leaves out are in the trace above it.
fn read_trace<'a>(lines: &[&'a str]) -> Trace<'a> {
    let start = lines.iter().rposition(|line| line.contains(JVM_TRACE))?;
    let lines = &lines[start..];
    let (cause, error) = match lines.iter().rposition(|line| line.starts_with(JVM_CAUSE)) {
        Some(cause) => (cause, &lines[cause][JVM_CAUSE.len()..]),
        None => (0, lines[0].split_once(JVM_TRACE)?.1.split_once("\" ")?.1),
    };
    let calls = lines[cause..].iter().chain(&lines[..cause]).copied().filter(is_call);
    // The platform's calls open with their module, and its files have common names.
    let is_own =
        |call: &&str| !["at java.", "at jdk.", "at kotlin."].iter().any(|it| call.contains(it));
    Some((error, calls.filter(is_own).collect()))
}
