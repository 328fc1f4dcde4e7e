//! What the questions about two ellipses and about two ellipsoids have in common.

use super::{AnswerOf, Ellipsoids, Pairs, Query};
use crate::reference::ReferenceError;
use crate::shape::{AnyPair, Relation, ShapePair};

/// The normal in an answer about a pair `P`.
pub type Normal<P> = <P as ShapePair>::Vector;

/// The question how two shapes lie to each other: [`Pairs`] or [`Ellipsoids`].
pub trait ShapeQuery:
    Query<
        Input = <Self as ShapeQuery>::Shapes,
        Answer = AnswerOf<Normal<<Self as ShapeQuery>::Shapes>>,
        Truth: ShapeTruth<Shapes = <Self as ShapeQuery>::Shapes>,
    >
{
    /// The two shapes.
    type Shapes: ShapePair;
}

impl ShapeQuery for Pairs {
    type Shapes = crate::shape::Pair;
}

impl ShapeQuery for Ellipsoids {
    type Shapes = crate::shape::EllipsoidPair;
}

/// What the reference knows of two shapes.
pub trait ShapeTruth {
    /// The two shapes.
    type Shapes: ShapePair;

    /// The pair that it is about.
    fn pair(&self) -> &Self::Shapes;

    /// How the first lies to the second.
    fn relation(&self) -> Relation;

    /// The gap.
    fn gap(&self) -> f64;

    /// The signed distance, and a unit normal that attains it.
    fn contact(&self) -> Result<(f64, Normal<Self::Shapes>), ReferenceError>;

    /// How many ulps the pair is from the other verdict, to first order.
    fn ulps(&self) -> Result<f64, ReferenceError>;

    /// The right answer, with the same parts as `answer`.
    fn answer_like(
        &self,
        answer: &AnswerOf<Normal<Self::Shapes>>,
    ) -> Result<AnswerOf<Normal<Self::Shapes>>, ReferenceError> {
        in_any_dimension(self, answer)
    }

    /// The same in words, or the relation if there was no answer.
    fn words_like(&self, answer: Option<&AnswerOf<Normal<Self::Shapes>>>) -> String {
        let right = self.answer_like(answer.unwrap_or(&self.relation().into()));
        right.map_or_else(|error| error.to_string(), |right| right.words())
    }
}

/// The right answer, with those parts of `answer` that are asked in every dimension.
pub(super) fn in_any_dimension<T: ShapeTruth + ?Sized>(
    truth: &T,
    answer: &AnswerOf<Normal<T::Shapes>>,
) -> Result<AnswerOf<Normal<T::Shapes>>, ReferenceError> {
    let has_contact = answer.distance.is_some() || answer.normal.is_some();
    let (distance, normal) = has_contact.then(|| truth.contact()).transpose()?.unzip();
    Ok(AnswerOf {
        collide: answer.collide.map(|_| truth.relation().collides()),
        relation: answer.relation.map(|_| truth.relation()),
        gap: answer.gap.map(|_| truth.gap()),
        distance: answer.distance.and(distance),
        normal: answer.normal.and(normal),
        ..AnswerOf::default()
    })
}

/// The signed distance of a pair, and how many ulps it is from the other verdict.
pub(crate) fn distance_and_ulps(pair: &AnyPair) -> [Option<f64>; 2] {
    fn of<Q: ShapeQuery>(pair: &Q::Shapes) -> [Option<f64>; 2] {
        let Ok(truth) = Q::truth(pair) else { return [None; 2] };
        [truth.contact().ok().map(|(distance, _)| distance), truth.ulps().ok()]
    }
    match pair {
        AnyPair::Ellipses(pair) => of::<Pairs>(pair),
        AnyPair::Ellipsoids(pair) => of::<Ellipsoids>(pair),
    }
}
