//! The forum answer's claim and its two guesses, and the verdict on each.

use ellipse_lab::report::Claim;
use ellipse_lab::report::words::{count, counts, percent};
use ellipse_lab_experiments::shared::score::{Score, count_and_percent, plotted, what_became_of};
use ellipse_lab_experiments::shared::sources;
use ellipse_lab_experiments::verdict;

use crate::measure::{BETTER_Y, LONGEST, MOST_BITS, Measured, RECIPE};
use crate::sizes::LARGE;

/// Whether lost digits are the cause, given the points lost in f64 and with far more digits.
pub fn lost_digits_verdict(short: u64, long: u64) -> &'static str {
    match long {
        _ if short == 0 => "no point vanished",
        0 => verdict(true),
        _ if 2 * long < short => "holds for most of the lost points",
        _ if long < short => "holds for only some of the lost points",
        _ => verdict(false),
    }
}

/// Only a change in the number of digits can test this. Scaling the input changes the size of the
/// values, but not their relative errors.
pub fn lost_digits(measured: &Measured) -> Claim {
    let [short, long] = [RECIPE, LONGEST].map(|solver| measured.lost(solver));
    let mut evidence = format!(
        "in f64, which has {} bits of precision, the recipe loses {} intersection points ({}). \
         With {} bits and no other change it loses {}",
        f64::MANTISSA_DIGITS,
        counts(short),
        percent(plotted(short)),
        count(MOST_BITS.into()),
        count_and_percent(long),
    );
    if long.count < short.count {
        let cured = percent(1.0 - long.count as f64 / short.count as f64);
        evidence += &format!(", so the extra digits remove {cured} of the loss");
    }
    if measured.losses.small_and_large()[0].count > 0 {
        evidence += &format!(". Some points also vanish when every value is under 1e{LARGE}");
    }
    let claim = format!(
        "Intersection points can vanish, because intermediate values beyond 1e{LARGE} lose digits"
    );
    Claim::new(&claim, lost_digits_verdict(short.count, long.count), &evidence)
        .from_source(sources::FORUM_ANSWER)
}

pub fn long_arithmetic(measured: &Measured) -> Claim {
    let claim = "Long arithmetic, with many more digits, would stop the points vanishing";
    cure(measured, claim, LONGEST, &format!("with {} bits", count(MOST_BITS.into())))
}

/// The guess gets whichever of its two readings does better.
pub fn better_y(measured: &Measured) -> Claim {
    let best = BETTER_Y.into_iter().min_by_key(|solver| measured.lost(solver).count);
    let claim = "Choosing the better of the two y values at each root would stop the points \
                 vanishing";
    cure(measured, claim, best.unwrap_or(BETTER_Y[0]), "when the recipe keeps only the better y")
}

/// The verdict on a guess that `solver` loses no points. `how` says how it differs from the recipe.
fn cure(measured: &Measured, claim: &str, solver: &str, how: &str) -> Claim {
    let points = measured.totals.ordinary_and_hard_points;
    let [before, after] = [RECIPE, solver].map(|solver| {
        let scores = Score::ordinary_and_hard(&measured.results, solver);
        [0, 1].map(|kind| scores[kind].lost_points(points[kind]).count)
    });
    let word = match after {
        [0, 0] => verdict(true),
        [ordinary, hard] if ordinary + hard >= before[0] + before[1] => verdict(false),
        [0, hard] if 2 * hard < before[1] => {
            "holds on ordinary pairs, and for most of the lost points on hard pairs"
        }
        [0, _] => "holds only on ordinary pairs",
        _ => "it helps, but points still vanish",
    };
    let [ordinary, hard] = [0, 1].map(|kind| {
        format!("{}, out of {}", what_became_of(before[kind], after[kind]), count(points[kind]))
    });
    Claim::new(claim, word, &format!("{how}, the lost points on ordinary pairs {ordinary}"))
        .from_source(sources::FORUM_GUESS)
        .on_hard_inputs(&format!("the lost points {hard}"))
}
