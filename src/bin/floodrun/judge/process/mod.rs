//! Starts, watches and ends a program with all that it spawns. This is the only part of the judge
//! that differs between systems.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::{Process, end_strays};
#[cfg(unix)]
pub use unix::{Process, end_strays};

pub struct Exit {
    pub status: std::process::ExitStatus,
    /// The most resident bytes that it is known to have had.
    pub peak_memory: u64,
}
