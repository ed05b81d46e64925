//! Code that is allowed, but is hardly ever right in a solution of these problems.

mod input;
mod oddity;
mod steps;
mod typing;
mod values;

use super::tree::Tree;

pub use oddity::Oddity;
pub use steps::is_recursive_search;
pub use values::hides_global;

pub fn oddities<'t>(tree: &'t Tree<'t>) -> Vec<Oddity<'t>> {
    let finders = [
        values::local,
        typing::idle,
        typing::comma,
        typing::foregone,
        typing::repeated,
        values::shared_rows,
        steps::shared_term,
        steps::three_ways,
        input::mixed_input,
        typing::set_in_test,
        typing::bare_time,
        typing::empty_if,
        steps::recursion,
        values::unset,
        values::unread,
        steps::after_loop,
        typing::wrong_list,
        input::lost_read,
        input::windows_lines,
        typing::unbraced,
        steps::unmarked,
    ];
    let nodes = tree.root().descendants().filter(|node| !node.has_error());
    let found = nodes.flat_map(|node| finders.map(|find| find(node))).flatten();
    found.chain(steps::lacking_steps(tree)).collect()
}
