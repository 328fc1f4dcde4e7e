//! The report's sections on where the losses come from: the formula, the stages and the sizes.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{self, count, share};
use ellipse_lab::report::{Axis, Chart, Page, figure};
use ellipse_lab_experiments::Failure;
use ellipse_lab_experiments::shared::recipe::{MODERATE_FAMILIES, columns_explained};
use ellipse_lab_experiments::shared::score::{
    Score, count_and_percent, plotted, shown, what_became_of,
};

use crate::measure::{
    BOTH_CURES, CAREFUL_ROOTS, LONGEST, METHODS, MOST_BITS, Measured, TIGHT_TOLERANCE, TIGHTENED,
};
use crate::sizes::{BIN_WIDTH, LARGE, LAST_BIN, Losses};
use crate::stages::{LONG_BITS, Stage};

/// What is left of the recipe's errors with the most bits, as each suspect is taken away.
pub fn add_remainder(page: &mut Page, measured: &Measured) {
    let bits = count(MOST_BITS.into());
    let [left, tightened, careful] =
        [LONGEST, TIGHTENED, CAREFUL_ROOTS].map(|solver| measured.lost(solver).count);
    let culprit = match (2 * careful < left, 2 * tightened < left) {
        (true, false) => {
            "Most of the remaining loss comes from the textbook form of Ferrari's formula."
        }
        (false, true) => "Most of the remaining loss comes from the recipe's tolerances.",
        _ => "The run does not single out one cause of the remaining loss.",
    };
    page.heading(&format!("The errors that remain at {bits} bits")).text(&format!(
        "{culprit} We replaced the formula with a careful form, which scales the quartic and \
         avoids dividing by a small square root. The lost points then {}. We also tried cutting \
         the recipe's two tolerances to {TIGHT_TOLERANCE:e}: the largest imaginary part that a \
         real root may have, and the slack of its test for a point inside an ellipse. With that \
         change alone, the lost points {}.",
        what_became_of(left, careful),
        what_became_of(left, tightened),
    ));
    page.text(&format!(
        "Of the {} points that the unchanged recipe loses at {bits} bits, {} belong to pairs whose \
         centres have the same x, like two sprites in one column. When the centres have the same \
         x, the quartic has no odd powers, so the textbook formula can need the square root of an \
         exact zero. If rounding leaves a tiny number in place of that zero, as it can at any \
         precision, the formula divides by its square root. That is a likely cause, but the run \
         does not test it separately.{}",
        count(left),
        count(measured.lost_at_shared_x),
        worst_family(measured),
    ));
    let rows = [
        ("none".to_owned(), LONGEST),
        (format!("both tolerances cut to {TIGHT_TOLERANCE:e}"), TIGHTENED),
        ("the careful form of the formula".to_owned(), CAREFUL_ROOTS),
        ("both changes".to_owned(), BOTH_CURES),
    ];
    let rows = rows.map(|(label, solver)| (label, measured.score(solver)));
    page.text(&format!(
        "The table shows the recipe at {bits} bits. {} {}",
        measured.totals.in_words(),
        columns_explained()
    ))
    .table(&shown("change to the recipe", measured.totals.points, rows));
}

/// A sentence on the family with the most defects at the most bits, if there are any.
fn worst_family(measured: &Measured) -> String {
    let defects = |family| Score::on(&measured.results, LONGEST, family).defects().count;
    let worst = MODERATE_FAMILIES.into_iter().max_by_key(|family| defects(family));
    worst.filter(|family| defects(family) > 0).map_or_else(String::new, |family| {
        format!(
            " The family `{family}` has {} of the {} defects that remain.",
            count(defects(family)),
            count(measured.score(LONGEST).defects().count)
        )
    })
}

pub fn add_stages(page: &mut Page, measured: &Measured) {
    let [classic, careful] = METHODS;
    let lost = |stage: &Stage| measured.lost(&stage.of(classic)).count;
    let costliest = Stage::ALL.into_iter().max_by_key(lost).map_or("", Stage::label);
    page.heading("Which stage loses the digits")
        .text(&format!(
            "The stage at which the recipe loses the most points is {costliest}. To find that out, \
             we ran one stage at a time in f64, and all the others at {LONG_BITS} bits. At \
             {LONG_BITS} bits the roots always come from the careful form of the formula, while \
             the row for finding the roots uses the recipe's own textbook form in f64. Every row \
             keeps the published tolerances."
        ))
        .text(&format!(
            "{} The rows do not add up, because a stage in f64 must also round its input. For \
             example, finding the roots in f64 includes storing the quartic's coefficients in f64. \
             A *point error* is the distance from a true point to the nearest reported one, as a \
             fraction of the smaller ellipse's major semi-axis.",
            measured.totals.in_words()
        ))
        .table(&stages(measured, classic))
        .folded(&format!("The same stages in the careful solver, {careful}"), |page| {
            page.text(&format!(
                "These are the errors of `{careful}` on the same pairs. Its tolerance for touching \
                 stays as wide as in f64, so it can lose points even with no stage in f64."
            ))
            .table(&stages(measured, careful));
        });
}

fn stages(measured: &Measured, method: &str) -> Table {
    let mut table = Table::new([
        "stage that runs in f64",
        "pairs with a defect",
        "lost points",
        "median point error",
        "point error, 99th percentile",
    ]);
    for stage in Stage::ALL {
        let score = measured.score(&stage.of(method));
        let [median, high] = [0.5, 0.99].map(|share| words::optional(score.point_error(share)));
        table.push(&[
            &stage.label(),
            &count(score.defects().count),
            &count_and_percent(score.lost_points(measured.totals.points)),
            &median,
            &high,
        ]);
    }
    table
}

pub fn add_sizes(page: &mut Page, losses: &Losses) -> Result<(), Failure> {
    let mut table = Table::new(["from_exponent", "pairs_with_points", "losing_points"]);
    for (exponent, rate) in &losses.by_size {
        table.push(&[exponent, &rate.out_of, &rate.count]);
    }
    let line = losses
        .by_size
        .iter()
        .map(|(&exponent, &rate)| [libm::exp10(exponent.into()), plotted(rate)]);
    let x = Axis::log("the largest value that the recipe computes for a pair");
    let y = Axis::linear("share of the pairs that lose a point").percent().range(0.0, 1.0);
    let chart = Chart::new("", x, y).line(METHODS[0], line);
    let explanation = format!(
        "The recipe runs in f64. Each marker covers {BIN_WIDTH} powers of ten, starting where it \
         stands. The marker at 1e{LAST_BIN} also covers all larger values. Some markers \
         rest on as few as {} pairs.",
        losses.by_size.values().map(|rate| rate.out_of).min().unwrap_or(0)
    );
    let [small, large] = losses.small_and_large();
    let threshold = if small.count > 0 {
        format!("So 1e{LARGE} is not a threshold below which the points are safe.")
    } else {
        format!("So in this run the points were safe below 1e{LARGE}.")
    };
    page.heading(&format!("Do points vanish only beyond 1e{LARGE}?"))
        .csv("sizes.csv", &table)
        .text(&format!(
            "We recorded the largest intermediate value that the recipe computes for each pair \
             whose outlines meet. Among the pairs where that value reaches 1e{LARGE}, {} lose a \
             point. Among the other pairs, {} lose a point. {threshold}",
            share(large),
            share(small),
        ))
        .text(
            "These shares do not show that size itself is the cause, because the families differ \
             in difficulty as well as in size. A floating-point number keeps the same number of \
             digits at any size. Digits are lost when nearly equal values are subtracted.",
        )
        .figure(
            "sizes.svg",
            "The share of the pairs that lose a point, against the largest intermediate value",
            figure("Lost points and the size of the values", &explanation, 1, &[chart])?,
        );
    Ok(())
}
