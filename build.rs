//! Turns each file in `src/problems/` into a variant of `Format` and a row of its table, so that the
//! library needs no TOML parser. docs/extending.md describes the files.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use toml::{Table, Value};

const FOLDER: &str = "src/problems";
/// In the order of a row's `symbols`.
const SYMBOLS: [&str; 5] = ["start", "exit", "hazard", "wall", "floor"];

struct Problem {
    rank: i64,
    variant: String,
    row: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut problems = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "toml") {
            problems.push(read(&path).map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    problems.sort_by_key(|problem| (problem.rank, problem.row.clone()));
    let variants = String::from_iter(problems.iter().map(|problem| &*problem.variant));
    let rows = String::from_iter(problems.iter().map(|problem| &*problem.row));
    let code = format!("formats! {{ [{variants}] [{rows}] }}");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("problems.rs"), code)?)
}

fn read(path: &Path) -> Result<Problem, Box<dyn Error>> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut file = Keys(fs::read_to_string(path)?.parse()?);
    let (mut symbols, mut limits) = (file.table("symbols")?, file.table("limits")?);
    let mut names = file.table("names")?;
    let (walker, hazard) = (names.texts("walker")?, names.texts("hazard")?);
    if walker.len() != 2 || hazard.len() != 2 {
        return Err("`walker` and `hazard` each need a name in English and one in Korean".into());
    }
    let (about, rank, format) = (file.text("about")?, file.number("rank")?, camel_case(&name));
    let [layout, goal, prints] = [file.text("layout")?, file.text("goal")?, file.text("prints")?]
        .map(|word| camel_case(&word));
    let is_leetcodes = [layout == "Json", goal == "Safehouse", prints == "Margin"];
    if goal == "Door" || (is_leetcodes.contains(&true) && is_leetcodes.contains(&false)) {
        return Err("the judge has no tests for this layout, goal and answer together".into());
    }
    let (site, no_escape) = (file.text("site")?, file.text("no_escape")?);
    let aliases = [vec![file.text("number")?], file.texts("aliases")?].concat();
    let titles = file.texts("titles")?;
    let letters = SYMBOLS.map(|key| symbols.take(key, Some(" ".into()), as_text));
    let letters = letters.into_iter().collect::<Result<String, _>>()?;
    if letters.len() != SYMBOLS.len() {
        return Err("each symbol must be one ASCII character".into());
    }
    let (shortest, longest) = (limits.number("shortest_side")?, limits.number("longest_side")?);
    let cells = limits.take("cells", Some(longest * longest), Value::as_integer)?;
    let cases = match limits.take("cases", Some(0), Value::as_integer)? {
        0 if layout.starts_with("Cases") => "ANY".into(),
        most => most.max(1).to_string(),
    };
    if let Some(key) = [file, names, symbols, limits].iter().find_map(|left| left.0.keys().next()) {
        return Err(format!("`{key}` is no key of a problem").into());
    }
    let row = format!(
        "Row {{ format: Format::{format}, name: {name:?}, aliases: &{aliases:?}, site: {site:?}, \
         titles: &{titles:?}, layout: Layout::{layout}, symbols: *b{letters:?}, goal: Goal::{goal}, \
         prints: Prints::{prints}, no_escape: {no_escape:?}, walker: {walker:?}, hazard: {hazard:?}, \
         limits: StatementLimits {{ sides: {shortest}..={longest}, cells: {cells}, cases: {cases} }} }},\n"
    );
    Ok(Problem { rank, variant: format!("#[doc = {about:?}] {format},\n"), row })
}

/// `fire-uva` becomes `FireUva`.
fn camel_case(name: &str) -> String {
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        String::from_iter(
            letters.next().map(|it| it.to_ascii_uppercase()).into_iter().chain(letters),
        )
    };
    name.split('-').map(capitalised).collect()
}

/// Those that have not been taken yet.
struct Keys(Table);

impl Keys {
    fn take<T>(
        &mut self,
        key: &str,
        default: Option<T>,
        read: fn(&Value) -> Option<T>,
    ) -> Result<T, String> {
        match self.0.remove(key) {
            Some(value) => read(&value).ok_or_else(|| format!("`{key}` has the wrong type")),
            None => default.ok_or_else(|| format!("`{key}` is missing")),
        }
    }

    fn text(&mut self, key: &str) -> Result<String, String> {
        self.take(key, None, as_text)
    }

    fn texts(&mut self, key: &str) -> Result<Vec<String>, String> {
        self.take(key, Some(Vec::new()), |value| value.as_array()?.iter().map(as_text).collect())
    }

    fn number(&mut self, key: &str) -> Result<i64, String> {
        self.take(key, None, Value::as_integer)
    }

    fn table(&mut self, key: &str) -> Result<Self, String> {
        self.take(key, None, |value| value.as_table().cloned().map(Self))
    }
}

fn as_text(value: &Value) -> Option<String> {
    value.as_str().map(String::from)
}
