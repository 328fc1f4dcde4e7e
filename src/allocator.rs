//! The program's allocator: the system's, behind short lists of freed blocks for each thread.
//!
//! The reference makes and drops millions of short numbers, and the system's allocator alone takes a
//! fifth of a run. mimalloc is as fast as this, but reserves address space, and so fails under a
//! `ulimit -v` that clusters often set.

use std::alloc::{GlobalAlloc, Layout, System, handle_alloc_error};
use std::cell::Cell;
use std::ffi::c_void;
use std::ptr;

/// A small block's size is a multiple of this, and so is its address.
const STEP: usize = 16;
/// Blocks of up to this many steps are kept,
const CLASSES: usize = 64;
/// and up to this many of each size. That is about 4 MB for each thread, at the very most.
const MOST_KEPT: usize = 128;

/// Freed blocks of one size. Each starts with the address of the next.
struct List {
    first: Cell<*mut u8>,
    length: Cell<usize>,
}

impl List {
    const fn new() -> Self {
        Self { first: Cell::new(ptr::null_mut()), length: Cell::new(0) }
    }

    #[inline(always)]
    fn pop(&self) -> Option<*mut u8> {
        self.length.set(self.length.get().checked_sub(1)?);
        // SAFETY: the list was not empty, and `push` wrote the next block's address here.
        Some(self.first.replace(unsafe { self.first.get().cast::<*mut u8>().read() }))
    }

    /// Keeps `block` if there is room, and says whether it did.
    ///
    /// # Safety
    ///
    /// The block must be free, and of this list's size.
    #[inline(always)]
    unsafe fn push(&self, block: *mut u8) -> bool {
        let has_room = self.length.get() < MOST_KEPT;
        if has_room {
            // SAFETY: every block is large and aligned enough for an address.
            unsafe { block.cast::<*mut u8>().write(self.first.replace(block)) };
            self.length.set(self.length.get() + 1);
        }
        has_room
    }
}

/// A thread's list for each size.
struct Lists([List; CLASSES]);

impl Drop for Lists {
    fn drop(&mut self) {
        for (class, list) in self.0.iter().enumerate() {
            while let Some(block) = list.pop() {
                // SAFETY: it came from `System` with this layout.
                unsafe { System.dealloc(block, layout_of(class)) }
            }
        }
    }
}

thread_local! {
    // The docs of `GlobalAlloc` allow this. Once it is dropped, blocks go straight to the system.
    static LISTS: Lists = const { Lists([const { List::new() }; CLASSES]) };
}

/// The list for a block, if it is small.
#[inline(always)]
fn class_of(layout: Layout) -> Option<usize> {
    let class = layout.size().saturating_sub(1) / STEP;
    (class < CLASSES && layout.align() <= STEP).then_some(class)
}

#[inline(always)]
fn layout_of(class: usize) -> Layout {
    aligned_layout((class + 1) * STEP)
}

#[inline(always)]
fn aligned_layout(size: usize) -> Layout {
    Layout::from_size_align(size, STEP).unwrap_or_else(|_| std::process::abort())
}

/// What the system is asked for, which is the same for all blocks of one class.
#[inline(always)]
fn system_layout(layout: Layout) -> Layout {
    class_of(layout).map_or(layout, layout_of)
}

pub struct Recycling;

// SAFETY: every block comes from `System` with the `system_layout` of its own, which is at least as
// large and as aligned. A list holds only freed blocks of its class, and only its thread reads it.
unsafe impl GlobalAlloc for Recycling {
    #[inline(always)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let recycled =
            class_of(layout).and_then(|class| LISTS.try_with(|it| it.0[class].pop()).ok()?);
        // SAFETY: the size is not 0.
        recycled.unwrap_or_else(|| unsafe { System.alloc(system_layout(layout)) })
    }

    #[inline(always)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let is_kept = class_of(layout).is_some_and(|class| {
            // SAFETY: the caller has freed the block, and its layout gives its class.
            LISTS.try_with(|lists| unsafe { lists.0[class].push(block) }) == Ok(true)
        });
        if !is_kept {
            // SAFETY: it came from `System` with this layout.
            unsafe { System.dealloc(block, system_layout(layout)) }
        }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the size is not 0.
        unsafe { System.alloc_zeroed(system_layout(layout)) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches that the size fits a layout of this alignment.
        let wanted = unsafe { Layout::from_size_align_unchecked(size, layout.align()) };
        match (class_of(layout), class_of(wanted)) {
            // SAFETY: it came from `System` with this layout.
            (None, None) => unsafe { System.realloc(block, layout, size) },
            (old, new) if old == new => block,
            // SAFETY: the two blocks are distinct, and each holds the bytes that are copied.
            _ => unsafe {
                let moved = self.alloc(wanted);
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, layout.size().min(size));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }
}

/// Has GMP and MPFR allocate through [`Recycling`].
///
/// # Safety
///
/// They must hold no memory yet, and no other thread may be using them.
pub unsafe fn serve_gmp() {
    // SAFETY: the caller vouches for the moment, and each function does what GMP asks of it.
    unsafe { gmp_mpfr_sys::gmp::set_memory_functions(Some(allocate), Some(reallocate), Some(free)) }
}

/// GMP cannot go on without its memory.
#[inline(always)]
fn or_abort(block: *mut u8, size: usize) -> *mut c_void {
    if block.is_null() { handle_alloc_error(aligned_layout(size)) } else { block.cast() }
}

extern "C" fn allocate(size: usize) -> *mut c_void {
    // SAFETY: a size of 0 is rounded up to one step.
    or_abort(unsafe { Recycling.alloc(aligned_layout(size)) }, size)
}

unsafe extern "C" fn reallocate(block: *mut c_void, old_size: usize, size: usize) -> *mut c_void {
    // SAFETY: GMP's manual promises a live block of ours, with the size that it was given.
    or_abort(
        unsafe {
            Recycling.realloc(block.cast(), aligned_layout(old_size), aligned_layout(size).size())
        },
        size,
    )
}

unsafe extern "C" fn free(block: *mut c_void, size: usize) {
    // SAFETY: as in `reallocate`, and GMP does not use the block again.
    unsafe { Recycling.dealloc(block.cast(), aligned_layout(size)) }
}
