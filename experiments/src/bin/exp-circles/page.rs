//! The report of `exp-circles`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::{self, Axis, Chart, Page, words};
use ellipse_lab::study::{Count, Rate};
use ellipse_lab_experiments::shared::trial::Trial;
use ellipse_lab_experiments::{Failure, Options, verdict};

use crate::QUESTION;
use crate::measure::{DIMENSIONS, Differences, Measured, Timings};

const METHODS: [&str; 5] = [
    "`sqrt`, as taught: two balls touch if the norm of their centres' difference is less than the \
     sum of their radii.",
    "`squares`: the same with both sides squared, which saves the root.",
    "`hypot`: the norm by `libm`'s `hypot`, a coordinate at a time, so that no square overflows.",
    "`plain-f64`: squares, with equality counted as touching.",
    "`certified`: this crate's `ball_hits_ball`.",
];

const GAP: &str = "The balls are closed, so exact tangency is a hit. The gap is the distance \
                   between the centres over the sum of the radii, less 1.";

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { trial, differences, timings } = measured;
    let differing: Rate = differences.values().copied().sum();

    let mut page = Page::new(QUESTION);
    page.bullets(findings(trial, differences));
    trial.claim(
        &mut page,
        "Two balls touch when the norm is less than the sum of the radii",
        "sqrt",
    );
    let number = format!(
        "they differ on {} cases of {}",
        words::count(differing.count),
        words::count(differing.out_of)
    );
    page.claim(
        "Comparing squares gives the same answer as the norm",
        verdict(differing.count == 0),
        &number,
    );
    trial.claim(&mut page, "`ball_hits_ball` is never wrong", "certified");
    add_speed(&mut page, timings)?;

    page.heading("Method").bullets(METHODS.map(String::from)).text(GAP);
    trial.add_overview(
        &mut page,
        "",
        &["first_radius", "second_radius"],
        ["first_", "second_"],
        15,
    );
    report::add_plots(&mut page, &trial.results, "sqrt")?;
    let mut table = Table::new(["family", "pairs", "sqrt_and_squares_differ"]);
    differences.iter().for_each(|(family, rate)| table.push(&[family, &rate.out_of, &rate.count]));
    page.csv("differences.csv", &table).reproduced_by(&options.command());
    Ok(page)
}

/// A rate over one kind of family in every dimension, in words.
fn over_dimensions(kind: &str, rate: impl Fn(&str) -> Rate) -> String {
    words::rate(DIMENSIONS.iter().map(|dimension| rate(&format!("{kind}-{dimension}d"))).sum())
}

fn findings(trial: &Trial, differences: &Differences) -> Vec<String> {
    let differ =
        |kind| over_dimensions(kind, |family| differences.get(family).copied().unwrap_or_default());
    let wrong = |kind| {
        let rate = |solver| {
            over_dimensions(kind, |family| trial.counts(solver, family).rate(Count::NotRight))
        };
        words::list(
            ["sqrt", "squares", "hypot", "plain-f64"]
                .map(|solver| format!("`{solver}` on {}", rate(solver))),
        )
    };
    vec![
        format!(
            "**`sqrt` and `squares` differ** on {} `generic` pairs, on {} near tangency and on {} \
             at exact tangency, over 2, 3 and 15 dimensions.",
            differ("generic"),
            differ("tangent"),
            differ("touching"),
        ),
        format!(
            "**At exact tangency**, which a strict comparison calls apart, the wrong verdicts \
             are: {}.",
            wrong("touching")
        ),
        format!("**From 1e150 up**, where squares overflow: {}.", wrong("overflow")),
        format!("**From 1e-150 down**, where they underflow: {}.", wrong("underflow")),
        format!("**`certified`** is wrong on {}.", words::rate(trial.not_right("certified"))),
    ]
}

fn add_speed(page: &mut Page, timings: &[Timings]) -> Result<(), Failure> {
    let mut table = Table::new(["dimension", "method", "median_ns", "low_ns", "high_ns"]);
    let mut charts = Vec::new();
    for (dimension, timings) in DIMENSIONS.iter().zip(timings) {
        let names = || timings.iter().map(|(name, _)| *name);
        let mut chart = Chart::new(
            &format!("{dimension} dimensions"),
            Axis::log("ns a pair"),
            Axis::rows(names()),
        );
        for (&(name, time), row) in timings.iter().zip(0..) {
            table.push(&[dimension, &name, &time.median, &time.low, &time.high]);
            chart = chart
                .span(
                    report::colour_of(name, names()),
                    -f64::from(row),
                    [time.low, time.high],
                    Some(time.median),
                )
                .note(-f64::from(row), &words::number(time.median));
        }
        charts.push(chart);
    }
    let over_squares = |method: usize| {
        words::list(timings.iter().map(|row| words::number(row[method].1.median / row[1].1.median)))
    };
    let number = format!(
        "`sqrt` takes {} times as long as `squares` in 2, 3 and 15 dimensions",
        over_squares(0)
    );
    let word = match timings.iter().filter(|row| row[1].1.high < row[0].1.low).count() {
        faster if faster == timings.len() => "holds",
        0 => "not shown",
        _ => "in some dimensions",
    };
    let explanation = "Shuffled generic pairs, the methods taking turns. The dot is the median \
                       and the bar spans the quartiles.";
    page.heading("Speed")
        .text(&format!(
            "{number}; `hypot` takes {} times as long, and `certified` {}.",
            over_squares(2),
            over_squares(3)
        ))
        .text(
            "`squares` counts as faster only where its upper quartile is under the lower quartile \
             of `sqrt`.",
        )
        .figure(
            "speed.svg",
            "The time of each method",
            report::figure("Time for one pair", explanation, 3, &charts)?,
        )
        .csv("timings.csv", &table)
        .claim("Comparing squares is faster than taking the norm", word, &number);
    Ok(())
}
