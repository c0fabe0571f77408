//! `surefoot._native`: converts arguments, releases the GIL and calls the core.

mod cells;
mod checks;
mod claims;
mod copying;
mod evidence;
mod facts;
mod halting;
mod kernels;
mod memories;
mod ort_ops;
mod tags;
mod vectors;
mod wording;

// `copying` and `vectors::shared` are safe only under the GIL.
#[pyo3::pymodule(gil_used = true)]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::cells::CellFormat;
    #[pymodule_export]
    use crate::checks::{blocking_checks, classify_relation, recommend_outcome, worst_statuses};
    #[pymodule_export]
    use crate::claims::{ClaimStream, SkippedSpan, Split, WrittenClaim, is_foreign, split_claims, split_sentences};
    #[pymodule_export]
    use crate::copying::{deep_copy, is_unchanged};
    #[pymodule_export]
    use crate::evidence::{Brief, Change, Document, Place, Sources, key_words};
    #[pymodule_export]
    use crate::halting::{HaltMachine, ScoreHistory, halts_alone};
    #[pymodule_export]
    use crate::kernels::{apply_linear, instruction_set, pack_linear};
    #[pymodule_export]
    use crate::memories::scan_memories;
    #[pymodule_export]
    use crate::tags::{TagScanner, parse_tags};
    #[pymodule_export]
    use crate::vectors::live::LiveVectors;
    #[pymodule_export]
    use crate::wording::{Statement, WordingMatch, match_wording, restate_claims};

    #[pymodule_export]
    const PANEL: usize = surefoot_core::kernels::PANEL;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_init]
    fn init(module: &Bound<PyModule>) -> PyResult<()> {
        surefoot_core::text::language::prepare();
        crate::facts::register(module)?;
        crate::vectors::register(module)
    }
}
