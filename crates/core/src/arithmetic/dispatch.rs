//! The choice, at run time, of code that is compiled for AVX2 and fused multiply-add (FMA).
//!
//! Only what is inlined into `fused` gets those instructions, which is why so much of the crate is
//! `inline(always)`. WebAssembly makes no such choice, and its users download every copy. So the
//! large functions that have several callers are not forced inline there.

use super::double_double::DoubleDouble;

/// Whether every processor of this architecture has fused multiply-add.
pub const ALWAYS_FUSED: bool = cfg!(target_arch = "aarch64");

/// The double-double that needs no choice of instructions at run time.
pub type PortableDoubleDouble = DoubleDouble<ALWAYS_FUSED>;

/// Runs `fused`, compiled for AVX2 and FMA, where the processor has them. Elsewhere, `portable`.
#[inline(always)]
#[cfg_attr(not(all(feature = "std", target_arch = "x86_64")), expect(unused_variables))]
pub fn fused_or<T>(fused: impl FnOnce() -> T, portable: impl FnOnce() -> T) -> T {
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    if let Some(simd) = pulp::x86::V3::try_new() {
        return simd.vectorize(fused);
    }
    portable()
}

/// Runs `work`, compiled for AVX2 and FMA. A closure that pulp is given directly may be a `Fn`,
/// which it calls through a shim that is not inlined.
#[cfg(all(feature = "std", target_arch = "x86_64"))]
#[inline(always)]
pub fn vectorized<T>(simd: pulp::x86::V3, work: impl FnOnce() -> T) -> T {
    simd.vectorize(work)
}
