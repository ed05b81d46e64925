//! All that the judge needs to turn a text into a program.

use std::path::Path;
use std::time::Duration;

use super::crash::OwnFile;
use super::generate::suite::Test;
use super::runner::Runner;
use super::source::problem::Choice;
use super::source::{Source, SourceLanguage, function};
use crate::Format;
use crate::messages::Message;

/// Builds one source file, and other texts in its place.
pub trait Workshop {
    /// That of a copy has the workshop's clock.
    type Program: Runner;

    fn build(
        &self,
        order: Order,
    ) -> impl Future<Output = Result<Build<Self::Program>, Failure<Self>>>;

    /// The order will be given later, and may be begun now if there is a job to spare.
    fn foresee(&self, _order: Order) {}

    /// The error that ends the judging with no verdict.
    fn give_up(&self, obstacle: Obstacle) -> Failure<Self>;

    /// A note on an error in the search for lines or a fix, if the verdict is to stand in spite of it.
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
    /// A possible fix. Like the two below, it is of no use after the deadline.
    Edit {
        deadline: Duration,
    },
    /// A copy with probes. Like the next, it gets only small inputs, so a quick build matters most.
    Probes {
        deadline: Duration,
    },
    /// A copy that holds many edits.
    Screening {
        deadline: Duration,
    },
}

impl Purpose {
    /// Only copies have one.
    pub fn deadline(self) -> Option<Duration> {
        match self {
            Self::Verdict | Self::Checks => None,
            Self::Edit { deadline } | Self::Probes { deadline } | Self::Screening { deadline } => {
                Some(deadline)
            }
        }
    }
}

pub enum Build<P> {
    Ready(P),
    /// In the compiler's words.
    Refused(String),
}

impl<P> Build<P> {
    pub fn ready(self) -> Option<P> {
        let Self::Ready(program) = self else { return None };
        Some(program)
    }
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
    /// The program that calls `source`, if that is a function for a site to call, and its problem.
    pub fn harnessed(&self, source: &Source) -> Result<Option<(Format, Source)>, Message> {
        let own = function::harnessed(&self.source, &self.path, self.format)?;
        match own {
            // What is added to a copy reads the input, and would make it pass for a whole program.
            Some((format, _)) if source.text != self.source.text => {
                function::harnessed(source, &self.path, Some(format))
            }
            _ => Ok(own),
        }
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

    /// `source` is the submission's own, or a copy of it.
    pub fn order(&self, source: Source, purpose: Purpose) -> Order {
        match self.harnessed(&source) {
            Ok(Some((_, whole))) => {
                Order { is_wrapper: whole.language.facts().is_script, source: whole, purpose }
            }
            _ => Order { source, purpose, is_wrapper: false },
        }
    }

    pub async fn build<W: Workshop>(
        &self,
        workshop: &W,
        source: Source,
        purpose: Purpose,
    ) -> Result<Build<W::Program>, Failure<W>> {
        let order = self.order(source.clone(), purpose);
        // In its harness, a script's class is out of sight of the check of its syntax.
        if order.is_wrapper && purpose == Purpose::Verdict {
            let alone = workshop.build(Order { source, purpose, is_wrapper: false }).await?;
            if let Build::Refused(_) = alone {
                return Ok(alone);
            }
        }
        workshop.build(order).await
    }
}
