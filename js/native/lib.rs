//! The WebAssembly half of the npm package: numbers in and out of the core. It has no geometry.
//!
//! wasm-bindgen would copy each array through an allocation, which takes far longer than a
//! collision test. So shapes of a fixed size and their answers go through `block`, which
//! `src/block.ts` reads and writes in place.
//!
//! This is the module for ellipses. `ellipsoid.rs` is the root of the one for ellipsoids.

mod answers;
mod block;
mod failure;
mod functions;
mod rows;
mod scene;
