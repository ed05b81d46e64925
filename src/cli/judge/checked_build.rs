//! A program's second build, with run-time checks.

use std::panic;
use std::path::Path;
use std::thread::{self, Scope, ScopedJoinHandle};

use anyhow::Result;
use floodrun::judge::source::{Source, SourceLanguage};

use super::build::{self, Build, Built};
use super::outcome::Options;
use crate::interrupt;

pub struct CheckedBuild<'scope> {
    path: &'scope Path,
    program: &'scope Source,
    options: &'scope Options,
    under_way: Option<ScopedJoinHandle<'scope, Result<Build>>>,
}

/// Whether a fault can go unnoticed in the usual build, so that any verdict needs the second.
pub fn is_always_needed(language: SourceLanguage) -> bool {
    matches!(language, SourceLanguage::C | SourceLanguage::Cpp)
}

impl<'scope> CheckedBuild<'scope> {
    /// Starts at once if it will be needed and there is a job to spare, and otherwise on demand.
    pub fn plan(
        threads: &'scope Scope<'scope, '_>,
        path: &'scope Path,
        program: &'scope Source,
        options: &'scope Options,
    ) -> Self {
        let work = move || build::build_with_checks(path, program, options);
        let starts_now = is_always_needed(program.language) && options.jobs > 1;
        let under_way = starts_now.then(|| thread::Builder::new().spawn_scoped(threads, work));
        Self { path, program, options, under_way: under_way.and_then(Result::ok) }
    }

    /// `None` if the compiler lacks the checks, which leaves the report as it is.
    pub fn finish(self) -> Result<Option<Box<Built>>> {
        let build = match self.under_way {
            Some(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            None => build::build_with_checks(self.path, self.program, self.options),
        };
        interrupt::check()?;
        Ok(if let Ok(Build::Ready(built)) = build { Some(built) } else { None })
    }
}
