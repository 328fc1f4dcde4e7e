//! Wrong cases as rows that can be read again as input.

use super::pair_file::{angle_cells, case_columns};
use super::{FINDING_COLUMNS, Field, Table, finding_cells};
use crate::query::Grade;
use crate::study::{Counterexample, Example, Fault, HuntResults, Kind, Searchable};

/// One wrong case.
struct WrongCase<'a> {
    id: &'a str,
    family: &'a str,
    numbers: Vec<f64>,
    given_angles: [Option<f64>; 2],
    fault: Fault,
    gap: f64,
    words: [String; 2],
    grade: Option<Grade>,
}

/// A file of quartics, or else a pair file, with what is wrong on each row.
fn table<'a>(kind: &Kind, cases: impl Iterator<Item = WrongCase<'a>>) -> Table {
    let is_of_quartics = *kind == Kind::QUARTICS;
    let [numbers, angles] = case_columns(kind);
    let header = [&["id", "family"], numbers, &["fault", "gap"], &FINDING_COLUMNS, angles];
    let mut table = Table::new(header.concat());
    for case in cases {
        let cells = [
            vec![case.id.cell(), case.family.cell()],
            case.numbers.iter().map(Field::cell).collect(),
            vec![case.fault.name().cell(), (!is_of_quartics).then_some(case.gap).cell()],
            finding_cells(&case.words[0], &case.words[1], case.grade),
            angle_cells(case.given_angles).into_iter().take(angles.len()).collect(),
        ];
        table.push_cells(cells.concat());
    }
    table
}

/// What `hunt` prints: a file of pairs or of quartics with the rows `simplest` and `worst`, or else
/// `failure`.
pub fn hunt_table<Q: Searchable>(results: &HuntResults<Q>) -> Table {
    let failure = results.failure.as_ref().filter(|_| results.worst.is_none());
    let rows = [
        ("simplest", results.simplest.as_ref()),
        ("worst", results.worst.as_ref()),
        ("failure", failure),
    ];
    let case = |(id, wrong): (&'static str, Option<&Counterexample<Q>>)| {
        wrong.map(|wrong| WrongCase {
            id,
            family: "hunt",
            numbers: Q::numbers(&wrong.pair),
            given_angles: Q::given_angles(&wrong.pair),
            fault: wrong.fault,
            gap: wrong.gap,
            words: wrong.words(),
            grade: Some(wrong.grade),
        })
    };
    table(&Q::KIND, rows.into_iter().filter_map(case))
}

/// shown.csv, in the same columns: the pairs that a verification shows, each with its solver's name
/// as its family.
#[doc(hidden)]
pub fn shown_table<'a>(kind: &Kind, shown: impl Iterator<Item = (&'a str, &'a Example)>) -> Table {
    let case = |(solver, example): (&'a str, &'a Example)| WrongCase {
        id: &example.id,
        family: solver,
        numbers: example.numbers(),
        given_angles: example.given_angles(),
        fault: example.fault,
        gap: example.gap(),
        words: [example.said.clone(), example.truth.clone()],
        grade: example.grade(),
    };
    table(kind, shown.map(case))
}
