//! The standard plots of a study, for any kind of question.

use super::causes::Causes;
use super::maps::{self, HeatMap, annotated_heat_maps};
use super::{Axis, Chart, Figure, Page, ReportError, colour_of, figure, words};
use crate::format::{by_gap, summary};
use crate::study::{Cell, Count, Decade, Rate, Results, Tally, UnknownName};

/// Adds summary.csv, by_gap.csv and a section with the plots of wrong verdicts, for any kind of
/// question. The solver called `beside` is drawn in every panel of the plot against the gap.
pub fn add_plots(page: &mut Page, results: &Results, beside: &str) -> Result<(), ReportError> {
    page.csv("summary.csv", &summary(results)).csv("by_gap.csv", &by_gap(results));
    let against_gap = error_by_gap(results, beside)?.map(|it| ("by-gap.svg", BY_GAP, it));
    let figures: Vec<_> = rate_maps(results).chain(against_gap).collect();
    if !figures.is_empty() {
        page.heading("Wrong verdicts, by family and by gap")
            .text("These plots show where each method's wrong verdicts lie.");
    }
    for (name, title, figure) in figures {
        page.folded(title, |page| _ = page.figure(name, title, figure));
    }
    Ok(())
}

/// The title of the plot against the gap.
pub(super) const BY_GAP: &str = "Wrong verdicts against the gap";

/// The heat maps of missed and of false collisions, each with its file's name and its title.
pub(super) fn rate_maps(results: &Results) -> impl Iterator<Item = (&str, &str, Figure)> {
    let maps = [
        ("missed.svg", Count::Missed, "Missed collisions, by family", "colliding"),
        ("false.svg", Count::False, "False collisions, by family", "separate"),
    ];
    maps.into_iter().filter_map(|(name, count, title, cases)| {
        Some((name, title, rates(results, count, title, cases)?))
    })
}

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
    let [pairs, colliding] = [Count::Pairs, Count::Colliding].map(|count| cell.counts[count]);
    let went_unanswered = if count == Count::Missed { colliding > 0 } else { colliding < pairs };
    if went_unanswered { "no answer" } else { "no case" }
}

/// A power of ten at or under one in `count`, where an axis of shares can start.
pub(super) fn least_share(count: u64) -> f64 {
    libm::exp10(-libm::log10(count.max(10) as f64).ceil())
}

/// A heat map of the rate of `count` among the colliding or separate `cases`, for each solver and
/// family. `None` if no solver answers that question.
fn rates(results: &Results, count: Count, title: &str, cases: &str) -> Option<Figure> {
    let mut solvers = rows(results, |cell| cell.counts.answered(count).is_some());
    let mut explanation = format!(
        "Each cell is the share of the {cases} cases that the method got wrong, rounding included. \
         An empty cell is none."
    );
    if results.is_graded() {
        explanation += " A star marks a share that includes defects.";
    }
    // An empty column says nothing, but a map needs one.
    let erring = rows(results, |cell| cell.counts[count] > 0);
    if !erring.is_empty() && erring.len() < solvers.len() {
        let others = solvers.iter().filter(|solver| !erring.contains(solver));
        let others = words::list(others.map(|&solver| solver.to_owned()));
        explanation += &format!(" These methods have none on any family: {others}.");
        solvers = erring;
    }
    let families = results.families();
    let tallies: Vec<&Tally> = families
        .iter()
        .flat_map(|family| solvers.iter().filter_map(|solver| results.tally(solver, family)))
        .collect();
    let rates: Vec<Rate> = tallies.iter().map(|tally| tally.total().counts.rate(count)).collect();
    let names = |names: &[&str]| names.iter().map(|&name| name.to_owned()).collect();
    let map = HeatMap {
        title: String::new(),
        columns: (String::new(), names(&solvers)),
        rows: (String::new(), names(&families)),
        values: rates.iter().map(|rate| rate.share().unwrap_or(f64::NAN)).collect(),
        range: [least_share(rates.iter().map(|rate| rate.out_of).max()?), 1.0],
        format: words::percent,
    };
    let cell = |place: usize| {
        let causes = Causes::of(tallies[place], count).filter(|_| results.is_graded());
        let has_defects = causes.is_some_and(|causes| causes.defects.count > 0);
        let why_no_value = why_no_rate(&tallies[place].total(), count);
        maps::Cell { why_no_value, mark: if has_defects { "*" } else { "" } }
    };
    Some(annotated_heat_maps(title, &explanation, &[map], &cell))
}

/// The median, 99th percentile and largest point error for each solver and family.
/// `None` if no solver gives points.
pub(super) fn point_errors(
    results: &Results,
    title: &str,
    label: &str,
) -> Result<Option<Figure>, ReportError> {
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
    let explanation = "The dot is the median error. The solid bar reaches the 99th percentile, and \
                       the faint bar reaches the largest error. An error of 0 is drawn at the left \
                       edge.";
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
pub fn error_by_gap(results: &Results, beside: &str) -> Result<Option<Figure>, ReportError> {
    let ticks = [(-20, "-1"), (-11, "-1e-9"), (0, "contact"), (11, "1e-9"), (20, "1")];
    let x = Axis::linear("gap (negative: the shapes overlap)")
        .range(f64::from(-LAST_PLACE), f64::from(LAST_PLACE))
        .ticks(ticks.map(|(at, label)| (f64::from(at), label.to_owned())));
    let y = Axis::log("share of the verdicts that are wrong").percent().range(1e-5, 1.0);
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
    let mut explanation = "All families count together, with one marker for each power of ten of \
                           the gap that has a wrong verdict. Left of contact a wrong verdict is a \
                           missed collision, and right of contact it is a false one. The markers \
                           next to contact include all smaller gaps, and the outermost all larger \
                           ones."
        .to_owned();
    if erring.contains(&beside) {
        explanation += &format!(" Every panel also shows {beside}, for comparison.");
    }
    if !flawless.is_empty() {
        let names = words::list(flawless.into_iter().map(str::to_owned));
        explanation += &format!(" These methods have no wrong verdict, and so no panel: {names}.");
    }
    (!charts.is_empty()).then(|| figure(BY_GAP, &explanation, 2, &charts)).transpose()
}
