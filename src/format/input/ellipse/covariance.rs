//! The covariances that `--skip-flat` skips.

use rug::Rational;

/// Whether it is the covariance of points on a line, or of one point.
pub fn is_flat([xx, xy, yy]: [f64; 3]) -> bool {
    let exact = |number| Rational::from_f64(number).unwrap_or_default();
    xx >= 0.0 && yy >= 0.0 && exact(xx) * exact(yy) == exact(xy).square()
}
