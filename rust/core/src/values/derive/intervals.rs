//! How long it is from one date or time to another.

use chrono::Datelike;

use super::Search;
use super::calendar::{
    COST_OF_BOTH_ENDS, COST_OF_STEP, MOST, SOME_YEAR, dates, givens, is_workday, times, written_day,
};
use super::operands::{Operand, cheapest};
use crate::values::notation;
use crate::values::units::Unit;
use crate::values::value::{Amount, Kind, Role, SECONDS_A_DAY};

/// Its year, if it is a date or a number that may be one, and whether it also has a day.
fn year_of(operand: &Operand) -> Option<(f64, bool)> {
    match operand.kind {
        Kind::Date(date) => Some((date.year?.into(), date.day.is_some())),
        Kind::Amount(amount) => {
            let may_be_early =
                amount.role == Role::Bare && amount.step == 1.0 && (1000.0..1900.0).contains(&amount.number);
            (operand.working.is_none() && (amount.is_year() || may_be_early)).then_some((amount.number, false))
        }
        _ => None,
    }
}

/// From one year to another, where the day of at least one is not known.
fn years_between(operands: &[&Operand]) -> Vec<Operand<'static>> {
    let dated = cheapest(operands.iter().copied().filter(|operand| year_of(operand).is_some()), MOST);
    let span = |(a, b): (&Operand, &Operand)| {
        let ((from, has_first_day), (to, has_last_day)) = (year_of(a)?, year_of(b)?);
        (from < to && !(has_first_day && has_last_day)).then(|| {
            let [start, end] = [(from, a), (to, b)].map(|(year, its)| notation::labelled(year.to_string(), its.label));
            let amount = Amount::whole(to - from, Some(Unit::YEAR));
            Operand::worked(amount, a.cost + b.cost + COST_OF_STEP, format!("{start} to {end}"), givens(&[a, b]))
        })
    };
    dated.iter().flat_map(|a| dated.iter().map(move |b| (a, b))).filter_map(span).collect()
}

/// The lengths of time between the dates, and between the times, among the operands.
pub fn intervals(wanted: &Amount, search: &Search) -> Vec<Operand<'static>> {
    let operands: Vec<&Operand> = search.operands().collect();
    let mut found = Vec::new();
    let days = dates(&operands, search.context.year.unwrap_or(SOME_YEAR));
    for ((from, a), (to, b)) in days.iter().flat_map(|a| days.iter().map(move |b| (a, b))).filter(|(a, b)| a.0 < b.0) {
        let mut add = |number: f64, unit: Unit, cost: f32, how: &str| {
            let working = format!("{} to {}{how}", written_day(*from, a), written_day(*to, b));
            found.push(Operand::worked(
                Amount::whole(number, Some(unit)),
                a.cost + b.cost + COST_OF_STEP + cost,
                working,
                givens(&[a, b]),
            ));
        };
        let length = (*to - *from).num_days();
        let months = (to.year() - from.year()) * 12 + to.month() as i32
            - from.month() as i32
            - i32::from(to.day() + 1 < from.day());
        match wanted.unit {
            Some(Unit::MONTH) if months > 0 => add(months.into(), Unit::MONTH, 0.0, ""),
            Some(Unit::YEAR) | None if months >= 12 => add((months / 12).into(), Unit::YEAR, 0.0, ""),
            _ => {
                add(length as f64, Unit::DAY, 0.0, "");
                add(length as f64 + 1.0, Unit::DAY, COST_OF_BOTH_ENDS, ", both included");
                if length < 60 && search.context.says("business working weekdays leave") {
                    let workdays = from.iter_days().take(length as usize + 1).filter(is_workday).count();
                    add(workdays as f64, Unit::DAY, 0.6, ", weekdays only");
                }
            }
        }
    }
    if matches!(wanted.unit, Some(Unit::YEAR) | None) {
        found.extend(years_between(&operands));
    }
    let clock = times(&operands);
    for ((from, a), (to, b)) in
        clock.iter().flat_map(|a| clock.iter().map(move |b| (a, b))).filter(|(a, b)| a.0.seconds != b.0.seconds)
    {
        let round = if from.is_ambiguous || to.is_ambiguous { SECONDS_A_DAY / 2 } else { SECONDS_A_DAY };
        let minutes = f64::from((to.seconds + SECONDS_A_DAY - from.seconds) % round) / 60.0;
        let [start, end] = [(from, a), (to, b)]
            .map(|(time, operand)| notation::labelled(notation::time(time.seconds, ""), operand.label));
        let cost = a.cost + b.cost + COST_OF_STEP + if to.seconds < from.seconds { 0.8 } else { 0.0 };
        found.push(Operand::worked(
            Amount::whole(minutes, Some(Unit::MINUTE)),
            cost,
            format!("{start} to {end}"),
            givens(&[a, b]),
        ));
    }
    found
}
