//! The test by the roots of the characteristic quartic (Wang, Wang and Kim, "An algebraic condition
//! for the separation of two ellipsoids", 2001).

use ellipse_lab_core::Ellipsoid;

use super::polynomials::from_axes;
use crate::answer::NoAnswer;
use crate::roots::RootFinder;

/// `[c4, c3, c2, c1, c0]` of (1 + t) det(S1 + t S2) - t r' adj(S1 + t S2) r, for the shape matrices
/// S1 and S2 and the offset r, at a scale near 1.
pub fn characteristic_quartic(first: &Ellipsoid, second: &Ellipsoid) -> [f64; 5] {
    let ([n0, n1, n2], [d0, d1, d2, d3]) = from_axes(first, second);
    [d3, d3 + d2 - n2, d2 + d1 - n1, d1 + d0 - n0, d0]
}

/// They are separate if `finder` gives the quartic two distinct, positive real roots.
pub fn collide_by_roots(
    finder: &impl RootFinder,
    first: &Ellipsoid,
    second: &Ellipsoid,
) -> Result<bool, NoAnswer> {
    let roots = finder.roots(characteristic_quartic(first, second)).ok_or(NoAnswer::BrokeDown)?;
    let mut positive = roots.iter().filter(|root| root.is_real() && root.re > 0.0);
    Ok(positive.next().is_none_or(|one| positive.all(|other| other.re == one.re)))
}
