//! The common points of two outlines, without allocation.

use core::fmt;

use super::pair::{Point, Points};

/// The distinct common points of two outlines, each with its multiplicity, or that the outlines
/// coincide. [`intersections`](crate::intersections) gives it, and it converts into [`Points`].
#[derive(Clone, Copy, PartialEq)]
pub struct Intersections {
    points: [Point; 4],
    /// `None` if the outlines coincide.
    count: Option<u8>,
}

impl Intersections {
    pub(crate) const NONE: Self =
        Self { points: [Point { x: 0.0, y: 0.0, multiplicity: None }; 4], count: Some(0) };
    pub(crate) const COINCIDENT: Self = Self { count: None, ..Self::NONE };
    /// "Could not compute", which must not pass for "no points".
    pub(crate) const FAILED: Self = Self {
        points: [Point { x: f64::NAN, y: f64::NAN, multiplicity: None }; 4],
        count: Some(1),
    };

    /// Up to four simple crossings, which are sorted already and have no -0.
    #[inline(always)]
    pub(crate) fn crossings<const COUNT: usize>(sorted: [[f64; 2]; COUNT]) -> Self {
        let mut found = Self { count: Some(COUNT as u8), ..Self::NONE };
        for (point, [x, y]) in found.points.iter_mut().zip(sorted) {
            *point = Point { x, y, multiplicity: Some(1) };
        }
        found
    }

    /// Adds one of at most four points, in its place by x and then y.
    #[inline(always)]
    pub(crate) fn insert(&mut self, [x, y]: [f64; 2], multiplicity: u8) {
        let mut place = self.listed().len();
        self.count = Some(place as u8 + 1);
        while place > 0 && (x, y) < (self.points[place - 1].x, self.points[place - 1].y) {
            self.points[place] = self.points[place - 1];
            place -= 1;
        }
        // Adding 0 turns -0 into 0.
        self.points[place] = Point { x: x + 0.0, y: y + 0.0, multiplicity: Some(multiplicity) };
    }

    /// How many there are, from 0 to 4; `None` if the outlines coincide.
    #[inline]
    pub fn count(&self) -> Option<usize> {
        self.count.map(usize::from)
    }

    /// The points, sorted by x and then y; none if the outlines coincide.
    #[inline]
    pub fn listed(&self) -> &[Point] {
        &self.points[..self.count().unwrap_or(0)]
    }
}

impl From<Intersections> for Points {
    fn from(intersections: Intersections) -> Self {
        match intersections.count {
            Some(_) => Self::Finite(intersections.listed().to_vec()),
            None => Self::Infinite,
        }
    }
}

impl fmt::Debug for Intersections {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            Some(_) => self.listed().fmt(formatter),
            None => formatter.write_str("Coincident"),
        }
    }
}
