//! What a report says of the user's own solver.

use super::findings::thin_families;
use super::words::{code, count, list, number, rate};
use super::{Page, ReportError, point_errors, words};
use crate::format::{Table, failures, pair_from, summary};
use crate::query::{Pairs, Query};
use crate::study::{Complaint, Count, ROUNDING_ULPS, Results, UnknownName, ulps_may_overstate};

/// The built-in solvers that work in plain f64 and are sound.
const F64_PEERS: [&str; 3] = ["ferrari", "companion", "perram-wertheim"];

/// The verdict, and a sentence for each complaint.
pub fn verdict(solver: &str, complaints: &[Complaint]) -> String {
    let reasons = complaints.iter().map(|complaint| complaint.what.as_str());
    if complaints.is_empty() {
        format!("**{} passes.**", code(solver))
    } else {
        format!("**{} does not pass:** {}.", code(solver), reasons.collect::<Vec<_>>().join("; "))
    }
}

/// Whether the solver's wrong verdicts are rounding or a defect, and what swapping does to it.
pub fn diagnosis(results: &Results, solver: &str) -> Result<Vec<String>, UnknownName> {
    let tally = results.try_pooled(solver)?;
    let counts = tally.total().counts;
    let wrong = counts.wrong_verdicts();
    let defects = counts[Count::BeyondRounding];
    let mut sentences = Vec::new();
    if wrong.out_of > 0 {
        let within = format!("within {ROUNDING_ULPS} ulps of contact");
        let unless = thin_families(results)
            .map(|thin| format!(", unless a tiny turn explains those on {thin}"));
        let defect = format!("a defect of the method or the code{}", unless.unwrap_or_default());
        let cause = match (wrong.count - defects, defects) {
            (0, 0) => String::new(),
            (_, 0) => format!(" All are rounding: they lie {within}."),
            (0, _) => format!(" None is rounding: none lies {within}, so they are {defect}."),
            (rounding, _) => {
                format!(
                    " {} are rounding ({within}); the other {} are {defect}.",
                    count(rounding),
                    count(defects)
                )
            }
        };
        sentences.push(format!("Its verdict is wrong on {}.{cause}", rate(wrong)));
    }
    let peers = F64_PEERS.iter().filter_map(|peer| Some((peer, results.place(peer)?)));
    if wrong.count > 0 && peers.clone().next().is_some() {
        let saved = peers.clone().map(|(peer, place)| {
            format!("{} gets {} right", code(peer), count(tally.verdicts_lost_to(place)))
        });
        sentences.push(format!("Of those, in plain f64, {}.", list(saved)));
    }
    if let Some((_, example)) =
        results.worst(solver).filter(|(_, example)| example.fault.is_verdict())
        && let Some(pair) = pair_from(example)
        && let Ok(truth) = Pairs::truth(&pair)
        && let (Ok(depth), Ok(ulps)) = (truth.analysis().depth(), truth.analysis().ulps())
    {
        let ulps = ulps / results.setup().ulp_scale;
        let kind = if ulps <= ROUNDING_ULPS {
            "rounding"
        } else if ulps_may_overstate(&pair) {
            "a defect to first order, though on a needle this thin it may be rounding"
        } else {
            "a defect"
        };
        let right = list(
            peers
                .filter(|(_, place)| example.right_solvers.contains(place))
                .map(|(peer, _)| code(peer)),
        );
        sentences.push(format!(
            "Its worst, {}, has {} of {} and is {} ulps from the other verdict: {kind}.{}",
            code(&example.id),
            if example.gap() > 0.0 { "a clearance" } else { "an overlap" },
            number(depth.length),
            number(ulps),
            if right.is_empty() { right } else { format!(" It is answered rightly by {right}.") },
        ));
    }
    if counts[Count::NumbersAnswered] > 0 {
        sentences.push(format!(
            "Its number is out of tolerance on {}.",
            rate(counts.rate(Count::WrongNumber))
        ));
    }
    if counts[Count::PointsAnswered] > 0 {
        let [missed, invented] =
            [Count::MissedPoints, Count::FalsePoints].map(|which| rate(counts.rate(which)));
        sentences.push(format!(
            "It misses {missed} of the true points, and {invented} of its own are false."
        ));
    }
    if counts[Count::SwapsAsked] > 0 {
        sentences.push(format!(
            "Swapping the two ellipses changes its verdict on {}.",
            rate(counts.rate(Count::SwapChanged))
        ));
    }
    Ok(sentences)
}

/// Adds the section on a root finder alone.
pub fn add_quartics(page: &mut Page, results: &Results) -> Result<(), ReportError> {
    let mut table = Table::new([
        "root finder",
        "wrong count",
        "missed roots",
        "false roots",
        "failed",
        "median error",
    ]);
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        let rates = [Count::WrongCount, Count::MissedPoints, Count::FalsePoints]
            .map(|which| rate(cell.counts.rate(which)));
        let rest =
            [count(cell.counts[Count::Failed]), words::optional(cell.point_errors.quantile(0.5))];
        table.push_cells([code(solver)].into_iter().chain(rates).chain(rest));
    }
    let text = "On bare quartics, against their exact real roots. `reference-1ulp` gives the \
                exact roots after each coefficient moves one ulp.";
    page.heading("The root finder alone").text(text).table(&table);
    if let Some(svg) = point_errors(results, "Root error", "relative error")? {
        page.figure("root-error.svg", "Root error", svg);
    }
    page.csv("quartic-summary.csv", &summary(results));
    page.csv(
        "quartic-failures.csv",
        &failures(results, &["c4", "c3", "c2", "c1", "c0"], &[], |_| Vec::new()),
    );
    Ok(())
}
