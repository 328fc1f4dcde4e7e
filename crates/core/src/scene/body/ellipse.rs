//! Ellipses in a scene.

use super::{Body, PLAIN_AXES};
use crate::area::newton::NewtonOverlap;
use crate::area::stages::Overlap;
use crate::arithmetic::stages::decide;
use crate::collide::filter::Estimate;
use crate::collide::scaled_pair::{Image, ScaledPair};
use crate::collide::single::collide;
use crate::distance::contact::contact;
use crate::gap::gap_of;
use crate::points::newton::batch::measure_many;
use crate::points::ordered_pair::OrderedPair;
use crate::relation::{Relate, relation};
use crate::scene::collision::Collision;
use crate::scene::image::periodic_image;
use crate::shape::{Ellipse, Relation};

/// A direction whose smaller part is under this share of the larger may lose it at length 1.
const UNDERFLOWING: f64 = 1e-280;

impl Body<2> for Ellipse {
    const DISTANCE_ERROR: f64 = 1e-13;

    #[inline(always)]
    fn position(&self) -> [f64; 2] {
        [self.x(), self.y()]
    }

    #[inline(always)]
    fn lengths(&self) -> [f64; 2] {
        [self.a(), self.b()]
    }

    fn at(&self, [x, y]: [f64; 2]) -> Option<Self> {
        self.with_centre(x, y).ok()
    }

    fn with_lengths(&self, [a, b]: [f64; 2]) -> Option<Self> {
        let [x, y, _, _, ux, uy] = self.numbers();
        Self::from_numbers([x, y, a, b, ux, uy]).ok().filter(|_| self.is_in_range())
    }

    #[inline(always)]
    fn half_sides(&self) -> [f64; 2] {
        // The matrix's diagonal has no difference in it, so it is accurate however thin it is.
        if PLAIN_AXES.contains(&self.a()) && PLAIN_AXES.contains(&self.b()) {
            [self.matrix().xx.sqrt(), self.matrix().yy.sqrt()]
        } else {
            half_extents_at_any_size(self)
        }
    }

    #[inline(always)]
    fn principal_axes(&self) -> ([[f64; 2]; 2], [f64; 2]) {
        let [x, y] = self.unit_direction();
        let [x, y] = if self.a() < self.b() { [-y, x] } else { [x, y] };
        ([[x, y], [-y, x]], [self.major(), self.minor()])
    }

    #[inline(always)]
    fn fetch(&self) -> u64 {
        self.x().to_bits() ^ self.matrix().condition.to_bits() ^ self.direction()[1].to_bits()
    }

    #[inline(always)]
    fn filtered(first: &Self, second: &Self) -> (bool, bool) {
        let estimate = Estimate::of(first, second);
        (estimate.is_separate(), estimate.is_crossing())
    }

    fn collide(first: &Self, second: &Self) -> bool {
        collide(first, second)
    }

    fn distance(first: &Self, second: &Self) -> f64 {
        contact(first, second).distance
    }

    fn relation_to(first: &Self, second: &Self, image: Option<Image>) -> Relation {
        match image {
            Some(_) => decide(&Relate(ScaledPair::new(first, second, image))),
            None => relation(first, second),
        }
    }

    fn gap_to(first: &Self, second: &Self, image: Option<Image>) -> f64 {
        gap_of(&OrderedPair::new(first, second, image))
    }

    /// The pairs that are where they were given go several at a time.
    fn add_areas(
        collisions: &mut [Collision],
        [firsts, seconds]: [&[Ellipse]; 2],
        period: [f64; 2],
    ) {
        let mut unmoved = Vec::with_capacity(collisions.len());
        for (place, pair) in collisions.iter_mut().enumerate() {
            let ellipses @ [first, second] = [&firsts[pair.first], &seconds[pair.second]];
            let mut overlap = [0.0; 2];
            match periodic_image(pair.image, period) {
                None => unmoved.push((place, ellipses)),
                image => overlap = Overlap::area_and_iou(&OrderedPair::new(first, second, image)),
            }
            [pair.area, pair.iou] = overlap.map(Some);
        }
        measure_many::<NewtonOverlap>(
            unmoved.len(),
            |number| unmoved[number].1,
            |number, overlap| {
                let pair = &mut collisions[unmoved[number].0];
                [pair.area, pair.iou] = overlap.map(Some);
            },
        );
    }
}

/// Each is accurate on its own, since a period along one axis may be 1e580 times that along the
/// other.
fn half_extents_at_any_size(ellipse: &Ellipse) -> [f64; 2] {
    let [ux, uy] = ellipse.direction().map(f64::abs);
    let (smaller, larger) = (ux.min(uy), ux.max(uy));
    let extents = if smaller == 0.0 || smaller / larger >= UNDERFLOWING {
        ellipse.half_extents()
    } else {
        // The cosine rounds to 1, and the sine's product is taken with the exponents apart.
        let times_sine = |length: f64| {
            let [length, smaller, larger] = [length, smaller, larger].map(libm::frexp);
            libm::scalbn(length.0 * smaller.0 / larger.0, length.1 + smaller.1 - larger.1)
        };
        let [x, y] = if ux > uy { [ellipse.a(), ellipse.b()] } else { [ellipse.b(), ellipse.a()] };
        [libm::hypot(x, times_sine(y)), libm::hypot(y, times_sine(x))]
    };
    // This covers a product that underflowed.
    extents.map(|extent| extent + 1e-322)
}
