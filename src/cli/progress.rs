//! Shows on a terminal what is taking long.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use floodrun::messages::Message;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};

use crate::language;

const TICK: Duration = Duration::from_millis(100);

static SHOWN: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Clears its line when it is dropped.
pub fn spinner(work: &Message) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {prefix} {elapsed}");
    let bar = ProgressBar::no_length()
        .with_style(style.expect("the template is a constant"))
        .with_message(work.text(language::of_stderr()).to_owned())
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(TICK);
        *SHOWN.lock().unwrap_or_else(PoisonError::into_inner) = Some(bar.downgrade());
    }
    bar
}

pub fn during<T>(work: &Message, act: impl FnOnce() -> T) -> T {
    let _spinner = spinner(work);
    act()
}

/// Takes any spinner off its line while `print` writes to standard error.
pub fn aside(print: impl FnOnce()) {
    let shown = SHOWN.lock().unwrap_or_else(PoisonError::into_inner).clone();
    match shown.and_then(|bar| bar.upgrade()) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}
