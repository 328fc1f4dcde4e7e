//! What a finder of real roots cannot be blamed for missing.
//!
//! Rounding a quartic's coefficients can make two close roots complex. The method still looks at
//! their real part, but a finder that gives only the real roots does not show it where that is.

use std::cmp::Ordering::Less;

use crate::query::ROUNDING_ULPS;
use crate::roots::{Complex, Ferrari, RootFinder};
use ellipse_lab_methods::quartic::{Tolerances, View, on_circle};

/// So wide a margin keeps a pair that is apart from being taken for a collision.
const CLEARLY_INSIDE: Tolerances = Tolerances { contact: 16.0, polish_steps: 0 };

/// A pair's quartic, with all its roots in the order of their real parts.
pub struct Hidden<'a> {
    view: &'a View<f64>,
    quartic: [f64; 5],
    roots: Vec<Complex>,
}

impl<'a> Hidden<'a> {
    pub fn of(view: &'a View<f64>) -> Self {
        let quartic = view.quartic();
        let mut roots: Vec<Complex> = Ferrari.roots(quartic).unwrap_or_default();
        roots.sort_by(|left, right| left.re.total_cmp(&right.re));
        Self { view, quartic, roots }
    }

    /// Whether the curve is inside the disc at two roots that are complex, or within rounding of
    /// being so, and the quartic does not show it.
    pub fn has_a_collision(&self) -> bool {
        let complex = self.roots.iter().filter(|root| !root.is_real()).map(|root| root.re);
        let between = self.roots.windows(2).map(|two| two[0].re.midpoint(two[1].re));
        complex
            .chain(between)
            .filter(|&t| self.value_in_roundings(t) >= -1.0)
            .any(|t| self.view.sign(on_circle(t), CLEARLY_INSIDE) == Some(Less))
    }

    /// The roots that a sound finder may leave out: the complex ones, and each two real ones that
    /// rounding could make complex.
    pub fn roots(&self) -> Vec<Complex> {
        let (mut real, mut hidden): (Vec<Complex>, Vec<Complex>) =
            self.roots.iter().partition(|root| root.is_real());
        let could_merge =
            |two: &[Complex]| self.value_in_roundings(two[0].re.midpoint(two[1].re)).abs() <= 1.0;
        // Each turn takes two roots away.
        while let Some(place) = real.windows(2).position(could_merge) {
            hidden.extend(real.drain(place..place + 2));
        }
        hidden
    }

    /// The quartic's value over the most that rounding its coefficients can change it. Where that
    /// is beyond 1 in size, the real roots on either side must be found.
    fn value_in_roundings(&self, t: f64) -> f64 {
        let value = self.quartic.iter().fold(0.0, |sum, coefficient| sum * t + coefficient);
        let terms = self.quartic.iter().fold(0.0, |sum, it| sum * t.abs() + it.abs());
        if value == 0.0 { 0.0 } else { value / (ROUNDING_ULPS * f64::EPSILON * terms) }
    }
}
