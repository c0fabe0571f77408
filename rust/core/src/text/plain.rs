//! Text as a model should read it: no markup, no citations, ordinary spacing.

use std::borrow::Cow;

use regex::{Captures, Regex};
use unicode_normalization::UnicodeNormalization;

pub use super::citations::NUMBERED_SOURCE;
use super::{citations, marks};

/// Holds the place of inline code while the text around it is cleaned. Unicode keeps it for a program's own use.
const CODE: char = '\u{fdd0}';

/// A sentence of an answer.
pub struct Written {
    /// Inline code keeps its backticks, and a link its target: `label (target)`.
    pub text: String,
    /// The citation markers that were taken out.
    pub markers: Vec<String>,
}

pub fn written(raw: &str) -> Written {
    cleaned(raw, citations::in_answers(), "`")
}

/// A passage of a source.
pub fn plain(raw: &str) -> String {
    // A line may be wrapped between a number and its sign. After a figure, the dash is that of a range.
    let joined = pattern!(r"(\pL [-−])\r?\n([0-9])").replace_all(raw, "$1$2");
    cleaned(&marks::without_struck(&joined), citations::in_sources(), "").text
}

fn replace(text: &mut String, pattern: &Regex, with: impl regex::Replacer) {
    if let Cow::Owned(changed) = pattern.replace_all(text, with) {
        *text = changed;
    }
}

/// Single spaces, and one spelling of each quote, dash and accent.
fn normalized(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    for word in raw.split_whitespace() {
        if !text.is_empty() {
            text.push(' ');
        }
        if word.is_ascii() {
            text.push_str(word);
            continue;
        }
        text.extend(word.nfc().filter_map(|c| match c {
            '‘' | '’' => Some('\''),
            '“' | '”' => Some('"'),
            '−' | '‑' => Some('-'),
            '０'..='９' => char::from_digit(c as u32 - '０' as u32, 10),
            '\u{feff}' | '\u{200b}' | '\u{ad}' | '\u{e0020}' | CODE => None,
            _ => Some(c),
        }));
    }
    text
}

fn cleaned(raw: &str, marker: &Regex, code_mark: &str) -> Written {
    let mut text = normalized(raw);
    let (mut code, mut markers) = (Vec::new(), Vec::new());
    if text.contains('`') {
        replace(&mut text, pattern!("`+([^`]+)`+"), |found: &Captures| {
            code.push(format!("{code_mark}{}{code_mark}", found[1].trim()));
            CODE.to_string()
        });
    }
    if let Cow::Owned(changed) = marks::spelled_out(&text) {
        text = changed;
    }
    if text.contains(['[', '(', '【', '<']) {
        replace(&mut text, marker, |found: &Captures| {
            if citations::is_date(&found[0]) || found[0].contains(CODE) {
                return found[0].to_owned();
            }
            markers.push(found[0].trim().to_owned());
            String::new()
        });
        replace(&mut text, pattern!(r#"!?\[([^\[\]]*)\]\(<?([^)\s>]*)>?( "[^"]*")?\)"#), |found: &Captures| {
            let (label, target, title) = (&found[1], &found[2], found.get(3).map_or("", |title| title.as_str()));
            let says_no_more = target.is_empty() || target.starts_with('#') || label == target;
            if says_no_more { format!("{label}{title}") } else { format!("{label} ({target}){title}") }
        });
    }
    if text.contains(['*', '_', '`', '<', '~']) {
        replace(&mut text, pattern!(r"(?i)<br ?/?>"), " ");
        replace(&mut text, pattern!(r"(?i)\*\*+|~~+|`+|</?(?:b|i|u|p|em|strong|code|li|ul|ol|span|div)>"), "");
        // One lower-case word between double underscores is a name in code, such as `__init__`.
        replace(&mut text, pattern!(r"\b__+([^_]*[^a-z_][^_]*)__+\b"), "$1");
        replace(&mut text, pattern!(r"(^|[ (])[*_]([^ *_][^*_]*)[*_]($|[ .,;:!?)])"), "$1$2$3");
    }
    if text.contains("  ") {
        replace(&mut text, pattern!("  +"), " ");
    }
    // Tokenised text: "it 's here , ( really ) ."
    let loose = pattern!(r"((?: (?:[,.;:!?%)]+|'(?:s|re|ve|ll|d|m)|n't))+)( |$)|(\() ");
    replace(&mut text, loose, |found: &Captures| match found.get(1) {
        Some(marks) => marks.as_str().replace(' ', "") + &found[2],
        None => found[3].to_owned(),
    });
    code.push(String::new());
    let text: String = text.split(CODE).zip(&code).flat_map(|(prose, code)| [prose, code]).collect();
    Written { text: text.trim().to_owned(), markers }
}
