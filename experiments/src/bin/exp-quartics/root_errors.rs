//! The errors of roots, by how sensitive each root is to its coefficients.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use ellipse_lab::query::Quartics;
use ellipse_lab::study::{Histogram, Judged};
use rug::Float;

/// The last decade of the condition number, which takes in all above it.
pub const LAST_DECADE: i32 = 16;

/// How many times a relative change in the coefficients is magnified in `root`:
/// Σ|cᵢ xⁱ| / |x p'(x)|.
pub fn condition_number(coefficients: &[f64; 5], root: f64) -> f64 {
    // The slope cancels just where the number matters, so it is summed in long arithmetic.
    let mut size = Float::new(320);
    let mut slope = Float::new(320);
    let mut power = Float::with_val(320, 1);
    for (&coefficient, degree) in coefficients.iter().rev().zip(0u32..) {
        let term = power.clone() * coefficient;
        slope += term.clone() * degree;
        size += term.abs();
        power *= root;
    }
    (size / slope.abs()).to_f64()
}

/// The roots in one decade of the condition number, as one solver found them.
#[derive(Debug, Clone, Default)]
pub struct Bin {
    /// How many true roots there are.
    pub roots: u64,
    /// Each one's relative distance to the nearest reported root:
    /// infinite if the solver reported none, or failed.
    pub errors: Histogram,
}

/// A [`Bin`] for each solver's place in the study and each decade.
#[derive(Default)]
pub struct RootErrors(Mutex<BTreeMap<(usize, i32), Bin>>);

impl RootErrors {
    /// Adds the simple roots of one quartic.
    /// A root that is 0, infinite or multiple has no condition number.
    pub fn observe(&self, judged: &Judged<Quartics>) {
        for (index, &root) in judged.truth.iter().enumerate() {
            if !root.is_normal() || judged.truth.iter().filter(|&&other| other == root).count() > 1
            {
                continue;
            }
            let decade = (libm::log10(condition_number(&judged.case.input, root)).floor() as i32)
                .clamp(0, LAST_DECADE);
            let mut bins = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            for (solver, result) in judged.results.iter().enumerate() {
                let error = result
                    .outcome
                    .answer()
                    .and_then(|judgement| judgement.points.as_ref()?.errors.get(index));
                let bin = bins.entry((solver, decade)).or_default();
                bin.roots += 1;
                bin.errors.add(error.copied().unwrap_or(f64::INFINITY));
            }
        }
    }

    /// The bins.
    pub fn finish(self) -> BTreeMap<(usize, i32), Bin> {
        self.0.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
