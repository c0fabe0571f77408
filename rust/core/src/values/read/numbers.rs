//! Numbers without their units: "1,200.50", "14,90", "twenty-five", "1.2 million", "two and a half", "¾".

use super::tokens::Tokens;
use crate::text::words::small_number;

pub struct Number {
    pub value: f64,
    /// The worth of its last written digit.
    pub step: f64,
    /// The token after it.
    pub end: usize,
}

pub fn scale(lower: &str) -> Option<f64> {
    Some(match lower {
        "dozen" => 12.0,
        "hundred" => 1e2,
        "thousand" => 1e3,
        "lakh" => 1e5,
        "million" | "mn" => 1e6,
        "crore" => 1e7,
        "billion" | "bn" => 1e9,
        "trillion" => 1e12,
        _ => return None,
    })
}

fn ordinal_word(lower: &str) -> Option<u32> {
    match lower {
        "first" => Some(1),
        "second" => Some(2),
        "third" => Some(3),
        "fifth" => Some(5),
        "eighth" => Some(8),
        "ninth" => Some(9),
        "twelfth" => Some(12),
        "twentieth" => Some(20),
        "thirtieth" => Some(30),
        _ => small_number(lower.strip_suffix("th")?),
    }
}

/// "3rd", "third" or "twenty-first", and the token after it.
pub fn ordinal(tokens: &Tokens, at: usize) -> Option<(u32, usize)> {
    if tokens.is_digits(at) {
        let has_suffix = matches!(tokens.attached(at + 1), "st" | "nd" | "rd" | "th");
        return tokens.integer(at, 6).filter(|_| has_suffix).map(|value| (value, at + 2));
    }
    if let Some(tens) = small_number(tokens.word(at)).filter(|&tens| tens >= 20) {
        // "A forty-second clip" is a length of time.
        let last = tokens.skip(at + 1, &["-"]);
        let ones = ordinal_word(tokens.word(last)).filter(|&ones| ones != 2 || tens == 20 && last > at + 1)?;
        return Some((tens + ones, last + 1));
    }
    Some((ordinal_word(tokens.word(at))?, at + 1))
}

/// "half", "a third", "two-thirds", "3/4" or "½", and the token after it.
pub fn fraction(tokens: &Tokens, at: usize) -> Option<(f64, usize)> {
    let above = match tokens.word(at) {
        "half" | "½" => return Some((0.5, at + 1)),
        "¼" => return Some((0.25, at + 1)),
        "¾" => return Some((0.75, at + 1)),
        "⅓" => return Some((1.0 / 3.0, at + 1)),
        "⅔" => return Some((2.0 / 3.0, at + 1)),
        "a" => 1,
        _ if tokens.attached(at + 1) == "/" => {
            let (above, below) = (tokens.integer(at, 1)?, tokens.integer(at + 2, 1)?);
            let is_usual = above < below && matches!(below, 2 | 3 | 4 | 8) && tokens.attached(at + 3) != "/";
            return is_usual.then(|| (f64::from(above) / f64::from(below), at + 3));
        }
        "one" | "two" | "three" | "four" => small_number(tokens.word(at))?,
        _ => return None,
    };
    let last = tokens.skip(at + 1, &["-"]);
    let below = match if above > 1 { tokens.word(last).strip_suffix('s')? } else { tokens.word(last) } {
        "half" => 2,
        "quarter" => 4,
        // "A third party" and "a fifth session" are not parts of anything.
        _ if tokens.word(at) == "a"
            && !matches!(tokens.word(last + 1), "of" | "off" | "." | "," | "less" | "more" | "") =>
        {
            return None;
        }
        word => ordinal_word(word).filter(|&below| below > 2)?,
    };
    (above < below).then(|| (f64::from(above) / f64::from(below), last + 1))
}

fn digits(tokens: &Tokens, at: usize) -> Option<Number> {
    let written = tokens.written(at);
    if written.len() > 24 {
        return None;
    }
    let after = |mark: usize| written.len() - mark - 1;
    let is_euros = tokens.word(at + 1) == "€" && !written.starts_with('0');
    let point = match (written.rfind('.'), written.rfind(',')) {
        (Some(point), Some(comma)) => Some(point.max(comma)),
        (None, Some(comma)) => Some(comma).filter(|&comma| after(comma) != 3 || written.starts_with('0')),
        (Some(point), None) if written.find('.') != Some(point) => {
            written.split('.').skip(1).all(|group| group.len() == 3).then_some(None)?
        }
        (Some(point), None) => Some(point).filter(|&point| after(point) != 3 || !is_euros),
        (None, None) => None,
    };
    let whole = written.bytes().filter(u8::is_ascii_digit).fold(0.0, |sum, digit| sum * 10.0 + f64::from(digit - b'0'));
    let has_leading_point = tokens.touches(at) && tokens.before(at, 1) == "." && !tokens.touches(at - 1);
    let parts = 10f64.powi(point.map_or(if has_leading_point { written.len() } else { 0 }, after) as i32);
    let mut number = Number { value: whole / parts, step: 1.0 / parts, end: at + 1 };
    // Thousands that are set apart by a space that does not break.
    while number.end < at + 4
        && tokens.written(number.end).len() == 3
        && tokens.text[..tokens.start(number.end)].ends_with(['\u{a0}', '\u{202f}', '\u{2009}'])
        && let Some(group) = tokens.integer(number.end, 3)
    {
        (number.value, number.end) = (number.value * 1e3 + f64::from(group), number.end + 1);
    }
    Some(number)
}

/// A number word below a hundred, such as "twenty-five".
pub fn spelled(tokens: &Tokens, at: usize) -> Option<(u32, usize)> {
    let value = small_number(tokens.word(at))?;
    let next = tokens.skip(at + 1, &["-"]);
    match small_number(tokens.word(next)) {
        Some(ones @ 1..10) if value >= 20 => Some((value + ones, next + 1)),
        _ => Some((value, at + 1)),
    }
}

/// The "and a half" of "two and a half", or of "an hour and a half".
pub fn added_fraction(tokens: &Tokens, at: usize) -> Option<(f64, usize)> {
    let and = tokens.skip(at, &["-"]);
    (tokens.word(and) == "and")
        .then(|| fraction(tokens, tokens.skip(and + 1, &["-"])))?
        .filter(|_| tokens.word(tokens.skip(and + 1, &["-"])) != "half")
}

pub fn number(tokens: &Tokens, at: usize) -> Option<Number> {
    let is_spelled = !tokens.is_digits(at);
    let mut number = match tokens.word(at) {
        _ if !is_spelled => digits(tokens, at)?,
        "a" if scale(tokens.word(at + 1)).is_some() => Number { value: 1.0, step: 1.0, end: at + 1 },
        _ => spelled(tokens, at).map(|(value, end)| Number { value: f64::from(value), step: 1.0, end })?,
    };
    let is_figure = !is_spelled && !tokens.is_word(number.end);
    let figure = is_figure.then(|| fraction(tokens, number.end)).flatten();
    if let Some((part, end)) = figure.or_else(|| added_fraction(tokens, number.end)) {
        number = Number { value: number.value + part, step: 0.1, end };
    }
    let mut total = 0.0;
    while number.end < at + 16
        && let Some(scale) = scale(tokens.word(number.end))
    {
        number = Number {
            value: number.value * scale,
            step: if scale < 1e3 { 1.0 } else { number.step * scale },
            end: number.end + 1,
        };
        if scale >= 1e3 {
            total += std::mem::take(&mut number.value);
        }
        if is_spelled && let Some((more, end)) = spelled(tokens, tokens.skip(number.end, &["and"])) {
            number = Number { value: number.value + f64::from(more), step: 1.0, end };
        }
    }
    Some(Number { value: total + number.value, ..number })
}
