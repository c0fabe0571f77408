//! The fields of a record, and what their labels say of their numbers.

use super::amounts::{noun_hash, period};
use super::tokens::Tokens;
use crate::text::Span;
use crate::values::units::{Dimension, Unit};
use crate::values::value::{Amount, Role};

/// One `label: content` of a passage.
#[derive(Clone, Debug)]
pub struct Field {
    pub label: Span,
    pub content: Span,
}

const LONGEST_LABEL: usize = 14;

pub fn fields(tokens: &Tokens) -> Vec<Field> {
    let (mut found, mut start, mut label) = (Vec::new(), 0, None);
    for at in 0..=tokens.count() {
        let word = tokens.word(at);
        let follows_quote = tokens.before(at, 1) == "\"";
        if word == ":" && (!tokens.touches(at + 1) || follows_quote) {
            let is_quoted = follows_quote && at > start + 2;
            let span = if is_quoted { tokens.span(start + 1, at - 1) } else { tokens.span(start, at) };
            (label, start) = ((at - start <= LONGEST_LABEL).then_some(span), at + 1);
        } else if matches!(word, ";" | "\n" | "" | "{" | "}") || word == "," && tokens.word(at + 1) == "\"" {
            found.extend(label.take().map(|label| Field { label, content: tokens.span(start, at) }));
            start = at + 1;
        }
    }
    found
}

/// The words and signs of a label in lower case, however it joins them: `downtimeSeconds`, `Price ($)`.
pub fn label_words(label: &str) -> Vec<String> {
    let (mut found, mut previous) = (Vec::<String>::new(), ' ');
    for c in label.chars() {
        let continues = c.is_alphabetic()
            && previous.is_alphabetic()
            && !(c.is_uppercase() && previous.is_lowercase() && found.last().is_some_and(|word| word.len() > 1));
        match found.last_mut() {
            Some(word) if continues => word.push(c.to_ascii_lowercase()),
            Some(word) if previous.is_alphabetic() && c.is_numeric() => {
                if let Some(unit) = Unit::named(word).and_then(|length| length.raised(&c.to_string())) {
                    *word = unit.name().into();
                }
            }
            _ if c.is_alphabetic() || "$€£¥₹%/".contains(c) => found.push(c.to_ascii_lowercase().to_string()),
            _ => {}
        }
        previous = c;
    }
    found
}

fn unit_in(words: &[String]) -> Option<Unit> {
    let is_last = |at: usize| at + 1 == words.len() && at > 0;
    let named = words.iter().enumerate().filter_map(|(at, word)| match word.as_str() {
        "minor" => Some(Unit::CENT),
        "percentage" => Some(Unit::PERCENT),
        "s" if is_last(at) => Some(Unit::SECOND),
        "nights" => Some(Unit::DAY),
        // As often something else: "min order", "year built", "second line".
        "min" if !is_last(at) => None,
        "second" | "day" | "week" | "month" | "year" | "hour" | "night" | "am" | "pm" | "ad" | "ce" | "bc" => None,
        word if word.len() == 1 && word.starts_with(char::is_alphabetic) && !is_last(at) => None,
        word => Unit::named(word).map(|unit| words[..at].last().and_then(|before| unit.raised(before)).unwrap_or(unit)),
    });
    // The "m" of "$m" is no length.
    let is_money = |unit: Unit| unit.dimension() == Dimension::Money;
    named.reduce(|earlier, later| {
        let stands = matches!(earlier, Unit::CENT | Unit::PENNY) || is_money(earlier) && !is_money(later);
        if stands { earlier } else { later }
    })
}

/// What a caption or a label says to multiply figures by: "(in thousands)", "in millions of euros", "Sales ($bn)",
/// "revenue eur m:", "unit: thousands".
pub fn stated_scale(text: &str) -> Option<f64> {
    const CURRENCY: &str = r"(?:(?:us)?[$€£¥₹]|usd|eur|gbp|jpy|inr|chf|cad|aud|(?:us |u\.s\. )?dollars|euros|pounds)";
    const WORD: &str = "(thousand|million|billion)s?";
    let forms = || {
        [
            format!(r"(?:\(|\b(?:figures|amounts|values)(?: are)? |{CURRENCY},? )(?:in )?(?:{CURRENCY} ?)?{WORD}\b"),
            format!(r"\bin {WORD} of {CURRENCY}"),
            format!(r"\({CURRENCY} ?(k|m|mn|b|bn)\)"),
            format!(r"\b{CURRENCY} (k|m|mn|b|bn):"),
            format!(r"\b(?:units?|scale): (?:in )?{WORD}\b"),
            r"[($€£]['’]?(000)s?\)".to_owned(),
        ]
    };
    let found = pattern!("(?i)", forms().join("|")).captures(text)?;
    match found.iter().skip(1).flatten().next()?.as_str().as_bytes()[0].to_ascii_lowercase() {
        b'm' => Some(1e6),
        b'b' => Some(1e9),
        _ => Some(1e3),
    }
}

/// `amount` with the unit, rate and role that its label gives it.
pub fn labelled(mut amount: Amount, label: &str) -> Amount {
    let words = label_words(label);
    // The kilograms of "up to 2 kg: 4.20" are not those of the 4.20.
    let has_figure = label.contains(|c: char| c.is_ascii_digit());
    let per = words.iter().position(|word| matches!(word.as_str(), "per" | "/"));
    let (before, after) = words.split_at(per.unwrap_or(words.len()));
    let has = |test: fn(&str) -> bool| before.iter().any(|word| test(word));
    let per_unit = after.get(1).and_then(|word| if word == "night" { Some(Unit::DAY) } else { Unit::named(word) });
    amount.per = amount.per.or(per_unit).or_else(|| words.iter().find_map(|word| period(word)));
    amount.is_rate |= per.is_some() || amount.per.is_some() || has(|word| matches!(word, "unit" | "each" | "rate"));
    if amount.unit.is_some() || amount.role == Role::Measure {
        return amount;
    }
    let last = before.last().map_or("", String::as_str);
    // The currency of "Price per month (USD)" comes last.
    let trailing = after.get(2..).and_then(unit_in).filter(|unit| unit.dimension() == Dimension::Money);
    if let Some(unit) = trailing.or_else(|| unit_in(before)).filter(|unit| {
        !has_figure || matches!(unit.dimension(), Dimension::Money | Dimension::Share) || label.ends_with(')')
    }) {
        amount.with_unit(unit)
    } else if listed!(last, "id number no code zip postcode phone version sku ref room floor port year status") {
        Amount { role: Role::Name, ..amount }
    } else if amount.number.abs() < 1.0
        && has(|word| {
            listed!(
                word,
                "rate ratio share fraction probability chance discount margin uptime confidence tax utilization"
            )
        })
        && !has(|word| matches!(word, "exchange" | "fx" | "amount"))
        && per.is_none()
    {
        Amount { number: amount.number * 100.0, step: amount.step * 100.0, ..amount }.with_unit(Unit::PERCENT)
    } else if listed!(last, "qty quantity count") {
        Amount { role: Role::Measure, ..amount }
    } else if listed!(last, "price cost fee fare salary rent subtotal") {
        amount.with_unit(Unit::MONEY)
    } else {
        Amount { noun: noun_hash(last), role: Role::Bare, ..amount }
    }
}
