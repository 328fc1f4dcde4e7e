//! What a careful engineer would write: one quartic method for any rotation, over any root finder.

mod hidden;
mod reading;
mod view;

use std::marker::PhantomData;
use std::sync::Arc;

pub use reading::Tolerances;
pub use view::View;

use super::closure::with_shapes;
use super::frame::Frame;
use super::{AnySolver, Prepared, Solver};
use crate::query::{Answer, Outcome, Verdict};
use crate::roots::{Real, RootFinder};
use crate::shape::Pair;

/// The `ferrari` and `companion` method with `finder` in the place of their root finders.
///
/// ```
/// use ellipse_lab::roots::{Complex, Ferrari, RootFinder};
/// struct RealOnly;
/// impl RootFinder for RealOnly {
///     fn roots(&self, coefficients: [f64; 5]) -> Option<Vec<Complex>> {
///         Some(Ferrari.roots(coefficients)?.into_iter().filter(Complex::is_real).collect())
///     }
/// }
/// let solver = ellipse_lab::solver::with_root_finder("real-only", RealOnly);
/// ```
pub fn with_root_finder(name: &str, finder: impl RootFinder + 'static) -> AnySolver {
    Arc::new(Careful::new(name, "the careful quartic, with a root finder of your own", finder))
}

/// The careful quartic method in the arithmetic `R`.
#[derive(Debug, Clone)]
pub struct Careful<F, R = f64> {
    name: String,
    about: &'static str,
    finder: F,
    /// How the roots are read.
    pub tolerances: Tolerances,
    arithmetic: PhantomData<R>,
}

impl<F: RootFinder<R>, R: Real> Careful<F, R> {
    /// The method with the default tolerances.
    pub fn new(name: &str, about: &'static str, finder: F) -> Self {
        Self {
            name: name.to_owned(),
            about,
            finder,
            tolerances: Tolerances::default(),
            arithmetic: PhantomData,
        }
    }

    fn solve_view(&self, view: &View<R>, tolerances: Tolerances) -> Outcome<Answer> {
        let roots = if view.is_flat(tolerances) {
            Some(Vec::new())
        } else {
            self.finder.roots(view.quartic())
        };
        Outcome::or_failed(
            roots.and_then(|roots| view.read(&roots, tolerances)),
            "a NaN, or no convergence",
        )
    }

    fn verdict_on(&self, view: &View<R>) -> Verdict {
        if view.holds_a_centre() {
            return Verdict::Collide;
        }
        Verdict::of::<crate::query::Pairs>(
            &self.solve_view(view, Tolerances { polish_steps: 0, ..self.tolerances }),
        )
    }
}

impl<F: RootFinder<R>, R: Real> Solver for Careful<F, R> {
    fn name(&self) -> &str {
        &self.name
    }

    fn about(&self) -> &str {
        self.about
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        self.solve_view(&View::of(pair), self.tolerances)
    }

    fn verdict(&self, pair: &Pair) -> Verdict {
        self.verdict_on(&View::of(pair))
    }

    fn prepare_verdicts<'a>(&'a self, pairs: &'a [Pair]) -> Prepared<'a> {
        with_shapes(pairs, Frame::of, |pair, frames| {
            self.verdict_on(&View::of_frames(pair, frames))
        })
    }
}
