//! Ellipsoids in a scene.

use super::{Body, PLAIN_AXES};
use crate::arithmetic::ROUNDOFF;
use crate::arithmetic::space::{length, stretched};
use crate::collide::scaled_pair::Image;
use crate::ellipsoid::filter::{Estimate, Roots};
use crate::ellipsoid::gap::gap_of;
use crate::ellipsoid::operands::Operands;
use crate::ellipsoid::relation::relation_from;
use crate::ellipsoid::{collide, contact, gap, relation};
use crate::scene::image::offset_to_image;
use crate::shape::{Ellipsoid, Relation};

/// The rounded axes move no point by over 10 √3 u of the largest semi-axis.
const TURNING_ERROR: f64 = 18.0 * ROUNDOFF;

impl Body<3> for Ellipsoid {
    const DISTANCE_ERROR: f64 = 1e-12;

    #[inline(always)]
    fn position(&self) -> [f64; 3] {
        self.centre()
    }

    #[inline(always)]
    fn lengths(&self) -> [f64; 3] {
        self.semi_axes()
    }

    fn at(&self, position: [f64; 3]) -> Option<Self> {
        self.with_centre(position).ok()
    }

    fn with_lengths(&self, lengths: [f64; 3]) -> Option<Self> {
        self.with_semi_axes(lengths).ok().filter(|_| self.condition() < f64::INFINITY)
    }

    #[inline(always)]
    fn half_sides(&self) -> [f64; 3] {
        let [a, b, c] = *self.unit_axes();
        let halves = if self.semi_axes().iter().all(|axis| PLAIN_AXES.contains(axis)) {
            [0, 1, 2].map(|it| length(stretched(self.semi_axes(), [a[it], b[it], c[it]])))
        } else {
            self.half_extents()
        };
        // The last term covers a product that underflowed.
        let error = if self.is_axis_aligned() { 0.0 } else { TURNING_ERROR * self.major() };
        halves.map(|half| half + error + 1e-322)
    }

    #[inline(always)]
    fn principal_axes(&self) -> ([[f64; 3]; 3], [f64; 3]) {
        let lengths = self.semi_axes();
        let mut order = [0, 1, 2];
        order.sort_by(|&one, &other| lengths[other].total_cmp(&lengths[one]));
        (order.map(|axis| self.unit_axes()[axis]), order.map(|axis| lengths[axis]))
    }

    #[inline(always)]
    fn fetch(&self) -> u64 {
        self.centre()[0].to_bits() ^ self.unit_axes()[0][2].to_bits() ^ self.condition().to_bits()
    }

    #[inline(always)]
    fn filtered(first: &Self, second: &Self) -> (bool, bool) {
        let roots = Roots::of(first, second);
        (roots.two_positive, roots.two_complex)
    }

    fn collide(first: &Self, second: &Self) -> bool {
        collide(first, second)
    }

    fn distance(first: &Self, second: &Self) -> f64 {
        contact(first, second).distance
    }

    fn relation_to(first: &Self, second: &Self, image: Option<Image<3>>) -> Relation {
        let Some(moved) = image else { return relation(first, second) };
        let offset = offset_to_image([first.centre(), second.centre()], moved);
        let estimate = Estimate::at_offset(first, second, offset);
        relation_from(&estimate, || Operands::new(first, second, image))
    }

    fn gap_to(first: &Self, second: &Self, image: Option<Image<3>>) -> f64 {
        match image {
            Some(_) => gap_of(&Operands::new(first, second, image)),
            None => gap(first, second),
        }
    }
}
