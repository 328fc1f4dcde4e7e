//! The tables of a user's own solver.

use crate::format::Table;
use crate::report::Page;
use crate::report::words::{code, count, known, share};
use crate::study::diagnosis::Split;
use crate::study::{Count, KindResults, Results, RunRecord};

/// How many of the features the page shows.
const FEATURES_SHOWN: usize = 5;

/// Adds the counts by family of the solver at `place`, without the columns that do not apply to it.
pub fn add_families(page: &mut Page, question: &KindResults, place: usize) {
    let KindResults { kind, results, .. } = question;
    let Some((solver, pooled)) = results.pooled_by_solver().nth(place) else { return };
    let total = pooled.total().counts;
    let always = [
        (Count::Pairs, kind.heading().to_owned()),
        (Count::Defects, "with a defect".to_owned()),
        (Count::Rounding, "with only rounding".to_owned()),
    ];
    let where_any = [
        (Count::Missed, "missed collisions".to_owned()),
        (Count::False, "false collisions".to_owned()),
        (Count::MissedPoints, format!("missed {}", kind.points)),
        (Count::FalsePoints, format!("false {}", kind.points)),
        (Count::WrongRelation, "wrong relations".to_owned()),
        (Count::WrongNumber, "wrong numbers".to_owned()),
        (Count::Failed, "failed".to_owned()),
        (Count::Unsupported, "unsupported".to_owned()),
    ];
    let where_any = where_any.into_iter().filter(|&(which, _)| total[which] > 0);
    let (columns, titles): (Vec<Count>, Vec<String>) = always.into_iter().chain(where_any).unzip();
    let mut table = Table::new(["family".to_owned()].into_iter().chain(titles));
    for (family, tally) in results.tallies(solver) {
        let counts = tally.total().counts;
        table.push_cells(
            [code(family)].into_iter().chain(columns.iter().map(|&it| known(&counts, it))),
        );
    }
    page.heading(&format!("{} on {}, by family", code(solver), kind.cases));
    if let Some(shape) = kind.shape() {
        page.text(&format!(
            "Each pair was also tried with its two {shape}s swapped. The columns of defects \
             and rounding count a pair that is wrong in either order, and the other columns count \
             only the first order."
        ));
    }
    page.table(&table);
}

/// Adds the features on which each failing solver's defects are the most common.
pub fn add_features(page: &mut Page, record: &RunRecord) {
    let header =
        ["solver", "feature", "defects_with", "cases_with", "defects_without", "cases_without"];
    let mut data = Table::new(header);
    for (place, solver) in record.verified_solvers().enumerate() {
        for objection in record.objections(place) {
            let features = &objection.diagnosis.features;
            let mut table = Table::new(["cases", "defects on those", "defects on the others"]);
            for (cases, Split { with, without }) in features {
                data.push(&[
                    &solver,
                    cases,
                    &with.count,
                    &with.out_of,
                    &without.count,
                    &without.out_of,
                ]);
                if with.share() > without.share() && table.rows().len() < FEATURES_SHOWN {
                    table.push_cells([cases.clone(), share(*with), share(*without)]);
                }
            }
            if !table.rows().is_empty() {
                let cases = &objection.question.kind.cases;
                page.heading(&format!("Where {} has its defects on {cases}", code(solver)));
                page.text(
                    "The solver's defects are most common on these kinds of case. That is a \
                     clue, but it does not prove the cause.",
                );
                page.table(&table).data_in("features.csv").csv("features.csv", &data);
            }
        }
    }
}

/// Adds a row for each root finder, over all families.
pub fn add_root_finders(page: &mut Page, results: &Results) {
    let mut table = Table::new([
        "root finder",
        "wrong count",
        "missed roots",
        "false roots",
        "failed",
        "defects",
    ]);
    for (solver, tally) in results.pooled_by_solver() {
        let cell = tally.total();
        let rates = [Count::WrongCount, Count::MissedPoints, Count::FalsePoints]
            .map(|which| share(cell.counts.rate(which)));
        let rest = [count(cell.counts[Count::Failed]), known(&cell.counts, Count::Defects)];
        table.push_cells([code(solver)].into_iter().chain(rates).chain(rest));
    }
    let text = "In this table, a defect is a quartic on which the root finder fails, or on which a \
                root is both outside the tolerance and wrong by more than rounding can explain.";
    page.heading("Every root finder, on all families together").text(text).table(&table);
}
