//! Gaps from exact squares.

use rug::{Float, Rational};

use super::precision::round_nonzero;

/// No step here cancels, so a few roundings at this precision are far below those of f64.
const BITS: u32 = 128;

/// mu - 1 from mu², as (mu² - 1) / (mu + 1).
pub fn gap_of_squared_scale(squared: Rational) -> f64 {
    let above = Float::with_val(BITS, &squared).sqrt() + 1u32;
    if squared == 1 { 0.0 } else { round_nonzero(&(Float::with_val(BITS, squared - 1u32) / above)) }
}

/// The square root of |`squared`|, with its sign.
pub fn signed_root(squared: Rational) -> f64 {
    let size = Float::with_val(BITS, &squared).abs().sqrt();
    if squared == 0 { 0.0 } else { round_nonzero(&if squared < 0 { -size } else { size }) }
}
