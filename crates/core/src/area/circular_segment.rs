//! The area between a chord of the unit circle and its arc, to a small relative error at any size.

use core::f64::consts::TAU;

use crate::arithmetic::lanes::{FloatLanes, One};
use crate::arithmetic::{Enclosure, Precision, ROUNDOFF, RunningF64, ScaledF64, Uncertain};

/// The largest radius that a cosine may have. Within twice this of [0, 1], |G'| is under [`SLOPE`].
pub const MAX_RADIUS: f64 = 1e-3;
/// |G'| falls from 4 at c = 0.
pub const SLOPE: f64 = 4.1;
/// The relative error of [`segment_factor`]. docs/derivations/measures.md counts 8 u.
const FACTOR_ERROR: f64 = 20.0 * ROUNDOFF;

/// G = (4/3) Σ z^k (3)ₖ / (5/2)ₖ for z = (1 - c) / 2. With z under 0.0381, twelve terms leave out
/// less than u / 4.
const SERIES: [f64; 12] = {
    let mut terms = [4.0 / 3.0; 12];
    let mut k = 1;
    while k < terms.len() {
        terms[k] = terms[k - 1] * (2 * k + 4) as f64 / (2 * k + 3) as f64;
        k += 1;
    }
    terms
};

/// t - sin t, which is twice the segment's area, for an arc t between 0 and 2π.
/// The arc is given by its chord's squared length, and by sin t.
#[cfg_attr(not(target_family = "wasm"), inline(always))]
pub fn doubled_segment<C: Enclosure>(
    squared_chord: &C,
    sine: &C,
    precision: Precision,
) -> Result<C, Uncertain> {
    let chord = squared_chord.sqrt(precision)?;
    let half_cosine = sine.times(&chord.reciprocal(precision)?).to_scaled().running();
    let is_usable = half_cosine.radius < MAX_RADIUS && half_cosine.value.is_finite();
    if !is_usable {
        return Err(Uncertain);
    }
    let One(value) = segment_factor(One::<false>(half_cosine.value.abs().min(1.0)));
    let radius = SLOPE * half_cosine.radius + FACTOR_ERROR * value;
    let eighth = ScaledF64 {
        fraction: RunningF64 { value: value / 8.0, radius: radius / 8.0 },
        exponent: 0,
    };
    let short_way = chord.times(squared_chord).times(&C::from_scaled(eighth));
    if half_cosine.value >= 0.0 {
        return Ok(short_way);
    }
    let turn =
        ScaledF64 { fraction: RunningF64 { value: TAU, radius: ROUNDOFF * TAU }, exponent: 0 };
    Ok(C::from_scaled(turn).minus(&short_way))
}

/// G(c) = (t - sin t) / sin³(t / 2), where c = cos(t / 2) is from 0 to 1. It falls from π to 4/3.
///
/// As Archimedes saw, a segment is a triangle and two segments of half its arc. So with h the
/// cosine for that half, G(c) = (1 + G(h) / 4h) / h². No term is negative.
#[inline(always)]
pub fn segment_factor<L: FloatLanes>(cosine: L) -> L {
    let one = cosine.constant(1.0);
    let half_squared = (one + cosine).by(0.5);
    let half = half_squared.sqrt();
    let quarter_squared = (one + half).by(0.5);
    let quarter = quarter_squared.sqrt();
    let z = (one - quarter).by(0.5);
    let mut of_quarter = z.constant(0.0);
    for power in (0..SERIES.len()).rev() {
        of_quarter = z.constant(SERIES[power]).plus_product(of_quarter, z);
    }
    let fourth = z.constant(0.25);
    let of_half = one.plus_product(of_quarter, fourth / quarter) * quarter_squared.reciprocal();
    one.plus_product(of_half, fourth / half) * half_squared.reciprocal()
}
