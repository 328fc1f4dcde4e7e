//! Certified, fast collision tests and measures for ellipses and ellipsoids, and a workbench that
//! measures how right the others are.
//!
//! ```
//! use ellipse_lab::{Ellipse, Relation};
//!
//! let a = Ellipse::new(0.0, 0.0, 2.0, 1.0)?; // x, y, a, b
//! let b = Ellipse::new(2.5, 0.5, 1.0, 0.25)?.with_direction(3.0, 4.0)?;
//! assert!(ellipse_lab::collide(&a, &b));
//! assert_eq!(ellipse_lab::relation(&a, &b), Relation::Crossing);
//! # Ok::<(), ellipse_lab::ShapeError>(())
//! ```
//!
//! [`intersections`], [`gap`], [`overlap_area`] and [`iou`] say more of a pair, each within a
//! proven bound. [`collide_many`] and [`collide_numbers`] test many pairs in one call.
//!
//! [`contact()`] gives the signed distance and the normal that push two ellipses apart.
//! [`collide_moving`] and [`first_contact`] follow a straight move, so that nothing tunnels.
//! [`nearest_point`] and [`segment_intersections`] measure from a point and along a segment.
//!
//! [`Convention`] makes ellipses from the numbers of OpenCV, scikit-image and other tools, and
//! [`Ellipse::from_covariance`] from a covariance.
//!
//! The module [`ellipsoid`] has `collide`, `relation`, `gap` and `contact` in three dimensions.
//!
//! The other hitboxes are exact too: an ellipse against a [point](ellipse_hits_point), a
//! [segment](ellipse_hits_segment), a [rectangle](ellipse_hits_rectangle) or a
//! [polygon](ellipse_hits_polygon); a [point](locate) or a [move](segment_hits_polygon) against a
//! polygon; and [two balls](ball_hits_ball).
//!
#![doc = include_str!("../docs/reference/features.md")]
#![cfg_attr(not(any(feature = "std", test)), no_std)]

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "lab")]
mod shape;

#[doc(inline)]
pub use ellipse_lab_core::*;
#[cfg(feature = "lab")]
pub use ellipse_lab_methods as methods;

#[cfg(feature = "report")]
pub mod explain;
#[cfg(feature = "lab")]
pub mod family;
#[cfg(feature = "lab")]
pub mod format;
#[cfg(all(feature = "lab", unix))]
pub mod outside;
#[cfg(feature = "lab")]
pub mod query;
#[cfg(feature = "lab")]
pub mod reference;
#[cfg(feature = "report")]
pub mod report;
#[cfg(feature = "lab")]
pub mod roots;
#[cfg(feature = "lab")]
pub mod solver;
#[cfg(feature = "lab")]
pub mod study;

/// What this project's other targets need beyond the public API. Outside the compatibility promise.
#[doc(hidden)]
pub mod internals {
    // For src/main.rs, and the Python package's command.
    #[cfg(feature = "cli")]
    pub use crate::cli::{main, run_program};

    // For `exp-index`, which reads the pairs in a report's `explain` commands.
    #[cfg(feature = "cli")]
    pub use crate::cli::typed::ellipse as typed_ellipse;

    // For the fuzzer, `exp-agreement` and `exp-contact`.
    #[cfg(feature = "lab")]
    pub use crate::study::promise::{
        ContactPromise, EllipsoidPromise, Promise, crossings_error, nearest_error, time_error,
    };

    // For `exp-speed`, which counts the pairs that each stage settles, and times its control.
    pub use ellipse_lab_core::internals::{Stage, collide_staged, collide_unproven};

    // For `rust_calls`, which is timed beside the bindings.
    pub use ellipse_lab_core::internals::{Batch, Block, answer_in_blocks};

    // For the experiments that test the comparison's tutorial, on its ordinary families.
    #[cfg(feature = "report")]
    pub use crate::report::comparison::{GIST, ORDINARY, ordinary_and_hard};

    // For `exp-ellipsoids`, which has the comparison's table and figure.
    #[cfg(feature = "report")]
    pub use crate::report::{comparison::add_finding, method::terms_of};

    // For `exp-index`, which makes a site of the reports.
    #[cfg(feature = "report")]
    pub use crate::report::{
        comparison::FERRARI_OR_COMPANION,
        html::{Addresses, Body, Document},
    };

    // For the experiments that take the two Ferrari solvers apart, step by step.
    #[cfg(feature = "lab")]
    pub use crate::{roots::mpfr::Mpfr, solver::careful::Careful, solver::classic::Classic};
}

/// The programs in the README and the guide are tests too.
#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/guide/rust.md")]
#[doc = include_str!("../docs/guide/ellipsoids.md")]
struct Manual;
