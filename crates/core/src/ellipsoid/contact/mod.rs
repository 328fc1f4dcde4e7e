//! The signed distance of two ellipsoids, in plain f64 with an exact sign.
//! docs/derivations/ellipsoid-distance.md derives the bounds, in the same words.
//!
//! Two ellipsoids collide when the offset r between their centres lies in their Minkowski sum. That
//! sum is the intersection of the *outer ellipsoids* (1 + 1/t) S1 + (1 + t) S2, over all t > 0. So
//! the distance is the greatest signed distance from r to any of them, which is a search in t:
//!
//! 1. `bodies` scales the pair, and `joint` finds three directions that are conjugate in both
//!    ellipsoids, by the rotations of `jacobi`.
//! 2. `sample` measures the distance from r to one outer ellipsoid.
//! 3. `ascent` finds a local maximum, and makes a `candidate` of it.
//! 4. Two inscribed balls often prove that candidate global. Otherwise `cover` rules out every
//!    other t, or finds a better one.

mod ascent;
mod bodies;
mod candidate;
mod cover;
mod jacobi;
mod joint;
mod sample;
pub mod search;

use self::search::Search;
use super::gap::is_in_order;
use crate::shape::{Contact, Ellipsoid};

/// How far apart two ellipsoids are, which way, and where.
///
/// The distance d is negative if they overlap, and is then the least move that parts them, over
/// all directions. Its sign is exact, and it is within 1e-12 (a + |d|), where a is the largest
/// semi-axis. The normal attains d to that accuracy. The points are on the surfaces, and d apart
/// along the normal, to that accuracy plus 2 ulps of their largest coordinate. Where several
/// normals are right, as for concentric spheres, it gives one.
///
/// Its loops are bounded, and it checks its points. If a limit were reached or the check failed,
/// every number would be NaN. The ends of f64 are as for [the contact of
/// ellipses](crate::contact()). Swapping the arguments changes no bit of the distance.
///
/// ```
/// use ellipse_lab_core::{Ellipsoid, ellipsoid::contact};
/// let wide = Ellipsoid::new([0.0; 3], [4.0, 3.0, 1.0])?;
/// let found = contact(&wide, &Ellipsoid::sphere([0.0, 0.0, 1.5], 1.0)?);
/// assert_eq!((found.distance, found.normal), (-0.5, [0.0, 0.0, 1.0]));
/// assert_eq!(found.points, [[0.0, 0.0, 1.0], [0.0, 0.0, 0.5]]);
/// # Ok::<(), ellipse_lab_core::ShapeError>(())
/// ```
pub fn contact(first: &Ellipsoid, second: &Ellipsoid) -> Contact<3> {
    if is_in_order(first, second) {
        return Search::run(first, second).unwrap_or(Contact::NOT_COMPUTED);
    }
    let Contact { distance, normal, points: [to, from] } =
        Search::run(second, first).unwrap_or(Contact::NOT_COMPUTED);
    Contact { distance, normal: normal.map(|part| 0.0 - part), points: [from, to] }
}
