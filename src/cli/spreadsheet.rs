//! CSV that Excel opens as it was meant: in UTF-8, and with text that stays text.

use std::io::{self, Write};

use csv::{Terminator, Writer, WriterBuilder};
use floodrun::messages::safe::lines_as_text;

/// Without it, Korean Excel reads the file as CP949.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// Excel's cell holds 32,767, and spelling a character out makes up to eight of it.
const MOST_CHARACTERS: usize = 4000;
/// East Asian Excel takes the wide forms too.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn begin(out: &mut dyn Write) -> io::Result<Writer<&mut dyn Write>> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    Ok(WriterBuilder::new().terminator(Terminator::CRLF).from_writer(out))
}

/// For text that only its first character could turn into something else.
pub fn prose(text: &str) -> String {
    let shown: String = text.trim_end().chars().take(MOST_CHARACTERS).collect();
    let cut = if shown.len() < text.trim_end().len() { "…" } else { "" };
    let guard = if shown.trim_start().starts_with(FORMULA_STARTS) { "'" } else { "" };
    format!("{guard}{}{cut}", lines_as_text(&shown))
}

/// For text that a spreadsheet might also read as a date, a rounded number, a truth or an error.
pub fn data(text: &str) -> String {
    let cell = prose(text);
    let shows_unchanged = cell.parse::<u32>().is_ok_and(|number| number.to_string() == cell);
    let may_convert = cell.contains(char::is_numeric)
        || cell.starts_with('#')
        || ["true", "false"].iter().any(|truth| cell.trim().eq_ignore_ascii_case(truth));
    let is_text = shows_unchanged || cell.starts_with('\'') || cell.trim().contains('\n');
    if may_convert && !is_text { format!("'{cell}") } else { cell }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_excel_would_change_gets_an_apostrophe() {
        for text in [
            "=kim", "+1", "-1", "@x", " =1", "＝1", "1-2", "Jan 2", "1e5", "007", "True", "#N/A",
            "=1\n2",
        ] {
            assert_eq!(data(text), format!("'{text}"));
        }
        for text in ["", "12", "KAKTUS", "김철수", "1 3\nS.D"] {
            assert_eq!(data(text), text);
        }
        assert_eq!(data("\t=x\r\n"), "'\\t=x");
        assert!(data(&"\u{202e}".repeat(40_000)).chars().count() < 32_767);
    }
}
