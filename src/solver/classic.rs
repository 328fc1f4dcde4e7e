//! The tutorials' recipe as a contestant, over any root finder and arithmetic.

use std::marker::PhantomData;

use super::Solver;
use crate::query::{Answer, Outcome, Verdict};
use crate::roots::Textbook;
use crate::roots::{Companion, Real, RootFinder};
use crate::shape::{Pair, Point, Points};
use ellipse_lab_methods::NoAnswer;
use ellipse_lab_methods::classic::{Aligned, Recipe};

/// The recipe in the arithmetic `R`, with the root finder `F`.
#[derive(Debug, Clone)]
pub struct Classic<R, F = Textbook> {
    name: String,
    about: &'static str,
    version: u32,
    finder: F,
    /// The published tolerances, unless an experiment changes them.
    pub recipe: Recipe,
    /// Whether the answer lists the accepted points. The program says only yes or no, and these
    /// need not be common points, so they serve only to ask which true points were lost.
    lists_points: bool,
    arithmetic: PhantomData<R>,
}

impl<R: Real> Classic<R> {
    /// The recipe as it was published.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            about: "a tutorial's recipe, which solves a quartic for the intersection points by \
                     the textbook form of Ferrari's formula. It takes only axis-aligned \
                     ellipses, and says only yes or no",
            version: 2,
            finder: Textbook,
            recipe: Recipe::PUBLISHED,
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
            recipe: self.recipe,
            lists_points: self.lists_points,
            arithmetic: PhantomData,
        }
    }
}

/// `companion-classic`.
pub(super) fn with_eigenvalues() -> Classic<f64, Companion> {
    Classic {
        about: "the tutorial's recipe with another root finder: it tries the real part of \
                     each eigenvalue of the quartic's companion matrix",
        version: 1,
        recipe: Recipe::EVERY_ROOT,
        ..Classic::new("companion-classic").with_finder(Companion)
    }
}

impl<R: Real, F> Classic<R, F> {
    /// The ending, given the accepted points, or `None` if no roots were found.
    pub fn outcome(
        &self,
        ellipses: &[Aligned<R>; 2],
        accepted: Option<Vec<[R; 2]>>,
    ) -> Outcome<Answer> {
        let holds_a_centre = self.recipe.holds_a_centre(ellipses);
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
        let roots = self.finder.roots(Recipe::quartic(&ellipses));
        self.outcome(&ellipses, roots.map(|roots| self.recipe.accepted(&ellipses, &roots)))
    }

    fn accepts(&self, pair: &Pair) -> bool {
        pair.is_axis_aligned()
    }

    fn verdict(&self, pair: &Pair) -> Verdict {
        match self.recipe.collide(&self.finder, pair) {
            Ok(collide) => collide.into(),
            Err(NoAnswer::Rotated) => Verdict::Unsupported,
            Err(_) => Verdict::Failed,
        }
    }
}
