//! Draws one chart as a panel, with plotters.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::axis::Scale;
use super::{Chart, Mark};
use crate::report::svg::{TEXT, text_width};
use crate::report::{Colour, ReportError, Svg, colour_of};

/// plotters divides a font's size by 1.24, so this gives text of 12 pixels.
const FONT: (&str, f64) = ("sans-serif", 15.0);
/// The room under the plot for the labels of the ticks.
const FOOT: f64 = 24.0;

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), Box<dyn std::error::Error>>;
type Pixel = (i32, i32);

fn label_width(label: &str) -> f64 {
    text_width(label, 12.0)
}

/// `chart` with its title and the labels of its axes. `names` are all the figure's series.
pub(super) fn panel(chart: &Chart, width: f64, names: &[&str]) -> Result<Svg, ReportError> {
    let layout = Layout::of(chart, width);
    let plot = image([width, layout.height], |area| layout.draw(area, names))?;
    // Level text is easier to read than text that runs up the side, and it can wrap.
    let y_label = Svg::new(width, 0.0).captioned(&chart.y.label);
    let indent = layout.left.min(width - text_width(&chart.x.label, TEXT) - 8.0).max(0.0);
    let x_label = Svg::new(width - indent, 0.0).captioned(&chart.x.label);
    let mut foot = Svg::new(width, x_label.size()[1] + 6.0);
    foot.place([indent, 0.0], &x_label);
    Ok(y_label.above(&plot).above(&foot).titled(&chart.title))
}

/// A series' marker and name.
pub(super) fn legend_entry(name: &str, joined: bool, names: &[&str]) -> Result<Svg, ReportError> {
    image([label_width(name) + 28.0, 20.0], |area| {
        if joined {
            let colour = plotted(colour_of(name, names.iter().copied()));
            area.draw(&PathElement::new([(0, 10), (22, 10)], colour.stroke_width(2)))?;
        }
        draw_series(area, &[Some((11, 10))], name, names, false)?;
        Ok(area.draw_text(name, &text(HPos::Left), (27, 10))?)
    })
}

/// What `draw` puts on an area of this size.
fn image(size: [f64; 2], draw: impl FnOnce(&Area) -> Drawn) -> Result<Svg, ReportError> {
    let mut document = String::new();
    let pixels = (size[0] as u32, size[1] as u32);
    draw(&SVGBackend::with_string(&mut document, pixels).into_drawing_area())
        .map_err(|error| ReportError::Plot(error.to_string()))?;
    let elements = document.split_once('>').map_or("", |(_, rest)| rest);
    let mut svg = Svg::new(size[0], size[1]);
    svg.markup(&compacted(elements.trim().trim_end_matches("</svg>")));
    Ok(svg)
}

/// plotters repeats defaults and the font on every element, which doubles the file.
fn compacted(elements: &str) -> String {
    let defaults = [
        r#" opacity="1""#,
        r#" stroke-width="1""#,
        r#" stroke="none""#,
        r#" text-anchor="start""#,
        r#" font-family="sans-serif""#,
    ];
    let elements = elements.replace(&format!("\"{}\"", FONT.1 / 1.24), "\"12\"");
    defaults.iter().fold(elements, |elements, default| elements.replace(default, ""))
}

/// Where the parts of a chart go.
struct Layout<'a> {
    chart: &'a Chart,
    x: Scale,
    y: Scale,
    /// The margins beside the plot, and the height with its ticks.
    left: f64,
    right: f64,
    height: f64,
    /// Whether each row's name stands over its marks, since there is no room beside them.
    has_names_above: bool,
}

impl<'a> Layout<'a> {
    fn of(chart: &'a Chart, width: f64) -> Self {
        let plain_height = (0.58 * width).round().clamp(170.0, 230.0);
        let y = chart.y.fit(chart.points().map(|point| point[1]), plain_height / 36.0);
        let names = y.ticks.iter().map(|tick| label_width(&tick.1)).fold(0.0, f64::max);
        let note = |mark: &Mark| match mark {
            Mark::Note { text, .. } => label_width(text) + 8.0,
            _ => 0.0,
        };
        let right = chart.marks.iter().map(note).fold(16.0, f64::max);
        let has_names_above = chart.y.row_count().is_some() && names + right > 0.55 * width;
        let (left, row_height) = if has_names_above { (16.0, 34.0) } else { (names + 14.0, 20.0) };
        let height =
            chart.y.row_count().map_or(plain_height, |rows| row_height * rows as f64 + 16.0);

        let length = width - left - right;
        let mut x = chart.x.fit(chart.points().map(|point| point[0]), (length / 56.0).max(2.0));
        drop_crowded_labels(&mut x, length);
        Self { chart, x, y, left, right, height: height + FOOT, has_names_above }
    }

    fn draw(&self, area: &Area, names: &[&str]) -> Drawn {
        let mut y = self.y.clone();
        if self.has_names_above {
            y.ticks.iter_mut().for_each(|tick| tick.1.clear());
        }
        let mut plot = ChartBuilder::on(area)
            .margin_top(if self.has_names_above { 14 } else { 6 })
            .margin_right(self.right)
            .x_label_area_size(FOOT)
            .y_label_area_size(self.left)
            .build_cartesian_2d(self.x.clone(), y)?;
        plot.configure_mesh().bold_line_style(RGBColor(228, 228, 228)).label_style(FONT).draw()?;

        let to_pixel = |x: f64, y: f64| plot.backend_coord(&(x, y));
        for (row, name) in self.y.ticks.iter().filter(|_| self.has_names_above) {
            let (x, y) = to_pixel(self.x.range.start, *row);
            area.draw_text(name, &text(HPos::Left), (x + 5, y - 13))?;
        }
        let Chart { x, y, marks, .. } = self.chart;
        let pixel = |at: [f64; 2]| Some(to_pixel(x.position(at[0])?, y.position(at[1])?));
        for mark in marks {
            match mark {
                Mark::Series { name, points, joined } => {
                    let pixels: Vec<_> = points.iter().map(|&point| pixel(point)).collect();
                    draw_series(area, &pixels, name, names, *joined)?;
                }
                Mark::Span { colour, y, range, value } => {
                    let colour = plotted(*colour).mix(if value.is_some() { 1.0 } else { 0.3 });
                    let ends: Vec<_> = range.iter().filter_map(|&x| pixel([x, *y])).collect();
                    area.draw(&PathElement::new(ends, colour.stroke_width(3)))?;
                    if let Some(at) = value.and_then(|x| pixel([x, *y])) {
                        area.draw(&Circle::new(at, 4, colour.filled()))?;
                    }
                }
                Mark::Label { at, text: label } => {
                    pixel(*at).map_or(Ok(()), |at| draw_label(area, at, label))?;
                }
                Mark::Note { y: row, text: note } => {
                    if let Some((x, y)) = y.position(*row).map(|y| to_pixel(self.x.range.end, y)) {
                        area.draw_text(note, &text(HPos::Left), (x + 6, y))?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Leaves a tick without its label if that would run into the one before it.
fn drop_crowded_labels(scale: &mut Scale, length: f64) {
    let pixels_per_unit = length / (scale.range.end - scale.range.start);
    let mut taken_until = f64::NEG_INFINITY;
    for (position, label) in &mut scale.ticks {
        let (middle, half) = (*position * pixels_per_unit, label_width(label) / 2.0);
        if middle - half < taken_until {
            label.clear();
        } else {
            taken_until = middle + half;
        }
    }
}

/// A label goes to the right of its point, or to the left if it would leave the panel.
fn draw_label(area: &Area, (x, y): Pixel, label: &str) -> Drawn {
    let fits = f64::from(x + 9) + label_width(label) <= f64::from(area.dim_in_pixel().0);
    let (side, x) = if fits { (HPos::Left, x + 9) } else { (HPos::Right, x - 9) };
    Ok(area.draw_text(label, &text(side), (x, y))?)
}

fn plotted(colour: Colour) -> RGBColor {
    let [red, green, blue] = colour.rgb();
    RGBColor(red, green, blue)
}

fn text(align: HPos) -> TextStyle<'static> {
    TextStyle::from(FONT).pos(Pos::new(align, VPos::Center))
}

/// Series differ in marker as well as colour, so that one drawn over another leaves it visible.
fn draw_series(
    area: &Area,
    pixels: &[Option<Pixel>],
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
    let every = if joined { pixels.len().div_ceil(44).max(1) } else { 1 };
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
