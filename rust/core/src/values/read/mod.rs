//! Finds the values in a text, in one pass over its tokens.

pub mod amounts;
pub mod dates;
pub mod labels;
mod numbers;
mod times;
mod tokens;

use chrono::{DateTime, Timelike};

use super::context::only;
use super::identifiers::{self, Identifier};
use super::units::{Dimension, Unit};
use super::value::{Amount, Date, Kind, Role, Time, Value};
use crate::text::Span;
use labels::Field;
use tokens::Tokens;

/// The values found in one text.
#[derive(Clone, Debug, Default)]
pub struct Values {
    /// In the order of the text.
    pub(super) list: Vec<Value>,
    pub(super) identifiers: Vec<Identifier>,
    pub(super) fields: Vec<Field>,
    /// What its `currency` fields say, if they agree.
    pub(super) currency: Option<Unit>,
    /// A thousand, if it says that figures are "in thousands", and so on.
    pub(super) scale: Option<f64>,
}

impl Values {
    pub fn read(text: &str) -> Values {
        let tokens = Tokens::new(text);
        let mut values =
            Values { identifiers: identifiers::in_prose(text), fields: labels::fields(&tokens), ..Values::default() };
        let (mut at, mut identifier) = (0, 0);
        while at < tokens.count() {
            let start = tokens.start(at);
            identifier += values.identifiers[identifier..].iter().take_while(|found| found.span.end <= start).count();
            let is_in_identifier = values.identifiers.get(identifier).is_some_and(|found| found.span.start <= start);
            at = if is_in_identifier { values.read_part_of_name(&tokens, at) } else { values.read_at(&tokens, at) };
        }
        values.share_units_of_ranges(text);
        values.apply_labels(text);
        values.scale = labels::stated_scale(text);
        values
    }

    fn push(&mut self, span: Span, kind: Kind, is_doubtful: bool) {
        self.list.push(Value { span, label: 0..0, kind, is_doubtful });
    }

    /// "Order 1042" may speak of ORD-1042, and "10 GB" of `flex_10gb`.
    fn read_part_of_name(&mut self, tokens: &Tokens, at: usize) -> usize {
        if let Some(number) = numbers::number(tokens, at).filter(|number| tokens.is_digits(at) && number.end == at + 1)
        {
            let amount = Amount { role: Role::Name, step: number.step, ..Amount::whole(number.value, None) };
            self.push(tokens.span(at, at + 1), Kind::Amount(amount), true);
            if let Some((unit, end)) = amounts::unit_at(tokens, at + 1)
                && matches!((tokens.before(at, 1), tokens.touches(at + 1)), ("_" | "-", true))
                && !(tokens.touches(end) && tokens.is_digits(end))
            {
                self.push(tokens.span(at, end), Kind::Amount(amount.with_unit(unit)), true);
            }
        }
        at + 1
    }

    /// Reads what starts at `at`, and returns where to go on.
    fn read_at(&mut self, tokens: &Tokens, at: usize) -> usize {
        if let Some((kind, end)) = dates::stretch(tokens, at) {
            self.push(tokens.span(at, end), kind, true);
            if tokens.is_digits(at) {
                self.push(tokens.span(at, end), Kind::Amount(Amount::whole(24.0, Some(Unit::HOUR))), true);
                self.push(tokens.span(at, end), Kind::Amount(Amount::whole(7.0, Some(Unit::DAY))), true);
                return end;
            }
        }
        if let Some(found) = dates::dates(tokens, at) {
            let mut next = at + 1;
            for (date, first, end) in found {
                // A month alone may be a person's name.
                let is_doubtful = date.year.is_none() && date.day.is_none() && date.weekday.is_none();
                self.push(tokens.span(first, end), Kind::Date(date), is_doubtful);
                next = end;
            }
            next
        } else if let Some((time, end)) = times::time(tokens, at) {
            self.push(tokens.span(at, end), Kind::Time(time), false);
            if tokens.before(at, 1) == "t" { times::skip_offset(tokens, end) } else { end }
        } else if let Some((amount, end)) = amounts::iso_duration(tokens, at) {
            self.push(tokens.span(at, end), Kind::Amount(amount), false);
            end
        } else if let Some(read) =
            amounts::amount(tokens, at).filter(|_| !is_numbering(tokens, at) && !is_in_word(tokens, at))
        {
            self.push(tokens.span(read.first, read.end), Kind::Amount(read.amount), read.is_doubtful);
            self.read_epoch(tokens, at);
            read.end
        } else {
            at + 1
        }
    }

    /// A number that may be the seconds or milliseconds since 1970 is a date and a time as well.
    fn read_epoch(&mut self, tokens: &Tokens, at: usize) {
        let written = tokens.written(at);
        let seconds =
            written.get(..10).filter(|_| matches!(written.len(), 10 | 13)).and_then(|digits| digits.parse().ok());
        let seconds = seconds.filter(|seconds| (1_000_000_000..2_200_000_000).contains(seconds));
        if let Some(moment) = seconds.and_then(|seconds| DateTime::from_timestamp(seconds, 0)) {
            let time = Time { seconds: moment.num_seconds_from_midnight(), is_ambiguous: false };
            self.push(tokens.span(at, at + 1), Kind::Date(Date::of(moment.date_naive())), true);
            self.push(tokens.span(at, at + 1), Kind::Time(time), true);
        }
    }

    /// The first number of "5 to 7 days" has the unit of the second, and the second of "$5–7" that of the first.
    fn share_units_of_ranges(&mut self, text: &str) {
        for at in (1..self.list.len()).rev() {
            let [first, second] = &mut self.list[at - 1..=at] else { continue };
            let (Kind::Amount(low), Kind::Amount(high)) = (&mut first.kind, &mut second.kind) else { continue };
            let joint = text.get(first.span.end..second.span.start).unwrap_or("").trim();
            let is_size = matches!(joint, "x" | "×" | "by") && high.is_of(Dimension::Length);
            let is_range = matches!(joint, "-" | "–" | "—" | "to" | "or" | "- to")
                || joint == "and" && text[..first.span.start].ends_with("etween ");
            if !is_range && !is_size || second.is_doubtful {
                continue;
            }
            if low.unit.is_none()
                && low.role == Role::Bare
                && high.role == Role::Measure
                && !text[second.span.clone()].starts_with(['$', '£', '€'])
            {
                // The scale of "2 to 3 million" and the hundredths of "40 to 45 cents" are shared too.
                let is_scaled = high.step >= 1e3 && low.number < 1e3 || text[second.span.clone()].ends_with("cents");
                let scale =
                    if is_scaled { 1e3f64.powf((high.step.log10() / 3.0).ceil()).min(high.step * 100.0) } else { 1.0 };
                let scale = if is_scaled && high.step < 1.0 { 0.01 } else { scale };
                *low = Amount { number: low.number * scale, step: low.step * scale, hedge: low.hedge, ..*high };
                first.is_doubtful = false;
            } else if high.unit.is_none() && low.is_of(Dimension::Money) && matches!(joint, "-" | "–") {
                *high = Amount { number: high.number, step: high.step, ..*low };
            }
        }
    }

    fn apply_labels(&mut self, text: &str) {
        let named =
            self.fields.iter().filter(|field| text[field.label.clone()].to_ascii_lowercase().contains("currency"));
        let units = named.filter_map(|field| {
            Unit::named(&text[field.content.clone()].trim_matches(['"', '.']).to_ascii_lowercase())
        });
        self.currency = only(units.filter(|unit| unit.dimension() == Dimension::Money));
        let mut fields = self.fields.iter().peekable();
        for value in &mut self.list {
            while fields.next_if(|field| field.content.end <= value.span.start).is_some() {}
            let Some(field) = fields.peek().filter(|field| field.content.start <= value.span.start) else { continue };
            // A label says nothing of a number deep in a sentence.
            if field.content.len() > 40 && value.span.start > field.content.start + 1 {
                continue;
            }
            value.label = field.label.clone();
            if let Kind::Amount(amount) = &mut value.kind
                && !value.is_doubtful
            {
                let is_alone = field.content.len() <= value.span.len() + 2
                    || !text[field.content.clone()].contains(char::is_alphabetic);
                if is_alone || amount.unit.is_some() {
                    *amount = labels::labelled(*amount, &text[field.label.clone()]);
                }
            }
        }
    }
}

/// Whether the number at `at` is part of an ordinary word.
fn is_in_word(tokens: &Tokens, at: usize) -> bool {
    let is_prefix = matches!((tokens.word(at), tokens.written(at + 1)), ("2" | "3", "D") | ("2", "FA"));
    is_prefix && tokens.touches(at + 1) || (tokens.before(at, 2), tokens.before(at, 1)) == ("covid", "-")
}

/// Whether the number at `at` only numbers an item: "1. Open", "(2) Close", or the path of "items 2: sku: A".
fn is_numbering(tokens: &Tokens, at: usize) -> bool {
    if tokens.integer(at, 3).is_none() {
        return false;
    }
    match (tokens.before(at, 1), tokens.attached(at + 1)) {
        ("" | "\n", "." | ")") => tokens.is_word(at + 2),
        ("(", ")") => {
            tokens.is_word(at + 2)
                && tokens.written(at).len() == 1
                && matches!(tokens.before(at, 2), "" | ":" | ";" | "," | "and" | "or")
        }
        ("[", "]") => true,
        (_, ":") => {
            let opens_record =
                (at + 2..at + 8).map(|next| tokens.word(next)).take_while(|&word| word != ";").any(|word| word == ":");
            opens_record
                && !tokens.touches(at + 2)
                && tokens.is_word(at.wrapping_sub(1))
                && !tokens.is_capitalized(at - 1)
        }
        _ => false,
    }
}
