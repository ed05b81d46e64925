//! All the edits of a program, the likeliest first.

use std::collections::HashSet;
use std::ops::Range;

use super::edits::{Edits, Program};
use super::{conditions, numbers, statements, words};
use crate::judge::finding::{Finding, Fix};
use crate::judge::mistakes::Change;
use crate::judge::source::Source;
use crate::judge::verdict::Verdict;

/// Far more than a solution has. It bounds the work on a file that is something else.
const MOST_LINES: usize = 1000;

pub struct Candidate {
    pub fix: Fix,
    /// Of the line within the source.
    bytes: Range<usize>,
}

impl Candidate {
    pub fn applied_to(&self, source: &Source) -> Source {
        let mut edited = source.clone();
        edited.text.replace_range(self.bytes.clone(), &self.fix.after);
        edited
    }
}

fn suspects(verdict: Verdict) -> &'static [Change] {
    use Change::*;
    match verdict {
        Verdict::RuntimeError => &[Size, Bound, SwappedNames],
        Verdict::TimeLimit | Verdict::MemoryLimit => &[Mark, QueueEnd, Tie],
        Verdict::OutputLimit => &[Print],
        _ => &[],
    }
}

pub fn candidates(source: &Source, finding: &Finding) -> Vec<Candidate> {
    let run = &finding.trial.run;
    let mut program = Program::new(source, finding.trial.input.format, &run.output);
    program.lines.truncate(MOST_LINES);
    let flaws = finding.diagnosis.mistakes.iter().map(|named| named.flaw);
    let remedies = Vec::from_iter(flaws.flat_map(|flaw| flaw.mistake().remedies).copied());
    // Only a build with checks may have noticed that it reads past a table.
    let suspects =
        suspects(if finding.crash.is_some() { Verdict::RuntimeError } else { run.verdict });
    let crash_line = finding.crash.as_ref().map(|crash| crash.line);

    let mut ranked = Vec::new();
    for (line, mut edits) in program.lines.iter().zip(edits_by_line(&program)) {
        edits.sort_by_key(|&(change, _)| change);
        let mut seen = HashSet::from([line.text.to_owned()]);
        edits.retain(|(_, after)| seen.insert(after.clone()));
        for (change, after) in edits {
            let is_suspect = suspects.contains(&change);
            let is_at_crash = crash_line == Some(line.number);
            let remedy = remedies.iter().position(|&it| it == change).unwrap_or(usize::MAX);
            let rank = (remedy, !(is_suspect || is_at_crash), !is_suspect, !is_at_crash, change);
            let fix = Fix { line: line.number, before: line.text.to_owned(), after };
            ranked.push((rank, Candidate { fix, bytes: line.start..line.start + line.text.len() }));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, candidate)| candidate).collect()
}

fn edits_by_line(program: &Program) -> Vec<Edits> {
    let pieces = program.lines.iter().flat_map(|line| &line.pieces);
    let names = pieces.filter(|piece| piece.is_name()).map(|piece| piece.text).collect();
    let (maps, marks) = (conditions::maps(program), statements::marks(program));
    let edits_of = |(index, line)| {
        let mut edits = Edits::new();
        words::answer_words(program, line, &mut edits);
        words::exchanges(program, line, &mut edits);
        words::symbols(program, line, &mut edits);
        words::names(&names, line, &mut edits);
        numbers::constants(program, line, &mut edits);
        numbers::computed_infinity(program, line, &mut edits);
        numbers::terms(program, line, &mut edits);
        conditions::comparisons(program, line, &mut edits);
        conditions::cell_tests(program, &maps, line, &mut edits);
        conditions::level_size(line, &mut edits);
        statements::print(program, index, &mut edits);
        statements::mark(&marks, line, &mut edits);
        statements::indentation(program, index, &mut edits);
        edits
    };
    program.lines.iter().enumerate().map(edits_of).collect()
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Format;
    use crate::judge::generate::Rng;
    use crate::judge::source::SourceLanguage::{self, Cpp, Java, JavaScript, Python};

    fn edits(language: SourceLanguage, text: &str) -> Vec<String> {
        let source = Source { language, text: text.into() };
        let all = edits_by_line(&Program::new(&source, Format::Slikar, "Kaktus\n-1\n"));
        all.into_iter().flatten().map(|(_, after)| after).collect()
    }

    #[test]
    fn each_kind_of_slip_has_its_edit() {
        for (language, text, after) in [
            (Python, "print('Kaktus') # 끝\r\n", "print('KAKTUS') # 끝"),
            (Python, "print(-1)", "print(\"KAKTUS\")"),
            (Python, "r, c = q.pop()", "r, c = q.popleft()"),
            (Python, "r, c = q.pop()", "c, r = q.pop()"),
            (Python, "if t <= w[r][c]:", "if t < w[r][c]:"),
            (Python, "if a and t < w[r][c]:", "if a and (w[r][c] == -1 or t < w[r][c]):"),
            (Python, "w = [[999] * C for _ in R]", "w = [[100000] * C for _ in R]"),
            (Python, "for r in w:\n\tprint(r)", "\tpass  # print(r)"),
            (Python, "if a:\n  b()\n  c()\nd()", "c()"),
            (Python, "if a > 0 and b > 0:", "if a > 0:"),
            (Python, "if a > 0 and b > 0:", "if b > 0:"),
            (Python, "return str(time)", "return str(time + 1)"),
            (Python, "v[r][c] == 1", "v[r][c] = 1"),
            (Python, "v[r][c] = 1\nq.append((a, b + 1))", "q.append((a, b + 1)); v[a][b + 1] = 1"),
            (JavaScript, "console.log(d[r][c]);", "console.log(d[r][c] + 1);"),
            (JavaScript, "return t + 1;", "return t;"),
            (JavaScript, "if (r < 0 && c < 0) continue;", "if (r < 0 || c < 0) continue;"),
            (Cpp, "char g[50][50];", "char g[55][55];"),
            (Cpp, "int best = r + c;\nbest = min(best, t);", "int best = 100000;"),
            (Cpp, "if (t >= w[r][c]) continue;", "if (w[r][c] != 0 && t >= w[r][c]) continue;"),
            (Cpp, "f(g[i][j] == 'S');\nif (!v[r][c]) {", "if (!v[r][c] && g[r][c] != 'X') {"),
            (Java, "for (int i = 0; i < q.size(); i++)", "for (int i = q.size(); i > 0; i--)"),
        ] {
            assert!(edits(language, text).iter().any(|it| it == after), "{text} to {after}");
        }
    }

    #[test]
    fn comments_imports_and_types_are_left_alone() {
        let cpp = "#include <queue>\n// a < 1\nqueue<pair<int, int>> q;\n/* 0\n 1 */";
        assert_eq!(edits(Cpp, cpp), [""; 0]);
        assert_eq!(edits(Python, "'''\na < 1\n'''\n# b or 2"), [""; 0]);
    }

    #[test]
    fn any_text_gives_edits_of_one_line() {
        let parts = "if |for |print|append|(|)|[|]|[r][c]|{|}|<|==|=|-|+|1|0|99|r|c|,|;|:|'|\"|'''|`|\
            'X'|'한'|한|#|//|\\|\n|\r\n| |.|return |18446744073709551615";
        let (parts, mut rng) = (Vec::from_iter(parts.split('|')), Rng::seed_from_u64(1));
        for language in SourceLanguage::ALL.repeat(500) {
            let length = rng.random_range(1..25);
            let text: String = (0..length).map(|_| *parts.choose(&mut rng).unwrap()).collect();
            assert!(edits(language, &text).iter().all(|after| !after.contains('\n')), "{text}");
        }
    }
}
