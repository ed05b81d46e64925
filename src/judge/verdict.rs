//! What the judge makes of a run, or of a program.

use crate::messages::{Message, judge as say, page_verdicts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    OutputLimit,
    /// Of a whole program, and never of a run.
    CompileError,
    /// It says nothing of the program. Only the page has runs that cannot be tested.
    Untested,
}

impl Verdict {
    /// The same in every language.
    pub fn code(self) -> &'static str {
        self.names().0
    }

    pub fn breaks_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit)
    }

    /// The code, and what it stands for.
    pub fn label(self) -> Message {
        let (code, meaning) = self.names();
        if self == Self::Untested { meaning() } else { say::verdict(code, &meaning()) }
    }

    fn names(self) -> (&'static str, fn() -> Message) {
        match self {
            Self::Accepted => ("AC", say::accepted),
            Self::WrongAnswer => ("WA", say::wrong_answer),
            Self::TimeLimit => ("TLE", say::time_limit),
            Self::MemoryLimit => ("MLE", say::memory_limit),
            Self::RuntimeError => ("RE", say::runtime_error),
            Self::OutputLimit => ("OLE", say::output_limit),
            Self::CompileError => ("CE", say::compile_error),
            Self::Untested => ("untested", page_verdicts::not_judged),
        }
    }
}
