//! The mistakes that the judge can name. docs/extending.md says how to add one.

mod change;
mod diagnosis;
mod records;
mod role;
mod way;

pub use change::Change;
pub use diagnosis::{Diagnosis, Named};
pub use records::{Flaw, MISTAKES, Mistake, possible_in};
pub use role::{Role, Side};
pub use way::Way;
