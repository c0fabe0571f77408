//! One step of arithmetic, where the units allow it.

use crate::values::context::Context;
use crate::values::units::{Dimension, Unit};
use crate::values::value::{Amount, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Sum,
    Difference,
    Product,
    Quotient,
    /// The first less the second, which is a percentage of it.
    PercentOff,
    PercentOnTop,
    /// The first as a percentage of the second.
    Share,
    /// From the second to the first, as a percentage.
    Change,
}

use Step::*;

pub const STEPS: [Step; 8] = [Sum, Difference, Product, Quotient, PercentOff, PercentOnTop, Share, Change];

/// A step that works, but only if a unit is not what it seems.
const COST_OF_DOUBT: f32 = 1.0;

impl Step {
    /// Lower where the claim or the question has a word for it.
    pub fn cost(self, context: &Context) -> f32 {
        let (cued, uncued, cues) = match self {
            Sum => (
                0.6,
                1.0,
                "total totals totalling totaling altogether combined together plus sum overall both including add
                 adds adding added bringing brings comes maximum all",
            ),
            Difference => (
                0.6,
                1.05,
                "without need needs short lose net excluding only still other remainder gap late early sooner later
                 earlier faster slower higher lower fewer beyond more less left remaining remain remains save saves
                 saving savings difference cheaper extra over under short minus after than rest leaves leaving
                 balance owe increase drop up down spare additional another above below longer shorter away back
                 used refund ahead behind gained grew margin lead",
            ),
            Product => (0.25, 0.5, "total each per times at for x"),
            Quotient => (0.65, 1.3, "each per average split divided times apiece equal instalments installments works"),
            PercentOff => (0.6, 1.1, "off discount discounted less after reduced minus net"),
            PercentOnTop => (0.7, 1.3, "tax vat including plus surcharge increase rise tip total with"),
            Share => (0.9, 0.9, ""),
            Change => (
                0.9,
                1.5,
                "more less increase decrease rise rose fell drop up down higher lower cheaper save saving growth
                 grew off discount",
            ),
        };
        if context.says(cues) { cued } else { uncued }
    }

    pub fn write(self, a: &str, b: &str) -> String {
        match self {
            Sum => format!("{a} + {b}"),
            Difference => format!("{a} - {b}"),
            Product => format!("{a} x {b}"),
            Quotient | Share => format!("{a} / {b}"),
            PercentOff => format!("{a} less {b}"),
            PercentOnTop => format!("{a} plus {b}"),
            Change => format!("the change from {b} to {a}"),
        }
    }

    /// The result, and what it costs beyond the step itself.
    pub fn apply(self, a: &Amount, b: &Amount) -> Option<(Amount, f32)> {
        let result = |number: f64, cost: f32| Some((Amount { number, ..*a }, cost));
        let is_share = |amount: &Amount| amount.unit == Some(Unit::PERCENT);
        if a.role == Role::Name || b.role == Role::Name {
            return None;
        }
        match self {
            Sum | Difference | Share | Change => {
                let (number, cost) = in_unit_of(b, a)?;
                let like =
                    Amount { unit: a.unit.or(b.unit), per: a.per.or(b.per), is_rate: a.is_rate || b.is_rate, ..*a };
                let percent = |part: f64| Some((Amount::whole(100.0 * part / number, Some(Unit::PERCENT)), cost));
                let mixes_periods = if a.per.zip(b.per).is_some_and(|(a, b)| a != b) { COST_OF_DOUBT } else { 0.0 };
                match self {
                    Sum => Some((Amount { number: a.number + number, ..like }, cost + mixes_periods)),
                    Difference if a.number > number || a.is_of(Dimension::Temperature) => {
                        Some((Amount { number: a.number - number, ..like }, cost + mixes_periods))
                    }
                    Share if !is_share(a) => percent(a.number),
                    Change if !is_share(a) => percent((a.number - number).abs()),
                    _ => None,
                }
            }
            Product if is_share(b) => {
                result(a.number * b.number / 100.0, if is_share(a) { COST_OF_DOUBT } else { 0.0 })
            }
            Product => product(a, b),
            Quotient if !is_share(b) => quotient(a, b),
            PercentOff if is_share(b) && !is_share(a) => result(a.number * (1.0 - b.number / 100.0), 0.0),
            PercentOnTop if is_share(b) && !is_share(a) => result(a.number * (1.0 + b.number / 100.0), 0.0),
            _ => None,
        }
    }
}

/// The number of `amount` in the unit of `other`, and the cost of taking them to be alike.
pub fn in_unit_of(amount: &Amount, other: &Amount) -> Option<(f64, f32)> {
    match (amount.unit, other.unit) {
        (Some(from), Some(to)) => Some((from.reckon(amount.number, to), 0.0)).filter(|found| found.0.is_finite()),
        (None, None) => {
            let count_other_things =
                amount.noun != other.noun && amount.role == Role::Measure && other.role == Role::Measure;
            Some((amount.number, if count_other_things { 0.5 } else { 0.0 }))
        }
        (None, Some(unit)) | (Some(unit), None) => {
            let bare = if amount.unit.is_none() { amount } else { other };
            let looks_like_money = unit.dimension() == Dimension::Money && bare.step < 1.0;
            (bare.role == Role::Bare && unit != Unit::PERCENT)
                .then_some((amount.number, if looks_like_money { 0.1 } else { COST_OF_DOUBT }))
        }
    }
}

/// `rate` for each of `count`.
fn product(rate: &Amount, count: &Amount) -> Option<(Amount, f32)> {
    let whole = |number: f64, cost: f32| Some((Amount { number: rate.number * number, per: None, ..*rate }, cost));
    let unmarked = if rate.is_rate { 0.0 } else { 0.3 };
    let Some(unit) = count.unit else {
        let amount = Amount { number: rate.number * count.number, per: rate.per.or(count.per), ..*rate };
        return Some((amount, unmarked + if count.role == Role::Bare { 0.2 } else { 0.0 }));
    };
    if let Some(number) = rate.per.map(|per| unit.reckon(count.number, per)).filter(|number| number.is_finite()) {
        return whole(number, -0.2);
    }
    match (rate.unit.map(Unit::dimension), unit.dimension()) {
        (_, Dimension::Money | Dimension::Temperature) => None,
        (Some(Dimension::Length), Dimension::Length) => Some((Amount::whole(rate.number * count.number, None), 0.0)),
        (None | Some(Dimension::Money), _) => {
            whole(count.number, unmarked + if rate.per.is_some() { COST_OF_DOUBT } else { 0.4 })
        }
        (Some(own), other) if own != other => whole(count.number, COST_OF_DOUBT + unmarked),
        _ => None,
    }
}

fn quotient(a: &Amount, b: &Amount) -> Option<(Amount, f32)> {
    let each = Amount { number: a.number / b.number, is_rate: true, ..*a };
    let Some(unit) = b.unit else {
        let periods = b.per.filter(|_| a.unit.is_none());
        return Some((Amount { unit: periods.or(a.unit), ..each }, 0.0));
    };
    match a.unit.map(|own| unit.reckon(b.number, own)) {
        Some(number) if number.is_finite() => {
            Some((Amount { unit: b.per, ..Amount::whole(a.number / number, None) }, 0.0))
        }
        _ if unit.dimension() == Dimension::Money => None,
        _ => Some((Amount { per: Some(unit), ..each }, 0.3)),
    }
}
