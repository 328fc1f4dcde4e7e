//! The pictures of the sweeps.

use ellipse_lab::methods::quartic::Tolerances;
use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::{Axis, Chart, Figure, ReportError, figure, words};
use ellipse_lab::study::Rate;
use ellipse_lab_experiments::shared::score::{Score, plotted};

use crate::measure::{CONTACTS, IMAGINARY, Measured, PUBLISHED, SLACKS, short};

const SHARES: &str = "Missed collisions are a share of the colliding pairs, and false collisions a \
                      share of the separate pairs.";

/// Missed against false collisions, with a marker for each setting.
pub fn every_setting(measured: &Measured) -> Result<Figure, ReportError> {
    let place = |score: Score| [score.false_collisions(), score.missed_collisions()].map(plotted);
    let others = measured.settings.iter().filter(|&&setting| setting != PUBLISHED);
    let all = measured.settings.iter().map(|&setting| place(measured.classic(setting)));
    let x = from_zero("separate pairs that are called colliding", all.map(|[x, _]| x));
    let y = Axis::linear("colliding pairs that are called separate").percent();
    let chart = Chart::new("", x, y)
        .dots("other settings", others.map(|&setting| place(measured.classic(setting))))
        .dots("as published", [place(measured.classic(PUBLISHED))])
        .dots("ferrari", [place(measured.careful(Tolerances::default().contact))]);
    let explanation = "A perfect test would be at 0% on both axes. Every wrong yes or no counts \
                       here, whether or not it is a defect.";
    figure("The recipe's errors at every setting", explanation, 1, &[chart])
}

/// A chart for each of the recipe's tolerances, with the other as published.
pub fn sweeps(measured: &Measured) -> Result<Figure, ReportError> {
    let charts = [
        sweep("imaginary tolerance", &IMAGINARY, |value| measured.classic([value, PUBLISHED[1]])),
        sweep("slack", &SLACKS, |value| measured.classic([PUBLISHED[0], value])),
    ];
    let explanation = format!(
        "The other tolerance keeps its published value. {SHARES} The horizontal axes list the \
         values tried, and are not to scale."
    );
    figure("Varying one of the recipe's tolerances", &explanation, 2, &charts)
}

/// The same for the tolerance of `ferrari`.
pub fn contact(measured: &Measured) -> Result<Figure, ReportError> {
    let chart = sweep("tolerance, in machine epsilons", &CONTACTS, |value| measured.careful(value));
    let explanation =
        format!("{SHARES} The horizontal axis lists the values tried, and is not to scale.");
    figure("Varying the tolerance of ferrari", &explanation, 1, &[chart])
}

/// Missed and false collisions as one tolerance takes each of `values`.
fn sweep(label: &str, values: &[f64], score: impl Fn(f64) -> Score) -> Chart {
    let places = || (0..).map(f64::from).zip(values.iter().copied());
    let x = Axis::linear(label).ticks(places().map(|(place, value)| (place, short(value))));
    let line = |rate: fn(&Score) -> Rate| -> Vec<[f64; 2]> {
        places().map(|(place, value)| [place, plotted(rate(&score(value)))]).collect()
    };
    let [missed, false_hits] = [Score::missed_collisions, Score::false_collisions].map(line);
    let y = from_zero("share of the pairs", missed.iter().chain(&false_hits).map(|point| point[1]));
    Chart::new("", x, y).line("missed collisions", missed).line("false collisions", false_hits)
}

/// An axis from 0 to the greatest of `shares`.
fn from_zero(label: &str, shares: impl Iterator<Item = f64>) -> Axis {
    Axis::linear(label).percent().range(0.0, shares.fold(0.0, f64::max))
}

/// Missed and false collisions over both of the recipe's tolerances.
pub fn grid(measured: &Measured) -> Figure {
    let heat = |title: &str, rate: fn(&Score) -> Rate| HeatMap {
        title: title.to_owned(),
        columns: ("slack".to_owned(), SLACKS.map(short).to_vec()),
        rows: ("imaginary tolerance".to_owned(), IMAGINARY.map(short).to_vec()),
        values: measured
            .settings
            .iter()
            .map(|&both| plotted(rate(&measured.classic(both))))
            .collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    let maps = [
        heat("Missed collisions", Score::missed_collisions),
        heat("False collisions", Score::false_collisions),
    ];
    let explanation = format!("{SHARES} The colours are on a logarithmic scale.");
    heat_maps("Varying both of the recipe's tolerances", &explanation, &maps)
}
