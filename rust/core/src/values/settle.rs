//! Takes one claim's values from stated to derived to absent.

use std::cell::OnceCell;

use super::context::Context;
use super::counts::counts;
use super::derive::operands::{COST_IN_CLAIM, COST_IN_EARLIER, Operand, is_usable};
use super::derive::{Derivation, Outcome, Search, common_operands};
use super::identifiers::{Identifier, Shape};
use super::ranks::ranks;
use super::stated::Fit;
use super::tables::{Table, tables};
use super::value::{Kind, Value};
use super::{Finding, Given, Remark, Status, Values, Worked, copied, remarks, stated};
use crate::text::Span;

const MOST_REMARKS: usize = 3;
const MOST_PLACES: usize = 8;
/// Only so many of the last bytes and values of the earlier sentences may be operands.
const EARLIER_BYTES: usize = 1000;
const EARLIER_VALUES: usize = 10;
/// A value that is only loosely stated is given a calculation instead, if one is this much cheaper than usual.
const THRIFT_WHEN_STATED: f32 = 1.2;

struct Settler<'a> {
    context: &'a Context<'a>,
    tables: &'a [Table<'a>],
    common: OnceCell<Vec<Operand<'a>>>,
    /// The answer's values that are stated or derived.
    settled: Vec<Operand<'a>>,
    /// For the absent values of the text that was settled last.
    guesses: Vec<Remark>,
}

fn is_same_notation(a: &str, b: &str) -> bool {
    let marks = |text| str::chars(text).filter(|c| !" -,".contains(*c)).flat_map(char::to_lowercase);
    marks(a.trim_end_matches(['s', '.'])).eq(marks(b.trim_end_matches(['s', '.'])))
}

impl<'a> Settler<'a> {
    fn stated(&self, written: &str, mut places: Vec<(usize, Span)>) -> Status {
        let context = self.context;
        let is_verbatim = |place: &(usize, Span)| is_same_notation(written, context.text(place.0, &place.1));
        let rank =
            |place: &(usize, Span)| f32::from(u8::from(context.given[place.0].is_shown)) + context.relevance(place.0);
        places.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        places.truncate(MOST_PLACES);
        Status::Stated { is_verbatim: places.first().is_some_and(is_verbatim), places }
    }

    fn missing(&self) -> Status {
        if self.context.is_spent() { Status::Unsettled } else { Status::Absent }
    }

    fn places_of_name(&self, name: &str, shape: Shape) -> Vec<(usize, Span)> {
        let passages = self.context.given.iter().enumerate();
        let affordable =
            passages.take_while(|(_, passage)| self.context.spend(1 + passage.text.len() * (1 + name.len() / 64) / 8));
        affordable
            .filter_map(|(at, passage)| Some((at, copied::find(name, shape, passage.text, passage.values)?)))
            .collect()
    }

    fn identifier(&self, identifier: &Identifier) -> Status {
        let (context, shape) = (self.context, identifier.shape);
        let name = &context.claim[identifier.span.clone()];
        let mut places = self.places_of_name(name, shape);
        // The keys of `order.status` are not side by side in a record.
        if places.is_empty()
            && shape == Shape::Name
            && name.contains('.')
            && !name.contains(|c: char| c.is_ascii_digit() || c == '/')
        {
            let parts: Vec<_> = name.split('.').map(|part| self.places_of_name(part, shape)).collect();
            let has_all =
                |place: &&(usize, Span)| parts.iter().all(|part| part.iter().take(64).any(|other| other.0 == place.0));
            places = parts.last().into_iter().flatten().take(64).filter(has_all).cloned().collect();
        }
        if !places.is_empty() {
            self.stated(name, places)
        } else if context.spend(context.question.len() / 8)
            && copied::find(name, shape, context.question, &context.asked).is_some()
        {
            Status::FromQuestion
        } else {
            self.missing()
        }
    }

    fn settle(&mut self, value: &Value, status: &Status, cost: f32) {
        let (label, givens) = match status {
            Status::Stated { places, .. } => {
                let (passage, span) = &places[0];
                let source = self.context.given[*passage].values.list.iter().find(|value| value.span == *span);
                (source.map_or("", |source| self.context.text(*passage, &source.label)), vec![*passage])
            }
            Status::Derived { givens, .. } => ("", givens.clone()),
            _ => return,
        };
        if is_usable(value) && self.settled.len() < 64 {
            self.settled.push(Operand { label, givens, ..Operand::new(value.kind, cost) });
        }
    }

    fn derive(&self, value: &Value, written: &str, is_absent: bool) -> Outcome<Derivation> {
        let common = self.common.get_or_init(|| common_operands(self.tables, self.context));
        let thrift = if is_absent { 0.0 } else { THRIFT_WHEN_STATED };
        let search = Search { context: self.context, common, settled: &self.settled, thrift };
        let converted = search.conversion(&value.kind).filter(|_| is_absent);
        converted.map_or_else(|| search.derive(&value.kind, written), Outcome::Explained)
    }

    /// The status of each of the values of `text`, and what obvious calculations give for the absent ones.
    fn values(&mut self, text: &str, values: &[Value], cost: f32) -> (Vec<Status>, Vec<Remark>) {
        let context = self.context;
        let (mut statuses, mut open) = (Vec::new(), Vec::new());
        for (at, value) in values.iter().enumerate() {
            let written = &text[value.span.clone()];
            let found = context.spend(100).then(|| stated::places(value, written, context)).flatten();
            let is_firm = |(fit, places): &(Fit, Vec<(usize, Span)>)| {
                *fit == Fit::Same && places.iter().any(|place| context.given[place.0].is_shown)
            };
            let (status, is_open) = match found {
                Some(found) => {
                    let is_loose = !is_firm(&found);
                    (self.stated(written, found.1), is_loose)
                }
                None if stated::is_asked(value, context) => (Status::FromQuestion, false),
                None if context.is_crowded => (Status::Unsettled, false),
                None => (Status::Absent, true),
            };
            open.extend((is_open && !value.is_doubtful && !context.is_crowded).then_some(at));
            self.settle(value, &status, cost);
            statuses.push(status);
        }
        // A total may come before the parts that it is worked out from, so there is a second round.
        let mut remarks = Vec::new();
        for _ in 0..2 {
            let before = self.settled.len();
            remarks.clear();
            self.guesses.clear();
            open.retain(|&at| {
                let (value, written) = (&values[at], &text[values[at].span.clone()]);
                let is_absent = !matches!(statuses[at], Status::Stated { .. });
                match self.derive(value, written, is_absent) {
                    Outcome::Explained(Derivation { formula, givens, .. }) => {
                        statuses[at] = Status::Derived { working: format!("{written} = {formula}"), givens };
                        if is_absent {
                            self.settle(value, &statuses[at], cost);
                        }
                        return false;
                    }
                    Outcome::Guessed(Derivation { formula, givens, .. }) if is_absent => {
                        self.guesses.push(Remark { text: format!("{written} = {formula}"), givens });
                    }
                    Outcome::Differs(_, Derivation { formula, givens, result: Some(result) }) if is_absent => {
                        remarks.push(Remark { text: format!("{formula} = {result}"), givens });
                    }
                    _ if is_absent => statuses[at] = self.missing(),
                    _ => {}
                }
                is_absent
            });
            if self.settled.len() == before {
                break;
            }
        }
        (statuses, remarks)
    }
}

/// Whether it is a key of a JSON answer, which the answer is free to choose.
fn is_key(claim: &str, span: &Span) -> bool {
    claim[..span.start].ends_with('"') && claim[span.end..].starts_with("\":")
}

/// The values of a claim that are not part of an identifier.
fn own_values(values: &Values) -> Vec<Value> {
    let is_in_identifier = |value: &Value| {
        let next = values.identifiers.partition_point(|found| found.span.end <= value.span.start);
        values.identifiers.get(next).is_some_and(|found| found.span.start <= value.span.start)
    };
    values.list.iter().filter(|value| !is_in_identifier(value)).cloned().collect()
}

/// Settles the values of `claim`. `earlier` is the part of the answer just before it, whose values may be operands if
/// they are themselves stated or derived.
pub fn work_out(claim: &str, earlier: &str, question: &str, given: &[Given]) -> Worked {
    let context = Context::new(claim, question, given);
    let tables = if context.is_crowded { Vec::new() } else { tables(&context) };
    let mut settler = Settler {
        context: &context,
        tables: &tables,
        common: OnceCell::new(),
        settled: Vec::new(),
        guesses: Vec::new(),
    };
    let read = Values::read(claim);
    let values = own_values(&read);
    let finding = |found: &Identifier| Finding {
        span: found.span.clone(),
        is_identifier: found.shape != Shape::Unsure,
        status: settler.identifier(found),
    };
    let mut findings: Vec<Finding> =
        read.identifiers.iter().filter(|found| !is_key(claim, &found.span)).map(finding).collect();

    if values.iter().any(|value| !value.is_doubtful) {
        let earlier = &earlier[earlier.ceil_char_boundary(earlier.len().saturating_sub(EARLIER_BYTES))..];
        let mut before = own_values(&Values::read(earlier));
        before.retain(is_usable);
        settler.values(earlier, &before[before.len().saturating_sub(EARLIER_VALUES)..], COST_IN_EARLIER);
    }
    let (statuses, differences) = settler.values(claim, &values, COST_IN_CLAIM);

    let asked = context.asked.list.iter().filter(|value| is_usable(value));
    let mut figures: Vec<(&str, Kind)> =
        asked.map(|value| (&question[value.span.clone()], value.kind)).take(4).collect();
    let mut remarks = Vec::new();
    for (value, status) in values.iter().zip(statuses) {
        match (&status, &value.kind) {
            (Status::Absent, Kind::Date(date)) if remarks.is_empty() && date.weekday.is_some() => {
                remarks.extend(remarks::weekday(date, &context))
            }
            (Status::Derived { .. }, kind) => figures.push((&claim[value.span.clone()], *kind)),
            _ => {}
        }
        if !value.is_doubtful
            || matches!(status, Status::Stated { .. }) && is_worth_telling(value, &claim[value.span.clone()])
        {
            findings.push(Finding { span: value.span.clone(), is_identifier: false, status });
        }
    }
    findings.sort_by_key(|finding| finding.span.start);
    remarks.extend(differences.into_iter().take(1));
    remarks.extend(counts(&values, &tables, &context));
    remarks.extend(remarks::limits(&figures, &context));
    remarks.truncate(MOST_REMARKS);
    settler.guesses.truncate(MOST_REMARKS);
    Worked { findings, remarks, ranks: ranks(&tables, &context), guesses: settler.guesses }
}

/// Whether a doubtful value that the sources state is a value after all, as "half" and "a week" are.
fn is_worth_telling(value: &Value, written: &str) -> bool {
    match value.kind {
        Kind::Amount(amount) => {
            amount.unit.is_some()
                && amount.per.is_none()
                && (written.contains([' ', '-']) || written.eq_ignore_ascii_case("half"))
        }
        _ => false,
    }
}
