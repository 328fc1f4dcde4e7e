//! What the diagnosis knows about a kind of question.

use std::cmp::Ordering;

use crate::query::Query;
use crate::solver::Rounding;
use crate::solver::mistakes::Mistake;
use crate::study::Example;

/// A plain property of a case.
pub struct Feature<Q: Query> {
    pub words: Words,
    pub holds: fn(&Q::Input, &Q::Truth) -> bool,
}

/// How the cases with a feature are named.
#[derive(Clone, Copy)]
pub enum Words {
    /// As in "rotated pairs".
    Adjective(&'static str),
    /// As in "pairs with two circles".
    With(&'static str),
}

/// The features of a case, with a bit for each.
pub type FeatureSet = u32;

/// For a case, an answer, and how the case would be rounded for that solver in f32.
type Sides<Q> = fn(&<Q as Query>::Input, &<Q as Query>::Answer, Rounding) -> Option<[Ordering; 2]>;

/// The features and the known mistakes of a kind of question.
#[doc(hidden)]
pub struct Clues<Q: Query> {
    /// The plural that the features' words go with.
    pub(super) noun: &'static str,
    /// At most 32. A shard knows them by their places, so a new one goes last.
    pub(super) features: &'static [Feature<Q>],
    /// How the first shape compares in size with the second.
    pub(super) compare_shapes: fn(&Q::Input) -> Ordering,
    pub(super) mistakes: &'static [Mistake<Q>],
    /// Whether an answer is one that a solver might give to every case, for each such answer.
    pub(super) constants: &'static [fn(&Q::Answer) -> bool],
    /// Whether the mistakes' models can speak for a case.
    pub(super) is_ordinary: fn(&Q::Input) -> bool,
    /// Whether sloppy arithmetic alone could give an answer.
    pub(super) is_nearly_right: fn(&Q::Input, &Q::Answer) -> bool,
    /// On which side of the truth an answer is, and to which side rounding to f32 moves the truth.
    pub(super) sides_in_f32: Sides<Q>,
    /// Cases near a wrong one that may be simpler.
    pub(super) simpler: fn(&Example) -> Vec<Q::Input>,
}

impl<Q: Query> Clues<Q> {
    pub(crate) const NONE: Self = Self {
        noun: "cases",
        features: &[],
        compare_shapes: |_| Ordering::Equal,
        mistakes: &[],
        constants: &[],
        is_ordinary: |_| false,
        is_nearly_right: |_, _| false,
        sides_in_f32: |_, _, _| None,
        simpler: |_| Vec::new(),
    };

    pub(super) fn features_of(&self, input: &Q::Input, truth: &Q::Truth) -> FeatureSet {
        let bit = |(feature, place): (&Feature<Q>, u32)| {
            FeatureSet::from((feature.holds)(input, truth)) << place
        };
        self.features.iter().zip(0..FeatureSet::BITS).map(bit).sum()
    }

    /// Each feature as a set of its own.
    pub(super) fn single_features(&self) -> impl Iterator<Item = FeatureSet> + use<Q> {
        (0..FeatureSet::BITS).take(self.features.len()).map(|place| 1 << place)
    }

    /// The cases that have all of `set`, as in "rotated pairs with two circles".
    pub(super) fn name_of(&self, set: FeatureSet) -> String {
        let (mut words, mut properties) = (Vec::new(), Vec::new());
        for (feature, _) in
            self.features.iter().zip(self.single_features()).filter(|it| it.1 & set != 0)
        {
            match feature.words {
                Words::Adjective(adjective) => words.push(adjective),
                Words::With(property) => properties.push(property),
            }
        }
        words.push(self.noun);
        let with = if properties.is_empty() { "" } else { " with " };
        format!("{}{with}{}", words.join(" "), properties.join(" and "))
    }
}
