//! The pictures of the sweeps.

use ellipse_lab::report::maps::HeatMap;
use ellipse_lab::report::{Axis, Chart, words};
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::score::{Score, plotted};

use crate::measure::{CONTACTS, IMAGINARY, Measured, SLACKS, short};

/// A chart for each tolerance, with the others at their `usual` values and `contact`;
/// then every setting.
pub fn sweeps(measured: &Measured, usual: [f64; 2], contact: f64) -> [Chart; 4] {
    let classic = |setting| measured.classic(setting);
    let careful = |contact| measured.careful(contact);
    let trade = SLACKS.iter().fold(
        Chart::new(
            "ferrari-classic: every setting",
            Axis::linear("false hits").percent(),
            Axis::linear("collisions missed").percent(),
        ),
        |chart, &slack| {
            let place = |imaginary| {
                [Count::False, Count::Missed]
                    .map(|what| plotted(classic([imaginary, slack]).rate(what)))
            };
            chart.dots("ferrari-classic", IMAGINARY.map(place))
        },
    );
    let trade = trade.dots(
        "ferrari",
        [[Count::False, Count::Missed].map(|what| plotted(careful(contact).rate(what)))],
    );
    [
        sweep("ferrari-classic: the imaginary part", "a root is real under", &IMAGINARY, |value| {
            classic([value, usual[1]])
        }),
        sweep("ferrari-classic: the slack", "a point is in, up to", &SLACKS, |value| {
            classic([usual[0], value])
        }),
        sweep(
            "ferrari: the contact tolerance",
            "epsilons that count as touching",
            &CONTACTS,
            careful,
        ),
        trade,
    ]
}

/// Missed and false as one tolerance takes each of `values`.
fn sweep(title: &str, label: &str, values: &[f64], score: impl Fn(f64) -> Score) -> Chart {
    let places = || (0..).map(f64::from).zip(values.iter().copied());
    let x = Axis::linear(label).ticks(places().map(|(place, value)| (place, short(value))));
    [("missed", Count::Missed), ("false", Count::False)].iter().fold(
        Chart::new(title, x, Axis::linear("wrong verdicts").percent()),
        |chart, &(name, count)| {
            chart.line(
                name,
                places().map(|(place, value)| [place, plotted(score(value).rate(count))]),
            )
        },
    )
}

/// Missed and false over both of the recipe's tolerances.
pub fn grid(measured: &Measured) -> [HeatMap; 2] {
    let heat = |title: &str, count: Count| HeatMap {
        title: title.to_owned(),
        columns: ("slack of the inside test".to_owned(), SLACKS.map(short).to_vec()),
        rows: ("tolerance on the imaginary part".to_owned(), IMAGINARY.map(short).to_vec()),
        values: measured
            .settings
            .iter()
            .map(|&both| plotted(measured.classic(both).rate(count)))
            .collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    };
    [heat("Collisions missed", Count::Missed), heat("False hits", Count::False)]
}
