//! The page's section on the root finders, with its claims.

use ellipse_lab::format::Table;
use ellipse_lab::internals::ORDINARY;
use ellipse_lab::methods::classic::Recipe;
use ellipse_lab::report::words::{self, count, counts};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab::study::{Count, Rate, Results, Tally};
use ellipse_lab_experiments::shared::names::pooled;
use ellipse_lab_experiments::shared::score::{Score, Scores, what_became_of};

use crate::finders::{EIGENVALUES, FINDER_ALONE, PUBLISHED, RULE_ALONE};
use crate::measure::Measured;

/// The recipe's slack on the equation allows a gap of half the slack. This is that gap's decade.
fn slack_decade() -> i16 {
    libm::log10(Recipe::PUBLISHED.inside_slack / 2.0).floor() as i16
}

/// The gap at which that decade ends.
fn slack_gap() -> String {
    format!("1e{}", slack_decade() + 1)
}

fn defects(results: &Results, solver: &str) -> Rate {
    Score::pooled(results, solver).defects()
}

/// The false collisions in a family that the recipe's slack allows on purpose.
fn within_slack(tally: &Tally) -> u64 {
    let cases = tally.sum(|_, decade| decade.sign > 0 && decade.exponent <= slack_decade());
    cases.counts[Count::VerdictDefects]
}

/// Which half of the root finding matters more, on game-sized pairs.
fn blame(Measured { on_pixels, .. }: &Measured) -> Claim {
    let [published, finder, rule] =
        [PUBLISHED, FINDER_ALONE, RULE_ALONE].map(|solver| defects(on_pixels, solver));
    let verdict = match (rule.count, finder.count) {
        (rule, finder) if 2 * rule < finder => {
            "only in part: the rule that discards complex roots matters more"
        }
        (rule, finder) if 2 * finder < rule => "yes",
        _ => "in part: the rule that discards complex roots matters about as much",
    };
    let evidence = format!(
        "the recipe has defects on {} game-sized pairs. Replacing the formula with eigenvalues \
         leaves {} defects. Keeping the formula, but trying the real part of every root, leaves {}",
        counts(published),
        count(finder.count),
        count(rule.count),
    );
    let question = "Is Ferrari's formula to blame for the collisions that the classic recipe \
                    misses in a game?";
    Claim::new(question, verdict, &evidence)
}

/// What `companion-classic` mends.
fn cure(Measured { on_pixels, results, .. }: &Measured) -> Claim {
    let [before, after] = [PUBLISHED, EIGENVALUES].map(|solver| defects(on_pixels, solver).count);
    let [hard_before, hard_after] = [PUBLISHED, EIGENVALUES]
        .map(|solver| Score::ordinary_and_hard(results, solver)[1].defects());
    let [slack_before, slack_after] = [PUBLISHED, EIGENVALUES].map(|solver| {
        let hard =
            results.tallies(solver).into_iter().filter(|(family, _)| !ORDINARY.contains(family));
        hard.map(|(_, tally)| within_slack(tally)).sum()
    });
    let is_fixed = |before: u64, after: u64| 100 * after <= before;
    let verdict = match [is_fixed(before, after), is_fixed(hard_before.count, hard_after.count)] {
        [true, true] => "yes",
        [true, false] => "only on game-sized pairs",
        [false, _] => "no",
    };
    let in_a_game = format!(
        "with both remedies, which make `companion-classic`, the defects on game-sized pairs {}",
        what_became_of(before, after)
    );
    let hard = format!(
        "the defects {}, out of {} pairs. Among those defects, the false collisions at gaps under \
         {} {}. Gaps that small are about what the recipe's slack allows on purpose",
        what_became_of(hard_before.count, hard_after.count),
        count(hard_after.out_of),
        slack_gap(),
        what_became_of(slack_before, slack_after),
    );
    let question = "Is the classic recipe fixed by finding its roots as eigenvalues, and trying \
                    the real part of every root?";
    Claim::new(question, verdict, &in_a_game).on_hard_inputs(&hard)
}

pub fn add_section(page: &mut Page, measured: &Measured) {
    let Measured { on_pixels, results, totals, .. } = measured;
    let mut shown = Table::new([
        "root finder, and what is tried",
        "defects on game-sized pairs",
        "defects on all families",
        &format!("of those, false collisions at gaps under {}", slack_gap()),
        "worst gap on all families",
    ]);
    let mut csv = Scores::new(&["roots", "pairs_of", "family"]);
    for solver in on_pixels.solvers() {
        shown.push(&[
            &solver,
            &count(defects(on_pixels, solver).count),
            &count(defects(results, solver).count),
            &count(within_slack(&pooled(results, solver))),
            &words::optional(Score::pooled(results, solver).worst_gap()),
        ]);
        for (set, results) in [("pixels", on_pixels), ("families", results)] {
            csv.push_by_family(&[&solver, &set], results, solver);
        }
    }
    page.heading("The root finder alone")
        .text(&format!(
            "The recipe treats a root as real if its imaginary part is under {:e}, and discards \
             the other roots. But the formula loses digits, as [the precision \
             report](../precision/README.md) measures, and a real root can then come out complex. \
             One remedy is a more accurate root finder, such as the eigenvalues of the quartic's \
             companion matrix. Another is to try the real part of every root. Each point that \
             is tried lies on the first ellipse, and must still pass the test for being inside the \
             second. So that remedy is safe, except that the test has a small tolerance, the \
             *slack*.",
            Recipe::PUBLISHED.imaginary_tolerance
        ))
        .text(&format!(
            "We tried both remedies on the game-sized pairs of [the pixels \
             report](../pixels/README.md), {} of each of its {} kinds. Most of those kinds are \
             chosen to trouble the recipe, such as pairs whose centres have the same x. Only the \
             yes or no is judged here, and an inaccurate root can still give the right yes or no.",
            count(on_pixels.setup().pairs),
            on_pixels.families().len(),
        ))
        .claims([blame(measured), cure(measured)])
        .text(&format!(
            "The table counts the pairs with a defect, among the {} game-sized pairs and among the \
             {} pairs of all the families. Its first row is `ferrari-classic`, and its last row is \
             `companion-classic`. The careful formula is the *root finder* change of the next \
             section. A *gap* is how far a pair is from touching, as a fraction of its size.",
            count(defects(on_pixels, PUBLISHED).out_of),
            count(totals.pairs),
        ))
        .table(&shown)
        .csv("finders.csv", &csv.0);
}
