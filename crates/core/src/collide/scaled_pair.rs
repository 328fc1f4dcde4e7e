//! A pair's given numbers, made ready for the stages after the filter.

use super::cubic::{Cubic, Outline};
use super::filter::Estimate;
use crate::arithmetic::Number;
use crate::arithmetic::rescale::{rescaled, rescaled_with_unit};
use crate::shape::Ellipse;

/// The steps, and the period, whose exact products move the second centre along each axis.
pub type Image<const N: usize = 2> = ([f64; N], [f64; N]);

/// A pair scaled exactly, where that is possible, so that its numbers are near 1.
#[derive(Clone, Copy)]
pub struct ScaledPair {
    pub centres: [[f64; 2]; 2],
    pub outlines: [Outline; 2],
    pub image: Option<Image>,
    /// A length of 1 here is 2^`unit` in the given numbers.
    pub unit: i64,
}

impl ScaledPair {
    #[inline(always)]
    pub fn new(first: &Ellipse, second: &Ellipse, image: Option<Image>) -> Self {
        let [width, height] = image.map_or([0.0; 2], |(_, period)| period);
        let lengths = [
            first.x(),
            first.y(),
            first.a(),
            first.b(),
            second.x(),
            second.y(),
            second.a(),
            second.b(),
            width,
            height,
        ];
        let ([x1, y1, a1, b1, x2, y2, a2, b2, width, height], unit) =
            rescaled_with_unit(lengths, first.major().max(second.major()));
        let near_one = |[ux, uy]: [f64; 2]| rescaled([ux, uy], ux.abs().max(uy.abs()));
        let [ux1, uy1] = near_one(first.direction());
        let [ux2, uy2] = near_one(second.direction());
        Self {
            centres: [[x1, y1], [x2, y2]],
            outlines: [[a1, b1, ux1, uy1], [a2, b2, ux2, uy2]],
            image: image.map(|(steps, _)| (steps, [width, height])),
            unit,
        }
    }

    /// Whether they collide, if the filter can tell at this scale.
    #[inline(always)]
    pub fn filtered(&self) -> Option<bool> {
        let ellipse = |[x, y]: [f64; 2], [a, b, ux, uy]: Outline| {
            Ellipse::from_numbers([x, y, a, b, ux, uy]).ok()
        };
        let first = ellipse(self.centres[0], self.outlines[0])?;
        let second = ellipse(self.centres[1], self.outlines[1])?;
        let estimate = Estimate::of(&first, &second);
        estimate.is_settled().then_some(estimate.collide())
    }

    /// Whether the centres are given as the same point.
    #[inline(always)]
    pub fn is_concentric(&self) -> bool {
        self.image.is_none() && self.centres[0] == self.centres[1]
    }

    /// The vector from the first centre to the second.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn offset<N: Number>(&self) -> [N; 2] {
        let [[x1, y1], [x2, y2]] = self.centres;
        let [x, y] = [N::difference(x2, x1), N::difference(y2, y1)];
        match self.image {
            Some((steps, period)) => {
                [x.plus(&N::product(steps[0], period[0])), y.plus(&N::product(steps[1], period[1]))]
            }
            None => [x, y],
        }
    }

    #[inline(always)]
    pub fn cubic<N: Number>(&self) -> Cubic<N> {
        Cubic::new(self.outlines[0], self.outlines[1], &self.offset())
    }
}
