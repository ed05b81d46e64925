//! Each run gets a process group. On Linux, `/proc` also shows its memory while it runs, and finds
//! descendants that left the group.
//!
//! The `unsafe` blocks call the system for what the standard library does not offer.
#![allow(unsafe_code)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fs, io, mem};

use libc::pid_t;

use super::Exit;

/// The leaders of the runs under way, which are also their groups' numbers.
static RUNNING: Mutex<Vec<pid_t>> = Mutex::new(Vec::new());

fn running() -> MutexGuard<'static, Vec<pid_t>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Process {
    pub child: Child,
    id: pid_t,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        // Orphans then become our children instead of init's, so `end_strays` can find them.
        // SAFETY: this option takes only numbers.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong);
        }
        // Held while spawning, so that a new child is never taken for a stray.
        let mut running = running();
        let child = command.process_group(0).spawn()?;
        let id = child.id() as pid_t;
        running.push(id);
        Ok(Self { child, id })
    }

    /// Does not reap the child, so its number cannot be reused before its group is killed.
    pub fn has_exited(&mut self) -> bool {
        // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` writes only to that.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.id as libc::id_t, &mut info, flags) != 0
                || info.si_signo != 0
        }
    }

    /// The resident bytes of the whole group and its descendants, or 0 without `/proc`.
    pub fn memory(&self) -> u64 {
        let mut family = vec![self.id];
        let mut pages = 0;
        for process in all_processes() {
            if process.group == self.id || family.contains(&process.parent) {
                family.push(process.id);
                pages += process.resident_pages;
            }
        }
        // SAFETY: `sysconf` only returns a number.
        pages * unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64
    }

    /// Kills whatever is left of the group, and collects the program's exit.
    pub fn end(self) -> io::Result<Exit> {
        kill(-self.id);
        kill(self.id);
        let reaped = reap(self.id);
        running().retain(|&id| id != self.id);
        let (status, peak) = reaped?;
        // A child's peak starts out at its parent's, so only a higher one is its own.
        Ok(Exit { status, peak_memory: if peak > own_peak() { peak } else { 0 } })
    }
}

/// Kills and reaps every descendant that belongs to no run under way.
pub fn end_strays() {
    let (running, own_id) = (running(), std::process::id() as pid_t);
    loop {
        let is_stray = |process: &Listed| {
            process.parent == own_id
                && !running.contains(&process.id)
                && !running.contains(&process.group)
        };
        let strays: Vec<Listed> = all_processes().into_iter().filter(is_stray).collect();
        // Their own children become ours when they die, for the next round.
        let killed: Vec<&Listed> = strays.iter().filter(|stray| kill(stray.id)).collect();
        if killed.iter().filter(|stray| reap(stray.id).is_ok()).count() == 0 {
            return;
        }
    }
}

fn kill(target: pid_t) -> bool {
    // SAFETY: `kill` takes only numbers. The target is an unreaped child of ours, or its group.
    unsafe { libc::kill(target, libc::SIGKILL) == 0 }
}

fn reap(id: pid_t) -> io::Result<(ExitStatus, u64)> {
    loop {
        let mut status = 0;
        // SAFETY: all zeros is a valid `rusage`, and `wait4` writes only to it and to `status`.
        let (result, usage) = unsafe {
            let mut usage: libc::rusage = mem::zeroed();
            (libc::wait4(id, &mut status, 0, &mut usage), usage)
        };
        match io::Error::last_os_error() {
            _ if result == id => return Ok((ExitStatus::from_raw(status), peak_bytes(&usage))),
            error if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => {}
        }
    }
}

fn own_peak() -> u64 {
    // SAFETY: all zeros is a valid `rusage`, and `getrusage` writes only to that.
    unsafe {
        let mut usage: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut usage);
        peak_bytes(&usage)
    }
}

fn peak_bytes(usage: &libc::rusage) -> u64 {
    usage.ru_maxrss as u64 * if cfg!(target_vendor = "apple") { 1 } else { 1024 }
}

struct Listed {
    id: pid_t,
    parent: pid_t,
    group: pid_t,
    resident_pages: u64,
}

fn all_processes() -> Vec<Listed> {
    let read = |entry: fs::DirEntry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The program's name comes first, and may hold anything, even a bracket.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let fields: Vec<&str> = str::from_utf8(after_name).ok()?.split_ascii_whitespace().collect();
        let (parent, group) = (fields.get(1)?.parse().ok()?, fields.get(2)?.parse().ok()?);
        Some(Listed { id, parent, group, resident_pages: fields.get(21)?.parse().ok()? })
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
}
