//! Everything that can be known about a claim without a model: its evidence, and where its values come from.

use std::collections::BTreeSet;

use super::premise::Gloss;
use super::ranking::Ranking;
use super::{Change, Overlap, Reach, Sources};
use crate::text::Span;
use crate::text::citations::NUMBERED_SOURCE;
use crate::values::{Finding, Given, Status, Values, Worked, is_qualifier, work_out};

/// Up to this many passages, values are looked for in all of them. Past it, in those that match the claim best.
const ALL_PASSAGES: usize = 300;
/// The most rows of a table over which totals, counts and ranks are worked out.
pub(super) const LONGEST_TABLE: usize = 200;
/// The most passages that are added to the evidence for the values in them.
const MOST_NEEDED: usize = 6;
/// The most places of one value that are glossed, and the most values of each kind that the model is told about.
const MOST_TOLD: usize = 4;

#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub claim: &'a str,
    pub question: &'a str,
    /// The answer's text before the claim: its topics and its last sentences.
    pub earlier: &'a str,
    /// Addresses and flags that the sources must have, besides those in the claim.
    pub references: &'a [String],
    /// About how many bytes of the sources the model is to read.
    pub bytes: usize,
}

pub struct Brief {
    /// The evidence, as the model reads it.
    pub premise: String,
    /// The passages of it that bear on the claim, most relevant first.
    pub passages: Vec<usize>,
    /// How each derived value was worked out.
    pub workings: Vec<String>,
    /// Comparisons that a small model cannot make: "$72 is more than $50".
    pub remarks: Vec<String>,
    /// Calculations that give an absent value, perhaps by chance.
    pub guesses: Vec<String>,
    /// Values that only the question has.
    pub from_question: Vec<String>,
    /// Numbers, amounts, dates and times that the sources neither state nor yield.
    pub absent: Vec<String>,
    /// Identifiers, flags and addresses that the sources lack.
    pub invented: Vec<String>,
    /// Whether the search for derivations met its bound.
    pub is_unsettled: bool,
    pub change: Option<Change>,
    pub overlap: Overlap,
}

impl Sources {
    /// The passages in which values are looked for, in order.
    fn searched(&self, ranking: &Ranking, shown: &[usize]) -> Vec<usize> {
        if self.passages.len() <= ALL_PASSAGES {
            return (0..self.passages.len()).collect();
        }
        let mut found: BTreeSet<usize> = shown.iter().chain(&ranking.candidates).copied().collect();
        found.extend(shown.iter().flat_map(|&at| self.above(at)));
        for rows in shown.iter().filter_map(|&at| Some(&self.tables[self.passages[at].table?])) {
            if rows.len() <= LONGEST_TABLE && found.len() < ALL_PASSAGES {
                found.extend(rows);
            }
        }
        found.into_iter().collect()
    }

    fn given(&self, searched: &[usize], ranking: &Ranking, shown: &[usize]) -> Vec<Given<'_>> {
        let best = searched.iter().map(|&at| ranking.scores[at]).fold(0.0, f32::max);
        let is_whole = |&table: &usize| {
            searched.len() == self.passages.len()
                || self.tables[table].iter().all(|row| searched.binary_search(row).is_ok())
        };
        let given = |&at: &usize| Given {
            text: &self.passages[at].text,
            values: self.values[at].get_or_init(|| Values::read(&self.passages[at].text)),
            table: self.passages[at].table.filter(is_whole),
            // Where no passage shares a word with the claim, none is less likely than another.
            relevance: if best > 0.0 { (ranking.scores[at] / best).sqrt() } else { 1.0 },
            is_shown: shown.contains(&at),
        };
        searched.iter().map(given).collect()
    }

    pub fn brief(&self, request: Request) -> Brief {
        let Request { claim, question, earlier, references, bytes } = request;
        let ranking = self.rank(&format!("{claim} {}", references.join(" ")), &format!("{question} {earlier}"));
        let reach = Reach { bytes, fills: true };
        let mut choice = self.choose(&ranking, &self.pinned, reach);
        let searched = self.searched(&ranking, &choice.all);
        let given = self.given(&searched, &ranking, &choice.all);

        let Worked { mut findings, remarks, ranks, guesses } = work_out(claim, earlier, question, &given);
        // The 2 of "Passage 2 says" is a citation.
        let citing: Vec<Span> =
            pattern!(r"(?i)\b", NUMBERED_SOURCE).find_iter(claim).map(|found| found.range()).collect();
        findings.retain(|value| !citing.iter().any(|span| span.contains(&(value.span.end - 1))));

        let mut needed: Vec<usize> = Vec::new();
        let mut glosses = Vec::new();
        for finding in &findings {
            match &finding.status {
                Status::Stated { places, is_verbatim } => {
                    let mut places: Vec<_> = places.iter().collect();
                    places.sort_by(|a, b| given[b.0].relevance.total_cmp(&given[a.0].relevance));
                    needed.extend(places.first().map(|place| searched[place.0]));
                    let as_claimed = &claim[finding.span.clone()];
                    // "5 days (5 business days)" would put a word of the claim into its own evidence.
                    let says_more = as_claimed.to_lowercase().split([' ', '-']).any(is_qualifier);
                    let glossed = places.into_iter().filter(|_| !is_verbatim && !says_more);
                    glosses.extend(glossed.take(MOST_TOLD).map(|(at, span)| Gloss {
                        passage: searched[*at],
                        span: span.clone(),
                        text: as_claimed,
                    }));
                }
                Status::Derived { givens, .. } => needed.extend(givens.iter().take(MOST_TOLD).map(|&at| searched[at])),
                _ => {}
            }
        }
        needed.extend(remarks.iter().flat_map(|remark| remark.givens.first()).map(|&at| searched[at]));
        needed.extend(ranks.iter().filter(|rank| rank.is_needed).map(|rank| searched[rank.passage]).take(MOST_TOLD));
        glosses.extend(ranks.iter().map(|rank| Gloss {
            passage: searched[rank.passage],
            span: rank.span.clone(),
            text: &rank.text,
        }));
        let needed = distinct(needed, MOST_NEEDED);
        if !needed.iter().all(|passage| choice.all.contains(passage)) {
            choice = self.choose(&ranking, &[&needed[..], &self.pinned].concat(), reach);
        }

        let texts = |wanted: &dyn Fn(&Finding) -> bool| {
            distinct(
                findings.iter().filter(|finding| wanted(finding)).map(|finding| claim[finding.span.clone()].to_owned()),
                MOST_TOLD,
            )
        };
        let is_absent = |finding: &Finding| matches!(finding.status, Status::Absent) && !finding.is_identifier;
        let is_missing = |reference: &&String| {
            let found = work_out(&format!("`{reference}`"), "", question, &given).findings;
            found.iter().any(|finding| matches!(finding.status, Status::Absent | Status::Unsettled))
        };
        let mut invented = texts(&|finding| matches!(finding.status, Status::Absent) && finding.is_identifier);
        invented.extend(references.iter().filter(is_missing).take(MOST_TOLD).cloned());
        let workings = findings.iter().filter_map(|finding| match &finding.status {
            Status::Derived { working, .. } => Some(working.clone()),
            _ => None,
        });
        let change = (findings.iter().filter(|finding| is_absent(finding)).take(MOST_TOLD))
            .find_map(|finding| self.near_copy(claim, &finding.span, &choice.all));

        let own = change.iter().map(|change| change.passage).chain(choice.relevant).chain(needed);
        let own: Vec<usize> = own.flat_map(|at| [at, at - usize::from(self.passages[at].follows && at > 0)]).collect();
        let places = own.iter().flat_map(|&at| self.above(at).take(2));
        Brief {
            premise: self.premise(&choice.all, &glosses),
            passages: distinct(own.iter().copied().chain(places), usize::MAX),
            workings: distinct(workings, MOST_TOLD),
            remarks: remarks.into_iter().map(|remark| remark.text).collect(),
            guesses: guesses.into_iter().map(|guess| guess.text).collect(),
            from_question: texts(&|finding| matches!(finding.status, Status::FromQuestion)),
            absent: texts(&is_absent),
            invented,
            is_unsettled: findings.iter().any(|finding| matches!(finding.status, Status::Unsettled)),
            change,
            overlap: self.overlap(claim, &choice.all),
        }
    }
}

/// The first `most` different items, in order.
fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if found.len() < most && !found.contains(&item) {
            found.push(item);
        }
    }
    found
}
