//! Ellipse against ellipse.

use super::cubic::{Cubic, Outline};
use super::filter::Estimate;
use super::stages::{Predicate, Stage, decide, decide_wide, rescaled};
use crate::exact::Number;
use crate::shape::{Ellipse, Relation};

/// Whether two closed, filled ellipses share a point. Touching and containment count.
///
/// The answer is exact for every valid input.
///
/// ```
/// use ellipse_lab::{Ellipse, collide};
/// let a = Ellipse::new(0.0, 0.0, 2.0, 1.0)?;
/// assert!(collide(&a, &Ellipse::new(3.0, 0.0, 1.0, 5.0)?));
/// assert!(!collide(&a, &Ellipse::new(3.0f64.next_up(), 0.0, 1.0, 5.0)?));
/// # Ok::<(), ellipse_lab::ShapeError>(())
/// ```
#[inline]
pub fn collide(first: &Ellipse, second: &Ellipse) -> bool {
    collide_staged(first, second).0
}

/// [`collide`], and the stage that settled it.
#[inline(always)]
pub fn collide_staged(first: &Ellipse, second: &Ellipse) -> (bool, Stage) {
    let estimate = Estimate::of(first, second);
    if estimate.is_sure() {
        (estimate.collide(), Stage::Filter)
    } else {
        collide_unsure(first, second)
    }
}

/// The stages after the discriminant's sign was not proven.
#[cold]
#[inline(never)]
pub(super) fn collide_unsure(first: &Ellipse, second: &Ellipse) -> (bool, Stage) {
    let estimate = Estimate::of(first, second);
    if estimate.is_deep() {
        return (true, Stage::Filter);
    }
    let placed = Placed::new(first, second, None);
    if !estimate.bound.is_finite()
        && let Some(verdict) = placed.filtered()
    {
        return (verdict, Stage::Rescaled);
    }
    decide_wide(&Collide(placed))
}

/// How the first ellipse lies to the second, exactly.
///
/// ```
/// use ellipse_lab::{Ellipse, Relation, relation};
/// let circle = Ellipse::new(0.0, 0.0, 2.0, 2.0)?;
/// assert_eq!(relation(&circle, &Ellipse::new(0.0, 0.0, 2.0, 1.0)?), Relation::ContainsTouching);
/// assert_eq!(relation(&circle, &circle.with_direction(3.0, 4.0)?), Relation::Coincident);
/// # Ok::<(), ellipse_lab::ShapeError>(())
/// ```
pub fn relation(first: &Ellipse, second: &Ellipse) -> Relation {
    Estimate::of(first, second)
        .relation()
        .unwrap_or_else(|| decide(&Relate(Placed::new(first, second, None))))
}

/// [`relation`] with the second ellipse moved by exactly `steps` (under 2^53) times
/// a finite `period`.
#[cfg(feature = "scene")]
pub fn relation_to_image(
    first: &Ellipse,
    second: &Ellipse,
    steps: [i64; 2],
    period: [f64; 2],
) -> Relation {
    if steps == [0, 0] {
        return relation(first, second);
    }
    decide(&Relate(Placed::new(first, second, Some((steps.map(|count| count as f64), period)))))
}

/// A pair scaled exactly, where that is possible, so that its numbers are near 1.
pub(super) struct Placed {
    centres: [[f64; 2]; 2],
    outlines: [Outline; 2],
    /// Steps and period by which the second centre is moved.
    image: Option<([f64; 2], [f64; 2])>,
}

impl Placed {
    #[inline(always)]
    pub fn new(first: &Ellipse, second: &Ellipse, image: Option<([f64; 2], [f64; 2])>) -> Self {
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
        let [x1, y1, a1, b1, x2, y2, a2, b2, width, height] =
            rescaled(lengths, first.major().max(second.major()));
        let tame = |[ux, uy]: [f64; 2]| rescaled([ux, uy], ux.abs().max(uy.abs()));
        let [ux1, uy1] = tame(first.direction());
        let [ux2, uy2] = tame(second.direction());
        Self {
            centres: [[x1, y1], [x2, y2]],
            outlines: [[a1, b1, ux1, uy1], [a2, b2, ux2, uy2]],
            image: image.map(|(steps, _)| (steps, [width, height])),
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
        if estimate.is_sure() {
            Some(estimate.collide())
        } else {
            estimate.is_deep().then_some(true)
        }
    }

    #[inline(always)]
    fn cubic<N: Number>(&self) -> Cubic<N> {
        let [[x1, y1], [x2, y2]] = self.centres;
        let mut offset = [N::difference(x2, x1), N::difference(y2, y1)];
        if let Some((steps, period)) = self.image {
            offset = [
                offset[0].plus(&N::product(steps[0], period[0])),
                offset[1].plus(&N::product(steps[1], period[1])),
            ];
        }
        Cubic::new(self.outlines[0], self.outlines[1], &offset)
    }
}

pub(super) struct Collide(pub Placed);

impl Predicate for Collide {
    type Answer = bool;

    #[inline(always)]
    fn decide<N: Number>(&self) -> Result<bool, N::Doubt> {
        self.0.cubic::<N>().collide()
    }
}

pub(super) struct Relate(pub Placed);

impl Predicate for Relate {
    type Answer = Relation;

    #[inline(always)]
    fn decide<N: Number>(&self) -> Result<Relation, N::Doubt> {
        self.0.cubic::<N>().relation()
    }
}
