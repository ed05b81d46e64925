//! Looks inside a program that failed, to find the lines at fault and to replay its search.
//!
//! Probes go into a copy (`probes.rs`), whose runs leave a trace (`trace.rs`). Runs on a few fixed
//! maps (`rooms.rs`) show which pushes and writes move the hazard and which the walker (`roles.rs`),
//! or else their shape does (`by_shape.rs`).
//! With that, a trace becomes two searches (`searches.rs`), which are compared with the true race
//! (`compare.rs`). Nothing here bears on the verdict.

mod alibis;
mod alone;
mod answers;
mod blame;
mod by_shape;
mod compare;
mod crashes;
mod ending;
mod invisible;
mod lines;
mod missed;
mod names;
mod oddities;
mod places;
mod printing;
mod probes;
mod refusal;
mod replay;
mod roles;
mod rooms;
mod searches;
mod slowness;
mod trace;
mod truth;
mod watcher;

pub use crashes::{blame_crash, blame_last_line, blame_refusal};
pub use invisible::invisible_characters;
pub use lines::{Line, Suspect, is_settled, likeliest};
pub use names::follow_names_unwatched;
pub use oddities::blame_oddities;
pub use printing::blame_silence;
pub use probes::Probes;
pub use replay::{Frame, Replay};
pub use slowness::maps_that_slow;
#[cfg(all(test, feature = "cli"))]
pub use trace::Trace;
pub use watcher::{Sight, Watcher};
