//! A program's syntax tree, in the same terms for every language.

mod directions;
mod fuel;
mod guards;
mod idioms;
mod kind;
mod oddities;
mod shapes;
mod sides;
mod splice;
mod tree;
mod unset;

pub use directions::{NEIGHBOURS, directions, steps_of};
pub use fuel::{FUEL_FOR_A_ROUND, burners};
pub use guards::{Guard, guards_of, leaves, ordering_behind};
pub use idioms::{
    case_loop, constant, is_first_time, is_given, is_peek, is_pop, is_print, is_push, is_read,
    is_search, last_of_program, last_step, leftovers, makes_table, only_prints, skips_to_next_case,
    slow_queue, takes_line,
};
pub use kind::Kind;
pub use oddities::{Oddity, hides_global, is_recursive_search, oddities};
pub use shapes::{Comparison, Entry};
pub use sides::sides;
pub use splice::{Splice, Wrap, spliced, wrapped};
pub use tree::{Node, Tree};
