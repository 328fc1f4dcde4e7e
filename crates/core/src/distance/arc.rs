//! Arcs of unit normals. Each runs counter-clockwise from `from` to `to`, over at most half a turn.

use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::vector_f64::VectorF64;

/// Rounding may keep an arc whose chord is this short from being halved any further.
const SHORTEST_CHORD: f64 = 20.0 * ROUNDOFF;
/// This many halvings take half a turn to such an arc.
/// docs/derivations/distance.md counts the roundings.
pub const HALVINGS: usize = 53;

/// Returns the direction halfway along an arc. Its length is from 2 to 3.
#[inline(always)]
pub fn halfway(from: VectorF64, to: VectorF64) -> VectorF64 {
    // Both terms point that way, and one of them is long.
    (from + to) + (from - to).perpendicular()
}

/// Whether an arc is too short to split.
#[inline(always)]
pub fn is_unsplittable(from: VectorF64, to: VectorF64) -> bool {
    (to - from).dot(to - from) <= SHORTEST_CHORD * SHORTEST_CHORD
}

/// Whether `direction` is strictly within an arc.
#[inline(always)]
pub fn is_within(direction: VectorF64, from: VectorF64, to: VectorF64) -> bool {
    (from.cross(direction) > 0.0) & (direction.cross(to) > 0.0)
}
