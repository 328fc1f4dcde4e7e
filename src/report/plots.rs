//! The standard plots of a study, for any kind of question.

use super::{Axis, Chart, ReportError, colour_of, figure, words};
use crate::study::{Cell, Count, Decade, Rate, Results, UnknownName};

/// The solvers whose pooled results `shows` accepts.
fn rows(results: &Results, shows: impl Fn(&Cell) -> bool) -> Vec<&str> {
    let shown = results.pooled_by_solver().filter(|(_, tally)| shows(&tally.total()));
    shown.map(|(solver, _)| solver).collect()
}

/// A panel for each family with a row for each of `solvers`, which `add` fills in.
fn panels(
    results: &Results,
    solvers: &[&str],
    x: &Axis,
    add: impl Fn(Chart, super::Colour, f64, Cell) -> Chart,
) -> Result<Vec<Chart>, UnknownName> {
    let mut panels = Vec::new();
    for family in results.families() {
        let mut chart = Chart::new(family, x.clone(), Axis::rows(solvers));
        for (solver, row) in solvers.iter().zip(0..) {
            let colour = colour_of(solver, results.solvers());
            chart = add(chart, colour, -f64::from(row), results.try_cell(solver, family)?);
        }
        panels.push(chart);
    }
    Ok(panels)
}

/// Why a rate is out of nothing: the family has no case for it,
/// or the solver answered none of those.
fn why_no_rate(cell: &Cell, count: Count) -> &'static str {
    let [pairs, colliding, failed, unsupported] =
        [Count::Pairs, Count::Colliding, Count::Failed, Count::Unsupported]
            .map(|count| cell.counts[count]);
    let went_unanswered = match count {
        Count::Missed => colliding > 0,
        Count::False => colliding < pairs,
        _ => failed + unsupported == pairs,
    };
    if went_unanswered { "none answered" } else { "no such case" }
}

/// The rate of `count` for each solver and family. `None` if no solver answers that question.
pub fn rates(
    results: &Results,
    count: Count,
    title: &str,
    label: &str,
) -> Result<Option<String>, ReportError> {
    let solvers = rows(results, |cell| cell.counts.answered(count).is_some());
    let tallies = solvers.iter().flat_map(|solver| results.tallies(solver));
    let most = tallies.map(|(_, tally)| tally.total().counts.rate(count).out_of).max().unwrap_or(1);
    let floor = libm::exp10(-libm::log10(most.max(10) as f64).ceil() - 1.0);
    let charts = panels(
        results,
        &solvers,
        &Axis::log(label).percent().range(floor, 1.0),
        |chart, colour, y, cell| {
            let rate = cell.counts.rate(count);
            let Some([low, high]) = rate.interval() else {
                return chart.note(y, why_no_rate(&cell, count));
            };
            let counts = format!("{} / {}", words::count(rate.count), words::count(rate.out_of));
            chart
                .span(colour, y, [low.max(floor), high], rate.share().filter(|_| rate.count > 0))
                .note(y, &counts)
        },
    )?;
    let explanation = "A dot is the rate and its bar the 95% interval. A faint bar with no dot is \
                       a count of 0: the rate is somewhere along it, or lower.";
    (!solvers.is_empty()).then(|| figure(title, explanation, 2, &charts)).transpose()
}

/// The median, 99th percentile and largest point error for each solver and family.
/// `None` if no solver gives points.
pub fn point_errors(
    results: &Results,
    title: &str,
    label: &str,
) -> Result<Option<String>, ReportError> {
    const FLOOR: f64 = 1e-18;
    let solvers = rows(results, |cell| cell.point_errors.max().is_some());
    let charts = panels(
        results,
        &solvers,
        &Axis::log(label).range(FLOOR, 1e2),
        |chart, colour, y, cell| {
            let errors = &cell.point_errors;
            let (Some(median), Some(high), Some(max)) =
                (errors.quantile(0.5), errors.quantile(0.99), errors.max())
            else {
                return chart.note(y, "no points");
            };
            let [median, high, top] = [median, high, max].map(|error| error.max(FLOOR));
            chart
                .span(colour, y, [high, top], None)
                .span(colour, y, [median, high], Some(median))
                .note(y, &format!("max {}", words::number(max)))
        },
    )?;
    let explanation = "The dot is the median, the solid bar reaches the 99th percentile and the \
                       faint bar the largest error. An error of 0 is drawn at the left edge.";
    (!solvers.is_empty()).then(|| figure(title, explanation, 2, &charts)).transpose()
}

/// Each solver's rate of wrong verdicts against the signed gap,
/// beside that of the solver called `beside`. `None` if no solver gives verdicts.
pub fn error_by_gap(results: &Results, beside: &str) -> Result<Option<String>, ReportError> {
    const FINEST: i16 = -18;
    // Decades run outward from 0 on either side, with one empty place between them
    // and exact contact.
    let place = |decade: Decade| {
        i32::from(decade.sign) * i32::from(decade.exponent.clamp(FINEST, 0) - FINEST + 2)
    };
    let line = |solver: &str| -> Result<_, UnknownName> {
        let tally = results.try_pooled(solver)?;
        let share = move |at| {
            Rate::share(tally.sum(|_, decade| place(decade) == at).counts.wrong_verdicts())
        };
        Ok((-20..=20).map(move |at| [f64::from(at), share(at).unwrap_or(f64::NAN)]))
    };
    let ticks = [
        (-20, "-1"),
        (-14, "-1e-6"),
        (-8, "-1e-12"),
        (0, "0"),
        (8, "1e-12"),
        (14, "1e-6"),
        (20, "1"),
    ];
    let x = Axis::linear("gap, by decade (negative: they overlap)")
        .range(-20.0, 20.0)
        .ticks(ticks.map(|(at, label)| (f64::from(at), label.to_owned())));
    let solvers = rows(results, |cell| cell.counts.wrong_verdicts().out_of > 0);
    let mut charts = Vec::new();
    for &solver in &solvers {
        let y = Axis::linear("wrong verdicts").percent().range(0.0, 1.0);
        let mut chart = Chart::new(solver, x.clone(), y);
        if solver != beside && solvers.contains(&beside) {
            chart = chart.line(beside, line(beside)?);
        }
        charts.push(chart.line(solver, line(solver)?));
    }
    let shown_beside = if solvers.contains(&beside) {
        format!(", with {beside} in every panel")
    } else {
        String::new()
    };
    let explanation = format!(
        "All families together{shown_beside}. Left of 0 a wrong verdict is a missed collision, \
         right of it a false one. The decades next to 0 include all smaller gaps, and the last \
         all larger ones."
    );
    (!solvers.is_empty())
        .then(|| figure("Wrong verdicts against the signed gap", &explanation, 2, &charts))
        .transpose()
}
