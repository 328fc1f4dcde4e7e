//! A wrong gap, and a wrong verdict, which is right once the gap has moved to 0.

use super::grader::Measured;
use super::needles::correct_for_needles;
use crate::query::matching::apart;
use crate::query::{Grade, ulp};
use crate::reference::ReferenceError;

/// The grade of the wrong verdict on a pair.
pub fn verdict_grade(truth: &impl Measured, ulp_scale: f64) -> Result<Grade, ReferenceError> {
    let ulps = correct_for_needles(truth, 0.0, truth.ulps()? / ulp_scale, ulp_scale)?;
    Ok(Grade::new(ulps, truth.gap().abs()))
}

pub fn gap_grade(
    truth: &impl Measured,
    said: f64,
    ulp_scale: f64,
) -> Result<Grade, ReferenceError> {
    let error = apart(said, truth.gap());
    // Between concentric shapes no move changes the gap, but it is still rounded itself.
    let unit = truth.gap_per_ulp()? + ulp(truth.gap());
    let ulps = correct_for_needles(truth, said, error / unit / ulp_scale, ulp_scale)?;
    Ok(Grade::new(ulps, error))
}
