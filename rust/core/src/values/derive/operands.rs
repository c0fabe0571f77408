//! The values that a calculation may use, each with a cost that says how unlikely it is to be meant.

use crate::values::context::Context;
use crate::values::notation;
use crate::values::units::Unit;
use crate::values::value::{Amount, Kind, Role, Value};

pub const COST_IN_CLAIM: f32 = 0.1;
pub const COST_IN_EARLIER: f32 = 0.5;
const COST_IN_QUESTION: f32 = 0.2;
/// In the most relevant passage. Less relevant ones add up to [`COST_OF_IRRELEVANCE`].
const COST_IN_SOURCE: f32 = 0.9;
const COST_OF_IRRELEVANCE: f32 = 1.65;

#[derive(Clone, Debug)]
pub struct Operand<'a> {
    pub kind: Kind,
    pub cost: f32,
    pub label: &'a str,
    /// The passages that it rests on.
    pub givens: Vec<usize>,
    /// How it was itself worked out, as a column's total is.
    pub working: Option<String>,
    /// The user gave it, so a calculation that leaves it out is less likely.
    pub is_asked: bool,
}

impl<'a> Operand<'a> {
    pub fn new(kind: Kind, cost: f32) -> Self {
        Operand { kind, cost, label: "", givens: Vec::new(), working: None, is_asked: false }
    }

    pub fn worked(amount: Amount, cost: f32, working: String, givens: Vec<usize>) -> Self {
        Operand { working: Some(working), givens, ..Operand::new(Kind::Amount(amount), cost) }
    }

    pub fn amount(&self) -> Option<Amount> {
        if let Kind::Amount(amount) = self.kind { Some(amount) } else { None }
    }

    /// As part of a calculation, in `unit` if it is an amount that can be.
    pub fn written(&self, unit: Option<Unit>) -> String {
        let Some(amount) = self.amount() else { return String::new() };
        if let Some(working) = &self.working {
            return format!("({working})");
        }
        let converted = amount.unit.zip(unit).map(|(from, to)| from.reckon(amount.number, to));
        match converted.filter(|number| (number * 100.0).fract().abs() < 1e-6) {
            Some(number) => notation::labelled(notation::amount(number, unit), self.label),
            None => notation::labelled(notation::amount(amount.number, amount.unit), self.label),
        }
    }
}

pub fn cost_of_passage(passage: usize, context: &Context) -> f32 {
    let hidden = if context.given[passage].is_shown { 0.0 } else { 0.4 };
    COST_IN_SOURCE + COST_OF_IRRELEVANCE * (1.0 - context.relevance(passage)) + hidden
}

/// Whether sums may be done with it.
pub fn is_usable(value: &Value) -> bool {
    match value.kind {
        Kind::Amount(amount) => {
            let is_implied = value.is_doubtful && (amount.unit != Some(Unit::PERCENT) || amount.number == 100.0);
            (amount.role != Role::Name || amount.is_year()) && amount.number != 0.0 && !is_implied
        }
        Kind::Date(date) => date.day.is_some() || date.weekday.is_some() || date.year.is_some(),
        Kind::Time(_) => true,
        Kind::Weekdays(_) | Kind::Months(_) => false,
    }
}

/// The operands of the question and of the sources' most promising values.
pub fn gather<'a>(context: &Context<'a>) -> Vec<Operand<'a>> {
    const MOST: usize = 96;
    let mut ranked: Vec<(f32, usize, &Value)> = context
        .values()
        .filter(|found| is_usable(found.1))
        .map(|(passage, value)| (cost_of_passage(passage, context), passage, value))
        .collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let from_sources = ranked.into_iter().take(MOST).map(|(cost, passage, value)| {
        let (label, amount) = (context.text(passage, &value.label), context.amount(passage, value));
        let is_noun_mentioned = amount.is_some_and(|amount| context.mentions_noun(amount.noun));
        let mentioned = if is_noun_mentioned { 1.0 } else { context.mentioned(label) };
        let kind = amount.map_or(value.kind, Kind::Amount);
        Operand { label, givens: vec![passage], ..Operand::new(kind, cost - 0.2 * mentioned) }
    });
    let is_span = |value: &Value| {
        matches!(value.kind, Kind::Amount(Amount { unit: Some(_), .. }))
            && context.question[value.span.clone()].contains(' ')
    };
    let asked = context.asked.list.iter().filter(|value| is_usable(value) || is_span(value)).take(16);
    let asked =
        asked.map(|value| Operand { is_asked: !value.is_doubtful, ..Operand::new(value.kind, COST_IN_QUESTION) });
    asked.chain(from_sources).collect()
}

/// The cheapest `most` of `operands`. Of those that are the same value the cheapest stands for all, with what the
/// others know of it.
pub fn cheapest<'a, 'b: 'a>(operands: impl Iterator<Item = &'a Operand<'b>>, most: usize) -> Vec<Operand<'b>> {
    let mut all: Vec<&Operand> = operands.collect();
    all.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let mut kept: Vec<Operand> = Vec::new();
    for operand in all {
        let is_same = |other: &&mut Operand| match (other.kind, operand.kind) {
            (Kind::Amount(a), Kind::Amount(b)) => {
                a.number == b.number && a.unit == b.unit && other.working.is_none() && operand.working.is_none()
            }
            (a, b) => a == b,
        };
        if let Some(twin) = kept.iter_mut().find(is_same) {
            if twin.label.is_empty() && (twin.givens.is_empty() || twin.givens == operand.givens) {
                (twin.label, twin.givens) = (operand.label, operand.givens.clone());
            }
            twin.is_asked |= operand.is_asked;
            if let (Kind::Amount(a), Kind::Amount(b)) = (&mut twin.kind, operand.kind) {
                (a.per, a.is_rate) = (a.per.or(b.per), a.is_rate || b.is_rate);
            }
        } else if kept.len() < most {
            kept.push(operand.clone());
        }
    }
    kept
}
