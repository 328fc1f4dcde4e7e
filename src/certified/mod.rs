//! Fast predicates that are never wrong. docs/certified.md derives every bound.
//!
//! Each one tries cheap arithmetic with a proven error bound first, and ends in exact integers.

mod cubic;
mod ellipses;
mod filter;
mod many;
mod stages;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod vector;

#[cfg(feature = "lab")]
pub(crate) use ellipses::relation_to_image;
pub use ellipses::{collide, collide_staged, relation};
pub use many::{LengthMismatch, collide_many};
pub use stages::Stage;
