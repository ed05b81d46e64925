//! The library as the playground sees it: maps in as bytes, answers out as arrays.

mod layout;
mod race;
mod text;
