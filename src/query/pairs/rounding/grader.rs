//! Turns the length by which two shapes must move into a grade.

use crate::query::matching::apart;
use crate::query::two_shapes::Normal;
use crate::query::{Grade, PairTruth, ShapeTruth, solvers_ulp, ulp};
use crate::reference::{ReferenceError, Touch};
use crate::shape::ShapePair;

/// What the rule for rounding measures of two shapes, beyond their truth.
pub trait Measured: ShapeTruth {
    /// How far one ulp in each number of a shape can move its surface, in ulps of its major
    /// semi-axis.
    const MOVE_PER_ULP: f64;

    /// The gap's first-order change when the input moves by one ulp.
    fn gap_per_ulp(&self) -> Result<f64, ReferenceError>;

    /// How far the separation along `normal` falls short of the signed distance.
    fn shortfall(&self, normal: Normal<Self::Shapes>) -> Result<f64, ReferenceError>;

    /// How far the surfaces must move for a `contact`, or a lower bound on that.
    fn off_contact(&self, contact: Touch) -> Result<f64, ReferenceError>;

    /// How far they are from touching from outside, once both are scaled about their centres.
    fn off_contact_when_scaled(&self, factor: f64) -> Result<f64, ReferenceError>;

    /// Whether turning the shapes by `ulps` ulps may make the gap `said`.
    fn may_turn_to(&self, said: f64, ulps: f64) -> Result<bool, ReferenceError>;
}

/// Grades how far a pair's outlines or surfaces must move.
pub struct Grader<'a, T = PairTruth> {
    pub truth: &'a T,
    pub ulp_scale: f64,
}

impl<T: ShapeTruth> Grader<'_, T> {
    /// In ulps of the largest semi-axis.
    pub fn of_length(&self, length: f64) -> Grade {
        self.in_units_of(length, self.largest_ulp())
    }

    pub fn in_units_of(&self, length: f64, unit: f64) -> Grade {
        Grade::new(length / unit, length / self.truth.pair().smaller_major())
    }

    fn is_in_f32(&self) -> bool {
        self.ulp_scale > 1.0
    }

    pub fn ulp(&self, value: f64) -> f64 {
        solvers_ulp(value, self.ulp_scale)
    }

    /// The solver's ulp of the largest semi-axis.
    pub fn largest_ulp(&self) -> f64 {
        self.ulp(self.truth.pair().largest_axis())
    }

    /// The same, in ulps of f64.
    pub fn axis_ulp(&self) -> f64 {
        self.largest_ulp() / ulp(self.truth.pair().largest_axis())
    }

    /// How many of its own ulps a result is off. One that underflows or overflows is coarser than
    /// the outlines are.
    pub fn ulps_of_result(&self, said: f64, exact: f64) -> f64 {
        let is_nearest = self.is_in_f32() && said == f64::from(exact as f32);
        if is_nearest { 0.0 } else { apart(said, exact) / self.ulp(exact) }
    }
}
