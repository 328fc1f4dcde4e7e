//! Holds the function G of a circular segment, and the bounds on it, to 256-bit arithmetic.

use rug::Float;

use ellipse_lab_core::exits::circular_segment::{MAX_RADIUS, ROUNDOFF, SLOPE, segment_factors};

const BITS: u32 = 256;

/// G from its definition, for a cosine under 1.
fn true_factor(cosine: f64) -> Float {
    let half_arc = Float::with_val(BITS, cosine).acos();
    let sine = half_arc.clone().sin();
    let arc = half_arc * 2u8;
    (arc.clone() - arc.sin()) / (sine.clone().square() * sine)
}

#[test]
fn the_factor_is_within_its_counted_roundings() {
    let even = (0..20_000).map(|step| f64::from(step) / 20_000.0);
    let near_the_ends =
        (1..=53).map(|bits| libm::scalbn(1.0, -bits)).flat_map(|small| [small, 1.0 - small]);
    let errors = |cosine| {
        segment_factors(cosine).map(|factor| (factor / true_factor(cosine) - 1u8).to_f64().abs())
    };
    let worst = even.chain(near_the_ends).flat_map(errors).fold(0.0, f64::max);
    assert!((ROUNDOFF..8.0 * ROUNDOFF).contains(&worst), "{} u", worst / ROUNDOFF);
}

#[test]
fn the_slope_holds_over_the_widest_enclosure() {
    let step = MAX_RADIUS / 10.0;
    let cosines = (0..).map(|index| f64::from(index) * step - 2.0 * MAX_RADIUS);
    let slope = |cosine| (true_factor(cosine) - true_factor(cosine + step)).to_f64().abs() / step;
    let steepest = cosines.take_while(|cosine| cosine + 2.0 * step < 1.0).map(slope);
    assert!((4.0..SLOPE).contains(&steepest.fold(0.0, f64::max)));
}
