//! What a system can tell about a program.

use std::process::ExitStatus;
use std::time::Duration;

/// What the program and its descendants are known to have used. What a system cannot tell is zero.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor_time: Duration,
    pub memory_bytes: u64,
    /// Whether a signal holds it still.
    pub is_stopped: bool,
    /// How many of its threads have a core or wait for one, if the system can tell.
    pub ready_threads: Option<u32>,
}

pub struct Exit {
    pub status: ExitStatus,
    pub usage: Usage,
}
