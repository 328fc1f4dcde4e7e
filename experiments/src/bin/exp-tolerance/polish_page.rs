//! The page's section on refining roots and points by Newton's method.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::{self, count};
use ellipse_lab::report::{Claim, Page};
use ellipse_lab_experiments::shared::score::{Score, Scores, count_and_percent, what_became_of};

use crate::measure::{Measured, POLISHES, Polish, STEPS};
use crate::page::fixes;

const MOST_STEPS: usize = STEPS[STEPS.len() - 1];

pub fn add_section(page: &mut Page, measured: &Measured) {
    let [roots, points, careful] = &POLISHES;
    let missed = |polish, steps| measured.polished(polish, steps).missed_collisions();
    let change = |polish| {
        let [before, after] = [STEPS[0], MOST_STEPS].map(|steps| measured.polished(polish, steps));
        let lost = |score: &Score| score.lost_points(measured.totals.points).count;
        format!(
            "the missed collisions {}, and the lost points {}",
            what_became_of(before.missed_collisions().count, after.missed_collisions().count),
            what_became_of(lost(&before), lost(&after)),
        )
    };
    let fewest = missed(roots, MOST_STEPS).count.min(missed(points, MOST_STEPS).count);
    let claim = Claim::new(
        "Would a few steps of Newton's method fix the classic recipe?",
        fixes(missed(roots, STEPS[0]).count, fewest),
        &format!(
            "with {MOST_STEPS} steps on each root, {}. With {MOST_STEPS} steps on each point, {}",
            change(roots),
            change(points)
        ),
    );
    let any = measured.polished(roots, STEPS[0]);
    page.heading("Refining the answer by Newton's method")
        .text(&format!(
            "We added Newton's method to the recipe in two ways, keeping the published tolerances. \
             The first way refines each root that counts as real, using the quartic. The second \
             refines each candidate point, using the equations of both ellipses. A step is taken \
             only if it brings the equations nearer to zero. The counts are out of {} colliding \
             pairs, {} separate pairs and {} true intersection points.",
            count(any.missed_collisions().out_of),
            count(any.false_collisions().out_of),
            count(measured.totals.points),
        ))
        .add_claim(claim)
        .text(&format!(
            "`ferrari` already uses Newton's method, but only after it has decided yes or no. From \
             {} to {MOST_STEPS} steps, {}.",
            STEPS[0],
            change(careful)
        ));
    page.folded("The errors after each number of Newton steps", |page| {
        page.text(
            "A *point error* is the distance from a true point to the nearest reported one, as a \
             fraction of the smaller ellipse's major semi-axis.",
        );
        for polish in &POLISHES {
            page.text(&format!("These are the errors when {} are refined.", polish.label))
                .table(&table(measured, polish));
        }
    });
    let mut csv = Scores::new(&["polish", "steps"]);
    for (polish, steps) in POLISHES.iter().flat_map(|polish| STEPS.map(|steps| (polish, steps))) {
        csv.push(&[&polish.name, &steps], &measured.polished(polish, steps));
    }
    page.csv("polish.csv", &csv.0);
}

fn table(measured: &Measured, polish: &Polish) -> Table {
    let mut table = Table::new([
        "steps",
        "missed collisions",
        "false collisions",
        "lost points",
        "median point error",
        "point error, 99th percentile",
    ]);
    for steps in STEPS {
        let score = measured.polished(polish, steps);
        let lost = score.lost_points(measured.totals.points);
        let rates = [score.missed_collisions(), score.false_collisions(), lost];
        let errors = [0.5, 0.99].map(|share| words::optional(score.point_error(share)));
        let cells = rates.map(count_and_percent).into_iter().chain(errors);
        table.push_cells([steps.to_string()].into_iter().chain(cells));
    }
    table
}
