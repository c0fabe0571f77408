//! A source as passages, each with its place: headings, a list's lead-in, a row's columns, a record's path.
//!
//! `regions` divides the text into prose, code and data. Data of every notation (`json`, `tables`, `fields`)
//! becomes a `value`, which `records` writes out. `prose` reads the rest, and `outline` knows what stands under what.

mod fields;
mod json;
mod lines;
mod outline;
mod paragraphs;
mod prose;
mod records;
mod regions;
mod tables;
mod value;
mod wording;

pub use wording::key_words;

use std::borrow::Cow;

use crate::text::marks::without_struck;
use crate::text::sentences::pieces;
use crate::text::{Span, trimmed};
use outline::Outline;
use regions::Region;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A heading, a title line or the question of an FAQ. It may state a fact of its own.
    Heading,
    /// A sentence that ends in a colon.
    LeadIn,
    Item,
    Sentence,
    /// A table's row, or fields of an object.
    Record,
    Code,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The bytes of the source that are shown as evidence. Spans are trimmed, in order, and do not overlap.
    pub span: Span,
    /// As the model reads it.
    pub text: String,
    pub role: Role,
    /// The earlier passage that it stands under: its lead-in, parent item or parent record, or else its heading.
    pub under: Option<usize>,
    /// The short name of a long record that others stand under: `orders 2 (id: ORD-1077)`.
    pub identity: Option<String>,
    /// Whether it cannot be read without the passage just before it.
    pub follows: bool,
    /// Shared by the rows of a table, the records of an array or the items of a list. A row that was cut into
    /// several passages has it on the first alone.
    pub table: Option<usize>,
}

/// In bytes. Longer sentences are cut into several passages.
const LONGEST: usize = 500;
/// In bytes. Lines of code and fields of a record are gathered up to this length.
const GATHERED: usize = 300;

pub fn read(text: &str) -> Vec<Passage> {
    // What is struck out may be several sentences, so it goes before the prose is split.
    let regions = regions::split(text);
    let mut shown = Cow::Borrowed(text);
    for region in &regions {
        if let Region::Prose(span) = region
            && let Cow::Owned(masked) = without_struck(&text[span.clone()])
        {
            shown.to_mut().replace_range(span.clone(), &masked);
        }
    }
    Reader::new(&shown, 0).read_regions(regions).passages
}

struct Reader<'a> {
    text: &'a str,
    /// How many values of records this text is inside of.
    nesting: usize,
    passages: Vec<Passage>,
    tables: usize,
    outline: Outline,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, nesting: usize) -> Self {
        Self { text, nesting, passages: Vec::new(), tables: 0, outline: Outline::default() }
    }

    fn read(self) -> Self {
        // Text inside of text inside of text is read as prose, which ends the recursion.
        let regions =
            if self.nesting < 3 { regions::split(self.text) } else { vec![Region::Prose(0..self.text.len())] };
        self.read_regions(regions)
    }

    fn read_regions(mut self, regions: Vec<Region>) -> Self {
        for region in regions {
            match region {
                Region::Prose(span) => self.prose(span),
                Region::Code(span) => self.code(span),
                Region::Data(data) => self.data(data),
                Region::NextSource => self.outline = Outline::starting_at(self.passages.len()),
            }
        }
        self
    }

    /// A value's passages are shorter, to leave room for its key.
    fn longest(&self) -> usize {
        if self.nesting == 0 { LONGEST } else { LONGEST - 150 }
    }

    fn push(&mut self, span: Span, text: String, role: Role, under: Option<usize>) -> usize {
        let span = trimmed(self.text, span);
        self.passages.push(Passage { span, text, role, under, identity: None, follows: false, table: None });
        self.passages.len() - 1
    }

    fn new_table(&mut self) -> usize {
        self.tables += 1;
        self.tables - 1
    }

    fn code(&mut self, span: Span) {
        let under = self.outline.place_block();
        let mut parts: Vec<Span> = Vec::new();
        for line in lines::lines(&self.text[..span.end], span.start) {
            for piece in pieces(self.text, line.span, self.longest()) {
                match parts.last_mut() {
                    Some(part) if piece.end - part.start <= GATHERED => part.end = piece.end,
                    _ => parts.push(piece),
                }
            }
        }
        for (number, part) in parts.into_iter().enumerate() {
            let at = self.push(part.clone(), self.text[part].to_owned(), Role::Code, under);
            self.passages[at].follows = number > 0;
        }
    }
}
