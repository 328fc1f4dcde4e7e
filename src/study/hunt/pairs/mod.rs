//! How a hunt searches among pairs of ellipses, and among pairs of ellipsoids.

mod frames;
mod mutate;
mod simplify;

use self::frames::Framed;
use super::searchable::{Parent, Searchable};
use crate::family::Draw;
use crate::query::{AnswerOf, Aspect, Ellipsoids, Pairs, ShapeTruth};
use crate::reference::ReferenceError;

macro_rules! searchable {
    ($query:ty) => {
        impl Searchable for $query {
            const HAS_BOTH_ORDERS: bool = true;

            fn right_answer(
                truth: &Self::Truth,
                said: Option<&Self::Answer>,
                sought: Aspect,
            ) -> Result<Self::Answer, ReferenceError> {
                truth.answer_like(said.unwrap_or(&AnswerOf::with_only(sought)))
            }

            fn mutated(parent: Parent<Self>, draw: &mut Draw) -> Option<Self::Input> {
                mutate::mutated(parent, draw)
            }

            fn is_moderate(pair: &Self::Input) -> bool {
                mutate::is_moderate(pair)
            }

            fn complexity(pair: &Self::Input) -> f64 {
                simplify::complexity(pair)
            }

            fn simplifications(pair: &Self::Input) -> Vec<Self::Input> {
                simplify::simplifications(pair, &pair.frames())
            }

            fn in_small_integers(pair: &Self::Input, draw: &mut Draw) -> Option<Self::Input> {
                simplify::small_integers(pair, draw)
            }
        }
    };
}

searchable!(Pairs);
searchable!(Ellipsoids);
