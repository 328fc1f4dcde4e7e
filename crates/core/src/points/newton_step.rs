//! One Newton step towards a common point of two ellipses, with a proven bound on its error.
//!
//! docs/derivations/measures.md derives the bound, under "The Newton stage".
//! It uses these symbols for each
//! ellipse, whose semi-axes are a and b and whose direction is w:
//!
//! - G = (b along)² + (a across)² - (a b)² |w|² is the ellipse's quadratic, 0 on its outline.
//! - n is half of G's gradient.
//! - H = a² |w|² bounds G's term of second order.
//! - L is a, plus the distances that went into G.

use core::ops::Range;

use super::ordered_pair::OrderedPair;
use crate::arithmetic::vector::Vector;
use crate::arithmetic::{Enclosure, RunningF64, ScaledF64};
use crate::collide::cubic::Outline;

/// A common point is proven to lie in a disc about the guess. This is the disc's radius ρ, over
/// the smaller ellipse's major semi-axis.
pub const DISC_RADIUS: f64 = 1.0 / (1u64 << 42) as f64;
/// The bound holds only where |G| is under this times H L².
const MAX_RESIDUAL: f64 = 4.0 * DISC_RADIUS;
/// A step errs by at most this times H1 H2 L1 L2 (L1 + L2) / |n1 × n2|. The derivation needs less
/// than half of it.
const STEP_ERROR: f64 = 2.0 * DISC_RADIUS * DISC_RADIUS;
/// With a, |w|² and L in this range, nothing overflows, and underflow loses far less than rounding.
const SAFE_RANGE: Range<f64> = 1e-12..1e12;

/// The Newton steps for four guesses. Each is to be subtracted from its guess.
pub struct Steps {
    /// The four steps' x, and then their y.
    parts: [[f64; 4]; 2],
    /// A bound on each step's error. It is infinite where none is proven.
    errors: [f64; 4],
}

impl Steps {
    /// Returns the part along `axis` of the step for guess number `index`, with its error bound.
    #[inline(always)]
    pub fn enclosure(&self, index: usize, axis: usize) -> RunningF64 {
        RunningF64 { value: self.parts[axis][index], radius: self.errors[index] }
    }
}

/// Takes a step from each guess, which is an offset from the smaller ellipse's centre. Only the
/// residuals G are computed in the double-double `W`.
///
/// The loop has no branch, so that the compiler can vectorise it over the four guesses.
#[inline(always)]
pub fn newton_steps<W: Enclosure>(pair: &OrderedPair, guesses: &[[f64; 2]; 4]) -> Steps {
    let [smaller, larger] = pair.scaled.outlines;
    let [x, y] = pair.scaled.offset::<W>();
    let centre_distance = midpoint_of(&x).abs() + midpoint_of(&y).abs();
    let offset = Vector { x, y };
    let disc_radius = DISC_RADIUS * smaller[0];
    let mut steps = Steps { parts: [[0.0; 4]; 2], errors: [0.0; 4] };
    for (index, &[x, y]) in guesses.iter().enumerate() {
        // Linearise each ellipse's quadratic at the guess.
        let guess_distance = x.abs() + y.abs();
        let guess = Vector { x: W::exactly(x), y: W::exactly(y) };
        let [ux, uy] = [smaller[2], smaller[3]];
        let in_smaller_axes = Vector {
            x: W::product(x, ux).plus(&W::product(y, uy)),
            y: W::product(y, ux).minus(&W::product(x, uy)),
        };
        let one = Linearisation::new(smaller, &in_smaller_axes, guess_distance);
        let in_larger_axes = guess.minus(&offset).in_axes_of([larger[2], larger[3]]);
        let two = Linearisation::new(larger, &in_larger_axes, guess_distance + centre_distance);

        // Solve the two equations 2 n · step = G by Cramer's rule.
        let inverse = 1.0 / (one.normal[0] * two.normal[1] - one.normal[1] * two.normal[0]);
        let step_x = 0.5 * (one.residual * two.normal[1] - two.residual * one.normal[1]) * inverse;
        let step_y = 0.5 * (two.residual * one.normal[0] - one.residual * two.normal[0]) * inverse;

        // If the step and its error stay in the disc, Brouwer's theorem puts a common point there.
        let lengths = one.length_bound + two.length_bound;
        let error = STEP_ERROR * one.normal_bound * two.normal_bound * lengths * inverse.abs();
        let is_proven =
            one.is_in_range & two.is_in_range & (step_x.abs() + step_y.abs() + error < disc_radius);
        steps.parts[0][index] = step_x;
        steps.parts[1][index] = step_y;
        steps.errors[index] = if is_proven { error } else { f64::INFINITY };
    }
    steps
}

/// One ellipse's quadratic and its gradient at a guess, with the sizes that the bound needs.
struct Linearisation {
    /// G.
    residual: f64,
    /// n.
    normal: [f64; 2],
    /// L.
    length_bound: f64,
    /// H L, which is at least the length of n.
    normal_bound: f64,
    /// Whether the step's bound holds at these magnitudes.
    is_in_range: bool,
}

impl Linearisation {
    /// `guess` is in the ellipse's own axes, times |w|. `distance` must be at least the guess's
    /// distance from the ellipse's centre.
    #[inline(always)]
    fn new<W: Enclosure>([a, b, wx, wy]: Outline, guess: &Vector<W>, distance: f64) -> Self {
        let along = guess.x.by(b);
        let across = guess.y.by(a);
        let level = W::product(a, b).squared().times(&W::product(wx, wx).plus(&W::product(wy, wy)));
        let residual = midpoint_of(&along.squared().plus(&across.squared()).minus(&level));

        let normal_along = midpoint_of(&along) * b;
        let normal_across = midpoint_of(&across) * a;
        let norm = wx * wx + wy * wy;
        let length_bound = distance + a;
        let normal_bound = a * a * norm * length_bound;
        #[expect(clippy::manual_range_contains, reason = "`contains` would branch")]
        let is_safe = |size: f64| (SAFE_RANGE.start <= size) & (size < SAFE_RANGE.end);
        Self {
            residual,
            normal: [
                normal_along * wx - normal_across * wy,
                normal_along * wy + normal_across * wx,
            ],
            length_bound,
            normal_bound,
            is_in_range: is_safe(a)
                & is_safe(norm)
                & is_safe(length_bound)
                & (residual.abs() < MAX_RESIDUAL * normal_bound * length_bound),
        }
    }
}

/// Returns an enclosure's midpoint as an f64. The step's bound already covers the radius, and since
/// nothing reads the radius, the compiler does not compute it.
#[inline(always)]
fn midpoint_of<W: Enclosure>(number: &W) -> f64 {
    ScaledF64::value_over(&number.to_scaled(), 0)
}
