//! The pictures of what the changes achieve.

use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::{Axis, Chart, Figure, colour_of, figure, words};
use ellipse_lab::study::{Rate, Results};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::{Score, plotted};

use crate::changes::Repair;
use crate::measure::Measured;

/// Defects and lost points, for the best set of each number of changes.
pub fn by_size(measured: &Measured) -> Result<Figure, Failure> {
    let best = measured.best_of_each_size();
    let label = |repair: &Repair| match repair.size() {
        0 => "no change".to_owned(),
        1 => "1 change".to_owned(),
        size => format!("{size} changes"),
    };
    let panel = |title: &str, things: &str, rate: fn(&Measured, Repair) -> Rate| {
        let total = words::count(rate(measured, Repair::FULL).out_of);
        let x = Axis::linear(&format!("share of the {total} {things}")).percent();
        let chart = Chart::new(title, x, Axis::rows(best.iter().map(label)));
        best.iter().zip(0..).fold(chart, |chart, (&repair, row)| {
            let (rate, y) = (rate(measured, repair), -f64::from(row));
            let chart = chart.note(y, &words::count(rate.count));
            chart.span(colour_of("", []), y, [0.0, plotted(rate)], rate.share())
        })
    };
    let charts = [
        panel("Pairs with a defect", "pairs", Measured::defects),
        panel("Lost intersection points", "true points", Measured::lost),
    ];
    let explanation = "Each row is the set of that many changes with the fewest defects. The \
                       number on the right is the count.";
    Ok(figure("The errors that are left as the recipe is changed", explanation, 2, &charts)?)
}

/// Defects by family, for each step of `ladder`.
pub fn by_family(results: &Results, ladder: &[(String, Repair)]) -> Figure {
    let families = results.families();
    let share = |family: &str, repair: &Repair| {
        plotted(Score::on(results, &repair.name(), family).defects())
    };
    let map = HeatMap {
        title: "Share of the pairs that have a defect".to_owned(),
        columns: (
            "each adds one change to those before it".to_owned(),
            ladder.iter().map(|step| step.0.clone()).collect(),
        ),
        rows: (
            "the families of pairs".to_owned(),
            families.iter().map(|&family| family.to_owned()).collect(),
        ),
        values: families
            .iter()
            .flat_map(|family| ladder.iter().map(|(_, repair)| share(family, repair)))
            .collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    heat_maps(
        "Which change fixes which family",
        "An empty cell means no defects. The colours are on a logarithmic scale.",
        &[map],
    )
}
