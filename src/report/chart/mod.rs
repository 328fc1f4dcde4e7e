//! Charts, and figures made of several.

mod axis;
mod draw;

pub use axis::Axis;

use super::figure::{GUTTER, Screen};
use super::{Colour, Figure, ReportError, words};

/// A chart alone is no wider than this, so that it is legible even when a phone shrinks it.
const WIDEST: f64 = 472.0;

#[derive(Debug, Clone)]
enum Mark {
    /// A named series, joined by a line or not.
    Series { name: String, points: Vec<[f64; 2]>, joined: bool },
    /// A horizontal range, with a dot where there is a value.
    Span { colour: Colour, y: f64, range: [f64; 2], value: Option<f64> },
    /// Text beside a point.
    Label { at: [f64; 2], text: String },
    /// Text in the right margin.
    Note { y: f64, text: String },
}

/// One panel of a [`figure`].
///
/// ```
/// use ellipse_lab::report::{Axis, Chart, figure};
/// let chart = Chart::new("", Axis::log("gap"), Axis::linear("wrong").percent())
///     .line("mine", [[1e-9, 0.5], [1e-3, 0.0]]);
/// assert!(figure("Errors against the gap", "", 1, &[chart])?.starts_with("<svg"));
/// # Ok::<(), ellipse_lab::report::ReportError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Chart {
    title: String,
    x: Axis,
    y: Axis,
    marks: Vec<Mark>,
}

impl Chart {
    /// An empty chart.
    pub fn new(title: &str, x: Axis, y: Axis) -> Self {
        Self { title: words::label(title, 100), x, y, marks: Vec::new() }
    }

    fn with(mut self, mark: Mark) -> Self {
        self.marks.push(mark);
        self
    }

    /// Adds a line through `points`, named in the legend. A point that cannot be plotted breaks it.
    pub fn line(self, name: &str, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        self.with(Mark::Series {
            name: words::label(name, 48),
            points: points.into_iter().collect(),
            joined: true,
        })
    }

    /// Adds unjoined markers, named in the legend.
    pub fn dots(self, name: &str, points: impl IntoIterator<Item = [f64; 2]>) -> Self {
        self.with(Mark::Series {
            name: words::label(name, 48),
            points: points.into_iter().collect(),
            joined: false,
        })
    }

    /// Adds a horizontal range at height `y`, with a dot at `value`.
    /// Without a value it is drawn faint, as a bound.
    pub fn span(self, colour: Colour, y: f64, range: [f64; 2], value: Option<f64>) -> Self {
        self.with(Mark::Span { colour, y, range, value })
    }

    /// Adds text to the right of a point.
    pub fn label(self, at: [f64; 2], text: &str) -> Self {
        self.with(Mark::Label { at, text: words::label(text, 48) })
    }

    /// Adds text in the right margin, at height `y`.
    pub fn note(self, y: f64, text: &str) -> Self {
        self.with(Mark::Note { y, text: words::label(text, 32) })
    }

    fn points(&self) -> impl Iterator<Item = [f64; 2]> {
        self.marks.iter().flat_map(|mark| match mark {
            Mark::Series { points, .. } => points.clone(),
            Mark::Span { y, range, .. } => range.map(|x| [x, *y]).to_vec(),
            _ => Vec::new(),
        })
    }
}

/// A figure of `charts` under a title, an explanation and one legend. A monitor gets `columns`
/// charts to a row, and a phone one.
pub fn figure(
    title: &str,
    explanation: &str,
    columns: usize,
    charts: &[Chart],
) -> Result<Figure, ReportError> {
    let mut series: Vec<(&str, bool)> = Vec::new();
    for mark in charts.iter().flat_map(|chart| &chart.marks) {
        if let Mark::Series { name, joined, .. } = mark
            && series.iter().all(|(known, _)| known != name)
        {
            series.push((name, *joined));
        }
    }
    let names: Vec<&str> = series.iter().map(|entry| entry.0).collect();
    let columns = columns.clamp(1, charts.len().max(1)) as f64;
    let panels = |screen: Screen| {
        let panel = |chart: &Chart| {
            let widest = if chart.y.row_count().is_some() { 1.5 * WIDEST } else { WIDEST };
            let width = match screen {
                Screen::Wide => ((screen.width() + GUTTER) / columns - GUTTER).floor().min(widest),
                Screen::Narrow => screen.width(),
            };
            draw::panel(chart, width, &names)
        };
        Ok(vec![charts.iter().map(panel).collect::<Result<_, _>>()?])
    };
    let key = series.iter().map(|&(name, joined)| draw::legend_entry(name, joined, &names));
    Figure::drawn(title, explanation, key.collect::<Result<_, _>>()?, panels)
}
