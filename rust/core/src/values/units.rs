//! Units of measure, so that "2 km" agrees with "2,000 metres" and not with "2 miles".

use crate::once::Once;

use foldhash::HashMap;

use Dimension::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Length,
    Area,
    Mass,
    Volume,
    Time,
    Speed,
    Data,
    DataRate,
    Power,
    Energy,
    Frequency,
    Temperature,
    Share,
    Money,
    Clock,
    Era,
}

/// A place in [`UNITS`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit(u8);

struct Row {
    dimension: Dimension,
    /// Its size in the dimension's base unit. Units with no fixed rate, such as currencies, have NaN.
    factor: f64,
    offset: f64,
    names: &'static str,
}

const fn unit(dimension: Dimension, factor: f64, names: &'static str) -> Row {
    Row { dimension, factor, offset: 0.0, names }
}

const DAY: f64 = 86_400.0;

const UNITS: &[Row] = &[
    unit(Length, 1e-9, "nm nanometre nanometer"),
    unit(Length, 0.001, "mm millimetre millimeter"),
    unit(Length, 0.01, "cm centimetre centimeter"),
    unit(Length, 1.0, "m metre meter"),
    unit(Length, 1000.0, "km kilometre kilometer"),
    unit(Length, 0.0254, "inch inches"),
    unit(Length, 0.3048, "ft foot feet"),
    unit(Length, 0.9144, "yd yard"),
    unit(Length, 1609.344, "mi mile"),
    unit(Area, 4046.86, "acre"),
    unit(Area, 10_000.0, "ha hectare"),
    unit(Mass, 1e-6, "mcg μg microgram"),
    unit(Mass, 0.001, "mg milligram"),
    unit(Mass, 1.0, "g gram"),
    unit(Mass, 1000.0, "kg kilo kilogram"),
    unit(Mass, 1e6, "tonne ton"),
    unit(Mass, 28.3495, "oz ounce"),
    unit(Mass, 453.592, "lb pound"),
    unit(Volume, 0.001, "ml millilitre milliliter"),
    unit(Volume, 1.0, "l litre liter"),
    unit(Volume, 0.004_929, "tsp teaspoon"),
    unit(Volume, 0.014_787, "tbsp tablespoon"),
    unit(Volume, 0.2366, "cup"),
    unit(Volume, 0.4732, "pint"),
    unit(Volume, 0.9464, "quart"),
    unit(Volume, 3.7854, "gal gallon"),
    unit(Time, 0.001, "ms millisecond"),
    unit(Time, 1.0, "sec second"),
    unit(Time, 60.0, "min minute"),
    unit(Time, 3600.0, "h hr hour"),
    unit(Time, DAY, "day"),
    unit(Time, 7.0 * DAY, "week"),
    unit(Time, 30.4375 * DAY, "month"),
    unit(Time, 365.25 * DAY, "yr year"),
    unit(Time, 3652.5 * DAY, "decade"),
    unit(Time, 36_525.0 * DAY, "century centuries"),
    unit(Speed, 1.0, "kph kmh"),
    unit(Speed, 1.609_344, "mph"),
    unit(Speed, 1.852, "knot"),
    unit(Data, 1e3, "kb kib kilobyte"),
    unit(Data, 1e6, "mb mib megabyte"),
    unit(Data, 1e9, "gb gib gigabyte"),
    unit(Data, 1e12, "tb tib terabyte"),
    unit(DataRate, 1e3, "kbps"),
    unit(DataRate, 1e6, "mbps"),
    unit(DataRate, 1e9, "gbps"),
    unit(Power, 1.0, "w watt"),
    unit(Power, 1e3, "kw kilowatt"),
    unit(Power, 1e6, "mw megawatt"),
    unit(Power, 1e9, "gw gigawatt"),
    unit(Energy, 1e3, "kwh"),
    unit(Energy, 1e6, "mwh"),
    unit(Energy, 1e9, "gwh"),
    unit(Frequency, 1.0, "hz hertz"),
    unit(Frequency, 1e3, "khz"),
    unit(Frequency, 1e6, "mhz"),
    unit(Frequency, 1e9, "ghz"),
    unit(Temperature, 1.0, "c celsius centigrade"),
    Row { dimension: Temperature, factor: 5.0 / 9.0, offset: -32.0, names: "f fahrenheit" },
    unit(Share, 1.0, "% percent pct"),
    unit(Money, f64::NAN, "$ dollar usd"),
    unit(Money, f64::NAN, "€ euro eur"),
    unit(Money, f64::NAN, "£ gbp sterling"),
    unit(Money, f64::NAN, "¥ yen yuan jpy"),
    unit(Money, f64::NAN, "₹ rupee inr"),
    unit(Money, f64::NAN, "¢ cent"),
    unit(Clock, f64::NAN, "am"),
    unit(Clock, f64::NAN, "pm"),
    unit(Era, f64::NAN, "bc bce"),
    unit(Era, f64::NAN, "ad ce"),
    // From here on, units that `Unit::common` does not know.
    unit(Data, 1.0, "byte"),
    unit(Time, 14.0 * DAY, "fortnight"),
    unit(Time, DAY, "night"),
    unit(Time, 7.0 * DAY, "wk"),
    unit(Time, 30.4375 * DAY, "mo"),
    unit(Speed, 3.6, "m/s"),
    unit(Energy, 1.0, "wh"),
    unit(Volume, 0.01, "cl centilitre centiliter"),
    unit(Mass, 1e-6, "µg"),
    unit(Volume, 1e-6, "µl μl microlitre microliter"),
    unit(Area, 1e-6, "mm²"),
    unit(Area, 1e-4, "cm²"),
    unit(Area, 1.0, "m² m2 sqm"),
    unit(Area, 1e6, "km² km2"),
    unit(Area, 0.000_645_16, "inch²"),
    unit(Area, 0.092_903, "ft² ft2 sqft"),
    unit(Area, 0.836_127, "yd²"),
    unit(Area, 2_589_988.0, "mi²"),
    unit(Volume, 0.001, "cm³"),
    unit(Volume, 1000.0, "m³ m3"),
    unit(Volume, 28.3168, "ft³"),
    unit(Volume, 764.555, "yd³"),
    unit(Money, f64::NAN, "pence penny"),
    unit(Money, f64::NAN, "¤"),
    unit(Money, f64::NAN, "cad"),
    unit(Money, f64::NAN, "aud"),
    unit(Money, f64::NAN, "nzd"),
    unit(Money, f64::NAN, "sgd"),
    unit(Money, f64::NAN, "mxn peso"),
    unit(Money, f64::NAN, "chf franc"),
    unit(Money, f64::NAN, "kr sek nok dkk krona kronor krone kroner"),
    unit(Money, f64::NAN, "pln zł zloty"),
    unit(Money, f64::NAN, "zar rand"),
    unit(Money, f64::NAN, "brl reais"),
];

impl Unit {
    pub const SECOND: Unit = Unit::starting("sec");
    pub const MINUTE: Unit = Unit::starting("min");
    pub const HOUR: Unit = Unit::starting("h hr");
    pub const DAY: Unit = Unit::starting("day");
    pub const WEEK: Unit = Unit::starting("week");
    pub const MONTH: Unit = Unit::starting("month");
    pub const YEAR: Unit = Unit::starting("yr");
    pub const PERCENT: Unit = Unit::starting("%");
    pub const DOLLAR: Unit = Unit::starting("$");
    pub const STERLING: Unit = Unit::starting("£");
    pub const POUND: Unit = Unit::starting("lb");
    pub const CENT: Unit = Unit::starting("¢");
    pub const PENNY: Unit = Unit::starting("pence");
    /// Money whose currency is not said.
    pub const MONEY: Unit = Unit::starting("¤");
    const FIRST_UNCOMMON: Unit = Unit::starting("byte");

    /// The first unit whose names start with `prefix`.
    const fn starting(prefix: &str) -> Unit {
        let (prefix, mut row, mut at) = (prefix.as_bytes(), 0, 0);
        while at < prefix.len() {
            let names = UNITS[row].names.as_bytes();
            (row, at) = if at < names.len() && names[at] == prefix[at] { (row, at + 1) } else { (row + 1, 0) };
        }
        Unit(row as u8)
    }

    /// `lower` is a word in lower case, or a symbol.
    pub fn named(lower: &str) -> Option<Unit> {
        // Reversed, so that the first unit with a name keeps it.
        static BY_NAME: Once<HashMap<&str, Unit>> = Once::new();
        let by_name = BY_NAME.get_or_init(|| {
            let rows = UNITS.iter().enumerate().rev();
            rows.flat_map(|(at, row)| row.names.split(' ').map(move |name| (name, Unit(at as u8)))).collect()
        });
        let find = |name: &str| by_name.get(name).copied();
        find(lower).or_else(|| find(lower.strip_suffix('s').filter(|singular| singular.len() > 1)?))
    }

    /// As [`Unit::named`], among the units that `details` compares.
    pub fn common(lower: &str) -> Option<Unit> {
        Unit::named(lower).filter(|unit| unit.0 < Unit::FIRST_UNCOMMON.0)
    }

    /// The area or volume that `word` makes of a length: "square" or "cubic" before it, or "²" or "³" after it.
    pub fn raised(self, word: &str) -> Option<Unit> {
        let power = match word {
            "square" | "sq" | "²" | "2" => '²',
            "cubic" | "cu" | "³" | "3" => '³',
            _ => return None,
        };
        Unit::named(&format!("{}{power}", self.name()))
    }

    fn row(self) -> &'static Row {
        &UNITS[usize::from(self.0)]
    }

    pub fn dimension(self) -> Dimension {
        self.row().dimension
    }

    /// Its size in the dimension's base unit: seconds, for time.
    pub fn size(self) -> f64 {
        self.row().factor
    }

    /// A name to write beside a number.
    pub fn name(self) -> &'static str {
        let mut names = self.row().names.split(' ');
        if self.dimension() == Time { names.next_back() } else { names.next() }.unwrap_or("")
    }

    /// Whether they may be one unit. "Pounds" is both a weight and a currency.
    pub fn is_same(self, other: Unit) -> bool {
        self == other || matches!((self, other), (Unit::POUND, Unit::STERLING) | (Unit::STERLING, Unit::POUND))
    }

    /// Whether an amount in one is the same amount in the other, as "$5" may be 5 CAD or 5 of an unsaid currency.
    pub fn may_be(self, other: Unit) -> bool {
        let covers = |wide: Unit, narrow: Unit| match wide {
            Unit::MONEY => narrow.dimension() == Money,
            Unit::DOLLAR => matches!(narrow.row().names, "cad" | "aud" | "nzd" | "sgd" | "mxn peso"),
            _ => false,
        };
        self.is_same(other) || covers(self, other) || covers(other, self)
    }

    /// `value` of this unit, in `other`. NaN if there is no such conversion.
    pub fn convert(self, value: f64, other: Unit) -> f64 {
        let (from, to) = (self.row(), other.row());
        if from.dimension != to.dimension {
            return f64::NAN;
        }
        (value + from.offset) * from.factor / to.factor - to.offset
    }

    /// As [`Unit::convert`], but as people reckon: a month has 30 days, and a year 52 weeks.
    pub fn reckon(self, value: f64, other: Unit) -> f64 {
        let rate = |long: Unit, short: Unit| match (long, short) {
            (Unit::MONTH, Unit::DAY) => Some(30.0),
            (Unit::YEAR, Unit::DAY) => Some(365.0),
            (Unit::YEAR, Unit::WEEK) => Some(52.0),
            _ => None,
        };
        match (rate(self, other), rate(other, self)) {
            (Some(rate), _) => value * rate,
            (_, Some(rate)) => value / rate,
            _ if self.may_be(other) => value,
            _ => self.convert(value, other),
        }
    }
}
