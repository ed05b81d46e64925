//! How `check` and `validate` tell another judge their verdict.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;
use floodrun::messages::{Message, common, files as words, validate};

use crate::args::{Caller, Protocol};
use crate::files;
use crate::language::{self, say};
use crate::output::{self, Status, path_as_text};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    WrongAnswer,
    /// There is no output to check.
    NoOutput,
    InvalidInput,
    /// The fault is not the contestant's.
    Failure,
}

impl Outcome {
    /// What testlib puts before its message, and its name in XML.
    fn testlib_words(self) -> (&'static str, &'static str) {
        match self {
            Self::Accepted => ("ok", "accepted"),
            Self::WrongAnswer => ("wrong answer", "wrong-answer"),
            Self::NoOutput => ("wrong output format", "presentation-error"),
            Self::InvalidInput | Self::Failure => ("FAIL", "fail"),
        }
    }

    fn status(self, protocol: Protocol) -> Status {
        match (protocol, self) {
            (Protocol::Kattis, Self::Accepted) => Status::KattisAccepted,
            (Protocol::Kattis, Self::WrongAnswer | Self::InvalidInput) => Status::KattisRejected,
            (Protocol::Testlib, Self::InvalidInput | Self::Failure) => Status::TestlibFailure,
            (_, Self::Accepted) => Status::Answered,
            (_, Self::WrongAnswer | Self::InvalidInput) => Status::Wrong,
            (_, Self::NoOutput | Self::Failure) => Status::BadInput,
        }
    }
}

/// A file for the verdict's message.
pub struct Report<'a> {
    pub path: &'a Path,
    pub is_xml: bool,
}

impl<'a> Report<'a> {
    pub fn asked_for(caller: &'a Caller) -> Option<Self> {
        caller.report.as_deref().map(|path| Self { path, is_xml: caller.appes.is_some() })
    }

    /// A wildcard that matches too many files must not cost the user one of them.
    fn spare(&self, inputs: &[&Path]) -> Result<()> {
        let is_test = self.path.extension().is_some_and(|ending| ending == "in" || ending == "ans");
        if is_test && self.path.exists() {
            return Err(validate::report_would_replace_test(&path_as_text(self.path)).into());
        }
        files::refuse_to_overwrite(self.path, inputs.iter().copied())
    }

    fn write(&self, outcome: Outcome, message: &Message) -> Result<()> {
        let message = message.text(language::of_files());
        let text = match self.is_xml {
            true => format!(
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{}\">{}</result>\n",
                outcome.testlib_words().1,
                in_xml(message)
            ),
            false => format!("{message}\n"),
        };
        // A judge may hand over a device, or a file in a folder that is closed to us.
        let name = path_as_text(self.path);
        Ok(fs::write(self.path, text)
            .map_err(|it| words::cannot_write(&name, &common::system(&it)))?)
    }
}

fn in_xml(text: &str) -> String {
    let is_forbidden = |symbol| matches!(symbol, '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    floodrun::draw::escape(text).replace('"', "&quot;").replace(is_forbidden, " ")
}

/// Examines the `inputs`, and hands on the outcome with its reason, or the error.
pub fn deliver(
    protocol: Protocol,
    report: Option<Report>,
    inputs: &[&Path],
    examine: impl FnOnce() -> Result<(Outcome, Message)>,
) -> Result<Status> {
    let failure = |error: anyhow::Error| (Outcome::Failure, output::message_of(&error));
    let with_report = || {
        report.iter().try_for_each(|report| report.spare(inputs))?;
        let (outcome, reason) = examine().unwrap_or_else(failure);
        report.iter().try_for_each(|report| report.write(outcome, &reason))?;
        Ok((outcome, reason))
    };
    let (outcome, reason) = with_report().unwrap_or_else(failure);
    let written = match outcome {
        _ if protocol == Protocol::Testlib => {
            let (opening, _) = outcome.testlib_words();
            // With standard error gone, the exit code still tells.
            _ = writeln!(io::stderr(), "{opening} {}", reason.text(language::of_stderr()));
            Ok(())
        }
        Outcome::NoOutput | Outcome::Failure => return Err(reason.into()),
        Outcome::WrongAnswer => writeln!(io::stdout(), "{}", say(validate::wrong_answer(&reason))),
        Outcome::Accepted | Outcome::InvalidInput => writeln!(io::stdout(), "{}", say(reason)),
    };
    outcome.status(protocol).despite_closed_pipe(written.map_err(Into::into))
}
