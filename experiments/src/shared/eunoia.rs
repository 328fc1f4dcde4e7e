//! The `eunoia` crate as a contestant. It draws Euler diagrams, and so needs the common points and
//! the shared area of ellipses.

use std::panic;
use std::sync::{Arc, Once};

use ellipse_lab::query::{Answer, Outcome, Verdict};
use ellipse_lab::solver::{AnySolver, Prepared, Solver};
use ellipse_lab::{Ellipse, Pair, Point, Points};
use eunoia::geometry::traits::{Closed, DiagramShape};
use eunoia::geometry::{primitives, shapes};

use crate::shared::panics::hush_panics_of;

/// Its name in tables.
pub const NAME: &str = "eunoia";

/// A pair in eunoia's own types.
pub struct Shapes([shapes::Ellipse; 2]);

impl Shapes {
    /// Converts a pair. Either axis may be the longer in eunoia too.
    pub fn of(pair: &Pair) -> Self {
        Self([&pair.first, &pair.second].map(|ellipse: &Ellipse| {
            let centre = primitives::Point::new(ellipse.x(), ellipse.y());
            let [ux, uy] = ellipse.direction();
            shapes::Ellipse::new(centre, ellipse.a(), ellipse.b(), libm::atan2(uy, ux))
        }))
    }

    /// `intersects` asks only whether the outlines cross, so the centres are tested too.
    pub fn collide(&self) -> bool {
        let [first, second] = &self.0;
        first.contains_point(&second.center())
            || second.contains_point(&first.center())
            || first.intersects(second)
    }

    /// The common points.
    pub fn points(&self) -> Vec<primitives::Point> {
        self.0[0].intersection_points(&self.0[1])
    }

    /// The shared area, by `compute_exclusive_regions`. Of eunoia's two ways it has fewer defects
    /// on ordinary pairs, and fewer gross ones, though it is the slower. `exp-libraries` has both.
    pub fn area(&self) -> f64 {
        // A region's key has one bit for each ellipse that covers it. An empty one may be left out.
        const IN_BOTH: usize = 0b11;
        let regions = shapes::Ellipse::compute_exclusive_regions(&self.0);
        regions.get(&IN_BOTH).copied().unwrap_or(0.0)
    }

    /// The shared area by eunoia's other way, `intersection_area`.
    pub fn intersection_area(&self) -> f64 {
        self.0[0].intersection_area(&self.0[1])
    }

    /// Whether it gives points and both areas, and does not panic.
    pub fn are_answered(&self) -> bool {
        hush_its_panics();
        panic::catch_unwind(|| (self.points(), self.area(), self.intersection_area())).is_ok()
    }
}

/// eunoia panics on some pairs. Those are counted as failures, so its messages would be noise.
pub fn hush_its_panics() {
    static HUSHED: Once = Once::new();
    HUSHED.call_once(|| hush_panics_of("eunoia-"));
}

/// eunoia's verdict, points and area.
pub fn solver() -> AnySolver {
    hush_its_panics();
    Arc::new(Eunoia)
}

struct Eunoia;

impl Solver for Eunoia {
    fn name(&self) -> &str {
        NAME
    }

    fn about(&self) -> &str {
        "the eunoia crate: splits a degenerate conic of the pencil into lines, in f64"
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        let shapes = Shapes::of(pair);
        let points = shapes.points().into_iter().map(|point| Point::new(point.x(), point.y()));
        let answer = Answer::from(shapes.collide()).with_points(Points::sorted(points));
        Outcome::Answered(answer.with_area(shapes.area()))
    }

    fn verdict(&self, pair: &Pair) -> Verdict {
        Shapes::of(pair).collide().into()
    }

    fn prepare_verdicts<'a>(&'a self, pairs: &'a [Pair]) -> Prepared<'a> {
        let prepared: Vec<Shapes> = pairs.iter().map(Shapes::of).collect();
        Box::new(move || prepared.iter().map(|shapes| shapes.collide().into()).collect())
    }

    fn takes_angles(&self) -> bool {
        true
    }
}
