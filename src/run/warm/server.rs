//! One interpreter that stays alive, and runs the program whenever it is asked.
//!
//! Its standard input and output are files that the judge shares with it, so the program can reach
//! them in any way that it likes. Its standard error is a socket. There it says `warm ready`, and
//! answers each byte with `warm done PEAK_KILOBYTES` or `warm declined`. Other lines are the
//! interpreter's own, and mean nothing.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Seek, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use crate::judge::contest::checker::MOST_OUTPUT;
use crate::judge::decoding;
use crate::judge::{Cause, Run, RunLimits};
use crate::messages::Message;
use tempfile::TempDir;

use super::interpreter;
use crate::run::interrupt;
use crate::run::launch::Launch;
use crate::run::process::{Process, Usage};
use crate::run::timing::OwnTime;
use crate::run::workplace::Workplace;

const LONGEST_START: Duration = Duration::from_secs(10);
/// Beside a longer run, an interpreter's start is not worth saving. A time limit of over ten times
/// this suggests a slow machine, and stretches it.
const LONGEST_RUN: Duration = Duration::from_secs(1);
/// A warm run may use a quarter of the time and half the memory, since a fresh one needs more.
const TIME_MARGIN: u32 = 4;
const MEMORY_MARGIN: u64 = 2;
const GAP_BETWEEN_LOOKS: Duration = Duration::from_millis(25);

pub struct Server<'a> {
    launch: &'a Launch,
    process: Option<Process>,
    line: BufReader<UnixStream>,
    input: File,
    /// Holds the output of all runs so far.
    output: File,
    output_taken: u64,
    workplace: Workplace,
    _home: TempDir,
}

/// The server is in no state for another run.
#[derive(Debug)]
pub struct Spoilt;

impl From<io::Error> for Spoilt {
    fn from(_: io::Error) -> Self {
        Self
    }
}

impl<'a> Server<'a> {
    pub fn start(launch: &'a Launch, limits: RunLimits) -> Result<Self, Spoilt> {
        let workplaces = launch.workplaces.as_ref().ok_or(Spoilt)?;
        let (workplace, home) = (workplaces.open()?, tempfile::tempdir_in(&workplaces.parent)?);
        let mut command = interpreter::command(launch, &workplace, home.path()).ok_or(Spoilt)?;
        let input = tempfile::tempfile()?;
        let output = tempfile::Builder::new().append(true).tempfile()?.into_file();
        let (line, theirs) = UnixStream::pair()?;
        line.set_read_timeout(Some(GAP_BETWEEN_LOOKS))?;
        command.stdin(input.try_clone()?).stdout(output.try_clone()?).stderr(OwnedFd::from(theirs));
        let memory = launch.widen(limits).memory_bytes;
        let (process, line) = (Some(Process::spawn(command, memory)?), BufReader::new(line));
        let mut server =
            Self { launch, process, line, input, output, output_taken: 0, workplace, _home: home };
        server.await_reply(Duration::ZERO, LONGEST_START.max(limits.time), memory)?;
        // This finds the interpreter, whose processor time each run reads.
        server.process()?.usage();
        // What the interpreter prints as it starts would be part of every fresh run's output.
        if server.output.metadata()?.len() > 0 { Err(Spoilt) } else { Ok(server) }
    }

    /// `None` if the program did not end in order, but the server can go on.
    pub fn run(&mut self, input: &str, limits: RunLimits) -> Result<Option<Run>, Spoilt> {
        self.input.write_all_at(input.as_bytes(), 0)?;
        self.input.set_len(input.len() as u64)?;
        self.input.rewind()?;
        self.workplace.supply(input)?;
        let files = listing(self.workplace.path())?;
        let memory = self.launch.widen(limits).memory_bytes / MEMORY_MARGIN;
        let patience = LONGEST_RUN.max(limits.time / 10).min(limits.time / TIME_MARGIN);

        let used_before = self.process()?.known_processor_time();
        self.line.get_mut().write_all(b"\n")?;
        let (reply, time) = self.await_reply(used_before, patience, memory)?;

        let mut bytes = vec![0; self.output_waiting()?];
        self.output.read_exact_at(&mut bytes, self.output_taken)?;
        self.output_taken += bytes.len() as u64;
        let finished = Run::ended(Cause::Finished, Message::default());
        let run = Run { output: decoding::decode(&bytes), time, ..finished };
        let run = self.launch.conclude(run, Some(&self.workplace));
        let peak = reply.strip_prefix("done ").and_then(|kilobytes| kilobytes.parse::<u64>().ok());
        if peak.is_some_and(|peak| peak > memory >> 10) || listing(self.workplace.path())? != files
        {
            return Err(Spoilt);
        }
        Ok(peak.map(|_| run))
    }

    fn process(&mut self) -> Result<&mut Process, Spoilt> {
        self.process.as_mut().ok_or(Spoilt)
    }

    /// The reply, and how long it took. `used_before` is the processor time of earlier work.
    fn await_reply(
        &mut self,
        used_before: Duration,
        patience: Duration,
        memory: u64,
    ) -> Result<(String, Duration), Spoilt> {
        let (started, mut next_look) = (Instant::now(), GAP_BETWEEN_LOOKS);
        let (mut heard, mut own) = (Vec::new(), OwnTime::start());
        loop {
            match self.line.read_until(b'\n', &mut heard) {
                Ok(_) if !heard.ends_with(b"\n") => return Err(Spoilt),
                Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(Spoilt),
                _ => {}
            }
            let time = started.elapsed();
            own.advance(time);
            if let Some(line) = heard.strip_suffix(b"\n") {
                if let Some(reply) = line.strip_prefix(b"warm ") {
                    own.finish(self.process()?.known_processor_time().saturating_sub(used_before));
                    let reply = (String::from_utf8_lossy(reply).into_owned(), own.counted);
                    return if own.counted > patience { Err(Spoilt) } else { Ok(reply) };
                }
                heard.clear();
            }
            if time >= next_look {
                next_look = time + GAP_BETWEEN_LOOKS;
                self.output_waiting()?;
                let usage = self.process()?.usage();
                let processor_time = usage.processor_time.saturating_sub(used_before);
                own.look(Usage { processor_time, ..usage });
                let is_over = own.counted > patience || usage.memory_bytes > memory;
                if is_over || interrupt::check().is_err() {
                    return Err(Spoilt);
                }
            }
        }
    }

    /// All runs together may print as much as one fresh run, which keeps the file small.
    fn output_waiting(&self) -> Result<usize, Spoilt> {
        let length = Some(self.output.metadata()?.len()).filter(|&all| all <= MOST_OUTPUT as u64);
        Ok(length.and_then(|all| all.checked_sub(self.output_taken)).ok_or(Spoilt)? as usize)
    }
}

impl Drop for Server<'_> {
    fn drop(&mut self) {
        _ = self.process.take().map(Process::end);
    }
}

/// A path, and for a file its size and time.
type Listed = (PathBuf, Option<(u64, SystemTime)>);

fn listing(folder: &Path) -> io::Result<Vec<Listed>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (path, about) = entry.and_then(|entry| Ok((entry.path(), entry.metadata()?)))?;
        if about.is_dir() {
            found.extend(listing(&path)?);
        }
        found.push((path, (!about.is_dir()).then_some((about.len(), about.modified()?))));
    }
    found.sort();
    Ok(found)
}
