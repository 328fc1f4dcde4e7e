//! Plain SVG, for drawings that are not charts.

use super::{Colour, words};

/// The size of ordinary text, in pixels. It is the least that reads well on a phone.
pub(super) const TEXT: f64 = 13.0;
/// The size of a panel's title.
pub(super) const TITLE: f64 = 15.0;
/// The distance between lines, as a multiple of the text's size.
const LINE: f64 = 1.35;

/// An SVG image, or one panel of a [`Figure`](super::Figure), built an element at a time.
#[derive(Debug, Clone, PartialEq)]
pub struct Svg {
    width: f64,
    height: f64,
    elements: String,
}

/// A generous width for `text`, since no font is at hand to measure.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    0.56 * size * text.chars().count() as f64
}

/// Text with nothing in it that XML or HTML would read as markup.
pub(super) fn escape(text: &str) -> String {
    words::label(text, usize::MAX)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Text broken into lines of about `width` pixels: at spaces, and within a word that is longer than
/// a line at its hyphens.
pub(super) fn wrap(text: &str, size: f64, width: f64) -> Vec<String> {
    let most = ((width / text_width(" ", size)) as usize).max(2);
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_long = word.chars().count() > most;
        for (place, piece) in word.split_inclusive(|c| is_long && c == '-').enumerate() {
            let space = if place == 0 { " " } else { "" };
            let piece = words::label(piece, most);
            match lines.last_mut() {
                Some(line)
                    if line.chars().count() + space.len() + piece.chars().count() <= most =>
                {
                    line.extend([space, &piece]);
                }
                _ => lines.push(piece),
            }
        }
    }
    lines
}

impl Svg {
    /// An empty image of this size in pixels.
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, elements: String::new() }
    }

    /// Its width and height in pixels.
    pub(super) fn size(&self) -> [f64; 2] {
        [self.width, self.height]
    }

    /// Adds markup as it is. A user's text goes through [`text`](Self::text) instead.
    pub fn markup(&mut self, markup: &str) {
        self.elements.extend([markup, "\n"]);
    }

    /// Adds another image, with its top left corner at `[x, y]`.
    pub(super) fn place(&mut self, [x, y]: [f64; 2], other: &Self) {
        let elements = &other.elements;
        self.markup(&format!("<g transform=\"translate({x:.0} {y:.0})\">\n{elements}</g>"));
    }

    /// This image with `other` under it.
    pub(super) fn above(mut self, other: &Self) -> Self {
        self.place([0.0, self.height], other);
        Self { width: self.width.max(other.width), height: self.height + other.height, ..self }
    }

    /// This panel under a title, which is wrapped to its width.
    pub fn titled(self, title: &str) -> Self {
        Self::new(self.width, 0.0).with_text(title, TITLE).above(&self)
    }

    /// This panel over a caption, which is wrapped to its width.
    pub fn captioned(self, caption: &str) -> Self {
        self.with_text(caption, TEXT)
    }

    /// This image, made taller by a paragraph at its foot.
    pub(super) fn with_text(mut self, text: &str, size: f64) -> Self {
        let lines = wrap(text, size, self.width).len();
        if lines > 0 {
            self.paragraph([0.0, self.height + 1.15 * size], size, self.width, text);
            self.height += (LINE * size * lines as f64 + 3.0).ceil();
        }
        self
    }

    /// Adds a line of text whose `anchor` (`start`, `middle` or `end`) is at `[x, y]`.
    pub(super) fn anchored_text(
        &mut self,
        [x, y]: [f64; 2],
        anchor: &str,
        ink: Colour,
        text: &str,
    ) {
        let style = format!(r#"font-size="12" text-anchor="{anchor}" fill="{ink}""#);
        self.markup(&format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{}</text>"#, escape(text)));
    }

    /// Adds a rectangle. `paint` is its other attributes, as markup.
    pub fn rectangle(&mut self, [x, y]: [f64; 2], [width, height]: [f64; 2], paint: &str) {
        self.markup(&format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" {paint}/>"#
        ));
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
        for (line, row) in wrap(text, size, width).iter().zip(0..) {
            self.text([x, y + LINE * size * f64::from(row)], size, line);
        }
    }

    /// The finished image, on a white ground.
    pub fn finish(self) -> String {
        let Self { width, height, elements } = self;
        let size = format!(r#"width="{width}" height="{height}""#);
        let open = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" font-family="sans-serif">"#
        );
        format!("{open}\n<rect {size} fill=\"white\"/>\n{elements}</svg>\n")
    }
}
