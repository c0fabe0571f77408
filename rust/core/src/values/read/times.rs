//! Times of day: "18:30", "6.30 p.m.", "noon", "half past six", the 9 of "9–5pm".

use super::numbers::spelled;
use super::tokens::Tokens;
use crate::values::value::{SECONDS_A_DAY, Time};

/// Whether "pm" or "in the evening" and not their opposites start at `at`, and the token after them.
fn half_of_day(tokens: &Tokens, at: usize) -> Option<(bool, usize)> {
    match (tokens.word(at), tokens.word(at + 1), tokens.word(at + 2)) {
        (half @ ("am" | "pm"), ..) => Some((half == "pm", at + 1)),
        (half @ ("a" | "p"), ".", "m") => Some((half == "p", at + 3 + usize::from(tokens.attached(at + 3) == "."))),
        ("in", "the", part @ ("morning" | "afternoon" | "evening")) => Some((part != "morning", at + 3)),
        ("tomorrow" | "this", part @ ("morning" | "afternoon" | "evening"), _) => Some((part != "morning", at)),
        ("noon", ..) => Some((true, at + 1)),
        ("midnight", ..) => Some((false, at + 1)),
        _ => None,
    }
}

struct Figures {
    hour: u32,
    /// Past the hour.
    seconds: u32,
    /// They can be nothing but a time.
    is_sure: bool,
    end: usize,
}

fn figures(tokens: &Tokens, at: usize) -> Option<Figures> {
    // Business listings give hours as "9:0-17:0". On its own, "3:0" is a score.
    let is_in_range = tokens.attached(at + 3) == "-" && tokens.attached(at + 5) == ":"
        || tokens.before(at, 1) == "-" && tokens.before(at, 3) == ":";
    let part = |colon: usize| {
        let is_whole = |digits: &&str| digits.len() == 2 || *digits == "0" && is_in_range;
        let digits = tokens.attached(colon + 1).split('.').next().filter(is_whole)?;
        digits.parse::<u32>().ok().filter(|&part| part < 60 && tokens.attached(colon) == ":")
    };
    if let Some((hour, minute)) = tokens.written(at).split_once('.').filter(|parts| parts.1.len() == 2) {
        let minute = minute.parse::<u32>().ok().filter(|&minute| minute < 60)?;
        return Some(Figures { hour: hour.parse().ok()?, seconds: minute * 60, is_sure: false, end: at + 1 });
    }
    let (hour, end) = tokens.integer(at, 2).map(|hour| (hour, at + 1)).or_else(|| spelled(tokens, at))?;
    let (seconds, end) = match (part(end), part(end + 2)) {
        (Some(minute), Some(second)) => (minute * 60 + second, end + 4),
        (Some(minute), None) => (minute * 60, end + 2),
        _ if tokens.word(end) == "o" && tokens.word(end + 2) == "clock" => (0, end + 3),
        _ => return Some(Figures { hour, seconds: 0, is_sure: false, end }),
    };
    Some(Figures { hour, seconds, is_sure: true, end })
}

/// The time that starts at `at`, and the token after it.
pub fn time(tokens: &Tokens, at: usize) -> Option<(Time, usize)> {
    let (shift, start) = match (tokens.word(at), tokens.word(at + 1)) {
        ("noon" | "midday", _) => return Some((Time { seconds: SECONDS_A_DAY / 2, is_ambiguous: false }, at + 1)),
        ("midnight", _) => return Some((Time { seconds: 0, is_ambiguous: false }, at + 1)),
        ("half", "past") => (1800, at + 2),
        ("quarter", "past") => (900, at + 2),
        ("quarter", "to") => (SECONDS_A_DAY - 900, at + 2),
        ("a", "quarter") if tokens.word(at + 2) == "past" || tokens.before(at, 1) == "at" => {
            return time(tokens, at + 1);
        }
        (count @ ("five" | "ten" | "twenty"), side @ ("past" | "to"))
            if side == "past" || tokens.before(at, 1) == "at" =>
        {
            let seconds = 60 * crate::text::words::small_number(count)?;
            (if side == "past" { seconds } else { SECONDS_A_DAY - seconds }, at + 2)
        }
        _ => (0, at),
    };
    if matches!(tokens.before(at, 1), "$" | "£" | "€") {
        return None;
    }
    let Figures { hour, seconds, is_sure, end } = figures(tokens, start).filter(|found| found.hour <= 24)?;
    let opens_range = || {
        let is_joined = matches!(tokens.word(end), "-" | "to" | "until" | "till")
            || tokens.word(end) == "and" && tokens.before(at, 1) == "between";
        is_joined && hour <= 12 && figures(tokens, end + 1).is_some_and(|last| half_of_day(tokens, last.end).is_some())
    };
    let (hour, is_ambiguous, end) = match half_of_day(tokens, end) {
        Some((is_late, end)) if hour <= 12 => (hour % 12 + if is_late { 12 } else { 0 }, false, end),
        _ if is_sure || shift > 0 || opens_range() => {
            let is_padded = tokens.written(start).starts_with('0') || tokens.before(at, 1) == "t";
            (hour, hour <= 12 && !is_padded, end)
        }
        _ => return None,
    };
    Some((Time { seconds: (hour * 3600 + seconds + shift) % SECONDS_A_DAY, is_ambiguous }, end))
}

/// The token after the "-04:00" that may follow a timestamp's time, which ends before `at`.
pub fn skip_offset(tokens: &Tokens, at: usize) -> usize {
    let is_offset = matches!(tokens.attached(at), "+" | "-")
        && tokens.integer(at + 1, 2).is_some()
        && tokens.attached(at + 2) == ":";
    if is_offset { (at + 4).min(tokens.count()) } else { at }
}
