//! The `ellipse-lab` program.

mod allocator;

#[global_allocator]
static ALLOCATOR: allocator::Recycling = allocator::Recycling;

fn main() -> std::process::ExitCode {
    // SAFETY: no number exists yet, and no other thread.
    unsafe { allocator::serve_gmp() };
    ellipse_lab::internals::main()
}
