//! The truth: exact answers about the numbers as given, with no tolerance.
//!
//! Verdicts, relations, counts and multiplicities come from integer arithmetic. Coordinates, gaps,
//! areas and distances are computed at rising precision until an error bound proves them, then
//! rounded.
//!
//! ```
//! use ellipse_lab::{Ellipse, Pair, Relation, reference::Analysis};
//! let pair = Pair::new(Ellipse::new(0.0, 0.0, 2.0, 1.0)?, Ellipse::new(3.0, 0.0, 1.0, 5.0)?);
//! let truth = Analysis::of(&pair)?;
//! assert_eq!(truth.relation(), Relation::Touching);
//! assert_eq!(truth.gap()?, 0.0);
//! assert_eq!(truth.points()?.listed()[0].x, 2.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod angle;
mod area;
mod backward;
mod balls;
mod closed_form;
mod condition;
mod conic;
mod crossings;
mod depth;
mod eliminate;
mod ellipsoid;
mod error;
mod factor;
mod first_root;
mod gap;
mod integers;
mod isolate;
mod moving;
mod nearness;
mod obstacles;
mod outline;
mod points;
mod polygons;
mod polynomial;
mod precision;
mod real_roots;
mod scale_gap;
mod sensitivity;
mod separation;
mod sturm;

pub use analysis::Analysis;
pub use area::Overlap;
pub(crate) use backward::signed_backward_ulps;
pub(crate) use balls::ball_gap;
pub(crate) use condition::{crossing_sine, root_condition};
pub use crossings::segment_points;
pub(crate) use crossings::{off_tangent, segment_distance};
pub use depth::{Depth, point_distance};
pub use ellipsoid::EllipsoidAnalysis;
pub(crate) use ellipsoid::off_surface;
pub use error::ReferenceError;
pub use moving::first_contact;
pub(crate) use moving::swept_distance;
pub(crate) use nearness::{Foot, Nearness, Touch};
pub(crate) use obstacles::obstacle_gap;
pub(crate) use polygons::{move_gap, point_gap};
pub use real_roots::real_roots;
