//! How much of a statement's wording the sources share.

use crate::once::Once;

use foldhash::HashSet;

use super::Sources;
use crate::text::sentences::head;
use crate::text::words::terms;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlap {
    /// How many different terms it has.
    pub terms: usize,
    /// The share of its terms that its evidence has, smoothed.
    pub coverage: f32,
    /// How many of its terms are nowhere in the sources, and the most that come in a row.
    /// A paraphrase scatters new words; an invention strings them together.
    pub new_terms: usize,
    pub longest_new_run: usize,
    /// It speaks in the first person and its evidence does not.
    pub is_personal: bool,
    /// The share of the sources that its evidence holds. Near 1, nothing was missed.
    pub share_read: f32,
}

/// A cruder stem, which also joins "manager" to "managerial".
pub fn root(term: &str) -> &str {
    if term.starts_with(|c: char| c.is_ascii_digit()) { term } else { head(term, 5) }
}

/// Words that any summary brings in, and that add no fact.
fn is_light(term: &str) -> bool {
    static LIGHT: Once<HashSet<String>> = Once::new();
    let light = LIGHT.get_or_init(|| {
        let words = "include provide offer discuss mention state say suggest note explain describe highlight emphasize
            report add use make take get give help various several many more most important significant additional main
            key different specific general potential possible typically usually often recently currently article passage
            text information answer question example way thing type kind part number variety range due according based
            involve result lead cause allow ensure need find show know call refer consider like certain particular
            especially new one first second follow step method later now still even only really quite";
        terms(words).into_iter().collect()
    });
    light.contains(term)
}

impl Sources {
    pub(crate) fn overlap(&self, statement: &str, evidence: &[usize]) -> Overlap {
        let own = terms(statement);
        let distinct: HashSet<&String> = own.iter().collect();
        let read: HashSet<u32> =
            evidence.iter().flat_map(|&at| self.terms[at].iter().chain(&self.place_terms[at])).copied().collect();
        let covered = distinct.iter().filter(|&&term| self.ids.get(term).is_some_and(|id| read.contains(id))).count();

        let is_new = |term: &String| !self.roots.contains(root(term));
        let weighty: Vec<&String> = own.iter().filter(|term| !is_light(term)).collect();
        let first_person = pattern!(r"(?:^|[a-z,] )(?:I|[Mm]y)\b|\b(?:i|me)(?:[ ']|\.$)");
        let bytes_read: usize = evidence.iter().map(|&at| self.passages[at].text.len()).sum();
        Overlap {
            terms: distinct.len(),
            coverage: (covered as f32 + 0.5) / (distinct.len() as f32 + 0.5),
            new_terms: distinct.iter().filter(|term| !is_light(term) && is_new(term)).count(),
            longest_new_run: weighty.split(|term| !is_new(term)).map(<[_]>::len).max().unwrap_or(0),
            is_personal: first_person.is_match(statement)
                && !evidence.iter().any(|&at| first_person.is_match(&self.passages[at].text)),
            share_read: bytes_read as f32 / self.size.max(1) as f32,
        }
    }
}
