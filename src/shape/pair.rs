//! What pairs of ellipses and pairs of ellipsoids have in common.

use std::fmt::Debug;

use super::{Ellipse, Ellipsoid, EllipsoidPair, Pair};

/// A vector as an array.
pub trait Components:
    Copy + Debug + Default + PartialEq + Send + Sync + AsRef<[f64]> + AsMut<[f64]> + 'static
{
}

impl Components for [f64; 2] {}
impl Components for [f64; 3] {}

/// Two shapes, each given by its centre, then its semi-axes, and then the numbers that turn it.
pub trait ShapePair: Copy + Debug + PartialEq + Send + Sync + 'static {
    /// How many coordinates a centre has, and how many semi-axes a shape has.
    const DIMENSION: usize;
    /// The last numbers of a shape that is not turned.
    const UNTURNED: &[f64];
    /// What one shape is called.
    const NOUN: &str;
    /// One shape.
    type Shape: Copy + Send + Sync + 'static;
    /// One shape's numbers.
    type Numbers: Copy + PartialEq + AsRef<[f64]> + AsMut<[f64]>;
    /// A vector with [`DIMENSION`](Self::DIMENSION) parts.
    type Vector: Components;

    /// The pair of these two.
    fn of(shapes: [Self::Shape; 2]) -> Self;

    /// Each shape's numbers.
    fn both(&self) -> [Self::Numbers; 2];

    /// All the numbers, the first shape's first.
    fn all_numbers(&self) -> Vec<f64> {
        self.both().iter().flat_map(AsRef::as_ref).copied().collect()
    }

    /// A changed copy, if the numbers are valid.
    fn with_both(&self, numbers: [Self::Numbers; 2]) -> Option<Self>;

    /// The same two in the other order.
    fn in_other_order(&self) -> Self;

    /// A copy in which `change` has been applied to each shape's numbers, if those are valid.
    fn changed(&self, mut change: impl FnMut(&mut [f64])) -> Option<Self> {
        let mut both = self.both();
        both.iter_mut().for_each(|numbers| change(numbers.as_mut()));
        self.with_both(both)
    }

    /// Every length and coordinate times 2^`exponent`: exact, short of overflow and underflow.
    fn times_power_of_two(&self, exponent: i32) -> Option<Self> {
        self.changed(|numbers| {
            let lengths = &mut numbers[..2 * Self::DIMENSION];
            lengths.iter_mut().for_each(|length| *length = libm::scalbn(*length, exponent));
        })
    }

    /// Each shape's centre and semi-axes, in turn.
    fn lengths(&self) -> Vec<f64> {
        self.both().iter().flat_map(|it| &it.as_ref()[..2 * Self::DIMENSION]).copied().collect()
    }

    /// Each shape's largest semi-axis.
    fn majors(&self) -> [f64; 2] {
        self.both().map(|it| semi_axes::<Self>(&it).fold(0.0, f64::max))
    }

    /// Each shape's smallest semi-axis.
    fn minors(&self) -> [f64; 2] {
        self.both().map(|it| semi_axes::<Self>(&it).fold(f64::INFINITY, f64::min))
    }

    /// Each shape's largest semi-axis over its smallest.
    fn aspects(&self) -> [f64; 2] {
        let [majors, minors] = [self.majors(), self.minors()];
        [majors[0] / minors[0], majors[1] / minors[1]]
    }

    /// Whether each shape is turned, so that its semi-axes are not simply along x, y and z.
    fn are_turned(&self) -> [bool; 2] {
        let turning = |numbers: &[f64]| {
            numbers[2 * Self::DIMENSION..].iter().filter(|&&it| it != 0.0).count()
        };
        self.both().map(|numbers| turning(numbers.as_ref()) > 1)
    }

    /// The size of each centre's largest coordinate.
    fn distances_from_origin(&self) -> [f64; 2] {
        let largest = |centre: &[f64]| centre.iter().fold(0.0, |most, it| it.abs().max(most));
        self.both().map(|it| largest(&it.as_ref()[..Self::DIMENSION]))
    }

    /// The largest semi-axis of either shape.
    fn largest_axis(&self) -> f64 {
        let [first, second] = self.majors();
        first.max(second)
    }

    /// The smallest semi-axis of either shape.
    fn smallest_axis(&self) -> f64 {
        let [first, second] = self.minors();
        first.min(second)
    }

    /// The smaller of the two major semi-axes, which errors and allowances are measured in.
    fn smaller_major(&self) -> f64 {
        let [first, second] = self.majors();
        first.min(second)
    }

    /// The vector from the first centre to the second, rounded.
    fn offset(&self) -> impl Iterator<Item = f64> {
        let [from, to] = self.both();
        (0..Self::DIMENSION).map(move |axis| to.as_ref()[axis] - from.as_ref()[axis])
    }
}

fn semi_axes<P: ShapePair>(numbers: &P::Numbers) -> impl Iterator<Item = f64> {
    numbers.as_ref()[P::DIMENSION..2 * P::DIMENSION].iter().copied()
}

impl ShapePair for Pair {
    const DIMENSION: usize = 2;
    const UNTURNED: &[f64] = &[1.0, 0.0];
    const NOUN: &str = "ellipse";
    type Shape = Ellipse;
    type Numbers = [f64; 6];
    type Vector = [f64; 2];

    fn of([first, second]: [Ellipse; 2]) -> Self {
        Self::new(first, second)
    }

    fn both(&self) -> [[f64; 6]; 2] {
        self.numbers()
    }

    fn with_both(&self, numbers: [[f64; 6]; 2]) -> Option<Self> {
        self.with_numbers(numbers).ok()
    }

    fn in_other_order(&self) -> Self {
        self.swapped()
    }
}

impl ShapePair for EllipsoidPair {
    const DIMENSION: usize = 3;
    const UNTURNED: &[f64] = &[1.0, 0.0, 0.0, 0.0];
    const NOUN: &str = "ellipsoid";
    type Shape = Ellipsoid;
    type Numbers = [f64; 10];
    type Vector = [f64; 3];

    fn of([first, second]: [Ellipsoid; 2]) -> Self {
        Self::new(first, second)
    }

    fn both(&self) -> [[f64; 10]; 2] {
        self.numbers()
    }

    fn with_both(&self, numbers: [[f64; 10]; 2]) -> Option<Self> {
        Self::from_numbers(numbers).ok()
    }

    fn in_other_order(&self) -> Self {
        self.swapped()
    }
}

/// A pair of either kind, as a stored case gives it back.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum AnyPair {
    Ellipses(Pair),
    Ellipsoids(EllipsoidPair),
}

#[cfg(feature = "report")]
impl AnyPair {
    pub fn swapped(&self) -> Self {
        match self {
            Self::Ellipses(pair) => Self::Ellipses(pair.swapped()),
            Self::Ellipsoids(pair) => Self::Ellipsoids(pair.swapped()),
        }
    }

    /// What one of its shapes is called.
    pub fn noun(&self) -> &'static str {
        match self {
            Self::Ellipses(_) => Pair::NOUN,
            Self::Ellipsoids(_) => EllipsoidPair::NOUN,
        }
    }
}

impl From<Pair> for AnyPair {
    fn from(pair: Pair) -> Self {
        Self::Ellipses(pair)
    }
}

impl From<EllipsoidPair> for AnyPair {
    fn from(pair: EllipsoidPair) -> Self {
        Self::Ellipsoids(pair)
    }
}
