mod counts;
mod derived;
mod properties;
mod ranks;
mod stated;

use surefoot_core::values::{Given, Status, Values, Worked, work_out};

/// Every passage is relevant and shown. Those with several fields are the rows of one table.
fn worked(claim: &str, earlier: &str, question: &str, passages: &[impl AsRef<str>]) -> Worked {
    let values: Vec<Values> = passages.iter().map(|text| Values::read(text.as_ref())).collect();
    let given: Vec<Given> = passages
        .iter()
        .map(AsRef::as_ref)
        .zip(&values)
        .map(|(text, values)| Given {
            text,
            values,
            table: text.contains("; ").then_some(0),
            relevance: 1.0,
            is_shown: true,
        })
        .collect();
    work_out(claim, earlier, question, &given)
}

/// The status of the claim's last value.
fn status(claim: &str, question: &str, passages: &[impl AsRef<str>]) -> Status {
    worked(claim, "", question, passages).findings.pop().unwrap_or_else(|| panic!("no value in {claim:?}")).status
}
