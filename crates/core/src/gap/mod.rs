//! The gap, from the maximum of the contact function of Perram and Wertheim, "Statistical mechanics
//! of hard ellipsoids. I", 1985. docs/derivations/measures.md derives the bound.
//!
//! The function is f(t) = t (p1 + p2 t) / ((1 + t)(d1 + m t + d2 t²)), and its maximum is
//! (1 + gap)². Newton's method guesses where that is, and the slope at the guess bounds the error.
//! This runs in f64, in double-double and then in multiprecision, until the bound is small enough.

use core::cmp::Ordering::{Equal, Greater};

use crate::arithmetic::dispatch::{PortableDoubleDouble, fused_or};
use crate::arithmetic::{
    DoubleDouble, Enclosure, Multiprecision, Number, Precision, RunningF64, ScaledF64, Uncertain,
};
use crate::collide::cubic::Cubic;
use crate::points::configuration::Configuration;
use crate::points::ordered_pair::OrderedPair;
use crate::shape::{Ellipse, Relation};

/// The relative radius at which a gap is accepted.
const TOLERANCE: f64 = 9e-14;
/// The bound on the maximum holds up to this imbalance.
const MAX_IMBALANCE: f64 = 0.01;
/// From at most 16 times the root, each step takes off a quarter of what is too much, or more.
const MAX_GUESSES: usize = 40;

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

/// f at a guess t of its maximum is a lower bound, and f (1 + ρ²) an upper one, where the
/// *imbalance* ρ is the size of the slope's numerator over the sum of its four outer terms.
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
    let imbalance = rising.plus(&middle).minus(&falling).times(&outer).symmetric_hull();
    if t.sign()? != Greater || R::Coarse::exactly(MAX_IMBALANCE).compare(&imbalance)? != Greater {
        return Err(Uncertain);
    }

    let one = R::Coarse::exactly(1.0);
    let below = d2.times(&t).plus(&m).times(&t).plus(&d1).times(&one.plus(&t));
    let inverse = below.reciprocal(precision)?;
    let height = p2.times(&t).plus(&p1).times(&t).times(&inverse);
    let shortfall = height.times(&imbalance.squared());
    // f - 1 is -P(t) / below. Only P cancels, so only it needs the finer arithmetic.
    let t = R::from_coarse(t);
    let cubic_at_t =
        cubic.d2.times(&t).plus(&cubic.b).times(&t).plus(&cubic.c).times(&t).plus(&cubic.d1);
    let excess = shortfall.minus(&cubic_at_t.coarse().times(&inverse));
    let scale = height.plus(&shortfall).sqrt(precision)?;
    let gap = excess.times(&scale.plus(&one).reciprocal(precision)?).to_scaled();
    let size = gap.rounded().abs().max(f64::from_bits(1));
    // The greatest f64 may be at one end of the enclosure, and the truth at the other.
    let tolerance = if size == f64::MAX { TOLERANCE / 2.0 } else { TOLERANCE };
    if !gap.is_within(tolerance) {
        return Err(Uncertain);
    }
    Ok(size.copysign(gap.fraction.value).max(-1.0))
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

/// The quartic's positive root to about 50 bits, from its coefficients.
///
/// The exponents alone give a power of two above the root. The quartic is concave from the root up,
/// so Newton's steps then fall to it.
#[inline(always)]
fn guess_root(coefficients: [ScaledF64; 5]) -> ScaledF64 {
    let exponents =
        coefficients.map(|number| number.exponent + i64::from(libm::ilogb(number.fraction.value)));
    let first_negative = if coefficients[2].fraction.value < 0.0 { 2 } else { 3 };
    let mut unit = i64::MAX;
    for high in first_negative..5 {
        // From this exponent up, term `high` is over 4 times each positive term.
        let overtakes =
            |low: usize| (exponents[low] - exponents[high] + 2).div_euclid((high - low) as i64) + 1;
        unit = unit.min((0..first_negative).map(overtakes).max().unwrap_or(0));
    }
    let largest = (0..5).map(|power| exponents[power] + power as i64 * unit).max().unwrap_or(0);
    let [c0, c1, c2, c3, c4] =
        core::array::from_fn(|power| coefficients[power].value_over(largest - power as i64 * unit));
    let mut t = 1.0;
    for _ in 0..MAX_GUESSES {
        let square = t * t;
        let value = (c0 + c1 * t) + square * ((c2 + c3 * t) + c4 * square);
        let derivative = (c1 + 2.0 * c2 * t) + square * (3.0 * c3 + 4.0 * c4 * t);
        let step = value / derivative;
        t -= step;
        // The next step would be about the square of this one.
        if step < 1e-9 * t {
            break;
        }
    }
    ScaledF64::exactly(if t.is_finite() { t } else { 1.0 }, unit)
}
