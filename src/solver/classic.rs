//! The recipe that game programmers pass around, step by step, with its numerical faults kept.
//!
//! It comes from a 2011 forum answer by Mishamp, made a program in a 2022 gist:
//! <https://gist.github.com/YariKartoshe4ka/22d0339a131ea754229a5301c4839b5e>.

use std::marker::PhantomData;

use super::Solver;
use crate::query::{Answer, Outcome, Verdict};
use crate::roots::classic::Textbook;
use crate::roots::{Complex, Real, RootFinder};
use crate::shape::{Ellipse, Pair, Point, Points};

/// A point is "in" an ellipse up to this much beyond its equation.
pub const INSIDE_SLACK: f64 = 1e-6;
/// A root counts as real if its imaginary part is under this.
pub const IMAGINARY_TOLERANCE: f64 = 1e-8;

/// An axis-aligned ellipse.
#[derive(Debug, Clone, Copy)]
#[allow(missing_docs)]
pub struct Aligned<R> {
    pub x: R,
    pub y: R,
    pub a: R,
    pub b: R,
}

impl<R: Real> Aligned<R> {
    /// The pair's two ellipses, if both are axis-aligned.
    pub fn pair(pair: &Pair) -> Option<[Self; 2]> {
        let aligned = |ellipse: Ellipse| {
            let [x, y, a, b, ux, _] = ellipse.numbers();
            let (a, b) = if ux == 0.0 { (b, a) } else { (a, b) };
            Self { x: R::of(x), y: R::of(y), a: R::of(a), b: R::of(b) }
        };
        pair.is_axis_aligned().then(|| [pair.first, pair.second].map(aligned))
    }

    /// The recipe's "in".
    pub fn holds(&self, [x, y]: [R; 2], slack: f64) -> bool {
        let u = (x - self.x) / self.a;
        let v = (y - self.y) / self.b;
        u * u + v * v - R::of(slack) <= R::of(1.0)
    }

    /// The outline's two points at `x`, if that is within its width.
    pub fn points_at(&self, x: R) -> Option<[[R; 2]; 2]> {
        let u = (x - self.x) / self.a;
        let height = self.b * (R::of(1.0) - u * u).larger(R::of(0.0)).sqrt();
        (self.x - self.a <= x && x <= self.x + self.a)
            .then_some([[x, self.y + height], [x, self.y - height]])
    }
}

/// The recipe in the arithmetic `R`.
#[derive(Debug, Clone)]
pub struct Classic<R> {
    name: String,
    /// `INSIDE_SLACK`, unless an experiment changes it.
    pub inside_slack: f64,
    /// `IMAGINARY_TOLERANCE`, unless an experiment changes it.
    pub imaginary_tolerance: f64,
    arithmetic: PhantomData<R>,
}

impl<R: Real> Classic<R> {
    /// The recipe with its own tolerances.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            inside_slack: INSIDE_SLACK,
            imaginary_tolerance: IMAGINARY_TOLERANCE,
            arithmetic: PhantomData,
        }
    }

    /// Step 1: whether either centre is in the other ellipse.
    pub fn holds_a_centre(&self, [first, second]: &[Aligned<R>; 2]) -> bool {
        first.holds([second.x, second.y], self.inside_slack)
            || second.holds([first.x, first.y], self.inside_slack)
    }

    /// Step 2: the quartic in x, measured from the first centre.
    pub fn quartic([first, second]: &[Aligned<R>; 2]) -> [R; 5] {
        let two = R::of(2.0);
        let four = R::of(4.0);
        let x = second.x - first.x;
        let y = second.y - first.y;
        let flat = first.b * first.b / (first.a * first.a);
        let k = second.b * second.b / (second.a * second.a);
        let q2 = k - flat;
        let q1 = -two * k * x;
        let q0 = k * x * x + first.b * first.b + y * y - second.b * second.b;
        let lift = four * y * y;
        [
            q2 * q2,
            two * q2 * q1,
            q1 * q1 + two * q2 * q0 + lift * flat,
            two * q1 * q0,
            q0 * q0 - lift * first.b * first.b,
        ]
    }

    /// The end of step 3: the roots that pass for real.
    pub fn real_parts(&self, roots: &[Complex<R>]) -> Vec<R> {
        roots
            .iter()
            .filter(|root| root.is_real() || root.im.abs() < R::of(self.imaginary_tolerance))
            .map(|root| root.re)
            .collect()
    }

    /// Step 4: the first outline's points at those roots that are in the second ellipse.
    pub fn accepted(&self, [first, second]: &[Aligned<R>; 2], roots: &[Complex<R>]) -> Vec<[R; 2]> {
        let candidates = self
            .real_parts(roots)
            .into_iter()
            .filter_map(|x| first.points_at(x + first.x))
            .flatten();
        candidates.filter(|&point| second.holds(point, self.inside_slack)).collect()
    }

    /// The answer that the accepted points make. The very same point is listed once.
    pub fn answer(&self, ellipses: &[Aligned<R>; 2], accepted: &[[R; 2]]) -> Answer {
        let mut points =
            Points::sorted(accepted.iter().map(|[x, y]| Point::new(x.to_f64(), y.to_f64())))
                .listed()
                .to_vec();
        points.dedup();
        Answer::from(self.holds_a_centre(ellipses) || !points.is_empty())
            .with_points(Points::Finite(points))
    }
}

impl<R: Real> Solver for Classic<R> {
    fn name(&self) -> &str {
        &self.name
    }

    fn about(&self) -> &str {
        "the tutorial recipe: a quartic in x by the textbook formulas; axis-aligned only"
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        let Some(ellipses) = Aligned::pair(pair) else { return Outcome::Unsupported };
        match Textbook.roots(Self::quartic(&ellipses)) {
            Some(roots) => {
                Outcome::Answered(self.answer(&ellipses, &self.accepted(&ellipses, &roots)))
            }
            // The recipe has its verdict before it comes to the quartic.
            None => Outcome::or_failed(
                self.holds_a_centre(&ellipses).then(|| true.into()),
                "a root is not finite",
            ),
        }
    }

    fn verdict(&self, pair: &Pair) -> Verdict {
        match Aligned::pair(pair) {
            Some(ellipses) if self.holds_a_centre(&ellipses) => Verdict::Collide,
            _ => Verdict::of::<crate::query::Pairs>(&self.solve(pair)),
        }
    }
}
