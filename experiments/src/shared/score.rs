//! One solver's results as a row of a table.

use std::cmp::Ordering;

use ellipse_lab::format::{Field, Table};
use ellipse_lab::internals::ordinary_and_hard;
use ellipse_lab::report::words;
use ellipse_lab::study::{Cell, Count, Rate, Results};

use super::names::{cell, pooled};

const COUNTED: [(&str, Count); 10] = [
    ("pairs", Count::Pairs),
    ("colliding", Count::Colliding),
    ("missed", Count::Missed),
    ("false", Count::False),
    ("failed", Count::Failed),
    ("unsupported", Count::Unsupported),
    ("beyond_rounding", Count::BeyondRounding),
    ("true_points", Count::TruePoints),
    ("missed_points", Count::MissedPoints),
    ("false_points", Count::FalsePoints),
];

/// Counts and errors over some set of pairs.
#[derive(Debug, Clone)]
pub struct Score(pub Cell);

impl Score {
    /// One solver's score on all the families of a study.
    pub fn pooled(results: &Results, solver: &str) -> Self {
        Self(pooled(results, solver).total())
    }

    /// One solver's score on one family.
    pub fn on(results: &Results, solver: &str, family: &str) -> Self {
        Self(cell(results, solver, family))
    }

    /// One solver's score on the ordinary families of a study, and on all the others.
    pub fn ordinary_and_hard(results: &Results, solver: &str) -> [Self; 2] {
        let both = ordinary_and_hard(results, solver);
        both.expect("an experiment names only its own solvers").map(Self)
    }

    /// Failures, and wrong verdicts that rounding does not explain,
    /// over the pairs that the solver covers.
    pub fn defects(&self) -> Rate {
        let failed = self.rate(Count::Failed);
        Rate { count: failed.count + self.0.counts[Count::VerdictDefects], ..failed }
    }

    /// A count over the pairs or points in which it could have occurred.
    pub fn rate(&self, count: Count) -> Rate {
        self.0.counts.rate(count)
    }

    /// The collisions that were missed, over all the colliding pairs, answered or not.
    pub fn missed_collisions(&self) -> Rate {
        Rate { count: self.0.counts[Count::Missed], out_of: self.0.counts[Count::Colliding] }
    }

    /// The collisions that were invented, over all the separate pairs, answered or not.
    pub fn false_collisions(&self) -> Rate {
        let counts = &self.0.counts;
        Rate {
            count: counts[Count::False],
            out_of: counts[Count::Pairs] - counts[Count::Colliding],
        }
    }

    /// The true points of the pairs, if the solver listed points for every pair.
    pub fn true_points(&self) -> Option<u64> {
        let counts = &self.0.counts;
        (counts[Count::PointsAnswered] == counts[Count::Pairs]).then(|| counts[Count::TruePoints])
    }

    /// How many of all the pairs' `true_points` the solver did not find. Unlike
    /// [`Count::MissedPoints`], this includes those of the pairs on which it failed.
    pub fn lost_points(&self, true_points: u64) -> Rate {
        let found = self.0.counts[Count::TruePoints] - self.0.counts[Count::MissedPoints];
        Rate { count: true_points - found, out_of: true_points }
    }

    /// The largest |gap| of a wrong verdict.
    pub fn worst_gap(&self) -> Option<f64> {
        self.0.wrong_gaps.max()
    }

    /// The point error that this `share` of all are at or under.
    pub fn point_error(&self, share: f64) -> Option<f64> {
        self.0.point_errors.quantile(share)
    }
}

/// A rate as a chart wants it: NaN, which is not drawn, out of nothing.
pub fn plotted(rate: Rate) -> f64 {
    rate.share().unwrap_or(f64::NAN)
}

/// A CSV table with a score in each row.
pub struct Scores(pub Table);

impl Scores {
    /// A table whose rows are told apart by the columns `keys`.
    pub fn new(keys: &[&str]) -> Self {
        let measures = ["faults", "worst_gap", "median_point_error", "p99_point_error"];
        Self(Table::new(keys.iter().copied().chain(COUNTED.map(|(name, _)| name)).chain(measures)))
    }

    /// Adds a row.
    pub fn push(&mut self, keys: &[&dyn Field], score: &Score) {
        let counts = COUNTED.map(|(_, count)| score.0.counts.answered(count).cell());
        let faults = Some(score.defects())
            .filter(|faults| faults.out_of > 0)
            .map(|faults| faults.count)
            .cell();
        let sizes = [score.worst_gap(), score.point_error(0.5), score.point_error(0.99)]
            .map(|size| size.cell());
        self.0.push_cells(
            keys.iter().map(|key| key.cell()).chain(counts).chain([faults]).chain(sizes),
        );
    }

    /// Adds a solver's row for all families, and one for each. The family is the last of the keys.
    /// Every solver has the same true points, and misses those of the pairs on which it failed.
    pub fn push_by_family(&mut self, keys: &[&dyn Field], results: &Results, solver: &str) {
        for family in [None].into_iter().chain(results.families().into_iter().map(Some)) {
            let score_of = |solver| match family {
                Some(family) => Score::on(results, solver, family),
                None => Score::pooled(results, solver),
            };
            let mut score = score_of(solver);
            let all = results.solvers().find_map(|other| score_of(other).true_points());
            if let Some(all) = all.filter(|_| score.0.counts[Count::PointsAnswered] > 0) {
                score.0.counts[Count::MissedPoints] = score.lost_points(all).count;
                score.0.counts[Count::TruePoints] = all;
            }
            self.push(&[keys, &[&family.unwrap_or("all")]].concat(), &score);
        }
    }
}

/// A table for a page, with a labelled score in each row. All are of the same pairs, which have
/// `true_points`.
pub fn shown(
    heading: &str,
    true_points: u64,
    rows: impl IntoIterator<Item = (String, Score)>,
) -> Table {
    let mut table = Table::new([
        heading,
        "pairs with a defect",
        "of those, with no answer",
        "borderline errors",
        "worst gap",
        "lost points",
    ]);
    for (label, score) in rows {
        let all = score.0.counts;
        table.push_cells([
            label,
            words::count(score.defects().count),
            words::count(all[Count::Failed]),
            words::count(all.wrong_verdicts().count - all[Count::VerdictDefects]),
            words::optional(score.worst_gap()),
            count_and_percent(score.lost_points(true_points)),
        ]);
    }
    table
}

/// A rate whose total the page has already given: `120 (2.4%)`, or `0`.
pub fn count_and_percent(rate: Rate) -> String {
    match rate.count {
        0 => "0".to_owned(),
        count => format!("{} ({})", words::count(count), words::percent(plotted(rate))),
    }
}

/// How a count changed, to follow a plural subject: `fall from 1,398 to 1,212`.
pub fn what_became_of(before: u64, after: u64) -> String {
    let [from, to] = [before, after].map(words::count);
    match after.cmp(&before) {
        Ordering::Less => format!("fall from {from} to {to}"),
        Ordering::Equal => format!("stay at {from}"),
        Ordering::Greater => format!("rise from {from} to {to}"),
    }
}
