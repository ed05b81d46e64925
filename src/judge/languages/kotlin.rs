use super::facts::{Facts, Repairs};
use super::java::ON_THE_JVM;
use crate::judge::source::Outline;
use crate::judge::source::tokens::{Kind, Quote, Syntax, places, starts_with};
use crate::messages::safe::as_text;
use crate::messages::source as say;

pub static FACTS: Facts = Facts {
    name: "Kotlin",
    extensions: &["kt"],
    syntax: Syntax {
        quotes: &[
            Quote::raw("\"\"\""),
            Quote { kind: Kind::Word, ..Quote::raw("`") },
            Quote::in_line("\""),
        ],
        declaring_keywords: &["class", "interface", "object", "fun", "val", "var", "typealias"],
        ..Syntax::LIKE_C
    },
    repair,
    main_class: Some(|outline, stem| outline.in_package(&class_of_main(outline, stem))),
    #[cfg(feature = "cli")]
    grammar: Some(tree_sitter_kotlin_ng::LANGUAGE),
    ..ON_THE_JVM
};

fn repair(outline: &Outline, repairs: &mut Repairs) {
    if !outline.has_main()
        && let Some(name) = uncalled_function(outline)
    {
        let end = outline.text.len();
        repairs.edits.push((end..end, format!("\nfun main() {{ `{name}`() }}\n")));
        repairs.notes.push(say::started_at(&as_text(name)));
    }
}

/// The only function that could start a Kotlin file: it takes nothing, and nothing calls it.
fn uncalled_function<'a>(outline: &Outline<'a>) -> Option<&'a str> {
    let names = places(&outline.tokens, &["fun"]).into_iter().filter_map(|at| {
        let name = outline.declared_at(at, &["fun"])?;
        let is_plain =
            outline.tokens[at].depth == 0 && starts_with(&outline.tokens[at + 2..], &["(", ")"]);
        (is_plain && places(&outline.tokens, &[name]).len() == 1).then_some(name)
    });
    let [name] = names.collect::<Vec<_>>()[..] else { return None };
    Some(name)
}

fn class_of_main(outline: &Outline, stem: &str) -> String {
    let mains = places(&outline.tokens, &["fun", "main", "("]);
    if let Some(&at) = mains.iter().min_by_key(|&&at| outline.tokens[at].depth)
        && let Some(&owner) = outline.classes_around(at, &["class", "object"]).first()
    {
        return owner.into();
    }
    let renamed = places(&outline.tokens, &["file", ":", "JvmName", "("]);
    let name = renamed.first().and_then(|at| outline.tokens.get(at + 4));
    name.map_or_else(|| format!("{stem}Kt"), |name| name.text.into())
}
