//! Sources, prepared once, and what they have to say about a claim.

mod brief;
mod excerpt;
mod near_copy;
mod overlap;
mod premise;
mod ranking;

use foldhash::{HashMap, HashSet};

pub use brief::{Brief, Request};
pub use excerpt::excerpt;
pub use near_copy::Change;
pub use overlap::Overlap;
pub(crate) use ranking::Reach;

use crate::once::Once;
use crate::passages::{self, Passage};
use crate::text::words::terms;
use crate::values::Values;

/// A passage is also found by this many terms of each passage that it stands under, up to this many levels.
const TERMS_OF_PLACE: usize = 16;
const LEVELS: usize = 6;

#[derive(Default)]
pub struct Source {
    /// What the model is told of it, if anything: "get order returned".
    pub title: String,
    /// Whether the model reads its opening with every claim. "Done!" shares no word with the result that decides it.
    pub is_pinned: bool,
    /// Whether it is a record, which makes one table with the records beside it that open with the same key.
    pub is_row: bool,
    /// Whether it stands under the source before it, as a tool's result does under its call.
    pub continues: bool,
    pub passages: Vec<Passage>,
}

impl Source {
    pub fn read(text: &str) -> Self {
        Self { passages: passages::read(text), ..Self::default() }
    }
}

#[derive(Default)]
pub struct Sources {
    /// The passages of all sources, with `under` and `table` numbered across them.
    passages: Vec<Passage>,
    /// The source of each passage.
    origins: Vec<usize>,
    titles: Vec<String>,
    pinned: Vec<usize>,
    /// The passages of each table.
    tables: Vec<Vec<usize>>,
    ids: HashMap<String, u32>,
    /// The terms of each passage, in order, and the terms of its place.
    terms: Vec<Vec<u32>>,
    place_terms: Vec<Vec<u32>>,
    /// The passages that hold each term, themselves or in their place.
    postings: Vec<Vec<u32>>,
    /// The [`overlap::root`] of every term.
    roots: HashSet<String>,
    /// The values of each passage, read when a claim first needs them.
    values: Vec<Once<Values>>,
    /// Bytes of text in all passages.
    size: usize,
}

impl Sources {
    pub fn new(sources: impl IntoIterator<Item = Source>) -> Self {
        let mut all = Self::default();
        let mut before = None;
        for source in sources {
            let (first, is_row) = (all.passages.len(), source.is_row);
            let under = before.filter(|_| source.continues).map(|(opening, _)| opening);
            all.add(source, under);
            if let Some((row, true)) = before.filter(|_| is_row && first < all.passages.len()) {
                all.join_rows(row, first);
            }
            before = (first < all.passages.len()).then_some((first, is_row));
        }
        all.roots = all.ids.keys().map(|term| overlap::root(term).to_owned()).collect();
        all
    }

    fn join_rows(&mut self, row: usize, next: usize) {
        let key = |at: usize| self.passages[at].text.split(':').next();
        if key(row) != key(next) || self.passages[next].table.is_some() {
            return;
        }
        let table = *self.passages[row].table.get_or_insert_with(|| {
            self.tables.push(vec![row]);
            self.tables.len() - 1
        });
        self.passages[next].table = Some(table);
        self.tables[table].push(next);
    }

    fn add(&mut self, source: Source, under: Option<usize>) {
        let (first, first_table) = (self.passages.len(), self.tables.len());
        let mut title_terms = self.numbered(&source.title);
        title_terms.truncate(TERMS_OF_PLACE);
        if source.is_pinned && !source.passages.is_empty() {
            self.pinned.push(first);
        }
        for mut passage in source.passages {
            let index = self.passages.len();
            passage.under = passage.under.map(|own| first + own).or(under);
            passage.table = passage.table.map(|table| first_table + table);
            if let Some(table) = passage.table {
                self.tables.resize_with(self.tables.len().max(table + 1), Vec::new);
                self.tables[table].push(index);
            }
            let own = self.numbered(&passage.text);
            self.size += passage.text.len();
            self.passages.push(passage);
            let above = self.above(index).flat_map(|above| self.terms[above].iter().take(TERMS_OF_PLACE));
            let place: Vec<u32> = above.chain(&title_terms).copied().collect();
            for &term in own.iter().chain(&place) {
                if self.postings[term as usize].last() != Some(&(index as u32)) {
                    self.postings[term as usize].push(index as u32);
                }
            }
            self.origins.push(self.titles.len());
            self.terms.push(own);
            self.place_terms.push(place);
            self.values.push(Once::new());
        }
        self.titles.push(source.title);
    }

    fn numbered(&mut self, text: &str) -> Vec<u32> {
        let number = |term| {
            *self.ids.entry(term).or_insert_with(|| {
                self.postings.push(Vec::new());
                self.postings.len() as u32 - 1
            })
        };
        terms(text).into_iter().map(number).collect()
    }

    pub fn passages(&self) -> &[Passage] {
        &self.passages
    }

    /// Which of the sources a passage is from.
    pub fn origin(&self, passage: usize) -> usize {
        self.origins[passage]
    }

    /// The passages that one stands under, nearest first.
    fn above(&self, passage: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.passages[passage].under, |&above| self.passages[above].under).take(LEVELS)
    }

    pub(crate) fn has_term(&self, term: &str) -> bool {
        self.ids.contains_key(term)
    }

    pub(crate) fn has_phrase(&self, first: &str, second: &str) -> bool {
        let (Some(&first), Some(&second)) = (self.ids.get(first), self.ids.get(second)) else { return false };
        let holds = |&passage: &u32| self.terms[passage as usize].windows(2).any(|pair| pair == [first, second]);
        self.postings[first as usize].iter().any(holds)
    }
}
