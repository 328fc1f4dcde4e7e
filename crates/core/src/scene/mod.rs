//! The overlaps among many ellipses, or many ellipsoids: what `ellipse-lab overlaps` lists.
//!
//! A tree of bounding boxes finds the candidates, and the certified test decides them. That runs on all
//! cores with the feature `scene`, and on the calling thread with `serial-scene` alone.
//!
//! ```
//! use ellipse_lab_core::{Ellipse, Relation, scene};
//! let circle = |x| Ellipse::new(x, 0.0, 1.0, 1.0);
//! let found = scene::overlaps(&[circle(0.0)?, circle(5.0)?, circle(2.0)?]);
//! assert_eq!(found.len(), 1);
//! assert_eq!((found[0].first, found[0].second), (0, 2));
//! assert_eq!(found[0].relation, Relation::Touching);
//! # Ok::<(), ellipse_lab_core::ShapeError>(())
//! ```

// `search` runs the steps: `error` checks the `options`, `broad_phase` finds the candidates,
// `decide` finds how each lies to its `image` and whether it is within a `margin`, and `measure` adds
// the gap and the area to each `collision`. All that depends on the kind of shape is in `body`.
pub(crate) mod body;
pub(crate) mod broad_phase;
mod collision;
mod decide;
mod error;
pub(crate) mod image;
pub(crate) mod margin;
mod measure;
mod options;
mod search;
mod threads;

pub use body::SceneShape;
pub use collision::Collision;
pub use error::SceneError;
pub use measure::is_too_near_to_compare;
pub use options::SceneOptions;
pub use search::{Scene, overlaps};
