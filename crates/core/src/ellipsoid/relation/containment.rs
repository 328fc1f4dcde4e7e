//! The exact relation of two ellipsoids whose interiors meet.
//!
//! Call the greatest root of D the *pole*. The first ellipsoid holds the second exactly when P / D
//! comes down to 0 somewhere from the pole up, and their surfaces touch if it goes no lower.

use alloc::vec::Vec;
use core::cmp::Ordering::{self, Equal, Greater, Less};

use super::polynomial::{Fraction, Polynomial, sign, sign_changes};
use crate::arithmetic::{Dyadic, Number};
use crate::ellipsoid::quartic::{Quartic, Subresultants};
use crate::shape::Relation;

pub fn relation_of_overlap(quartic: &Quartic<Dyadic>) -> Relation {
    let Quartic { d: [d0, d1, _, d3], n: [n0, ..] } = quartic;
    // d0 and d3 are the squared volumes, and only the larger ellipsoid can hold the other.
    match sign(&d0.minus(d3)) {
        Greater => with_larger_first(quartic),
        Less => with_larger_first(&quartic.swapped()).swapped(),
        // The eigenvalues of inverse(S1) S2 have the product 1. If their sum is 3, each is 1.
        Equal if sign(n0) == Equal && sign(&d1.minus(&d0.by(3.0))) == Equal => Relation::Coincident,
        Equal => Relation::Crossing,
    }
}

fn with_larger_first(quartic: &Quartic<Dyadic>) -> Relation {
    let coefficients = quartic.coefficients();
    let Subresultants { discriminant, s1, s0 } = Subresultants::of(&coefficients);
    if sign(&discriminant).then(sign(&s1)) == Less {
        // Two roots are complex.
        return Relation::Crossing;
    }
    // The double root s0 / s1, if there is just one, is compared with the mean root -b / 4a.
    let [.., b, a] = &coefficients;
    let is_upper_root_double =
        sign(&discriminant) == Equal && sign(&a.times(&s0).by(4.0).plus_product(b, &s1)) != Less;

    // All the roots are real, so Descartes' rule counts exactly those above the pole.
    let pole = Pole::of(&quartic.d);
    let signs: Vec<Ordering> =
        Polynomial::new(coefficients).derivatives().map(|it| pole.sign_of(&it)).collect();
    let roots_at_pole = signs.iter().take_while(|sign| sign.is_eq()).count();
    match sign_changes(signs.into_iter()) {
        0 if roots_at_pole > pole.multiplicity => Relation::ContainsTouching,
        0 => Relation::Crossing,
        2 if is_upper_root_double => Relation::ContainsTouching,
        _ => Relation::Contains,
    }
}

/// The greatest root of D, whose three roots are real.
struct Pole {
    cubic: Polynomial,
    /// A number from the middle root up to the greatest. It is the greatest only if that is a
    /// multiple root.
    start: Fraction,
    multiplicity: usize,
}

impl Pole {
    /// The start is the larger of two means of the roots. One is the plain mean. The other weights
    /// each root by the squared difference of the other two.
    fn of(coefficients @ [d0, d1, d2, d3]: &[Dyadic; 4]) -> Self {
        let mean = Fraction { numerator: d2.by(-1.0), denominator: d3.by(3.0) };
        let weighted = Fraction {
            numerator: d3.times(d0).by(9.0).minus_product(d2, d1),
            denominator: d2.squared().minus(&d3.times(d1).by(3.0)).by(2.0),
        };
        // With a triple root, the weighted mean is 0 / 0, and this is 0.
        let lead = (weighted.numerator.times(&mean.denominator))
            .minus_product(&mean.numerator, &weighted.denominator);
        let start = if sign(&lead) == Greater { weighted } else { mean };
        let cubic = Polynomial::new(coefficients);
        let zeros = cubic.derivatives().take_while(|it| it.sign_at(&start) == Equal).count();
        Self { cubic, start, multiplicity: zeros.max(1) }
    }

    fn sign_of(&self, polynomial: &Polynomial) -> Ordering {
        match self.multiplicity {
            1 => polynomial.sign_at_root(&self.cubic, &self.start),
            _ => polynomial.sign_at(&self.start),
        }
    }
}
