//! Whether a value in a source is the claim's value, in the same notation or another.

use chrono::Datelike;

use super::context::Context;
use super::units::{Dimension, Unit};
use super::value::{Amount, Date, Hedge, Kind, Role, Time, Value, is_close};
use crate::text::Span;

/// How well a source's value bears out a claim's. Only the places of the best fit are reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Rounded, implied by a word, or the same figure with nothing to say that it measures the same.
    Loose,
    Same,
}

/// Whether `claimed` is a fair way to give `number`, which is in its unit but not equal to it.
pub fn is_rounding(claimed: &Amount, number: f64) -> bool {
    let (gap, size) = ((claimed.number - number).abs(), number.abs());
    let round = || claimed.roundness().max(claimed.step);
    let is_to_last_digit = gap <= claimed.step * 0.500_001;
    match claimed.hedge {
        _ if claimed.role == Role::Name || gap > 0.15 * size => false,
        Hedge::Exact => is_to_last_digit && gap <= if claimed.step >= 1e3 { 0.05 } else { 0.02 } * size,
        Hedge::About => is_to_last_digit || gap <= 0.06 * size && gap <= round() * 0.6,
        Hedge::Above => number > claimed.number && gap < round(),
        Hedge::Below => number < claimed.number && gap < round(),
    }
}

fn fit_of_number(claimed: &Amount, number: f64) -> Option<Fit> {
    if is_close(claimed.number, number) {
        return Some(Fit::Same);
    }
    // A debit of -40 is "a charge of 40", and -2% is "down 2%".
    let is_debit =
        (claimed.is_of(Dimension::Money) || claimed.is_of(Dimension::Share)) && is_close(claimed.number, -number);
    (is_debit || is_rounding(claimed, number)).then_some(Fit::Loose)
}

fn fit_of_conversion(claimed: &Amount, to: Unit, given: &Amount, from: Unit) -> Option<Fit> {
    let number = from.reckon(given.number, to);
    let binary = || given.number * 1024f64.powf((from.size() / to.size()).log(1e3).round());
    match to.dimension() {
        _ if number.is_nan() => None,
        Dimension::Time | Dimension::Money => fit_of_number(claimed, number),
        Dimension::Data => fit_of_number(claimed, number).or_else(|| fit_of_number(claimed, binary())),
        _ => {
            let is_near = (number - claimed.number).abs()
                <= (0.03 * number.abs()).min(claimed.roundness().max(claimed.step) / 2.0);
            let is_metric = is_close((from.size() / to.size()).log10().fract(), 0.0);
            fit_of_number(claimed, number).or((is_near && !is_metric).then_some(Fit::Loose))
        }
    }
}

/// Whether `claimed` is `given` in another unit.
pub fn is_conversion(claimed: &Amount, given: &Amount) -> bool {
    claimed
        .unit
        .zip(given.unit)
        .is_some_and(|(to, from)| to != from && fit_of_conversion(claimed, to, given, from).is_some())
}

/// `currency` is that of the source's amounts that have no unit.
fn fit_of_amounts(claimed: &Amount, given: &Amount, currency: Option<Unit>) -> Option<Fit> {
    let is_equal = is_close(claimed.number, given.number);
    let loosely = |holds: bool| holds.then_some(Fit::Loose);
    match (claimed.unit, given.unit) {
        (Some(to), Some(from)) => fit_of_conversion(claimed, to, given, from),
        (Some(unit), None) if !given.may_be_in(unit) || given.is_spelled => None,
        (Some(unit), None) => match unit.dimension() {
            Dimension::Money if currency.is_some_and(|currency| !currency.may_be(unit)) => None,
            // Payment APIs give whole cents beside a currency, and do not say so.
            Dimension::Money
                if currency.is_some()
                    && given.step == 1.0
                    && claimed.step < 1.0
                    && is_close(claimed.number * 100.0, given.number) =>
            {
                Some(Fit::Loose)
            }
            Dimension::Share if given.number < 1.0 && is_close(claimed.number, given.number * 100.0) => {
                Some(Fit::Loose)
            }
            _ => fit_of_number(claimed, given.number).map(|_| Fit::Loose),
        },
        (None, Some(unit)) => loosely(claimed.may_be_in(unit) && fit_of_number(claimed, given.number).is_some()),
        (None, None) => match (claimed.role, given.role) {
            (Role::Measure, Role::Name) => None,
            (Role::Name, Role::Name) => is_equal.then_some(Fit::Same),
            (Role::Name, _) | (_, Role::Name) => loosely(is_equal),
            _ if claimed.noun != given.noun && claimed.noun != 0 => {
                fit_of_number(claimed, given.number).map(|_| Fit::Loose)
            }
            _ => fit_of_number(claimed, given.number),
        },
    }
}

pub fn weekday_of(date: &Date, year: Option<i32>) -> Option<u32> {
    date.weekday.or_else(|| Some(date.in_year(year)?.weekday().num_days_from_monday()))
}

/// The weekday that a date falls on, if it is written with another.
pub fn true_weekday(date: &Date, year: Option<i32>) -> Option<u32> {
    let falls_on = |reading: Date| weekday_of(&Date { weekday: None, ..reading }, year);
    let written = date.weekday?;
    falls_on(*date).filter(|_| date.readings().all(|reading| falls_on(reading) != Some(written)))
}

/// The passages that give the day and month of `date` with a year, and that year.
pub fn years_given(date: &Date, context: &Context) -> impl Iterator<Item = (usize, i32)> {
    context.values().filter_map(move |(passage, value)| match value.kind {
        Kind::Date(found) if (found.month, found.day) == (date.month, date.day) => Some((passage, found.year?)),
        _ => None,
    })
}

/// Whether it is a date whose weekday is wrong: in its own year, or else in every year that the sources give it.
pub fn has_wrong_weekday(value: &Kind, context: &Context) -> bool {
    let Kind::Date(date @ Date { weekday: Some(_), day: Some(_), .. }) = value else { return false };
    let is_wrong = years_given(date, context).map(|(_, year)| true_weekday(date, Some(year)).is_some());
    is_wrong.reduce(|a, b| a && b).unwrap_or_else(|| true_weekday(date, None).is_some())
}

fn fit_of_dates(claimed: &Date, given: &Date, year: Option<i32>) -> Option<Fit> {
    let fits = |claimed: Date, given: Date| {
        let has = |wanted: Option<u32>, found: Option<u32>| wanted.is_none() || wanted == found;
        let weekday = weekday_of(&given, claimed.year.or(year));
        let is_dated = claimed.day.is_some();
        has(claimed.day, given.day)
            && has(claimed.month, given.month)
            && (claimed.year.is_none() || claimed.year == given.year || given.year.is_none() && is_dated)
            // Without its own year, the source's date is not known to fall on another weekday.
            && (has(claimed.weekday, weekday) || is_dated && given.weekday.or(given.year.map(|_| 0)).is_none())
    };
    claimed.readings().any(|claimed| given.readings().any(|given| fits(claimed, given))).then_some(Fit::Same)
}

fn is_hour_of(amount: &Amount, time: &Time) -> bool {
    let hour = f64::from(time.seconds) / 3600.0;
    amount.unit.is_none()
        && amount.role == Role::Bare
        && amount.number >= 1.0
        && amount.number % 12.0 == hour % 12.0
        && amount.number <= 24.0
}

fn year_of(value: &Kind) -> Option<f64> {
    match value {
        Kind::Amount(amount) => (amount.unit.is_none() && amount.role != Role::Measure).then_some(amount.number),
        Kind::Date(date) => date.year.map(f64::from),
        _ => None,
    }
}

fn fit(claimed: &Kind, given: &Kind, currency: Option<Unit>, year: Option<i32>) -> Option<Fit> {
    let loosely = |holds: bool| holds.then_some(Fit::Loose);
    match (claimed, given) {
        // People put 1900 in either century.
        (Kind::Amount(century), _)
            if century.is_century
                && year_of(given).is_some_and(|year| (year / 100.0 - century.number + 0.5).abs() <= 0.5) =>
        {
            Some(Fit::Loose)
        }
        (Kind::Amount(claimed), Kind::Amount(given)) => fit_of_amounts(claimed, given, currency),
        (Kind::Amount(amount), Kind::Date(date)) if amount.unit.is_none() && amount.role != Role::Measure => {
            let is_day = amount.role == Role::Name && date.day.map(f64::from) == Some(amount.number);
            (is_day || date.year.map(f64::from) == Some(amount.number)).then_some(Fit::Same)
        }
        (Kind::Amount(amount), Kind::Time(time)) => loosely(amount.noun == 0 && is_hour_of(amount, time)),
        (Kind::Time(time), Kind::Amount(amount)) => loosely(amount.noun == 0 && is_hour_of(amount, time)),
        (Kind::Time(claimed), Kind::Time(given)) => {
            let is_same = |a: u32, b: u32| a == b || a.is_multiple_of(60) && a / 60 == b / 60;
            claimed.readings().any(|a| given.readings().any(|b| is_same(a, b))).then_some(Fit::Same)
        }
        (Kind::Date(claimed), Kind::Date(given)) => fit_of_dates(claimed, given, year),
        (Kind::Date(Date { weekday: Some(day), day: None, .. }), Kind::Weekdays(days)) => loosely(days >> day & 1 == 1),
        (Kind::Date(Date { month: Some(month), day: None, year: None, .. }), Kind::Months(months)) => {
            loosely(months >> (month - 1) & 1 == 1)
        }
        _ => None,
    }
}

/// Whether a date's year is nowhere in the sources or the question.
fn has_new_year(claimed: &Value, context: &Context) -> bool {
    let Kind::Date(Date { year: Some(year), .. }) = claimed.kind else { return false };
    let wanted = Kind::Amount(Amount { role: Role::Name, ..Amount::whole(year.into(), None) });
    let mut all = context.values().map(|found| found.1).chain(&context.asked.list);
    !all.any(|value| fit(&wanted, &value.kind, None, None).is_some())
}

/// Where the sources state `claimed`, which is written as `written`, and how well.
pub fn places(claimed: &Value, written: &str, context: &Context) -> Option<(Fit, Vec<(usize, Span)>)> {
    if has_wrong_weekday(&claimed.kind, context) || has_new_year(claimed, context) {
        return None;
    }
    let is_bare = matches!(claimed.kind, Kind::Amount(Amount { unit: None, role: Role::Bare, .. }));
    let is_spelled = matches!(claimed.kind, Kind::Amount(Amount { is_spelled: true, .. }));
    let (mut best, mut found) = (Fit::Loose, Vec::new());
    for (passage, value) in context.values() {
        if !context.spend(1) {
            break;
        }
        // "Three" does not speak of OPS-3 or Q3.
        if is_spelled && value.is_doubtful && matches!(value.kind, Kind::Amount(Amount { role: Role::Name, .. })) {
            continue;
        }
        let kind = context.amount(passage, value).map_or(value.kind, Kind::Amount);
        let fit_of = |given: Kind| fit(&claimed.kind, &given, context.currency_of(passage), context.year);
        let fit = fit_of(kind)
            .or_else(|| fit_of(Kind::Amount(context.scaled_amount(passage, value)?)).map(|_| Fit::Loose))
            .or_else(|| (is_bare && context.text(passage, &value.span) == written).then_some(Fit::Loose));
        let Some(fit) = fit.map(|fit| if value.is_doubtful { Fit::Loose } else { fit }) else { continue };
        if fit > best {
            (best, found) = (fit, Vec::new());
        }
        if fit == best {
            found.push((passage, value.span.clone()));
        }
    }
    (!found.is_empty()).then_some((best, found))
}

pub fn is_asked(claimed: &Value, context: &Context) -> bool {
    context.spend(context.asked.list.len())
        && !has_wrong_weekday(&claimed.kind, context)
        && context.asked.list.iter().any(|value| {
            let is_same_figure = match (claimed.kind, value.kind) {
                // People leave units out: "set it to 19".
                (Kind::Amount(a), Kind::Amount(b)) => {
                    (a.unit.is_none() || b.unit.is_none()) && a.number == b.number && !value.is_doubtful
                }
                _ => false,
            };
            is_same_figure || fit(&claimed.kind, &value.kind, None, context.year).is_some()
        })
}
