//! The errors of one solver's points or roots, gathered as a study runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::query::{Aspect, Conditioned, Leeway, Outcome, Query, ROUNDING_ULPS};
use crate::reference::ReferenceError;
use crate::study::judge::Reply;
use crate::study::{Histogram, Rate, Tally};

/// The last decade of the condition number, which takes in all above it.
pub const LAST_DECADE: i32 = 16;

/// One solver's errors on some cases, as they were drawn. It leaves out those that it declined.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Errors {
    /// Each true point's relative distance to the nearest reported one. It is infinite if the
    /// solver reported none, or failed.
    pub forward: Histogram,
    /// The same for the simple points, by the decade of their condition numbers.
    pub by_condition: BTreeMap<i32, Histogram>,
    /// Each answer's *backward error*: how many ulps the input must move for its worst point to be
    /// a true one, or for a point that it missed to vanish. That of a failure is infinite.
    pub backward: Histogram,
    /// The answers whose backward error is beyond rounding.
    pub defects: Rate,
    /// By a rival's place in the study, the cases on which only this solver has such a defect.
    pub(super) lost_to: BTreeMap<usize, u64>,
    /// The cases that were looked at, the declined ones included.
    pub(super) cases: u64,
}

impl Errors {
    /// Adds the cases of `other`.
    pub fn merge(&mut self, other: &Self) {
        self.forward.merge(&other.forward);
        for (&decade, errors) in &other.by_condition {
            self.by_condition.entry(decade).or_default().merge(errors);
        }
        self.backward.merge(&other.backward);
        self.defects += other.defects;
        for (&rival, lost) in &other.lost_to {
            *self.lost_to.entry(rival).or_default() += lost;
        }
        self.cases += other.cases;
    }

    /// `found` has an error for each of `conditions`, or none.
    fn add_points(&mut self, conditions: &[Option<f64>], found: &[f64]) {
        for (place, condition) in conditions.iter().enumerate() {
            let error = found.get(place).copied().unwrap_or(f64::INFINITY);
            self.forward.add(error);
            if let Some(condition) = *condition {
                let decade = (libm::log10(condition).floor() as i32).clamp(0, LAST_DECADE);
                self.by_condition.entry(decade).or_default().add(error);
            }
        }
    }
}

type BackwardUlps<Q> =
    fn(&<Q as Query>::Input, &<Q as Query>::Truth, &<Q as Query>::Answer, &Leeway) -> Option<f64>;
type ConditionNumbers<Q> =
    fn(&<Q as Query>::Input, &<Q as Query>::Truth) -> Result<Vec<Option<f64>>, ReferenceError>;

/// Whose errors a study measures, and how.
pub(crate) struct Measuring<Q: Query> {
    /// The solvers' places in the study.
    places: Vec<usize>,
    backward_ulps: BackwardUlps<Q>,
    condition_numbers: ConditionNumbers<Q>,
}

impl<Q: Conditioned> Measuring<Q> {
    pub fn new(places: Vec<usize>) -> Self {
        Self { places, backward_ulps: Q::backward_ulps, condition_numbers: Q::condition_numbers }
    }
}

impl<Q: Query> Measuring<Q> {
    /// Adds every solver's reply to one case to its tally.
    pub fn add(
        &self,
        replies: &[Reply<Q>],
        leeway: &Leeway,
        tallies: &mut [Tally],
    ) -> Result<(), ReferenceError> {
        let Some(&first) = self.places.first() else { return Ok(()) };
        let Reply { input, truth, .. } = replies[first];
        let conditions = (self.condition_numbers)(input, truth)?;
        let measure = |&place: &usize| (place, self.backward_error(&replies[place], leeway));
        let measured: Vec<(usize, Option<f64>)> = self.places.iter().map(measure).collect();
        let is_sound = |ulps: Option<f64>| ulps.is_some_and(|ulps| ulps <= ROUNDING_ULPS);

        for &(place, ulps) in &measured {
            let errors = tallies[place].errors_mut();
            errors.cases += 1;
            let Some(ulps) = ulps else { continue };
            let score = replies[place].result.outcome.answer().and_then(|it| it.points.as_ref());
            errors.add_points(&conditions, score.map_or(&[], |score| &score.errors));
            errors.backward.add(ulps);
            errors.defects += Rate::from(ulps > ROUNDING_ULPS);
            for &(rival, _) in measured.iter().filter(|it| ulps > ROUNDING_ULPS && is_sound(it.1)) {
                *errors.lost_to.entry(rival).or_default() += 1;
            }
        }
        Ok(())
    }

    /// A study grades only the points that are out of its tolerance, so the rest are measured here.
    fn backward_error(&self, reply: &Reply<Q>, leeway: &Leeway) -> Option<f64> {
        let Outcome::Answered(answer) = reply.outcome else {
            return reply.outcome.failure().map(|_| f64::INFINITY);
        };
        let of_reported = (self.backward_ulps)(reply.input, reply.truth, answer, leeway)?;
        let grade = reply.result.outcome.answer()?[Aspect::Points].grade();
        Some(of_reported.max(grade.map_or(0.0, |grade| grade.ulps)))
    }
}
