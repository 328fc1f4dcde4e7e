//! The real roots of a polynomial of degree at most 4.

use super::matching::{apart, match_nearest};
use super::{Facts, Judgement, Query};
use crate::reference::{ReferenceError, real_roots};

/// The relative error up to which published comparisons of quartic solvers call a root right.
pub const ROOT_TOLERANCE: f64 = 1e-10;

/// The question which real roots `[c4, c3, c2, c1, c0]` has, each repeated by its multiplicity.
///
/// Roots are judged as points are, within the study's tolerance relative to the true root.
#[derive(Debug, Clone, Copy)]
pub struct Quartics;

impl Query for Quartics {
    type Input = [f64; 5];
    type Answer = Vec<f64>;
    type Truth = Vec<f64>;

    fn truth(coefficients: &[f64; 5]) -> Result<Vec<f64>, ReferenceError> {
        real_roots(*coefficients)
    }

    /// There is no verdict here, so "colliding" stands for having a real root.
    fn facts(roots: &Vec<f64>) -> Facts {
        Facts { collide: !roots.is_empty(), gap: 0.0 }
    }

    fn verdict(_: &Vec<f64>) -> Option<bool> {
        None
    }

    fn judge(
        truth: &Vec<f64>,
        answer: &Vec<f64>,
        tolerance: f64,
    ) -> Result<Judgement, ReferenceError> {
        // A root of exactly 0 has no size of its own, so the smallest other root lends it one.
        let smallest =
            truth.iter().filter(|&&root| root != 0.0).map(|root| root.abs()).reduce(f64::min);
        let score = match_nearest(truth, answer, |&root, &said| {
            let size = if root == 0.0 { smallest.unwrap_or(1.0) } else { root.abs() };
            let error = apart(root, said) / size.min(f64::MAX);
            (error, error <= tolerance)
        });
        Ok(Judgement { points: Some(score), ..Judgement::default() })
    }

    fn numbers(coefficients: &[f64; 5]) -> Vec<f64> {
        coefficients.to_vec()
    }
}
