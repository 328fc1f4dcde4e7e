//! Recounts the filter's constant from its own code, and holds the observed error against it.

use core::cmp::Ordering;
use core::ops::{Add, Mul, Sub};

use super::*;
use crate::arithmetic::{Dyadic, Number};
use crate::collide::cubic::Cubic;
use crate::shape::ShapeMatrix;

/// The most roundings that any term of a result has been through. `None` is a power of two.
#[derive(Clone, Copy)]
struct Roundings(Option<u32>);

impl Roundings {
    fn count(self) -> f64 {
        self.0.unwrap_or(0).into()
    }

    fn sum(self, other: Self) -> Self {
        Self(Some(self.0.max(other.0).unwrap_or(0) + 1))
    }

    fn product(self, other: Self) -> Self {
        Self(self.0.zip(other.0).map(|(left, right)| left + right + 1).or(self.0).or(other.0))
    }
}

/// The sum of a result's terms with every one of them positive.
#[derive(Clone, Copy)]
struct Size(f64);

impl Size {
    fn sum(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    fn product(self, other: Self) -> Self {
        Self(self.0 * other.0)
    }
}

macro_rules! operators {
    ($kind:ty: $($operator:ident $method:ident $rule:ident),*) => {$(
        impl $operator for $kind {
            type Output = Self;
            fn $method(self, other: Self) -> Self {
                self.$rule(other)
            }
        }
    )*};
}
operators!(Roundings: Add add sum, Sub sub sum, Mul mul product);
operators!(Size: Add add sum, Sub sub sum, Mul mul product);

impl Lanes for Roundings {
    fn constant(self, value: f64) -> Self {
        Self((libm::frexp(value).0 != 0.5).then_some(0))
    }
}

impl Lanes for Size {
    fn constant(self, value: f64) -> Self {
        Self(value)
    }
}

#[test]
fn the_constant_covers_the_counted_roundings() {
    let given = Roundings(Some(0));
    let entry = Roundings(Some(8));
    let ellipse = [[given; 2], [entry; 2], [entry; 2]];
    let worst_invariant =
        invariants(ellipse, ellipse).map(Roundings::count).into_iter().fold(0.0, f64::max);
    let last = discriminant(given, given, given, given).count();
    // In units of b̄ and c̄: 3 d2 c̄ <= b̄², 3 d1 b̄ <= c̄² and 9 d1 d2 <= b̄ c̄.
    let size = discriminant(Size(1.0 / 3.0), Size(1.0 / 3.0), Size(1.0), Size(1.0)).0;
    assert_eq!((worst_invariant, last, size), (19.0, 10.0, 20.0));
    // A condition is at least 4, so a rounding that it does not multiply counts a quarter.
    let per_coefficient = worst_invariant + 2.0 / 4.0;
    let first_order = (4.0 * per_coefficient + last / 4.0) * size;
    let higher_order = 1.0 + 4.0 * per_coefficient * ROUNDOFF * ShapeMatrix::MAX_CONDITION;
    assert_eq!(first_order, 1610.0);
    assert!(first_order * higher_order * higher_order * ROUNDOFF < BOUND);
}

/// Whether `rounded` is within `bound` of `exact` / `norm`.
fn within(rounded: f64, bound: f64, exact: &Dyadic, norm: &Dyadic) -> bool {
    norm.by(rounded).minus(exact).squared().compare(&norm.by(bound).squared())
        != Ok(Ordering::Greater)
}

fn squared_length([x, y]: [f64; 2]) -> Dyadic {
    Dyadic::product(x, x).plus(&Dyadic::product(y, y))
}

/// The exact cubic, and the factor by which its coefficients exceed the filter's.
fn exact_cubic(first: &Ellipse, second: &Ellipse) -> (Cubic<Dyadic>, Dyadic) {
    let [x1, y1, outline1 @ ..] = first.numbers();
    let [x2, y2, outline2 @ ..] = second.numbers();
    let cubic =
        Cubic::new(outline1, outline2, &[Dyadic::difference(x2, x1), Dyadic::difference(y2, y1)]);
    (cubic, squared_length(first.direction()).times(&squared_length(second.direction())))
}

#[test]
fn observed_errors_stay_under_the_bound() {
    let mut state = 7u64;
    let mut unit = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 11) as f64 / (1u64 << 52) as f64 - 1.0
    };
    let mut beyond_a_thousandth = 0;
    for round in 0..20_000 {
        let spread = [0.1, 2.0, 9.0][round % 3];
        let scale = libm::exp2(40.0 * unit());
        let [first, second] = [(); 2].map(|()| {
            let [x, y, a, b] =
                [unit(), unit(), libm::exp2(spread * unit()), libm::exp2(spread * unit())];
            Ellipse::from_numbers([x * scale, y * scale, a * scale, b * scale, unit(), unit()])
                .unwrap()
        });
        let (exact, norm) = exact_cubic(&first, &second);

        let matrix = first.matrix();
        let norm1 = squared_length(first.direction());
        let [.., a, b, ux, uy] = first.numbers();
        let xx = Dyadic::product(a, ux).squared().plus(&Dyadic::product(b, uy).squared());
        let xy = Dyadic::product(a, a).minus(&Dyadic::product(b, b)).by(ux).by(uy);
        assert!(within(matrix.xx, 8.0 * ROUNDOFF * matrix.xx, &xx, &norm1));
        assert!(within(matrix.xy, 4.0 * ROUNDOFF * (matrix.xx + matrix.yy), &xy, &norm1));

        let estimate = Estimate::of(&first, &second);
        assert!(within(estimate.b, estimate.b_size * estimate.relative_bound, &exact.b, &norm));
        assert!(within(estimate.c, estimate.c_size * estimate.relative_bound, &exact.c, &norm));
        let holds = |bound| {
            within(estimate.discriminant, bound, &exact.discriminant(), &norm.squared().squared())
        };
        assert!(holds(estimate.bound), "{first:?} {second:?}");
        beyond_a_thousandth += usize::from(!holds(estimate.bound / 1000.0));
    }
    assert!(beyond_a_thousandth > 0, "the bound is over 1,000 times any error seen");
}

/// Holds whatever the filter claims of a pair to exact arithmetic,
/// and says whether it claimed anything.
fn audit(first: &Ellipse, second: &Ellipse) -> bool {
    let estimate = Estimate::of(first, second);
    let is_bounded = estimate.bound.is_finite() && estimate.discriminant.is_finite();
    if !(is_bounded || estimate.is_discriminant_proven() || estimate.is_deep()) {
        return false;
    }
    let (exact, norm) = exact_cubic(first, second);
    let bound_holds = || {
        within(
            estimate.discriminant,
            estimate.bound,
            &exact.discriminant(),
            &norm.squared().squared(),
        )
    };
    assert!(!is_bounded || bound_holds(), "{first:?} {second:?}");
    assert!(
        !estimate.is_discriminant_proven() || Ok(estimate.collide()) == exact.collide(),
        "{first:?} {second:?}"
    );
    let is_deep = [exact.b.sign(), exact.c.sign()] == [Ok(Ordering::Greater); 2];
    assert!(!estimate.is_deep() || is_deep, "{first:?} {second:?}");
    true
}

/// A product can overflow alone within a window of half a bit,
/// so each sweep takes a third of a bit at a time.
#[test]
fn nothing_false_is_claimed_as_any_magnitude_sweeps_all_of_f64() {
    // Which of each ellipse's x, y, a, b, ux, uy a sweep multiplies.
    let sweeps: [&[usize]; 7] = [&[0, 1], &[2, 3], &[0, 1, 2, 3], &[2], &[3], &[4, 5], &[5]];
    let shared_directions = [[1.0, 1.0], [3.0, -4.0], [1.0, 0.0]];
    let factors = (-3 * 1074..3 * 1024).map(|thirds| libm::exp2(f64::from(thirds) / 3.0));
    for (places, [ux, uy]) in
        sweeps.into_iter().flat_map(|places| shared_directions.map(|shared| (places, shared)))
    {
        let mut claims = 0;
        for factor in factors.clone() {
            let pair =
                [[0.0, 0.0, 0.7, 0.3, ux, uy], [ux, uy, 0.6, 0.1, ux, uy]].map(|mut numbers| {
                    places.iter().for_each(|&place| numbers[place] *= factor);
                    Ellipse::from_numbers(numbers)
                });
            if let [Ok(first), Ok(second)] = pair {
                claims += usize::from(audit(&first, &second));
            }
        }
        assert!(claims > 100, "{places:?}");
    }
}
