//! Tables of numbers, coloured by their logarithm.

use std::convert::Infallible;
use std::ops::Range;

use crate::report::svg::{text_width, wrap};
use crate::report::{Colour, Figure, Svg, words};

/// The size of the text in and around the cells, and the distance between its lines.
const TEXT: f64 = 12.0;
const LINE: f64 = 14.0;
const PADDING: f64 = 6.0;
const WIDEST_CELL: f64 = 110.0;
/// The most characters of a row's or a column's name that are shown.
const LONGEST_NAME: usize = 40;
/// Paul Tol's "YlOrBr", which darkens steadily and so reads with any colour vision.
const RAMP: [u32; 8] =
    [0xfff7bc, 0xfee391, 0xfec44f, 0xfb9a29, 0xec7014, 0xcc4c02, 0x993404, 0x662506];
const GREY: Colour = Colour(0xe8e8e8);

/// One panel of [`heat_maps`].
#[derive(Debug, Clone)]
pub struct HeatMap {
    /// What the numbers are.
    pub title: String,
    /// The horizontal axis: its label, and a name for each column.
    pub columns: (String, Vec<String>),
    /// The vertical axis: its label, and a name for each row from the top.
    pub rows: (String, Vec<String>),
    /// The numbers, a row at a time. A 0 is left empty, and a NaN is grey and says "no data".
    pub values: Vec<f64>,
    /// The numbers that get the lightest and the darkest colour. Both must be positive.
    pub range: [f64; 2],
    /// How a number is written in its cell.
    pub format: fn(f64) -> String,
}

/// A figure of `maps`. One that is too wide for the screen is cut into parts, between its columns.
///
/// ```
/// use ellipse_lab::report::{maps::{HeatMap, heat_maps}, words};
/// let map = HeatMap {
///     title: "missed".to_owned(),
///     columns: ("aspect".to_owned(), ["1", "2", "3"].map(String::from).to_vec()),
///     rows: ("angle".to_owned(), vec!["90".to_owned()]),
///     values: vec![0.0, 0.25, f64::NAN],
///     range: [0.01, 1.0],
///     format: words::percent,
/// };
/// let svg = heat_maps("Misses", "", &[map]);
/// assert!(svg.contains(">25%<") && svg.contains(">no data<"));
/// assert!(!svg.contains(">0%<") && !svg.contains("NaN"));
/// ```
pub fn heat_maps(title: &str, explanation: &str, maps: &[HeatMap]) -> Figure {
    annotated_heat_maps(title, explanation, maps, &|_| Cell { why_no_value: "no data", mark: "" })
}

/// What a cell shows beside its number.
pub(crate) struct Cell {
    /// What a NaN means.
    pub why_no_value: &'static str,
    /// It follows the number.
    pub mark: &'static str,
}

/// The same, where `cell` says more of a value, given its place among its map's values.
pub(crate) fn annotated_heat_maps(
    title: &str,
    explanation: &str,
    maps: &[HeatMap],
    cell: &dyn Fn(usize) -> Cell,
) -> Figure {
    let Ok(figure) = Figure::drawn(title, explanation, Vec::new(), |screen| {
        let parts = |map| Layout::of(map, cell, screen.width()).parts();
        Ok::<_, Infallible>(maps.iter().map(parts).collect())
    });
    figure
}

/// A map's text, and the sizes at which it fits.
struct Layout<'a> {
    map: &'a HeatMap,
    /// What each cell says.
    texts: Vec<String>,
    /// The room for the rows' names.
    left: f64,
    column_width: f64,
    columns_in_a_part: usize,
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>) -> f64 {
    let width = |text| text_width(&words::label(text, LONGEST_NAME), TEXT);
    texts.map(width).fold(0.0, f64::max) + PADDING
}

fn lines_of(name: &str, width: f64) -> Vec<String> {
    wrap(&words::label(name, LONGEST_NAME), TEXT, width - PADDING + 1.0)
}

impl<'a> Layout<'a> {
    fn of(map: &'a HeatMap, cell: &dyn Fn(usize) -> Cell, width: f64) -> Self {
        let text = |(place, &value): (usize, &f64)| match value {
            0.0 => String::new(),
            _ if value.is_nan() => cell(place).why_no_value.to_owned(),
            _ => (map.format)(value) + cell(place).mark,
        };
        let texts: Vec<String> = map.values.iter().enumerate().map(text).collect();
        let left = widest(map.rows.1.iter().map(String::as_str)).min(0.34 * width).ceil();
        let pieces = map.columns.1.iter().flat_map(|name| name.split_inclusive([' ', '-']));
        let least = widest(pieces.map(str::trim).chain(texts.iter().map(String::as_str)));
        let room = width - left;
        let columns = map.columns.1.len().max(1);
        let parts = columns.div_ceil(((room / least) as usize).max(1));
        let columns_in_a_part = columns.div_ceil(parts);
        let column_width = (room / columns_in_a_part as f64).min(WIDEST_CELL.max(least)).floor();
        Self { map, texts, left, column_width, columns_in_a_part }
    }

    fn parts(&self) -> Vec<Svg> {
        let HeatMap { title, columns: (across, names), rows: (down, _), .. } = self.map;
        let axes = [("Rows", down), ("Columns", across)].into_iter();
        let axes = axes.filter(|(_, label)| !label.is_empty());
        let axes: Vec<String> = axes.map(|(axis, label)| format!("{axis}: {label}.")).collect();
        let part = |first: usize| {
            let columns = first..(first + self.columns_in_a_part).min(names.len());
            let rows = (0..self.map.rows.1.len()).map(|row| self.row(row, columns.clone()));
            let table = rows.fold(self.headings(columns.clone()), |table, row| table.above(&row));
            let width = self.left + self.column_width * self.columns_in_a_part as f64;
            let heading = Svg::new(width.max(Figure::PANEL_WIDTH), 0.0);
            match first {
                0 => heading.captioned(&axes.join(" ")).titled(title).above(&table),
                _ => heading.captioned("The same map, continued:").above(&table),
            }
        };
        (0..names.len()).step_by(self.columns_in_a_part).map(part).collect()
    }

    fn middle_of(&self, place: usize) -> f64 {
        self.left + self.column_width * (place as f64 + 0.5)
    }

    fn headings(&self, columns: Range<usize>) -> Svg {
        let names = self.map.columns.1[columns].iter();
        let names: Vec<Vec<String>> = names.map(|name| lines_of(name, self.column_width)).collect();
        let height = LINE * names.iter().map(Vec::len).max().unwrap_or(0) as f64 + PADDING;
        let mut svg = Svg::new(self.left + self.column_width * names.len() as f64, height);
        for (place, lines) in names.iter().enumerate() {
            for (line, from_foot) in lines.iter().rev().zip(0..) {
                let y = height - 5.0 - LINE * f64::from(from_foot);
                svg.anchored_text([self.middle_of(place), y], "middle", Colour::BLACK, line);
            }
        }
        svg
    }

    fn row(&self, row: usize, columns: Range<usize>) -> Svg {
        let name = lines_of(&self.map.rows.1[row], self.left);
        let height = LINE * name.len().max(1) as f64 + 8.0;
        let mut svg = Svg::new(0.0, height);
        for (line, number) in name.iter().zip(1..) {
            let end = [self.left - PADDING, LINE * f64::from(number) + 1.0];
            svg.anchored_text(end, "end", Colour::BLACK, line);
        }
        let [low, high] = self.map.range.map(libm::log10);
        for (place, column) in columns.enumerate() {
            let index = row * self.map.columns.1.len() + column;
            let Some(&value) = self.map.values.get(index) else { continue };
            let level = (libm::log10(value) - low) / (high - low);
            let fill = match value {
                _ if value.is_nan() => GREY,
                _ if value > 0.0 => shade(level),
                _ => Colour::WHITE,
            };
            let middle = self.middle_of(place);
            let paint = format!(r##"fill="{fill}" stroke="#ccc""##);
            let corner = [middle - self.column_width / 2.0, 0.0];
            svg.rectangle(corner, [self.column_width, height], &paint);
            if value != 0.0 {
                let ink = if level > 0.65 { Colour::WHITE } else { Colour::BLACK };
                svg.anchored_text([middle, height / 2.0 + 4.0], "middle", ink, &self.texts[index]);
            }
        }
        svg
    }
}

/// The ramp's colour at `level`, from 0 to 1.
fn shade(level: f64) -> Colour {
    let place = level.clamp(0.0, 1.0) * (RAMP.len() - 1) as f64;
    let below = (place as usize).min(RAMP.len() - 2);
    let [from, to] = [below, below + 1].map(|stop| Colour(RAMP[stop]).rgb().map(f64::from));
    let [red, green, blue] =
        [0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * (place - below as f64)).round() as u8);
    Colour(u32::from_be_bytes([0, red, green, blue]))
}
