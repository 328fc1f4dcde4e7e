//! The polynomials N(t) = r' adj(S1 + t S2) r and D(t) = det(S1 + t S2), for the shape matrices S1
//! and S2 and the offset r. Their coefficients are given from the constant up.

use ellipse_lab_core::Ellipsoid;

use super::{dot, offset};

/// A symmetric matrix's xx, yy, zz, yz, xz and xy.
type Symmetric = [f64; 6];

/// What the fast formula keeps of an ellipsoid.
pub struct Matrices {
    shape: Symmetric,
    /// The adjugate, with the three entries beside the diagonal doubled.
    adjugate: Symmetric,
    determinant: f64,
}

impl Matrices {
    pub fn of(ellipsoid: &Ellipsoid) -> Self {
        let [a, b, c] = ellipsoid.semi_axes().map(|axis| axis * axis);
        let with_eigenvalues = |values: [f64; 3]| {
            [(0, 0), (1, 1), (2, 2), (1, 2), (0, 2), (0, 1)].map(|(row, column)| {
                dot(values, ellipsoid.unit_axes().map(|axis| axis[row] * axis[column]))
            })
        };
        let mut adjugate = with_eigenvalues([b * c, a * c, a * b]);
        adjugate[3..].iter_mut().for_each(|entry| *entry *= 2.0);
        Self { shape: with_eigenvalues([a, b, c]), adjugate, determinant: a * b * c }
    }
}

#[inline(always)]
fn inner(left: &Symmetric, right: &Symmetric) -> f64 {
    let term = |place: usize| left[place] * right[place];
    (term(0) + term(1)) + (term(2) + term(3)) + (term(4) + term(5))
}

/// N and D from the matrices. That is the fastest way, but it loses a thin ellipsoid's thickness.
#[inline(always)]
pub fn from_matrices([one, two]: [&Matrices; 2], [x, y, z]: [f64; 3]) -> ([f64; 3], [f64; 4]) {
    let outer = [x * x, y * y, z * z, y * z, x * z, x * y];
    let ([xx, yy, zz, yz, xz, xy], [uu, vv, ww, vw, uw, uv]) = (one.shape, two.shape);
    let mixed = [
        yy * ww + zz * vv - 2.0 * yz * vw,
        xx * ww + zz * uu - 2.0 * xz * uw,
        xx * vv + yy * uu - 2.0 * xy * uv,
        2.0 * (xy * uw + xz * uv - xx * vw - yz * uu),
        2.0 * (xy * vw + yz * uv - yy * uw - xz * vv),
        2.0 * (xz * vw + yz * uw - zz * uv - xy * ww),
    ];
    let [low, high] = [inner(&one.adjugate, &two.shape), inner(&two.adjugate, &one.shape)];
    (
        [inner(&one.adjugate, &outer), inner(&mixed, &outer), inner(&two.adjugate, &outer)],
        [one.determinant, low, high, two.determinant],
    )
}

/// The same as sums of squares, rescaled: slower, but sound for thin, huge and tiny ellipsoids,
/// while their lengths are within about 1e35 of each other.
#[inline(never)]
pub fn from_axes(first: &Ellipsoid, second: &Ellipsoid) -> ([f64; 3], [f64; 4]) {
    let scale = libm::scalbn(1.0, -libm::ilogb(first.major().max(second.major())).max(-1000));
    let r = offset(first, second).map(|part| part * scale);
    let square = |value: f64| value * value;
    let [one, two] = [first, second].map(|it| it.semi_axes().map(|axis| square(axis * scale)));
    let [one_adjugate, two_adjugate] = [one, two].map(|[a, b, c]| [b * c, a * c, a * b]);
    let mut n = [0.0; 3];
    let mut d = [one[0] * one_adjugate[0], 0.0, 0.0, two[0] * two_adjugate[0]];
    for (i, &u) in first.unit_axes().iter().enumerate() {
        n[0] += one_adjugate[i] * square(dot(u, r));
        n[2] += two_adjugate[i] * square(dot(second.unit_axes()[i], r));
        let moment = [0, 1, 2]
            .map(|it| r[(it + 1) % 3] * u[(it + 2) % 3] - r[(it + 2) % 3] * u[(it + 1) % 3]);
        for (j, &v) in second.unit_axes().iter().enumerate() {
            let cosine = square(dot(u, v));
            d[1] += one_adjugate[i] * two[j] * cosine;
            d[2] += one[i] * two_adjugate[j] * cosine;
            n[1] += one[i] * two[j] * square(dot(moment, v));
        }
    }
    (n, d)
}
