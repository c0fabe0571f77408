//! Whether a text is in English.

use whatlang::{Detector, Lang};

/// Builds the detector's tables, which it would otherwise do under a lock that a fork could leave held.
pub fn prepare() {
    for text in ["the ferry", "этот паром"] {
        whatlang::detect_lang(text);
    }
}

use super::sentences::head;
use super::words::{folded, is_capitalized};

/// Whether most of the letters are outside the Latin alphabet.
fn is_mostly_non_latin(text: &str) -> bool {
    let (mut latin, mut other) = (0, 0);
    for letter in text.chars().filter(|c| c.is_alphabetic()) {
        match letter {
            '\0'..='\u{2ff}' | '\u{1e00}'..='\u{1eff}' | '\u{fb00}'..='\u{fb06}' => latin += 1,
            // One of these says about as much as three letters.
            _ if super::words::is_unspaced(letter) => other += 3,
            _ => other += 1,
        }
    }
    other > latin
}

/// The most bytes of a text that its language is told from.
const SAMPLE: usize = 1000;

/// Whether `text` is plainly in a language other than English. A few words, or a list of names, are not plain.
pub fn is_foreign(text: &str) -> bool {
    if is_mostly_non_latin(text) {
        return true;
    }
    let without_code = pattern!(r"(?s)```.*?(?:```|$)|`[^`]*`").replace_all(head(text, SAMPLE), "");
    let tokens: Vec<&str> = without_code.split_whitespace().collect();
    let trimmed = tokens.iter().map(|token| token.trim_matches(['.', ',', '!', '?', '¡', '¿', ':', '"', '*']));
    let words: Vec<&str> = trimmed
        .filter(|word| !word.is_empty() && word.chars().all(|c| c.is_alphabetic() || "'’".contains(c)))
        .collect();
    // Tables, commands and lists of names look like any language.
    let is_prose =
        words.len() * 3 >= tokens.len() * 2 && words.iter().filter(|word| !is_capitalized(word)).count() >= 2;
    // These are words of no other common language. Finding them spares English text the slower test.
    let english = words.iter().filter(|word| {
        listed!(&folded(word), "the and you your with that this are have from it to of for be can not at by or there")
    });
    if !is_prose || english.count() * 12 >= words.len() {
        return false;
    }
    // Which language it is may be in doubt, as between two neighbours, while it is surely not English.
    let prose = words.join(" ");
    whatlang::detect_lang(&prose).filter(|&likeliest| likeliest != Lang::Eng).is_some_and(|likeliest| {
        Detector::with_allowlist(vec![Lang::Eng, likeliest]).detect(&prose).is_some_and(|found| found.is_reliable())
    })
}
