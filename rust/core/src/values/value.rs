//! What a value is: an amount, a date or a time of day.

use chrono::{Datelike, NaiveDate};

use super::read::amounts::noun_hash;
use super::units::{Dimension, Unit};
use crate::text::Span;

pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
pub const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
pub const SECONDS_A_DAY: u32 = 86_400;

#[derive(Clone, Debug)]
pub struct Value {
    pub span: Span,
    /// The label of its field, or an empty span.
    pub label: Span,
    pub kind: Kind,
    /// It may be no value at all ("one", "first", "free"), so it can be found but is never missing.
    pub is_doubtful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Amount(Amount),
    Date(Date),
    Time(Time),
    /// The weekdays that "Mon–Fri" or "weekends" covers, one bit each from Monday.
    Weekdays(u16),
    /// The months that "November to March" covers, one bit each from January.
    Months(u16),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Hedge {
    #[default]
    Exact,
    About,
    Above,
    Below,
}

/// What a number does in its sentence.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    /// Nothing says what it counts, so it may be in any unit.
    #[default]
    Bare,
    /// It has a unit, or counts things: "3 seats".
    Measure,
    /// It names a thing, and takes no part in sums: "Room 12", "3rd", the 7 of "KTL-07".
    Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Amount {
    /// Cents and pence are held as hundredths of their currency.
    pub number: f64,
    /// The worth of its last written digit.
    pub step: f64,
    pub unit: Option<Unit>,
    /// The month of "$40 a month".
    pub per: Option<Unit>,
    /// It is so much for each of something: "$18 per seat".
    pub is_rate: bool,
    /// A hash of the word for what it counts, or 0.
    pub noun: u32,
    /// It is written in words, as a figure whose unit is left out seldom is.
    pub is_spelled: bool,
    /// It is the 19 of "19th century".
    pub is_century: bool,
    pub hedge: Hedge,
    pub role: Role,
}

impl Amount {
    pub fn whole(number: f64, unit: Option<Unit>) -> Amount {
        let role = if unit.is_some() { Role::Measure } else { Role::Bare };
        Amount { number, step: 1.0, unit, role, ..Amount::default() }
    }

    pub fn is_of(&self, dimension: Dimension) -> bool {
        self.unit.is_some_and(|unit| unit.dimension() == dimension)
    }

    /// Whether an amount with no unit may be meant in `unit`, as "21 degrees" may be in either scale.
    pub fn may_be_in(&self, unit: Unit) -> bool {
        self.role == Role::Bare || unit.dimension() == Dimension::Temperature && self.noun == noun_hash("degrees")
    }

    pub fn is_year(&self) -> bool {
        self.unit.is_none() && self.role == Role::Name && (1900.0..2100.0).contains(&self.number)
    }

    /// The same number in `unit`, with cents and pence turned into their currency.
    pub fn with_unit(self, unit: Unit) -> Amount {
        let (unit, parts) = match unit {
            Unit::CENT => (Unit::MONEY, 100.0),
            Unit::PENNY => (Unit::STERLING, 100.0),
            _ => (unit, 1.0),
        };
        Amount { number: self.number / parts, step: self.step / parts, unit: Some(unit), role: Role::Measure, ..self }
    }

    /// The largest round number that it is a multiple of: 50 for 350, and 0.01 for 3.99.
    pub fn roundness(&self) -> f64 {
        let divides = |size: f64| is_close((self.number / size).round() * size, self.number);
        let sizes = (-2..13).rev().flat_map(|power| [5.0, 1.0].map(|digit| digit * 10f64.powi(power)));
        sizes.filter(|&size| size <= self.number.abs()).find(|&size| divides(size)).unwrap_or(self.step)
    }
}

/// Equal, but for the error of floating point.
pub fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-12 * a.abs().max(b.abs()) + 1e-12
}

/// A date, without the parts that were not said.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Date {
    pub year: Option<i32>,
    pub month: Option<u32>,
    pub day: Option<u32>,
    /// As written, from 0 for Monday.
    pub weekday: Option<u32>,
    /// Day and month may be the other way round, as in 03/04/2027.
    pub is_ambiguous: bool,
}

impl Date {
    pub fn of(day: NaiveDate) -> Date {
        Date { year: Some(day.year()), month: Some(day.month()), day: Some(day.day()), ..Date::default() }
    }

    /// Its day in the calendar, in `year` unless it has its own.
    pub fn in_year(&self, year: Option<i32>) -> Option<NaiveDate> {
        NaiveDate::from_ymd_opt(self.year.or(year)?, self.month?, self.day?)
    }

    pub fn readings(self) -> impl Iterator<Item = Date> {
        std::iter::once(self).chain(self.is_ambiguous.then_some(Date { month: self.day, day: self.month, ..self }))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    /// Since midnight.
    pub seconds: u32,
    /// It may be twelve hours later, as "7:30" may.
    pub is_ambiguous: bool,
}

impl Time {
    pub fn readings(self) -> impl Iterator<Item = u32> {
        let other = (self.seconds + SECONDS_A_DAY / 2) % SECONDS_A_DAY;
        std::iter::once(self.seconds).chain(self.is_ambiguous.then_some(other))
    }
}
