//! The ellipse of a covariance matrix.

use super::error::{finite, positive};
use super::{Ellipse, ShapeError};

/// How far sxy and syx may differ, over the root of sxx syy. A filter that runs in f32 leaves them
/// some 1e-7 apart, and a matrix that is no covariance far more.
const MAX_ASYMMETRY: f64 = 1e-5;

impl Ellipse {
    /// The ellipse that spans `sigma` standard deviations of `[[sxx, sxy], [syx, syy]]`.
    ///
    /// Its axes and its direction are within a few roundings. Where sxy and syx differ by rounding,
    /// their mean is taken.
    ///
    /// ```
    /// use ellipse_lab::Ellipse;
    /// let spread = Ellipse::from_covariance([0.0, 0.0], [[5.0, 4.0], [4.0, 5.0]], 2.0)?;
    /// assert_eq!(spread.numbers(), [0.0, 0.0, 6.0, 2.0, 1.0, 1.0]);
    /// assert!(Ellipse::from_covariance([0.0, 0.0], [[1.0, 1.0], [1.0, 1.0]], 2.0).is_err());
    /// assert!(Ellipse::from_covariance([0.0, 0.0], [[5.0, 4.0], [0.0, 5.0]], 2.0).is_err());
    /// # Ok::<(), ellipse_lab::ShapeError>(())
    /// ```
    pub fn from_covariance(
        [x, y]: [f64; 2],
        [[xx, xy], [yx, yy]]: [[f64; 2]; 2],
        sigma: f64,
    ) -> Result<Self, ShapeError> {
        positive("sigma", sigma)?;
        let scale = libm::sqrt(positive("sxx", xx)?) * libm::sqrt(positive("syy", yy)?);
        if (finite("sxy", xy)? - finite("syx", yx)?).abs() > MAX_ASYMMETRY * scale {
            return Err(ShapeError::NotSymmetric(xy, yx));
        }
        let [a, b, ux, uy] =
            principal_axes([xx, xy.midpoint(yx), yy]).ok_or(ShapeError::NotPositiveDefinite)?;
        Self::from_numbers([x, y, a * sigma, b * sigma, ux, uy])
    }
}

/// `[a, b, ux, uy]` of the ellipse at one standard deviation, each within a few roundings.
pub(crate) fn principal_axes([xx, xy, yy]: [f64; 3]) -> Option<[f64; 4]> {
    if xx <= 0.0 || yy <= 0.0 {
        return None;
    }
    if xy == 0.0 {
        return Some([libm::sqrt(xx), libm::sqrt(yy), 1.0, 0.0]);
    }
    let half_shift = libm::ilogb(xx.max(yy)) / 2;
    let [xx, xy, yy] = [xx, xy, yy].map(|entry| libm::scalbn(entry, -2 * half_shift));
    // Kahan's determinant: a thin ellipse's minor axis is all in this cancellation.
    let determinant = libm::fma(xx, yy, -(xy * xy)) - libm::fma(xy, xy, -(xy * xy));
    let lean = (xx - yy) / 2.0;
    let radius = libm::hypot((xx - yy) / 2.0, xy);
    let largest = (xx + yy) / 2.0 + radius;
    let [ux, uy] = if lean >= 0.0 { [lean + radius, xy] } else { [xy, radius - lean] };
    let [a, b] = [largest, determinant / largest]
        .map(|variance| libm::scalbn(libm::sqrt(variance), half_shift));
    (determinant > 0.0).then_some([a, b, ux, uy])
}
