//! The usual floating-point ways to test two ellipses, as plain functions in pure Rust.
//!
//! These are the methods that ellipse-lab puts on trial, and **each of them gives wrong answers**.
//! For right ones, use `ellipse-lab-core`.
//!
//! ```
//! use ellipse_lab_core::Ellipse;
//! use ellipse_lab_methods::{NoAnswer, ferrari, ferrari_classic};
//!
//! let a = Ellipse::new(0.0, 0.0, 10.0, 1.0)?;
//! let b = Ellipse::new(8.0, 8.0, 1.0, 10.0)?;
//! assert_eq!(ferrari(&a, &b)?.points.count(), Some(4));
//! assert_eq!(ferrari_classic(&a, &b.with_degrees(30.0)?), Err(NoAnswer::Rotated));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | functions | what they give |
//! |---|---|
//! | [`radius_sum`], [`bounding_circles`], [`bounding_boxes`], [`polygon_64`] | a verdict, by a shortcut |
//! | [`perram_wertheim`]; `gjk` and `gjk_tuned`, with the feature `parry` | a verdict, by iteration |
//! | [`ferrari_classic`], [`companion_classic`] | a verdict on axis-aligned ellipses, by the tutorials' quartic |
//! | [`ferrari`], [`companion`], [`pencil`] | a [`Solution`], with the common points |
//!
//! A method that has no answer says why, with a [`NoAnswer`]. The module [`ellipsoid`] has
//! four of them in three dimensions, and the other modules have the methods' steps.

mod answer;
mod bounding;
pub mod classic;
mod collision_test;
mod contact_function;
pub mod ellipsoid;
mod frame;
#[cfg(feature = "parry")]
mod gjk;
mod pencil;
mod perram_wertheim;
mod polygon;
pub mod quartic;
mod radius_sum;
pub mod roots;

pub use answer::{NoAnswer, Solution};
pub use bounding::{bounding_boxes, bounding_circles};
pub use classic::{companion_classic, ferrari_classic};
#[cfg(feature = "parry")]
pub use gjk::{gjk, gjk_tuned};
pub use pencil::pencil;
pub use perram_wertheim::perram_wertheim;
pub use polygon::polygon_64;
pub use quartic::{companion, ferrari};
pub use radius_sum::{radius_shares, radius_sum};

/// The methods that say only yes or no, in two steps, for ellipses that are tested many times.
pub mod prepared {
    pub use crate::bounding::{BoundingBoxes, BoundingCircles};
    pub use crate::collision_test::{CollisionTest, TwoShapes};
    #[cfg(feature = "parry")]
    pub use crate::gjk::{Gjk, GjkTuned};
    pub use crate::perram_wertheim::PerramWertheim;
    pub use crate::polygon::Polygon64;
    pub use crate::radius_sum::RadiusSum;
}

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
