//! Eliminates y from two conics, leaving a polynomial whose real roots are their common points.

use rug::Integer;

use super::conic::{Conic, ConicPair};
use super::error::ReferenceError;
use super::factor::{Factor, real_factors};
use super::integers::{mul, roomy};
use super::polynomial::Polynomial;

/// Two common points, real or not, share an abscissa only if the ordinate runs along one of the at
/// most six lines through two of them (or a common tangent). So one of seven shears avoids it.
const SHEARS: [i32; 7] = [0, 1, -1, 2, -2, 3, -3];

/// The common points, in the variable s = x - `shear` y measured from the first centre.
pub struct Elimination {
    /// Each real root is one common point, with the same multiplicity.
    pub factors: Vec<Factor>,
    pub shear: i32,
    /// At a common point, y `slope`(s) + `rest`(s) = 0, and `slope`(s) is not 0.
    pub slope: Polynomial,
    pub rest: Polynomial,
}

/// Eliminates y from a pair that is not both concentric and similar.
pub fn eliminate(pair: &ConicPair) -> Result<Elimination, ReferenceError> {
    SHEARS.iter().find_map(|&shear| eliminate_sheared(pair, shear)).ok_or(ReferenceError::NoShear)
}

fn eliminate_sheared(pair: &ConicPair, shear: i32) -> Option<Elimination> {
    let (f2, f1, f0) = in_powers_of_y(&pair.first, &[Integer::new(), Integer::new()], shear);
    let (g2, g1, g0) = in_powers_of_y(&pair.second, &pair.offset, shear);
    let slope = g1.times(&f2).less_multiple(&f1, &g2);
    let rest = g0.times(&f2).less_multiple(&f0, &g2);
    if share_a_root(&slope, &rest) {
        return None;
    }
    let resultant = rest.squared().less_product(&slope, &(&f1 * &g0).less_product(&f0, &g1));
    Some(Elimination { factors: real_factors(resultant), shear, slope, rest })
}

/// The conic's coefficients of y², y and 1, as polynomials in s.
fn in_powers_of_y(
    conic: &Conic,
    centre: &[Integer; 2],
    shear: i32,
) -> (Integer, Polynomial, Polynomial) {
    let [linear_x, linear_y] = conic.apply(centre);
    let constant = mul(&linear_x, &centre[0]) + &linear_y * &centre[1] - &conic.level;
    let mixed = roomy(&conic.xx * shear) + &conic.xy;
    (
        roomy(&mixed + &conic.xy) * shear + &conic.yy,
        Polynomial::new(vec![(linear_y + &linear_x * shear) * -2, mixed * 2]),
        Polynomial::new(vec![constant, linear_x * -2, conic.xx.clone()]),
    )
}

/// Whether a line and a quadratic vanish together, which leaves y open at that abscissa.
fn share_a_root(line: &Polynomial, quadratic: &Polynomial) -> bool {
    let [l0, l1] = line.coefficients() else { return line.is_zero() };
    let [q0, q1, q2] = [0, 1, 2].map(|power| quadratic.coefficient(power));
    ((mul(q2, l0) - q1 * l1) * l0 + mul(l1, l1) * q0).is_zero()
}
