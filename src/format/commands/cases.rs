//! The table of `--cases`: a row for each case and solver.

use std::io::{self, Write};

use crate::format::Field;
use crate::format::pair_file::{angle_cells, case_columns};
use crate::format::summary::{FINDING_COLUMNS, QUARTIC_COLUMNS, finding_cells};
use crate::format::table::TableWriter;
use crate::study::{CaseEntry, CaseResult, Fault, Kind, SolverEntry};

/// Writes the cases of a study as they come.
pub struct CaseWriter<W: Write> {
    table: TableWriter<W>,
    /// The columns of a pair's numbers, and of its angles.
    of_pairs: [&'static [&'static str]; 2],
    has_quartics: bool,
}

impl<W: Write> CaseWriter<W> {
    /// Writes the header for this `kind` of pairs, with columns for bare quartics if some cases
    /// will be such.
    pub fn new(out: W, kind: &Kind, has_quartics: bool) -> io::Result<Self> {
        let of_pairs @ [numbers, angles] = case_columns(kind);
        let header = [
            &["id", "family"][..],
            numbers,
            &["solver", "fault", "gap", "reason"],
            &FINDING_COLUMNS,
            &["missed_points", "false_points", "swapped_fault", "swapped_said"],
            if has_quartics { &QUARTIC_COLUMNS } else { &[] },
            angles,
        ];
        let mut table = TableWriter::new(out);
        table.row(header.concat())?;
        Ok(Self { table, of_pairs, has_quartics })
    }

    pub fn write(&mut self, case: &CaseEntry) -> io::Result<()> {
        let numbers_if = |count: usize| match case.numbers.len() == count {
            true => case.numbers.iter().map(Field::cell).collect(),
            false => vec![String::new(); count],
        };
        let names = [case.id.cell(), case.family.cell()];
        let [numbers, angles] = self.of_pairs.map(<[_]>::len);
        let pair = numbers_if(numbers);
        let quartic =
            if self.has_quartics { numbers_if(QUARTIC_COLUMNS.len()) } else { Vec::new() };
        let last = [&quartic, &angle_cells(case.given_angles)[..angles]].concat();
        let gap = (case.numbers.len() == numbers).then_some(case.gap);
        for solver in &case.solvers {
            let answer = answer_cells(solver, gap);
            self.table.row(names.iter().chain(&pair).chain(&answer).chain(&last))?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.table.flush()
    }
}

/// The cells from `solver` to `swapped_said`.
fn answer_cells(entry: &SolverEntry, gap: Option<f64>) -> Vec<String> {
    let SolverEntry { name, result, said, truth, said_swapped } = entry;
    let swapped = result.swapped_result.as_deref();
    let fault = |result: &CaseResult| result.main_fault().map(Fault::name);
    let reason = result.outcome.failure().or(swapped.and_then(|result| result.outcome.failure()));
    let points = result.outcome.answer().and_then(|judgement| judgement.points.as_ref());
    [
        vec![name.cell(), fault(result).cell(), gap.cell(), reason.cell()],
        finding_cells(said, truth, result.grade_in_both_orders()),
        vec![
            points.map(|score| score.missed).cell(),
            points.map(|score| score.false_points).cell(),
            swapped.and_then(fault).cell(),
            said_swapped.cell(),
        ],
    ]
    .concat()
}
