//! A pair's given numbers, made ready for the stages after the filter.

use core::array::from_fn;

use super::quartic::{Body, Quartic};
use crate::arithmetic::dispatch::{PortableDoubleDouble, fused_or};
use crate::arithmetic::rescale::rescaled;
use crate::arithmetic::space::max_norm;
use crate::arithmetic::{DoubleDouble, Dyadic, Number};
use crate::collide::scaled_pair::Image;
use crate::shape::Ellipsoid;
use crate::shape::quaternion::turned_axes;

/// A pair scaled exactly, where that is possible, so that its numbers are near 1.
pub struct Operands {
    centres: [[f64; 3]; 2],
    semi_axes: [[f64; 3]; 2],
    quaternions: [[f64; 4]; 2],
    image: Option<Image<3>>,
}

impl Operands {
    /// The pair, with the second moved exactly to its periodic `image`, if it has one.
    pub fn new(first: &Ellipsoid, second: &Ellipsoid, image: Option<Image<3>>) -> Self {
        let period = image.map_or([0.0; 3], |(_, period)| period);
        let given =
            [first.centre(), second.centre(), first.semi_axes(), second.semi_axes(), period];
        let lengths: [f64; 15] = from_fn(|place| given[place / 3][place % 3]);
        let lengths = rescaled(lengths, first.major().max(second.major()));
        let [from, to, one, two, period] = from_fn(|row| from_fn(|axis| lengths[3 * row + axis]));
        let near_one = |quaternion| rescaled(quaternion, max_norm(quaternion));
        Self {
            centres: [from, to],
            semi_axes: [one, two],
            quaternions: [near_one(first.quaternion()), near_one(second.quaternion())],
            image: image.map(|(steps, _)| (steps, period)),
        }
    }

    /// The vector from the first centre to the second, along one axis.
    #[inline(always)]
    fn offset<N: Number>(&self, axis: usize) -> N {
        let difference = N::difference(self.centres[1][axis], self.centres[0][axis]);
        match self.image {
            Some((steps, period)) => difference.plus(&N::product(steps[axis], period[axis])),
            None => difference,
        }
    }

    /// The quartic times a positive number that clears every denominator.
    #[inline(always)]
    pub fn quartic<N: Number>(&self) -> Quartic<N> {
        let (first_axes, first_norm) = turned_axes::<N>(self.quaternions[0]);
        let (second_axes, second_norm) = turned_axes::<N>(self.quaternions[1]);
        let Quartic { d: [d0, d1, d2, d3], n: [n0, n1, n2] } = Quartic::new(
            &Body { semi_axes: self.semi_axes[0], axes: first_axes },
            &Body { semi_axes: self.semi_axes[1], axes: second_axes },
            &[self.offset(0), self.offset(1), self.offset(2)],
        );
        // Each axis is too long by its norm. n1 has the most of those factors: one² two.
        let one = first_norm.squared();
        let both = one.times(&second_norm.squared());
        let all = both.times(&one);
        Quartic {
            d: [d0.times(&all), d1.times(&one), d2.times(&one), d3.times(&all)],
            n: [n0.times(&both), n1, n2.times(&one.squared())],
        }
    }

    /// The quartic in double-double.
    #[inline(never)]
    pub fn wide(&self) -> Quartic<PortableDoubleDouble> {
        fused_or(
            #[inline(always)]
            || self.quartic::<DoubleDouble<true>>().map(|number| number.recast()),
            || self.quartic(),
        )
    }

    #[inline(never)]
    pub fn exact(&self) -> Quartic<Dyadic> {
        self.quartic()
    }
}
