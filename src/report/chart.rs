//! Charts, and figures made of several.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Axis, Colour, ReportError, colour_of, words};

const WIDTH: u32 = 1080;
/// A generous width of a character, since no font is at hand to measure.
const CHARACTER: usize = 8;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn std::error::Error>>;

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
        Self { title: words::label(title, 48), x, y, marks: Vec::new() }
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

    fn note_width(&self) -> usize {
        self.marks
            .iter()
            .map(
                |mark| {
                    if let Mark::Note { text, .. } = mark { text.chars().count() * 7 } else { 0 }
                },
            )
            .max()
            .unwrap_or(0)
    }

    fn draw(&self, area: &Area, names: &[&str], note_width: usize) -> Drawn {
        let (width, height) = area.dim_in_pixel();
        let y = self.y.fit(self.points().map(|point| point[1]), f64::from(height) / 50.0);
        let label_width = y.ticks.iter().map(|tick| tick.1.chars().count()).max().unwrap_or(0) * 7;
        let left = (label_width + if self.y.label.is_empty() { 14 } else { 40 }) as u32;
        let x = self.x.fit(
            self.points().map(|point| point[0]),
            f64::from(width.saturating_sub(left + note_width as u32)) / 62.0,
        );
        area.draw_text(&self.title, &text(17, HPos::Left), (left as i32 + 8, 14))?;
        let right = x.range.end;
        let mut chart = ChartBuilder::on(area)
            .margin(8)
            .margin_top(if self.title.is_empty() { 8 } else { 28 })
            .margin_right(note_width as u32 + 22)
            .x_label_area_size(42)
            .y_label_area_size(left)
            .build_cartesian_2d(x, y)?;
        let mut mesh = chart.configure_mesh();
        mesh.bold_line_style(RGBColor(228, 228, 228))
            .label_style(("sans-serif", 14))
            .axis_desc_style(("sans-serif", 15));
        mesh.x_desc(&self.x.label).y_desc(&self.y.label).draw()?;

        let (base_x, base_y) = area.get_base_pixel();
        let to_pixel =
            |at: (f64, f64)| Some(chart.backend_coord(&at)).map(|(x, y)| (x - base_x, y - base_y));
        let pixel = |[x, y]: [f64; 2]| to_pixel((self.x.position(x)?, self.y.position(y)?));
        for mark in &self.marks {
            match mark {
                Mark::Series { name, points, joined } => {
                    let pixels: Vec<_> = points.iter().map(|&point| pixel(point)).collect();
                    draw_series(area, &pixels, name, names, *joined)?;
                }
                Mark::Span { colour, y, range, value } => {
                    let colour = plotted(*colour).mix(if value.is_some() { 1.0 } else { 0.3 });
                    let ends: Vec<_> = range.iter().filter_map(|&x| pixel([x, *y])).collect();
                    area.draw(&PathElement::new(ends, colour.stroke_width(3)))?;
                    value
                        .and_then(|x| pixel([x, *y]))
                        .map_or(Ok(()), |at| area.draw(&Circle::new(at, 4, colour.filled())))?;
                }
                Mark::Label { at, text: label } => pixel(*at).map_or(Ok(()), |(x, y)| {
                    area.draw_text(label, &text(14, HPos::Left), (x + 9, y))
                })?,
                Mark::Note { y, text: note } => {
                    let at = self.y.position(*y).and_then(|y| to_pixel((right, y)));
                    at.map_or(Ok(()), |(x, y)| {
                        area.draw_text(note, &text(14, HPos::Left), (x + 6, y))
                    })?;
                }
            }
        }
        Ok(())
    }
}

fn plotted(colour: Colour) -> RGBColor {
    let [red, green, blue] = colour.rgb();
    RGBColor(red, green, blue)
}

fn text(size: u32, align: HPos) -> TextStyle<'static> {
    TextStyle::from(("sans-serif", size)).pos(Pos::new(align, VPos::Center))
}

/// Series differ in marker as well as colour, so that one drawn over another leaves it visible.
fn draw_series(
    area: &Area,
    pixels: &[Option<(i32, i32)>],
    name: &str,
    names: &[&str],
    joined: bool,
) -> Drawn {
    let colour = plotted(colour_of(name, names.iter().copied()));
    for run in pixels.split(Option::is_none).filter(|run| joined && run.len() > 1) {
        area.draw(&PathElement::new(
            run.iter().flatten().copied().collect::<Vec<_>>(),
            colour.stroke_width(2),
        ))?;
    }
    let every = if joined { pixels.len().div_ceil(48).max(1) } else { 1 };
    for &(x, y) in pixels.iter().step_by(every).flatten() {
        match names.iter().position(|other| *other == name).unwrap_or(0) % 4 {
            0 => area.draw(&Circle::new((x, y), 3, colour.filled())),
            1 => {
                area.draw(&Rectangle::new([(x - 4, y - 4), (x + 4, y + 4)], colour.stroke_width(1)))
            }
            2 => area.draw(&TriangleMarker::new((x, y), 4, colour.filled())),
            _ => area.draw(&Circle::new((x, y), 5, colour.stroke_width(1))),
        }?;
    }
    Ok(())
}

/// An SVG of `charts` in rows of `columns`, under a title, a line of explanation and one legend.
pub fn figure(
    title: &str,
    explanation: &str,
    columns: usize,
    charts: &[Chart],
) -> Result<String, ReportError> {
    let mut svg = String::new();
    draw_figure(&mut svg, title, explanation, columns.clamp(1, charts.len().max(1)), charts)
        .map_err(|error| ReportError::Plot(error.to_string()))?;
    Ok(compacted(&svg))
}

/// plotters repeats defaults and the font on every element, which doubles the file.
fn compacted(svg: &str) -> String {
    const FONT: &str = r#" font-family="sans-serif""#;
    let defaults = [
        r#" opacity="1""#,
        r#" stroke-width="1""#,
        r#" stroke="none""#,
        r#" text-anchor="start""#,
        FONT,
    ];
    let svg = defaults.iter().fold(svg.to_owned(), |svg, default| svg.replace(default, ""));
    let sizes = [14u32, 15, 17, 22].map(|size| f64::from(size) / 1.24);
    let svg = sizes
        .iter()
        .fold(svg, |svg, size| svg.replace(&format!("\"{size}\""), &format!("\"{size:.1}\"")));
    svg.replacen("<svg", &format!("<svg{FONT}"), 1)
}

fn draw_figure(
    svg: &mut String,
    title: &str,
    explanation: &str,
    columns: usize,
    charts: &[Chart],
) -> Drawn {
    let mut legend: Vec<(&str, bool)> = Vec::new();
    for mark in charts.iter().flat_map(|chart| &chart.marks) {
        if let Mark::Series { name, joined, .. } = mark
            && legend.iter().all(|(known, _)| known != name)
        {
            legend.push((name, *joined));
        }
    }
    let names: Vec<&str> = legend.iter().map(|entry| entry.0).collect();
    let explanation = super::svg::wrap(explanation, 145);
    let mut x = 16;
    let mut y = 48 + 18 * explanation.len() as i32;
    let mut places = Vec::new();
    for name in &names {
        let width = (name.chars().count() * CHARACTER + 46) as i32;
        if x + width > WIDTH as i32 {
            x = 16;
            y += 20;
        }
        places.push((x, y));
        x += width;
    }
    let top = y + if names.is_empty() { -8 } else { 14 };
    let plain_height = if columns == 1 { 440 } else { 330 - 20 * columns.min(4) };
    let height = charts
        .iter()
        .map(|chart| chart.y.row_count().map_or(plain_height, |rows| 18 * rows + 86))
        .max()
        .unwrap_or(0);
    let rows = charts.len().div_ceil(columns).max(1);

    let root = SVGBackend::with_string(svg, (WIDTH, top as u32 + (rows * height) as u32 + 4))
        .into_drawing_area();
    root.fill(&WHITE)?;
    root.draw_text(&words::label(title, 100), &text(22, HPos::Left), (16, 20))?;
    for (line, row) in explanation.iter().zip(0..) {
        root.draw_text(
            line,
            &text(15, HPos::Left).color(&RGBColor(80, 80, 80)),
            (16, 44 + 18 * row),
        )?;
    }
    for (&(name, joined), (x, y)) in legend.iter().zip(places) {
        if joined {
            root.draw(&PathElement::new(
                [(x, y), (x + 24, y)],
                plotted(colour_of(name, names.iter().copied())).stroke_width(2),
            ))?;
        }
        draw_series(&root, &[Some((x + 12, y))], name, &names, false)?;
        root.draw_text(name, &text(15, HPos::Left), (x + 30, y))?;
    }
    let note_width = charts.iter().map(Chart::note_width).max().unwrap_or(0);
    for (chart, area) in
        charts.iter().zip(root.split_vertically(top).1.split_evenly((rows, columns)))
    {
        chart.draw(&area, &names, note_width)?;
    }
    Ok(root.present()?)
}
