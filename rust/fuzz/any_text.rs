//! The claim splitter, and the readers of tables, JSON and values. Add what it finds to the core's tests.

#![no_main]

#[path = "../core/tests/any_text/properties.rs"]
mod properties;

libfuzzer_sys::fuzz_target!(|data: &[u8]| properties::check(data));
