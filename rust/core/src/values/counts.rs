//! How many rows of a table have what a claim speaks of. The model cannot count, and may see only some of the rows.

use super::Remark;
use super::context::Context;
use super::tables::{Shared, Table, cells, is_total, sharing};
use super::value::{Kind, Role, Value};

const MOST_KINDS: usize = 2;

/// Whether it may be a number of the table's rows, and is not a cell, as the "5 seats" of a column of seats is.
fn may_count_rows(value: &Value, table: &Table) -> bool {
    let Kind::Amount(amount) = value.kind else { return false };
    let is_cell = amount.noun != 0 && table.columns.iter().any(|column| column.cells[0].amount.noun == amount.noun);
    let is_count = amount.role == Role::Measure || amount.is_spelled && amount.role == Role::Bare;
    is_count && !is_cell && amount.unit.is_none() && amount.step == 1.0 && amount.number <= table.rows.len() as f64
}

/// Whether rows repeat what they have under `label`, which they do not with a name or an id.
fn is_category(label: &str, table: &Table, context: &Context) -> bool {
    let mut contents: Vec<&str> = table
        .rows
        .iter()
        .flat_map(|&row| cells(row, context))
        .filter(|cell| cell.0 == label)
        .map(|cell| cell.1)
        .collect();
    contents.sort_unstable();
    contents.windows(2).any(|pair| pair[0] == pair[1])
}

/// "of 4 entries, 3 have state: open, 2 have priority: high, and 1 has both", whatever number the claim gives.
pub fn counts(values: &[Value], tables: &[Table], context: &Context) -> Option<Remark> {
    let table = tables.first().filter(|table| context.given[table.best_row].is_shown)?;
    if !context.says("only all every both none neither many majority")
        && !values.iter().any(|value| may_count_rows(value, table))
    {
        return None;
    }
    let mut kinds = sharing(table, context);
    kinds.retain(|kind| {
        kind.mentioned > 0.6
            && kind.content.contains(char::is_alphabetic)
            && !kind.is_denial()
            && is_category(kind.label, table, context)
    });
    kinds.sort_by(|a, b| b.mentioned.total_cmp(&a.mentioned));
    kinds.truncate(MOST_KINDS);
    let have = |count: usize| format!("{count} {}", if count == 1 { "has" } else { "have" });
    let part = |kind: &Shared| format!("{} {}: {}", have(kind.rows.len()), kind.label, kind.content);
    let mut parts: Vec<String> = kinds.iter().map(part).collect();
    if let [first, second] = &kinds[..]
        && first.label != second.label
    {
        parts.push(format!("and {} both", have(first.rows.iter().filter(|row| second.rows.contains(row)).count())));
    }
    let entries = table.rows.iter().filter(|&&row| !is_total(row, context)).count();
    Some(Remark { text: format!("of {entries} entries, {}", parts.join(", ")), givens: kinds.first()?.rows.clone() })
}
