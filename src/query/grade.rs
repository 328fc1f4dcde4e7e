//! How wrong a wrong answer is: rounding, or a defect.

use std::fmt;

use super::POINT_TOLERANCE;
use super::matching::apart;

/// A wrong answer is put down to rounding if it would be right for some input within this many ulps
/// of the one given. A sound method of a hundred operations can lose that much; a broken one is
/// wrong by many orders of magnitude more.
pub const ROUNDING_ULPS: f64 = 100.0;

/// An ulp of f32, in ulps of f64.
pub(crate) const F32_ULP_SCALE: f64 = f32::EPSILON as f64 / f64::EPSILON;

/// What an answer is measured by.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Leeway {
    /// The relative error up to which a number is right.
    pub tolerance: f64,
    /// The distance up to which a point is right, as a share of the smaller major semi-axis.
    pub point_tolerance: f64,
    /// The size of an ulp of the input, in ulps of f64.
    pub ulp_scale: f64,
}

impl Leeway {
    /// That of a study whose tolerances are not set, in f64.
    pub const DEFAULT: Self =
        Self { tolerance: 1e-6, point_tolerance: POINT_TOLERANCE, ulp_scale: 1.0 };

    /// One `tolerance` for numbers and points, for a solver in f64 or in f32.
    pub fn of(tolerance: f64, in_f32: bool) -> Self {
        let ulp_scale = if in_f32 { F32_ULP_SCALE } else { 1.0 };
        Self { tolerance, point_tolerance: tolerance, ulp_scale }
    }

    /// How far a number is from the truth. In f32 an infinity is the right answer for whatever is
    /// too large for f32.
    pub(super) fn error(&self, said: f64, exact: f64) -> f64 {
        let is_overflow = self.ulp_scale > 1.0
            && said.is_infinite()
            && said == f64::from((exact * (1.0 + f64::from(f32::EPSILON))) as f32);
        if is_overflow { 0.0 } else { apart(said, exact) }
    }

    /// The [`error`](Self::error), if it is beyond the tolerance.
    pub(super) fn excess(&self, said: f64, exact: f64) -> Option<f64> {
        Some(self.error(said, exact)).filter(|&error| self.is_beyond(error, exact))
    }

    /// Whether an `error` in `exact` is beyond the tolerance.
    pub(super) fn is_beyond(&self, error: f64, exact: f64) -> bool {
        error > self.tolerance * exact.abs().min(f64::MAX)
    }
}

/// How wrong one thing is.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// How many ulps the input must move for it to be right.
    pub ulps: f64,
    /// The least `--allow-gap` that forgives it; infinite if none does.
    pub allowance: f64,
}

impl Grade {
    /// The grade of what no move of the input makes right.
    pub(crate) const HOPELESS: Self = Self { ulps: f64::INFINITY, allowance: f64::INFINITY };

    /// A grade of these sizes. NaN, which is what comes of measuring nonsense, is taken as
    /// infinite.
    pub fn new(ulps: f64, allowance: f64) -> Self {
        let [ulps, allowance] = [ulps, allowance].map(|size| size.abs().min(f64::INFINITY));
        Self { ulps, allowance }
    }

    /// Whether it is beyond rounding.
    pub fn is_defect(self) -> bool {
        self.ulps > ROUNDING_ULPS
    }

    /// The word used in tables: `defect` or `rounding`.
    pub fn cause(self) -> &'static str {
        if self.is_defect() { "defect" } else { "rounding" }
    }

    /// The grade of two wrong things together. Beside a defect, rounding needs no allowance.
    pub(crate) fn with(self, other: Self) -> Self {
        match (self.is_defect(), other.is_defect()) {
            (true, false) => self,
            (false, true) => other,
            _ => Self::new(self.ulps.max(other.ulps), self.allowance.max(other.allowance)),
        }
    }
}

/// As in `a defect, 3.5e12 ulps from being right`. The alternate form, `{:#}`, also says what that
/// number measures.
impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = match self.ulps {
            f64::INFINITY => return write!(formatter, "a defect that no rounding explains"),
            ulps if ulps < 1.0 => "under 1 ulp".to_owned(),
            ulps if ulps < 1e3 => format!("{ulps:.1} ulps"),
            ulps => format!("{ulps:.1e} ulps"),
        };
        match (formatter.alternate(), self.is_defect()) {
            (false, true) => write!(formatter, "a defect, {size} from being right"),
            (false, false) => write!(formatter, "rounding, {size} from being right"),
            (true, true) => write!(
                formatter,
                "a defect, not rounding: the input must move by {size} (units in the last place) \
                 to make this answer right"
            ),
            (true, false) => write!(
                formatter,
                "a rounding error: moving the input by {size} (units in the last place) would make \
                 this answer right"
            ),
        }
    }
}
