//! Collects the evidence against a program's lines.

use std::collections::HashSet;

use super::lines::Suspect;
use super::places::Places;
use crate::judge::mistakes::{Role, Side};
use crate::judge::syntax::{Kind, Node};
use crate::messages::{Message, lines as say};

/// The weights of the line where it happened, of one that may have caused that, and of a guess.
pub const SCENE: f32 = 6.0;
pub const CAUSE: f32 = 3.5;
pub const GUESS: f32 = 2.0;
/// Each further line of a role gets this share of the weight of the one before.
const FALL: f32 = 0.6;
const MOST_OF_A_ROLE: usize = 3;

pub struct Blame<'a, 't> {
    pub places: &'a Places<'a, 't>,
    pub suspects: Vec<Suspect>,
    /// Whether the reader will see the map that the stories are about.
    tells_stories: bool,
    /// The statements and conditions that ran. Of a role's lines, these come first.
    reached: HashSet<Node<'t>>,
}

impl<'a, 't> Blame<'a, 't> {
    pub fn new(
        places: &'a Places<'a, 't>,
        tells_stories: bool,
        reached: HashSet<Node<'t>>,
    ) -> Self {
        Self { places, suspects: Vec::new(), tells_stories, reached }
    }

    fn places_of(&self, role: Role) -> Vec<Node<'t>> {
        let has_run = |node: &Node<'t>| {
            let sentence = node
                .condition()
                .or(node.sentence())
                .filter(|it| it.lineage().any(|it| it.is(Kind::Block)));
            node.is(Kind::For)
                || sentence.is_none_or(|it| it.is_literal() || self.reached.contains(&it))
        };
        let mut nodes = self.places.of(role);
        nodes.sort_by_key(|node| !has_run(node));
        nodes
    }

    /// What the problem calls the side.
    pub fn name(&self, side: Side) -> Message {
        self.places.name(side)
    }

    /// `story` is given the node's line.
    pub fn tell(
        &mut self,
        node: Node,
        role: Role,
        weight: f32,
        story: impl FnOnce(usize) -> Message,
    ) {
        let (line, is_story) = (node.line(), self.tells_stories);
        let why = if is_story { story(line) } else { self.job(role, node) };
        self.suspects.push(Suspect { line, weight, why, is_story });
    }

    /// Tells the story of the role's first line, and suspects its others too.
    pub fn tell_of(&mut self, role: Role, weight: f32, story: impl FnOnce(usize) -> Message) {
        let nodes = self.places_of(role);
        if let Some((&first, others)) = nodes.split_first() {
            self.tell(first, role, weight, story);
            self.suspect_these(others, role, weight * FALL);
        }
    }

    pub fn suspect(&mut self, role: Role, weight: f32) {
        self.suspect_these(&self.places_of(role), role, weight);
    }

    pub fn suspect_these(&mut self, nodes: &[Node], role: Role, mut weight: f32) {
        for &node in nodes.iter().take(MOST_OF_A_ROLE) {
            let (line, why) = (node.line(), self.job(role, node));
            self.suspects.push(Suspect { line, weight, why, is_story: false });
            weight *= FALL;
        }
    }

    fn job(&self, role: Role, node: Node) -> Message {
        let line = node.line();
        let [hazard, walker] = Side::BOTH.map(|side| self.name(side));
        match role {
            Role::Origin(side) => say::records_origin(line, &self.name(side)),
            Role::Test(side) => say::tests_cells(line, &self.name(side)),
            Role::Step(side) => say::steps(line, &self.name(side)),
            Role::Mark(side) => say::marks(line, &self.name(side)),
            Role::Loop(side) => say::loops(line, &self.name(side)),
            Role::Pop => say::pops(line),
            Role::Race => say::races(line, &walker, &hazard),
            Role::Order => say::orders(line, &walker, &hazard),
            Role::Clock if node.is(Kind::While) => say::counts_rounds(line),
            Role::Clock if node.is_literal() => say::starts_count(line),
            Role::Clock => say::counts_minutes(line),
            Role::Bounds => say::checks_bounds(line),
            Role::Directions if node.is(Kind::List) => say::lists_directions(line),
            Role::Directions => say::finds_neighbour(line),
            Role::FirstValues => say::gives_first_values(line, &hazard),
            Role::Leftover if node.kind().is_loop() => say::begins_case(line),
            Role::Leftover if node.is(Kind::Continue) => say::skips_tidying(line),
            Role::Leftover if node.kind().is_jump() => say::leaves_cells(line),
            Role::Leftover => say::outlives_case(line),
            Role::Tables => say::makes_table(line),
            Role::Infinity => say::holds_infinity(line),
            Role::Header => say::reads_size(line),
            Role::Reading => say::reads_map(line),
            Role::ExitTest if !self.places.format.has_walker() => say::tests_end(line),
            Role::ExitTest | Role::StartTest => say::tests_exit(line, &walker),
            Role::Answer => say::answers(line),
        }
    }
}
