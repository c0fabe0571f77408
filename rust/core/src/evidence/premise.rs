//! Chosen passages as one text for the model, in the order of the sources and each in its place.

use std::collections::BTreeSet;

use super::Sources;
use crate::passages::Role;
use crate::text::Span;
use crate::text::sentences::head;

/// The most bytes of a source's title, and of a passage that is shown only because others stand under it.
const LONGEST_NAME: usize = 240;
/// The most bytes of such a name when it is said again.
const LONGEST_REMINDER: usize = 60;

/// A value in a passage, and what to say after it: how the claim writes it, or its rank.
pub struct Gloss<'a> {
    pub passage: usize,
    pub span: Span,
    pub text: &'a str,
}

impl Sources {
    /// What is shown of a passage for the sake of those under it.
    pub(super) fn name(&self, passage: usize) -> &str {
        let passage = &self.passages[passage];
        // It is the end of a long lead-in that governs the list.
        let start = if passage.role == Role::LeadIn { passage.text.len().saturating_sub(LONGEST_NAME) } else { 0 };
        head(
            passage.identity.as_deref().unwrap_or(&passage.text[passage.text.ceil_char_boundary(start)..]),
            LONGEST_NAME,
        )
    }

    /// A passage, with its glosses: "18:30 (6:30 PM)", "$129 (lowest)".
    fn glossed(&self, passage: usize, glosses: &[Gloss]) -> String {
        let mut text = self.passages[passage].text.clone();
        let mut own: Vec<(usize, &str)> =
            glosses.iter().filter(|gloss| gloss.passage == passage).map(|gloss| (gloss.span.end, gloss.text)).collect();
        own.sort_unstable();
        own.dedup();
        for (end, gloss) in own.into_iter().rev() {
            text.insert_str(end, &format!(" ({gloss})"));
        }
        text
    }

    /// These passages as one text, with what they stand under.
    pub fn in_place(&self, chosen: &[usize]) -> String {
        self.premise(chosen, &[])
    }

    pub(super) fn premise(&self, chosen: &[usize], glosses: &[Gloss]) -> String {
        let shown: BTreeSet<usize> = chosen.iter().flat_map(|&at| self.above(at).chain([at])).collect();
        let mut premise = String::new();
        let mut previous: Option<usize> = None;
        for &at in &shown {
            let (passage, origin) = (&self.passages[at], self.origins[at]);
            let opens_source = previous.is_none_or(|previous| self.origins[previous] != origin);
            if opens_source && !self.titles[origin].is_empty() {
                premise.push_str(&format!("\n[{}]", head(&self.titles[origin], LONGEST_NAME)));
            } else if opens_source && previous.is_some() {
                premise.push_str("\n|");
            }
            let leaves_topic = previous.is_some_and(|previous| {
                !opens_source && passage.under != Some(previous) && passage.under != self.passages[previous].under
            });
            premise.push_str(match passage.role {
                Role::Heading => "\n# ",
                Role::Item => "\n- ",
                Role::Record | Role::Code => "\n",
                _ if leaves_topic => "\n| ",
                _ if previous.is_some_and(|previous| self.passages[previous].role != Role::Sentence) => "\n",
                _ => " ",
            });
            // Once something else has come between, say again whose part this is, unless all of it is.
            if let Some(parent) = passage.under.filter(|&parent| previous != Some(parent)) {
                let is_apart = |&other: &usize| {
                    other > parent && self.origins[other] == origin && !self.above(other).any(|its| its == parent)
                };
                let has_rival = shown.iter().any(is_apart)
                    || shown
                        .range(..parent)
                        .any(|&other| self.origins[other] == origin && !self.above(parent).any(|its| its == other));
                let is_nested = passage.role == self.passages[parent].role && passage.role != Role::Item;
                if has_rival && (is_nested || leaves_topic && passage.role != Role::Item) {
                    premise
                        .push_str(&format!("{} > ", head(self.name(parent), LONGEST_REMINDER).trim_end_matches(':')));
                }
            }
            let text = if chosen.contains(&at) { self.glossed(at, glosses) } else { self.name(at).to_owned() };
            premise.push_str(&text);
            if !text.ends_with(['.', '!', '?', ':', ';', ',', '"', '。']) && passage.role != Role::Code {
                premise.push(if passage.role == Role::Heading { ':' } else { '.' });
            }
            previous = Some(at);
        }
        premise.trim_start().to_owned()
    }
}
