//! The page's claims and section on the root finders.

use ellipse_lab::format::Table;
use ellipse_lab::internals::ORDINARY;
use ellipse_lab::report::words::{self, count, counts};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab::study::{Count, Rate, Results, Tally};
use ellipse_lab_experiments::shared::names::pooled;
use ellipse_lab_experiments::shared::score::{Score, Scores, what_became_of};

use crate::finders::{EIGENVALUES, FINDER_ALONE, PUBLISHED, RULE_ALONE};
use crate::measure::Measured;

/// The recipe's slack of 1e-6 on the equation is a gap of half that. This is its decade.
const SLACK_DECADE: i16 = -7;

fn defects(results: &Results, solver: &str) -> Rate {
    Score::pooled(results, solver).defects()
}

/// The false hits in a family that the recipe's slack allows on purpose.
fn within_slack(tally: &Tally) -> u64 {
    let cases = tally.sum(|_, decade| decade.sign > 0 && decade.exponent <= SLACK_DECADE);
    cases.counts[Count::VerdictDefects]
}

/// Which half of the root finding matters more, on pixel pairs.
pub fn blame(Measured { on_pixels, .. }: &Measured) -> Claim {
    let [published, finder, rule] =
        [PUBLISHED, FINDER_ALONE, RULE_ALONE].map(|solver| defects(on_pixels, solver));
    let verdict = match (rule.count, finder.count) {
        (rule, finder) if 2 * rule < finder => {
            "less than the rule that drops the roots which it makes slightly complex"
        }
        (rule, finder) if 2 * finder < rule => "yes, more than the rule that drops complex roots",
        _ => "about as much as the rule that drops complex roots",
    };
    let evidence = format!(
        "on pairs in pixels, most of them of the kinds that trouble it, the recipe has defects on \
         {}; eigenvalues in the formula's place leave {}, and the same formula with every root's \
         real part tried leaves {}",
        counts(published),
        count(finder.count),
        count(rule.count),
    );
    Claim::new(
        "Is Ferrari's formula to blame for the recipe's misses in pixels?",
        verdict,
        &evidence,
    )
}

/// What `companion-classic` mends.
pub fn cure(Measured { on_pixels, results, .. }: &Measured) -> Claim {
    let [before, after] = [PUBLISHED, EIGENVALUES].map(|solver| defects(on_pixels, solver));
    let [hard_before, hard_after] = [PUBLISHED, EIGENVALUES]
        .map(|solver| Score::ordinary_and_hard(results, solver)[1].defects());
    let [slack_before, slack_after] = [PUBLISHED, EIGENVALUES].map(|solver| {
        let hard =
            results.tallies(solver).into_iter().filter(|(family, _)| !ORDINARY.contains(family));
        count(hard.map(|(_, tally)| within_slack(tally)).sum())
    });
    let verdict = format!(
        "defects on pixel pairs: {}; on hard ones: {}",
        what_became_of(before.count, after.count),
        what_became_of(hard_before.count, hard_after.count)
    );
    let ordinary = format!("on those pixel pairs it leaves {}", counts(after));
    let hard = format!(
        "the defects go from {} to {}; among them, the false hits at gaps under 1e-6, which the \
         recipe's own tolerance allows, go from {slack_before} to {slack_after}",
        count(hard_before.count),
        counts(hard_after),
    );
    let question = "How much is mended by trying the real part of every eigenvalue, and changing \
                    nothing else (`companion-classic`)?";
    Claim::new(question, &verdict, &ordinary).on_hard_inputs(&hard)
}

pub fn add_section(page: &mut Page, Measured { on_pixels, results, .. }: &Measured) {
    let mut shown = Table::new([
        "roots",
        "defects in pixels",
        "defects on all families",
        "of them, false hits under 1e-6",
        "worst gap on all families",
    ]);
    let mut csv = Scores::new(&["roots", "pairs_of", "family"]);
    for solver in on_pixels.solvers() {
        shown.push(&[
            &solver,
            &counts(defects(on_pixels, solver)),
            &counts(defects(results, solver)),
            &count(within_slack(&pooled(results, solver))),
            &words::optional(Score::pooled(results, solver).worst_gap()),
        ]);
        for (set, results) in [("pixels", on_pixels), ("families", results)] {
            csv.push(&[&solver, &set, &"all"], &Score::pooled(results, solver));
            for family in results.families() {
                csv.push(&[&solver, &set, &family], &Score::on(results, solver, family));
            }
        }
    }
    page.heading("The root finder alone")
        .text(&format!(
            "The recipe keeps the roots whose imaginary part is under 1e-8. Trying every root's \
             real part is safe too, since each point that is tried lies on the first outline. The \
             first row is `ferrari-classic`, and the last `companion-classic`. The pixel pairs are \
             those of [the pixels report](../pixels/README.md), {} of each kind: {}.",
            count(on_pixels.setup().pairs),
            words::list(on_pixels.families().into_iter().map(words::code)),
        ))
        .table(&shown)
        .csv("finders.csv", &csv.0);
}
