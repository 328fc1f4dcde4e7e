//! The processor's floating-point mode, which the proofs need to be the default one.
//!
//! Game engines flush subnormals to zero, and so does loading a library that was built with
//! `-ffast-math`. Rust assumes the default mode and never sets it. So the C library and the Python
//! package set it at every entry point.

use std::cell::Cell;
use std::hint::black_box;

/// Runs `work` in the default mode, and then gives the caller's back.
///
/// The compiler does not know that arithmetic depends on the mode, and may move it across a switch.
/// So `work` runs in a function of its own, even if it needs no switch.
#[inline(always)]
pub fn in_default_mode<T>(work: impl FnOnce() -> T) -> T {
    let _mode = DefaultMode::enter();
    out_of_line(work)
}

#[inline(never)]
fn out_of_line<T>(work: impl FnOnce() -> T) -> T {
    // Without a side effect, the call itself could be moved.
    black_box(());
    work()
}

/// Keeps this thread in the default mode, and gives the caller's back when it is dropped.
pub struct DefaultMode {
    callers: Cell<register::Bits>,
}

impl DefaultMode {
    /// Switches to the default mode. It panics on a processor where it must and cannot.
    #[inline]
    pub fn enter() -> Self {
        Self { callers: Cell::new(switch_to_default()) }
    }

    /// Runs the caller's own code in the caller's mode, which that code may change.
    pub fn outside<T>(&self, work: impl FnOnce() -> T) -> T {
        restore(self.callers.get());
        let result = work();
        self.callers.set(switch_to_default());
        result
    }
}

impl Drop for DefaultMode {
    #[inline]
    fn drop(&mut self) {
        restore(self.callers.get());
    }
}

/// Leaves the default mode for `callers`. Reading the register first would only cost time.
#[inline]
fn restore(callers: register::Bits) {
    if !is_default(callers) {
        register::write(callers);
    }
}

/// Gives the mode that was in force. Writing the register is slow, and is mostly not needed.
#[inline]
fn switch_to_default() -> register::Bits {
    let found = register::read();
    if !is_default(found) {
        register::write(register::DEFAULT);
    }
    found
}

#[inline]
fn is_default(bits: register::Bits) -> bool {
    bits & register::CONTROL == register::DEFAULT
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

/// Elsewhere the mode cannot be set, so a thread in another one gets no answer.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
mod register {
    pub type Bits = u8;
    pub const DEFAULT: Bits = 0;
    pub const CONTROL: Bits = 1;

    pub fn read() -> Bits {
        let [one, tiny] = std::hint::black_box([1.0, f64::MIN_POSITIVE]);
        let keeps_subnormals = (tiny / 2.0).to_bits() != 0;
        let rounds_to_nearest = one + tiny == one - tiny;
        Bits::from(!(keeps_subnormals && rounds_to_nearest))
    }

    pub fn write(_: Bits) {
        panic!(
            "this thread is not in the default floating-point mode, so no answer would be exact"
        );
    }
}
