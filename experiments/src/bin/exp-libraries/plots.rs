//! The leaderboard as bars, and the heat maps of defects by family.

use ellipse_lab::report::maps::{HeatMap, heat_maps};
use ellipse_lab::report::{Figure, Svg, words};

use crate::entry::Question;
use crate::measure::{Measured, Row};
use crate::score::Rule;

/// A panel's sizes, in pixels. Three panels fit across a monitor.
const WIDTH: f64 = 288.0;
const ROW_HEIGHT: f64 = 18.0;
const NAME_WIDTH: f64 = 116.0;
const LONGEST_BAR: f64 = 128.0;
const SHORTEST_BAR: f64 = 3.0;
const TEXT: f64 = 12.0;

const DARK: &str = r##"fill="#882255""##;
const LIGHT: &str = r##"fill="#e69f00""##;

/// The entries for one question, judged by one rule.
struct Panel<'a> {
    title: String,
    rule: Rule,
    rows: Vec<&'a Row>,
}

fn panels(measured: &Measured) -> Vec<Panel<'_>> {
    let mut panels = Vec::new();
    for question in Question::ALL {
        for &rule in Rule::all_for(question) {
            let title = match (question, rule) {
                (_, Rule::Strict) => "Defects in roots, strict rule".to_owned(),
                (Question::Roots, _) => "Defects in roots, lenient rule".to_owned(),
                _ => format!("Defects in the {}", question.words()),
            };
            panels.push(Panel { title, rule, rows: measured.ranked(question) });
        }
    }
    panels.retain(|panel| !panel.rows.is_empty());
    panels
}

/// An entry's name, and whose it is where the name does not say.
fn label(row: &Row) -> String {
    match (row.entry.name, row.library.name) {
        (name, _) if row.entry.is_ours() => format!("{name} (ours)"),
        (name, library) if !name.starts_with(library) => format!("{name} ({library})"),
        (name, _) => name.to_owned(),
    }
}

/// A bar for each entry's share of defects. All panels have one scale.
pub fn leaderboard(measured: &Measured) -> Figure {
    let panels = panels(measured);
    let shares = panels.iter().flat_map(|it| it.rows.iter().map(|row| row.all().share(it.rule)));
    let largest = shares.fold(0.0, f64::max);
    Figure::new(
        "How often does each entry have a defect?",
        "A bar is the share of the test inputs with a defect. Most inputs are built to be hard. \
         An orange bar has defects only on those, and a purple bar on ordinary inputs too. For \
         roots, the strict rule also checks the last digits.",
        panels.iter().map(|panel| bars(panel, largest)),
    )
}

fn bars(Panel { title, rule, rows }: &Panel, largest: f64) -> Svg {
    let mut svg = Svg::new(WIDTH, ROW_HEIGHT * rows.len() as f64 + 4.0);
    for (row, place) in rows.iter().zip(0..) {
        let top = ROW_HEIGHT * f64::from(place);
        let baseline = top + TEXT + 1.0;
        svg.text([0.0, baseline], TEXT, &label(row));
        let share = row.all().share(*rule);
        if share > 0.0 {
            let length = (LONGEST_BAR * share / largest).max(SHORTEST_BAR);
            let paint = if row.ordinary().share(*rule) > 0.0 { DARK } else { LIGHT };
            svg.rectangle([NAME_WIDTH, top + 3.0], [length, TEXT], paint);
            svg.text([NAME_WIDTH + length + 5.0, baseline], TEXT, &words::percent(share));
        } else {
            let found = if row.search.defect.is_some() { "only in a search" } else { "none" };
            svg.text([NAME_WIDTH, baseline], TEXT, found);
        }
    }
    svg.titled(title)
}

/// The entries that have defects, by family. `None` if no entry has any.
pub fn by_family(measured: &Measured) -> Option<Figure> {
    let maps: Vec<HeatMap> = panels(measured).into_iter().filter_map(heat_map).collect();
    let explanation = "Each cell is the share of a family's inputs on which the entry has a \
                       defect. An empty cell means none. Entries with no defect are left out.";
    (!maps.is_empty()).then(|| heat_maps("Which families cause the defects?", explanation, &maps))
}

fn heat_map(Panel { title, rule, mut rows }: Panel) -> Option<HeatMap> {
    rows.retain(|row| row.all().share(rule) > 0.0);
    let families = &rows.first()?.scores;
    let shares = |place: usize| rows.iter().map(move |row| row.scores[place].1.share(rule));
    Some(HeatMap {
        title,
        columns: (String::new(), rows.iter().map(|row| row.entry.name.to_owned()).collect()),
        rows: (String::new(), families.iter().map(|(family, _)| family.clone()).collect()),
        values: (0..families.len()).flat_map(shares).collect(),
        range: [1e-4, 1.0],
        format: words::percent,
    })
}
