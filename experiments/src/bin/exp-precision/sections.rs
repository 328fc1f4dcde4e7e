//! The report's sections on bits, stages and sizes.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::study::{Count, Results};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::recipe::MODERATE_FAMILIES;
use ellipse_lab_experiments::shared::score::{Score, plotted, shown};

use crate::measure::{Arithmetic, LONGEST, METHODS, TIGHTENED};
use crate::sizes::Losses;
use crate::stages::{LONG_BITS, Stage};

pub fn add_bits(
    page: &mut Page,
    results: &Results,
    arithmetics: &[Arithmetic],
) -> Result<(), Failure> {
    let score = |method: &str, name: &str| Score::pooled(results, &format!("{method} in {name}"));
    let chart = |label: &str, value: fn(&Score) -> f64| {
        let long = || arithmetics.iter().filter(|arithmetic| arithmetic.name.starts_with("mpfr"));
        let x = Axis::log("bits")
            .range(24.0, 1024.0)
            .ticks(long().map(|Arithmetic { bits, .. }| (f64::from(*bits), bits.to_string())));
        METHODS.iter().fold(Chart::new("", x, Axis::linear(label).percent()), |chart, method| {
            chart.line(
                method,
                long().map(|Arithmetic { name, bits, .. }| {
                    [f64::from(*bits), value(&score(method, name))]
                }),
            )
        })
    };
    let charts = [
        chart("collisions missed", |score| plotted(score.rate(Count::Missed))),
        chart("false hits", |score| plotted(score.rate(Count::False))),
        chart("points lost", |score| plotted(score.rate(Count::MissedPoints))),
        chart("false points", |score| plotted(score.rate(Count::FalsePoints))),
    ];
    page.heading("Errors against bits");
    page.figure(
        "bits.svg",
        "Errors against bits",
        figure(
            "The same code in longer arithmetic",
            "MPFR; all the families together.",
            2,
            &charts,
        )?,
    );
    for method in METHODS {
        page.table(&shown(
            &format!("`{method}` in"),
            arithmetics
                .iter()
                .map(|Arithmetic { name, .. }| (name.to_string(), score(method, name))),
        ));
    }
    let faults = |solver: &str| counts(Score::pooled(results, solver).faults());
    page.heading("What never goes away").text(&format!(
        "Some of the recipe's steps do not improve with precision. It divides by a square root R \
         unless R is exactly 0, and where R should be 0 it may be rounding noise at any length. \
         It accepts a point that is anywhere inside the second ellipse, so a true point's mirror \
         image can pass. And its tolerances are fixed. At 1,024 bits it has faults on {} pairs; \
         with the careful root formula at {LONG_BITS} bits, on {}. At 1,024 bits, by family:",
        faults(LONGEST),
        faults(&Stage::None.of(METHODS[0]))
    ));
    page.table(&shown(
        "family",
        MODERATE_FAMILIES.map(|family| (family.to_owned(), Score::on(results, LONGEST, family))),
    ));
    page.text(
        "The same with both its tolerances cut to 1e-50. What goes was the tolerances' doing; \
         what stays is the formulas':",
    );
    page.table(&shown(
        "family",
        MODERATE_FAMILIES.map(|family| (family.to_owned(), Score::on(results, TIGHTENED, family))),
    ));
    Ok(())
}

pub fn add_stages(page: &mut Page, results: &Results) {
    let mut table = Table::new([
        "method",
        "in f64",
        "faults",
        "points lost",
        "median point error",
        "99th percentile",
    ]);
    for (method, stage) in METHODS.iter().flat_map(|method| Stage::ALL.map(|stage| (method, stage)))
    {
        let score = Score::pooled(results, &stage.of(method));
        let [median, high] = [0.5, 0.99].map(|share| words::optional(score.point_error(share)));
        table.push(&[
            &format!("`{method}`"),
            &stage.name(),
            &counts(score.faults()),
            &counts(score.rate(Count::MissedPoints)),
            &median,
            &high,
        ]);
    }
    let lost = |stage: &Stage| {
        Score::pooled(results, &stage.of(METHODS[0])).rate(Count::MissedPoints).count
    };
    let costliest = Stage::ALL.into_iter().max_by_key(lost).map_or("", Stage::name);
    page.heading("Which stage loses the digits").text(&format!(
        "One stage at a time runs in f64, and the others at {LONG_BITS} bits, where the roots are \
         always found by the careful formula and the tolerances stay those of f64. A stage in f64 \
         must round its input, so *roots* includes *storing the coefficients*, and the rows do \
         not add up. The recipe loses most points with this stage in f64: **{costliest}**."
    ));
    page.table(&table);
}

pub fn add_sizes(page: &mut Page, losses: &Losses) -> Result<(), Failure> {
    let mut table = Table::new(["from_exponent", "pairs_with_points", "losing_points"]);
    losses
        .by_size
        .iter()
        .for_each(|(exponent, rate)| table.push(&[exponent, &rate.out_of, &rate.count]));
    let x = Axis::log("the largest value that the recipe computes, from");
    let line = losses
        .by_size
        .iter()
        .map(|(&exponent, &rate)| [libm::exp10(exponent.into()), plotted(rate)]);
    let chart =
        Chart::new("", x, Axis::linear("pairs that lose a point").percent().range(0.0, 1.0))
            .line(METHODS[0], line);
    let explanation = "In f64, in bins of five decades; the last takes in all above it. The \
                       counts are in sizes.csv.";
    page.heading("The size of the intermediate values").csv("sizes.csv", &table).text(&format!(
        "The families differ in size as well as in difficulty, so the plot alone does not show a \
         cause. As a check, each pair that loses a point with values over 1e10 is halved, which \
         is exact, until they are all under it. Of those that get there, {} still lose a point.",
        counts(losses.once_shrunk)
    ));
    page.figure(
        "sizes.svg",
        "Lost points against size",
        figure("Do large values lose the points?", explanation, 1, &[chart])?,
    );
    Ok(())
}
