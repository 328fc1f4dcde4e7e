//! The differences between a baseline and a fresh recording.

use std::fmt;

use super::standing::{Leniency, Standing, Trend};
use super::{Record, Section};
use crate::study::Allowance;

/// A rise in the 99th percentile of point error by this factor is a regression.
const POINT_ERROR_FACTOR: f64 = 10.0;

/// A difference between two baselines.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// The solver; empty if the change is about the whole run.
    pub solver: String,
    /// The family; empty if the change is about all of them.
    pub family: String,
    /// What changed, as a clause that names the case.
    pub what: String,
}

impl Change {
    pub(super) fn new(solver: &str, family: &str, what: impl Into<String>) -> Self {
        Self { solver: solver.to_owned(), family: family.to_owned(), what: what.into() }
    }
}

impl fmt::Display for Change {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.solver[..], &self.family[..]) {
            ("", _) => formatter.write_str(&self.what),
            (solver, "") => write!(formatter, "{solver}: {}", self.what),
            (solver, family) => write!(formatter, "{solver} on {family}: {}", self.what),
        }
    }
}

/// All the differences between two baselines.
#[derive(Debug, Clone, Default, PartialEq)]
#[non_exhaustive]
pub struct Changes {
    /// What got worse. The gate is passed if this is empty. So a comparison that could not be made,
    /// or that left out one of your solvers, is here too.
    pub regressions: Vec<Change>,
    /// What got worse, but within the allowance.
    pub forgiven: Vec<Change>,
    /// What got better.
    pub improvements: Vec<Change>,
    /// The solvers that were not compared.
    pub skipped: Vec<Skipped>,
    /// How many cases were compared, summed over the solvers. One that was not answered either time
    /// does not count.
    pub compared: u64,
}

/// A solver that a baseline does not name, or holds at another version.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skipped {
    /// The solver.
    pub solver: String,
    /// Its version in the baseline, if it is there.
    pub recorded: Option<u32>,
    /// Its version now.
    pub version: u32,
}

impl fmt::Display for Skipped {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { solver, recorded, version } = self;
        match recorded {
            Some(recorded) => write!(
                formatter,
                "skipped {solver}: it is at version {version}, and the baseline is of version \
                 {recorded}"
            ),
            None => write!(formatter, "skipped {solver}: the baseline does not name it"),
        }
    }
}

impl Changes {
    /// Adds what differs between two sections, for the solvers that both have at one version.
    pub(super) fn add_section(&mut self, old: &Section, new: &Section, allowance: Allowance) {
        for solver in &new.setup.solvers {
            let recorded = old.setup.solver_version(solver);
            let version = new.setup.solver_version(solver).unwrap_or(1);
            if recorded != Some(version) {
                self.skipped.push(Skipped { solver: solver.clone(), recorded, version });
                continue;
            }
            for (family, _) in
                new.setup.families.iter().filter(|it| old.setup.families.contains(it))
            {
                self.add_family([old, new], solver, family, allowance);
            }
        }
    }

    /// The same for a follow-up question, which must not pass just because the main one compared
    /// something.
    pub(super) fn add_follow_up(&mut self, old: &Section, new: &Section, allowance: Allowance) {
        let before = (self.compared, self.skipped.len());
        self.add_section(old, new, allowance);
        if (self.compared, self.skipped.len()) == before {
            let what = format!("no {} were compared with the baseline", new.kind.cases);
            self.regressions.push(Change::new("", "", what));
        }
    }

    fn add_family(
        &mut self,
        sections: [&Section; 2],
        solver: &str,
        family: &str,
        allowance: Allowance,
    ) {
        let empty = Record::default();
        let key = (solver.to_owned(), family.to_owned());
        let [old, new] = sections.map(|section| section.records.get(&key).unwrap_or(&empty));
        let usual = sections.map(|section| section.answers.get(solver).copied());
        let gaps = sections[1].gaps.get(family);
        let [before, after] = [old, new].map(|record| record.by_case(sections[0].setup.pairs));

        for (index, (before, after)) in (0..).zip(before.iter().zip(&after)) {
            let is_answered = before
                .iter()
                .chain(after)
                .any(|findings| !findings.iter().any(|finding| finding.is_no_answer()));
            let is_new_skip = usual[0].is_none() && after[0].contains(&super::Finding::NotSent);
            self.compared += u64::from(is_answered && !is_new_skip);

            let has_own_swapped = before[0] != before[1] || after[0] != after[1];
            let orders = if has_own_swapped && !usual.contains(&None) { 2 } else { 1 };
            for (order, suffix) in ["", "-swapped"].into_iter().enumerate().take(orders) {
                let was = Standing { findings: &before[order], usual: usual[0] };
                let is = Standing { findings: &after[order], usual: usual[1] };
                if was == is {
                    continue;
                }
                let gap = gaps.and_then(|gaps| *gaps.get(index as usize)?);
                let grade = |aspect| new.grades.get(&(index, order, aspect)).copied();
                let trend = is.trend_since(&was, &Leniency { allowance, gap, grade: &grade });
                self.add(trend, || {
                    // A bare quartic has no gap, and 0 stands in for it.
                    let gap = gap.filter(|&gap| gap != 0.0);
                    let gap = gap.map(|gap| format!(" (gap {gap:.2e})")).unwrap_or_default();
                    let (was, is) = (was.beside(&is), is.beside(&was));
                    let what = format!("{family}-{index}{suffix} was {was} and is now {is}{gap}");
                    Change::new(solver, family, what)
                });
            }
        }
        let (trend, what) = point_error_trend(old.p99_point_error, new.p99_point_error);
        self.add(trend, || Change::new(solver, family, what));
    }

    fn add(&mut self, trend: Trend, change: impl FnOnce() -> Change) {
        match trend {
            Trend::Same => {}
            Trend::Better => self.improvements.push(change()),
            Trend::Forgiven => self.forgiven.push(change()),
            Trend::Worse => self.regressions.push(change()),
        }
    }
}

/// How the 99th percentile of point error has moved, and the words for that.
fn point_error_trend(was: Option<f64>, is: Option<f64>) -> (Trend, String) {
    // Errors under an ulp are all equally good.
    let [was, is] = [was, is].map(|error| error.map(|error| error.max(f64::EPSILON)));
    let (was, is) = match (was, is) {
        (None, _) => return (Trend::Same, String::new()),
        (_, None) => return (Trend::Worse, "the solver no longer reports any points".to_owned()),
        (Some(was), Some(is)) => (was, is),
    };
    let trend = match is.total_cmp(&was) {
        std::cmp::Ordering::Greater if is >= POINT_ERROR_FACTOR * was => Trend::Worse,
        std::cmp::Ordering::Less if was >= POINT_ERROR_FACTOR * is => Trend::Better,
        _ => Trend::Same,
    };
    (trend, format!("the 99th percentile of point error went from {was:.1e} to {is:.1e}"))
}
