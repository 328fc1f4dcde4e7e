//! The heat maps of defects, by entry and family.

use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::words;

use crate::entry::Question;
use crate::measure::{Measured, Row};

/// One panel for each question that some entry answers.
pub fn defects(measured: &Measured) -> ellipse_lab::report::Figure {
    let panels = Question::ALL.into_iter().filter_map(|question| panel(measured, question));
    heat_maps(
        "The share of each family's inputs with a defect",
        "An empty cell had no defect. Rounding is not counted. The ordinary families come first.",
        &panels.collect::<Vec<_>>(),
    )
}

fn panel(measured: &Measured, question: Question) -> Option<HeatMap> {
    let rows = measured.ranked(question);
    let families = rows.first()?.scores.iter().map(|(family, _)| family.clone());
    let name = |row: &&Row| match row.entry.is_ours() {
        true => format!("{} (ours)", row.entry.name),
        false => row.entry.name.to_owned(),
    };
    let scores = rows.iter().flat_map(|row| &row.scores);
    Some(HeatMap {
        title: question.words().to_owned(),
        columns: ("family".to_owned(), families.collect()),
        rows: ("entry".to_owned(), rows.iter().map(name).collect()),
        values: scores.map(|(_, score)| score.share()).collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    })
}
