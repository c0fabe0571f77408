//! By how much the user's figure goes past an allowance, since only that much is charged for.

use super::calendar::givens;
use super::operands::Operand;
use super::steps::in_unit_of;
use crate::text::words::words;
use crate::values::context::Context;
use crate::values::units::{Dimension, Unit};
use crate::values::value::{Amount, Role};

const MOST: usize = 6;
/// An allowance is there to be subtracted, so it counts for this share of what it costs as any other operand.
const SHARE_OF_COST: f32 = 0.4;

fn grants_allowance(passage: &str) -> bool {
    words(passage).any(|span| {
        listed!(
            &passage[span].to_ascii_lowercase(),
            "first free include includes included allowance covers beyond above"
        )
    })
}

/// "12 days - 10 days", where the user asks about 12 and the price includes the first 10.
pub fn excesses(stated: &[Operand], context: &Context) -> Vec<Operand<'static>> {
    let quantities = || {
        let amounts = stated.iter().filter_map(|operand| Some((operand, operand.amount()?)));
        amounts.filter(|(_, amount)| {
            let is_price = amount.is_of(Dimension::Money) || amount.unit == Some(Unit::PERCENT);
            amount.role != Role::Name && !is_price
        })
    };
    let is_allowance = |operand: &Operand| {
        operand
            .givens
            .iter()
            .map(|&at| context.given[at].text)
            .any(|passage| context.spend(passage.len() / 8) && grants_allowance(passage))
    };
    let pairs = quantities().filter(|found| found.0.is_asked).flat_map(|a| quantities().map(move |b| (a, b)));
    pairs
        .filter_map(|((asked, own), (allowance, included))| {
            let (number, doubt) = in_unit_of(&included, &own)?;
            (own.number > number && is_allowance(allowance)).then(|| {
                Operand::worked(
                    Amount { number: own.number - number, unit: own.unit.or(included.unit), per: None, ..own },
                    asked.cost + SHARE_OF_COST * allowance.cost + doubt,
                    format!("{} - {}", asked.written(own.unit), allowance.written(own.unit)),
                    givens(&[allowance]),
                )
            })
        })
        .map(|excess| Operand { is_asked: true, ..excess })
        .take(MOST)
        .collect()
}
