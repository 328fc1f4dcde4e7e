//! Many pairs in one call.

use alloc::vec;
use alloc::vec::Vec;

use super::single::collide;
use crate::shape::Ellipse;

/// The two slices given to [`collide_many`], or to another batch function, differ in length.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{firsts} first shapes but {seconds} second ones; give one of each for every pair")]
pub struct LengthMismatch {
    /// The length of the first slice.
    pub firsts: usize,
    /// The length of the second slice.
    pub seconds: usize,
}

impl LengthMismatch {
    pub(crate) fn check<T>(firsts: &[T], seconds: &[T]) -> Result<(), Self> {
        let mismatch = Self { firsts: firsts.len(), seconds: seconds.len() };
        if firsts.len() == seconds.len() { Ok(()) } else { Err(mismatch) }
    }
}

/// [`collide`] for each `firsts[i]` and `seconds[i]`, with the same answers.
///
/// With the `std` feature it uses AVX2 and FMA where the processor has them.
///
/// ```
/// use ellipse_lab_core::{Ellipse, collide_many};
/// let unit = Ellipse::new(0.0, 0.0, 1.0, 1.0)?;
/// let others = [unit.with_centre(2.0, 0.0)?, unit.with_centre(2.0, 0.1)?];
/// assert_eq!(collide_many(&[unit, unit], &others)?, [true, false]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn collide_many(firsts: &[Ellipse], seconds: &[Ellipse]) -> Result<Vec<bool>, LengthMismatch> {
    LengthMismatch::check(firsts, seconds)?;
    let mut verdicts = vec![false; firsts.len()];
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    let done = super::simd::collide_fours(firsts, seconds, &mut verdicts);
    #[cfg(not(all(feature = "std", target_arch = "x86_64")))]
    let done = 0;
    for (verdict, (first, second)) in verdicts.iter_mut().zip(firsts.iter().zip(seconds)).skip(done)
    {
        *verdict = collide(first, second);
    }
    Ok(verdicts)
}
