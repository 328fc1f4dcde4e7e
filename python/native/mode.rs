//! The processor's floating-point mode, which the proofs need to be the default one.
//!
//! Loading a library that was built with `-ffast-math` makes its thread flush subnormals to zero,
//! and the threads that it starts inherit that. So every entry point holds a [`DefaultMode`].

use std::cell::Cell;

use pyo3::prelude::*;

use crate::Object;

/// Keeps this thread in the default mode, and gives the caller's back when it is dropped.
pub struct DefaultMode {
    callers: Cell<register::Bits>,
}

impl DefaultMode {
    #[inline]
    pub fn enter() -> Self {
        Self { callers: Cell::new(switch_to(register::DEFAULT)) }
    }

    /// Runs the caller's own code in the caller's mode, which that code may change.
    #[cfg(feature = "workbench")]
    pub fn outside<T>(&self, work: impl FnOnce() -> T) -> T {
        switch_to(self.callers.get());
        let result = work();
        self.callers.set(switch_to(register::DEFAULT));
        result
    }
}

impl Drop for DefaultMode {
    #[inline]
    fn drop(&mut self) {
        switch_to(self.callers.get());
    }
}

/// Gives the mode that was in force. Writing the register is slow, and is mostly not needed.
#[inline]
fn switch_to(wanted: register::Bits) -> register::Bits {
    let found = register::read();
    if (found ^ wanted) & register::CONTROL != 0 {
        register::write(wanted);
    }
    found
}

/// `function()`, for numpy's conversions, which flush subnormals too.
#[pyfunction]
pub fn in_default_mode<'py>(function: &Object<'py>) -> PyResult<Object<'py>> {
    let _mode = DefaultMode::enter();
    function.call0()
}

/// MXCSR.
#[cfg(target_arch = "x86_64")]
mod register {
    use std::arch::asm;

    pub type Bits = u32;
    /// Rounds to nearest, keeps subnormals, and traps on nothing.
    pub const DEFAULT: Bits = 0x1f80;
    /// The other bits only record exceptions.
    pub const CONTROL: Bits = 0xffc0;

    #[inline]
    pub fn read() -> Bits {
        let mut bits = 0;
        // SAFETY: it writes four bytes to `bits`, and every x86-64 processor has the instruction.
        unsafe { asm!("stmxcsr [{}]", in(reg) &raw mut bits, options(nostack, preserves_flags)) };
        bits
    }

    #[inline]
    pub fn write(bits: Bits) {
        // SAFETY: `bits` is the default or was read from the register, so no reserved bit is set.
        // Our arithmetic all runs under the default, as Rust assumes. The block may touch memory,
        // so no load of an argument or store of a result is moved past it.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &raw const bits, options(nostack)) };
    }
}

/// FPCR.
#[cfg(target_arch = "aarch64")]
mod register {
    use std::arch::asm;

    pub type Bits = u64;
    /// Rounds to nearest, keeps subnormals, and traps on nothing.
    pub const DEFAULT: Bits = 0;
    pub const CONTROL: Bits = Bits::MAX;

    #[inline]
    pub fn read() -> Bits {
        let bits;
        // SAFETY: any program may read this register, and doing so changes nothing.
        unsafe { asm!("mrs {}, fpcr", out(reg) bits, options(nostack, preserves_flags)) };
        bits
    }

    #[inline]
    pub fn write(bits: Bits) {
        // SAFETY: as on x86-64.
        unsafe { asm!("msr fpcr, {}", in(reg) bits, options(nostack)) };
    }
}

/// Elsewhere the mode cannot be set, so one that flushes subnormals gets no answer.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod register {
    pub type Bits = u8;
    pub const DEFAULT: Bits = 0;
    pub const CONTROL: Bits = 1;

    pub fn read() -> Bits {
        Bits::from(std::hint::black_box(f64::MIN_POSITIVE) / 2.0 == 0.0)
    }

    pub fn write(_: Bits) {
        panic!("this thread flushes subnormal numbers to zero, so no answer would be exact");
    }
}
