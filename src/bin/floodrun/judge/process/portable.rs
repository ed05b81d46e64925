//! For systems other than Unix. Memory is not measured.

use std::io;
use std::process::{Child, Command};

use super::Exit;

pub struct Process {
    pub child: Child,
    /// Closing it ends the program and everything that it started.
    #[cfg(windows)]
    job: Option<win32job::Job>,
}

impl Process {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        let child = command.spawn()?;
        Ok(Self {
            #[cfg(windows)]
            job: enclose(&child),
            child,
        })
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn memory(&self) -> u64 {
        0
    }

    pub fn end(mut self) -> io::Result<Exit> {
        #[cfg(windows)]
        drop(self.job.take());
        // Fails only if the program has ended already.
        _ = self.child.kill();
        Ok(Exit { status: self.child.wait()?, peak_memory: 0 })
    }
}

#[cfg(windows)]
fn enclose(child: &Child) -> Option<win32job::Job> {
    use std::os::windows::io::AsRawHandle;
    let mut limits = win32job::ExtendedLimitInfo::new();
    limits.limit_kill_on_job_close();
    let job = win32job::Job::create_with_limit_info(&limits).ok()?;
    job.assign_process(child.as_raw_handle() as isize).ok()?;
    Some(job)
}

/// Nothing can leave a job, so there are none.
pub fn end_strays() {}
