//! The ellipse of a covariance matrix.

use rug::Rational;

/// `[a, b, ux, uy]` of the ellipse at one standard deviation, each within a few roundings.
pub fn principal_axes([xx, xy, yy]: [f64; 3]) -> Option<[f64; 4]> {
    if xx <= 0.0 || yy <= 0.0 {
        return None;
    }
    if xy == 0.0 {
        return Some([xx.sqrt(), yy.sqrt(), 1.0, 0.0]);
    }
    let half_shift = libm::ilogb(xx.max(yy)) / 2;
    let [xx, xy, yy] = [xx, xy, yy].map(|entry| libm::scalbn(entry, -2 * half_shift));
    // Kahan's determinant: a thin ellipse's minor axis is all in this cancellation.
    let determinant = libm::fma(xx, yy, -(xy * xy)) - libm::fma(xy, xy, -(xy * xy));
    let lean = (xx - yy) / 2.0;
    let radius = libm::hypot((xx - yy) / 2.0, xy);
    let largest = (xx + yy) / 2.0 + radius;
    let [ux, uy] = if lean >= 0.0 { [lean + radius, xy] } else { [xy, radius - lean] };
    let [a, b] =
        [largest, determinant / largest].map(|variance| libm::scalbn(variance.sqrt(), half_shift));
    (determinant > 0.0).then_some([a, b, ux, uy])
}

/// Whether it is the covariance of points on a line, or of one point.
pub fn is_flat([xx, xy, yy]: [f64; 3]) -> bool {
    let exact = |number| Rational::from_f64(number).unwrap_or_default();
    xx >= 0.0 && yy >= 0.0 && exact(xx) * exact(yy) == exact(xy).square()
}
