//! Numbers with what surrounds them: "about $1.2m", "-3 °C", "2 h 30 min", "half an hour", "$40 a month".

use super::numbers::{Number, added_fraction, fraction, number, ordinal, spelled};
use super::tokens::Tokens;
use crate::text::words::is_function_word;
use crate::values::units::{Dimension, Unit};
use crate::values::value::{Amount, Hedge, Role};

pub struct Read {
    pub amount: Amount,
    pub first: usize,
    pub end: usize,
    pub is_doubtful: bool,
}

/// The same for a word and its plural, and never 0.
pub fn noun_hash(word: &str) -> u32 {
    let stem = word.trim_end_matches(['s', 'e', 'i', 'y']).bytes().take(6);
    stem.fold(17u32, |hash, byte| hash.wrapping_mul(131).wrapping_add(byte.to_ascii_lowercase().into())) | 1
}

fn hedge(tokens: &Tokens, first: usize) -> Hedge {
    match (tokens.before(first, 2), tokens.before(first, 1)) {
        (_, "about" | "around" | "approximately" | "approx" | "roughly" | "some" | "estimated" | "~" | "≈")
        | ("close", "to")
        | ("approx", ".") => Hedge::About,
        (_, "over" | "above" | "exceeding" | "exceeds" | "exceeded" | ">")
        | ("more" | "greater" | "higher" | "longer" | "older", "than")
        | ("at", "least") => Hedge::Above,
        (_, "under" | "below" | "nearly" | "almost" | "<")
        | ("less" | "fewer" | "lower" | "shorter" | "younger", "than") => Hedge::Below,
        _ => Hedge::Exact,
    }
}

/// A word that may stand between a number and its unit, as in "5 business days".
pub fn is_qualifier(lower: &str) -> bool {
    listed!(
        lower,
        "business working calendar full more extra additional further whole us metric consecutive paid unpaid free clear"
    )
}

/// "square metres", "sq. ft" or "m²", and the token after it.
fn area_or_volume(tokens: &Tokens, at: usize) -> Option<(Unit, usize)> {
    if matches!(tokens.word(at), "square" | "sq" | "cubic" | "cu") {
        let length = tokens.skip(at + 1, &[".", "-"]);
        return Some((Unit::named(tokens.word(length))?.raised(tokens.word(at))?, length + 1));
    }
    // The 2 of "5ft2" is inches.
    let is_inches = tokens.is_digits(at + 1) && tokens.touches(at) && tokens.word(at) == "ft";
    let power = Some(tokens.attached(at + 1)).filter(|_| !is_inches)?;
    Some((Unit::named(tokens.word(at))?.raised(power)?, at + 2))
}

/// The unit that starts at `at`, and the token after it.
pub fn unit_at(tokens: &Tokens, at: usize) -> Option<(Unit, usize)> {
    let mut at = if tokens.attached(at) == "-" && tokens.touches(at + 1) { at + 1 } else { at };
    let is_degrees = matches!(tokens.word(at), "°" | "º" | "degree" | "degrees");
    at += usize::from(is_degrees || is_qualifier(tokens.word(at)));
    if let Some(found) = area_or_volume(tokens, at) {
        return Some(found);
    }
    let (name, used) = match (tokens.word(at), tokens.word(at + 1), tokens.word(at + 2)) {
        ("per", "cent", _) | ("percentage", "point" | "points", _) => ("%", 2),
        ("km", "/", "h") | ("km" | "kilometres" | "kilometers", "per" | "an", "hour") => ("kph", 3),
        ("miles", "per" | "an", "hour") => ("mph", 3),
        ("m" | "metres" | "meters", "/" | "per", "s" | "sec" | "second") => ("m/s", 3),
        ("p", ..) if tokens.touches(at) => ("pence", 1),
        ("has", ..) => return None,
        ("s", ..) => ("sec", 1),
        ("d", ..) if tokens.touches(at) => ("day", 1),
        ("wk" | "wks", ..) => ("week", 1),
        ("mo" | "mos", ..) => ("month", 1),
        ("night" | "nights", ..) => ("day", 1),
        _ if tokens.opens_price(at) => return None,
        (word, ..) => (word, 1),
    };
    let unit = Unit::named(name).filter(|unit| !matches!(unit.dimension(), Dimension::Clock | Dimension::Era))?;
    Some((unit, at + used))
}

/// The period of "monthly" and its like.
pub fn period(lower: &str) -> Option<Unit> {
    Some(match lower {
        "hourly" => Unit::HOUR,
        "daily" | "nightly" => Unit::DAY,
        "weekly" => Unit::WEEK,
        "monthly" => Unit::MONTH,
        "yearly" | "annual" | "annually" | "annum" => Unit::YEAR,
        _ => return None,
    })
}

/// Reads the "per seat per month" that may start at `at`, or a word or two later.
fn read_rate(tokens: &Tokens, mut at: usize, amount: &mut Amount) {
    for _ in 0..5 {
        let word = tokens.word(at);
        let is_per = matches!(word, "per" | "/" | "each" | "every" | "apiece");
        amount.is_rate |= is_per;
        let named = (is_per || matches!(word, "a" | "an")).then(|| unit_at(tokens, at + 1)).flatten();
        if let Some(unit) = named.map(|found| found.0).or_else(|| period(word)) {
            (amount.per, amount.is_rate) = (Some(unit), true);
            return;
        }
        if !is_per && (!tokens.is_word(at) || is_function_word(word) && !matches!(word, "a" | "for")) {
            return;
        }
        at += 1;
    }
}

/// The currency before the number at `at`, and its first token.
fn currency_before(tokens: &Tokens, at: usize) -> Option<(Unit, usize)> {
    let sign = at.checked_sub(1)?;
    let unit = Unit::named(tokens.word(sign)).filter(|unit| unit.dimension() == Dimension::Money)?;
    let is_code = tokens.written(sign).len() == 3 && tokens.written(sign).bytes().all(|byte| byte.is_ascii_uppercase());
    let follows_number = tokens.is_digits(sign.wrapping_sub(1)) && !tokens.touches(at);
    ((is_code || !tokens.is_word(sign) || tokens.word(sign) == "kr") && !follows_number).then_some((unit, sign))
}

/// The 20 of "1 h 20" is minutes.
fn unsaid_minutes(tokens: &Tokens, at: usize) -> Option<(Unit, usize)> {
    let is_minutes = tokens.before(at, 1) == "h" && tokens.is_digits(at) && tokens.written(at).len() == 2;
    (is_minutes && tokens.attached(at + 1) != ":").then_some((Unit::MINUTE, at + 1))
}

/// Adds the "30 minutes" of "2 hours and 30 minutes", or the "and a half" of "an hour and a half".
fn add_smaller_parts(tokens: &Tokens, read: &mut Read) {
    let Some(mut unit) = read.amount.unit else { return };
    if !matches!(unit.dimension(), Dimension::Time | Dimension::Length | Dimension::Mass) {
        return;
    }
    if let Some((part, end)) = added_fraction(tokens, read.end) {
        (read.amount.number, read.amount.step, read.end, read.is_doubtful) =
            (read.amount.number + part, 0.1, end, false);
    }
    while let Some(part) = number(tokens, tokens.skip(read.end, &["and"]))
        && let Some((named, end)) = unit_at(tokens, part.end).or_else(|| unsaid_minutes(tokens, read.end))
    {
        let smaller = if unit == Unit::HOUR && tokens.word(part.end) == "m" { Unit::MINUTE } else { named };
        let parts = unit.convert(1.0, smaller).round();
        let is_usual = [60.0, 24.0, 12.0, 16.0].contains(&parts) || parts == 7.0 && tokens.word(read.end) == "and";
        if !is_usual || part.value >= parts {
            return;
        }
        read.amount = Amount { number: read.amount.number * parts + part.value, step: part.step, ..read.amount }
            .with_unit(smaller);
        (unit, read.end, read.is_doubtful) = (smaller, end, false);
    }
}

/// "half an hour", "¾ cup", or a share such as "a third".
fn read_fraction(tokens: &Tokens, at: usize) -> Option<Read> {
    let (part, end) = fraction(tokens, at)?;
    let name = tokens.skip(tokens.skip(end, &["of"]), &["a", "an"]);
    let amount = Amount { step: 0.01, ..Amount::whole(part, None) };
    let (amount, end, is_doubtful) = match (unit_at(tokens, name), super::numbers::scale(tokens.word(name))) {
        (Some((unit, end)), _) => (amount.with_unit(unit), end, false),
        (_, Some(scale)) => (Amount::whole(part * scale, None), name + 1, false),
        _ => (Amount::whole(part * 100.0, Some(Unit::PERCENT)), end, !matches!(tokens.word(end), "off")),
    };
    Some(Read { amount, first: at, end, is_doubtful })
}

/// A word that implies a number: "an hour", "twice", "free", "annual".
fn read_implied(tokens: &Tokens, at: usize) -> Option<Read> {
    let (amount, end) = match tokens.word(at) {
        "a" | "an" => {
            let is_span = |unit: Unit| unit != Unit::SECOND && unit != Unit::MINUTE || tokens.before(at, 1) == "than";
            let (unit, end) =
                unit_at(tokens, at + 1).filter(|found| is_span(found.0) && tokens.word(at + 1).len() > 2)?;
            (Amount::whole(1.0, None).with_unit(unit), end)
        }
        "once" | "single" => (Amount::whole(1.0, None), at + 1),
        "twice" | "double" | "both" | "pair" | "couple" => (Amount::whole(2.0, None), at + 1),
        "triple" => (Amount::whole(3.0, None), at + 1),
        "free" | "none" | "nothing" | "nil" | "waived" => (Amount::whole(0.0, None), at + 1),
        "full" | "fully" => (Amount::whole(100.0, Some(Unit::PERCENT)), at + 1),
        "quarterly" => (Amount::whole(3.0, Some(Unit::MONTH)), at + 1),
        "fortnightly" | "fortnight" | "biweekly" => (Amount::whole(2.0, Some(Unit::WEEK)), at + 1),
        "per" | "every" | "each" => (Amount::whole(1.0, Some(unit_at(tokens, at + 1)?.0)), at + 1),
        word => (Amount::whole(1.0, Some(period(word)?)), at + 1),
    };
    let is_length = listed!(tokens.before(at, 1), "within takes take lasts last after least than about");
    Some(Read { amount, first: at, end, is_doubtful: !(is_length && end > at + 1 && amount.is_of(Dimension::Time)) })
}

/// What a number with no unit does, to judge by the words on either side.
fn read_role(tokens: &Tokens, at: usize, read: &mut Read) {
    let is_content = |at: usize| tokens.is_word(at) && tokens.word(at).len() > 2 && !is_function_word(tokens.word(at));
    let is_plural = |at: usize| {
        is_content(at) && (tokens.word(at).ends_with('s') || listed!(tokens.word(at), "people children staff"))
    };
    let next = if tokens.attached(read.end) == "-" { read.end + 1 } else { tokens.skip(read.end, &["more", "other"]) };
    let plural = (next..next + 3).take_while(|&at| is_content(at)).find(|&at| is_plural(at));
    let is_named = listed!(
        tokens.before(at, 1),
        "# room floor line zone tier level step section page version gate platform route seat table option phase grade
         chapter number order invoice ticket port code error unit apartment flat suite building terminal bay ext extension"
    ) && (tokens.is_capitalized(at - 1) || plural != Some(next));
    let written = tokens.written(at);
    let is_year = written.len() == 4 && (1900.0..2100.0).contains(&read.amount.number) && plural != Some(next);
    let is_padded = written.starts_with('0') && written.len() > 1 && read.amount.step == 1.0;
    if tokens.is_digits(at) && (is_named && !written.contains(',') || is_year || is_padded) {
        read.amount.role = Role::Name;
    } else if let Some(noun) = plural.or(Some(next).filter(|&next| is_content(next))) {
        read.amount.noun = noun_hash(tokens.word(noun));
        read.amount.role = if plural.is_some() { Role::Measure } else { Role::Bare };
    }
}

/// The sign of "minus 6 degrees" and "six below zero". Before other amounts, "minus" subtracts.
fn read_frost(tokens: &Tokens, read: &mut Read) {
    let after = tokens.skip(read.end, &["degree", "degrees"]);
    let is_temperature = after > read.end || read.amount.is_of(Dimension::Temperature);
    if tokens.word(after) == "below" && tokens.word(after + 1) == "zero" {
        (read.amount.number, read.end) = (-read.amount.number, after + 2);
    } else if is_temperature && tokens.before(read.first, 1) == "minus" {
        (read.amount.number, read.first) = (-read.amount.number, read.first - 1);
    }
}

/// A share such as "two in five", though not the "two in five days" that tells how often.
fn read_proportion(tokens: &Tokens, at: usize) -> Option<Read> {
    let (part, after) = spelled(tokens, at).filter(|found| tokens.word(found.1) == "in")?;
    let Number { value: whole, end, .. } = number(tokens, tokens.skip(after + 1, &["every"]))?;
    let amount = Amount::whole(100.0 * f64::from(part) / whole, Some(Unit::PERCENT));
    let is_share = amount.number < 100.0 && tokens.is_word(end - 1) && unit_at(tokens, end).is_none();
    is_share.then_some(Read { amount, first: at, end, is_doubtful: true })
}

fn read_number(tokens: &Tokens, at: usize) -> Option<Read> {
    let Number { value, step, mut end } = number(tokens, at)?;
    let currency = currency_before(tokens, at);
    let mut first = currency.map_or(at, |found| found.1);
    let scale = match tokens.attached(end) {
        "k" => 1e3,
        "m" if currency.is_some() || tokens.written(end) == "M" => 1e6,
        "b" if currency.is_some() => 1e9,
        _ => 1.0,
    };
    end += usize::from(scale > 1.0);
    let mut amount = Amount { step: step * scale, ..Amount::whole(value * scale, None) };
    let has_sign = tokens.before(first, 1) == "-"
        && tokens.touches(first)
        && (!tokens.touches(first - 1) || matches!(tokens.before(first, 2), "(" | ":" | "="))
        && !tokens.is_digits(first.wrapping_sub(2));
    if has_sign {
        (amount.number, first) = (-amount.number, first - 1);
    }
    // "The 1980s" and "her 40's", but not "wait 30s".
    let is_plural_number = tokens.attached(tokens.skip(end, &["'", "’"])) == "s"
        && (value >= 1000.0
            || value % 10.0 == 0.0 && listed!(tokens.before(at, 1), "the his her their your my early late mid ' ’")
            || tokens.before(at, 1) == "-");
    match (currency, unit_at(tokens, end).filter(|_| !is_plural_number)) {
        (Some(_), Some((code, after))) if code.dimension() == Dimension::Money && tokens.is_capitalized(end) => {
            (amount, end) = (amount.with_unit(code), after);
        }
        (Some((unit, _)), _) => amount = amount.with_unit(unit),
        (None, Some((unit, after))) => (amount, end) = (amount.with_unit(unit), after),
        (None, None) => {}
    }
    // "One" is as often a pronoun, and "one day" or "one moment" a manner of speaking.
    let is_doubtful =
        tokens.word(at) == "one" && value == 1.0 && (amount.unit.is_none() || tokens.word(at + 1) == "second");
    let mut read = Read { amount, first, end, is_doubtful: is_doubtful || is_plural_number };
    if amount.unit.is_none() {
        read_role(tokens, at, &mut read);
    }
    read_frost(tokens, &mut read);
    Some(read)
}

/// The amount whose number starts at `at`.
pub fn amount(tokens: &Tokens, at: usize) -> Option<Read> {
    if let Some((place, end)) = ordinal(tokens, at) {
        let is_century = matches!(tokens.word(tokens.skip(end, &["-"])), "century" | "centuries");
        let amount = Amount { role: Role::Name, is_century, ..Amount::whole(place.into(), None) };
        return Some(Read { amount, first: at, end, is_doubtful: !tokens.is_digits(at) });
    }
    let mut read = read_fraction(tokens, at)
        .or_else(|| read_proportion(tokens, at))
        .or_else(|| read_number(tokens, at))
        .or_else(|| read_implied(tokens, at))?;
    add_smaller_parts(tokens, &mut read);
    (read.amount.hedge, read.amount.is_spelled) =
        (hedge(tokens, read.first), tokens.is_word(at) && read.amount.number != 0.0);
    read_rate(tokens, read.end, &mut read.amount);
    Some(read)
}

/// An ISO 8601 duration of hours and minutes, such as "PT2H30M", and the token after it.
pub fn iso_duration(tokens: &Tokens, at: usize) -> Option<(Amount, usize)> {
    let (mut end, mut seconds) = (Some(at + 1).filter(|_| tokens.written(at) == "PT")?, 0.0);
    for (letter, size) in [("h", 3600.0), ("m", 60.0), ("s", 1.0)] {
        if let Some(count) = tokens.integer(end, 6).filter(|_| tokens.attached(end + 1) == letter) {
            (end, seconds) = (end + 2, seconds + f64::from(count) * size);
        }
    }
    (end > at + 1).then(|| (Amount::whole(seconds / 60.0, Some(Unit::MINUTE)), end))
}
