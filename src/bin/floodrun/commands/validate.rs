use std::io::{self, Read, Write};

use anyhow::{Result, bail};
use floodrun::{Case, Format, ParseErrorKind, Reader};

use crate::args::Validate;
use crate::contest::limits;
use crate::output::{self, Status};
use crate::scenario;
use crate::table::counted;

/// More than a hundred maps of the largest size.
const MOST_BYTES: u64 = 110 << 20;

/// Keeps what is read, to compare with the tidy form afterwards.
struct Recorder<R> {
    source: R,
    bytes: Vec<u8>,
}

impl<R: Read> Read for Recorder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.source.read(buffer)?;
        self.bytes.try_reserve(count)?;
        self.bytes.extend_from_slice(&buffer[..count]);
        Ok(count)
    }
}

pub fn run(args: &Validate) -> Result<Status> {
    let (source, name) = scenario::open(&args.file)?;
    let mut recorder = Recorder { source: source.take(MOST_BYTES), bytes: Vec::new() };
    let cases: Result<Vec<Case>, _> =
        scenario::with_format(Reader::new(&mut recorder), args.format).collect();
    let verdict = match cases {
        _ if recorder.source.limit() == 0 => {
            Err(format!("{name} is larger than any statement allows"))
        }
        Err(error) if error.kind() == ParseErrorKind::Io => bail!(error.report(&name)),
        Err(error) => Err(error.report(&name)),
        Ok(cases) => examine(cases, &recorder.bytes, &name),
    };
    let (status, message) = match verdict {
        Ok(summary) => (Status::Answered, format!("valid: {name} is {summary}")),
        Err(problem) => (Status::Wrong, format!("invalid: {problem}")),
    };
    status.despite_closed_pipe(writeln!(io::stdout(), "{message}").map_err(Into::into))
}

fn examine(cases: Vec<Case>, bytes: &[u8], name: &str) -> Result<String, String> {
    let format = cases.first().map(|case| case.format).filter(|format| format.is_contest());
    let format = format.ok_or(format!("{name} is in no contest format"))?;
    for Case { grid, number, count, .. } in &cases {
        let which = if *count > 1 { format!(", case {number}") } else { String::new() };
        limits::check_case(format, grid, *count)
            .map_err(|problem| format!("{name}{which}: {problem}"))?;
    }
    let grids: Vec<_> = cases.into_iter().map(|case| case.grid).collect();
    let tidy = format.write(&grids).map_err(|error| format!("{name}: {error}"))?;
    if format == Format::Leetcode {
        // JSON allows blanks between its parts.
        let packed = bytes.iter().filter(|byte| !b" \t\r\n".contains(byte));
        if !packed.eq(tidy.trim_end().as_bytes()) {
            return Err(format!(
                "{name} holds more than a JSON array in UTF-8\nhelp: keep only the array"
            ));
        }
    } else if bytes == tidy.trim_end().as_bytes() {
        output::note(format_args!("{name} has no final newline"));
    } else if bytes != tidy.as_bytes() {
        return Err(first_difference(bytes, tidy.as_bytes(), name));
    }
    Ok(format!("{format} input with {}", counted(grids.len(), "case")))
}

fn first_difference(bytes: &[u8], tidy: &[u8], name: &str) -> String {
    let at = bytes.iter().zip(tidy).take_while(|(found, wanted)| found == wanted).count();
    let line = bytes[..at].iter().filter(|&&byte| byte == b'\n').count() + 1;
    let column = bytes[..at].iter().rev().take_while(|&&byte| byte != b'\n').count() + 1;
    let describe = |rest: &[u8]| match *rest {
        [] => "the end of the file".to_owned(),
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
            "a byte order mark".to_owned()
        }
        [b'\r', ..] => "a carriage return (CR)".to_owned(),
        [b'\n', ..] => "a line break".to_owned(),
        [b' ', ..] => "a space".to_owned(),
        [b'\t', ..] => "a tab".to_owned(),
        [byte @ b'!'..=b'~', ..] => format!("`{}`", char::from(byte)),
        [byte, ..] => format!("the byte 0x{byte:02X}"),
    };
    format!(
        "{name}:{line}:{column}: expected {}, but found {}\n\
         help: floodrun reads this file, but a contest solution may not: it needs a header, upper-case symbols,\n      \
         LF line ends, and no other blanks or lines",
        describe(&tidy[at..]),
        describe(&bytes[at..]),
    )
}
