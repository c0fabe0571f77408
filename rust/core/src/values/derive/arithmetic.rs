//! Searches for one or two steps of arithmetic that give an amount.

use super::contest::{Contest, Outcome};
use super::operands::{Operand, cheapest};
use super::steps::{STEPS, Step, in_unit_of};
use super::{Derivation, Search};
use crate::values::context::Context;
use crate::values::notation;
use crate::values::stated::is_rounding;
use crate::values::units::{Dimension, Unit};
use crate::values::value::{Amount, Hedge, Kind, Role, is_close};

const MOST_OPERANDS: usize = 24;
const MOST_FIRST_STEPS: usize = 160;
const COST_OF_ROUNDING: f32 = 0.6;
const COST_OF_SECOND_STEP: f32 = 0.35;
/// For a result that has no unit, where the claim's value has one.
const COST_OF_UNSAID_UNIT: f32 = 0.4;
/// Chance gives a number up to twelve most easily.
const THRIFT_FOR_SMALL_COUNTS: f32 = 0.3;
/// For a calculation that uses none of the user's own figures, where there are some.
const COST_OF_IGNORING_QUESTION: f32 = 0.3;

/// A calculation, whose operands are indexes into [`Calculator::operands`].
#[derive(Clone, Copy)]
enum Tree {
    Leaf(usize),
    /// A step over two earlier entries of [`Calculator::terms`].
    Node(Step, usize, usize),
}

#[derive(Clone, Copy)]
struct Term {
    amount: Amount,
    cost: f32,
    /// A bit for each operand used.
    used: u32,
    tree: Tree,
}

struct Calculator<'a> {
    wanted: Amount,
    operands: Vec<Operand<'a>>,
    /// The operands, and then the results of first steps.
    terms: Vec<Term>,
    /// The bits of the operands that the user gave, and of those that only convert, such as the 12 months of a year.
    asked: u32,
    factors: u32,
    step_costs: [f32; STEPS.len()],
    contest: Contest<Tree>,
}

/// Numbers that nobody states, where a word calls for them.
fn factors(context: &Context) -> Vec<Operand<'static>> {
    let cued = [
        (12.0, "months", "year yearly annual annually", 0.6),
        (52.0, "weeks", "year yearly annual annually", 1.4),
        (365.0, "days", "year yearly annual annually", 1.8),
        (7.0, "days", "week weekly", 1.2),
        (30.0, "days", "month monthly", 1.8),
        (4.0, "quarters", "quarter quarterly", 1.2),
        (24.0, "hours", "day daily", 2.0),
        (2.0, "", "both twice double doubles doubled pair couple return round half halved partner wife husband", 0.7),
        (3.0, "", "triple tripled", 0.7),
    ];
    let factor = |(number, label, _, cost)| {
        let amount = Amount { role: Role::Measure, ..Amount::whole(number, None) };
        Operand { label, ..Operand::new(Kind::Amount(amount), cost) }
    };
    cued.into_iter().filter(|factor| context.says(factor.2)).map(factor).collect()
}

impl Calculator<'_> {
    fn offer(&mut self, term: &Term) {
        let (amount, wanted) = (&term.amount, &self.wanted);
        let converted = match (amount.unit, wanted.unit) {
            (None, Some(Unit::PERCENT)) | (Some(Unit::PERCENT), None) => None,
            (None, Some(_)) if amount.role == Role::Bare => Some((amount.number, COST_OF_UNSAID_UNIT)),
            (None, None) => Some((amount.number, 0.0)),
            (Some(unit), None) if wanted.may_be_in(unit) => Some((amount.number, 0.3)),
            _ => in_unit_of(amount, wanted),
        };
        let Some((number, doubt)) = converted else { return };
        let ignores_question = self.asked != 0 && term.used & self.asked == 0;
        let cost = term.cost + doubt + if ignores_question { COST_OF_IGNORING_QUESTION } else { 0.0 };
        if cost > self.contest.limit || !self.contest.is_near(number) {
            return;
        }
        let tree = term.tree;
        let rounded = (number / wanted.step).round() * wanted.step;
        if is_close(number, rounded) && (wanted.hedge == Hedge::Exact || is_close(number, wanted.number)) {
            return self.contest.offer(number, cost, is_close(number, wanted.number), || tree);
        }
        // Whole things are counted up or down: 50 people need 7 tables of 8.
        let counts_wholes = matches!(tree, Tree::Node(Step::Quotient, ..))
            && wanted.step == 1.0
            && (wanted.unit.is_none() || wanted.is_of(Dimension::Time));
        let is_share = wanted.unit == Some(Unit::PERCENT);
        if wanted.hedge != Hedge::Exact {
            let grid = wanted.roundness().max(wanted.step).min(self.contest.grid);
            self.contest.offer(
                (number / grid).round() * grid,
                cost + COST_OF_ROUNDING,
                is_rounding(wanted, number),
                || tree,
            );
        } else if counts_wholes {
            for whole in [number.floor(), number.ceil()] {
                self.contest.offer(whole, cost + 2.0 * COST_OF_ROUNDING, whole == wanted.number, || tree);
            }
        } else if is_share || wanted.step != 1.0 || (number - rounded).abs() < 0.002 * number.abs() {
            self.contest.offer(rounded, cost + COST_OF_ROUNDING, is_close(rounded, wanted.number), || tree);
        }
    }

    /// What two operands save for sharing a passage or a label.
    fn kinship(&self, a: &Term, b: &Term) -> f32 {
        let (Tree::Leaf(a), Tree::Leaf(b)) = (a.tree, b.tree) else { return 0.0 };
        let (a, b) = (&self.operands[a], &self.operands[b]);
        let shares_passage = a.givens.len() == 1 && a.givens == b.givens;
        if shares_passage {
            0.3
        } else if !a.label.is_empty() && a.label == b.label {
            0.15
        } else {
            0.0
        }
    }

    /// Every step from the terms at `left` and `right`, in that order.
    fn combine(&mut self, left: usize, right: usize, mut keep: impl FnMut(Term)) {
        let (a, b) = (self.terms[left], self.terms[right]);
        if a.used & b.used != 0 || a.used & !self.factors == 0 {
            return;
        }
        for (step, step_cost) in STEPS.into_iter().zip(self.step_costs) {
            let is_repeated = |term: &Term| matches!(term.tree, Tree::Node(inner, ..) if inner == step);
            let cost = a.cost
                + b.cost
                + if step == Step::Sum && (is_repeated(&a) || is_repeated(&b)) { 0.3 } else { step_cost };
            let cost = cost - self.kinship(&a, &b)
                + if a.used.count_ones() + b.used.count_ones() > 2 { COST_OF_SECOND_STEP } else { 0.0 };
            let misuses_factor = b.used & !self.factors == 0 && !matches!(step, Step::Product | Step::Quotient);
            if cost > self.contest.limit + 0.2
                || misuses_factor
                || step == Step::Sum && left > right && a.used.count_ones() == b.used.count_ones()
                || step == Step::Sum && a.used.count_ones() < b.used.count_ones()
            {
                continue;
            }
            let is_idle =
                b.amount.number == 1.0 && b.amount.unit.is_none() && matches!(step, Step::Product | Step::Quotient);
            if let Some((amount, doubt)) = step
                .apply(&a.amount, &b.amount)
                .filter(|found| !is_idle && found.0.number.is_finite() && found.0.number != 0.0)
            {
                let term =
                    Term { amount, cost: cost + doubt, used: a.used | b.used, tree: Tree::Node(step, left, right) };
                self.offer(&term);
                keep(term);
            }
        }
    }

    fn search(&mut self, context: &Context) {
        let count = self.terms.len();
        let mut first_steps = Vec::new();
        for left in 0..count {
            if self.operands[left].working.is_some() {
                self.offer(&self.terms[left].clone());
            }
            (0..count).for_each(|right| self.combine(left, right, |term| first_steps.push(term)));
        }
        first_steps.retain(|term| term.cost + 0.4 < self.contest.limit);
        first_steps.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        self.terms.extend(first_steps.into_iter().take(MOST_FIRST_STEPS));
        context.spend(self.terms.len() * count * 2);
        let is_product = |term: &Term| matches!(term.tree, Tree::Node(Step::Product, ..));
        for first in count..self.terms.len() {
            for other in 0..first {
                let (a, b) = (&self.terms[first], &self.terms[other]);
                // Beyond two steps, only the bill for two kinds of thing: 2 x $12 + 3 x $8.
                if a.cost + b.cost + 0.1 > self.contest.limit || other >= count && !(is_product(a) && is_product(b)) {
                    continue;
                }
                if other < count {
                    self.combine(first, other, drop);
                    self.combine(other, first, drop);
                } else if let Some((amount, doubt)) =
                    Step::Sum.apply(&a.amount, &b.amount).filter(|_| a.used & b.used == 0)
                {
                    let term = Term {
                        amount,
                        cost: a.cost + b.cost + doubt,
                        used: a.used | b.used,
                        tree: Tree::Node(Step::Sum, other, first),
                    };
                    self.offer(&term);
                }
            }
        }
    }
}

fn write(tree: Tree, terms: &[Term], operands: &[Operand], unit: Option<Unit>, givens: &mut Vec<usize>) -> String {
    match tree {
        Tree::Leaf(at) => {
            givens.extend(&operands[at].givens);
            operands[at].written(unit)
        }
        Tree::Node(step, left, right) => {
            let [a, b] = [left, right].map(|side| {
                let written = write(terms[side].tree, terms, operands, unit, givens);
                let is_bare = match terms[side].tree {
                    Tree::Leaf(_) => true,
                    Tree::Node(Step::Product | Step::Quotient, ..) => step != Step::Quotient || side == left,
                    Tree::Node(Step::Sum | Step::Difference, ..) => {
                        step == Step::Sum || step == Step::Difference && side == left
                    }
                    Tree::Node(..) => false,
                };
                if is_bare { written } else { format!("({written})") }
            });
            step.write(&a, &b)
        }
    }
}

pub fn derive(wanted: &Amount, search: &Search) -> Outcome<Derivation> {
    let is_fit = |operand: &&Operand| {
        operand.amount().is_some_and(|amount| {
            let may_be_alike = amount.unit == wanted.unit
                || amount.unit.is_none() && wanted.unit.is_some_and(|unit| amount.may_be_in(unit));
            let is_itself = operand.working.is_none() && amount.number == wanted.number && may_be_alike;
            !is_itself && amount.number != 0.0 && amount.role != Role::Name
        })
    };
    let mut operands = cheapest(search.operands().filter(is_fit), MOST_OPERANDS);
    let stated = operands.len();
    operands.extend(factors(search.context).into_iter().take(31 - MOST_OPERANDS));
    if wanted.unit == Some(Unit::PERCENT) {
        operands.push(Operand::new(Kind::Amount(Amount::whole(100.0, Some(Unit::PERCENT))), 0.8));
    }
    let bits = |test: &dyn Fn(usize, &Operand) -> bool| {
        operands.iter().enumerate().filter(|(at, operand)| test(*at, operand)).fold(0, |bits, (at, _)| bits | 1 << at)
    };
    let leaf = |(at, operand): (usize, &Operand)| {
        Some(Term { amount: operand.amount()?, cost: operand.cost, used: 1 << at, tree: Tree::Leaf(at) })
    };
    // A wrong figure is about as round as the right one, but "200" has more neighbours than 100 and 300.
    let size = wanted.number.abs();
    let coarsest = 10f64.powf((size / 5.0).log10().floor());
    let grid = wanted
        .roundness()
        .min(if size >= 25.0 * coarsest { 5.0 * coarsest } else { coarsest })
        .max(wanted.step.min(wanted.roundness()));
    let is_small_count = size <= 12.0 && grid >= 1.0 && !wanted.is_of(Dimension::Money);
    let thrift = search.thrift + if is_small_count { THRIFT_FOR_SMALL_COUNTS } else { 0.0 };
    let mut calculator = Calculator {
        wanted: *wanted,
        terms: operands.iter().enumerate().filter_map(leaf).collect(),
        asked: bits(&|_, operand| operand.is_asked),
        factors: bits(&|at, operand| at >= stated && operand.amount().is_some_and(|amount| amount.unit.is_none())),
        step_costs: STEPS.map(|step| step.cost(search.context)),
        contest: Contest::new(wanted.number, grid, (size / 2.0).max(3.0 * grid), thrift),
        operands,
    };
    calculator.search(search.context);
    let Calculator { contest, terms, operands, .. } = calculator;
    let outcome = match contest.outcome() {
        // Nearly any small count has some calculation, whether it is right or wrong.
        Outcome::Guessed(_) if is_small_count => Outcome::Unexplained,
        outcome => outcome,
    };
    outcome.map(|tree, instead| {
        let mut givens = Vec::new();
        let formula = match tree {
            Tree::Leaf(at) => {
                givens.extend(&operands[at].givens);
                operands[at].working.clone().unwrap_or_default()
            }
            _ => write(tree, &terms, &operands, wanted.unit, &mut givens),
        };
        Derivation::new(formula, givens, instead.map(|number| notation::amount(number, wanted.unit)))
    })
}
