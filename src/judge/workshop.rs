//! All that the judge needs to turn a text into a program.

use std::path::Path;
use std::time::Duration;

use super::crash::OwnFile;
use super::generate::suite::Test;
use super::runner::Runner;
use super::source::problem::Choice;
use super::source::{Source, SourceLanguage, leetcode};
use crate::Format;
use crate::messages::Message;

/// Builds one source file, and other texts in its place.
pub trait Workshop {
    /// That of an edit has the workshop's clock.
    type Program: Runner;

    fn build(
        &self,
        order: Order,
    ) -> impl Future<Output = Result<Build<Self::Program>, Failure<Self>>>;

    /// The error that ends the judging with no verdict.
    fn give_up(&self, obstacle: Obstacle) -> Failure<Self>;

    /// A note on an error in the search for a fix, if the verdict is to stand in spite of it.
    fn excuse(&self, error: Failure<Self>) -> Result<Message, Failure<Self>> {
        Err(error)
    }

    /// They run before the suite.
    fn own_tests(&self, _format: Format) -> Result<Vec<Test>, Failure<Self>> {
        Ok(Vec::new())
    }

    /// Tells the user which problem was taken.
    fn announce(&self, choice: Choice) -> Message {
        choice.note
    }

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// How many edits may be built and screened at once.
    fn jobs(&self) -> usize {
        1
    }

    fn show(&self, _progress: Message) {}
}

pub type Failure<W> = <<W as Workshop>::Program as Runner>::Error;

pub struct Order {
    pub source: Source,
    pub purpose: Purpose,
    /// Whether it is a script that holds the user's class as data, and so needs a name of its own.
    pub is_wrapper: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Verdict,
    /// With run-time checks. A workshop that has none refuses it.
    Checks,
    /// A possible fix, which is of no use after the deadline.
    Edit {
        deadline: Duration,
    },
}

pub enum Build<P> {
    Ready(P),
    /// In the compiler's words.
    Refused(String),
}

/// Each has a message that says what to do on the command line.
pub enum Obstacle {
    NoHarness(Message),
    UnknownProblem(Message),
}

/// What was handed in.
pub struct Submission {
    pub source: Source,
    /// Its file's name and folders, which may tell the problem.
    pub name: String,
    /// What the workshop calls the file.
    pub path: String,
    /// If the user chose it.
    pub format: Option<Format>,
}

impl Submission {
    /// The program that calls `source`, if that is a LeetCode class.
    pub fn harnessed(&self, source: &Source) -> Result<Option<Source>, Message> {
        leetcode::harnessed(source, &self.path, self.format)
    }

    pub fn file(&self) -> OwnFile<'_> {
        let is_class = matches!(self.harnessed(&self.source), Ok(Some(_)));
        // These harnesses go by the file's name themselves, and call the class's file by its path.
        let names = if is_class && self.source.language != SourceLanguage::Java {
            vec![self.path.replace(char::is_whitespace, "_"), self.path.clone()]
        } else {
            vec![Path::new(&self.path).file_name().unwrap_or_default().to_string_lossy().into()]
        };
        OwnFile { source: &self.source, names }
    }

    /// `source` is the submission's own, or an edit of it.
    pub async fn build<W: Workshop>(
        &self,
        workshop: &W,
        source: Source,
        purpose: Purpose,
    ) -> Result<Build<W::Program>, Failure<W>> {
        let build = |source, is_wrapper| workshop.build(Order { source, purpose, is_wrapper });
        let Ok(Some(harnessed)) = self.harnessed(&source) else {
            return build(source, false).await;
        };
        let is_script = source.language.facts().is_script;
        // In its harness, a script's class is out of sight of the check of its syntax.
        if is_script && let refused @ Build::Refused(_) = build(source, false).await? {
            return Ok(refused);
        }
        build(harnessed, is_script).await
    }
}
