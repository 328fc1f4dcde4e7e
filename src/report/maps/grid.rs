//! Pixel maps in labelled rows and columns.

use super::{INK, MARGIN, Raster, headed, rectangle, wrap, write};
use crate::report::html::data_url;
use crate::report::{Colour, ReportError, Svg};
use crate::shape::Pair;

const SIDE: f64 = 170.0;
const PITCH: [f64; 2] = [SIDE + 8.0, SIDE + 26.0];
const LABEL_WIDTH: f64 = 150.0;

#[derive(Debug, Clone)]
struct Row {
    label: String,
    pair: Pair,
    maps: Vec<(Raster, String)>,
}

/// A figure of pixel maps, with a row for each pair and a column for each method.
///
/// ```
/// use ellipse_lab::report::{Colour, maps::{Grid, Raster}};
/// let numbers = [[0.0, 0.0, 2.0, 1.0, 1.0, 0.0], [3.0, 0.0, 1.0, 1.0, 1.0, 0.0]];
/// let pair = ellipse_lab::Pair::from_numbers(numbers)?;
/// let mut grid = Grid::new(["mine"], [(Colour(0xd55e00), "missed")]);
/// grid.row("side by side", pair, [(Raster::new(1, [Colour(0xd55e00)]), "1 wrong".to_owned())]);
/// assert!(grid.svg("Around a contact", "")?.contains("data:image/png"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Grid {
    columns: Vec<String>,
    key: Vec<(Colour, String)>,
    rows: Vec<Row>,
}

impl Grid {
    /// A grid with these column headings, and a key to the colours.
    pub fn new<'a>(
        columns: impl IntoIterator<Item = &'a str>,
        key: impl IntoIterator<Item = (Colour, &'a str)>,
    ) -> Self {
        let key = key.into_iter().map(|(colour, meaning)| (colour, meaning.to_owned())).collect();
        Self { columns: columns.into_iter().map(str::to_owned).collect(), key, rows: Vec::new() }
    }

    /// Adds a row: a label of a few words and a sketch of `pair`,
    /// then a map and its caption for each column.
    pub fn row(
        &mut self,
        label: &str,
        pair: Pair,
        maps: impl IntoIterator<Item = (Raster, String)>,
    ) {
        self.rows.push(Row { label: label.to_owned(), pair, maps: maps.into_iter().collect() });
    }

    /// The figure as one SVG, with the maps embedded as PNG.
    pub fn svg(&self, title: &str, explanation: &str) -> Result<String, ReportError> {
        let left = |column: usize| MARGIN + LABEL_WIDTH + PITCH[0] * column as f64;
        let height = 52.0 + PITCH[1] * self.rows.len() as f64;
        let (mut svg, top) =
            headed(left(self.columns.len().max(3)) + 8.0, height, title, explanation);
        let mut x = MARGIN;
        for (colour, meaning) in &self.key {
            rectangle(
                &mut svg,
                [x, top + 2.0],
                [14.0; 2],
                &format!(r##"fill="{colour}" stroke="#888""##),
            );
            write(&mut svg, [x + 20.0, top + 14.0], "start", INK, meaning);
            x += 40.0 + 7.0 * meaning.chars().count() as f64;
        }
        for (column, heading) in self.columns.iter().enumerate() {
            svg.text([left(column), top + 42.0], 15.0, heading);
        }
        for (row, place) in self.rows.iter().zip(0..) {
            let y = top + 50.0 + PITCH[1] * f64::from(place);
            for (line, number) in wrap(&row.label, 20).iter().zip(0..) {
                write(&mut svg, [MARGIN, y + 13.0 + 17.0 * f64::from(number)], "start", INK, line);
            }
            sketch(&mut svg, &row.pair, [MARGIN + 66.0, y + 120.0], [132.0, 96.0]);
            for (column, (map, caption)) in row.maps.iter().enumerate() {
                let x = left(column);
                let url = data_url("map.png", &map.png()?);
                // Sharp edges suit a map that is enlarged, but would drop whole
                // rows of one that is reduced.
                let sharp = if map.side() as f64 > SIDE {
                    ""
                } else {
                    r#"style="image-rendering:pixelated""#
                };
                let place = format!(r#"x="{x}" y="{y}" width="{SIDE}" height="{SIDE}""#);
                svg.markup(&format!(r#"<image {place} {sharp} href="{url}"/>"#));
                rectangle(&mut svg, [x, y], [SIDE; 2], r##"fill="none" stroke="#888""##);
                write(&mut svg, [x, y + SIDE + 15.0], "start", INK, caption);
            }
        }
        Ok(svg.finish())
    }
}

/// The two outlines in a box of `size` about `middle`, with a dot on the second centre.
fn sketch(svg: &mut Svg, pair: &Pair, middle: [f64; 2], size: [f64; 2]) {
    let ellipses = [pair.first, pair.second];
    let [(x0, width), (y0, height)] = [0, 1].map(|axis| {
        let ends = |side: f64| {
            ellipses.map(|ellipse| ellipse.numbers()[axis] + side * ellipse.half_extents()[axis])
        };
        let low = ends(-1.0)[0].min(ends(-1.0)[1]);
        let high = ends(1.0)[0].max(ends(1.0)[1]);
        ((low + high) / 2.0, high - low)
    });
    let zoom = (size[0] / width).min(size[1] / height);
    for (ellipse, has_dot) in ellipses.into_iter().zip([false, true]) {
        let x = middle[0] + zoom * (ellipse.x() - x0);
        let y = middle[1] - zoom * (ellipse.y() - y0);
        let axes = [zoom * ellipse.a(), zoom * ellipse.b()];
        svg.ellipse([x, y], axes, ellipse.unit_direction(), r##"fill="none" stroke="#333""##);
        if has_dot {
            svg.markup(&format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2"/>"#));
        }
    }
}
