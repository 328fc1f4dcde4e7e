//! What is wrong with a solver: where its defects lie, which known mistake its answers match, and
//! a simple case that shows it.
//!
//! A study gathers [`Symptoms`] as it goes. They are counts, so threads and shards merge them
//! exactly, and the conclusions are drawn at the end. None of this has a part in the verdict.

mod cause;
mod clues;
mod ellipsoids;
mod location;
mod order;
mod pairs;
mod quartics;
mod sentences;
mod shapes;
mod shrink;
mod simplest;

use serde::{Deserialize, Serialize};

pub(crate) use self::cause::Cause;
use self::cause::{CauseCounts, Reading};
pub use self::clues::Clues;
pub(super) use self::ellipsoids::OF_ELLIPSOIDS;
use self::location::FeatureCounts;
pub(crate) use self::location::{Location, Split};
pub(crate) use self::order::OrderCounts;
pub(super) use self::pairs::OF_PAIRS;
pub(super) use self::quartics::OF_QUARTICS;
pub(super) use self::shrink::shrink;
use self::simplest::Simplest;
use super::judge::Reply;
use super::{Allowance, Count, Example, Fault, Judged, Rate, Tally, Verifiable};
use crate::query::Query;

/// How a study examines its first few solvers.
pub(super) struct Examination<Q: Query> {
    /// How many solvers are examined.
    pub solvers: usize,
    pub allowance: Allowance,
    pub clues: Clues<Q>,
}

/// What the diagnosis has seen of one solver.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Symptoms {
    cases: u64,
    features: FeatureCounts,
    order: OrderCounts,
    causes: CauseCounts,
    /// Among the wrong answers that the allowance does not forgive.
    simplest_defect: Simplest,
    simplest_failure: Simplest,
}

impl Symptoms {
    /// Adds a solver's replies to a case, as given and swapped.
    pub fn add<Q: Query>(
        &mut self,
        Examination { allowance, clues, .. }: &Examination<Q>,
        judged: &Judged<Q>,
        reply: &Reply<Q>,
        swapped: Option<&Reply<Q>>,
    ) {
        self.cases += 1;
        let mut is_unforgiven = false;
        for reply in [reply].into_iter().chain(swapped) {
            let Some(grade) = reply.result.grade().filter(|&it| allowance.objects_to(it)) else {
                continue;
            };
            is_unforgiven = true;
            match reply.result.main_fault() {
                Some(Fault::Failed) => self.simplest_failure.offer(judged, reply, grade),
                _ => self.simplest_defect.offer(judged, reply, grade),
            }
        }
        let has_defect = reply.result.grade_in_both_orders().is_some_and(|it| it.is_defect());
        if has_defect || reply.outcome.answer().is_some() {
            let features = clues.features_of(reply.input, reply.truth);
            self.features.add(features, has_defect, is_unforgiven);
        }
        self.order.add(reply.result, || (clues.compare_shapes)(reply.input));
        self.causes.add(clues, Reading::of(reply, judged.case.index));
    }

    pub fn merge(&mut self, other: &Self) {
        self.cases += other.cases;
        self.features.merge(&other.features);
        self.order.merge(&other.order);
        self.causes.merge(&other.causes);
        self.simplest_defect.merge(&other.simplest_defect);
        self.simplest_failure.merge(&other.simplest_failure);
    }

    /// The simplest wrong answer that is not forgiven, shrunk if it has been.
    pub fn simplest_defect(&self) -> Option<&Example> {
        self.simplest_defect.shown()
    }

    pub fn simplest_failure(&self) -> Option<&Example> {
        self.simplest_failure.shown()
    }
}

/// What the symptoms show.
#[derive(Debug, Clone, Default)]
pub(crate) struct Diagnosis {
    /// The features that the defects share, if any stand out.
    pub location: Option<Location>,
    /// The counts on each feature alone, under the name of the cases that have it.
    #[cfg_attr(not(feature = "report"), expect(dead_code, reason = "only a page shows it"))]
    pub features: Vec<(String, Split)>,
    /// The counts by order, if that stands out.
    pub order: Option<OrderCounts>,
    pub cause: Option<Cause>,
    /// If it has f32 inside, how many of its small defects lie where f32 moves the truth.
    pub follows_f32: Option<Rate>,
}

impl Diagnosis {
    /// It is empty unless every case of the tally was examined, which those of an earlier release's
    /// shard were not.
    pub fn of<Q: Verifiable>(tally: &Tally) -> Self {
        let cases = tally.total().counts[Count::Pairs];
        let Some(symptoms) = tally.symptoms().filter(|it| it.cases == cases) else {
            return Self::default();
        };
        let clues = Q::clues();
        Self {
            location: symptoms.features.locate(&clues),
            features: symptoms.features.each(&clues),
            order: symptoms.order.stands_out().then_some(symptoms.order),
            cause: symptoms.causes.known_mistake(&clues),
            follows_f32: symptoms.causes.follows_f32(),
        }
    }
}
