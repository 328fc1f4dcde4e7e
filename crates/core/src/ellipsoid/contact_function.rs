//! The maximum of Perram and Wertheim's contact function, f(t) = t N / ((1 + t) D), over t > 0.
//! It is (1 + gap)².

use core::cmp::Ordering::Greater;

use super::quartic::{Quartic, value_at};
use crate::arithmetic::{Enclosure, Number, Precision, ScaledF64, Uncertain, sqrt};
use crate::gap::peak::{Height, Peak};
use crate::gap::root::guess_root;

pub struct ContactFunction<'a, R: Enclosure> {
    fine: &'a Quartic<R>,
    coarse: Quartic<R::Coarse>,
    /// The coefficients of (1 + t)² D² f', from the constant up. They change sign once.
    slope: [R::Coarse; 7],
    precision: Precision,
}

impl<'a, R: Enclosure> ContactFunction<'a, R> {
    pub fn new(quartic: &'a Quartic<R>, precision: Precision) -> Self {
        let coarse = quartic.map(R::coarse);
        let Quartic { d: [d0, d1, d2, d3], n: [n0, n1, n2] } = &coarse;
        let [low, middle, high] = [d0.plus(d1), d1.plus(d2), d2.plus(d3)];
        let slope = [
            n0.times(d0),
            n1.times(d0).doubled(),
            n1.times(&low).plus(&n2.times(d0).by(3.0)).minus(&n0.times(&middle)),
            n2.times(&low).minus(&n0.times(&high)).doubled(),
            n2.times(&middle).minus(&n0.times(d3).by(3.0)).minus(&n1.times(&high)),
            n1.times(d3).doubled().negated(),
            n2.times(d3).negated(),
        ];
        Self { fine: quartic, coarse, slope, precision }
    }

    /// The maximum, from a guess that is right for spheres and for parallel, similar ellipsoids:
    /// the ratio of the two radii along the line of centres.
    pub fn peak_by_radii(&self) -> Result<Peak<R::Coarse>, Uncertain> {
        let Quartic { d, n } = self.coarse.map(|number| number.to_scaled().value_over(0));
        let t = sqrt(d[0] / n[0] * (n[2] / d[3]));
        if t.is_finite() { self.peak_near(R::Coarse::exactly(t)) } else { Err(Uncertain) }
    }

    /// The maximum, from the root of the slope.
    pub fn peak(&self) -> Result<Peak<R::Coarse>, Uncertain> {
        let coefficients: [ScaledF64; 7] = self.slope.each_ref().map(Enclosure::to_scaled);
        let mut t =
            R::Coarse::from_scaled(guess_root(coefficients, value_and_derivative)).midpoint();
        for _ in 0..self.precision.newton_steps() {
            t = t.plus(&t.times(&self.imbalance(&t)?)).midpoint();
        }
        self.peak_near(t)
    }

    /// Newton's step from `t` towards the root of the slope, as a share of `t`.
    fn imbalance(&self, t: &R::Coarse) -> Result<R::Coarse, Uncertain> {
        let weighted: [_; 7] = core::array::from_fn(|power| self.slope[power].by(-(power as f64)));
        Ok(value_at(&self.slope, t).times(&value_at(&weighted, t).reciprocal(self.precision)?))
    }

    /// `t` must be exact.
    fn peak_near(&self, t: R::Coarse) -> Result<Peak<R::Coarse>, Uncertain> {
        if t.sign()? != Greater {
            return Err(Uncertain);
        }
        let height = Height {
            above: value_at(&self.coarse.n, &t).times(&t),
            below: value_at(&self.coarse.d, &t).times(&R::Coarse::exactly(1.0).plus(&t)),
            shortage: value_at(&self.fine.coefficients(), &R::from_coarse(t.clone())).coarse(),
        };
        Peak::near(height, &self.imbalance(&t)?, self.precision)
    }
}

/// A polynomial's value and derivative in plain f64, from its coefficients from the constant up.
pub fn value_and_derivative<const TERMS: usize>(coefficients: &[f64; TERMS], t: f64) -> (f64, f64) {
    let step = |(value, derivative): (f64, f64), coefficient: &f64| {
        (value * t + coefficient, derivative * t + value)
    };
    coefficients.iter().rev().fold((0.0, 0.0), step)
}
