//! Works out the values that the sources do not state.

mod arithmetic;
mod calendar;
mod clock;
mod contest;
mod excess;
mod intervals;
pub mod operands;
pub mod steps;
mod totals;

pub use contest::Outcome;
use operands::Operand;

use super::context::Context;
use super::stated::{has_wrong_weekday, is_conversion};
use super::tables::Table;
use super::units::Dimension;
use super::value::{Kind, Role};

pub struct Derivation {
    /// The calculation without its result: "$495 (Total) - $100".
    pub formula: String,
    pub givens: Vec<usize>,
    /// Its result, for when that is not the claim's value.
    pub result: Option<String>,
}

impl Derivation {
    fn new(formula: String, mut givens: Vec<usize>, result: Option<String>) -> Self {
        givens.sort_unstable();
        givens.dedup();
        Derivation { formula, givens, result }
    }
}

/// What the sources and the question offer to any calculation.
pub fn common_operands<'a>(tables: &[Table], context: &Context<'a>) -> Vec<Operand<'a>> {
    let mut found = operands::gather(context);
    found.extend(excess::excesses(&found, context));
    found.extend(totals::totals(tables, context));
    found
}

#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub context: &'a Context<'a>,
    pub common: &'a [Operand<'a>],
    /// The answer's own values that are stated or derived.
    pub settled: &'a [Operand<'a>],
    /// How much cheaper than usual a calculation must be.
    pub thrift: f32,
}

impl<'a> Search<'a> {
    fn operands(&self) -> impl Iterator<Item = &'a Operand<'a>> + use<'a> {
        self.settled.iter().chain(self.common)
    }

    /// The 74°C of "165°F (74°C)" is as good as the figure that it converts.
    pub fn conversion(&self, wanted: &Kind) -> Option<Derivation> {
        let Kind::Amount(wanted) = wanted else { return None };
        let source = self.settled.iter().find(|own| own.amount().is_some_and(|own| is_conversion(wanted, &own)))?;
        Some(Derivation::new(source.written(None), source.givens.clone(), None))
    }

    /// Looks for a calculation that gives `wanted`, which the claim writes as `written`.
    pub fn derive(&self, wanted: &Kind, written: &str) -> Outcome<Derivation> {
        match wanted {
            _ if !self.context.spend(10_000) => Outcome::Unexplained,
            Kind::Amount(amount) if amount.role != Role::Name && amount.number != 0.0 => {
                let may_use_time =
                    amount.unit.is_none() || amount.is_of(Dimension::Time) || amount.is_of(Dimension::Money);
                let mut settled = if may_use_time { intervals::intervals(amount, self) } else { Vec::new() };
                settled.extend_from_slice(self.settled);
                arithmetic::derive(amount, &Search { settled: &settled, ..*self })
            }
            Kind::Amount(amount) if amount.is_year() => calendar::derive_year(amount.number, self),
            Kind::Date(date) if !has_wrong_weekday(wanted, self.context) => calendar::derive_date(date, self),
            Kind::Time(time) => clock::derive_time(time, written, self),
            _ => Outcome::Unexplained,
        }
    }
}
