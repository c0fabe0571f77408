//! The parts of surefoot that need no interpreter. Offsets count bytes, except in [`tags`].

/// A regular expression that is joined from its parts and compiled on first use.
macro_rules! pattern {
    ($($part:expr),+ $(,)?) => {{
        static COMPILED: $crate::once::Once<regex::Regex> = $crate::once::Once::new();
        COMPILED.get_or_init(|| regex::Regex::new(&[$(&*$part),+].concat()).expect("a valid pattern"))
    }};
}

/// Whether a word is in a list that is written as one string, with spaces between its words.
macro_rules! listed {
    ($word:expr, $list:expr) => {{
        static WORDS: $crate::once::Once<foldhash::HashSet<&str>> = $crate::once::Once::new();
        WORDS.get_or_init(|| $list.split_whitespace().collect()).contains::<str>($word)
    }};
}

pub mod checks;
pub mod claims;
mod cpu;
pub mod details;
pub mod evidence;
pub mod halting;
pub mod kernels;
pub mod lexical;
mod once;
pub mod passages;
pub mod tags;
pub mod text;
pub mod values;
pub mod vectors;
pub mod wording;
