//! Tables of numbers, coloured by their logarithm.

use super::{INK, MARGIN, escape, headed, rectangle, write};
use crate::report::{Colour, Svg};

const WIDTH: f64 = 1080.0;
const ROW_HEIGHT: f64 = 26.0;
/// Paul Tol's "YlOrBr", which darkens steadily and so reads with any colour vision.
const RAMP: [u32; 8] =
    [0xfff7bc, 0xfee391, 0xfec44f, 0xfb9a29, 0xec7014, 0xcc4c02, 0x993404, 0x662506];

/// One panel of [`heat_maps`].
#[derive(Debug, Clone)]
pub struct HeatMap {
    /// What the numbers are.
    pub title: String,
    /// The horizontal axis: its label, and a name for each column.
    pub columns: (String, Vec<String>),
    /// The vertical axis: its label, and a name for each row from the top.
    pub rows: (String, Vec<String>),
    /// The numbers, a row at a time. One that is not positive is left white.
    pub values: Vec<f64>,
    /// The numbers that get the lightest and the darkest colour. Both must be positive.
    pub range: [f64; 2],
    /// How a number is written in its cell and on the colour bar.
    pub format: fn(f64) -> String,
}

/// An SVG of `maps`, one under another, each with its colour bar.
///
/// ```
/// use ellipse_lab::report::{maps::{HeatMap, heat_maps}, words};
/// let axis = |label: &str| (label.to_owned(), vec!["1".to_owned()]);
/// let map = HeatMap {
///     title: "missed".to_owned(),
///     columns: axis("aspect"),
///     rows: axis("angle"),
///     values: vec![0.25],
///     range: [0.01, 1.0],
///     format: words::percent,
/// };
/// assert!(heat_maps("Misses", "", &[map]).contains(">25%<"));
/// ```
pub fn heat_maps(title: &str, explanation: &str, maps: &[HeatMap]) -> String {
    let (mut svg, mut top) =
        headed(WIDTH, maps.iter().map(HeatMap::height).sum(), title, explanation);
    for map in maps {
        map.draw(&mut svg, top + 30.0);
        top += map.height();
    }
    svg.finish()
}

impl HeatMap {
    fn height(&self) -> f64 {
        ROW_HEIGHT * self.rows.1.len() as f64 + 80.0
    }

    fn draw(&self, svg: &mut Svg, top: f64) {
        let left = 100.0;
        let right = WIDTH - 120.0;
        let height = ROW_HEIGHT * self.rows.1.len() as f64;
        let width = (right - left) / self.columns.1.len().max(1) as f64;
        let [low, high] = self.range.map(libm::log10);
        svg.text([left, top - 9.0], 15.0, &self.title);
        for (row, (name, values)) in
            self.rows.1.iter().zip(self.values.chunks(self.columns.1.len().max(1))).enumerate()
        {
            let y = top + ROW_HEIGHT * row as f64;
            write(svg, [left - 8.0, y + 18.0], "end", INK, name);
            for (column, &value) in values.iter().enumerate() {
                let x = left + width * column as f64;
                let level = (libm::log10(value) - low) / (high - low);
                let fill = if value > 0.0 { shade(level) } else { Colour(0xffffff) };
                rectangle(
                    svg,
                    [x, y],
                    [width, ROW_HEIGHT],
                    &format!(r##"fill="{fill}" stroke="#ddd""##),
                );
                let ink = if level > 0.65 { Colour(0xffffff) } else { INK };
                write(svg, [x + width / 2.0, y + 18.0], "middle", ink, &(self.format)(value));
            }
        }
        for (column, name) in self.columns.1.iter().enumerate() {
            write(
                svg,
                [left + width * (column as f64 + 0.5), top + height + 17.0],
                "middle",
                INK,
                name,
            );
        }
        write(svg, [(left + right) / 2.0, top + height + 37.0], "middle", INK, &self.columns.0);
        let turn = format!("translate({} {}) rotate(-90)", MARGIN + 14.0, top + height / 2.0);
        let label = escape(&self.rows.0);
        svg.markup(&format!(
            r#"<text transform="{turn}" font-size="13" text-anchor="middle">{label}</text>"#
        ));

        const BANDS: f64 = 24.0;
        for band in (0..BANDS as u32).map(f64::from) {
            let paint = format!(r#"fill="{}""#, shade(1.0 - band / (BANDS - 1.0)));
            rectangle(
                svg,
                [right + 18.0, top + height * band / BANDS],
                [16.0, height / BANDS + 0.5],
                &paint,
            );
        }
        let middle = libm::exp10((low + high) / 2.0);
        for (level, value) in [(0.0, self.range[0]), (0.5, middle), (1.0, self.range[1])] {
            write(
                svg,
                [right + 40.0, top + height * (1.0 - level) + 5.0],
                "start",
                INK,
                &(self.format)(value),
            );
        }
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
