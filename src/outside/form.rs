//! How a pair is written on a line.

use crate::query::{Ellipsoids, Pairs, ShapeQuery};
use crate::shape::{Ellipse, Ellipsoid, EllipsoidPair, Pair, ShapePair};
use crate::solver::{Rounding, angle_of};

/// A [`Form`] or an [`EllipsoidForm`].
pub trait LineForm: Copy + Send + Sync + 'static {
    /// The question that it asks.
    type Query: ShapeQuery;

    /// The names of each shape's numbers.
    fn names(self) -> &'static [&'static str];

    /// The numbers sent for `pair`, or `None` if this form cannot say it exactly.
    fn numbers(self, pair: &<Self::Query as ShapeQuery>::Shapes) -> Option<Vec<f64>>;

    /// What a pair must go through to be said in f64.
    fn rounding(self) -> Rounding;
}

/// How each ellipse is written on a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// `x y a b theta`, in radians.
    Theta,
    /// `x y a b ux uy`.
    Direction,
    /// `x y a b`; rotated pairs are not sent.
    Aligned,
}

/// How each ellipsoid is written on a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum EllipsoidForm {
    /// `x y z a b c qw qx qy qz`, with the quaternion rounded to length 1.
    Quaternion,
    /// The same, with a quaternion of any length.
    RawQuaternion,
    /// `x y z a b c`; rotated pairs are not sent.
    Aligned,
}

impl Form {
    /// The nearest pair that this form can say exactly, in f32 if `single`.
    /// `None` if rounding leaves no valid pair.
    ///
    /// A study must be [adapted](crate::study::Study::adapted) by this,
    /// so that the truth is that of the numbers sent. `Verify` and `Hunt` see to that themselves.
    pub fn fit(self, pair: &Pair, single: bool) -> Option<Pair> {
        Rounding { to_f32: single, ..self.rounding() }.apply(pair)
    }

    /// The names of each ellipse's numbers.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Theta => &["x", "y", "a", "b", "theta"],
            Self::Direction => &["x", "y", "a", "b", "ux", "uy"],
            Self::Aligned => &["x", "y", "a", "b"],
        }
    }

    /// The numbers sent for `pair`, or `None` if this form cannot say it exactly.
    pub fn numbers(self, pair: &Pair) -> Option<Vec<f64>> {
        let numbers = |ellipse: Ellipse| {
            let [x, y, a, b, ux, uy] = ellipse.numbers();
            match self {
                Self::Theta => Some(vec![x, y, a, b, angle_of(&ellipse)?]),
                Self::Direction => Some(vec![x, y, a, b, ux, uy]),
                Self::Aligned => ellipse
                    .is_axis_aligned()
                    .then(|| if uy == 0.0 { vec![x, y, a, b] } else { vec![x, y, b, a] }),
            }
        };
        Some([numbers(pair.first)?, numbers(pair.second)?].concat())
    }
}

impl LineForm for Form {
    type Query = Pairs;

    fn names(self) -> &'static [&'static str] {
        self.names()
    }

    fn numbers(self, pair: &Pair) -> Option<Vec<f64>> {
        self.numbers(pair)
    }

    fn rounding(self) -> Rounding {
        Rounding { to_angles: self == Self::Theta, ..Rounding::of_numbers(false) }
    }
}

impl LineForm for EllipsoidForm {
    type Query = Ellipsoids;

    fn names(self) -> &'static [&'static str] {
        if self == Self::Aligned { &Ellipsoid::NAMES[..6] } else { &Ellipsoid::NAMES }
    }

    /// An axis-aligned ellipsoid is at most half turned, which leaves its semi-axes in order.
    fn numbers(self, pair: &EllipsoidPair) -> Option<Vec<f64>> {
        match self {
            Self::Aligned => pair.is_axis_aligned().then(|| pair.lengths()),
            _ => Some(pair.all_numbers()),
        }
    }

    fn rounding(self) -> Rounding {
        Rounding { to_unit_quaternions: self == Self::Quaternion, ..Rounding::of_numbers(false) }
    }
}
