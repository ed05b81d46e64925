//! Tests someone's program: run the suite, shrink the first failure, look for a known mistake.
//!
//! It knows no process, thread, clock or terminal. A front end supplies those as a `Runner`,
//! awaits `examine`, and shows `Finding::report`.

pub mod contest;
pub mod crash;
mod cuts;
#[cfg(feature = "gis")]
pub mod decoding;
mod diagnose;
mod examine;
pub mod export;
mod finding;
pub mod fix;
pub mod generate;
mod hurry;
mod latent;
pub mod mistakes;
mod models;
mod probes;
pub mod report;
mod runner;
mod score;
mod setup;
mod shrink;
pub mod slips;
pub mod source;
mod symptoms;
mod trials;
mod trust;
mod verdict;
mod witness;

pub use examine::{Judgement, Plan, examine};
pub use finding::{Crash, Finding, Fix};
pub use latent::LatentCrash;
pub use mistakes::Diagnosis;
pub use probes::MOST_TIME_FOR_A_TINY_MAP;
pub use runner::{Progress, Request, Run, RunLimits, Runner};
pub use score::Marking;
pub use setup::SetUp;
pub use trials::Trial;
pub use verdict::Verdict;
