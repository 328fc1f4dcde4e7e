//! Why the reference has no answer.

/// The highest precision tried. Pairs of raw bit patterns need a few tens of thousands of bits.
pub const MAX_BITS: u32 = 1 << 20;

/// The reference could not compute an answer. This never means "no collision".
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReferenceError {
    /// An error bound was still too wide at the highest precision allowed.
    #[error("the reference could not prove {0} within {max} bits", max = MAX_BITS)]
    PrecisionLimit(&'static str),
    /// The separation of two ellipsoids is so nearly the same along a whole arc of normals that the
    /// search could not prove which is best.
    #[error(
        "the reference could not prove the distance, because it is nearly the same along a whole \
         arc of normals"
    )]
    Plateau,
    /// No shear set the common points apart, which the algebra rules out.
    #[error("the reference found no shear that sets the common points apart")]
    NoShear,
    /// A polynomial has a coefficient that is not finite, or none that is not zero.
    #[error("the coefficients must be finite and not all 0")]
    BadPolynomial,
    /// The step of a move is not finite.
    #[error("the step must be finite")]
    BadStep,
}
