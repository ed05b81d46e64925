//! What all Unix systems share: the size of the stack, and the account of a finished program.
//!
//! The `unsafe` blocks call the system for what the standard library does not offer.
#![allow(unsafe_code)]

use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;
use std::{fs, mem};

use libc::{RLIM_INFINITY, rlim_t, rlimit};

use super::usage::Usage;

/// Lets the program's stack take the whole memory limit, as contest judges do.
pub fn widen_stack(command: &mut Command, memory_limit: u64) {
    let [mut stack, addresses, data] = [libc::RLIMIT_STACK, libc::RLIMIT_AS, libc::RLIMIT_DATA]
        .map(|resource| {
            let mut limit = rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: `getrlimit` writes only to `limit`.
            unsafe { libc::getrlimit(resource, &mut limit) };
            limit
        });
    let reserving_costs = cfg!(target_pointer_width = "32")
        || addresses.rlim_cur != RLIM_INFINITY
        || data.rlim_cur != RLIM_INFINITY
        || fs::read("/proc/sys/vm/overcommit_memory").is_ok_and(|mode| mode.starts_with(b"2"));
    // SAFETY: `sysconf` only returns a number.
    let pages = unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) };
    let installed = u64::try_from(pages).map_or(u64::MAX, |pages| pages * page_bytes());
    // The system refuses to reserve more in one piece than it has.
    let wanted = memory_limit.min(installed / 2) >> 20 << 20;
    stack.rlim_cur = stack_size(stack, wanted as rlim_t, reserving_costs);
    // SAFETY: the closure makes one system call, which only reads `stack`.
    unsafe {
        command.pre_exec(move || {
            // If this is refused, the program still runs, with the usual stack.
            libc::setrlimit(libc::RLIMIT_STACK, &stack);
            Ok(())
        });
    }
}

/// glibc reserves this size for every new thread too, unless it is unlimited. So where reserved
/// addresses count against a limit, a large finite size would keep threads from starting.
fn stack_size(inherited: rlimit, wanted: rlim_t, reserving_costs: bool) -> rlim_t {
    match (reserving_costs, inherited.rlim_max) {
        (false, most) => wanted.min(most).max(inherited.rlim_cur),
        (true, RLIM_INFINITY) => RLIM_INFINITY,
        (true, _) => inherited.rlim_cur,
    }
}

pub fn page_bytes() -> u64 {
    // SAFETY: `sysconf` only returns a number.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as u64 }
}

pub fn usage(used: &libc::rusage) -> Usage {
    // SAFETY: all zeros is a valid `rusage`, and `getrusage` writes only to that.
    let own = unsafe {
        let mut own: libc::rusage = mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        own
    };
    // A child's peak starts out at its parent's, so only a higher one is its own.
    let peak = if used.ru_maxrss > own.ru_maxrss { used.ru_maxrss as u64 } else { 0 };
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Usage {
        processor_time: duration(used.ru_utime) + duration(used.ru_stime),
        memory_bytes: peak * if cfg!(target_vendor = "apple") { 1 } else { 1024 },
        ..Usage::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stack_grows_as_far_as_it_may_and_never_shrinks() {
        let size = |rlim_cur, rlim_max, reserving_costs| {
            stack_size(rlimit { rlim_cur, rlim_max }, 512, reserving_costs)
        };
        assert_eq!(size(8, RLIM_INFINITY, false), 512);
        assert_eq!(size(8, 64, false), 64);
        assert_eq!(size(1024, RLIM_INFINITY, false), 1024);
        assert_eq!(size(8, RLIM_INFINITY, true), RLIM_INFINITY);
        assert_eq!(size(8, 1024, true), 8);
    }
}
