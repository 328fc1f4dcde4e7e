//! The standard plots of a study, for any kind of question.

use super::causes::Causes;
use super::maps::{HeatMap, heat_maps_with_reasons};
use super::{Axis, Chart, ReportError, colour_of, figure, words};
use crate::study::{Cell, Count, Decade, Rate, Results, Tally, UnknownName};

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
    if went_unanswered { "no answer" } else { "no case" }
}

/// A power of ten at or under one in `count`, where an axis of shares can start.
pub(super) fn least_share(count: u64) -> f64 {
    libm::exp10(-libm::log10(count.max(10) as f64).ceil())
}

/// Heat maps of the rate of `count` for each solver and family: the defects and then the rounding,
/// where the run tells them apart. `None` if no solver answers that question.
pub(super) fn rates(
    results: &Results,
    count: Count,
    title: &str,
    label: &str,
) -> Result<Option<String>, ReportError> {
    let solvers = rows(results, |cell| cell.counts.answered(count).is_some());
    if solvers.is_empty() {
        return Ok(None);
    }
    let families = results.families();
    let tallies: Vec<&Tally> = families
        .iter()
        .flat_map(|family| solvers.iter().filter_map(|solver| results.tally(solver, family)))
        .collect();
    let wrong = |tally: &Tally| Some(tally.total().counts.rate(count));
    let most = tallies.iter().filter_map(|tally| wrong(tally)).map(|rate| rate.out_of).max();
    let floor = least_share(most.unwrap_or(0));
    let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    let map = |what: &str, rate: &dyn Fn(&Tally) -> Option<Rate>| HeatMap {
        title: format!("{what}: {label}"),
        columns: (String::new(), names(&solvers)),
        rows: (String::new(), names(&families)),
        values: tallies
            .iter()
            .map(|tally| rate(tally).and_then(Rate::share).unwrap_or(f64::NAN))
            .collect(),
        range: [floor, 1.0],
        format: words::percent,
    };
    let has_causes = |(_, tally): (&str, Tally)| {
        tally.total().counts.answered(count).is_none() || Causes::of(&tally, count).is_some()
    };
    let maps = if results.is_graded() && results.pooled_by_solver().all(has_causes) {
        vec![
            map("Defects", &|tally| Some(Causes::of(tally, count)?.defects)),
            map("Rounding", &|tally| Some(Causes::of(tally, count)?.rounding)),
        ]
    } else {
        vec![map("Wrong, rounding included", &wrong)]
    };
    let explanation = "An empty cell is a count of 0. A grey one has no rate: the family has no \
                       such case, or the solver answered none.";
    let why_no_value = |place: usize| why_no_rate(&tallies[place].total(), count);
    Ok(Some(heat_maps_with_reasons(title, explanation, &maps, &why_no_value)))
}

/// The median, 99th percentile and largest point error for each solver and family.
/// `None` if no solver gives points.
pub(super) fn point_errors(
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

/// The finest decade of the gap that is plotted apart.
const FINEST: i16 = -18;
/// The place of a gap of 1. Places run outward from 0 on either side, with an empty one between
/// the finest decade and exact contact.
const LAST_PLACE: i32 = 2 - FINEST as i32;

/// A solver's rate of wrong verdicts at each place. Where none is wrong it is NaN, and not drawn.
fn wrong_by_gap(tally: &Tally) -> Vec<[f64; 2]> {
    let place = |decade: Decade| {
        i32::from(decade.sign) * i32::from(decade.exponent.clamp(FINEST, 0) - FINEST + 2)
    };
    let point = |at: i32| {
        let wrong = tally.sum(|_, decade| place(decade) == at).counts.wrong_verdicts();
        [f64::from(at), wrong.share().filter(|_| wrong.count > 0).unwrap_or(f64::NAN)]
    };
    (-LAST_PLACE..=LAST_PLACE).map(point).collect()
}

/// Each solver's rate of wrong verdicts against the signed gap,
/// beside that of the solver called `beside`. `None` if no verdict is wrong.
pub fn error_by_gap(results: &Results, beside: &str) -> Result<Option<String>, ReportError> {
    let ticks = [
        (-20, "-1"),
        (-14, "-1e-6"),
        (-8, "-1e-12"),
        (0, "contact"),
        (8, "1e-12"),
        (14, "1e-6"),
        (20, "1"),
    ];
    let x = Axis::linear("gap, by decade (negative: they overlap)")
        .range(f64::from(-LAST_PLACE), f64::from(LAST_PLACE))
        .ticks(ticks.map(|(at, label)| (f64::from(at), label.to_owned())));
    let y = Axis::log("wrong verdicts").percent().range(1e-5, 1.0);
    let erring = rows(results, |cell| cell.counts.wrong_verdicts().count > 0);
    let flawless = rows(results, |cell| cell.counts.wrong_verdicts().share() == Some(0.0));
    let mut charts = Vec::new();
    for &solver in &erring {
        let mut chart = Chart::new(solver, x.clone(), y.clone());
        if solver != beside && erring.contains(&beside) {
            chart = chart.line(beside, wrong_by_gap(&results.try_pooled(beside)?));
        }
        charts.push(chart.line(solver, wrong_by_gap(&results.try_pooled(solver)?)));
    }
    let mut explanation =
        "All families together. A decade with no wrong verdict has no mark. Left \
                           of contact a wrong verdict is a missed collision, right of it a false \
                           one. The decades next to contact include all smaller gaps, and the \
                           last all larger ones."
            .to_owned();
    if erring.contains(&beside) {
        explanation += &format!(" Every panel also has {beside}.");
    }
    if !flawless.is_empty() {
        let names = words::list(flawless.into_iter().map(str::to_owned));
        explanation += &format!(" With no wrong verdict, and so no panel: {names}.");
    }
    (!charts.is_empty())
        .then(|| figure("Wrong verdicts against the signed gap", &explanation, 2, &charts))
        .transpose()
}
