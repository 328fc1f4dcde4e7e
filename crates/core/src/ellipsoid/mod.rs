//! The same exact and certified answers in three dimensions.
//!
//! ```
//! use ellipse_lab_core::{Ellipsoid, Relation, ellipsoid};
//!
//! let egg = Ellipsoid::new([0.0, 0.0, 0.0], [3.0, 2.0, 2.0])?;
//! // qw, qx, qy, qz: a quarter turn about z.
//! let rod = Ellipsoid::new([4.0, 0.0, 0.0], [5.0, 1.0, 1.0])?;
//! let rod = rod.with_quaternion(1.0, 0.0, 0.0, 1.0)?;
//! assert!(ellipsoid::collide(&egg, &rod));
//! assert_eq!(ellipsoid::relation(&egg, &rod), Relation::Touching);
//! assert_eq!(ellipsoid::contact(&egg, &rod).points[0], [3.0, 0.0, 0.0]);
//! # Ok::<(), ellipse_lab_core::ShapeError>(())
//! ```
//!
//! With the feature `scene`, the module `scene` lists the overlaps among many ellipsoids.

// docs/derivations/ellipsoids.md derives every bound. `quartic` defines the characteristic
// polynomial, and `operands` computes it from the given numbers in any arithmetic. `filter`
// computes it in plain f64. `collide`, `gap` and `relation` read their answers from it, the first
// two by way of `contact_function`. `contact` is a search in plain f64.
pub(crate) mod collide;
pub(crate) mod contact;
pub(crate) mod contact_function;
pub(crate) mod filter;
pub(crate) mod gap;
pub(crate) mod operands;
pub(crate) mod quartic;
pub(crate) mod relation;

pub use self::collide::{collide, collide_many};
pub use self::contact::contact;
pub use self::gap::gap;
pub use self::relation::relation;
pub use crate::shape::Ellipsoid;

/// Where two ellipsoids come nearest, or overlap most.
pub type Contact = crate::shape::Contact<3>;
