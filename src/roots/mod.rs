//! Root finders for polynomials of degree at most 4, in floating point.

pub(crate) mod classic;
mod companion;
mod complex;
mod ferrari;
mod low_degree;
mod real;

pub use companion::Companion;
pub use complex::Complex;
pub use ferrari::Ferrari;
pub use real::Real;

/// Up to four roots, repeated by multiplicity.
pub type Roots<R> = arrayvec::ArrayVec<Complex<R>, 4>;

/// A method for the roots of a polynomial of degree at most 4.
pub trait RootFinder<R: Real = f64>: Send + Sync {
    /// The roots of `c4 x⁴ + ... + c0`, given `[c4, c3, c2, c1, c0]`, or `None` if it could not find them.
    ///
    /// Roots with an imaginary part of exactly 0 are the real ones. The others may be left out.
    fn roots(&self, coefficients: [R; 5]) -> Option<Vec<Complex<R>>>;
}

/// Solves by way of a monic polynomial, scaled by a power of two so that its largest root is near 1.
///
/// `solve` gets the coefficients below the leading one, highest first, and never a zero constant.
fn solve_scaled<R: Real>(coefficients: [R; 5], solve: impl Fn(&[R]) -> Option<Roots<R>>) -> Option<Vec<Complex<R>>> {
    if !coefficients.iter().all(|c| c.is_finite()) {
        return None;
    }
    let zero = R::of(0.0);
    let (first, last) = (coefficients.iter().position(|&c| c != zero)?, coefficients.iter().rposition(|&c| c != zero)?);
    let (lead, lower) = (coefficients[first], &coefficients[first + 1..=last]);
    let sizes = lower.iter().zip(1..).filter(|(c, _)| **c != zero);
    let shift = sizes.map(|(c, depth)| (c.exponent() - lead.exponent()).div_euclid(depth)).max().unwrap_or(0);
    let unit_lead = lead.scaled(-lead.exponent());
    let monic: arrayvec::ArrayVec<R, 4> =
        lower.iter().zip(1..).map(|(c, depth)| c.scaled(-lead.exponent() - shift * depth) / unit_lead).collect();
    let found = if monic.is_empty() { Roots::new() } else { solve(&monic)? };
    let mut roots = Vec::with_capacity(4);
    roots.extend(found.iter().map(|root| Complex::new(root.re.scaled(shift), root.im.scaled(shift))));
    roots.extend((last..4).map(|_| Complex::real(zero)));
    found.iter().all(|root| root.re.is_finite() && root.im.is_finite()).then_some(roots)
}
