//! The lists of repairs that are compared, and their pictures.

use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::{Axis, Chart, colour_of, figure, words};
use ellipse_lab::study::{Count, Rate, Results};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::{Score, plotted};

use crate::changes::{Change, Repair};

/// A list of repairs: its heading, and each one's label.
pub type Series = (&'static str, Vec<(String, Repair)>);

pub fn series() -> [Series; 3] {
    let mut ladder = vec![("ferrari-classic".to_owned(), Repair::NONE)];
    for change in Change::ALL {
        ladder.push((format!("+ {}", change.name()), ladder[ladder.len() - 1].1.toggled(change)));
    }
    let around = |name: &str, word: &str, base: Repair| {
        let toggled =
            Change::ALL.map(|change| (format!("{word} {}", change.name()), base.toggled(change)));
        [(name.to_owned(), base)].into_iter().chain(toggled).collect()
    };
    [
        ("One change after another", ladder),
        ("Each change alone", around("ferrari-classic", "only", Repair::NONE)),
        ("Each change left out", around("ferrari", "without", Repair::FULL)),
    ]
}

/// Defects and lost points, for each list.
pub fn rates(results: &Results, series: &[Series]) -> Result<ellipse_lab::report::Figure, Failure> {
    let panels = |series| {
        [
            panel(results, series, "defects", 1e-5, Score::defects),
            panel(results, series, "points lost", 1e-2, |score| score.rate(Count::MissedPoints)),
        ]
    };
    let charts: Vec<Chart> = series.iter().flat_map(panels).collect();
    let explanation = "A dot is the rate, its bar the 95% interval and the number the count. A \
                       count of 0 has no mark.";
    Ok(figure("What each change buys", explanation, 2, &charts)?)
}

fn panel(
    results: &Results,
    (heading, repairs): &Series,
    label: &str,
    floor: f64,
    rate: fn(&Score) -> Rate,
) -> Chart {
    let rows = Axis::rows(repairs.iter().map(|(label, _)| label));
    let chart = Chart::new(heading, Axis::log(label).percent().range(floor, 1.0), rows);
    repairs.iter().zip(0..).fold(chart, |chart, ((name, repair), row)| {
        let rate = rate(&Score::pooled(results, &repair.name()));
        let y = -f64::from(row);
        let colour = colour_of(if *repair == Repair::FULL { "ferrari" } else { name }, []);
        let chart = chart.note(y, &words::count(rate.count));
        match rate.interval().filter(|_| rate.count > 0) {
            Some(range) => chart.span(colour, y, range.map(|end| end.max(floor)), rate.share()),
            None => chart,
        }
    })
}

/// Defects by family, for each step of `ladder`.
pub fn by_family(results: &Results, ladder: &[(String, Repair)]) -> ellipse_lab::report::Figure {
    let families = results.families();
    let share = |family: &str, repair: &Repair| {
        plotted(Score::on(results, &repair.name(), family).defects())
    };
    let map = HeatMap {
        title: "Defects".to_owned(),
        columns: (
            "each change added to those on its left".to_owned(),
            ladder.iter().map(|step| step.0.clone()).collect(),
        ),
        rows: (String::new(), families.iter().map(|&family| family.to_owned()).collect()),
        values: families
            .iter()
            .flat_map(|family| ladder.iter().map(|(_, repair)| share(family, repair)))
            .collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    heat_maps(
        "Which change mends which family",
        "An empty cell is no defect; the colours are on a logarithmic scale.",
        &[map],
    )
}
