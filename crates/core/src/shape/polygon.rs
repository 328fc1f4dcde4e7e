//! The simple polygon. Proving one simple takes exact arithmetic,
//! so `Polygon::new` is in `polygon`.

use alloc::vec::Vec;

use super::error::{ShapeError, finite};

/// A closed, filled, simple polygon: convex or not, in either winding.
#[derive(Debug, Clone, PartialEq)]
pub struct Polygon {
    vertices: Vec<[f64; 2]>,
}

impl Polygon {
    /// The most vertices that a polygon may have. Proving it simple is quadratic at worst.
    pub const MAX_VERTICES: usize = super::error::MAX_VERTICES;

    /// An outline of finite points and of an allowed length, which the caller has
    /// yet to prove simple.
    pub(crate) fn unproven(vertices: &[[f64; 2]]) -> Result<Self, ShapeError> {
        if !(3..=Self::MAX_VERTICES).contains(&vertices.len()) {
            return Err(ShapeError::VertexCount(vertices.len()));
        }
        vertices.iter().try_for_each(|&[x, y]| {
            finite("a vertex's x", x).and(finite("a vertex's y", y)).map(drop)
        })?;
        Ok(Self { vertices: vertices.to_vec() })
    }

    /// The vertices, as they were given.
    #[inline]
    pub fn vertices(&self) -> &[[f64; 2]] {
        &self.vertices
    }

    /// The two ends of each edge, beginning with the edge from the last vertex to the first.
    #[inline]
    pub fn edges(&self) -> impl Iterator<Item = [[f64; 2]; 2]> {
        let mut previous = self.vertices[self.vertices.len() - 1];
        self.vertices.iter().map(move |&vertex| [core::mem::replace(&mut previous, vertex), vertex])
    }
}

/// Where a point lies to a polygon.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Location {
    // The bindings give these as codes, of which only 0 may mean that the point misses.
    /// Neither in its interior nor on its outline.
    Outside,
    /// On its outline.
    On,
    /// In its interior.
    Inside,
}

impl Location {
    /// Whether the point belongs to the closed polygon.
    #[inline]
    pub fn collides(self) -> bool {
        self != Self::Outside
    }

    /// The word used in tables: `inside`, `on` or `outside`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Inside => "inside",
            Self::On => "on",
            Self::Outside => "outside",
        }
    }
}
