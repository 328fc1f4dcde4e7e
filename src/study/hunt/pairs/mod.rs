//! How a hunt searches among pairs of ellipses.

mod mutate;
mod simplify;

use super::searchable::{Parent, Searchable};
use crate::family::Draw;
use crate::query::{Answer, Aspect, PairTruth, Pairs};
use crate::reference::ReferenceError;
use crate::shape::Pair;

impl Searchable for Pairs {
    const HAS_BOTH_ORDERS: bool = true;

    fn right_answer(
        truth: &PairTruth,
        said: Option<&Answer>,
        sought: Aspect,
    ) -> Result<Answer, ReferenceError> {
        truth.answer_like(said.unwrap_or(&Answer::with_only(sought)))
    }

    fn mutated(parent: Parent<Self>, draw: &mut Draw) -> Option<Pair> {
        mutate::mutated(parent, draw)
    }

    fn is_moderate(pair: &Pair) -> bool {
        mutate::is_moderate(pair)
    }

    fn complexity(pair: &Pair) -> f64 {
        simplify::complexity(pair)
    }

    fn simplifications(pair: &Pair) -> Vec<Pair> {
        let candidates = simplify::simplifications(pair.numbers()).into_iter();
        candidates.filter_map(|numbers| pair.with_numbers(numbers).ok()).collect()
    }

    fn in_small_integers(pair: &Pair, draw: &mut Draw) -> Option<Pair> {
        pair.with_numbers(simplify::small_integers(draw)).ok()
    }
}
