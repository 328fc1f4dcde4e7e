//! Which wrong answers are forgiven.

use serde::{Deserialize, Serialize};

use crate::query::Grade;

/// The largest |gap| at which an f64 solver may be wrong by default.
const DEFAULT_ALLOWED_GAP: f64 = 1e-9;
/// The same for a solver that works in f32.
const DEFAULT_ALLOWED_GAP_IN_F32: f64 = 1e-5;

/// Which wrong answers are forgiven.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Allowance {
    /// No wrong answer is forgiven, not even one that is caused by rounding.
    Strict,
    /// Rounding is forgiven, and so are defects up to this size. The size of a wrong verdict is its
    /// |gap|, and that of any other answer is its [`Grade::allowance`](crate::query::Grade::allowance).
    Gap(f64),
}

impl Allowance {
    /// The default allowance, which is larger for a solver that works in f32.
    pub(super) fn by_default(in_f32: bool) -> Self {
        Self::Gap(Self::default_gap(in_f32))
    }

    pub(crate) fn default_gap(in_f32: bool) -> f64 {
        if in_f32 { DEFAULT_ALLOWED_GAP_IN_F32 } else { DEFAULT_ALLOWED_GAP }
    }

    pub(super) fn in_words(self) -> String {
        match self {
            Self::Gap(allowed) => format!("but the allowance (--allow-gap) is {allowed:e}"),
            Self::Strict => "but strict mode allows no error".to_owned(),
        }
    }

    /// Whether `grade` is that of a defect which is not forgiven. Not even an infinite allowance
    /// forgives what needs one.
    pub(super) fn objects_to(self, grade: Grade) -> bool {
        grade.is_defect() && !(grade.allowance.is_finite() && self.forgives(grade.allowance))
    }

    /// Whether a wrong verdict at `gap` is forgiven.
    pub fn forgives(self, gap: f64) -> bool {
        matches!(self, Self::Gap(allowed) if gap.abs() <= allowed)
    }
}
