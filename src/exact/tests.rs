//! The exact result must lie within each kind's radius, at every scale.

use super::*;

/// A seeded f64 with a random mantissa and sign, and an exponent within `spread` of 0.
fn draw(state: &mut u64, spread: u64) -> f64 {
    let mut next = || {
        *state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        *state >> 11
    };
    libm::scalbn(
        next() as f64 / (1u64 << 52) as f64 - 1.0,
        (next() % (2 * spread + 1)) as i32 - spread as i32,
    )
}

/// Uses every operation, with cancellation at several depths.
fn steps<N: Number>([a, b, c, d]: [f64; 4]) -> [N; 4] {
    let cross = N::product(a, b).minus(&N::product(c, d));
    let shifted = N::difference(a, c).by(b).plus(&cross);
    let cancelled = shifted.squared().minus(&shifted.times(&shifted.plus(&N::exactly(d * 1e-17))));
    [cancelled.times(&cross), cancelled, shifted, cross]
}

fn holds(truth: &Dyadic, high: f64, low: f64, radius: f64) -> bool {
    let radius = radius * RADIUS_MARGIN;
    if ![high, low, radius].iter().all(|part| part.is_finite()) {
        return true;
    }
    let error = truth.minus(&Dyadic::exactly(high)).minus(&Dyadic::exactly(low));
    error.squared().compare(&Dyadic::product(radius, radius)) != Ok(Ordering::Greater)
}

#[test]
fn radii_hold_the_exact_result() {
    let mut state = 1;
    for round in 0..20_000 {
        let numbers = [(); 4].map(|()| draw(&mut state, [0, 3, 60, 400, 1022][round % 5]));
        let plain = steps::<Running>(numbers);
        let split = steps::<Wide<false>>(numbers);
        let fused = steps::<Wide<true>>(numbers);
        for (i, truth) in steps::<Dyadic>(numbers).iter().enumerate() {
            assert!(holds(truth, plain[i].value, 0.0, plain[i].radius), "{numbers:?}");
            assert!(holds(truth, split[i].high, split[i].low, split[i].radius), "{numbers:?}");
            assert!(holds(truth, fused[i].high, fused[i].low, fused[i].radius), "{numbers:?}");
            for sign in [plain[i].sign(), split[i].sign(), fused[i].sign()].into_iter().flatten() {
                assert_eq!(Ok(sign), truth.sign(), "{numbers:?}");
            }
        }
    }
}

#[test]
fn dyadics_span_all_of_f64() {
    let least = Dyadic::exactly(5e-324);
    let most = Dyadic::exactly(f64::MAX);
    assert_eq!(most.plus(&least).minus(&most).compare(&least), Ok(Ordering::Equal));
    assert_eq!(
        least.by(4503599627370496.0).compare(&Dyadic::exactly(f64::MIN_POSITIVE)),
        Ok(Ordering::Equal)
    );
    assert_eq!(Dyadic::exactly(-0.0).minus(&least).sign(), Ok(Ordering::Less));
}

#[test]
fn exact_sums_and_products_carry_on_past_128_bits() {
    let one = Dyadic::exactly(1.0);
    for (bits, sign) in (60..=70).chain(120..=130).flat_map(|bits| [(bits, 1.0), (bits, -1.0)]) {
        let power = Dyadic::exactly(libm::scalbn(sign, bits));
        let under = power.minus(&one);
        let over = power.plus(&one);
        assert_eq!(under.plus(&over).compare(&power.by(2.0)), Ok(Ordering::Equal));
        assert_eq!(under.times(&over).plus(&one).compare(&power.squared()), Ok(Ordering::Equal));
        assert_eq!(over.plus(&over).minus(&under.by(-3.0)).sign(), power.sign());
        assert_eq!(under.compare(&over), Ok(Ordering::Less));
    }
}
