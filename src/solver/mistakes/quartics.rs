//! Known mistakes about a quartic's roots.

use super::Mistake;
use crate::query::Quartics;
use crate::reference::real_roots;

/// The relative difference up to which two roots are taken for the same. It compares a solver with
/// a guess at its code, and has no part in its verdict.
const SAME_ROOT: f64 = 1e-3;

/// A shard counts them by their places, so a new one goes last.
pub static ALL: &[Mistake<Quartics>] = &[
    Mistake {
        name: "reversed",
        what: "reads the coefficients in the wrong order",
        advice: "The coefficients are sent from c4 down to c0. Reverse them before you call your \
            code.",
        explains: |&[c4, c3, c2, c1, c0], said| are_roots_of([c0, c1, c2, c3, c4], said),
    },
    Mistake {
        name: "monic",
        what: "takes the leading coefficient for 1",
        advice: "Divide the other coefficients by c4 first.",
        explains: |&[_, c3, c2, c1, c0], said| are_roots_of([1.0, c3, c2, c1, c0], said),
    },
];

/// Whether `said` are roughly the real roots of `quartic`, in any order.
pub fn are_roots_of(quartic: [f64; 5], said: &[f64]) -> bool {
    let mut said = said.to_vec();
    said.sort_by(f64::total_cmp);
    real_roots(quartic).is_ok_and(|exact| {
        let is_same = |(said, exact): (&f64, &f64)| (said - exact).abs() <= SAME_ROOT * exact.abs();
        exact.len() == said.len() && said.iter().zip(&exact).all(is_same)
    })
}
