//! Marks the highest and lowest cells of a table, since a small model cannot sort a column for itself.

use chrono::Datelike;

use super::Rank;
use super::context::Context;
use super::read::labels::label_words;
use super::tables::{Table, is_total};
use super::units::Dimension;
use super::value::{Kind, Role, Value};

const MOST_COLUMNS: usize = 3;
/// A place that more cells share than this tells nothing.
const MOST_TIED: usize = 3;

/// Words that compare rows, and the dimension and labels that they speak of.
const COMPARISONS: [(&str, Option<Dimension>, &str); 7] = [
    (
        "cheapest cheaper affordable priciest pricier expensive dearest dearer costliest",
        Some(Dimension::Money),
        "price cost fee fare rent rate amount total premium",
    ),
    (
        "shortest shorter quickest quicker fastest faster longest longer slowest slower",
        Some(Dimension::Time),
        "duration time length wait",
    ),
    ("closest closer nearest nearer farthest furthest farther", Some(Dimension::Length), "distance walk"),
    ("lightest lighter heaviest heavier", Some(Dimension::Mass), "weight"),
    ("coldest colder coolest cooler warmest warmer hottest hotter", Some(Dimension::Temperature), "temp temperature"),
    ("smallest smaller largest larger biggest bigger", None, "size capacity area amount"),
    ("lower fewer higher greater worst best top bottom peak peaked second third", None, ""),
];
const IN_TIME: &str = "earliest earlier soonest sooner latest later newest newer oldest older youngest younger recent
                       recently first last longest";

/// The values of a column that can be put in order, each with its passage and its size.
struct Series<'a> {
    label: &'a str,
    /// How likely it is to be the column that is meant.
    fit: f32,
    /// The words for its greatest and its least.
    ends: [&'static str; 2],
    cells: Vec<(usize, &'a Value, f64)>,
}

fn has_superlative(context: &Context) -> bool {
    let is_superlative = |word: &str| {
        word.len() > 5
            && word.ends_with("est")
            && !listed!(word, "interest request suggest forest harvest contest invest honest modest manifest protest")
    };
    let is_limit = context.claim.contains("at least") || context.claim.contains("at most");
    context.words().any(is_superlative) || context.says("most least") && !is_limit
}

fn amounts<'a>(table: &Table<'a>, context: &Context<'a>) -> Vec<Series<'a>> {
    let said: Vec<_> = COMPARISONS.iter().filter(|comparison| context.says(comparison.0)).collect();
    if said.is_empty() && !has_superlative(context) {
        return Vec::new();
    }
    let series = table.columns.iter().map(|column| {
        let words = label_words(column.label);
        let has_label = said.iter().flat_map(|each| each.2.split(' ')).any(|label| words.iter().any(|w| w == label));
        let has_dimension = said.iter().filter_map(|each| each.1).any(|its| column.cells[0].amount.is_of(its));
        // The 30 of "account: Notice 30" is part of a name.
        let cells = column.cells.iter().filter(|cell| {
            cell.amount.role != Role::Bare || context.text(cell.row, &(0..cell.value.span.start)).ends_with(": ")
        });
        Series {
            label: column.label,
            fit: context.mentioned(column.label) + 0.6 * f32::from(has_label) + f32::from(has_dimension),
            ends: ["highest", "lowest"],
            cells: cells.map(|cell| (cell.row, cell.value, cell.amount.number)).collect(),
        }
    });
    series.collect()
}

/// Without their years, December may come before January.
fn moment(value: &Value) -> Option<f64> {
    match value.kind {
        Kind::Date(date) if !date.is_ambiguous => Some(date.in_year(None)?.num_days_from_ce().into()),
        Kind::Amount(amount) if amount.is_year() && !value.is_doubtful => Some(amount.number),
        _ => None,
    }
}

fn dates<'a>(table: &Table<'a>, context: &Context<'a>) -> Vec<Series<'a>> {
    let mut found: Vec<Series> = Vec::new();
    for &row in table.rows.iter().filter(|_| context.says(IN_TIME)) {
        for value in context.given[row].values.list.iter().filter(|value| !value.label.is_empty()) {
            let (label, Some(size)) = (context.text(row, &value.label), moment(value)) else { continue };
            if let Some(series) = found.iter_mut().find(|series| series.label == label) {
                series.cells.push((row, value, size));
            } else if found.len() < MOST_COLUMNS {
                let fit = 0.5 + context.mentioned(label);
                found.push(Series { label, fit, ends: ["latest", "earliest"], cells: vec![(row, value, size)] });
            }
        }
    }
    // A row that lacks a date, or writes it another way, may be the latest.
    found.retain(|series| {
        let is_year = |cell: &(usize, &Value, f64)| matches!(cell.1.kind, Kind::Amount(_));
        series.cells.iter().map(|cell| cell.0).eq(table.rows.iter().copied())
            && series.cells.iter().all(|cell| is_year(cell) == is_year(&series.cells[0]))
    });
    found
}

/// The cells within `depth` places of either end, the ends first.
fn mark(series: &Series, depth: usize, is_needed: bool) -> Vec<Rank> {
    let mut sizes: Vec<f64> = series.cells.iter().map(|cell| cell.2).collect();
    sizes.sort_by(f64::total_cmp);
    let placed = series.cells.iter().filter_map(|&(passage, value, size)| {
        let below = sizes.partition_point(|&other| other < size);
        let above = sizes.len() - sizes.partition_point(|&other| other <= size);
        let tied = sizes.len() - below - above;
        let is_high = above == 0 || below > 0 && above < depth;
        let (place, end) = if is_high { (above, series.ends[0]) } else { (below, series.ends[1]) };
        (place < depth && tied <= MOST_TIED && tied < sizes.len()).then(|| {
            let text = format!("{}{}{end}", if tied > 1 { "joint " } else { "" }, ["", "second ", "third "][place]);
            (place, Rank { passage, span: value.span.clone(), text, is_needed })
        })
    });
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by_key(|found| found.0);
    placed.into_iter().map(|found| found.1).collect()
}

/// The ranks in the columns that a comparison in the claim or the question may speak of. The model chooses among them.
pub fn ranks<'a>(tables: &[Table<'a>], context: &Context<'a>) -> Vec<Rank> {
    let shown = tables.iter().filter(|table| context.given[table.best_row].is_shown);
    let mut all: Vec<Series> =
        shown.flat_map(|table| [amounts(table, context), dates(table, context)]).flatten().collect();
    for series in &mut all {
        series.cells.retain(|cell| !is_total(cell.0, context));
    }
    all.retain(|series| series.cells.len() > 1);
    all.sort_by(|a, b| b.fit.total_cmp(&a.fit));
    let depth = if context.says("third 3rd") { 3 } else { 1 + usize::from(context.says("second 2nd next runner")) };
    let best = all.iter().take(MOST_COLUMNS).enumerate();
    best.flat_map(|(at, series)| mark(series, depth, at == 0 && series.fit >= 0.5)).collect()
}
