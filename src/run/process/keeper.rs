//! A process between the judge and each program. It adopts the program's orphans, so its children
//! are exactly what must be ended, whether they left the session or not.
//!
//! It ends them when the program exits or when the judge's end of their socket shuts, which also
//! happens if the judge is killed. Then it sends a [`Report`] and exits.
//!
//! It is a fork of a process with threads, so it must not allocate, lock or panic. That leaves
//! bare system calls, which are `unsafe`.
#![allow(unsafe_code)]

use std::ffi::CStr;
use std::io::Read;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{io, mem, ptr};

use libc::{c_int, c_ulong, pid_t};

/// Where the keeper holds its end of the socket.
const LINE: RawFd = 0;
/// How many descriptors to close on a system that cannot say which are open.
const USUAL_DESCRIPTORS: RawFd = 1 << 16;

#[repr(C)]
pub struct Report {
    /// Of the program and all its descendants.
    pub used: libc::rusage,
    pub wait_status: c_int,
}

impl Report {
    pub fn receive(mut line: &UnixStream) -> io::Result<Self> {
        let mut bytes = [0; size_of::<Self>()];
        line.read_exact(&mut bytes)?;
        // SAFETY: a report is only integers, so any bytes make a valid one.
        Ok(unsafe { bytes.as_ptr().cast::<Self>().read_unaligned() })
    }
}

/// Makes the child that `command` spawns a keeper, and the program its child. Returns the judge's
/// end of the socket. The keeper's end closes here when `command` is dropped.
pub fn interpose(command: &mut Command) -> io::Result<UnixStream> {
    let (ours, theirs) = UnixStream::pair()?;
    // A copy is never numbered 0 to 2, which the program's streams will replace.
    let theirs = theirs.try_clone()?;
    // SAFETY: `split` makes only calls that are allowed between `fork` and `exec`.
    unsafe { command.process_group(0).pre_exec(move || split(theirs.as_raw_fd())) };
    Ok(ours)
}

/// Returns only in the process that is to become the program.
fn split(line: RawFd) -> io::Result<()> {
    // SAFETY: all zeros is a valid `sigset_t`, and the calls write only to those two.
    unsafe {
        // The judge's handlers must not run in the keeper.
        let (mut all, mut before) = (mem::zeroed(), mem::zeroed());
        libc::sigfillset(&mut all);
        libc::sigprocmask(libc::SIG_SETMASK, &all, &mut before);
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as c_ulong);
        match libc::fork() {
            -1 => Err(io::Error::last_os_error()),
            0 => {
                libc::setpgid(0, 0);
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as c_ulong);
                libc::sigprocmask(libc::SIG_SETMASK, &before, ptr::null_mut());
                Ok(())
            }
            program => keep(program, line),
        }
    }
}

fn keep(program: pid_t, line: RawFd) -> ! {
    close_all_but(line);
    await_end(program);
    // SAFETY: the program is not yet reaped, so its number is still its own and its group's. All
    // zeros is a valid `Report`, and the calls touch no other memory.
    unsafe {
        let mut report: Report = mem::zeroed();
        libc::kill(-program, libc::SIGKILL);
        libc::kill(program, libc::SIGKILL);
        libc::waitpid(program, &mut report.wait_status, 0);
        end_orphans();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut report.used);
        libc::write(LINE, (&raw const report).cast(), size_of::<Report>());
        libc::_exit(0)
    }
}

/// The fork copied the pipes of other runs and of the host, whose readers wait for them to close.
fn close_all_but(line: RawFd) {
    // SAFETY: the calls take only numbers, and nothing in this process uses the descriptors again.
    unsafe {
        libc::dup2(line, LINE);
        if libc::syscall(libc::SYS_close_range, LINE + 1, c_int::MAX, 0) != 0 {
            // Linux before 5.9.
            let mut highest = None;
            for_each_number_in(c"/proc/self/fd", |open| highest = highest.max(Some(open)));
            for descriptor in LINE + 1..=highest.unwrap_or(USUAL_DESCRIPTORS) {
                libc::close(descriptor);
            }
        }
    }
}

/// Waits until the program has exited or the judge has had enough, and reaps orphans meanwhile.
fn await_end(program: pid_t) {
    // SAFETY: all zeros is valid for these plain structs, and each call writes only to the one
    // that it is given, within its size.
    unsafe {
        let mut child_signal = mem::zeroed();
        libc::sigemptyset(&mut child_signal);
        libc::sigaddset(&mut child_signal, libc::SIGCHLD);
        let signals = libc::signalfd(-1, &child_signal, libc::SFD_NONBLOCK);
        let patience_ms = if signals < 0 { 5 } else { -1 };
        let mut watched =
            [LINE, signals].map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
        while watched[0].revents == 0 {
            let mut exited: libc::siginfo_t = mem::zeroed();
            let only_look = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_ALL, 0, &mut exited, only_look);
            match exited.si_pid() {
                0 => {
                    libc::poll(watched.as_mut_ptr(), 2, patience_ms);
                    let mut signal = [0_u8; size_of::<libc::signalfd_siginfo>()];
                    libc::read(signals, signal.as_mut_ptr().cast(), signal.len());
                }
                id if id == program => return,
                orphan => _ = libc::waitpid(orphan, ptr::null_mut(), 0),
            }
        }
    }
}

/// Each orphan's children become the keeper's when it dies, for the next round.
fn end_orphans() {
    // SAFETY: `waitpid` writes nothing when given a null pointer.
    let wait = |id, flags| unsafe { libc::waitpid(id, ptr::null_mut(), flags) };
    let mut ended_some = true;
    while ended_some && wait(-1, libc::WNOHANG) >= 0 {
        ended_some = false;
        for_each_number_in(c"/proc", |id| match wait(id, libc::WNOHANG) {
            // Not a child of ours.
            -1 => {}
            // SAFETY: it is an unreaped child, so the number cannot have passed to another process.
            0 => ended_some |= unsafe { libc::kill(id, libc::SIGKILL) } == 0 && wait(id, 0) == id,
            _ => ended_some = true,
        });
    }
}

/// `fs::read_dir` would allocate.
fn for_each_number_in(folder: &CStr, mut visit: impl FnMut(c_int)) {
    const LENGTH_AT: usize = mem::offset_of!(libc::dirent64, d_reclen);
    const NAME_AT: usize = mem::offset_of!(libc::dirent64, d_name);
    let number = |entry: &[u8]| -> Option<c_int> {
        CStr::from_bytes_until_nul(entry.get(NAME_AT..)?).ok()?.to_str().ok()?.parse().ok()
    };
    let mut buffer = [0_u8; 4096];
    // SAFETY: the path ends in a zero, and `getdents64` writes only to `buffer`, within its length.
    unsafe {
        let folder = libc::open(folder.as_ptr(), libc::O_RDONLY | libc::O_DIRECTORY);
        while let filled @ 1.. =
            libc::syscall(libc::SYS_getdents64, folder, buffer.as_mut_ptr(), buffer.len())
        {
            let mut entries = buffer.get(..filled as usize).unwrap_or_default();
            while let Some(&[first, second]) = entries.get(LENGTH_AT..LENGTH_AT + 2) {
                number(entries).into_iter().for_each(&mut visit);
                let length = usize::from(u16::from_ne_bytes([first, second]));
                entries = entries.get(length..).unwrap_or_default();
            }
        }
        libc::close(folder);
    }
}
