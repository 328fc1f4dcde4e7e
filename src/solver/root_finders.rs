//! The root finders as contestants on bare quartics.

use super::AnySolver;
use super::closure::described;
use crate::query::{Outcome, Quartics};
use crate::reference::real_roots;
use crate::roots::Textbook;
use crate::roots::{Companion, Ferrari, RootFinder};
use ellipse_lab_methods::classic::Recipe;

/// `ferrari-classic`, `ferrari`, `companion` and `reference`, as solvers of [`Quartics`].
pub fn root_finders() -> Vec<AnySolver<Quartics>> {
    vec![
        real_roots_by(
            "ferrari-classic",
            "the textbook form of Ferrari's formula",
            Textbook,
            Recipe::PUBLISHED.imaginary_tolerance,
        ),
        real_roots_by(
            "ferrari",
            "Ferrari's formula, with scaling and the usual precautions against cancellation",
            Ferrari,
            0.0,
        ),
        real_roots_by(
            "companion",
            "finds the roots as the eigenvalues of the quartic's companion matrix",
            Companion,
            0.0,
        ),
        described("reference", "gives the exact roots, correctly rounded", exact_roots),
    ]
}

fn exact_roots(coefficients: &[f64; 5]) -> Outcome<Vec<f64>> {
    real_roots(*coefficients)
        .map_or_else(|error| Outcome::Failed(error.to_string()), Outcome::Answered)
}

fn real_roots_by(
    name: &str,
    about: &'static str,
    finder: impl RootFinder + 'static,
    imaginary_tolerance: f64,
) -> AnySolver<Quartics> {
    described(name, about, move |coefficients: &[f64; 5]| {
        let real = finder.roots(*coefficients).map(|roots| {
            let mut real: Vec<f64> = roots
                .iter()
                .filter(|root| root.im.abs() <= imaginary_tolerance)
                .map(|root| root.re + 0.0)
                .collect();
            real.sort_by(f64::total_cmp);
            real
        });
        Outcome::or_failed(real, "a NaN, or no convergence")
    })
}
