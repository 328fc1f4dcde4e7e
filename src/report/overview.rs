//! The tables of every solver over all families.

use super::Page;
use super::causes::{Causes, key, wrong_points, wrong_verdicts};
use super::words::{self, code, count, optional};
use crate::format::Table;
use crate::study::{Accuracy, Count, Kind, Rate, Results, Tally};

/// Each kind of wrong answer, and its name in intervals.csv.
const WRONG: [(Count, &str); 4] = [
    (Count::Missed, "missed collisions"),
    (Count::False, "false collisions"),
    (Count::MissedPoints, "missed points"),
    (Count::FalsePoints, "false points"),
];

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

/// Adds a section with a row for each solver.
pub(super) fn add_overview(page: &mut Page, results: &Results, kind: &Kind) {
    page.heading("Every solver, on all families together").text(&format!(
        "The table counts every wrong answer. {} Pairs that a solver declines, because its method \
         does not cover them, are not counted as tried.",
        key(*kind == Kind::PAIRS)
    ));
    let tallies: Vec<(&str, Tally)> = results.pooled_by_solver().collect();
    let mut table = by_solver(kind, tallies.iter().map(|(solver, tally)| (*solver, tally)));
    // Where the errors have a section, its median counts the points that were not reported too.
    let error = |(_, tally): &(&str, Tally)| tally.total().point_errors.quantile(0.5);
    if !Accuracy::is_measured(results) && tallies.iter().any(|it| error(it).is_some()) {
        page.text(POINT_ERROR);
        let errors = tallies.iter().map(|it| optional(error(it)));
        table = with_column(&table, "median point error", errors);
    }
    page.table(&table);
}

/// The definition of a point's error.
pub(super) const POINT_ERROR: &str = "A *point error* is the distance from a true intersection \
    point to the nearest reported one, divided by the major semi-axis of the smaller ellipse.";

/// A row of wrong answers for each solver.
pub(super) fn by_solver<'a>(
    kind: &Kind,
    tallies: impl Iterator<Item = (&'a str, &'a Tally)>,
) -> Table {
    let header =
        ["solver", "pairs tried", "collisions", "points", "pairs with a defect", "worst gap"];
    let is_shown = |column: usize| header[column] != "points" || *kind == Kind::PAIRS;
    let columns = || (0..header.len()).filter(|&column| is_shown(column));
    let mut table = Table::new(columns().map(|column| header[column]));
    for (solver, tally) in tallies {
        let total = tally.total();
        let defects = total.counts.rate(Count::Defects);
        let cells = [
            code(solver),
            count(defects.out_of),
            wrong_verdicts(tally),
            wrong_points(tally),
            count(defects.count),
            optional(total.wrong_gaps.max()),
        ];
        table.push_cells(columns().map(|column| cells[column].clone()));
    }
    table
}

fn with_column(table: &Table, heading: &str, cells: impl Iterator<Item = String>) -> Table {
    let mut wider = Table::new(table.header().iter().map(String::as_str).chain([heading]));
    for (row, cell) in table.rows().iter().zip(cells) {
        wider.push_cells(row.iter().cloned().chain([cell]));
    }
    wider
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
