//! Comparisons that a small model cannot make for itself.

use std::cmp::Ordering;

use super::context::Context;
use super::derive::operands::is_usable;
use super::stated::{true_weekday, years_given};
use super::value::{Date, Kind, Value, WEEKDAYS, is_close};
use super::{Remark, notation};
use crate::text::words::{term, words};

/// "8 May 2026 is a Friday", for a date that is written with another weekday.
pub fn weekday(date: &Date, context: &Context) -> Option<Remark> {
    let in_source = years_given(date, context).next();
    let year = date.year.or(in_source.map(|found| found.1));
    let text =
        format!("{} is a {}", notation::day(date.in_year(year)?, true), WEEKDAYS[true_weekday(date, year)? as usize]);
    Some(Remark { text, givens: in_source.map(|found| found.0).into_iter().collect() })
}

/// Whether the words around a value make it a limit: "up to", "within", "or more", "max weight:".
fn is_limit(text: &str, value: &Value) -> bool {
    let is_cue = |word: &str| {
        listed!(
            &word.to_ascii_lowercase(),
            "over under above below within up least most maximum minimum max min limit limits limited cap capped exceed
             exceeds exceeding than before after until by from between more less older younger longer fewer deadline
             closes close opens ends expires cutoff threshold beyond past first last later requires required"
        )
    };
    let reach = |at: usize| text.floor_char_boundary(at);
    let (Some(before), Some(after)) = (
        text.get(reach(value.span.start.saturating_sub(28))..value.span.start),
        text.get(value.span.end..reach(value.span.end + 18)),
    ) else {
        return false;
    };
    let is_in_range = [" to ", "-", "–"].iter().any(|joint| {
        before.ends_with(joint)
            || after.starts_with(joint) && after[joint.len()..].starts_with(|c: char| !c.is_alphabetic())
    });
    is_in_range || [before, after].iter().any(|side| words(side).any(|span| is_cue(&side[span])))
}

/// How `own` compares with `limit`, and the words for less and for more.
fn compare(own: &Kind, limit: &Kind, year: Option<i32>) -> Option<(Ordering, [&'static str; 2])> {
    match (own, limit) {
        (Kind::Amount(a), Kind::Amount(b)) => {
            let number = match (b.unit, a.unit) {
                (Some(from), Some(to)) => from.reckon(b.number, to),
                (None, None) if a.noun == b.noun && a.noun != 0 => b.number,
                _ => return None,
            };
            let order = if is_close(a.number, number) { Ordering::Equal } else { a.number.partial_cmp(&number)? };
            (0.04..25.0).contains(&(a.number / number).abs()).then_some((order, ["less than", "more than"]))
        }
        (Kind::Date(a), Kind::Date(b)) => {
            let year = a.year.or(b.year).or(year).or(Some(2000));
            let days = (a.in_year(year)? - b.in_year(year)?).num_days();
            // Without years, December may come before January.
            (days.abs() < 180 || a.year.and(b.year).is_some()).then_some((days.cmp(&0), ["before", "after"]))
        }
        (Kind::Time(a), Kind::Time(b)) if !a.is_ambiguous => {
            (!b.is_ambiguous || b.seconds >= 7 * 3600).then_some((a.seconds.cmp(&b.seconds), ["before", "after"]))
        }
        _ => None,
    }
}

fn is_same_figure(a: &str, b: &str) -> bool {
    let first = |text: &str| words(text).next().and_then(|span| term(&text[span]));
    first(a) == first(b)
}

/// How each of the user's or the answer's own figures compares with the nearest limits in the best passages.
pub fn limits(own: &[(&str, Kind)], context: &Context) -> Vec<Remark> {
    const MOST_LIMITS: usize = 32;
    let is_prominent = |passage: usize| context.given[passage].is_shown && context.relevance(passage) >= 0.4;
    let candidates =
        context.values().filter(|(passage, value)| is_prominent(*passage) && is_usable(value)).take(8 * MOST_LIMITS);
    let mut limits: Vec<(usize, &Value)> =
        candidates.filter(|(passage, value)| is_limit(context.given[*passage].text, value)).collect();
    limits.sort_by(|a, b| context.relevance(b.0).total_cmp(&context.relevance(a.0)));
    limits.truncate(MOST_LIMITS);
    let remark = |&(written, kind): &(&str, Kind)| {
        let (mut parts, mut givens) = (Vec::<String>::new(), Vec::new());
        for &(passage, value) in &limits {
            let amount = context.amount(passage, value);
            let Some((order, [less, more])) = compare(&kind, &amount.map_or(value.kind, Kind::Amount), context.year)
            else {
                continue;
            };
            let text = context.text(passage, &value.span);
            let limit = amount
                .filter(|_| !text.contains(|c: char| !c.is_ascii_digit() && c != '.'))
                .map_or(text.into(), |amount| notation::amount(amount.number, amount.unit));
            let part = match order {
                Ordering::Less => format!("{less} {limit}"),
                Ordering::Greater => format!("{more} {limit}"),
                Ordering::Equal if is_same_figure(&limit, written) || matches!(kind, Kind::Date(_)) => continue,
                Ordering::Equal => format!("the same as {limit}"),
            };
            if parts.len() < 2 && !parts.contains(&part) {
                parts.push(part);
                givens.push(passage);
            }
        }
        givens.dedup();
        (!parts.is_empty()).then(|| Remark { text: format!("{written} is {}", parts.join(" and ")), givens })
    };
    own.iter().take(8).filter_map(remark).collect()
}
