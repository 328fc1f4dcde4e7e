//! The report's figures and tables of errors against the bits of precision.

use ellipse_lab::format::Table;
use ellipse_lab::report::{Axis, Chart, Figure, Page, figure, words};
use ellipse_lab::study::{Count, Rate};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::score::{Score, count_and_percent, plotted};

use crate::measure::{Arithmetic, METHODS, Measured};

fn score(measured: &Measured, method: &str, arithmetic: &Arithmetic) -> Score {
    measured.score(&format!("{method} in {}", arithmetic.name))
}

/// A `rate` of both methods, at each precision of MPFR.
fn chart(measured: &Measured, label: &str, rate: impl Fn(&Score) -> Rate) -> Chart {
    let long = || measured.arithmetics.iter().filter(|arithmetic| arithmetic.is_mpfr());
    let bits = || long().map(|arithmetic| f64::from(arithmetic.bits));
    let x = Axis::log("bits of precision")
        .range(bits().fold(f64::INFINITY, f64::min), bits().fold(0.0, f64::max))
        .ticks(bits().map(|bits| (bits, words::count(bits as u64))));
    METHODS.iter().fold(Chart::new("", x, Axis::linear(label).percent()), |chart, method| {
        let shares = long().map(|arithmetic| plotted(rate(&score(measured, method, arithmetic))));
        chart.line(method, bits().zip(shares).map(Into::into))
    })
}

pub fn lost_points(measured: &Measured) -> Result<Figure, Failure> {
    let points = measured.totals.points;
    let label = format!("share of the {} true points that are lost", words::count(points));
    let chart = chart(measured, &label, |score| score.lost_points(points));
    let explanation = format!(
        "ferrari-classic is the classic recipe. An f32 has {} bits of precision, and an f64 has \
         {}.",
        f32::MANTISSA_DIGITS,
        f64::MANTISSA_DIGITS
    );
    Ok(figure("Lost intersection points at each precision", &explanation, 1, &[chart])?)
}

pub fn add_section(page: &mut Page, measured: &Measured) -> Result<(), Failure> {
    let [classic, careful] = METHODS;
    page.heading("Errors at each precision")
        .text(&format!(
            "The table shows the classic recipe in each arithmetic. MPFR is a library for \
             floating-point numbers with any number of bits. {} Every wrong yes or no counts here, \
             however near to touching the pair is. The *worst gap* is the farthest from touching \
             that a wrongly judged pair was, as a fraction of its size.",
            measured.totals.in_words()
        ))
        .table(&table(measured, classic))
        .folded(&format!("The same table for the careful solver, {careful}"), |page| {
            page.text(&format!("These are the errors of `{careful}` on the same pairs."))
                .table(&table(measured, careful));
        });
    let charts = [
        chart(measured, "colliding pairs that are called separate", Score::missed_collisions),
        chart(measured, "separate pairs that are called colliding", Score::false_collisions),
    ];
    let explanation = "Both solvers run in MPFR, on the pairs of all the families together.";
    page.text("The figure splits the wrong verdicts into missed and false collisions.").figure(
        "verdicts.svg",
        "The shares of missed and false collisions, against the bits of precision",
        figure("Wrong verdicts at each precision", explanation, 2, &charts)?,
    );
    Ok(())
}

fn table(measured: &Measured, method: &str) -> Table {
    let mut table = Table::new([
        "arithmetic",
        "wrong verdicts",
        "pairs with no answer",
        "worst gap",
        "lost points",
    ]);
    for arithmetic in &measured.arithmetics {
        let score = score(measured, method, arithmetic);
        let name = if arithmetic.is_mpfr() { "MPFR" } else { arithmetic.name };
        table.push(&[
            &format!("{name}, {} bits", words::count(arithmetic.bits.unsigned_abs().into())),
            &words::count(score.0.counts.wrong_verdicts().count),
            &words::count(score.rate(Count::Failed).count),
            &words::optional(score.worst_gap()),
            &count_and_percent(score.lost_points(measured.totals.points)),
        ]);
    }
    table
}
