//! The methods that say only yes or no, as contestants.

use std::marker::PhantomData;
use std::sync::Arc;

use super::{AnySolver, Prepared, Solver};
use crate::query::{AnswerOf, Outcome, ShapeQuery, Verdict};
use ellipse_lab_methods::prepared::{CollisionTest, TwoShapes};

/// The test `T` as a solver.
pub(super) fn yes_or_no<T, Q>(name: &'static str, about: &'static str) -> AnySolver<Q>
where
    T: CollisionTest<Q::Shapes> + 'static,
    Q: ShapeQuery<Shapes: TwoShapes>,
{
    Arc::new(YesOrNo::<T> { name, about, test: PhantomData })
}

struct YesOrNo<T> {
    name: &'static str,
    about: &'static str,
    test: PhantomData<T>,
}

impl<T: CollisionTest<Q::Shapes>, Q: ShapeQuery<Shapes: TwoShapes>> Solver<Q> for YesOrNo<T> {
    fn name(&self) -> &str {
        self.name
    }

    fn about(&self) -> &str {
        self.about
    }

    fn solve(&self, pair: &Q::Input) -> Outcome<Q::Answer> {
        Outcome::or_failed(T::collide(pair).map(AnswerOf::from), "a NaN, or no convergence")
    }

    #[inline]
    fn verdict(&self, pair: &Q::Input) -> Verdict {
        T::collide(pair).map_or(Verdict::Failed, Verdict::from)
    }

    fn prepare_verdicts<'a>(&'a self, pairs: &'a [Q::Input]) -> Prepared<'a> {
        with_shapes(pairs, T::prepare, |pair, shapes| {
            T::collide_prepared(pair, shapes).map_or(Verdict::Failed, Verdict::from)
        })
    }
}

/// Prepares each shape now, and leaves the verdicts for later.
pub(super) fn with_shapes<'a, P: TwoShapes, S: 'a>(
    pairs: &'a [P],
    prepare: impl Fn(&P::Given) -> S,
    verdict: impl Fn(&P, &[S; 2]) -> Verdict + 'a,
) -> Prepared<'a> {
    let shapes: Vec<[S; 2]> = pairs.iter().map(|pair| pair.shapes().map(&prepare)).collect();
    Box::new(move || {
        pairs.iter().zip(&shapes).map(|(pair, shapes)| verdict(pair, shapes)).collect()
    })
}
