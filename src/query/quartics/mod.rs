//! The real roots of a polynomial of degree at most 4.

mod errors;
mod rounding;

use super::matching::{Matching, apart, match_nearest};
use super::{Facts, Judgement, Leeway, Query, first_few};
use crate::reference::{ReferenceError, real_roots};

/// The relative error up to which published comparisons of quartic solvers call a root right.
pub const ROOT_TOLERANCE: f64 = 1e-10;

/// The question which real roots `[c4, c3, c2, c1, c0]` has, each repeated by its multiplicity.
///
/// Roots are judged as points are, within the study's tolerance relative to the true root.
#[derive(Debug, Clone, Copy, PartialEq)]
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

    fn grade(
        coefficients: &[f64; 5],
        truth: &Vec<f64>,
        answer: &Vec<f64>,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError> {
        let matching = match_roots(truth, answer, leeway.tolerance);
        Ok(rounding::judge(*coefficients, truth, answer, matching, leeway.ulp_scale))
    }

    fn words(roots: &Vec<f64>) -> String {
        let listed = first_few(roots, |root| format!("{root:?}"));
        format!("roots{}", if roots.is_empty() { " none" } else { &listed })
    }

    fn true_words(truth: &Vec<f64>, _: Option<&Vec<f64>>) -> String {
        Self::words(truth)
    }

    fn numbers(coefficients: &[f64; 5]) -> Vec<f64> {
        coefficients.to_vec()
    }
}

fn match_roots(truth: &[f64], answer: &[f64], tolerance: f64) -> Matching {
    // A root of exactly 0 has no size of its own, so the smallest other root lends it one.
    let smallest =
        truth.iter().filter(|&&root| root != 0.0).map(|root| root.abs()).reduce(f64::min);
    match_nearest(truth, answer, |&root, &said| {
        let size = if root == 0.0 { smallest.unwrap_or(1.0) } else { root.abs() };
        let error = apart(root, said) / size.min(f64::MAX);
        (error, error <= tolerance)
    })
}
