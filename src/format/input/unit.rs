//! The unit that a header gives a column.

use std::f64::consts::PI;
use std::fmt;

use super::{AngleUnit, excerpt};

#[derive(Debug, Clone, Copy, PartialEq)]
enum Quantity {
    Length,
    Angle,
    Pixels,
    Arbitrary,
}

/// Each unit's names, and its size: in nanometres, or in milliarcseconds.
/// Those make nearly every size a whole number, and so most ratios exact.
const KNOWN: [(&[&str], Quantity, f64); 21] = [
    (&["px", "pix", "pixel", "pixels"], Quantity::Pixels, 1.0),
    (&["a.u.", "arb. units"], Quantity::Arbitrary, 1.0),
    (&["Å", "å", "angstrom"], Quantity::Length, 0.1),
    (&["nm"], Quantity::Length, 1.0),
    (&["µm", "μm", "um", "micron", "microns"], Quantity::Length, 1e3),
    (&["mm"], Quantity::Length, 1e6),
    (&["cm"], Quantity::Length, 1e7),
    (&["inch", "in", "inches"], Quantity::Length, 2.54e7),
    (&["ft", "feet"], Quantity::Length, 3.048e8),
    (&["m", "metres", "meters"], Quantity::Length, 1e9),
    (&["km"], Quantity::Length, 1e12),
    (&["au"], Quantity::Length, 1.495978707e20),
    (&["pc"], Quantity::Length, 3.085677581491367e25),
    (&["kpc"], Quantity::Length, 3.085677581491367e28),
    (&["Mpc", "mpc"], Quantity::Length, 3.085677581491367e31),
    (&["mas"], Quantity::Angle, 1.0),
    (&["arcsec"], Quantity::Angle, 1e3),
    (&["arcmin"], Quantity::Angle, 6e4),
    (&["deg", "degs", "degree", "degrees", "°", "º"], Quantity::Angle, 3.6e6),
    (&["mrad"], Quantity::Angle, 6.48e5 / PI),
    (&["rad", "rads", "radian", "radians"], Quantity::Angle, 6.48e8 / PI),
];

#[derive(Debug, Clone, PartialEq)]
pub struct Unit {
    name: String,
    /// `None` for a unit that is known only by its name.
    measure: Option<(Quantity, f64)>,
}

impl Unit {
    /// The unit that `text` names, with or without brackets, if it is a known one.
    pub fn known(text: &str) -> Option<Self> {
        let text = text.trim_matches(['(', ')', '[', ']', ' ']).to_lowercase();
        let &(names, quantity, size) = KNOWN.iter().find(|(names, ..)| names.contains(&&*text))?;
        Some(Self { name: names[0].to_owned(), measure: Some((quantity, size)) })
    }

    /// The unit that `text` names, where nothing but a unit can stand.
    pub fn declared(text: &str) -> Self {
        Self::known(text).unwrap_or_else(|| Self { name: text.to_owned(), measure: None })
    }

    /// The unit that `text` names, if it is a known one or the square of one.
    pub fn known_or_square(text: &str) -> Option<Self> {
        let unit = Self::declared(text);
        unit.square_root().as_ref().unwrap_or(&unit).measure.is_some().then_some(unit)
    }

    /// A column's name without its unit, and that: from `Angle (deg)`, `x [mm]` or `theta_deg`.
    pub fn split_off(name: &str) -> Option<(&str, Self)> {
        if let Some(stem) = name.strip_suffix('°') {
            return Some((stem.trim_end_matches(['/', ' ']), Self::known("°")?));
        }
        let is_bracketed = name.ends_with([')', ']']);
        let marks: &[char] = if is_bracketed { &['(', '['] } else { &['_', '/', ' '] };
        let (stem, unit) = name.rsplit_once(marks)?;
        if is_bracketed {
            return Some((stem, Self::known_or_square(unit.trim_end_matches([')', ']']))?));
        }
        // `x_in` is as likely to go with `x_out`.
        Some((stem, Self::known(unit).filter(|_| !unit.eq_ignore_ascii_case("in"))?))
    }

    /// The unit whose square this is, as in `mm2`, `mm^2` or `pixel**2`.
    pub fn square_root(&self) -> Option<Self> {
        let root = self.name.strip_suffix(['2', '²'])?;
        Some(Self::declared(root.trim_end_matches(['^', '*'])))
    }

    /// Degrees or radians, if it is either.
    pub fn as_angle_unit(&self) -> Option<AngleUnit> {
        match self.name.as_str() {
            "deg" => Some(AngleUnit::Degrees),
            "rad" => Some(AngleUnit::Radians),
            _ => None,
        }
    }

    /// How to put a number in this unit into `other`, if the two measure the same thing.
    pub fn conversion_to(&self, other: &Self) -> Option<Conversion> {
        if self == other {
            return Some(Conversion::NONE);
        }
        let (quantity, size) = self.measure?;
        let (other_quantity, other_size) = other.measure?;
        (quantity == other_quantity).then(|| match size >= other_size {
            true => Conversion { times: size / other_size, over: 1.0 },
            false => Conversion { times: 1.0, over: other_size / size },
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&excerpt(&self.name))
    }
}

/// A change of unit. It divides by 1000 where a factor of 0.001 would add a rounding of its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Conversion {
    times: f64,
    over: f64,
}

impl Conversion {
    pub const NONE: Self = Self { times: 1.0, over: 1.0 };

    pub fn apply(self, value: f64) -> f64 {
        value * self.times / self.over
    }
}
