//! Settles each number, amount, date, time and identifier in a claim: the sources state it in some notation, or it
//! can be worked out from them, or it is absent. Whether it belongs to the right thing is for the model to judge.
//!
//! `read` and `identifiers` find the values of a text. `stated` and `copied` look for them in the sources, `derive`
//! searches for calculations, and `remarks`, `ranks` and `counts` add what a model cannot compare or count. `settle`
//! puts these in order for one claim.

mod context;
mod copied;
mod counts;
mod derive;
mod identifiers;
mod notation;
mod ranks;
mod read;
mod remarks;
mod settle;
mod stated;
mod tables;
pub(crate) mod units;
mod value;

pub use identifiers::identifiers;
pub use read::Values;
pub use read::amounts::is_qualifier;
pub use settle::work_out;

use crate::text::Span;

/// A passage of the sources.
#[derive(Clone, Copy, Debug)]
pub struct Given<'a> {
    pub text: &'a str,
    /// Read from `text`.
    pub values: &'a Values,
    /// The same for the rows of one table, the records of one JSON array, or the items of one list.
    pub table: Option<usize>,
    /// How well its words match the claim and the question, from 0 to 1 for the best passage.
    pub relevance: f32,
    /// Whether the model will read it.
    pub is_shown: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    Stated {
        /// Indexes into the given passages, with bytes of their text. The most relevant come first.
        places: Vec<(usize, Span)>,
        /// The first place has the claim's notation, so the model needs no help.
        is_verbatim: bool,
    },
    /// Only the question has it.
    FromQuestion,
    Derived {
        /// Such as "$395 = $495 (Total) - $100 (Paid online)".
        working: String,
        /// The passages that the operands come from.
        givens: Vec<usize>,
    },
    Absent,
    /// The search met its bound.
    Unsettled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Bytes of the claim.
    pub span: Span,
    /// An id, URL, email address, path, flag, name in code or version.
    pub is_identifier: bool,
    pub status: Status,
}

/// A fact for the model, such as "$72 is more than $50".
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub text: String,
    pub givens: Vec<usize>,
}

/// A cell's place in its column, such as "second highest".
#[derive(Clone, Debug, PartialEq)]
pub struct Rank {
    pub passage: usize,
    pub span: Span,
    pub text: String,
    /// Whether the column is so plainly meant that the model should see this row, even if it was not chosen.
    pub is_needed: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Worked {
    /// In the order of the claim.
    pub findings: Vec<Finding>,
    pub remarks: Vec<Remark>,
    pub ranks: Vec<Rank>,
    /// Calculations that give an absent value, but too easily to explain it. A model may tell if one makes sense.
    pub guesses: Vec<Remark>,
}
