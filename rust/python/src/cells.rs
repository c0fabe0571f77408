//! A spreadsheet's numbers, as it displays them.

use std::panic::catch_unwind;

use pyo3::prelude::*;
use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// One of Excel's format codes, such as `#,##0.00`.
#[pyclass(frozen, module = "surefoot._native")]
pub struct CellFormat {
    format: Option<NumberFormat>,
    options: FormatOptions,
}

#[pymethods]
impl CellFormat {
    #[new]
    fn new(code: &str, counts_from_1904: bool) -> Self {
        let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let format = catch_unwind(|| NumberFormat::parse(code).ok()).unwrap_or(None);
        Self { format, options: FormatOptions { date_system, ..FormatOptions::default() } }
    }

    /// `None` if the code is not valid, or cannot show this number.
    fn show(&self, number: f64) -> Option<String> {
        let format = self.format.as_ref().filter(|_| number.is_finite())?;
        catch_unwind(|| format.try_format(number, &self.options).ok()).unwrap_or(None)
    }
}
