//! Complex numbers over any [`Real`].

use super::Real;

/// A complex number.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Complex<R = f64> {
    /// The real part.
    pub re: R,
    /// The imaginary part.
    pub im: R,
}

impl<R: Real> Complex<R> {
    /// `re + i im`.
    pub fn new(re: R, im: R) -> Self {
        Self { re, im }
    }

    /// A real number.
    pub fn real(re: R) -> Self {
        Self::new(re, R::of(0.0))
    }

    /// Whether the imaginary part is exactly 0.
    pub fn is_real(&self) -> bool {
        self.im == R::of(0.0)
    }

    pub(super) fn times(self, factor: R) -> Self {
        Self::new(self.re * factor, self.im * factor)
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self::new(self.re + other.re, self.im + other.im)
    }

    /// The square root whose real part is not negative.
    pub(super) fn sqrt(self) -> Self {
        let zero = R::of(0.0);
        let two = R::of(2.0);
        if self.is_real() {
            return if self.re < zero {
                Self::new(zero, (-self.re).sqrt())
            } else {
                Self::real(self.re.sqrt())
            };
        }
        let size = self.re.abs().larger(self.im.abs());
        let re = self.re / size;
        let im = self.im / size;
        let major = ((size * (re * re + im * im).sqrt() + self.re.abs()) / two).sqrt();
        let minor = self.im.abs() / (two * major);
        let (re, im) = if self.re < zero { (minor, major) } else { (major, minor) };
        Self::new(re, im.signed_as(self.im))
    }
}

impl From<f64> for Complex {
    fn from(re: f64) -> Self {
        Self::real(re)
    }
}
