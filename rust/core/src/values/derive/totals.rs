//! What whole tables and lists give: counts, totals and means.

use super::operands::{Operand, cost_of_passage};
use super::steps::{Step, in_unit_of};
use crate::values::context::Context;
use crate::values::notation;
use crate::values::tables::{Cell, Column, Shared, Table, cells, is_total, row_name, sharing};
use crate::values::units::Dimension;
use crate::values::value::{Amount, Hedge, Kind, Role};

const MOST_GROUPS: usize = 8;

/// Some rows of a table that belong together.
struct Group {
    rows: Vec<usize>,
    /// Which they are: " with status: open". Empty for all of them.
    which: String,
    cost: f32,
}

/// The rows that share the content of a field, unless that is all of them.
fn alike(table: &Table, context: &Context) -> Vec<Group> {
    let group = |shared: Shared| Group {
        which: format!(" with {}: {}", shared.label, shared.content),
        cost: if shared.is_denial() { 0.9 } else { 0.1 },
        rows: shared.rows,
    };
    let groups = sharing(table, context).into_iter().map(group);
    groups.filter(|group| (2..table.rows.len()).contains(&group.rows.len())).collect()
}

/// The rows on either side of a figure that the question gives.
fn beyond_limits(table: &Table, context: &Context) -> Vec<Group> {
    let mut found = Vec::new();
    for value in context.asked.list.iter().take(8) {
        let Kind::Amount(limit) = value.kind else { continue };
        let (word, sign) = match limit.hedge {
            Hedge::Above => ("over", 1.0),
            Hedge::Below => ("under", -1.0),
            _ => continue,
        };
        for column in &table.columns {
            let is_beyond =
                |amount: &Amount| in_unit_of(amount, &limit).is_some_and(|found| (found.0 - limit.number) * sign > 0.0);
            let rows: Vec<usize> =
                column.cells.iter().filter(|cell| is_beyond(&cell.amount)).map(|cell| cell.row).collect();
            if (1..column.cells.len()).contains(&rows.len()) {
                found.push(Group {
                    rows,
                    which: format!(" with {} {word} {}", column.label, notation::amount(limit.number, limit.unit)),
                    cost: 0.3,
                });
            }
        }
    }
    found
}

fn groups(table: &Table, context: &Context) -> Vec<Group> {
    let rows: Vec<usize> = table.rows.iter().copied().filter(|&row| !is_total(row, context)).collect();
    let named: Vec<usize> =
        rows.iter().copied().filter(|&row| context.mentioned(row_name(row, context)) >= 0.6).collect();
    let named =
        (2..rows.len()).contains(&named.len()).then(|| Group { rows: named, which: " named".into(), cost: 0.4 });
    let all = Group { rows, which: String::new(), cost: 0.3 };
    [all]
        .into_iter()
        .chain(named)
        .chain(alike(table, context))
        .chain(beyond_limits(table, context))
        .take(MOST_GROUPS)
        .collect()
}

fn total(column: &Column, group: &Group, cost: f32, context: &Context) -> Vec<Operand<'static>> {
    let cells: Vec<&Cell> = column.cells.iter().filter(|cell| group.rows.binary_search(&cell.row).is_ok()).collect();
    let [Cell { amount: first, .. }, _, ..] = cells[..] else { return Vec::new() };
    let sum: f64 = cells.iter().map(|cell| cell.amount.number).sum();
    let rows: Vec<usize> = cells.iter().map(|cell| cell.row).collect();
    let parts = if cells.len() <= 6 {
        cells.iter().map(|cell| notation::amount(cell.amount.number, column.unit)).collect::<Vec<_>>().join(" + ")
    } else {
        format!("the sum of {} rows", cells.len())
    };
    let which = if group.which == " named" { "" } else { &group.which };
    let working = notation::labelled(parts, &format!("{}{which}", column.label));
    let cost = cost - 0.4 * context.mentioned(column.label);
    let mean = context.says("average averages averaged averaging mean").then(|| {
        let amount = Amount { number: sum / cells.len() as f64, ..*first };
        Operand::worked(
            amount,
            cost,
            format!("the mean of {}", working.replace(" + ", ", ").replace("the sum of ", "")),
            rows.clone(),
        )
    });
    let total = Operand::worked(Amount { number: sum, ..*first }, cost + Step::Sum.cost(context), working, rows);
    [total].into_iter().chain(mean).collect()
}

/// The bill for rows that each have a quantity and a price.
fn bill(table: &Table, cost: f32) -> Option<Operand<'static>> {
    let is_quantity = |column: &&Column| ["qty", "quantity"].iter().any(|name| column.label.eq_ignore_ascii_case(name));
    let counts = table.columns.iter().find(is_quantity)?;
    let is_price =
        |column: &&Column| column.cells[0].amount.is_of(Dimension::Money) && column.cells.len() == counts.cells.len();
    let prices = table.columns.iter().find(is_price)?;
    let sum =
        counts.cells.iter().zip(&prices.cells).map(|(count, price)| count.amount.number * price.amount.number).sum();
    let working = format!("the sum of {} x {}", counts.label, prices.label);
    Some(Operand::worked(Amount::whole(sum, prices.unit), cost + 0.8, working, table.rows.clone()))
}

fn count(number: usize, cost: f32, working: String, givens: Vec<usize>) -> Operand<'static> {
    Operand::worked(Amount { role: Role::Measure, ..Amount::whole(number as f64, None) }, cost, working, givens)
}

/// How many things the "A, B and C" of a text lists.
fn listed_things(list: &str) -> usize {
    let (before, _) = list.rsplit_once(" and ").or_else(|| list.rsplit_once(" or ")).unwrap_or((list, ""));
    before.trim_end_matches(',').matches(", ").count() + 1 + usize::from(before.len() < list.len())
}

/// The length of the list in each field of a passage, or else in its text.
fn list_lengths(passage: usize, context: &Context) -> Vec<Operand<'static>> {
    let mut lists: Vec<(&str, &str)> = cells(passage, context).collect();
    if lists.is_empty() {
        lists.push(("", context.given[passage].text));
    }
    let length = |(label, list): (&str, &str)| {
        let things = Some(listed_things(list)).filter(|&things| things > 2 || things == 2 && !label.is_empty())?;
        let working = notation::labelled("the number of things listed".into(), label);
        let cost = cost_of_passage(passage, context) + 1.4 - 0.6 * context.mentioned(label);
        Some(count(things, cost, working, vec![passage]))
    };
    lists.into_iter().filter_map(length).collect()
}

pub fn totals(tables: &[Table], context: &Context) -> Vec<Operand<'static>> {
    let mut found = Vec::new();
    for table in tables {
        let cost = cost_of_passage(table.best_row, context);
        for group in groups(table, context) {
            context.spend(group.rows.len() * table.columns.len());
            found.extend(table.columns.iter().flat_map(|column| total(column, &group, cost + group.cost, context)));
            let working = format!("the number of entries{}", group.which);
            found.push(count(group.rows.len(), cost + group.cost + 0.6, working, group.rows));
        }
        found.extend(bill(table, cost));
    }
    let relevant = (0..context.given.len()).filter(|&at| context.relevance(at) >= 0.7);
    found.extend(relevant.take(8).flat_map(|at| list_lengths(at, context)));
    found
}
