//! The `ellipse-lab` program.

use std::ffi::c_void;

use libmimalloc_sys::{mi_free, mi_malloc, mi_realloc};

fn main() -> std::process::ExitCode {
    // The reference makes and drops millions of short numbers, at which mimalloc is the faster.
    // SAFETY: no number exists yet, and no other thread. Each function does what GMP asks of it.
    unsafe {
        gmp_mpfr_sys::gmp::set_memory_functions(Some(allocate), Some(reallocate), Some(free));
    }
    ellipse_lab::internals::main()
}

/// GMP cannot go on without its memory, so its own functions abort too.
fn or_abort(block: *mut c_void, size: usize) -> *mut c_void {
    if block.is_null() {
        eprintln!("error: out of memory, for a number of {size} bytes");
        std::process::abort();
    }
    block
}

extern "C" fn allocate(size: usize) -> *mut c_void {
    // SAFETY: it takes any size.
    or_abort(unsafe { mi_malloc(size) }, size)
}

unsafe extern "C" fn reallocate(block: *mut c_void, _: usize, size: usize) -> *mut c_void {
    // SAFETY: GMP passes a live block that `allocate` or this function gave it.
    or_abort(unsafe { mi_realloc(block, size) }, size)
}

unsafe extern "C" fn free(block: *mut c_void, _: usize) {
    // SAFETY: as in `reallocate`, and GMP does not use the block again.
    unsafe { mi_free(block) }
}
