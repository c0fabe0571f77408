//! Finds a claim's identifier in another text.

use super::Values;
use super::identifiers::Shape;
use crate::text::Span;

/// A URL without its scheme, its "www." and its last slash.
fn address(url: &str) -> &str {
    let rest = url.split_once("://").map_or(url, |parts| parts.1);
    rest.strip_prefix("www.").unwrap_or(rest).trim_end_matches('/')
}

fn is_same_url(claimed: &str, given: &str) -> bool {
    fn host_and_path(url: &str) -> (&str, &str) {
        address(url).split_once('/').unwrap_or((address(url), ""))
    }
    let ((host, path), (given_host, given_path)) = (host_and_path(claimed), host_and_path(given));
    // "On example.com" names a site and is no link.
    let is_site = !claimed.contains('/');
    host.eq_ignore_ascii_case(given_host) && (is_site || path == given_path)
}

/// Whether a word, or a hump of a word in camel case, starts or ends at `at`.
fn is_edge(text: &[u8], at: usize) -> bool {
    match (text.get(at.wrapping_sub(1)), text.get(at)) {
        (Some(left), Some(right)) if left.is_ascii_alphanumeric() && right.is_ascii_alphanumeric() => {
            left.is_ascii_lowercase() && right.is_ascii_uppercase()
        }
        _ => true,
    }
}

/// Where `text` has the letters and digits of `name`, whatever their case and the marks between them.
fn find_name(name: &str, text: &str) -> Option<Span> {
    let (name, bytes) = (name.as_bytes(), text.as_bytes());
    let first = name.iter().position(u8::is_ascii_alphanumeric)?;
    let is_version = name.contains(&b'.') && name[name.len() - 1].is_ascii_digit();
    let first = first + usize::from(is_version && matches!(name[first..], [b'v' | b'V', b'0'..=b'9', ..]));
    let end_from = |start: usize| {
        let mut at = start;
        for (place, wanted) in name.iter().enumerate().skip(first).filter(|(_, byte)| byte.is_ascii_alphanumeric()) {
            let marks = bytes[at..].iter().take(3).take_while(|byte| b" _-./:\\()".contains(byte)).count();
            // 1.2.3 is not 12.3.
            let splits_number = is_version
                && place > first
                && wanted.is_ascii_digit()
                && name[place - 1].is_ascii_digit() != (marks == 0)
                && !name[place - 1].is_ascii_alphabetic();
            if splits_number || !bytes.get(at + marks)?.eq_ignore_ascii_case(wanted) {
                return None;
            }
            at += marks + 1;
        }
        is_edge(bytes, at).then_some(at)
    };
    let opens = |start: usize| is_edge(bytes, start) || is_version && matches!(bytes[start - 1], b'v' | b'V');
    let starts = memchr::memchr2_iter(name[first].to_ascii_lowercase(), name[first].to_ascii_uppercase(), bytes);
    starts.filter(|&start| opens(start)).find_map(|start| Some(start..end_from(start)?))
}

/// Where `text` has this very flag or email address, and not a longer one.
fn find_exact(name: &str, text: &str) -> Option<Span> {
    let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let lower;
    let (name, text) = if name.contains('@') {
        lower = (name.to_ascii_lowercase(), text.to_ascii_lowercase());
        (lower.0.as_str(), lower.1.as_str())
    } else {
        (name, text)
    };
    text.match_indices(name).map(|(start, _)| start..start + name.len()).find(|span| {
        let rest = &text[span.end..];
        !text[..span.start].ends_with(|c| is_part(c) || c == '.')
            && !rest.strip_prefix('.').unwrap_or(rest).starts_with(is_part)
    })
}

/// The "TF-200" of "TF-200s".
fn singular(name: &str) -> Option<&str> {
    name.strip_suffix('s')
        .filter(|rest| rest.starts_with(char::is_uppercase) && rest.ends_with(|c: char| c.is_ascii_digit()))
}

/// Where `text` has "fourth quarter" for the name "Q4" or "4Q", or "first half" for "H1".
fn find_period(name: &str, text: &str) -> Option<Span> {
    let (place, period) = match name.as_bytes() {
        [b'Q', digit @ b'1'..=b'4'] | [digit @ b'1'..=b'4', b'Q'] => (digit - b'1', "quarter"),
        [b'H', digit @ b'1'..=b'2'] => (digit - b'1', "half"),
        _ => return None,
    };
    let ordinals = [["first", "1st"], ["second", "2nd"], ["third", "3rd"], ["fourth", "4th"]][usize::from(place)];
    ordinals.iter().find_map(|ordinal| find_name(&format!("{ordinal} {period}"), text))
}

/// Where `text`, whose values are `values`, has the identifier `name`.
pub fn find(name: &str, shape: Shape, text: &str, values: &Values) -> Option<Span> {
    match shape {
        Shape::Url => {
            let urls = values.identifiers.iter().filter(|found| found.shape == Shape::Url);
            let mut spans = urls.map(|found| found.span.clone());
            let link = spans.find(|span| text.get(span.clone()).is_some_and(|given| is_same_url(name, given)));
            link.or_else(|| find_exact(name, text).filter(|_| !name.contains('/')))
        }
        Shape::Exact => find_exact(name, text),
        Shape::Name => find_name(name, text).or_else(|| find_name(singular(name)?, text)),
        Shape::Unsure => find_name(name, text).or_else(|| find_period(name, text)),
    }
}
