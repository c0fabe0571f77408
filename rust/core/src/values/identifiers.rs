//! Finds what must be copied and cannot be reworded: ids, URLs, flags, paths and the names in code.

use super::read::dates::month_named;
use super::units::Unit;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Url,
    /// A flag or an email address, whose marks matter.
    Exact,
    /// An id, path, version or name in code, which may be written with other marks or case.
    Name,
    /// Letters with digits that may be an ordinary word, such as "Q3" or "B12", or a telephone number.
    Unsure,
}

#[derive(Clone, Debug)]
pub struct Identifier {
    pub span: Span,
    pub shape: Shape,
}

/// The flags, URLs, paths, ids and compound names in prose or in code.
pub fn identifiers(text: &str) -> Vec<Span> {
    in_prose(text).into_iter().filter(|found| found.shape != Shape::Unsure).map(|found| found.span).collect()
}

fn is_host(host: &str) -> bool {
    host.rsplit_once('.').is_some_and(|(name, ending)| {
        let is_name =
            !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
        is_name && listed!(ending, "com org net edu gov io co uk de fr eu ca au dev app ai info example test internal")
    })
}

fn is_url(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.split(['/', ':']).next().is_some_and(is_host)
}

fn has_digit(word: &str) -> bool {
    word.bytes().any(|byte| byte.is_ascii_digit())
}

fn letter_runs(word: &str) -> impl Iterator<Item = &str> {
    word.split(|c: char| !c.is_ascii_alphabetic()).filter(|run| !run.is_empty())
}

/// The shape of a word that has digits and no underscore.
fn shape_with_digits(word: &str) -> Option<Shape> {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let Some(letters) = letter_runs(word).next() else {
        let groups: Vec<&str> = word.split(['.', '-']).collect();
        let has_year = [groups[0], groups[groups.len() - 1]].iter().any(|group| group.len() == 4) && digits <= 8;
        let is_grouped = groups.len() < 4 && groups[1..].iter().all(|group| group.len() == 3);
        return match (word.contains('.'), word.contains('-'), groups.len()) {
            (true, false, 3..) if !has_year && !is_grouped => Some(Shape::Name),
            (false, true, 3..) if digits > 8 => Some(Shape::Unsure),
            (false, true, 2) if groups[1].len() > 3 && (groups[1].starts_with('0') || groups[0] == "555") => {
                Some(Shape::Unsure)
            }
            _ => None,
        };
    };
    let lower = letters.to_ascii_lowercase();
    let is_notation = |run: &str| {
        let run = run.to_ascii_lowercase();
        Unit::named(&run).is_some()
            || month_named(&run).is_some()
            || listed!(&run, "t z x s d k p st nd rd th to bn pt utc gmt")
    };
    if !word.starts_with(letters) {
        let is_code = letter_runs(word).any(|run| !is_notation(run));
        let is_long = word.len() >= 7
            && digits >= 3
            && letter_runs(word).count() >= 2
            && letter_runs(word).all(|run| {
                run.len() <= 4 || run.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_hexdigit())
            });
        let is_one_word = !word.contains(['-', '.']);
        let is_seat = word.len() <= 4 && letters.len() == 1 && letters != lower && is_one_word;
        return match () {
            _ if is_code && is_long && (is_one_word || word.len() == 36) => Some(Shape::Name),
            _ => (is_code && is_seat && !matches!(word, "2D" | "3D")).then_some(Shape::Unsure),
        };
    }
    let is_currency = letters.len() == 3 && Unit::named(&lower).is_some_and(|unit| unit.may_be(Unit::MONEY));
    let is_duration = letters == "PT" && word.ends_with(['H', 'M', 'S']);
    if is_currency
        || is_duration
        || month_named(&lower).is_some()
        || matches!(&*lower, "covid" | "utc" | "gmt")
        || letters == "x"
    {
        return None;
    }
    let is_joined = word[letters.len()..].starts_with(|c: char| c.is_ascii_digit());
    let is_upper = letters.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_standard = listed!(&lower, "utf sha aes iso rfc ipv fy base win http tls pm k h w i gpt");
    match () {
        // As often a price in rand, ringgit or rupees.
        _ if is_joined && matches!(letters, "R" | "RM" | "Rs" | "Rp") => Some(Shape::Unsure),
        _ if lower == "v" && is_joined && word.contains('.') => Some(Shape::Name),
        _ if (is_joined || is_upper)
            && !is_standard
            && (digits >= 3 || digits == 2 && letters.len() >= 2 && !is_joined) =>
        {
            Some(Shape::Name)
        }
        _ if is_joined || is_upper || word.contains("-0") => Some(Shape::Unsure),
        _ => None,
    }
}

/// The shape of a word of letters, digits, hyphens, underscores and points.
fn shape_of_word(word: &str) -> Option<Shape> {
    let bytes = word.as_bytes();
    if word.starts_with("--") {
        return bytes.get(2).is_some_and(u8::is_ascii_alphabetic).then_some(Shape::Exact);
    }
    if word.trim_matches('_').contains('_') {
        return Some(Shape::Name);
    }
    if has_digit(word) {
        return shape_with_digits(word.strip_prefix('-').map_or(word, |_| ""));
    }
    let is_lower = |part: &str| part.starts_with(|c: char| c.is_ascii_lowercase());
    let is_dotted = word.contains('.') && word.split('.').all(|part| part.len() > 1 && is_lower(part));
    let humps = bytes.windows(4).any(|four| {
        four.iter().map(u8::is_ascii_uppercase).eq([false, false, true, false])
            && four.iter().all(u8::is_ascii_alphabetic)
    });
    (is_dotted || humps && is_lower(word) && !word.contains(['-', '.'])).then_some(Shape::Name)
}

/// The stretches of `span` that have none of the characters that `is_break` accepts.
fn pieces(text: &str, span: Span, is_break: impl Fn(char) -> bool) -> impl Iterator<Item = Span> {
    let base = text.as_ptr().addr();
    text[span].split(is_break).filter(|piece| !piece.is_empty()).map(move |piece| {
        let start = piece.as_ptr().addr() - base;
        start..start + piece.len()
    })
}

fn without_end(text: &str, span: Span, marks: &[char]) -> Span {
    span.start..span.start + text[span].trim_end_matches(marks).len()
}

/// Reads a stretch that has no space, bracket or quote. In code, any word but a keyword is a name.
fn read_chunk(text: &str, chunk: Span, is_code: bool, found: &mut Vec<Identifier>) {
    let mut chunk = without_end(text, chunk, &['.', ':', '!', '?', '*']);
    // The value of `--url=https://...` is read apart from its flag.
    if let Some((name, _)) = text[chunk.clone()].split_once('=').filter(|(name, _)| !name.contains('/')) {
        read_words(text, chunk.start..chunk.start + name.len(), is_code, found);
        chunk.start += name.len() + 1;
    }
    let word = &text[chunk.clone()];
    let is_email = word
        .split_once('@')
        .is_some_and(|(name, host)| !name.is_empty() && host.contains('.') && host.ends_with(char::is_alphabetic));
    let is_path = ["/", "./", "../", "~/"].iter().any(|root| word.starts_with(root))
        && (is_code || word.matches('/').count() > 1)
        || word.contains(":\\");
    let shape = match () {
        _ if is_url(word) => Shape::Url,
        _ if is_email => {
            chunk.start += if word.starts_with("mailto:") { "mailto:".len() } else { 0 };
            Shape::Exact
        }
        _ if is_path && word.contains(char::is_alphabetic) => Shape::Name,
        _ => return read_words(text, chunk, is_code, found),
    };
    found.push(Identifier { span: chunk, shape });
}

fn read_words(text: &str, chunk: Span, is_code: bool, found: &mut Vec<Identifier>) {
    for piece in pieces(text, chunk, |c| !c.is_ascii_alphanumeric() && !"-_.".contains(c)) {
        let mut span = without_end(text, piece, &['.', '-']);
        let word = &text[span.clone()];
        let is_letters = |part: &str| part.bytes().all(|byte| byte.is_ascii_lowercase());
        // The id of "E7-related" ends at its digit.
        if let Some((id, _)) = word.rsplit_once('-').filter(|(id, rest)| {
            !is_code
                && rest.len() > 3
                && is_letters(rest)
                && id.ends_with(|c: char| c.is_ascii_digit())
                && id.starts_with(char::is_uppercase)
        }) {
            span.end = span.start + id.len();
        }
        let word = &text[span.clone()];
        let is_named = is_code && word.trim_start_matches(['-', '_', '.']).starts_with(char::is_alphabetic);
        let shape = match shape_of_word(word) {
            _ if is_named && word.starts_with('-') => Some(Shape::Exact),
            _ if is_named => (!listed!(&word.to_ascii_lowercase(), "true false null none nil")).then_some(Shape::Name),
            shape => shape,
        };
        found.extend(shape.map(|shape| Identifier { span, shape }));
    }
}

/// The end of the telephone number with spaces that starts at `start`: "+44 20 7946 0000", "0800 123 456".
fn telephone_end(text: &str, start: usize) -> Option<usize> {
    let rest = &text.as_bytes()[start..];
    let opens = matches!(rest, [b'+' | b'0', b'0'..=b'9', ..] | [_, _, _, b')', b' ', ..]);
    let length = rest
        .iter()
        .take(if opens { 20 } else { 0 })
        .take_while(|byte| byte.is_ascii_digit() || b"+ -()".contains(byte))
        .count();
    let number = text[start..start + length].split(" (").next()?.trim_end_matches(|c: char| !c.is_ascii_digit());
    (number.bytes().filter(u8::is_ascii_digit).count() >= 9 && number.contains(' ') && number.matches('-').count() < 2)
        .then_some(start + number.len())
}

/// The identifiers of a text in which backticks mark code, in order.
pub fn in_prose(text: &str) -> Vec<Identifier> {
    let mut found: Vec<Identifier> = Vec::new();
    for part in pieces(text, 0..text.len(), |c| c == '`').scan((0, false), |(end, is_code), part| {
        // A single backtick opens or closes code. A fence does neither.
        *is_code = part.start - *end == 1 && !*is_code && part.end < text.len() && !text[part.clone()].contains('\n');
        *end = part.end;
        Some((part, *is_code))
    }) {
        let (part, is_code) = part;
        for chunk in pieces(text, part, |c| c.is_whitespace() || "()[]{}<>\"'“”‘’,;|—…".contains(c)) {
            let is_placeholder = text[..chunk.start].ends_with(['<', '{'])
                && text[chunk.end..].starts_with(['>', '}'])
                && !text[chunk.clone()].contains(['.', ':']);
            let is_plain = !is_code && text[chunk.clone()].bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
            if is_plain || is_placeholder || found.last().is_some_and(|last| last.span.end > chunk.start) {
                continue;
            }
            match telephone_end(text, chunk.start) {
                Some(end) => found.push(Identifier { span: chunk.start..end, shape: Shape::Unsure }),
                None => read_chunk(text, chunk, is_code, &mut found),
            }
        }
    }
    found
}
