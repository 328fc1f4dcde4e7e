//! The recipe that game programmers pass around, step by step, with its numerical faults kept.
//!
//! It comes from a 2011 forum answer by Mishamp, made a program in a 2022 gist:
//! <https://gist.github.com/YariKartoshe4ka/22d0339a131ea754229a5301c4839b5e>.

use std::marker::PhantomData;

use super::Solver;
use crate::query::{Answer, Outcome, Verdict};
use crate::roots::classic::Textbook;
use crate::roots::{Companion, Complex, Real, RootFinder};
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
        let dx = x - self.x;
        let dy = y - self.y;
        dx * dx / (self.a * self.a) + dy * dy / (self.b * self.b) - R::of(slack) <= R::of(1.0)
    }

    /// The outline's two points at `x`, if that is within its width.
    pub fn points_at(&self, x: R) -> Option<[[R; 2]; 2]> {
        let dx = x - self.x;
        let square = R::of(1.0) - dx * dx / (self.a * self.a);
        let height = self.b * square.sqrt();
        (square >= R::of(0.0)).then_some([[x, self.y + height], [x, self.y - height]])
    }
}

/// The recipe in the arithmetic `R`, with the root finder `F`.
#[derive(Debug, Clone)]
pub struct Classic<R, F = Textbook> {
    name: String,
    about: &'static str,
    version: u32,
    finder: F,
    /// `INSIDE_SLACK`, unless an experiment changes it.
    pub inside_slack: f64,
    /// `IMAGINARY_TOLERANCE`, unless an experiment changes it.
    pub imaginary_tolerance: f64,
    /// Whether the answer lists the accepted points. The program says only yes or no, and these
    /// need not be common points, so they serve only to ask which true points were lost.
    pub lists_points: bool,
    arithmetic: PhantomData<R>,
}

impl<R: Real> Classic<R> {
    /// The recipe as it was published.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            about: "the tutorial recipe: a quartic in x by the textbook formulas; axis-aligned only",
            version: 2,
            finder: Textbook,
            inside_slack: INSIDE_SLACK,
            imaginary_tolerance: IMAGINARY_TOLERANCE,
            lists_points: false,
            arithmetic: PhantomData,
        }
    }

    /// The same, listing the points that it accepts.
    pub fn listing_points(name: &str) -> Self {
        Self { lists_points: true, ..Self::new(name) }
    }

    /// The same recipe with another root finder.
    pub fn with_finder<F>(self, finder: F) -> Classic<R, F> {
        Classic {
            name: self.name,
            about: self.about,
            version: self.version,
            finder,
            inside_slack: self.inside_slack,
            imaginary_tolerance: self.imaginary_tolerance,
            lists_points: self.lists_points,
            arithmetic: PhantomData,
        }
    }

    /// Step 2: the quartic in x, measured from the first centre.
    /// The order of the operations is the published program's.
    pub fn quartic([first, second]: &[Aligned<R>; 2]) -> [R; 5] {
        let [one, two, four] = [1.0, 2.0, 4.0].map(R::of);
        let x = second.x - first.x;
        let y = second.y - first.y;
        let [xx, yy, aa1, bb1, aa2, bb2] =
            [x, y, first.a, first.b, second.a, second.b].map(|length| length * length);
        let k = bb2 / aa2 - bb1 / aa1;
        let h = (xx / aa2 - one) * bb2;
        let last = bb1 - yy + h;
        [
            -k * k,
            four * x * bb2 * k / aa2,
            -four * (yy * aa2 * bb2 + xx * bb2 * bb2) / (aa2 * aa2) - two * k * (h - yy + bb1),
            four * x * bb2 * (yy * aa2 + bb1 * aa2 + (xx - aa2) * bb2) / (aa2 * aa2),
            four * yy * bb2 - four * xx * yy * bb2 / aa2 - last * last,
        ]
    }
}

/// `companion-classic`: the recipe, trying the real part of each eigenvalue in the place of the
/// textbook's real roots. That is safe, since every point that is tried is on the first outline.
pub(super) fn with_eigenvalues() -> Classic<f64, Companion> {
    Classic {
        about: "the same recipe, with the real parts of the companion matrix's eigenvalues as roots",
        version: 1,
        imaginary_tolerance: f64::INFINITY,
        ..Classic::new("companion-classic").with_finder(Companion)
    }
}

impl<R: Real, F> Classic<R, F> {
    /// Step 1: whether either centre is in the other ellipse.
    pub fn holds_a_centre(&self, [first, second]: &[Aligned<R>; 2]) -> bool {
        first.holds([second.x, second.y], self.inside_slack)
            || second.holds([first.x, first.y], self.inside_slack)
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

    /// The ending, given the accepted points, or `None` if no roots were found.
    pub fn outcome(
        &self,
        ellipses: &[Aligned<R>; 2],
        accepted: Option<Vec<[R; 2]>>,
    ) -> Outcome<Answer> {
        let holds_a_centre = self.holds_a_centre(ellipses);
        let Some(accepted) = accepted else {
            // The recipe has its verdict before it comes to the quartic.
            return Outcome::or_failed(holds_a_centre.then(|| true.into()), "a root is not finite");
        };
        let answer = Answer::from(holds_a_centre || !accepted.is_empty());
        if !self.lists_points {
            return Outcome::Answered(answer);
        }
        let points = accepted.iter().map(|[x, y]| Point::new(x.to_f64(), y.to_f64()));
        let mut points = Points::sorted(points).listed().to_vec();
        points.dedup();
        Outcome::Answered(answer.with_points(Points::Finite(points)))
    }
}

impl<R: Real, F: RootFinder<R>> Solver for Classic<R, F> {
    fn name(&self) -> &str {
        &self.name
    }

    fn about(&self) -> &str {
        self.about
    }

    fn version(&self) -> u32 {
        self.version
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        let Some(ellipses) = Aligned::pair(pair) else { return Outcome::Unsupported };
        let roots = self.finder.roots(Classic::quartic(&ellipses));
        self.outcome(&ellipses, roots.map(|roots| self.accepted(&ellipses, &roots)))
    }

    fn accepts(&self, pair: &Pair) -> bool {
        pair.is_axis_aligned()
    }

    fn verdict(&self, pair: &Pair) -> Verdict {
        match Aligned::pair(pair) {
            Some(ellipses) if self.holds_a_centre(&ellipses) => Verdict::Collide,
            _ => Verdict::of::<crate::query::Pairs>(&self.solve(pair)),
        }
    }
}
