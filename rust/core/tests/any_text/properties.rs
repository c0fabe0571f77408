//! What holds for every answer and every source. The seeded test and the fuzzer both run it.

use surefoot_core::claims::{Stream, split};
use surefoot_core::evidence::{Request, Source, Sources};
use surefoot_core::text::language::is_foreign;
use surefoot_core::wording::{matched, statements};

/// Pieces of tables, JSON, values and markup, between which is `¦`.
const PIECES: &str = "|¦|---|¦ | ¦\n¦\n\n¦\r\n¦\t¦,¦;¦: ¦\"¦\\¦\\u¦{¦}¦[¦]¦null¦true¦\"a\": ¦\"total_cents\": ¦\"date\": ¦- ¦1. ¦# ¦```¦```json\n¦`¦\
    ~~¦**¦<s>¦</s>¦<sup>¦</sup>¦<sub>¦</sub>¦\\frac{1}{0}¦&frac12;¦[ ]¦[x]¦☐¦☒¦✓¦❌¦[1]¦(¦)¦. ¦? ¦0¦1¦12¦31¦60¦1,000¦0.5¦\
    99999999999999999999¦1e308¦-¦−¦/¦:¦%¦$¦€¦ cents¦ km¦ days¦ hours¦ months¦ years¦ am¦ pm¦2024-02-29¦0000-00-00¦9999-12-31¦\
    T24:60:00Z¦+14:00¦ May ¦Friday¦ half ¦ twenty¦ million¦ a third¦ to ¦ each¦ total ¦ after ¦ before ¦ off¦ most ¦ per ¦How many ¦\
    Yes¦The price is ¦https://a.example/¦--all¦A-17¦é¦İ¦ß¦½¦²¦塔¦。¦🎉¦\u{200b}¦\u{feff}¦\u{fdd0}¦\u{a0}";

/// A byte under 128 is itself, and any other stands for a piece.
pub fn text_of(bytes: &[u8]) -> String {
    let pieces: Vec<&str> = PIECES.split('¦').collect();
    let piece = |byte: u8| pieces[usize::from(byte - 128) % pieces.len()].to_owned();
    bytes.iter().map(|&byte| if byte < 128 { char::from(byte).to_string() } else { piece(byte) }).collect()
}

/// `data` is a source, an answer and a question, with a zero byte after each.
pub fn check(data: &[u8]) {
    let mut texts = data.splitn(3, |&byte| byte == 0).map(text_of);
    let source = texts.next().unwrap_or_default();
    let (answer, question) = (texts.next().unwrap_or_else(|| source.clone()), texts.next().unwrap_or_default());

    let sources = Sources::new([Source::read(&source)]);
    for passage in sources.passages() {
        assert!(source.get(passage.span.clone()).is_some(), "{source:?}");
    }
    let claims = split(&answer, Some(&question), true).claims;
    let mut stream = Stream::new(Some(&question), usize::MAX, true);
    answer.chars().for_each(|c| stream.feed(c.encode_utf8(&mut [0; 4])));
    stream.finish();
    assert_eq!(stream.take().claims, claims, "{answer:?}");
    for claim in &claims {
        assert!(answer.get(claim.span.clone()).is_some(), "{answer:?}");
        for part in &claim.parts {
            let references = &claim.references;
            sources.brief(Request { claim: part, question: &question, earlier: "", references, bytes: 600 });
            matched(&sources, part, "", true);
        }
    }
    statements(&answer, Some(&question));
    is_foreign(&answer);
}
