//! Unix systems other than Linux: each run gets a process group, and is measured only at its end.
//!
//! The `unsafe` blocks call the system for what the standard library does not offer.
#![allow(unsafe_code)]

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::{io, mem};

use super::resources;
use super::usage::{Exit, Usage};

pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn spawn(mut command: Command, memory_limit: u64) -> io::Result<Self> {
        resources::widen_stack(&mut command, memory_limit);
        Ok(Self { child: command.process_group(0).spawn()? })
    }

    /// Does not reap the child, so its number cannot be reused before its group is killed.
    pub fn has_exited(&mut self) -> bool {
        // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` writes only to that.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.child.id() as libc::id_t, &mut info, flags) != 0
                || matches!(info.si_code, libc::CLD_EXITED | libc::CLD_KILLED | libc::CLD_DUMPED)
        }
    }

    pub fn usage(&mut self) -> Usage {
        Usage::default()
    }

    /// Kills whatever is left of the group, and collects the program's exit.
    pub fn end(self) -> io::Result<Exit> {
        let (id, mut status) = (self.child.id() as libc::pid_t, 0);
        // SAFETY: the targets are an unreaped child of ours and its group. All zeros is a valid
        // `rusage`, and `wait4` writes only to it and to `status`.
        let used = unsafe {
            libc::kill(-id, libc::SIGKILL);
            libc::kill(id, libc::SIGKILL);
            let mut used: libc::rusage = mem::zeroed();
            while libc::wait4(id, &mut status, 0, &mut used) != id {
                let error = io::Error::last_os_error();
                if error.kind() != io::ErrorKind::Interrupted {
                    return Err(error);
                }
            }
            used
        };
        Ok(Exit { status: ExitStatus::from_raw(status), usage: resources::usage(&used) })
    }
}
