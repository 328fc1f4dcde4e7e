//! Wrong yes-or-no answers by family, with the defects apart from rounding.

use ellipse_lab::format::Table;
use ellipse_lab::report::words::count;
use ellipse_lab::study::{Count, Results};
use serde::Deserialize;

use crate::catalogue::Setting;
use crate::crossed::crossed;

pub const FILE: &str = "verdicts.csv";

/// What the cells of [`by_family`] say.
pub const KEY: &str = "Each cell counts the defects in bold, and then in brackets the wrong \
    answers that rounding explains. A pair with no answer is a defect.";

/// How one solver did on one family.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Verdicts {
    pub solver: String,
    pub setting: Setting,
    pub family: String,
    pub pairs: u64,
    /// Wrong answers that rounding does not explain, and failures to answer.
    pub defects: u64,
    pub failed: u64,
    pub rounding: u64,
}

/// A row for each solver and family of a study.
pub fn rows(results: &Results, setting: Setting) -> Vec<Verdicts> {
    let mut rows = Vec::new();
    for solver in results.solvers() {
        for (family, tally) in results.tallies(solver) {
            let counts = tally.total().counts;
            rows.push(Verdicts {
                solver: solver.to_owned(),
                setting,
                family: family.to_owned(),
                pairs: counts[Count::Pairs],
                defects: counts[Count::VerdictDefects] + counts[Count::Failed],
                failed: counts[Count::Failed],
                rounding: counts.wrong_verdicts().count - counts[Count::VerdictDefects],
            });
        }
    }
    rows
}

/// The sum of a `column` over one solver's rows.
pub fn total(
    rows: &[Verdicts],
    solver: &str,
    setting: Setting,
    column: impl Fn(&Verdicts) -> u64,
) -> u64 {
    rows.iter().filter(|row| row.solver == solver && row.setting == setting).map(column).sum()
}

/// A column for each solver at `setting`, and a row for each family.
pub fn by_family(rows: &[Verdicts], setting: Setting) -> Table {
    let cell = |row: &Verdicts| {
        let defects =
            if row.defects > 0 { format!("**{}**", count(row.defects)) } else { "0".to_owned() };
        if row.rounding > 0 { format!("{defects} ({})", count(row.rounding)) } else { defects }
    };
    let cells = rows.iter().filter(|row| row.setting == setting);
    crossed(cells.map(|row| (&*row.solver, &*row.family, cell(row))))
}

pub fn csv(rows: &[Verdicts]) -> Table {
    let mut table =
        Table::new(["solver", "setting", "family", "pairs", "defects", "failed", "rounding"]);
    for Verdicts { solver, setting, family, pairs, defects, failed, rounding } in rows {
        table.push(&[solver, &setting.name(), family, pairs, defects, failed, rounding]);
    }
    table
}
