//! A text as words, numbers and single marks.

use crate::text::Span;

struct Token {
    span: Span,
    is_spaced: bool,
}

/// Every method takes any index, and finds an empty token outside the text.
pub struct Tokens<'a> {
    pub text: &'a str,
    lower: String,
    list: Vec<Token>,
}

/// The length of the number that starts `rest`, with those of its points and commas that belong to it.
fn number_length(rest: &[u8]) -> usize {
    let digits = |from: usize| rest.iter().skip(from).take_while(|byte| byte.is_ascii_digit()).count();
    let (mut end, mut marks) = (digits(0), 0);
    let first = end;
    while let Some(&mark @ (b'.' | b',')) = rest.get(end) {
        let group = digits(end + 1);
        let is_last = rest.get(end + 1 + group) != Some(&b',') || digits(end + 2 + group) == 0;
        let is_decimal_comma = group <= 2 && is_last && (marks == 0 || rest[end - 4.min(end)] == b'.');
        let is_lakh = group == 2 && first <= 2 && !is_last && digits(end + 4) == 3;
        if group == 0 || mark == b',' && !(group == 3 && first <= 3 || is_decimal_comma || is_lakh) {
            break;
        }
        (end, marks) = (end + 1 + group, marks + 1);
    }
    end
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut list, mut at, mut is_spaced) = (Vec::with_capacity(text.len() / 4), 0, true);
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let length = if first.is_ascii_digit() {
                number_length(rest.as_bytes())
            } else if first.is_alphabetic() && first != 'º' {
                rest.find(|c: char| !c.is_alphabetic()).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            if first == '\n' || !first.is_whitespace() {
                list.push(Token { span: at..at + length, is_spaced });
            }
            (at, is_spaced) = (at + length, first.is_whitespace());
        }
        Tokens { text, lower: text.to_ascii_lowercase(), list }
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// In lower case, and with every dash as a hyphen.
    pub fn word(&self, at: usize) -> &str {
        match self.list.get(at).map_or("", |token| &self.lower[token.span.clone()]) {
            "–" | "‑" | "−" | "‐" => "-",
            word => word,
        }
    }

    /// The word `back` tokens before `at`.
    pub fn before(&self, at: usize, back: usize) -> &str {
        self.word(at.wrapping_sub(back))
    }

    pub fn written(&self, at: usize) -> &'a str {
        self.list.get(at).map_or("", |token| &self.text[token.span.clone()])
    }

    /// Whether no space comes before it.
    pub fn touches(&self, at: usize) -> bool {
        self.list.get(at).is_some_and(|token| !token.is_spaced)
    }

    /// The word, if no space comes before it.
    pub fn attached(&self, at: usize) -> &str {
        if self.touches(at) { self.word(at) } else { "" }
    }

    pub fn is_digits(&self, at: usize) -> bool {
        self.written(at).starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn is_word(&self, at: usize) -> bool {
        self.written(at).starts_with(char::is_alphabetic)
    }

    pub fn is_capitalized(&self, at: usize) -> bool {
        self.written(at).starts_with(char::is_uppercase)
    }

    /// Whether it is the currency sign of the number after it.
    pub fn opens_price(&self, at: usize) -> bool {
        matches!(self.word(at), "$" | "£" | "€") && self.is_digits(at + 1) && self.touches(at + 1)
    }

    /// A number of at most `digits` digits and nothing else.
    pub fn integer(&self, at: usize, digits: usize) -> Option<u32> {
        Some(self.written(at)).filter(|word| word.len() <= digits)?.parse().ok()
    }

    /// The index after the token at `at` if it is one of `words`, or else `at`.
    pub fn skip(&self, at: usize, words: &[&str]) -> usize {
        at + usize::from(words.contains(&self.word(at)))
    }

    pub fn start(&self, at: usize) -> usize {
        self.list.get(at).map_or(self.text.len(), |token| token.span.start)
    }

    /// The bytes of the tokens from `first` up to `end`.
    pub fn span(&self, first: usize, end: usize) -> Span {
        let start = self.start(first);
        start..self.list.get(end.wrapping_sub(1)).map_or(self.text.len(), |token| token.span.end).max(start)
    }
}
