//! The report that `run`, `verify` and `merge` write.

use super::comparison::{comparison, comparison_title};
use super::own::{VERIFICATION_TITLE, own_places, own_report, verdict};
use super::words::{code, list};
use super::{Page, ReportError};
use crate::format::{Table, quartic_failures, summary};
use crate::solver;
use crate::study::{Kind, KindResults, Results, RunRecord, Shard};

/// The report of a whole run or verification, as the program writes it.
///
/// It is about your own solvers if there are any, and otherwise a comparison of the built-in ones.
pub fn run_report(record: &RunRecord) -> Result<Page, ReportError> {
    if record.shard != Shard::WHOLE {
        return Err(ReportError::OneShard(record.shard));
    }
    check_kinds(record)?;
    let results = record.results();
    let mut notes = Vec::new();
    if !record.job.unfit.is_empty() {
        let names = list(record.job.unfit.iter().map(|name| code(name)));
        notes.push(format!("Skipped, since they do not fit the limits: {names}."));
    }

    let is_of_pairs = record.questions().all(|question| question.kind.shape().is_some());
    let mut page = if !results.is_graded() {
        counts_alone(record, notes)?
    } else if is_of_pairs && own_places(record).is_empty() {
        comparison(&record.main, &comparison_title(&record.main.kind), &notes)?
    } else {
        own_report(record, &notes)?
    };
    page.reproduced_by(&record.job.command).csv("timings.csv", &timings(results));
    Ok(page)
}

/// A report covers pairs of ellipses or of ellipsoids, and bare quartics.
pub(super) fn check_kinds(record: &RunRecord) -> Result<(), ReportError> {
    match record.questions().find(|it| !Kind::BUILT_IN.contains(&it.kind)) {
        Some(other) => Err(ReportError::OtherQuestion(other.kind.cases.to_string())),
        None => Ok(()),
    }
}

/// The page of a run with a shard of format 1.
fn counts_alone(record: &RunRecord, notes: Vec<String>) -> Result<Page, ReportError> {
    let verdicts = record.verified_solvers().enumerate();
    let mut opening: Vec<String> = verdicts.map(|(place, it)| verdict(record, place, it)).collect();
    let title =
        if opening.is_empty() { &comparison_title(&Kind::PAIRS) } else { VERIFICATION_TITLE };
    opening.extend(notes);
    let mut page = comparison(&record.main, title, &opening)?;
    for KindResults { results, .. } in &record.follow_ups {
        page.csv("quartic-summary.csv", &summary(results));
        page.csv("quartic-failures.csv", &quartic_failures(results));
    }
    Ok(page)
}

/// Only a built-in solver has a time here. That of a program is mostly its start and its pipe.
fn timings(results: &Results) -> Table {
    let mut table = Table::new(["solver", "seconds"]);
    for (solver, time) in results.solvers().zip(results.times()) {
        table.push(&[&solver, &solver::named(solver).map(|_| time.as_secs_f64())]);
    }
    table
}
