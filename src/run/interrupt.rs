//! Turns Ctrl-C and its kin into a flag, for commands that must tidy up before they end.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// The error that carries a signal's number up to `main`.
#[derive(Debug, thiserror::Error)]
#[error("{}", crate::messages::judge::interrupted())]
pub struct Interrupted(pub u8);

impl Interrupted {
    pub const CTRL_C: Self = Self(signal_hook::consts::SIGINT as u8);
}

pub fn catch() -> std::io::Result<()> {
    #[cfg(unix)]
    let hang_up = (!ignores_hang_up()).then_some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    for &signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&hang_up) {
        signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize)?;
    }
    Ok(())
}

/// `nohup` arranges that, and a handler would undo it.
#[cfg(unix)]
#[allow(unsafe_code, reason = "only the system can say how a signal is handled")]
fn ignores_hang_up() -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

pub fn check() -> Result<(), Interrupted> {
    match SIGNAL.load(Ordering::Relaxed) {
        0 => Ok(()),
        signal => Err(Interrupted(signal as u8)),
    }
}
