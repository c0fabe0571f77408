//! Dates, whole or in part: "2026-05-08", "Friday, May 8th", "4, 13 and 25 February", "Mon–Fri".

use super::numbers::ordinal;
use super::tokens::Tokens;
use crate::values::units::Unit;
use crate::values::value::{Date, Kind, MONTHS, WEEKDAYS};

/// A date, with its first token and the one after its last.
pub type Read = (Date, usize, usize);

fn place_in(names: &[&str], lower: &str) -> Option<u32> {
    let starts = |name: &&str| name.get(..lower.len()).is_some_and(|start| start.eq_ignore_ascii_case(lower));
    names.iter().position(starts).map(|at| at as u32)
}

pub fn month_named(lower: &str) -> Option<u32> {
    let is_month = listed!(
        lower,
        "january february march april may june july august september october november december jan feb mar apr jun jul
         aug sep sept oct nov dec"
    );
    is_month.then(|| place_in(&MONTHS, lower))?.map(|place| place + 1)
}

fn month(tokens: &Tokens, at: usize) -> Option<(u32, usize)> {
    let word = tokens.word(at);
    let month = month_named(word).filter(|_| tokens.is_capitalized(at) || !matches!(word, "may" | "march" | "mar"))?;
    let has_point =
        word.len() < MONTHS[month as usize - 1].len() && tokens.word(at + 1) == "." && tokens.is_digits(at + 2);
    Some((month, at + 1 + usize::from(has_point)))
}

fn weekday(tokens: &Tokens, at: usize) -> Option<u32> {
    let word = tokens.word(at);
    let is_short = (tokens.is_capitalized(at) || tokens.word(at + 1) == ":")
        && listed!(word, "mon tue tues wed thu thur thurs fri sat sun");
    let word = word.strip_suffix('s').unwrap_or(word);
    (is_short || word.len() > 5 && word.ends_with("day")).then(|| place_in(&WEEKDAYS, word))?
}

fn day(tokens: &Tokens, at: usize) -> Option<(u32, usize)> {
    let (day, end) = ordinal(tokens, at).or_else(|| Some((tokens.integer(at, 2)?, at + 1)))?;
    let is_time = tokens.attached(end) == ":" && tokens.is_digits(end + 1) && tokens.touches(end + 1)
        || matches!((tokens.word(end), tokens.word(end + 1)), ("a" | "p", "."));
    let has_unit = end == at + 1 && Unit::named(tokens.word(end)).is_some() && !tokens.opens_price(end);
    ((1..=31).contains(&day) && !is_time && !has_unit).then_some((day, end))
}

fn year(tokens: &Tokens, at: usize) -> Option<(i32, usize)> {
    let at = tokens.skip(at, &[",", "of", "-"]);
    let year = tokens.integer(at, 4).filter(|year| (1000..2200).contains(year))?;
    Some((year as i32, at + 1))
}

/// "2026-05-08", "2026-05", "8/5/2026" or "08.05.2026".
fn in_figures(tokens: &Tokens, at: usize) -> Option<Read> {
    let (parts, end): (Vec<&str>, _) = match tokens.attached(at + 1) {
        mark @ ("-" | "/") if tokens.is_digits(at + 2) => {
            let count = if tokens.attached(at + 3) == mark && tokens.is_digits(at + 4) { 3 } else { 2 };
            ((0..count).map(|part| tokens.written(at + 2 * part)).collect(), at + 2 * count - 1)
        }
        _ if (8..=10).contains(&tokens.written(at).len()) => (tokens.written(at).split('.').collect(), at + 1),
        _ => return None,
    };
    let numbers: Vec<u32> = parts.iter().map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let is_slashed = tokens.word(at + 1) == "/";
    let (year, month, day, may_swap) = match numbers[..] {
        [year @ 1000..2200, month, day] => (year, month, Some(day), false),
        [year @ 1900..2200, month] if parts[1].len() == 2 => (year, month, None, false),
        [month, year @ 1900..2200] if is_slashed => (year, month, None, false),
        [a, b, year] if (1000..2200).contains(&year) || is_slashed && parts[2].len() == 2 => {
            let year = if year < 100 { year + 2000 } else { year };
            (year, a.min(b), Some(a.max(b)), a.max(b) <= 12)
        }
        _ => return None,
    };
    let date = Date { year: Some(year as i32), month: Some(month), day, weekday: None, is_ambiguous: may_swap };
    ((1..=12).contains(&month) && day.is_none_or(|day| (1..=31).contains(&day))).then_some((date, at, end))
}

/// The days of "3–5" or "4, 13 and 25", each with its first token and the one after its last.
fn days(tokens: &Tokens, mut at: usize) -> Vec<(u32, usize, usize)> {
    let mut found: Vec<(u32, usize, usize)> = Vec::new();
    while let Some((day, end)) = day(tokens, at).filter(|next| found.last().is_none_or(|last| last.0 < next.0)) {
        found.push((day, at, end));
        let next = tokens.skip(tokens.skip(end, &[","]), &["-", "to", "and", "or", "through", "until", "&"]);
        if next == end {
            break;
        }
        at = tokens.skip(next, &["the"]);
    }
    found
}

/// Dates with the name of their month, which several days may share.
fn in_words(tokens: &Tokens, at: usize) -> Option<Vec<Read>> {
    let (month, mut days, end) = if let Some((number, after)) = month(tokens, at) {
        let mut days = days(tokens, tokens.skip(after, &["the"]));
        // In "May 3 to 5 June" and "May 3, 12 people came", the last number is not a day of May.
        if let [_, .., (_, first, end)] = days[..] {
            let counts = tokens.is_word(end) && tokens.word(end).len() > 3 && tokens.word(end).ends_with('s');
            if month(tokens, end).is_some() || counts || tokens.before(first, 1) == "," {
                days.pop();
            }
        }
        let end = days.last().map_or(after, |last| last.2);
        (number, days, end)
    } else {
        let days = days(tokens, at);
        // In "Room 4, 13 February" the 4 is not a day.
        if days.len() == 2 && tokens.before(days[1].1, 1) == "," {
            return None;
        }
        let (number, end) = month(tokens, tokens.skip(days.last()?.2, &["of", "-"]))?;
        (number, days, end)
    };
    let (year, end) = year(tokens, end).map_or((None, end), |(year, end)| (Some(year), end));
    let date = Date { year, month: Some(month), ..Date::default() };
    if days.is_empty() {
        let follows_preposition =
            listed!(tokens.before(at, 1), "in of by from to until through since for and - early late");
        let is_sure = year.is_some()
            || tokens.is_capitalized(at)
                && (tokens.word(at).len() > 3 || follows_preposition || tokens.word(end) == "-");
        return is_sure.then(|| vec![(date, at, end)]);
    }
    days.first_mut()?.1 = at;
    days.last_mut()?.2 = end;
    Some(days.into_iter().map(|(day, first, end)| (Date { day: Some(day), ..date }, first, end)).collect())
}

/// A field such as "released: 2017, March 14". In prose, "In 2017, March was wet" names no date.
fn year_first(tokens: &Tokens, at: usize) -> Option<Read> {
    let (year, after) = year(tokens, at).filter(|_| tokens.before(at, 1) == ":")?;
    let (month, end) = month(tokens, tokens.skip(after, &[","]))?;
    let (day, end) = day(tokens, end).map_or((None, end), |(day, end)| (Some(day), end));
    Some((Date { year: Some(year), month: Some(month), day, ..Date::default() }, at, end))
}

fn without_weekday(tokens: &Tokens, at: usize) -> Option<Vec<Read>> {
    tokens
        .is_digits(at)
        .then(|| in_figures(tokens, at).or_else(|| year_first(tokens, at)))
        .flatten()
        .map(|date| vec![date])
        .or_else(|| in_words(tokens, at))
}

/// The dates that start at `at`.
pub fn dates(tokens: &Tokens, at: usize) -> Option<Vec<Read>> {
    let Some(named) = weekday(tokens, at) else {
        let mut found = without_weekday(tokens, at)?;
        let (date, _, end) = found.last_mut()?;
        if date.day.is_some()
            && tokens.word(*end) == "("
            && tokens.word(*end + 2) == ")"
            && let Some(named) = weekday(tokens, *end + 1)
        {
            (date.weekday, *end) = (Some(named), *end + 3);
        }
        return Some(found);
    };
    let next = tokens.skip(tokens.skip(at + 1, &[",", "("]), &["the"]);
    let is_plural = tokens.word(at).ends_with("days");
    let lone_day = || {
        let (day, end) = ordinal(tokens, next).filter(|found| found.0 <= 31 && tokens.is_digits(next))?;
        Some(vec![(Date { day: Some(day), ..Date::default() }, at, end)])
    };
    let dated = without_weekday(tokens, next).filter(|found| found[0].0.day.is_some() && !is_plural);
    let mut found = dated.or_else(lone_day).unwrap_or_else(|| vec![(Date::default(), at, at + 1)]);
    (found[0].0.weekday, found[0].1) = (Some(named), at);
    Some(found)
}

/// The weekdays or months that the range or word at `at` covers, and the token after it.
pub fn stretch(tokens: &Tokens, at: usize) -> Option<(Kind, usize)> {
    match (tokens.word(at), tokens.word(at + 1), tokens.word(at + 2)) {
        ("weekday" | "weekdays" | "weeknights", ..) => return Some((Kind::Weekdays(0b001_1111), at + 1)),
        ("weekend" | "weekends", ..) => return Some((Kind::Weekdays(0b110_0000), at + 1)),
        ("daily", ..) => return Some((Kind::Weekdays(0b111_1111), at + 1)),
        ("every", "day", _) => return Some((Kind::Weekdays(0b111_1111), at + 2)),
        ("24", "/", "7") => return Some((Kind::Weekdays(0b111_1111), at + 3)),
        (_, "-" | "to" | "through" | "thru" | "until", _) => {}
        _ => return None,
    }
    let bits = |first: u32, last: u32, count: u32| {
        (0..=(last + count - first) % count).fold(0, |bits, step| bits | 1 << ((first + step) % count))
    };
    let weekdays = || Some(Kind::Weekdays(bits(weekday(tokens, at)?, weekday(tokens, at + 2)?, 7)));
    let months = || Some(Kind::Months(bits(month(tokens, at)?.0 - 1, month(tokens, at + 2)?.0 - 1, 12)));
    Some((weekdays().or_else(months)?, at + 3))
}
