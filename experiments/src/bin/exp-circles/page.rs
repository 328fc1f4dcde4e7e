//! The report of `exp-circles`: its words, tables and claims.

use ellipse_lab::format::Table;
use ellipse_lab::report::Claim;
use ellipse_lab::report::{self, Axis, Chart, Page, words};
use ellipse_lab::study::{Cell, Count, Rate};
use ellipse_lab_experiments::shared::names::cell;
use ellipse_lab_experiments::shared::sources;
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

const GAP: &str = "The gap is the distance between the centres over the sum of the radii, less 1. \
                   Whether exact tangency is a hit is a convention, which the video does not \
                   discuss, so the three strict comparisons are not asked about it.";

pub fn page(measured: &Measured, options: &Options) -> Result<Page, Failure> {
    let Measured { trial, differences, timings } = measured;

    let mut page = Page::new(QUESTION);
    page.text(&format!("The test by the norm is from {}, whose sizes are pixels.", sources::VIDEO));
    page.bullets(findings(trial, differences));
    page.add_claim(norm_claim(trial))
        .add_claim(squares_question(differences))
        .add_claim(trial.promise("`ball_hits_ball` is never wrong"));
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

/// One kind of family, in every dimension.
fn families(kind: &str) -> [String; 3] {
    DIMENSIONS.map(|dimension| format!("{kind}-{dimension}d"))
}

fn on_kind(trial: &Trial, solver: &str, kind: &str) -> Cell {
    let mut sum = Cell::default();
    families(kind).iter().for_each(|family| sum.merge(&cell(&trial.results, solver, family)));
    sum
}

fn differing(differences: &Differences, kind: &str) -> Rate {
    families(kind).iter().filter_map(|family| differences.get(family).copied()).sum()
}

fn norm_claim(trial: &Trial) -> Claim {
    let ordinary = on_kind(trial, "sqrt", "generic").counts.rate(Count::NotRight);
    let hard = format!(
        "near tangency its worst gap is {}; exact tangency, and sizes beyond 1e150 or under \
         1e-150, are outside the claim",
        words::optional(on_kind(trial, "sqrt", "tangent").wrong_gaps.max())
    );
    let claim = "Two blobs touch if the norm of their centres' difference is less than the sum of \
                 the radii, in 2, 3 or 15 dimensions";
    let evidence = format!("wrong on {} ordinary pairs", words::counts(ordinary));
    Claim::new(claim, verdict(ordinary.count == 0), &evidence)
        .from_source(sources::VIDEO)
        .on_hard_inputs(&hard)
}

fn squares_question(differences: &Differences) -> Claim {
    let [ordinary, near, tiny] =
        ["generic", "tangent", "underflow"].map(|kind| differing(differences, kind));
    let answer = if ordinary.count == 0 { "yes, on ordinary pairs" } else { "no" };
    let hard = format!(
        "on {} near tangency, and {} at sizes under 1e-150",
        words::share(near),
        words::share(tiny)
    );
    let question = "Does comparing squares give the same answer as the norm?";
    Claim::new(question, answer, &format!("they differ on {}", words::counts(ordinary)))
        .on_hard_inputs(&hard)
}

fn findings(trial: &Trial, differences: &Differences) -> Vec<String> {
    let each = |kind: &str, describe: fn(Cell) -> String| {
        let methods = ["sqrt", "squares", "hypot", "plain-f64"];
        words::list(
            methods.map(|name| format!("`{name}` {}", describe(on_kind(trial, name, kind)))),
        )
    };
    let wrong = |cell: Cell| words::share(cell.counts.rate(Count::NotRight));
    vec![
        format!(
            "**On ordinary pairs**, over 2, 3 and 15 dimensions, the wrong verdicts are: {}. \
             `sqrt` and `squares` differ on {}.",
            each("generic", wrong),
            words::share(differing(differences, "generic")),
        ),
        format!(
            "**Near tangency** they differ on {}. The largest gaps at which a verdict is wrong, \
             where 2.2e-16 is one rounding, are: {}.",
            words::share(differing(differences, "tangent")),
            each("tangent", |cell| words::optional(cell.wrong_gaps.max())),
        ),
        format!(
            "**Far beyond what was claimed**, squares overflow from 1e150 up, and the wrong \
             verdicts are: {}. From 1e-150 down they underflow: {}.",
            each("overflow", wrong),
            each("underflow", wrong),
        ),
        format!("**`certified`** is wrong on {}.", words::share(trial.not_right("certified"))),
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
    let word = match timings.iter().filter(|row| row[1].1.is_clearly_under(&row[0].1)).count() {
        faster if faster == timings.len() => "holds",
        0 => "not shown",
        _ => "faster in some dimensions",
    };
    let claim = Claim::new("Comparing squared distances saves a costly square root", word, &number);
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
        .add_claim(claim.from_source(sources::BALLS_READERS));
    Ok(())
}
