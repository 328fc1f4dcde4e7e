//! The rule by which a solver passes.
//!
//! A solver passes if there is no complaint about its wrong answers, its failures, or the cases
//! that it left unanswered. Each of those is looked for in turn.

use super::coverage::complaint_of_declining;
use super::diagnosis::Symptoms;
use super::{Allowance, Cell, Complaint, Count, Coverage, Example, Fault, Results, Setup, Tally};

/// Why there is no verdict on results that are not [graded](Results::is_graded).
pub(crate) const NEEDS_NEW_RUN: &str = "shards in the old format 1 do not record whether an error \
    is rounding or a defect; run them again, in new folders";

/// Why `solver` does not pass: failures, declined cases, defects beyond the allowance, rounding
/// under [`Allowance::Strict`], or no answer at all. Empty if it passes.
///
/// If you set the allowance below the default, every wrong verdict at a larger gap fails, even one
/// caused by rounding.
pub fn complaints(results: &Results, solver: &str, allowance: Allowance) -> Vec<Complaint> {
    Rule { allowance, allows_unsupported: false, is_whole: true }
        .complaints(results, solver, "points")
}

/// What a solver is held to.
#[derive(Debug, Clone, Copy)]
pub(super) struct Rule {
    pub allowance: Allowance,
    pub allows_unsupported: bool,
    /// Whether the results are of a whole run. A shard may well hold nothing that a solver covers.
    pub is_whole: bool,
}

impl Rule {
    /// Why `solver` does not pass. `points` is the word for the points of an answer.
    pub fn complaints(self, results: &Results, solver: &str, points: &str) -> Vec<Complaint> {
        let tally = match results.try_pooled(solver) {
            Ok(_) if !results.is_graded() => {
                return vec![Complaint::new(NEEDS_NEW_RUN, None)];
            }
            Ok(tally) => tally,
            Err(unknown_name) => return vec![Complaint::new(unknown_name, None)],
        };
        self.complaints_about(&tally, results.setup(), points)
    }

    /// The same for one graded tally of a study with this `setup`.
    pub fn complaints_about(self, tally: &Tally, setup: &Setup, points: &str) -> Vec<Complaint> {
        let evidence = Evidence { rule: self, total: tally.total(), tally };
        let default_allowance = Allowance::by_default(setup.ulp_scale > 1.0);

        let defects = evidence.defects(points);
        // A verification minds rounding only if the allowance is tighter than the default.
        let rounding = match (self.allowance, default_allowance) {
            (Allowance::Strict, _) => evidence.any_rounding(),
            (Allowance::Gap(given), Allowance::Gap(default))
                if given < default && defects.is_none() =>
            {
                evidence.wrong_verdicts_beyond_allowance()
            }
            _ => None,
        };
        [defects, rounding, evidence.failures(), evidence.unanswered()]
            .into_iter()
            .flatten()
            .collect()
    }
}

/// One solver's results, and the rule that it is held to.
struct Evidence<'a> {
    rule: Rule,
    tally: &'a Tally,
    /// The sum of the tally's cells.
    total: Cell,
}

impl Evidence<'_> {
    /// The complaint about wrong answers that are beyond both rounding and the allowance.
    fn defects(&self, points: &str) -> Option<Complaint> {
        // A tally always keeps the defect that needs the largest allowance.
        let unforgiven = self.tally.examples().iter().filter_map(|it| self.unforgiven_size(it));
        let largest = unforgiven.reduce(f64::max)?;

        let kinds = [
            (Count::VerdictDefects, "verdicts"),
            (Count::PointDefects, points),
            (Count::RelationDefects, "relations"),
            (Count::NumberDefects, "numbers"),
        ];
        let kinds: Vec<String> = kinds
            .into_iter()
            .filter_map(|(count, kind)| Some(format!("wrong {kind} on {}", self.share(count)?)))
            .collect();
        let size = if largest.is_finite() {
            let allowed = self.rule.allowance.in_words();
            format!("the largest error is {largest:.2e} times the shapes' size, {allowed}")
        } else {
            "the worst would fail at any --allow-gap".to_owned()
        };
        let what =
            format!("the solver has {}, not counting rounding errors; {size}", kinds.join(" and "));
        let complaint = self.with_worst_example(what, |it| self.unforgiven_size(it).is_some());
        // `complaints` may be given another allowance than the verification had.
        let simplest = self.tally.symptoms().and_then(Symptoms::simplest_defect);
        let simplest = simplest.filter(|it| self.unforgiven_size(it).is_some()).cloned();
        Some(Complaint { simplest, ..complaint })
    }

    /// The allowance that `example` would need, if it is a defect that the rule does not forgive.
    fn unforgiven_size(&self, example: &Example) -> Option<f64> {
        // Failures have a complaint of their own.
        let grade = example.grade().filter(|_| example.fault != Fault::Failed)?;
        self.rule.allowance.objects_to(grade).then_some(grade.allowance)
    }

    /// The complaint about wrong answers that are caused by rounding.
    fn any_rounding(&self) -> Option<Complaint> {
        let cases = self.share(Count::Rounding)?;
        let what = format!(
            "the solver has rounding errors on {cases}, {}",
            self.rule.allowance.in_words()
        );
        Some(self.with_worst_example(what, |it| it.grade().is_some_and(|grade| !grade.is_defect())))
    }

    /// The complaint about wrong verdicts at a larger gap than is allowed, whatever their cause.
    fn wrong_verdicts_beyond_allowance(&self) -> Option<Complaint> {
        let gap_of = |example: &Example| example.severity().gap_of_wrong_verdict();
        // The histogram has the gaps of the cases as given, and the examples add the swapped ones.
        let gaps =
            self.tally.examples().iter().filter_map(gap_of).chain(self.total.wrong_gaps.max());
        let worst = gaps.reduce(f64::max).filter(|&gap| !self.rule.allowance.forgives(gap))?;
        let allowed = self.rule.allowance.in_words();
        let what =
            format!("the solver has wrong verdicts, the worst at |gap| = {worst:.2e}, {allowed}");
        Some(self.with_worst_example(what, |example| gap_of(example) == Some(worst)))
    }

    /// The complaint about crashes, time-outs and the like, which nothing forgives.
    fn failures(&self) -> Option<Complaint> {
        let as_given = self.share(Count::Failed).map(|cases| format!("on {cases}"));
        let swapped =
            self.share(Count::SwapFailed).map(|it| format!("on {it} with the two shapes swapped"));
        let failed: Vec<String> = as_given.into_iter().chain(swapped).collect();
        if failed.is_empty() {
            return None;
        }
        let what = format!("the solver failed {}", failed.join(", and "));
        let simplest = self.tally.symptoms().and_then(Symptoms::simplest_failure).cloned();
        Some(Complaint {
            simplest,
            ..self.with_worst_example(what, |it| it.fault == Fault::Failed)
        })
    }

    /// The complaint that it answered nothing, or that it declined cases without leave.
    fn unanswered(&self) -> Option<Complaint> {
        let Coverage { cases, answered, declined, .. } = self.total.counts.coverage();
        if self.rule.is_whole && answered == 0 {
            Some(Complaint::new(format!("the solver answered none of the {cases} cases"), None))
        } else if declined > 0 && !self.rule.allows_unsupported {
            let what = complaint_of_declining(declined, cases, "cases");
            Some(Complaint::new(what, self.tally.first_declined()))
        } else {
            None
        }
    }

    /// A count as in `3 of 100 cases`, or `None` if it is 0.
    fn share(&self, count: Count) -> Option<String> {
        let counts = &self.total.counts;
        (counts[count] > 0).then(|| format!("{} of {} cases", counts[count], counts[Count::Pairs]))
    }

    /// The complaint `what`, with the worst of the examples that show it.
    fn with_worst_example(&self, what: String, shows_it: impl Fn(&Example) -> bool) -> Complaint {
        let examples = self.tally.examples().iter().filter(|example| shows_it(example));
        let worst = examples.min_by_key(|example| example.severity().worst_first());
        Complaint::new(what, worst)
    }
}
