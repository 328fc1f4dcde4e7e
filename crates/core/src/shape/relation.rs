//! The eight ways in which two ellipses, or two ellipsoids, can lie.

use core::fmt;

/// How the first shape lies to the second.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Relation {
    /// No common point.
    Separate,
    /// One common point, from outside.
    Touching,
    /// The outlines cross.
    Crossing,
    /// The second lies within the first, and the outlines do not meet.
    Contains,
    /// The second lies within the first, and the outlines meet.
    ContainsTouching,
    /// The first lies within the second, and the outlines do not meet.
    Inside,
    /// The first lies within the second, and the outlines meet.
    InsideTouching,
    /// They are the same set of points.
    Coincident,
}

impl Relation {
    /// All eight, each at the place that is its `as usize`.
    ///
    /// ```
    /// use ellipse_lab_core::Relation;
    /// assert!((0..8).all(|place| Relation::ALL[place] as usize == place));
    /// ```
    pub const ALL: [Self; 8] = [
        Self::Separate,
        Self::Touching,
        Self::Crossing,
        Self::Contains,
        Self::ContainsTouching,
        Self::Inside,
        Self::InsideTouching,
        Self::Coincident,
    ];

    /// Whether the closed, filled shapes share a point.
    pub fn collides(self) -> bool {
        self != Self::Separate
    }

    /// How the second lies to the first.
    pub fn swapped(self) -> Self {
        match self {
            Self::Contains => Self::Inside,
            Self::ContainsTouching => Self::InsideTouching,
            Self::Inside => Self::Contains,
            Self::InsideTouching => Self::ContainsTouching,
            symmetric => symmetric,
        }
    }

    /// The name used in tables, such as `contains-touching`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Separate => "separate",
            Self::Touching => "touching",
            Self::Crossing => "crossing",
            Self::Contains => "contains",
            Self::ContainsTouching => "contains-touching",
            Self::Inside => "inside",
            Self::InsideTouching => "inside-touching",
            Self::Coincident => "coincident",
        }
    }
}

impl fmt::Display for Relation {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
