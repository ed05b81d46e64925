//! Each run gets a job, which nothing can leave. Memory is not measured.
//!
//! The `unsafe` blocks call the system for what the standard library does not offer.
#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;
use std::{io, ptr};

use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JobObjectBasicAccountingInformation,
    QueryInformationJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
};

use super::usage::{Exit, Usage};

pub struct Process {
    pub child: Child,
    /// Closing it ends the program and everything that it started.
    job: Job,
}

impl Process {
    /// The stack's size is fixed when a program is linked, so the memory limit has no use here.
    pub fn spawn(mut command: Command, _memory_limit: u64) -> io::Result<Self> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        let job = Job::create_with_limit_info(&limits)?;
        // Suspended, so that it can start nothing before it is in the job.
        let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
        let enclosed = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
        if let Err(error) = enclosed.and_then(|()| resume(&child)) {
            _ = child.kill();
            return Err(error);
        }
        Ok(Self { child, job })
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub fn usage(&mut self) -> Usage {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the job is open, and the call writes only to `account`, within its size.
        unsafe {
            QueryInformationJobObject(
                self.job.handle() as HANDLE,
                JobObjectBasicAccountingInformation,
                (&raw mut account).cast(),
                size_of_val(&account) as u32,
                ptr::null_mut(),
            );
        }
        let nanoseconds = (account.TotalUserTime + account.TotalKernelTime) as u64 * 100;
        Usage { processor_time: Duration::from_nanos(nanoseconds), ..Usage::default() }
    }

    pub fn end(mut self) -> io::Result<Exit> {
        let usage = self.usage();
        drop(self.job);
        // Fails only if the program has ended already.
        _ = self.child.kill();
        Ok(Exit { status: self.child.wait()?, usage })
    }
}

/// The standard library does not give out the first thread's handle, so it has to be looked up.
fn resume(child: &Child) -> io::Result<()> {
    let own = |handle: HANDLE| {
        if handle.is_null() || handle == INVALID_HANDLE_VALUE {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the handle was just opened, and has no other owner.
        Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
    };
    let mut entry =
        THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    let mut outcome = Err(io::Error::other("its first thread was not found"));
    // SAFETY: the handles are open, and the calls write only to `entry`, which states its size.
    unsafe {
        let threads = own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0))?;
        let mut listed = Thread32First(threads.as_raw_handle(), &mut entry);
        while listed != 0 {
            if entry.th32OwnerProcessID == child.id() {
                let thread = own(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID))?;
                if ResumeThread(thread.as_raw_handle()) == u32::MAX {
                    return Err(io::Error::last_os_error());
                }
                outcome = Ok(());
            }
            listed = Thread32Next(threads.as_raw_handle(), &mut entry);
        }
    }
    outcome
}
