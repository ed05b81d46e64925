//! A problem's statement, in LaTeX.

use crate::format::table::{CASE_MARK, Layout, MOVES, Prints, ROUTE_FOUND, UNLIMITED_MARGIN};
use crate::messages::{Language, Message, export as say};
use crate::{Format, Goal};

pub fn title(format: Format) -> Message {
    match format.goal() {
        Goal::Den => say::title_den(),
        Goal::Safehouse => say::title_safehouse(),
        Goal::Border => say::title_border(),
        _ => say::title_outside(),
    }
}

fn code(text: impl ToString) -> String {
    format!("\\texttt{{{}}}", text.to_string().replace('#', "\\#"))
}

pub fn latex(format: Format, language: Language) -> String {
    let goal = match format.goal() {
        Goal::Den => say::goal_den(),
        Goal::Safehouse => say::goal_safehouse(),
        Goal::Border => say::goal_border(),
        _ => say::goal_outside(),
    };
    let sections = [
        ("problemname", title(format), vec![say::race(), goal]),
        ("section*", say::input_heading(), input(format)),
        ("section*", say::output_heading(), output(format)),
    ];
    let section = |(command, heading, paragraphs): (&str, Message, Vec<Message>)| {
        let body = Message::joined(&paragraphs, "\n\n");
        format!("\\{command}{{{}}}\n\n{}\n", heading.text(language), body.text(language))
    };
    sections.map(section).join("\n")
}

fn input(format: Format) -> Vec<Message> {
    let (row, limits) = (format.row(), &format.row().limits);
    let [start, exit, hazard, wall, floor] = row.symbols.map(|symbol| code(char::from(symbol)));
    let (least, most) = (*limits.sides.start(), *limits.sides.end());
    let mut paragraphs = Vec::from_iter(match limits.cases {
        1 => None,
        usize::MAX => Some(say::cases()),
        most => Some(say::cases_up_to(most)),
    });
    paragraphs.push(match row.layout {
        Layout::Json => say::array(least, most, limits.cells),
        Layout::CasesWidthFirst => say::map("$C$ $R$", least, most),
        _ => say::map("$R$ $C$", least, most),
    });
    paragraphs.push(say::terrain(&floor, &wall, &hazard));
    paragraphs.push(match format.goal() {
        Goal::Safehouse => say::corners(&floor),
        Goal::Den => say::start_and_den(&start, &exit),
        _ => say::start(&start),
    });
    paragraphs
}

fn output(format: Format) -> Vec<Message> {
    let (row, no_escape) = (format.row(), code(format.row().no_escape));
    let answer = match row.prints {
        Prints::Minutes | Prints::NumberedMinutes => say::print_minutes(&no_escape),
        Prints::Route => {
            say::print_route(&code(ROUTE_FOUND), &MOVES.map(code).join(", "), &no_escape)
        }
        Prints::Margin => say::print_margin(&code(UNLIMITED_MARGIN), &no_escape),
    };
    let for_each_case = match row.prints {
        Prints::NumberedMinutes => Some(say::numbered_lines(&code(CASE_MARK))),
        _ => (row.limits.cases > 1).then(say::line_for_each_case),
    };
    [answer].into_iter().chain(for_each_case).collect()
}
