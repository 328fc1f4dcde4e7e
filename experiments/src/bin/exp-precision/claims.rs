//! The three claims about the classic recipe, and the verdict on each.

use ellipse_lab::report::words;
use ellipse_lab::report::words::counts;
use ellipse_lab::study::Count;
use ellipse_lab_experiments::shared::score::Score;
use ellipse_lab_experiments::verdict;

use crate::measure::{BETTER_Y, LONGEST, Measured, RECIPE};

/// Each claim, its verdict, and the numbers behind that.
pub fn claims(
    Measured { results, losses, .. }: &Measured,
) -> [(&'static str, &'static str, String); 3] {
    let lost = |solver: &str| Score::pooled(results, solver).rate(Count::MissedPoints);
    let missed = |solver: &str| Score::pooled(results, solver).rate(Count::Missed);
    let false_points =
        |solver: &str| words::count(Score::pooled(results, solver).rate(Count::FalsePoints).count);
    let [small, large] = losses.small_and_large();
    let size_matters =
        small.interval().zip(large.interval()).is_some_and(|([_, high], [low, _])| high < low);
    let shrinking_cures = 2 * losses.once_shrunk.count <= losses.once_shrunk.out_of;
    let fix = |solver: &str| match (lost(solver).count, lost(RECIPE).count) {
        (0, _) => verdict(true),
        (after, before) if after < before => "in part",
        _ => verdict(false),
    };
    [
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
    ]
}
