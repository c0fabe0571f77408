//! The rows and columns among the given passages.

use super::context::Context;
use super::units::Unit;
use super::value::{Amount, Role, Value};

const MOST_TABLES: usize = 4;
const MOST_COLUMNS: usize = 24;
const MOST_SHARED: usize = 32;

pub struct Cell<'a> {
    /// The index of its passage.
    pub row: usize,
    pub value: &'a Value,
    /// In the column's unit.
    pub amount: Amount,
}

pub struct Column<'a> {
    pub label: &'a str,
    pub unit: Option<Unit>,
    pub cells: Vec<Cell<'a>>,
}

pub struct Table<'a> {
    /// Indexes of passages.
    pub rows: Vec<usize>,
    /// The row that best matches the claim.
    pub best_row: usize,
    pub columns: Vec<Column<'a>>,
}

fn columns<'a>(rows: &[usize], context: &Context<'a>) -> Vec<Column<'a>> {
    let mut found: Vec<Column> = Vec::new();
    for &row in rows {
        for value in context.given[row].values.list.iter().filter(|value| !value.is_doubtful) {
            let Some(amount) = context.amount(row, value).filter(|amount| amount.role != Role::Name) else { continue };
            // The items of a list have labels of their own, or none, so their units make the columns.
            let label = if context.given[row].values.fields.len() > 1 { context.text(row, &value.label) } else { "" };
            let in_unit = |unit: Option<Unit>| match (amount.unit, unit) {
                (Some(from), Some(to)) => Some(from.reckon(amount.number, to)).filter(|number| number.is_finite()),
                (from, to) => (from == to).then_some(amount.number),
            };
            let column = found
                .iter_mut()
                .filter(|column| column.label == label)
                .find_map(|column| Some((in_unit(column.unit)?, column)));
            if let Some((number, column)) = column {
                if column.cells.last().is_some_and(|cell| cell.row != row) {
                    column.cells.push(Cell { row, value, amount: Amount { number, unit: column.unit, ..amount } });
                }
            } else if found.len() < MOST_COLUMNS {
                found.push(Column { label, unit: amount.unit, cells: vec![Cell { row, value, amount }] });
            }
        }
    }
    found.retain(|column| column.cells.len() > 1);
    found
}

/// The tables that best match the claim, best first.
pub fn tables<'a>(context: &Context<'a>) -> Vec<Table<'a>> {
    let mut rows: Vec<(usize, usize)> =
        context.given.iter().enumerate().filter_map(|(at, passage)| Some((passage.table?, at))).collect();
    rows.sort_unstable();
    let by_relevance = |a: &usize, b: &usize| context.relevance(*b).total_cmp(&context.relevance(*a));
    let table = |rows: &[(usize, usize)]| {
        let rows: Vec<usize> = rows.iter().map(|row| row.1).collect();
        Some(Table { best_row: rows.iter().copied().min_by(by_relevance)?, rows, columns: Vec::new() })
    };
    let mut found: Vec<Table> =
        rows.chunk_by(|a, b| a.0 == b.0).filter(|rows| rows.len() > 1).filter_map(table).collect();
    found.sort_by(|a, b| by_relevance(&a.best_row, &b.best_row));
    found.truncate(MOST_TABLES);
    for table in &mut found {
        table.columns = columns(&table.rows, context);
    }
    found
}

/// The label and content of each field of a row.
pub fn cells<'a>(row: usize, context: &Context<'a>) -> impl Iterator<Item = (&'a str, &'a str)> {
    let fields = context.given[row].values.fields.iter().take(MOST_COLUMNS);
    fields.map(move |field| (context.text(row, &field.label), context.text(row, &field.content).trim_end_matches('.')))
}

/// What a row is about: the content of its name, or else of its first field with words, or else its only label.
pub fn row_name<'a>(row: usize, context: &Context<'a>) -> &'a str {
    let is_short = |name: &&str| name.len() <= 40 && name.contains(char::is_alphabetic);
    let with_label =
        |names: &[&str]| cells(row, context).find(|cell| names.iter().any(|name| cell.0.eq_ignore_ascii_case(name)));
    let name = match cells(row, context).count() {
        1 => cells(row, context).next().map(|cell| cell.0),
        _ => with_label(&["name", "title", "description"])
            .map(|cell| cell.1)
            .or_else(|| cells(row, context).map(|cell| cell.1).find(is_short)),
    };
    name.filter(is_short).unwrap_or("")
}

/// Whether a row sums up the others.
pub fn is_total(row: usize, context: &Context) -> bool {
    row_name(row, context).to_ascii_lowercase().contains("total")
}

/// The rows that have one content under one label.
pub struct Shared<'a> {
    pub label: &'a str,
    pub content: &'a str,
    pub rows: Vec<usize>,
    /// As [`Context::mentioned`], of the content or, for a yes or a no, of the label.
    pub mentioned: f32,
}

fn is_one_of(content: &str, words: &[&str]) -> bool {
    words.iter().any(|word| content.eq_ignore_ascii_case(word))
}

impl Shared<'_> {
    pub fn is_denial(&self) -> bool {
        is_one_of(self.content, &["no", "false"])
    }
}

/// The rows that have each content that the claim or the question mentions.
pub fn sharing<'a>(table: &Table, context: &Context<'a>) -> Vec<Shared<'a>> {
    let mut found: Vec<Shared> = Vec::new();
    for &row in &table.rows {
        for (label, content) in cells(row, context).filter(|cell| cell.1.len() <= 30) {
            if let Some(shared) = found.iter_mut().find(|shared| (shared.label, shared.content) == (label, content)) {
                shared.rows.push(row);
            } else if found.len() < MOST_SHARED {
                let is_flag = is_one_of(content, &["yes", "true", "no", "false"]);
                let mentioned = context.mentioned(if is_flag { label } else { content });
                found.extend((mentioned >= 0.5).then(|| Shared { label, content, rows: vec![row], mentioned }));
            }
        }
    }
    found
}
