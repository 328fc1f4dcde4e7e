//! Kinds of question: what is asked, what is true, and how an answer is judged.

mod balls;
mod clusters;
mod conditioned;
mod crossings;
mod ellipsoids;
mod grade;
mod hitbox;
mod judgement;
mod locations;
mod matching;
mod moves;
mod nearest;
mod obstacles;
mod outcome;
mod pairs;
mod quartics;
mod sweeps;
mod two_shapes;

use std::fmt::Debug;

pub use balls::{BallPair, BallPairs};
pub use conditioned::Conditioned;
pub use crossings::{CrossingTruth, Crossings};
pub use ellipsoids::{EllipsoidTruth, Ellipsoids};
pub(crate) use grade::F32_ULP_SCALE;
pub use grade::{Grade, Leeway, ROUNDING_ULPS};
pub use judgement::{Aspect, Judgement, Part, PointScore};
pub use locations::Locations;
pub use matching::POINT_TOLERANCE;
pub use moves::Moves;
pub use nearest::{NearestAnswer, NearestPoints, NearestTruth};
pub use obstacles::Obstacles;
pub use outcome::{Outcome, Verdict};
#[doc(hidden)]
pub use pairs::verdict_grade;
pub use pairs::{Answer, AnswerOf, EllipsoidAnswer, PairTruth, Pairs};
pub use quartics::{Quartics, ROOT_TOLERANCE};
pub use sweeps::{SweepAnswer, SweepTruth, Sweeps};
pub(crate) use two_shapes::distance_and_ulps;
pub use two_shapes::{Normal, ShapeQuery, ShapeTruth};

use crate::reference::ReferenceError;
pub use crate::shape::{Components, Obstacle, ShapePair};

/// A kind of question that solvers are compared on.
pub trait Query: Sized + 'static {
    /// What a solver is given.
    type Input: Clone + Debug + Send + Sync;
    /// What a solver says.
    type Answer: Clone + Debug + Send;
    /// What the reference knows of one input.
    type Truth;

    /// The truth about `input`.
    fn truth(input: &Self::Input) -> Result<Self::Truth, ReferenceError>;

    /// The true verdict, and the signed distance from the other one (positive apart),
    /// where there is such a thing.
    fn facts(truth: &Self::Truth) -> Facts;

    /// The yes or no in an answer, if it has one.
    fn verdict(answer: &Self::Answer) -> Option<bool>;

    /// Judges each part of an answer, the verdict included: it is unanswered, right, or wrong with
    /// a grade that tells rounding from a defect.
    ///
    /// ```
    /// use ellipse_lab::query::{Answer, Aspect, Leeway, Pairs, Part, Query};
    /// use ellipse_lab::{Ellipse, Pair};
    /// let pair = Pair::new(Ellipse::new(0.0, 0.0, 2.0, 1.0)?, Ellipse::new(6.0, 0.0, 1.0, 1.0)?);
    /// let answer = Answer::default().with_gap(1.5);
    /// let judgement = Pairs::grade(&pair, &Pairs::truth(&pair)?, &answer, &Leeway::DEFAULT)?;
    /// assert_eq!(judgement[Aspect::Verdict], Part::Right);
    /// assert_eq!(judgement[Aspect::Area], Part::Unanswered);
    /// assert!(matches!(judgement[Aspect::Gap], Part::Wrong(grade) if grade.is_defect()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn grade(
        input: &Self::Input,
        truth: &Self::Truth,
        answer: &Self::Answer,
        leeway: &Leeway,
    ) -> Result<Judgement, ReferenceError>;

    /// An answer as text for people.
    fn words(answer: &Self::Answer) -> String {
        format!("{answer:?}")
    }

    /// The truth as text for people: as much of it as there is in `answer`, if there was one.
    fn true_words(truth: &Self::Truth, _answer: Option<&Self::Answer>) -> String {
        Self::facts(truth).collide.to_string()
    }

    /// The input as the numbers of a table row.
    fn numbers(input: &Self::Input) -> Vec<f64>;

    /// The angles that the input's two shapes were [given](crate::Ellipse::given_angle), which its
    /// numbers do not show.
    fn given_angles(_input: &Self::Input) -> [Option<f64>; 2] {
        [None; 2]
    }

    /// Whether the input is free of rotation.
    fn is_aligned(_input: &Self::Input) -> bool {
        true
    }

    /// The same question with its two shapes exchanged, where that makes sense.
    fn swapped(_input: &Self::Input) -> Option<Self::Input> {
        None
    }

    /// Whether `swapped`, an answer to the [swapped](Self::swapped) input, is sure to be right if
    /// `answer` is. A study then need not compute the truth of the swapped input.
    fn says_the_same(_answer: &Self::Answer, _swapped: &Self::Answer) -> bool {
        false
    }

    /// How many ulps the input is from the other verdict, where that is known.
    fn ulps(_truth: &Self::Truth) -> Result<Option<f64>, ReferenceError> {
        Ok(None)
    }
}

/// The part of a truth that every kind of question shares.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Facts {
    /// The true verdict.
    pub collide: bool,
    /// Positive apart, zero when touching, negative otherwise.
    pub gap: f64,
}

impl Facts {
    /// The facts behind a gap whose sign is exact.
    fn of_gap(gap: f64) -> Self {
        Self { collide: gap <= 0.0, gap }
    }
}

/// One line of the protocol: numbers that read back to the same bits.
pub(crate) fn line_of(numbers: impl IntoIterator<Item = f64>) -> String {
    numbers.into_iter().map(|number| format!("{number:?}")).collect::<Vec<_>>().join(" ")
}

/// The most points or roots that are put in words, or drawn.
pub(crate) const MOST_SHOWN: usize = 12;

/// The first few of `items` as `word` gives them, each after a space.
fn first_few<T>(items: &[T], word: impl Fn(&T) -> String) -> String {
    let more = (items.len() > MOST_SHOWN).then(|| "...".to_owned());
    items.iter().take(MOST_SHOWN).map(word).chain(more).map(|word| format!(" {word}")).collect()
}

/// The distance from |`value`| to the next larger f64.
pub(crate) fn ulp(value: f64) -> f64 {
    let size = value.abs().min(f64::MAX.next_down());
    size.next_up() - size
}

/// An ulp of `value` in a solver's own numbers, whose ulps are `ulp_scale` of f64's.
/// The subnormals of f32 are evenly spaced.
pub(crate) fn solvers_ulp(value: f64, ulp_scale: f64) -> f64 {
    let least = if ulp_scale > 1.0 { f64::from(0.0_f32.next_up()) } else { 0.0 };
    (ulp(value) * ulp_scale).max(least)
}
