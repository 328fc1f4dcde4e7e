//! The CSV files. They hold all that was measured, so the page can be written again from them.

use ellipse_lab::format::Table;

use crate::entry::Question;
use crate::measure::Measured;

pub fn defects(measured: &Measured) -> Table {
    let mut table = Table::new([
        "solver",
        "question",
        "family",
        "scored",
        "not_scored",
        "defects",
        "gross",
        "failed",
        "rounding",
        "worst_gap",
        "worst_ulps",
        "first_defect",
        "strict_defects",
    ]);
    for row in &measured.rows {
        for (family, score) in &row.scores {
            table.push(&[
                &row.entry.name,
                &row.entry.question.name(),
                family,
                &score.scored,
                &score.not_scored,
                &score.defects,
                &score.gross,
                &score.failed,
                &score.rounding,
                &score.worst_gap,
                &score.worst_ulps,
                &score.first_defect,
                &(row.entry.question == Question::Roots).then_some(score.strict_defects),
            ]);
        }
    }
    table
}

pub fn entries(measured: &Measured) -> Table {
    let mut table = Table::new(["solver", "question", "library", "version", "ns", "ratio"]);
    for row in &measured.rows {
        table.push(&[
            &row.entry.name,
            &row.entry.question.name(),
            &row.library.name,
            &row.version,
            &row.speed.nanoseconds,
            &row.speed.ratio,
        ]);
    }
    table
}

pub fn simplest(measured: &Measured) -> Table {
    let mut table = Table::new(["solver", "question", "search", "input", "said", "truth", "grade"]);
    for row in &measured.rows {
        let defect = row.search.defect.as_ref();
        let input = defect.map(|defect| {
            defect.numbers.iter().map(|number| format!("{number:?}")).collect::<Vec<_>>().join(" ")
        });
        table.push(&[
            &row.entry.name,
            &row.entry.question.name(),
            &row.search.account,
            &input,
            &defect.map(|defect| &defect.said),
            &defect.map(|defect| &defect.truth),
            &defect.map(|defect| &defect.grade),
        ]);
    }
    table
}
