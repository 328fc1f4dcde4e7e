//! The root finders as contestants on bare quartics.

use super::classic::IMAGINARY_TOLERANCE;
use super::{AnySolver, Reference, from_outcome_fn};
use crate::query::{Outcome, Quartics};
use crate::reference::real_roots;
use crate::roots::classic::Textbook;
use crate::roots::{Companion, Ferrari, RootFinder};

/// `ferrari-classic`, `ferrari`, `companion` and `reference`, as solvers of [`Quartics`].
pub fn root_finders() -> Vec<AnySolver<Quartics>> {
    vec![
        real_roots_by("ferrari-classic", Textbook, IMAGINARY_TOLERANCE),
        real_roots_by("ferrari", Ferrari, 0.0),
        real_roots_by("companion", Companion, 0.0),
        from_outcome_fn("reference", exact_roots),
    ]
}

/// `reference-1ulp`: the exact roots once each coefficient has moved one ulp,
/// up or down by its own last bit.
pub(crate) fn nudged_root_finder() -> AnySolver<Quartics> {
    let nudge = |coefficient: f64| {
        let is_odd = coefficient.to_bits() & 1 == 1;
        let moved = if is_odd { coefficient.next_up() } else { coefficient.next_down() };
        if coefficient != 0.0 && moved.is_finite() { moved } else { coefficient }
    };
    from_outcome_fn(Reference::NUDGED_NAME, move |quartic: &[f64; 5]| {
        exact_roots(&quartic.map(nudge))
    })
}

fn exact_roots(coefficients: &[f64; 5]) -> Outcome<Vec<f64>> {
    real_roots(*coefficients)
        .map_or_else(|error| Outcome::Failed(error.to_string()), Outcome::Answered)
}

fn real_roots_by(
    name: &str,
    finder: impl RootFinder + 'static,
    imaginary_tolerance: f64,
) -> AnySolver<Quartics> {
    from_outcome_fn(name, move |coefficients: &[f64; 5]| {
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
