//! The backward error and the condition number of a root.

use super::Quartics;
use crate::query::{Conditioned, Leeway};
use crate::reference::{ReferenceError, root_condition, signed_backward_ulps};

impl Conditioned for Quartics {
    fn backward_ulps(
        quartic: &[f64; 5],
        _: &Vec<f64>,
        roots: &Vec<f64>,
        leeway: &Leeway,
    ) -> Option<f64> {
        let each = roots.iter().map(|&root| signed_backward_ulps(*quartic, 0, root).abs());
        Some(each.fold(0.0, f64::max) / leeway.ulp_scale)
    }

    /// A root that is 0 or infinite has no relative error.
    fn condition_numbers(
        quartic: &[f64; 5],
        roots: &Vec<f64>,
    ) -> Result<Vec<Option<f64>>, ReferenceError> {
        let condition = |&root: &f64| {
            let is_simple = roots.iter().filter(|&&other| other == root).count() == 1;
            (root.is_normal() && is_simple).then(|| root_condition(quartic, root))
        };
        Ok(roots.iter().map(condition).collect())
    }
}
