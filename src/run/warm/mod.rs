//! Pays an interpreter's start once for many runs.
//!
//! A warm run is given only if it ended in order, well within the limits, and left nothing behind.
//! All else is left to a fresh process. It needs Linux, whose keeper ends all that a server starts,
//! and whose `/proc` tells its memory.

#[cfg(target_os = "linux")]
mod interpreter;
#[cfg(target_os = "linux")]
mod pool;
#[cfg(target_os = "linux")]
mod server;
#[cfg(all(test, target_os = "linux"))]
mod tests;
#[cfg(not(target_os = "linux"))]
mod unsupported;

#[cfg(target_os = "linux")]
pub use pool::Pool;
#[cfg(not(target_os = "linux"))]
pub use unsupported::Pool;
