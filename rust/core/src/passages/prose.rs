//! Prose as passages: headings, list items and sentences.

use super::lines::gap_after;
use super::outline::{Depth, Outline, Rank};
use super::paragraphs::{Form, Paragraph, paragraphs};
use super::regions::source_number;
use super::wording::{column_name, labelled};
use super::{Passage, Reader, Role};
use crate::text::layout::label;
use crate::text::marks::{NOT_TICKED, TICKED, ticks_in_words};
use crate::text::plain::plain;
use crate::text::sentences::{pieces, sentences};
use crate::text::{Span, trimmed};

/// In bytes. A heading or an item up to this length is one passage, however many sentences it has.
const SHORT: usize = 200;

impl Reader<'_> {
    pub(super) fn prose(&mut self, region: Span) {
        let mut blocks_of_fields = None;
        for paragraph in paragraphs(self.text, region) {
            match paragraph.form {
                Form::Rule => {}
                Form::Heading(rank) => _ = self.heading(&paragraph, rank, Role::Heading),
                Form::FirstField => {
                    if let Some(at) = self.heading(&paragraph, Rank::Opening, Role::Record) {
                        self.passages[at].table = Some(*blocks_of_fields.get_or_insert_with(|| self.new_table()));
                    }
                }
                Form::Item(depth) => self.item(&paragraph, depth),
                Form::Text => self.paragraph(&paragraph),
            }
        }
    }

    fn heading(&mut self, paragraph: &Paragraph, rank: Rank, role: Role) -> Option<usize> {
        let under = self.outline.place_heading(rank);
        let first = self.sentences(paragraph, role, under).next()?;
        self.passages[first].follows = false;
        self.outline.open_heading(rank, first);
        Some(first)
    }

    fn item(&mut self, paragraph: &Paragraph, depth: Depth) {
        let (under, list) = self.outline.place_item(depth);
        let written = self.sentences(paragraph, Role::Item, under);
        let (first, Some(last)) = (written.start, written.clone().next_back()) else { return };
        let list = list.unwrap_or_else(|| self.new_table());
        self.passages[first + 1..].iter_mut().for_each(|later| later.under = Some(first));
        let item = &mut self.passages[first];
        item.table = Some(list);
        if let Some(step) = pattern!(r"(?i)step [0-9]+").find(paragraph.marker) {
            item.text = labelled(step.as_str(), &item.text);
        } else if let Some(checkbox) = pattern!(r"\[[ xX]\]").find(paragraph.marker) {
            let state = if checkbox.as_str() == "[ ]" { NOT_TICKED } else { TICKED };
            item.text = labelled(item.text.trim_end_matches(['.', ':']), state);
        }
        let leads_in = self.passages[last].text.ends_with(':');
        self.outline.open_item(depth, if leads_in { last } else { first }, list);
        self.outline.caption = leads_in.then_some(last);
    }

    fn paragraph(&mut self, paragraph: &Paragraph) {
        let is_remark = parenthesis(paragraph.content).is_some_and(|length| length + 1 >= paragraph.content.len());
        if is_remark && self.passages.len() > self.outline.first {
            // It belongs to what is before it, and ends no list.
            let last = self.passages.len() - 1;
            let before = &self.passages[last];
            let under = if before.table.is_some() || before.role == Role::Heading { Some(last) } else { before.under };
            self.sentences(paragraph, Role::Sentence, under);
            return;
        }
        let leads_in = paragraph.content.trim_end_matches(['*', '_']).ends_with([':', '：']);
        let under = self.outline.place_paragraph(paragraph.indent & !1, paragraph.is_apart, leads_in);
        let written = self.sentences(paragraph, Role::Sentence, under);
        let Some(last) = written.clone().next_back() else { return };
        let points_ahead = || pattern!(r"(?i)\b(?:following|follows|below)\b").is_match(&self.passages[last].text);
        if leads_in {
            self.passages[last].role = Role::LeadIn;
            self.outline.open_lead_in(last);
            self.outline.caption = Some(last);
        } else if points_ahead()
            || written.len() == 1 && paragraph.is_apart && !gap_after(self.text, paragraph.span.end)
        {
            self.outline.caption = Some(last);
        }
    }

    /// Writes the passages of a paragraph, and gives their indices.
    fn sentences(&mut self, paragraph: &Paragraph, role: Role, mut under: Option<usize>) -> Span {
        let (text, first, longest) = (self.text, self.passages.len(), self.longest());
        let is_whole = role != Role::Sentence && paragraph.span.len() <= SHORT;
        let spans = if is_whole { vec![paragraph.span.clone()] } else { with_remarks(text, paragraph.span.clone()) };
        let is_answer = |label: &str| pattern!(r"^A(?:nswer)? ?[0-9]*$").is_match(label);
        let mut speaker = label(paragraph.content).filter(|label| !is_answer(label)).map(plain).unwrap_or_default();
        for sentence in spans {
            for (number, mut span) in pieces(text, sentence, longest).into_iter().enumerate() {
                if let Some(length) = source_number(&text[span.clone()]) {
                    span = trimmed(text, span.start + length..span.end);
                    self.outline = Outline::starting_at(self.passages.len());
                    (under, speaker) = (None, String::new());
                }
                let words = with_key_in_words(ticks_in_words(plain(&text[span.clone()])), role);
                if !words.contains(char::is_alphanumeric) {
                    continue;
                }
                let (at, is_later) = (self.passages.len(), self.passages.len() > first);
                let follows = at > self.outline.first
                    && (number > 0
                        || refers_back(&words)
                        || is_later && words.starts_with(char::is_lowercase)
                        || self.outline.is_question(at - 1));
                if span.start == paragraph.span.start && role == Role::Item {
                    span.start = paragraph.start;
                }
                let words = if is_later && label(&words).is_none() { labelled(&speaker, &words) } else { words };
                self.push(span, words, if is_later { Role::Sentence } else { role }, under);
                self.passages[at].follows = follows;
            }
        }
        drop_counting(&mut self.passages[first..]);
        first..self.passages.len()
    }
}

/// `report_date: 2025-11-03` is a field. In a list, such a name is more often that of an option, and stays.
fn with_key_in_words(line: String, role: Role) -> String {
    match line.split_once(": ") {
        Some((key, value)) if role != Role::Item && !key.contains(' ') => labelled(&column_name(key), value),
        _ => line,
    }
}

fn refers_back(sentence: &str) -> bool {
    pattern!(
        r"(?i)^(?:\(|(?:[^,]{1,30}, )?(?:he|she|it|they|his|her|its|their|this|these|that|those|both|otherwise)\b)"
    )
    .is_match(sentence)
}

/// The length of a remark in brackets that opens `text`. The "(a)" of a list is none.
fn parenthesis(text: &str) -> Option<usize> {
    pattern!(r"^\([^()]{4,}\)").find(crate::text::sentences::head(text, SHORT)).map(|found| found.end())
}

/// The sentences of `span`. A remark after a stop stays with the sentence before it: "Sets the retries. (Default 3)".
fn with_remarks(text: &str, span: Span) -> Vec<Span> {
    let mut found: Vec<Span> = Vec::new();
    for mut sentence in sentences(text, span) {
        if let (Some(last), Some(length)) = (found.last_mut(), parenthesis(&text[sentence.clone()])) {
            let rest = trimmed(text, sentence.start + length..sentence.end);
            if rest.len() <= 1 {
                last.end = sentence.end;
                continue;
            } else if !text[rest.clone()].starts_with(char::is_lowercase) {
                last.end = sentence.start + length;
                sentence = rest;
            }
        }
        found.push(sentence);
    }
    found
}

/// A list that was flattened into a paragraph keeps its numbers: "1 Mix. 2 Bake." They are not quantities.
fn drop_counting(passages: &mut [Passage]) {
    let number = |passage: &Passage| pattern!(r"^([1-9][0-9]?) [A-Z]").captures(&passage.text)?[1].parse::<u8>().ok();
    let numbered: Vec<(usize, u8)> =
        passages.iter().enumerate().filter_map(|(at, passage)| Some((at, number(passage)?))).collect();
    for (index, &(at, own)) in numbered.iter().enumerate() {
        let neighbours = [index.wrapping_sub(1), index + 1].map(|near| numbered.get(near));
        if neighbours.into_iter().flatten().any(|near| near.1.abs_diff(own) == 1) {
            passages[at].text.drain(..if own < 10 { 2 } else { 3 });
        }
    }
}
