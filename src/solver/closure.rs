//! Solvers made from functions.

use std::sync::Arc;

use super::{AnySolver, Prepared, Solver};
use crate::query::{Answer, Outcome, Query, Verdict};
use crate::shape::{Ellipse, Pair};

/// A solver from a function of two ellipses that gives a `bool`, a `Relation` or an [`Answer`].
///
/// ```
/// let circles = ellipse_lab::solver::from_fn("mine", |a, b| {
///     let dx = b.x() - a.x();
///     let dy = b.y() - a.y();
///     let reach = a.major() + b.major();
///     dx * dx + dy * dy <= reach * reach
/// });
/// assert_eq!(circles.name(), "mine");
/// ```
pub fn from_fn<A: Into<Answer>>(
    name: &str,
    solve: impl Fn(&Ellipse, &Ellipse) -> A + Send + Sync + 'static,
) -> AnySolver {
    from_outcome_fn(name, move |pair: &Pair| {
        Outcome::Answered(solve(&pair.first, &pair.second).into())
    })
}

/// A solver for any kind of question, from a function that may also fail or decline.
pub fn from_outcome_fn<Q: Query>(
    name: &str,
    solve: impl Fn(&Q::Input) -> Outcome<Q::Answer> + Send + Sync + 'static,
) -> AnySolver<Q> {
    Arc::new(Function { name: name.to_owned(), solve })
}

struct Function<F> {
    name: String,
    solve: F,
}

impl<Q: Query, F: Fn(&Q::Input) -> Outcome<Q::Answer> + Send + Sync> Solver<Q> for Function<F> {
    fn name(&self) -> &str {
        &self.name
    }

    fn solve(&self, input: &Q::Input) -> Outcome<Q::Answer> {
        (self.solve)(input)
    }
}

/// A built-in method that says only yes or no.
pub(super) struct YesOrNo<T> {
    pub name: &'static str,
    pub about: &'static str,
    pub test: T,
}

/// A type for each method, so that its test is inlined into the loop that is timed.
pub(super) trait Test: Send + Sync {
    /// What the method can work out from one ellipse alone.
    type Shape: 'static;

    fn prepare(ellipse: &Ellipse) -> Self::Shape;

    /// `None` if the method broke down.
    fn collide_prepared(pair: &Pair, shapes: &[Self::Shape; 2]) -> Option<bool>;

    #[inline]
    fn collide(&self, pair: &Pair) -> Option<bool> {
        Self::collide_prepared(pair, &[Self::prepare(&pair.first), Self::prepare(&pair.second)])
    }
}

impl<T: Test> Solver for YesOrNo<T> {
    fn name(&self) -> &str {
        self.name
    }

    fn about(&self) -> &str {
        self.about
    }

    fn solve(&self, pair: &Pair) -> Outcome<Answer> {
        Outcome::or_failed(self.test.collide(pair).map(Answer::from), "a NaN, or no convergence")
    }

    #[inline]
    fn verdict(&self, pair: &Pair) -> Verdict {
        self.test.collide(pair).map_or(Verdict::Failed, Verdict::from)
    }

    fn prepare_verdicts<'a>(&'a self, pairs: &'a [Pair]) -> Prepared<'a> {
        with_shapes(pairs, T::prepare, |pair, shapes| {
            T::collide_prepared(pair, shapes).map_or(Verdict::Failed, Verdict::from)
        })
    }
}

/// Prepares each ellipse now, and leaves the verdicts for later.
pub(super) fn with_shapes<'a, S: 'a>(
    pairs: &'a [Pair],
    prepare: impl Fn(&Ellipse) -> S,
    verdict: impl Fn(&Pair, &[S; 2]) -> Verdict + 'a,
) -> Prepared<'a> {
    let shapes: Vec<[S; 2]> =
        pairs.iter().map(|pair| [prepare(&pair.first), prepare(&pair.second)]).collect();
    Box::new(move || {
        pairs.iter().zip(&shapes).map(|(pair, shapes)| verdict(pair, shapes)).collect()
    })
}

/// Whether `left <= right`; `None` if either is NaN, or if both have overflowed.
#[inline]
pub(super) fn at_most(left: f64, right: f64) -> Option<bool> {
    (!(left - right).is_nan()).then_some(left <= right)
}
