//! The tables of every solver over all families.

use super::Page;
use super::answer::names;
use super::causes::Causes;
use super::focus::{WRONG, cell};
use super::words::{self, code, count, known, optional};
use crate::format::Table;
use crate::solver;
use crate::study::{Accuracy, Count, Rate, Results};

/// A row for each solver, over all families. Rounding counts as wrong here.
pub(super) fn headline(results: &Results) -> Table {
    let mut table = Table::new(["solver", "missed", "false", "failed", "unsupported", "worst gap"]);
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        let [missed, wrongly] =
            [Count::Missed, Count::False].map(|count| words::share(cell.counts.rate(count)));
        let [failed, unsupported] =
            [Count::Failed, Count::Unsupported].map(|which| count(cell.counts[which]));
        table.push_cells([
            code(solver),
            missed,
            wrongly,
            failed,
            unsupported,
            optional(cell.wrong_gaps.max()),
        ]);
    }
    table
}

/// Adds the defects of every solver, and then its rounding.
pub(super) fn add_overview(page: &mut Page, results: &Results) {
    let about = |name: &str| Some(format!("{}: {}", code(name), solver::named(name)?.about()));
    page.heading("Every solver, on all families together")
        .bullets(results.solvers().filter_map(about));
    page.text(
        "Defects first. Giving no answer is a defect too; declining a pair that is outside the \
         method is not, and such pairs are not counted as tried. The *worst gap* is the largest \
         at which a verdict was wrong: near 1e-16 it is rounding, and near 0.1 the method is \
         broken.",
    );
    page.table(&defects_table(results));
    add_purposes(page, results);
    page.text(
        "Then rounding. `reference-1ulp`, where it ran, is the exact answer once each semi-axis \
         has moved one ulp, so it shows what rounding the input alone costs. A *point error* is a \
         true point's distance from the nearest reported one, over the smaller major semi-axis.",
    );
    page.table(&rounding_table(results));
}

/// Says which solvers were never meant to be right on every pair.
fn add_purposes(page: &mut Page, results: &Results) {
    let purposes = [
        (
            ["bounding-circles", "bounding-boxes"].as_slice(),
            "a first filter, which may only say yes wrongly",
        ),
        (&["polygon-64"], "an approximation"),
        (
            &["ferrari-classic", "companion-classic"],
            "a tutorial's recipe for shapes in pixels, along the axes",
        ),
    ];
    let present = purposes.into_iter().filter_map(|(solvers, purpose)| {
        let solvers: Vec<&str> =
            solvers.iter().copied().filter(|solver| results.place(solver).is_some()).collect();
        (!solvers.is_empty()).then(|| format!("{} ({purpose})", names(&solvers)))
    });
    let present: Vec<String> = present.collect();
    if !present.is_empty() {
        page.text(&format!(
            "Some were never said to be right on every pair: {}.",
            present.join("; ")
        ));
    }
}

fn defects_table(results: &Results) -> Table {
    let mut table = Table::new([
        "solver",
        "pairs tried",
        "with a defect",
        "missed collisions",
        "false collisions",
        "no answer",
        "pairs with wrong points",
        "worst gap",
    ]);
    for (solver, tally) in results.pooled_by_solver() {
        let total = tally.total();
        let defects = total.counts.rate(Count::Defects);
        let [missed, wrongly] = [Count::Missed, Count::False].map(|which| {
            Causes::of(&tally, which).map_or("-".to_owned(), |causes| count(causes.defects.count))
        });
        table.push_cells([
            code(solver),
            count(defects.out_of),
            cell(Some(defects)),
            missed,
            wrongly,
            count(total.counts[Count::Failed]),
            known(&total.counts, Count::PointDefects),
            optional(total.wrong_gaps.max()),
        ]);
    }
    table
}

fn rounding_table(results: &Results) -> Table {
    let columns = WRONG.map(|(_, column)| column);
    let header = ["solver", "pairs with only rounding"].into_iter().chain(columns);
    // Where the errors have a section, its median counts the points that were not reported too.
    let shows_errors = !Accuracy::is_measured(results);
    let mut table = Table::new(header.chain(shows_errors.then_some("median point error")));
    for (solver, tally) in results.pooled_by_solver() {
        let total = tally.total();
        let pairs = cell(Some(total.counts.rate(Count::Rounding)));
        let kinds = WRONG.map(|(which, _)| {
            Causes::of(&tally, which).map_or("-".to_owned(), |causes| count(causes.rounding.count))
        });
        let error = shows_errors.then(|| optional(total.point_errors.quantile(0.5)));
        table.push_cells([code(solver), pairs].into_iter().chain(kinds).chain(error));
    }
    table
}

/// Each rate of missed and false collisions and points, with its 95% interval.
pub(super) fn intervals(results: &Results) -> Table {
    let mut table =
        Table::new(["solver", "family", "wrong", "cause", "count", "out_of", "low", "high"]);
    for solver in results.solvers() {
        for (family, tally) in results.tallies(solver) {
            for (which, wrong) in WRONG {
                let Some(Causes { defects, rounding }) = Causes::of(tally, which) else { continue };
                for (cause, rate) in [("defect", defects), ("rounding", rounding)] {
                    let Some([low, high]) = rate.interval() else { continue };
                    let Rate { count, out_of } = rate;
                    table.push(&[&solver, &family, &wrong, &cause, &count, &out_of, &low, &high]);
                }
            }
        }
    }
    table
}
