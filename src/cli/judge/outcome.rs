//! What the judge is asked to do with a program, and how that ended.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use floodrun::Format;
use floodrun::judge::report::{self, Part};
use floodrun::judge::{Finding, Judgement, LatentCrash, Plan, Verdict};
use floodrun::messages::Message;

/// More at once would disturb each other's timing, and multiply the memory needed.
const MOST_DEFAULT_JOBS: usize = 4;

#[derive(Clone)]
pub struct Options {
    pub format: Option<Format>,
    pub plan: Plan,
    pub jobs: usize,
    pub pypy: bool,
    /// A folder of inputs to run before the suite.
    pub own_tests: Option<PathBuf>,
    /// How long to look for a fix, if at all.
    pub fix_time: Option<Duration>,
    pub draft: Option<Draft>,
}

/// For building an edit of a program that has been built already.
#[derive(Clone)]
pub struct Draft {
    /// A compiler is stopped then.
    pub deadline: Option<Instant>,
    /// The first word of the original's launch.
    pub runtime: String,
}

impl Options {
    /// `flag` is the value of `-j`.
    pub fn jobs(flag: Option<u8>) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        flag.map_or(cores.min(MOST_DEFAULT_JOBS), usize::from)
    }
}

pub struct Outcome {
    /// `None` if the program failed before its problem was known.
    pub format: Option<Format>,
    /// What the judge assumed or supplied.
    pub notes: Vec<Message>,
    /// How many there were to pass.
    pub tests: usize,
    pub result: Ending,
    /// Only for a program that passed.
    pub latent_crash: Option<LatentCrash>,
}

pub enum Ending {
    /// In the compiler's words.
    CompileError(String),
    Judged(Box<Judgement>),
}

impl Outcome {
    pub fn judgement(&self) -> Option<&Judgement> {
        match &self.result {
            Ending::Judged(judgement) => Some(judgement),
            Ending::CompileError(_) => None,
        }
    }

    pub fn finding(&self) -> Option<&Finding> {
        self.judgement()?.finding.as_ref()
    }

    pub fn finding_mut(&mut self) -> Option<&mut Finding> {
        let Ending::Judged(judgement) = &mut self.result else { return None };
        judgement.finding.as_mut()
    }

    pub fn passed(&self) -> usize {
        self.judgement().map_or(0, |judgement| judgement.passed)
    }

    /// What went wrong or may yet, for any layout. The first is the headline.
    pub fn parts(&self) -> Vec<Part> {
        match (&self.result, &self.latent_crash) {
            (Ending::CompileError(words), _) => report::compile_error(words),
            (Ending::Judged(_), Some(latent)) => latent.report(),
            (Ending::Judged(_), None) => self.finding().map(Finding::report).unwrap_or_default(),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match &self.result {
            Ending::CompileError(_) => Verdict::CompileError,
            Ending::Judged(_) => {
                self.finding().map_or(Verdict::Accepted, |finding| finding.trial.run.verdict)
            }
        }
    }
}
