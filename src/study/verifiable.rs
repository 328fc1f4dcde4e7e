//! What a verification and a baseline need to know of a kind of question.

use super::Kind;
use super::diagnosis::{Clues, OF_ELLIPSOIDS, OF_PAIRS, OF_QUARTICS};
use crate::family::{self, Domain, Family};
use crate::query::{Answer, Aspect, EllipsoidAnswer, Ellipsoids, Pairs, Quartics, Query};
use crate::shape::{EllipsoidPair, Pair};
use crate::solver::{self, AnySolver, Rounding};

/// A [`Query`] that [`Verify`](super::Verify) and [`Baseline`](super::Baseline) can ask.
/// [`Hunt`](super::Hunt) also needs [`Searchable`](super::Searchable).
pub trait Verifiable: Query {
    /// Its name. No other question may have the same.
    const KIND: Kind;

    /// What the [numbers](Query::numbers) of a case are, for the reader of a complaint.
    const NUMBERS: &str;

    /// The part that every answer has.
    const MAIN_ASPECT: Aspect = Aspect::Verdict;

    /// The families that are used unless others are given.
    fn default_families() -> Vec<Family<Self>>;

    /// The nearest input that a solver can be told exactly, or `None` if there is no valid one.
    /// The reference is given that same input, so that rounding it is never counted as a fault.
    fn rounded(input: &Self::Input, rounding: Rounding) -> Option<Self::Input>;

    /// The built-in solvers, with the exact reference among them.
    fn built_in_solvers() -> Vec<AnySolver<Self>> {
        Vec::new()
    }

    /// The families that fit `domain`, confined to it, and the names of those that do not.
    /// By default the limits of a domain do not apply to this question.
    fn confine(_domain: &Domain, families: &[Family<Self>]) -> (Vec<Family<Self>>, Vec<String>) {
        (families.to_vec(), Vec::new())
    }

    /// Whether `input` is within `domain`.
    fn is_within(_domain: &Domain, _input: &Self::Input) -> bool {
        true
    }

    /// As much of `answer` as is about `aspect`, or `None` if it says nothing of that.
    /// By default an answer has only its main aspect.
    fn part_of(answer: &Self::Answer, aspect: Aspect) -> Option<Self::Answer> {
        (aspect == Self::MAIN_ASPECT).then(|| answer.clone())
    }

    /// What the diagnosis of a failing solver goes by.
    #[doc(hidden)]
    fn clues() -> Clues<Self> {
        Clues::NONE
    }
}

impl Verifiable for Pairs {
    const KIND: Kind = Kind::PAIRS;
    const NUMBERS: &str = "x y a b ux uy, twice";

    fn default_families() -> Vec<Family> {
        family::all()
    }

    fn rounded(pair: &Pair, rounding: Rounding) -> Option<Pair> {
        rounding.apply(pair)
    }

    fn built_in_solvers() -> Vec<AnySolver> {
        solver::all()
    }

    fn confine(domain: &Domain, families: &[Family]) -> (Vec<Family>, Vec<String>) {
        domain.confine_all(families)
    }

    fn is_within(domain: &Domain, pair: &Pair) -> bool {
        domain.holds(pair)
    }

    fn part_of(answer: &Answer, aspect: Aspect) -> Option<Answer> {
        answer.only(aspect)
    }

    fn clues() -> Clues<Self> {
        OF_PAIRS
    }
}

impl Verifiable for Ellipsoids {
    const KIND: Kind = Kind::ELLIPSOIDS;
    const NUMBERS: &str = "x y z a b c qw qx qy qz, twice";

    fn default_families() -> Vec<Family<Self>> {
        family::ellipsoid_families()
    }

    fn rounded(pair: &EllipsoidPair, rounding: Rounding) -> Option<EllipsoidPair> {
        rounding.apply_to_ellipsoids(pair)
    }

    fn built_in_solvers() -> Vec<AnySolver<Self>> {
        solver::ellipsoid_solvers()
    }

    fn confine(domain: &Domain, families: &[Family<Self>]) -> (Vec<Family<Self>>, Vec<String>) {
        domain.confine_all(families)
    }

    fn is_within(domain: &Domain, pair: &EllipsoidPair) -> bool {
        domain.holds(pair)
    }

    fn part_of(answer: &EllipsoidAnswer, aspect: Aspect) -> Option<EllipsoidAnswer> {
        answer.only(aspect)
    }

    fn clues() -> Clues<Self> {
        OF_ELLIPSOIDS
    }
}

impl Verifiable for Quartics {
    const KIND: Kind = Kind::QUARTICS;
    const NUMBERS: &str = "c4 c3 c2 c1 c0";
    const MAIN_ASPECT: Aspect = Aspect::Points;

    fn default_families() -> Vec<Family<Self>> {
        family::quartics()
    }

    fn rounded(coefficients: &[f64; 5], rounding: Rounding) -> Option<[f64; 5]> {
        let rounded = coefficients.map(|coefficient| rounding.number(coefficient));
        let is_valid = rounded.iter().all(|it| it.is_finite()) && rounded != [0.0; 5];
        is_valid.then_some(rounded)
    }

    fn built_in_solvers() -> Vec<AnySolver<Self>> {
        solver::root_finders()
    }

    fn clues() -> Clues<Self> {
        OF_QUARTICS
    }
}
