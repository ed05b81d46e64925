//! The nodes of one source, as tree-sitter parses it.

use std::hash::{Hash, Hasher};
use std::iter::successors;
use std::ops::Range;

use super::kind::Kind;
use crate::judge::languages::Facts;
use crate::judge::source::{Source, SourceLanguage};

/// Far more than a solution has. They bound the work on a file that is something else.
const MOST_BYTES: usize = 64 << 10;
const MOST_DEPTH: usize = 200;

pub struct Tree<'s> {
    pub source: &'s Source,
    /// In the order of the text, each before its children.
    records: Vec<Record>,
    comments: Vec<Range<usize>>,
}

struct Record {
    kind: Kind,
    field: Option<String>,
    range: Range<usize>,
    line: usize,
    parent: Option<usize>,
    /// The first record that is no descendant.
    end: usize,
    has_error: bool,
}

#[derive(Clone, Copy)]
pub struct Node<'t> {
    pub tree: &'t Tree<'t>,
    id: usize,
}

/// C++'s grammar may take `x<n && y>=0` for the template `x<…>`. Another comparison in the place of
/// that `<` gives the right tree, whose nodes still get their text from the source.
fn for_parser(source: &Source) -> Vec<u8> {
    let (text, mut bytes) = (&source.text, source.text.clone().into_bytes());
    for (at, _) in text.match_indices('<').filter(|_| source.language == SourceLanguage::Cpp) {
        let after = text[at + 1..].split(['<', '>', ';', '{']).next().unwrap_or_default();
        let is_alone = !text[..at].ends_with('<') && !after.starts_with('=');
        let is_joined = after.contains("||")
            || after.trim_end_matches(['&', ' ']).contains("&&")
            || after.split_whitespace().any(|word| ["and", "or"].contains(&word));
        if is_alone && is_joined {
            bytes[at] = b'>';
        }
    }
    bytes
}

impl<'s> Tree<'s> {
    /// `None` for a text that is too long or too deep, or a language with no grammar here.
    pub fn parse(source: &'s Source) -> Option<Self> {
        if source.text.len() > MOST_BYTES {
            return None;
        }
        Self::parse_any(source)
    }

    /// For the judge's own copies, which may be long.
    pub fn parse_any(source: &'s Source) -> Option<Self> {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&source.language.facts().grammar?.into()).ok()?;
        let parsed = parser.parse(for_parser(source), None)?;
        let mut tree = Self { source, records: Vec::new(), comments: Vec::new() };
        tree.add(&mut parsed.walk(), None, 0)?;
        Some(tree)
    }

    fn add(
        &mut self,
        cursor: &mut tree_sitter::TreeCursor,
        parent: Option<usize>,
        depth: usize,
    ) -> Option<()> {
        let (node, id) = (cursor.node(), self.records.len());
        let mut kind = if parent.is_some() { Kind::of(node) } else { Kind::Root };
        if kind == Kind::Comment {
            self.comments.push(node.byte_range());
            return Some(());
        }
        // In C, `rep(i, n) { … }` can only be a macro for a loop.
        let is_in_block = parent.is_some_and(|parent| self.records[parent].kind == Kind::Block);
        if kind == Kind::Function && is_in_block && node.child_by_field_name("declarator").is_some()
        {
            kind = Kind::For;
        }
        self.records.push(Record {
            kind,
            field: cursor.field_name().map(String::from),
            range: node.byte_range(),
            line: node.start_position().row + 1,
            parent,
            end: 0,
            has_error: node.has_error(),
        });
        if !kind.is_whole() && cursor.goto_first_child() {
            if depth > MOST_DEPTH {
                return None;
            }
            self.add(cursor, Some(id), depth + 1)?;
            while cursor.goto_next_sibling() {
                self.add(cursor, Some(id), depth + 1)?;
            }
            cursor.goto_parent();
            // Where JavaScript has no semicolon, the grammar counts a comment after it to the statement.
            let mut children = self.records[id..].iter().rev().filter(|it| it.parent == Some(id));
            if let Some(last) = children.next().filter(|_| parent.is_some()) {
                self.records[id].range.end = last.range.end;
            }
        }
        self.records[id].end = self.records.len();
        Some(())
    }

    /// The program's own function of this name.
    pub fn function(&self, name: &str) -> Option<Node<'_>> {
        self.all(Kind::Function).find(|function| function.function_name() == Some(name))
    }

    pub fn facts(&self) -> &'static Facts {
        self.source.language.facts()
    }

    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: 0 }
    }

    pub fn all(&self, kind: Kind) -> impl DoubleEndedIterator<Item = Node<'_>> {
        self.root().all(kind)
    }

    /// The smallest node that holds these bytes.
    pub fn covering(&self, bytes: &Range<usize>) -> Node<'_> {
        let holds =
            |node: &Node| node.range().start <= bytes.start && bytes.end <= node.range().end;
        let inward = successors(Some(self.root()), |node| node.children().find(holds));
        inward.last().unwrap_or(self.root())
    }

    pub fn comments(&self) -> &[Range<usize>] {
        &self.comments
    }

    pub fn is_in_comment(&self, at: usize) -> bool {
        self.comments.iter().any(|comment| comment.contains(&at))
    }
}

impl<'t> Node<'t> {
    fn record(self) -> &'t Record {
        &self.tree.records[self.id]
    }

    fn at(self, id: usize) -> Self {
        Self { id, ..self }
    }

    pub fn kind(self) -> Kind {
        self.record().kind
    }

    pub fn is(self, kind: Kind) -> bool {
        self.kind() == kind
    }

    pub fn range(self) -> Range<usize> {
        self.record().range.clone()
    }

    pub fn text(self) -> &'t str {
        &self.tree.source.text[self.range()]
    }

    /// Of its start, counted from 1.
    pub fn line(self) -> usize {
        self.record().line
    }

    /// The blanks that open its line.
    pub fn indentation(self) -> &'t str {
        let before = &self.tree.source.text[..self.range().start];
        let line = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
        &line[..line.len() - line.trim_start().len()]
    }

    pub fn has_error(self) -> bool {
        self.record().has_error
    }

    pub fn parent(self) -> Option<Self> {
        self.record().parent.map(|id| self.at(id))
    }

    pub fn is_child_of(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.is(kind))
    }

    /// Whether it stands among other statements, and is not the whole body of a loop or a test.
    pub fn is_in_block(self) -> bool {
        self.is_child_of(Kind::Block) || self.is_child_of(Kind::Root)
    }

    /// The part before it in its parent.
    pub fn previous(self) -> Option<Self> {
        self.parent()?.parts().take_while(|&it| it != self).last()
    }

    /// The parts after it in its parent.
    pub fn following(self) -> impl Iterator<Item = Self> {
        self.parent().into_iter().flat_map(Self::parts).skip_while(move |&it| it != self).skip(1)
    }

    /// From itself outward.
    pub fn lineage(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    /// Itself, or the nearest around it.
    pub fn enclosing(self, kind: Kind) -> Option<Self> {
        self.lineage().find(|node| node.is(kind))
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let next = move |&id: &usize| self.tree.records.get(id).map(|record| record.end);
        let ids = successors(Some(self.id + 1), next);
        ids.take_while(move |&id| id < self.record().end).map(move |id| self.at(id))
    }

    /// The children that are more than a keyword or a sign.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        self.children().filter(|child| !child.is(Kind::Token))
    }

    /// By the grammar's name for its place in its parent.
    pub fn is_field(self, name: &str) -> bool {
        self.record().field.as_deref() == Some(name)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.parts().find(|child| child.is_field(name))
    }

    /// Itself and all within it.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.id..self.record().end).map(move |id| self.at(id))
    }

    pub fn all(self, kind: Kind) -> impl DoubleEndedIterator<Item = Self> {
        self.descendants().filter(move |node| node.is(kind))
    }

    pub fn is_leaf(self) -> bool {
        self.record().end == self.id + 1
    }

    pub fn contains(self, other: Self) -> bool {
        (self.id..self.record().end).contains(&other.id)
    }

    pub fn mentions(self, name: &str) -> bool {
        self.all(Kind::Name).any(|node| node.text() == name)
    }

    /// Every name in the program that is spelt as it is.
    pub fn namesakes(self) -> impl Iterator<Item = Self> {
        self.tree.all(Kind::Name).filter(move |it| it.text() == self.text())
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.id.hash(hasher);
    }
}
