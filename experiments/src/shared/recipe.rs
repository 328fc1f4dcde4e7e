//! What the experiments on the classic recipe, `ferrari-classic`, have in common.

use ellipse_lab::family::{self, Family};
use ellipse_lab::internals::ORDINARY;
use ellipse_lab::methods::classic::Recipe;
use ellipse_lab::query::{Leeway, ROUNDING_ULPS};
use ellipse_lab::report::{Term, words};
use ellipse_lab::solver::AnySolver;
use ellipse_lab::study::{Count, Results, Study};

use super::score::Score;
use super::sources::{FORUM_ANSWER, GIST};
use crate::Failure;

/// The families that the experiments on precision and tolerance share:
/// of ordinary size, and near the origin.
pub const MODERATE_FAMILIES: [&str; 8] =
    ["generic", "pixels", "prolate", "tangent", "nested", "aligned", "similar", "lattice"];

/// What `ferrari-classic` does and where it comes from, for the pages that are about it.
pub fn recipe_credit() -> String {
    format!(
        "The *classic recipe* is a collision test for two axis-aligned ellipses. It reports a \
         collision if either centre lies inside the other ellipse. Otherwise it uses Ferrari's \
         formula to solve a quartic, whose roots are the x coordinates of the intersection points. \
         At each real root it takes the two points of the first ellipse's outline, and accepts \
         those that lie in the second ellipse. Any accepted point means a collision. The recipe \
         comes from {FORUM_ANSWER}, and {GIST} made it into a program. That gist is what we call \
         the tutorial. `ferrari-classic` repeats that program's operations in the same order."
    )
}

/// What a page that counts the recipe's lost points must say of them.
pub const POINTS_LOST: &str = "The published program says only yes or no. To count its lost \
    points, we make it solve the quartic for every pair and list the points that it accepts. By \
    design it also accepts points that are merely inside the second ellipse. The CSV files count \
    those as `false_points`, and no finding here rests on them. If the roots of a pair could not \
    be computed, all of its points count as lost. The files call defects `faults`.";

/// Which pairs an [`aligned_study`] of about `pairs` a family has used.
pub fn pairs_used(results: &Results, pairs: u64) -> String {
    format!(
        "Every variant was given the same axis-aligned pairs, about {} from each of {} families: \
         {}. The exact reference judged every answer. Most of these families are built to be hard, \
         so the rates compare the variants and do not predict how often a game would go wrong.",
        words::count(pairs),
        results.families().len(),
        words::list(results.families().into_iter().map(words::code)),
    )
}

/// The size of a study, against which every variant's counts are set.
#[derive(Debug, Clone, Copy)]
pub struct Totals {
    /// The pairs of all the families.
    pub pairs: u64,
    /// Their true intersection points.
    pub points: u64,
    /// Those of the ordinary families, and those of the hard ones.
    pub ordinary_and_hard_points: [u64; 2],
}

impl Totals {
    /// Reads them from a solver that listed points for every pair.
    pub fn of(results: &Results) -> Result<Self, Failure> {
        let from = |solver| {
            let [ordinary, hard] = Score::ordinary_and_hard(results, solver);
            let points = [ordinary.true_points()?, hard.true_points()?];
            Some(Self {
                pairs: Score::pooled(results, solver).0.counts[Count::Pairs],
                points: points.iter().sum(),
                ordinary_and_hard_points: points,
            })
        };
        Ok(results.solvers().find_map(from).ok_or("no solver listed the points of every pair")?)
    }

    /// The sentence that tells a reader what a table's counts are out of.
    pub fn in_words(self) -> String {
        format!(
            "Each row counts the errors on the same {} pairs, which have {} true intersection \
             points.",
            words::count(self.pairs),
            words::count(self.points)
        )
    }
}

/// What a reader must know before the first table of [`shown`](super::score::shown).
pub fn columns_explained() -> String {
    format!(
        "A *borderline error* is a wrong yes or no for a pair within {ROUNDING_ULPS} ulps of \
         touching. A *defect* is any other wrong yes or no, or a failure to answer. The *worst \
         gap* is the farthest from touching that a wrongly judged pair was, as a fraction of its \
         size."
    )
}

/// The terms of a page about variants of the recipe, with the families of its study.
pub fn terms(results: &Results) -> Vec<Term> {
    let ordinary = words::list(ORDINARY.map(words::code));
    let defect = format!(
        "a failure to answer, or a wrong verdict for a pair that is more than {ROUNDING_ULPS} ulps \
         from touching. Digits that a method loses in its own arithmetic can cause a defect"
    );
    let borderline = format!(
        "a wrong verdict that would be right if the input moved by at most {ROUNDING_ULPS} ulps. \
         Other reports call this a rounding error"
    );
    let lost = format!(
        "a true intersection point that a method does not report, for whatever reason. A reported \
         point must be within {:e} of the true one, as a fraction of the smaller ellipse's major \
         semi-axis, with a few ulps of the coordinates allowed on top",
        Leeway::DEFAULT.point_tolerance
    );
    let slack = format!(
        "the tolerance of the recipe's test of whether a point is inside an ellipse. The point \
         passes if x²/a² + y²/b² is at most 1 plus the slack, which is {:e} as published",
        Recipe::PUBLISHED.inside_slack
    );
    let words = [
        ("classic recipe", "the tutorial's collision test, which `ferrari-classic` implements"),
        ("f64", "the usual 64-bit floating-point number, or double, with about 16 decimal digits"),
        ("defect", &defect),
        ("borderline error", &borderline),
        ("rounding", "the small error that each step of floating-point arithmetic makes"),
        ("lost point", &lost),
        ("slack", &slack),
        ("false collision", "a collision that a method reports for two separate ellipses"),
        ("ordinary pair", &format!("a pair from the families {ordinary}")),
        ("hard pair", &format!("a pair from any family other than {ordinary}")),
        (
            "point error",
            "the distance from a true intersection point to the nearest reported one, as a \
             fraction of the smaller ellipse's major semi-axis. Pairs with no reported point are \
             left out",
        ),
    ];
    let families = results.families().into_iter().filter_map(family::named);
    let words = words.into_iter().map(|(word, meaning)| Term::word(word, meaning));
    words.chain(families.map(|family| Term::family(&family))).collect()
}

/// A study of about `pairs` axis-aligned pairs a family, which is the half that the
/// classic recipe covers.
pub fn aligned_study(
    solvers: Vec<AnySolver>,
    families: Vec<Family>,
    seed: u64,
    pairs: u64,
) -> Study {
    Study::new(solvers, families)
        .seed(seed)
        .pairs(2 * pairs)
        .adapted(|pair| pair.is_axis_aligned().then_some(*pair))
}
