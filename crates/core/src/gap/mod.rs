//! The gap, from the maximum of the contact function of Perram and Wertheim, "Statistical mechanics
//! of hard ellipsoids. I", 1985. docs/derivations/measures.md derives the bound.
//!
//! The function is f(t) = t (p1 + p2 t) / ((1 + t)(d1 + m t + d2 t²)), and its maximum is
//! (1 + gap)². `root` guesses where that is, and `peak` bounds the error by the slope at the guess.
//! This runs in f64, in double-double and then in multiprecision, until the bound is small enough.

pub mod peak;
pub mod root;

use core::cmp::Ordering::{Equal, Greater};

use self::peak::{Height, Peak};
use self::root::guess_root;
use crate::arithmetic::dispatch::{PortableDoubleDouble, fused_or};
use crate::arithmetic::{
    DoubleDouble, Enclosure, Multiprecision, Number, Precision, RunningF64, Uncertain,
};
use crate::collide::cubic::Cubic;
use crate::points::configuration::Configuration;
use crate::points::ordered_pair::OrderedPair;
use crate::shape::{Ellipse, Relation};

/// μ − 1, where scaling both ellipses by μ about their centres makes them touch from outside.
///
/// It is positive if they are apart, 0 only if they touch from outside, and −1 if they are
/// concentric. The sign is exact, and the relative error is under 1e-13. A gap beyond f64 is
/// infinite, or `f64::MAX` if that is within the error. One too small for f64 is the least
/// subnormal of its sign. Swapping the arguments changes no bit.
///
/// ```
/// use ellipse_lab_core::{Ellipse, gap};
/// let circle = Ellipse::new(0.0, 0.0, 1.0, 1.0)?;
/// assert!((gap(&circle, &circle.with_centre(3.0, 0.0)?) - 0.5).abs() < 1e-13);
/// assert_eq!(gap(&circle, &circle.with_centre(2.0, 0.0)?), 0.0);
/// assert!(gap(&circle, &circle.with_centre(2.0, 1e-100)?) > 0.0);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
pub fn gap(first: &Ellipse, second: &Ellipse) -> f64 {
    gap_of(&OrderedPair::new(first, second, None))
}

#[inline(always)]
pub fn gap_of(pair: &OrderedPair) -> f64 {
    if pair.scaled.is_concentric() {
        return -1.0;
    }
    in_fixed::<RunningF64>(pair)
        .or_else(|_| in_double_double(pair))
        .unwrap_or_else(|_| in_multiprecision(pair))
}

#[inline(never)]
fn in_double_double(pair: &OrderedPair) -> Result<f64, Uncertain> {
    fused_or(
        #[inline(always)]
        || in_fixed::<DoubleDouble<true>>(pair),
        || in_fixed::<PortableDoubleDouble>(pair),
    )
}

#[inline(always)]
pub fn in_fixed<R: Enclosure>(pair: &OrderedPair) -> Result<f64, Uncertain> {
    attempt(&pair.scaled.cubic::<R>(), Precision::FIXED)
}

/// The last stage. No radius can prove a gap of 0 or -1, so exact signs look for those first.
#[cold]
pub fn in_multiprecision(pair: &OrderedPair) -> f64 {
    if Configuration::exact(pair).relation == Relation::Touching {
        return 0.0;
    }
    let cubic = pair.scaled.cubic::<Multiprecision>();
    if matches!(cubic.p1.sign(), Ok(Equal)) {
        return -1.0;
    }
    Precision::rising().find_map(|precision| attempt(&cubic, precision).ok()).unwrap_or(f64::NAN)
}

/// The gap from a guess t of the maximum. The imbalance there is the slope's numerator over the sum
/// of its four outer terms.
#[inline(always)]
fn attempt<R: Enclosure>(cubic: &Cubic<R>, precision: Precision) -> Result<f64, Uncertain> {
    let [d1, d2, m, p1, p2] = [&cubic.d1, &cubic.d2, &cubic.m, &cubic.p1, &cubic.p2].map(R::coarse);
    let slope = Slope {
        rising: [p1.times(&d1), p2.times(&d1).doubled()],
        middle: d1.plus(&m).times(&p2).minus(&d2.plus(&m).times(&p1)),
        falling: [p1.times(&d2).doubled(), p2.times(&d2)],
    };
    let t = slope.root(precision)?;
    let [rising, middle, falling] = slope.terms(&t);
    let outer = rising.plus(&falling).reciprocal(precision)?;
    let imbalance = rising.plus(&middle).minus(&falling).times(&outer);
    if t.sign()? != Greater {
        return Err(Uncertain);
    }
    let fine = R::from_coarse(t.clone());
    let cubic_at_t = cubic
        .d2
        .times(&fine)
        .plus(&cubic.b)
        .times(&fine)
        .plus(&cubic.c)
        .times(&fine)
        .plus(&cubic.d1);
    let height = Height {
        above: p2.times(&t).plus(&p1).times(&t),
        below: d2.times(&t).plus(&m).times(&t).plus(&d1).times(&R::Coarse::exactly(1.0).plus(&t)),
        shortage: cubic_at_t.coarse(),
    };
    Peak::near(height, &imbalance, precision)?.gap(precision)
}

/// The numerator of f', a quartic in t with one positive root. Its coefficients, from the constant
/// up, are the two `rising` ones, `middle`, and the two `falling` ones negated.
struct Slope<C> {
    rising: [C; 2],
    middle: C,
    falling: [C; 2],
}

impl<C: Enclosure> Slope<C> {
    /// The sum of the rising terms, the middle term, and the sum of the falling ones.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn terms(&self, t: &C) -> [C; 3] {
        let square = t.squared();
        [
            self.rising[1].times(t).plus(&self.rising[0]),
            self.middle.times(&square),
            self.falling[1].times(t).plus(&self.falling[0]).times(t).times(&square),
        ]
    }

    /// An exact number near the root.
    #[inline(always)]
    fn root(&self, precision: Precision) -> Result<C, Uncertain> {
        let Self { rising: [c0, c1], middle: c2, falling: [c3, c4] } = self;
        let mut t = C::from_scaled(guess_root(
            [c0, c1, c2, &c3.negated(), &c4.negated()].map(C::to_scaled),
            quartic_and_derivative,
        ));
        for _ in 0..precision.newton_steps() {
            let [rising, middle, falling] = self.terms(&t);
            let falling_slope = c4.by(4.0).times(&t).plus(&c3.by(3.0));
            let derivative = c2.doubled().minus(&falling_slope.times(&t)).times(&t).plus(c1);
            let step =
                rising.plus(&middle).minus(&falling).times(&derivative.reciprocal(precision)?);
            t = t.minus(&step).midpoint();
        }
        Ok(t.midpoint())
    }
}

/// A quartic's value and derivative, from its coefficients.
#[inline(always)]
fn quartic_and_derivative(&[c0, c1, c2, c3, c4]: &[f64; 5], t: f64) -> (f64, f64) {
    let square = t * t;
    let value = (c0 + c1 * t) + square * ((c2 + c3 * t) + c4 * square);
    (value, (c1 + 2.0 * c2 * t) + square * (3.0 * c3 + 4.0 * c4 * t))
}
