//! Which known mistake a solver's answers match.
//!
//! A mistake is named only if the match goes both ways: its model gives the solver's wrong answers,
//! and the solver is wrong where the model is. It must also fit clearly better than every other
//! mistake, and than giving one answer to everything, since on a narrow choice of cases many models
//! agree. Cases count as they were drawn, and not swapped.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::clues::Clues;
use crate::query::Query;
use crate::solver::Rounding;
use crate::solver::mistakes::Mistake;
use crate::study::Rate;
use crate::study::judge::Reply;

/// The models see every defect, but of the other answers only those to each family's first cases,
/// so that they cost a sound solver little time.
const SAMPLE: u64 = 500;

/// A model must give this share of the gross defects.
const LEAST_EXPLAINED: f64 = 0.98;
/// The solver must be wrong with the model on this share of the sampled cases where that is wrong.
const LEAST_FOLLOWED: f64 = 0.98;
/// And there must be this many such cases.
const LEAST_CASES: u64 = 10;
/// Any other mistake must differ from the solver on over twice as many cases as the model does. A
/// constant answer must differ on this many more still, or else the cases say too little.
const LEAST_LEAD: u64 = 10;

/// By how much the two shares of [`CauseCounts::follows_f32`] must add up to more than 1, at the
/// lower ends of their intervals.
const F32_MARGIN: f64 = 0.05;

/// One answer, with what decides how it is counted.
pub(super) struct Reading<'a, Q: Query> {
    input: &'a Q::Input,
    answer: &'a Q::Answer,
    is_defect: bool,
    is_sampled: bool,
    in_f32: Rounding,
}

impl<'a, Q: Query> Reading<'a, Q> {
    /// `None` if there is no answer. `index` is the case's place in its family.
    pub fn of(reply: &Reply<'a, Q>, index: u64) -> Option<Self> {
        Some(Self {
            input: reply.input,
            answer: reply.outcome.answer()?,
            is_defect: reply.result.grade().is_some_and(|grade| grade.is_defect()),
            is_sampled: index < SAMPLE,
            in_f32: Rounding::for_solver(reply.solver, true),
        })
    }
}

/// How one model's answers compare with the solver's.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct Fit {
    /// The gross defects that it gives too.
    explained: u64,
    /// The sampled cases on which it is wrong, and how many of those the solver shares.
    followed: Rate,
}

impl Fit {
    fn add(&mut self, is_explained: bool, is_defect: bool, is_sampled: bool) {
        self.explained += u64::from(is_defect && is_explained);
        // The model is wrong if it gives a defect, or does not give a right answer.
        if is_sampled && is_defect == is_explained {
            self.followed += Rate::from(is_defect);
        }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct CauseCounts {
    /// The defects that are too large for any sloppy arithmetic.
    gross: u64,
    /// For each constant answer and then each mistake, in order.
    fits: Vec<Fit>,
    /// The other defects, below the truth and above it, and how many of them are on the side to
    /// which rounding the input to f32 moves the truth.
    like_f32: [Rate; 2],
}

/// A known mistake that a solver's answers match.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cause {
    #[cfg_attr(not(feature = "report"), expect(dead_code, reason = "only a page shows it"))]
    pub name: &'static str,
    pub what: &'static str,
    pub advice: &'static str,
    /// How many of the solver's gross defects the mistake gives.
    pub explained: Rate,
}

impl CauseCounts {
    pub fn add<Q: Query>(&mut self, clues: &Clues<Q>, reading: Option<Reading<Q>>) {
        let is_wanted =
            |it: &Reading<Q>| (it.is_defect || it.is_sampled) && (clues.is_ordinary)(it.input);
        let Some(reading) = reading.filter(is_wanted) else { return };
        let Reading { input, answer, is_defect, is_sampled, in_f32 } = reading;
        if (clues.is_nearly_right)(input, answer) == is_defect {
            if let Some([said, of_f32]) =
                is_defect.then(|| (clues.sides_in_f32)(input, answer, in_f32)).flatten()
                && said != Ordering::Equal
            {
                self.like_f32[usize::from(said.is_gt())] += Rate::from(said == of_f32);
            }
            return;
        }

        // What is left is a gross defect, or an answer that is plainly right.
        self.gross += u64::from(is_defect);
        self.fits.resize(clues.constants.len() + clues.mistakes.len(), Fit::default());
        let by_constants = clues.constants.iter().map(|is_it| is_it(answer));
        let by_mistakes = clues.mistakes.iter().map(|it| (it.explains)(input, answer));
        for (fit, is_explained) in self.fits.iter_mut().zip(by_constants.chain(by_mistakes)) {
            fit.add(is_explained, is_defect, is_sampled);
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.gross += other.gross;
        self.fits.resize(self.fits.len().max(other.fits.len()), Fit::default());
        for (mine, theirs) in self.fits.iter_mut().zip(&other.fits) {
            mine.explained += theirs.explained;
            mine.followed += theirs.followed;
        }
        for (mine, theirs) in self.like_f32.iter_mut().zip(other.like_f32) {
            *mine += theirs;
        }
    }

    /// The mistake that matches best, unless a rival does nearly as well.
    pub fn known_mistake<Q: Query>(&self, clues: &Clues<Q>) -> Option<Cause> {
        let (of_constants, of_mistakes) = self.fits.split_at_checked(clues.constants.len())?;
        let is_match = |(_, fit): &(&Mistake<Q>, &Fit)| {
            fit.explained as f64 >= LEAST_EXPLAINED * self.gross as f64
                && fit.followed.count >= LEAST_CASES
                && fit.followed.share() >= Some(LEAST_FOLLOWED)
        };
        let misfits =
            |fit: &Fit| self.gross - fit.explained + fit.followed.out_of - fit.followed.count;
        let mistakes = || clues.mistakes.iter().zip(of_mistakes);
        let (best, fit) = mistakes().filter(is_match).min_by_key(|(_, fit)| misfits(fit))?;
        let mut others =
            mistakes().filter(|(other, _)| other.name != best.name).map(|(_, its)| its);
        let has_rival = others.any(|its| misfits(its) <= 2 * misfits(fit))
            || of_constants.iter().any(|its| misfits(its) < 2 * misfits(fit) + LEAST_LEAD);
        let &Mistake { name, what, advice, .. } = best;
        let explained = Rate { count: fit.explained, out_of: self.gross };
        (!has_rival).then_some(Cause { name, what, advice, explained })
    }

    /// The evidence that the solver rounds its input to f32, if there is enough.
    ///
    /// No model can predict each error of f32 arithmetic, but the rounding of the input is a part
    /// of every such error. Where that rounding moves the truth down with a chance p, it moves it
    /// up with a chance of at most 1 - p. So errors that have nothing to do with it, however
    /// lopsided, agree with it on two shares that add up to at most 1.
    pub fn follows_f32(&self) -> Option<Rate> {
        let [below, above] = self.like_f32.map(|side| side.interval().map(|[low, _]| low));
        (below? + above? > 1.0 + F32_MARGIN).then(|| self.like_f32.into_iter().sum())
    }
}
