//! Everything that a claim's values are looked for in, and the bound on the work.

use std::cell::Cell;

use foldhash::HashSet;

use super::read::amounts::noun_hash;
use super::units::{Dimension, Unit};
use super::value::{Amount, Kind, Value};
use super::{Given, Values};
use crate::text::words::{is_function_word, words};

/// Steps for one claim. A step compares two values, tries one calculation or reads a few bytes.
const WORK: usize = 2_000_000;
/// With more values than this in one passage, or in all, some calculation gives any number.
const MOST_IN_A_PASSAGE: usize = 500;
const MOST_IN_ALL: usize = 4000;

pub struct Context<'a> {
    pub claim: &'a str,
    pub question: &'a str,
    pub asked: Values,
    pub given: &'a [Given<'a>],
    /// The year of the dates that have none, if the sources settle it.
    pub year: Option<i32>,
    pub is_crowded: bool,
    /// The only currency in the sources.
    currency: Option<Unit>,
    /// Likewise, the only scale that they say their figures have.
    scale: Option<f64>,
    /// The words of the claim and the question, in lower case and as hashes that ignore plurals.
    words: HashSet<String>,
    hashes: HashSet<u32>,
    work_left: Cell<usize>,
}

/// The item, if all are the same.
pub fn only<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}

impl<'a> Context<'a> {
    pub fn new(claim: &'a str, question: &'a str, given: &'a [Given<'a>]) -> Self {
        let sizes = || given.iter().map(|passage| passage.values.list.len());
        let kinds = || given.iter().flat_map(|passage| &passage.values.list).map(|value| value.kind);
        let signs = kinds().filter_map(|kind| match kind {
            Kind::Amount(amount) if amount.is_of(Dimension::Money) => amount.unit.filter(|&unit| unit != Unit::MONEY),
            _ => None,
        });
        let years = kinds().filter_map(|kind| if let Kind::Date(date) = kind { date.year } else { None });
        let lower = |text: &'a str| words(text).map(move |span| text[span].to_ascii_lowercase());
        let words: HashSet<String> = lower(claim).chain(lower(question)).collect();
        Context {
            claim,
            question,
            asked: Values::read(question),
            given,
            year: only(years),
            is_crowded: sizes().any(|size| size > MOST_IN_A_PASSAGE) || sizes().sum::<usize>() > MOST_IN_ALL,
            currency: only(given.iter().filter_map(|passage| passage.values.currency).chain(signs)),
            scale: only(given.iter().filter_map(|passage| passage.values.scale)),
            hashes: words.iter().filter(|word| !is_function_word(word)).map(|word| noun_hash(word)).collect(),
            words,
            work_left: Cell::new(WORK),
        }
    }

    /// Whether there was that much work left to do.
    pub fn spend(&self, steps: usize) -> bool {
        self.work_left.set(self.work_left.get().saturating_sub(steps));
        !self.is_spent()
    }

    pub fn is_spent(&self) -> bool {
        self.work_left.get() == 0
    }

    /// Whether the claim or the question has one of `cues`, which are set apart by white space.
    pub fn says(&self, cues: &str) -> bool {
        cues.split_whitespace().any(|cue| self.words.contains(cue))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str)
    }

    pub fn mentions_noun(&self, hash: u32) -> bool {
        self.hashes.contains(&hash)
    }

    /// The share of the content words of a short text that the claim or the question has.
    pub fn mentioned(&self, text: &str) -> f32 {
        let (mut all, mut found) = (0u8, 0u8);
        for word in words(text).take(12).map(|span| &text[span]) {
            if self.mentions_noun(noun_hash(word)) {
                (all, found) = (all + 1, found + 1);
            } else if word.len() > 3 {
                all += 1;
            }
        }
        f32::from(found) / f32::from(all.max(1))
    }

    pub fn currency_of(&self, passage: usize) -> Option<Unit> {
        self.given[passage].values.currency.or(self.currency)
    }

    /// The amount that a value of a passage is, with its currency filled in.
    pub fn amount(&self, passage: usize, value: &Value) -> Option<Amount> {
        let Kind::Amount(amount) = value.kind else { return None };
        let currency = (amount.unit == Some(Unit::MONEY)).then(|| self.currency_of(passage)).flatten();
        Some(Amount { unit: currency.or(amount.unit), ..amount })
    }

    /// The same in full, if it may be one of the figures that are said to be in thousands, millions or billions.
    pub fn scaled_amount(&self, passage: usize, value: &Value) -> Option<Amount> {
        let scale = self.given[passage].values.scale.or(self.scale)?;
        let amount = self.amount(passage, value).filter(|amount| {
            let has_own_scale = self.text(passage, &value.span).ends_with(char::is_alphabetic);
            !has_own_scale && (amount.unit.is_none() || amount.is_of(Dimension::Money))
        })?;
        Some(Amount { number: amount.number * scale, step: amount.step * scale, ..amount })
    }

    /// Every value of the sources, with the index of its passage.
    pub fn values(&self) -> impl Iterator<Item = (usize, &'a Value)> + use<'a> {
        let passages = self.given.iter().enumerate();
        passages.flat_map(|(at, passage)| passage.values.list.iter().map(move |value| (at, value)))
    }

    pub fn text(&self, passage: usize, span: &crate::text::Span) -> &'a str {
        self.given[passage].text.get(span.clone()).unwrap_or("")
    }

    /// From 0 to 1, whatever the caller gave.
    pub fn relevance(&self, passage: usize) -> f32 {
        let relevance = self.given[passage].relevance;
        if relevance > 0.0 { relevance.min(1.0) } else { 0.0 }
    }
}
