//! A study's results as tables.

use super::{Field, Table};
use crate::query::Grade;
use crate::study::{Cell, Count, Example, Orientation, Results};

type Column = (&'static str, fn(&Cell) -> String);

macro_rules! count {
    ($name:literal, $count:ident) => {
        ($name, |cell| cell.counts.answered(Count::$count).cell())
    };
}

/// What summary.csv and by_gap.csv say of each group of cases.
const COLUMNS: [Column; 36] = [
    count!("pairs", Pairs),
    count!("colliding", Colliding),
    count!("missed", Missed),
    count!("false", False),
    count!("failed", Failed),
    count!("unsupported", Unsupported),
    ("worst_gap", |cell| cell.wrong_gaps.max().cell()),
    ("median_gap", |cell| cell.wrong_gaps.quantile(0.5).cell()),
    ("p90_gap", |cell| cell.wrong_gaps.quantile(0.9).cell()),
    count!("wrong_relation", WrongRelation),
    count!("wrong_count", WrongCount),
    count!("missed_points", MissedPoints),
    count!("false_points", FalsePoints),
    ("median_point_error", |cell| cell.point_errors.quantile(0.5).cell()),
    ("p99_point_error", |cell| cell.point_errors.quantile(0.99).cell()),
    ("max_point_error", |cell| cell.point_errors.max().cell()),
    count!("colliding_answered", CollidingAnswered),
    count!("separate_answered", SeparateAnswered),
    ("missed_rate_high", |cell| {
        cell.counts.rate(Count::Missed).interval().map(|[_, high]| high).cell()
    }),
    ("false_rate_high", |cell| {
        cell.counts.rate(Count::False).interval().map(|[_, high]| high).cell()
    }),
    count!("beyond_rounding", BeyondRounding),
    count!("true_points", TruePoints),
    count!("reported_points", ReportedPoints),
    count!("wrong_number", WrongNumber),
    count!("unexcused", Unexcused),
    count!("swap_changed", SwapChanged),
    count!("defects", Defects),
    count!("missed_point_defects", MissedPointDefects),
    count!("false_point_defects", FalsePointDefects),
    count!("rounding", Rounding),
    count!("verdict_defects", VerdictDefects),
    count!("relation_defects", RelationDefects),
    count!("point_defects", PointDefects),
    count!("number_defects", NumberDefects),
    count!("swap_wrong", SwapWrong),
    ("worst_ulps_off", |cell| cell.worst_ulps_off().cell()),
];

fn table(keys: &[&'static str]) -> Table {
    Table::new(keys.iter().copied().chain(COLUMNS.map(|(name, _)| name)))
}

fn push(table: &mut Table, keys: &[&dyn Field], cell: &Cell) {
    table
        .push_cells(keys.iter().map(|key| key.cell()).chain(COLUMNS.map(|(_, value)| value(cell))));
}

/// summary.csv: a row for each solver, family and orientation that had any case.
pub fn summary(results: &Results) -> Table {
    let mut table = table(&["solver", "family", "orientation"]);
    for solver in results.solvers() {
        for (family, tally) in results.tallies(solver) {
            for orientation in Orientation::BOTH {
                let cell = tally.sum(|of, _| of == orientation);
                if cell.counts[Count::Pairs] > 0 {
                    push(&mut table, &[&solver, &family, &orientation.name()], &cell);
                }
            }
        }
    }
    table
}

/// by_gap.csv: the same, split by the sign and the decade of the gap.
pub fn by_gap(results: &Results) -> Table {
    let mut table = table(&["solver", "family", "orientation", "sign", "decade"]);
    for solver in results.solvers() {
        for (family, tally) in results.tallies(solver) {
            for (orientation, decade, cell) in tally.cells() {
                let exponent = (decade.sign != 0).then_some(decade.exponent);
                push(
                    &mut table,
                    &[&solver, &family, &orientation.name(), &decade.sign, &exponent],
                    cell,
                );
            }
        }
    }
    table
}

/// What was said, the truth, and how wrong the one is beside the other.
pub(crate) const FINDING_COLUMNS: [&str; 5] = ["said", "truth", "cause", "ulps_off", "allowance"];

/// The cells of [`FINDING_COLUMNS`].
pub(crate) fn finding_cells(said: &str, truth: &str, grade: Option<Grade>) -> Vec<String> {
    vec![
        said.cell(),
        truth.cell(),
        grade.map(Grade::cause).cell(),
        grade.map(|grade| grade.ulps).cell(),
        grade.map(|grade| grade.allowance).cell(),
    ]
}

/// failures.csv for any kind of question: each solver's worst few per family. `columns` names the
/// case's numbers; `extra` gives the cells of `extra_columns`.
pub fn failures(
    results: &Results,
    columns: &[&str],
    extra_columns: &[&str],
    extra: impl Fn(&Example) -> Vec<String> + Sync,
) -> Table {
    failures_with(results, columns, [(extra_columns, &extra), (&[], &|_| Vec::new())])
}

/// Gives an example's cells in some columns.
pub(super) type Cells<'a> = &'a (dyn Fn(&Example) -> Vec<String> + Sync);

/// The same, with extra columns before the finding and after it.
pub(super) fn failures_with(
    results: &Results,
    columns: &[&str],
    [(extra_columns, extra), (last_columns, last)]: [(&[&str], Cells); 2],
) -> Table {
    use rayon::prelude::*;
    let mut table = Table::new(
        [
            &["id", "family"],
            columns,
            &["solver", "fault", "gap"],
            extra_columns,
            &["reason"],
            &FINDING_COLUMNS,
            last_columns,
        ]
        .concat(),
    );
    let mut examples = Vec::new();
    for solver in results.solvers() {
        for (family, tally) in results.tallies(solver) {
            examples.extend(tally.examples().iter().map(|example| (solver, family, example)));
        }
    }
    let rows = examples.into_par_iter().map(|(solver, family, example)| {
        let mut numbers: Vec<String> = example.numbers().iter().map(Field::cell).collect();
        numbers.resize(columns.len(), String::new());
        let said = vec![solver.cell(), example.fault.name().cell(), example.gap().cell()];
        [
            vec![example.id.clone(), family.cell()],
            numbers,
            said,
            extra(example),
            vec![example.reason.clone()],
            finding_cells(&example.said, &example.truth, example.grade()),
            last(example),
        ]
        .concat()
    });
    rows.collect::<Vec<_>>().into_iter().for_each(|row| table.push_cells(row));
    table
}

/// The columns of a bare quartic.
pub(crate) const QUARTIC_COLUMNS: [&str; 5] = ["c4", "c3", "c2", "c1", "c0"];

/// quartic-failures.csv: a file of quartics, with each root finder's worst few.
pub fn quartic_failures(results: &Results) -> Table {
    failures(results, &QUARTIC_COLUMNS, &[], |_| Vec::new())
}
