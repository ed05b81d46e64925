//! The clock of the judge's budgets. It stands still while the judge and its runs wait for a core,
//! so that a busy machine makes a report later, but no poorer.

use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{self, Usage};
use super::timing::OwnTime;

const GAP_BETWEEN_LOOKS: Duration = Duration::from_millis(50);

/// It starts when it is first read, so a suite that has no budget pays nothing for it.
#[derive(Clone, Default)]
pub struct Clock(Arc<OnceLock<Arc<Mutex<Face>>>>);

struct Face {
    started: Instant,
    /// What was counted at the last look, and when that was. `None` while nothing looks.
    last_look: Option<(Duration, Instant)>,
    last_shown: Duration,
}

impl Clock {
    pub fn now(&self) -> Duration {
        self.face().read()
    }

    /// When the clock will show `time`, if it keeps its pace so far.
    pub fn expected_at(&self, time: Duration) -> Option<Instant> {
        let mut face = self.face();
        let (now, real) = (face.read(), face.started.elapsed());
        let slowdown = real.div_duration_f64(now.max(GAP_BETWEEN_LOOKS)).max(1.0);
        let left = time.saturating_sub(now).as_secs_f64() * slowdown;
        Instant::now().checked_add(Duration::try_from_secs_f64(left).ok()?)
    }

    fn face(&self) -> MutexGuard<'_, Face> {
        lock(self.0.get_or_init(start))
    }
}

impl Face {
    fn read(&mut self) -> Duration {
        let Some((counted, when)) = self.last_look else { return self.started.elapsed() };
        // It goes on between looks, for the sake of budgets that are shorter than a gap.
        self.last_shown = self.last_shown.max(counted + when.elapsed().min(GAP_BETWEEN_LOOKS));
        self.last_shown
    }
}

fn lock(face: &Mutex<Face>) -> MutexGuard<'_, Face> {
    face.lock().unwrap_or_else(PoisonError::into_inner)
}

fn start() -> Arc<Mutex<Face>> {
    let started = Instant::now();
    let face = Arc::new(Mutex::new(Face { started, last_look: None, last_shown: Duration::ZERO }));
    let watched = Arc::downgrade(&face);
    if thread::Builder::new().spawn(move || keep_time(&watched, started)).is_ok() {
        lock(&face).last_look.get_or_insert((Duration::ZERO, started));
    }
    face
}

/// Ends once the clock has been dropped.
fn keep_time(face: &Weak<Mutex<Face>>, started: Instant) {
    let (mut own, used_before) = (OwnTime::start(), process::usage_of_judge().processor_time);
    loop {
        thread::sleep(GAP_BETWEEN_LOOKS);
        let Some(face) = face.upgrade() else { return };
        let usage = process::usage_of_judge();
        let processor_time = usage.processor_time.saturating_sub(used_before);
        own.advance(started.elapsed());
        own.look(Usage { processor_time, ..usage });
        lock(&face).last_look = Some((own.counted, Instant::now()));
    }
}
