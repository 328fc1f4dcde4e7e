//! The figures of the report.

use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::{Axis, Chart, Figure, figure, words};
use ellipse_lab::study::{Orientation, Rate};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::{Score, plotted};

use crate::invariance::Rewriting;
use crate::measure::{SOLVERS, Swept, score};

/// The errors that a chart has room for. Others are drawn at its edge.
const ERRORS: [f64; 2] = [1e-18, 1.0];

/// The share of each solver's verdicts that each rewriting changes.
pub fn changes(changes: &[(&str, Vec<Rate>)]) -> Figure {
    let map = HeatMap {
        title: String::new(),
        columns: (String::new(), Rewriting::all().map(|rewriting| rewriting.label).to_vec()),
        rows: (String::new(), changes.iter().map(|&(solver, _)| solver.to_owned()).collect()),
        values: changes.iter().flat_map(|(_, rates)| rates).copied().map(plotted).collect(),
        range: [1e-3, 1.0],
        format: words::percent,
    };
    heat_maps(
        "How often a method changes its answer",
        "Each cell is the share of the pairs whose yes or no changed when the pair was moved, \
         scaled or swapped. An empty cell means that no answer changed.",
        &[map],
    )
}

pub fn defects(sweeps: &[Swept]) -> Result<Figure, Failure> {
    let y = Axis::linear("share of the pairs with a defect").percent().range(0.0, 1.0);
    let note = "Methods with no defect lie on top of each other at 0%.";
    by_sweep("Defects at each setting", note, sweeps, &y, |score| Some(plotted(score.defects())))
}

pub fn worst_gaps(sweeps: &[Swept]) -> Result<Figure, Failure> {
    let y = Axis::log("worst gap, as a fraction of the size").range(ERRORS[0], ERRORS[1]);
    let note = "Lower is better. A method has no marker where it gave no wrong yes or no, which \
                includes the settings at which it never answered.";
    by_sweep("The worst gap at each setting", note, sweeps, &y, Score::worst_gap)
}

pub fn point_errors(sweeps: &[Swept]) -> Result<Figure, Failure> {
    let y = Axis::log("point error, 99th percentile").range(ERRORS[0], ERRORS[1]);
    let note = format!(
        "Only the methods that give intersection points are drawn. An error of 0 is drawn at the \
         bottom edge, and an error over {} at the top.",
        ERRORS[1]
    );
    by_sweep("The point error at each setting", &note, sweeps, &y, |score| {
        Some(score.point_error(0.99)?.max(ERRORS[0]))
    })
}

/// A chart of `value` for each sweep.
fn by_sweep(
    title: &str,
    note: &str,
    sweeps: &[Swept],
    y: &Axis,
    value: fn(&Score) -> Option<f64>,
) -> Result<Figure, Failure> {
    let chart = |Swept { sweep, settings }: &Swept| {
        let places = || (0..).map(f64::from).zip(settings);
        let ticks = places()
            .step_by(settings.len().div_ceil(5).max(1))
            .map(|(place, (exponent, _))| (place, power_of_ten(*exponent)));
        let mut chart = Chart::new("", Axis::linear(sweep.label()).ticks(ticks), y.clone());
        for solver in SOLVERS {
            let height = |results| value(&score(results, solver, Orientation::Aligned));
            if settings.iter().any(|(_, results)| height(results).is_some()) {
                let points = places()
                    .map(|(place, (_, results))| [place, height(results).unwrap_or(f64::NAN)]);
                chart = chart.line(solver, points);
            }
        }
        chart
    };
    let explanation = format!(
        "{note} The charts count only the axis-aligned pairs, which every method accepts. The \
         scale factors are not evenly spaced."
    );
    let charts: Vec<Chart> = sweeps.iter().map(chart).collect();
    Ok(figure(title, &explanation, charts.len(), &charts)?)
}

pub fn power_of_ten(exponent: i32) -> String {
    if exponent == 0 { "1".to_owned() } else { format!("1e{exponent}") }
}
