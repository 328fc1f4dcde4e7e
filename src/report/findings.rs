//! The sentences that open a comparison, computed from its results.

use super::words::{self, code, count, counted, list, number, optional, rate};
use crate::study::{Count, Counts, ROUNDING_ULPS, Rate, Results};

/// The findings, the most important first.
pub(super) fn findings(results: &Results) -> Vec<String> {
    let mut findings = Vec::new();
    let mut exact = Vec::new();
    let mut rounding = Vec::new();
    let mut broken = Vec::new();
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        match (cell.wrong_gaps.max(), verdict_defects(&cell.counts)) {
            _ if cell.counts.wrong_verdicts().out_of == 0 => {}
            (None, _) => {
                exact.push(format!("{}, {}", code(solver), rate(cell.counts.wrong_verdicts())))
            }
            (Some(gap), 0) => rounding.push(format!("{} ({})", code(solver), number(gap))),
            (Some(gap), _) => broken.push(format!("{} ({})", code(solver), number(gap))),
        }
    }
    let groups = [
        (broken, "**Wrong beyond what rounding explains**, with the worst gap of each".to_owned()),
        (
            rounding,
            format!(
                "**Wrong only within {ROUNDING_ULPS} ulps of contact**, with the worst gap of each"
            ),
        ),
        (exact, "**No wrong verdict**".to_owned()),
    ];
    findings.extend(
        groups
            .into_iter()
            .filter(|(solvers, _)| !solvers.is_empty())
            .map(|(solvers, head)| format!("{head}: {}.", list(solvers))),
    );
    findings.extend(caution(results));
    findings.extend(of_points(results));
    findings.extend(
        ["radius-sum", "ferrari-classic"]
            .into_iter()
            .filter_map(|solver| folk_method(results, solver)),
    );
    findings.extend(duel(results, "ferrari", "companion"));
    findings
}

/// The wrong verdicts that are not rounding: by their grades, or else to first order.
pub(super) fn verdict_defects(counts: &Counts) -> u64 {
    counts.answered(Count::VerdictDefects).unwrap_or(counts[Count::BeyondRounding])
}

/// A warning, if the run has families on which the gap says nothing of a fault's size.
fn caution(results: &Results) -> Option<String> {
    let families = results.families().into_iter();
    let thin = list(families.filter(|family| ["needles", "extreme"].contains(family)).map(code));
    (!thin.is_empty()).then(|| {
        format!(
            "**On {thin}, a large gap does not prove a defect.** An ellipse there can be thinner \
             than one ulp of its length, so rounding alone can open a gap of any size. Go by the \
             count of defects."
        )
    })
}

/// Whose wrong points are defects, and whose are only rounding.
fn of_points(results: &Results) -> Vec<String> {
    let mut broken = Vec::new();
    let mut rounding = Vec::new();
    for (solver, tally) in results.pooled_by_solver() {
        let counts = tally.total().counts;
        let of_pairs = words::counts(counts.rate(Count::PointDefects));
        let missed = counts.rate(Count::MissedPoints).share().unwrap_or(0.0);
        match counts.answered(Count::PointDefects) {
            None => {}
            Some(0) => rounding.push(format!("{} ({})", code(solver), words::percent(missed))),
            Some(_) => broken.push(format!("{} ({of_pairs} pairs)", code(solver))),
        }
    }
    let groups = [
        (broken, "**Points wrong beyond what rounding explains**"),
        (rounding, "**No defect in their points**, with the share that each loses to rounding"),
    ];
    let groups = groups.into_iter().filter(|(solvers, _)| !solvers.is_empty());
    groups.map(|(solvers, head)| format!("{head}: {}.", list(solvers))).collect()
}

/// How a popular method does on ordinary pairs, where a run has them, and on its worst family.
fn folk_method(results: &Results, solver: &str) -> Option<String> {
    let counts = results.try_pooled(solver).ok()?.total().counts;
    let mut missed: Vec<(&str, Rate)> = results
        .tallies(solver)
        .into_iter()
        .map(|(family, tally)| (family, tally.total().counts.rate(Count::Missed)))
        .collect();
    missed.retain(|(_, rate)| rate.out_of > 0);
    let share = |(_, rate): &(&str, Rate)| rate.share().unwrap_or_default();
    let worst = missed.iter().max_by(|left, right| share(left).total_cmp(&share(right)))?;
    let ordinary = ["generic", "pixels"]
        .into_iter()
        .filter(|&name| name != worst.0)
        .filter_map(|name| missed.iter().find(|(family, _)| *family == name));
    let clauses = ordinary
        .chain([worst])
        .map(|&(family, missed)| format!("{} of the {} collisions", rate(missed), code(family)));
    let failed = if counts[Count::Failed] > 0 {
        format!(" It fails outright on {}.", counted(counts[Count::Failed], "pair"))
    } else {
        String::new()
    };
    Some(format!("{} misses {}, its worst family.{failed}", code(solver), list(clauses)))
}

/// Two solvers on the same pairs.
fn duel(results: &Results, one: &str, other: &str) -> Option<String> {
    let places = [results.place(one)?, results.place(other)?];
    let tallies = [results.try_pooled(one).ok()?, results.try_pooled(other).ok()?];
    let cells = tallies.each_ref().map(|tally| tally.total());
    let one = code(one);
    let other = code(other);
    let errors = |share| {
        cells.each_ref().map(|cell| optional(cell.point_errors.quantile(share))).join(" and ")
    };
    Some(format!(
        "**{one} against {other}**, which differ only in the root finder: of {}, only {one} has \
         the right verdict on {} and only {other} on {}. Counting the relation and the points \
         too, only {one} is right on {} and only {other} on {}. Their median point errors are {}, \
         and their 90th percentiles {}.",
        counted(cells[0].counts[Count::Pairs], "pair"),
        count(tallies[1].verdicts_lost_to(places[0])),
        count(tallies[0].verdicts_lost_to(places[1])),
        count(tallies[1].answers_lost_to(places[0])),
        count(tallies[0].answers_lost_to(places[1])),
        errors(0.5),
        errors(0.9),
    ))
}
