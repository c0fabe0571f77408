//! Reading text, the same way for answers and for sources.

pub mod citations;
pub mod grammar;
pub mod language;
pub mod layout;
pub mod marks;
pub mod offsets;
pub mod plain;
pub mod sentences;
pub mod words;

pub type Span = std::ops::Range<usize>;

/// White space, or an invisible mark.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// `span` without the blanks at its ends.
pub fn trimmed(text: &str, span: Span) -> Span {
    let rest = text[span.clone()].trim_start_matches(is_blank);
    let start = span.end - rest.len();
    start..start + rest.trim_end_matches(is_blank).len()
}
