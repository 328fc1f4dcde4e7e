//! Would longer arithmetic mend the classic recipe, and which of its stages loses the digits?

mod better_y;
mod sizes;
mod stages;
#[cfg(test)]
mod tests;
mod watched;

use std::process::ExitCode;
use std::sync::Arc;

use crate::better_y::better_y;
use crate::sizes::Losses;
use crate::stages::{LONG_BITS, Stage};
use ellipse_lab::format::Table;
use ellipse_lab::internals::Mpfr;
use ellipse_lab::internals::{Classic, Tolerances};
use ellipse_lab::report::words::counts;
use ellipse_lab::report::{Axis, Chart, Page, figure, words};
use ellipse_lab::roots::Real;
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Count, Results};
use ellipse_lab_experiments::shared::score::{Score, Scores, plotted, shown};
use ellipse_lab_experiments::shared::variants::{careful_with, classic_with};
use ellipse_lab_experiments::shared::{MODERATE_FAMILIES, RECIPE_CREDIT, aligned_study, families};
use ellipse_lab_experiments::{Failure, Options, verdict};

const METHODS: [&str; 2] = ["ferrari-classic", "ferrari"];
const RECIPE: &str = "ferrari-classic in f64";
const LONGEST: &str = "ferrari-classic in mpfr-1024";
const TIGHTENED: &str = "ferrari-classic in mpfr-1024, tolerances 1e-50";
const BETTER_Y: [&str; 2] = ["better y, if it is in", "better y, untested"];

/// An arithmetic's name, its bits, and both methods in it.
type Arithmetic = (&'static str, i32, [AnySolver; 2]);

fn arithmetic<R: Real>(name: &'static str) -> Arithmetic {
    let [classic, careful] = METHODS.map(|method| format!("{method} in {name}"));
    (
        name,
        R::BITS,
        [Arc::new(Classic::<R>::new(&classic)), careful_with::<R>(&careful, Tolerances::default())],
    )
}

fn main() -> ExitCode {
    ellipse_lab_experiments::run(
        "precision",
        "Would long arithmetic fix the classic recipe?",
        |options, ()| report(options),
    )
}

fn against_bits(
    page: &mut Page,
    results: &Results,
    arithmetics: &[Arithmetic],
) -> Result<(), Failure> {
    let score = |method: &str, name: &str| Score::pooled(results, &format!("{method} in {name}"));
    let chart = |label: &str, value: fn(&Score) -> f64| {
        let long = || arithmetics.iter().filter(|(name, ..)| name.starts_with("mpfr"));
        let x = Axis::log("bits")
            .range(24.0, 1024.0)
            .ticks(long().map(|(_, bits, _)| (f64::from(*bits), bits.to_string())));
        METHODS.iter().fold(Chart::new("", x, Axis::linear(label).percent()), |chart, method| {
            chart.line(
                method,
                long().map(|(name, bits, _)| [f64::from(*bits), value(&score(method, name))]),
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
            arithmetics.iter().map(|(name, ..)| (name.to_string(), score(method, name))),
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

fn by_stage(page: &mut Page, results: &Results) {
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

fn by_size(page: &mut Page, losses: &Losses) -> Result<(), Failure> {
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

fn report(options: &Options) -> Result<Page, Failure> {
    let arithmetics = [
        arithmetic::<f32>("f32"),
        arithmetic::<Mpfr<24>>("mpfr-24"),
        arithmetic::<f64>("f64"),
        arithmetic::<Mpfr<53>>("mpfr-53"),
        arithmetic::<Mpfr<113>>("mpfr-113"),
        arithmetic::<Mpfr<256>>("mpfr-256"),
        arithmetic::<Mpfr<1024>>("mpfr-1024"),
    ];
    let mut solvers: Vec<AnySolver> =
        arithmetics.iter().flat_map(|(.., both)| both.clone()).collect();
    solvers.extend([
        classic_with::<Mpfr<1024>>(TIGHTENED, 1e-50, 1e-50),
        better_y(BETTER_Y[0], true),
        better_y(BETTER_Y[1], false),
    ]);
    solvers.extend(Stage::ALL.into_iter().flat_map(Stage::solvers));

    let pairs = options.pairs(600, 30);
    let families = families(&MODERATE_FAMILIES)?;
    let losses =
        Losses::of(families.iter().flat_map(|family| family.cases(options.seed, 2 * pairs)))?;
    let results = aligned_study(solvers, families, options.seed, pairs).run()?;
    let mut table = Scores::new(&["solver", "family"]);
    for solver in results.solvers() {
        table.push(&[&solver, &"all"], &Score::pooled(&results, solver));
        MODERATE_FAMILIES.iter().for_each(|family| {
            table.push(&[&solver, family], &Score::on(&results, solver, family))
        });
    }

    let lost = |solver: &str| Score::pooled(&results, solver).rate(Count::MissedPoints);
    let missed = |solver: &str| Score::pooled(&results, solver).rate(Count::Missed);
    let false_points =
        |solver: &str| words::count(Score::pooled(&results, solver).rate(Count::FalsePoints).count);
    let [small, large] = losses.small_and_large();
    let size_matters =
        small.interval().zip(large.interval()).is_some_and(|([_, high], [low, _])| high < low);
    let shrinking_cures = 2 * losses.once_shrunk.count <= losses.once_shrunk.out_of;
    let fix = |solver: &str| match (lost(solver).count, lost(RECIPE).count) {
        (0, _) => verdict(true),
        (after, before) if after < before => "in part",
        _ => verdict(false),
    };
    let claims = [
        (
            "Points get lost once intermediate values pass 1e10",
            match (size_matters, shrinking_cures, small.count) {
                (true, true, 0) => verdict(true),
                (true, true, _) => "in part: they are lost below it too",
                (true, false, _) => "more often, but size is not the cause",
                (false, ..) => verdict(false),
            },
            format!(
                "points are lost in {} pairs with values under 1e10 and {} with larger ones; {} \
                 still lose one when scaled down to under it",
                counts(small),
                counts(large),
                counts(losses.once_shrunk)
            ),
        ),
        (
            "Long arithmetic would stop the classic recipe losing points",
            fix(LONGEST),
            format!(
                "it loses {} points in f64 and {} at 1,024 bits, where it misses {} collisions",
                counts(lost(RECIPE)),
                counts(lost(LONGEST)),
                counts(missed(LONGEST))
            ),
        ),
        (
            "Keeping whichever y fits better would stop it losing points",
            fix(BETTER_Y[1]),
            format!(
                "it then loses {} points, against {} before, and its false points go from {} to {}",
                counts(lost(BETTER_Y[1])),
                words::count(lost(RECIPE).count),
                false_points(RECIPE),
                false_points(BETTER_Y[1])
            ),
        ),
    ];

    let mut page = Page::new("Would long arithmetic fix the classic recipe?");
    page.text(
        "The recipe loses intersection points. That has been put down to large intermediate \
         values, with two cures proposed.",
    );
    page.heading("Answer").bullets(
        claims.iter().map(|(claim, verdict, number)| format!("{claim}: **{verdict}**; {number}.")),
    );
    for (claim, verdict, number) in &claims {
        page.claim(claim, verdict, number);
    }
    page.heading("Method").text(RECIPE_CREDIT).text(&format!(
        "Both Ferrari solvers are generic code, run here in f32, f64 and MPFR on about {} \
         axis-aligned pairs from each of {} families, most of them hard on purpose. At 24 bits \
         the input is rounded too, but the truth is still that of the f64s. The recipe keeps its \
         fixed tolerances, while `ferrari`'s is a multiple of the arithmetic's epsilon. {}",
        words::count(pairs),
        MODERATE_FAMILIES.len(),
        Score::faults_defined()
    ));
    page.text(&format!(
        "MPFR at 53 bits is the control. It differs from f64 only in its range of exponents and \
         in rounding `pow`, `cbrt`, `cos` and `acos` correctly, and there the recipe loses {} \
         points, against {} in f64.",
        counts(lost("ferrari-classic in mpfr-53")),
        counts(lost(RECIPE))
    ));
    against_bits(&mut page, &results, &arithmetics)?;
    by_stage(&mut page, &results);
    by_size(&mut page, &losses)?;
    page.heading("The better y").text(
        "At each root the recipe tests both y. These variants keep only the one that fits the \
         second ellipse better.",
    );
    page.table(&shown(
        "variant",
        [RECIPE, BETTER_Y[0], BETTER_Y[1]]
            .map(|name| (name.to_owned(), Score::pooled(&results, name))),
    ));
    page.csv("precision.csv", &table.0).reproduced_by(&options.command());
    Ok(page)
}
