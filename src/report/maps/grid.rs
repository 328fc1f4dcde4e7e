//! Pixel maps in labelled rows and columns.

use super::Raster;
use crate::report::figure::{GUTTER, Screen};
use crate::report::html::data_url;
use crate::report::svg::{TEXT, TITLE, text_width, wrap};
use crate::report::{Colour, Figure, ReportError, Svg};
use crate::shape::Pair;

/// The side of a map in pixels: three of the least fit a phone's row.
const LEAST_SIDE: f64 = 112.0;
const GREATEST_SIDE: f64 = 170.0;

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

    /// Adds a row: a heading and a sketch of `pair`,
    /// then a map and its caption for each column.
    pub fn row(
        &mut self,
        label: &str,
        pair: Pair,
        maps: impl IntoIterator<Item = (Raster, String)>,
    ) {
        self.rows.push(Row { label: label.to_owned(), pair, maps: maps.into_iter().collect() });
    }

    /// The figure, with the maps embedded as PNG. For a thumbnail, each row's panels are its
    /// heading, its sketch and then its maps.
    pub fn svg(&self, title: &str, explanation: &str) -> Result<Figure, ReportError> {
        let key = self.key.iter().map(|(colour, meaning)| {
            let mut entry = Svg::new(text_width(meaning, TEXT) + 22.0, 20.0);
            entry.rectangle([0.0, 3.0], [14.0; 2], &format!(r##"fill="{colour}" stroke="#888""##));
            entry.text([19.0, 15.0], TEXT, meaning);
            entry
        });
        Figure::drawn(title, explanation, key.collect(), |screen| {
            self.rows.iter().map(|row| self.panels(row, screen)).collect()
        })
    }

    fn panels(&self, row: &Row, screen: Screen) -> Result<Vec<Svg>, ReportError> {
        let in_one_row = (screen.width() + GUTTER) / (self.columns.len() + 1) as f64 - GUTTER;
        let side = match screen {
            Screen::Wide if in_one_row < LEAST_SIDE => GREATEST_SIDE,
            _ => in_one_row.floor().clamp(LEAST_SIDE, GREATEST_SIDE),
        };
        // Every name gets the room of the longest, so that the maps of a row are level.
        let lines = self.columns.iter().map(|name| wrap(name, TEXT, side).len()).max().unwrap_or(1);
        let named = |name: &str, square: &Svg| {
            let mut heading = Svg::new(side, 18.0 * lines as f64);
            heading.paragraph([0.0, TEXT], TEXT, side, name);
            heading.above(square)
        };
        let mut panels = vec![
            Svg::new(screen.width(), 0.0).with_text(&row.label, TITLE),
            named("the pair", &sketch(&row.pair, side)),
        ];
        for (name, (map, caption)) in self.columns.iter().zip(&row.maps) {
            panels.push(named(name, &square(map, side)?).captioned(caption));
        }
        Ok(panels)
    }
}

fn square(map: &Raster, side: f64) -> Result<Svg, ReportError> {
    let url = data_url("image/png", &map.png()?);
    // Sharp edges suit a map that is enlarged, but would drop whole rows of one that is reduced.
    let sharp = if map.side() as f64 > side { "" } else { r#"style="image-rendering:pixelated""# };
    let mut svg = Svg::new(side, side);
    svg.markup(&format!(r#"<image width="{side}" height="{side}" {sharp} href="{url}"/>"#));
    svg.rectangle([0.0; 2], [side; 2], r##"fill="none" stroke="#888""##);
    Ok(svg)
}

/// The two outlines, with a dot on the second centre.
fn sketch(pair: &Pair, side: f64) -> Svg {
    let ellipses = [pair.first, pair.second];
    let [(x0, width), (y0, height)] = [0, 1].map(|axis| {
        let ends = |side: f64| {
            ellipses.map(|ellipse| ellipse.numbers()[axis] + side * ellipse.half_extents()[axis])
        };
        let low = ends(-1.0)[0].min(ends(-1.0)[1]);
        let high = ends(1.0)[0].max(ends(1.0)[1]);
        ((low + high) / 2.0, high - low)
    });
    let zoom = 0.85 * side / width.max(height);
    let mut svg = Svg::new(side, side);
    for (ellipse, has_dot) in ellipses.into_iter().zip([false, true]) {
        let x = side / 2.0 + zoom * (ellipse.x() - x0);
        let y = side / 2.0 - zoom * (ellipse.y() - y0);
        let axes = [zoom * ellipse.a(), zoom * ellipse.b()];
        svg.ellipse([x, y], axes, ellipse.unit_direction(), r##"fill="none" stroke="#333""##);
        if has_dot {
            svg.markup(&format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="2"/>"#));
        }
    }
    svg
}
