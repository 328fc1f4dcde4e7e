//! Plain SVG, for drawings that are not charts.

use super::words;

/// An SVG image on a white ground, built an element at a time.
#[derive(Debug, Clone)]
pub struct Svg {
    text: String,
}

/// Text with nothing in it that XML or HTML would read as markup.
pub(super) fn escape(text: &str) -> String {
    words::label(text, usize::MAX)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Text broken at spaces into lines of at most `width` characters.
pub(super) fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| words::label(word, width)) {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                line.extend([" ", &word])
            }
            _ => lines.push(word),
        }
    }
    lines
}

impl Svg {
    /// An empty image of this size in pixels.
    pub fn new(width: f64, height: f64) -> Self {
        let size = format!(r#"width="{width}" height="{height}""#);
        let open = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        );
        Self { text: format!("{open}\n<rect {size} fill=\"white\"/>\n") }
    }

    /// Adds markup as it is. A user's text goes through [`text`](Self::text) instead.
    pub fn markup(&mut self, markup: &str) {
        self.text.extend([markup, "\n"]);
    }

    /// Adds a line of text whose baseline starts at `[x, y]`.
    pub fn text(&mut self, [x, y]: [f64; 2], size: f64, text: &str) {
        self.markup(&format!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}">{}</text>"#,
            escape(text)
        ));
    }

    /// Adds an ellipse, in pixels, whose axis `a` is along the unit `direction` of a plane in which
    /// y points up. `paint` is its other attributes, as markup.
    pub fn ellipse(
        &mut self,
        [x, y]: [f64; 2],
        [a, b]: [f64; 2],
        direction: [f64; 2],
        paint: &str,
    ) {
        let [cos, sin] = direction;
        let turn = format!("matrix({cos:.6} {:.6} {sin:.6} {cos:.6} {x:.2} {y:.2})", -sin);
        self.markup(&format!(r#"<ellipse rx="{a:.2}" ry="{b:.2}" transform="{turn}" {paint}/>"#));
    }

    /// Adds text wrapped to about `width` pixels.
    pub fn paragraph(&mut self, [x, y]: [f64; 2], size: f64, width: f64, text: &str) {
        for (line, row) in wrap(text, ((width / (0.58 * size)) as usize).max(2)).iter().zip(0..) {
            self.text([x, y + 1.35 * size * f64::from(row)], size, line);
        }
    }

    /// The finished image.
    pub fn finish(self) -> String {
        self.text + "</svg>\n"
    }
}
