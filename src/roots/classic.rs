//! The textbook closed forms, exactly as the classic recipe uses them.
//! Their faults are the subject.

use super::{Complex, Real, RootFinder};

/// Cardano's and Ferrari's formulas with no scaling, polishing or care for small divisors.
#[derive(Debug, Clone, Copy, Default)]
pub struct Textbook;

impl<R: Real> RootFinder<R> for Textbook {
    fn roots(&self, coefficients: [R; 5]) -> Option<Vec<Complex<R>>> {
        let zero = R::of(0.0);
        let mut roots = Vec::with_capacity(4);
        let mut rest = &coefficients[coefficients.iter().take_while(|&&c| c == zero).count()..];
        while let [higher @ .., constant] = rest
            && *constant == zero
        {
            roots.push(Complex::real(zero));
            rest = higher;
        }
        match *rest {
            [a, b] => roots.push(Complex::real(-b / a)),
            [a, b, c] => {
                let spread = Complex::real(b * b - R::of(4.0) * a * c).sqrt();
                let root = |sign| Complex::real(-b).plus(spread.times(R::of(sign)));
                roots.extend(
                    [root(1.0), root(-1.0)].map(|x| Complex::new(x.re / (a + a), x.im / (a + a))),
                );
            }
            [a, b, c, d] => {
                roots.extend(cardano(b / a, c / a, d / a).into_iter().map(Complex::real))
            }
            [a, b, c, d, e] => roots.extend(ferrari(b / a, c / a, d / a, e / a)),
            _ => {}
        }
        roots.iter().all(|root| root.re.is_finite() && root.im.is_finite()).then_some(roots)
    }
}

/// The real roots of x³ + b x² + c x + d, the largest first.
fn cardano<R: Real>(b: R, c: R, d: R) -> arrayvec::ArrayVec<R, 3> {
    let n = R::of;
    let q = (n(3.0) * c - b * b) / n(9.0);
    let r = (n(9.0) * b * c - n(27.0) * d - n(2.0) * b * b * b) / n(54.0);
    let discriminant = q * q * q + r * r;
    if discriminant < n(0.0) {
        let angle = (r / (-q * q * q).sqrt()).acos();
        let turn = n(2.0) * n(-1.0).acos();
        return [0.0, 1.0, 2.0]
            .map(|k| n(2.0) * (-q).sqrt() * ((angle + n(k) * turn) / n(3.0)).cos() - b / n(3.0))
            .into();
    }
    let cube_root = |x: R| x.abs().pow(n(1.0) / n(3.0)).signed_as(x);
    let sum = cube_root(r + discriminant.sqrt()) + cube_root(r - discriminant.sqrt());
    let single = sum - b / n(3.0);
    let double = -sum / n(2.0) - b / n(3.0);
    match discriminant == n(0.0) {
        true if double > single => [double, double, single].into(),
        true => [single, double, double].into(),
        false => [single].into_iter().collect(),
    }
}

fn ferrari<R: Real>(b: R, c: R, d: R, e: R) -> [Complex<R>; 4] {
    let n = R::of;
    let y = cardano(-c, b * d - n(4.0) * e, n(4.0) * c * e - d * d - b * b * e)[0];
    let r_squared = b * b / n(4.0) - c + y;
    let r = Complex::real(r_squared).sqrt();
    let above = n(4.0) * b * c - n(8.0) * d - b * b * b;
    let v = match r_squared {
        _ if r_squared == n(0.0) => Complex::real(y * y - n(4.0) * e).sqrt().times(n(2.0)),
        _ if r.is_real() => Complex::real(above / (n(4.0) * r.re)),
        _ => Complex::new(n(0.0), -above / (n(4.0) * r.im)),
    };
    let base = Complex::real(n(3.0) * b * b / n(4.0) - r_squared - n(2.0) * c);
    [(1.0, 0.5), (1.0, -0.5), (-1.0, 0.5), (-1.0, -0.5)].map(|(side, half)| {
        let spread = base.plus(v.times(n(side))).sqrt();
        Complex::real(-b / n(4.0)).plus(r.times(n(side / 2.0))).plus(spread.times(n(half)))
    })
}
